// Draws one name by walking the nodes. This walk defines which name a seed gives.
#ifndef NG_SAMPLE_H
#define NG_SAMPLE_H

#include "generator/draw/sampler.h"

ng_result ng_sample(ng_draw *draw, const ng_node *node, uint64_t dice, uint64_t path);
// For a caller that starts somewhere inside a name. It empties the draw's name, and its pool.
ng_sampler ng_sampler_for(ng_draw *draw);

// These three go on from the picks of a trace, for no more than `*work_left`, and take their work
// off that. `*form` is NULL if the pick has no rule of that name.
ng_result ng_sample_form(ng_scope *scope, ng_trace *trace, ng_pick *pick, namegen_text name,
                         size_t *work_left, ng_pick **form);
ng_pick *ng_sample_variable_of(ng_scope *scope, const ng_pick *owner, const ng_node *reference,
                               size_t *work_left);
void ng_sample_variables(ng_scope *scope, ng_pick *owner, size_t *work_left);
// Draws this entry of a list, whose root is given.
ng_result ng_sample_entry(ng_draw *draw, const ng_node *list, size_t index, uint64_t dice,
                          uint64_t path);

// Lists every combination, in `pool`. NULL if there are more than `most`, or the work runs out.
const ng_listing *ng_explore(ng_draw *draw, const ng_node *node, uint64_t path, ng_pool *pool,
                             size_t most);

#endif
