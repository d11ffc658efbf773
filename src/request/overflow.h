// Makes a new name out of a taken one, such as "Hood II", once all are taken.
#ifndef NG_OVERFLOW_H
#define NG_OVERFLOW_H

#include "generator/search/search.h"
#include "request/private.h"

typedef struct {
  ng_prepared_node *names;
  ng_prepared_node *pattern; // With the request's settings.
  uint64_t hash;             // Of the pattern's id and those settings.
  const ng_filter *filter;
  uint64_t seed;
  struct ng_overflow_hints **hints; // Kept in the pool of the filter's taken names.
  size_t last_number;               // 0 until it has been worked out.
  // What the last name was made from.
  namegen_name base;
  size_t number;
} ng_overflow;

// The roll has the request's dice, and gets those of the base. The name is accepted.
ng_result ng_find_overflow(namegen *ng, ng_overflow *overflow, ng_roll *roll, namegen_name *name);
// Draws the last name again, into the trace.
void ng_trace_overflow(namegen *ng, const ng_overflow *overflow, ng_trace *trace);

#endif
