// What a request asks of a name's text. A new filter of that kind is a field here.
#ifndef NG_SHAPE_H
#define NG_SHAPE_H

#include "base/text.h"

// Zeroed, any name has it.
typedef struct {
  uint32_t min_length, max_length;
  namegen_text start; // Folded.
} ng_shape;

#endif
