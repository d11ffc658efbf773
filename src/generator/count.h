// Counts a generator's combinations, before any guard or filter.
#ifndef NG_COUNT_H
#define NG_COUNT_H

#include "generator/node.h"

// Infinite for one that recurses, or nests past the limit on depth. Counts above `enough` may be
// short of the truth.
double ng_count(ng_pool *scratch, ng_scope *scope, const ng_node *node, double enough);

#endif
