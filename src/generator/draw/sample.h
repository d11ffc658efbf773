// Draws one name by walking the nodes. This walk defines which name a seed gives.
#ifndef NG_SAMPLE_H
#define NG_SAMPLE_H

#include "generator/draw/sampler.h"

ng_result ng_sample(ng_draw *draw, const ng_node *node, uint64_t dice, uint64_t path);

// Draws one of a grammar's rules as a variable, and tidies it. `dice` are those that the grammar's
// guard accepted in an earlier draw, whose variables the rule then shares.
ng_result ng_sample_rule(ng_draw *draw, const ng_node *grammar, const ng_node *reference,
                         uint64_t dice, uint64_t path);

// Draws this entry of a list, whose root is given.
ng_result ng_sample_entry(ng_draw *draw, const ng_node *list, size_t index, uint64_t dice,
                          uint64_t path);

// Lists every combination, in `pool`. NULL if there are more than `most`, or the work runs out.
const ng_listing *ng_explore(ng_draw *draw, const ng_node *node, uint64_t path, ng_pool *pool,
                             size_t most);

#endif
