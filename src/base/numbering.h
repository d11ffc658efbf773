// Numbers pointers from 0, in the order that they are first seen. A walk over a large graph keeps
// its marks in arrays by these numbers, in a fifth of the memory that a map would take.
#ifndef NG_NUMBERING_H
#define NG_NUMBERING_H

#include "base/pool.h"

// Zeroed, it is empty. It must always be given the same pool.
typedef struct {
  NG_ARRAY(const void *) pointers; // By number.
  uint32_t *slots;                 // A hash table of numbers, each plus 1.
  size_t capacity;
} ng_numbering;

uint32_t ng_number_of(ng_pool *pool, ng_numbering *numbering, const void *pointer, bool *is_new);

#endif
