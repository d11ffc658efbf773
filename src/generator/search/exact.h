// Picks among the names of a given length and prefix, in a generator of any size.
//
// For each node, and each point in the prefix that it may start at, it adds up the odds of each way
// to end: how long its text is, and how much of the prefix is then matched. A pick goes back
// through those sums, and gives a recipe for the sampler. Only that draw shows whether a set
// refuses the name.
#ifndef NG_EXACT_H
#define NG_EXACT_H

#include "generator/listing/listing.h"
#include "generator/search/filter.h"
#include "generator/table/setting.h"

typedef struct ng_exact ng_exact;

// It lives in `pool`. NULL if the generator has variables or steps, or takes too much work.
ng_exact *ng_exact_new(ng_pool *pool, ng_scope *scope, const ng_node *node,
                       const ng_setting *settings, ng_shape shape);
bool ng_exact_has_names(const ng_exact *exact);
// There must be names. The recipe lasts until the next pick. Its cost is added to `*work`.
const ng_recipe *ng_exact_pick(ng_exact *exact, uint64_t dice, uint64_t path, size_t *work);

#endif
