// Counts a generator's combinations, before any guard or filter.
#ifndef NG_COUNT_H
#define NG_COUNT_H

#include "generator/node/node.h"

typedef struct {
  // Infinite for one that recurses, or nests past the limit on depth. With variables or steps, it
  // is an upper bound.
  double count;
  bool has_structure; // Weights, columns, numbers, variables or steps.
} ng_census;

// Counts above `enough` may be short of the truth. An empty node counts as one way to fail, so that
// the count bounds the work of a listing.
ng_census ng_take_census(ng_pool *scratch, ng_scope *scope, const ng_node *node, double enough);
// The same count, without those ways.
double ng_count_names(ng_pool *scratch, ng_scope *scope, const ng_node *node);

#endif
