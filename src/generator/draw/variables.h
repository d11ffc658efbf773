// Draws references and variables, and lets settings stand in for them.
#ifndef NG_VARIABLES_H
#define NG_VARIABLES_H

#include "generator/draw/sampler.h"

ng_outcome ng_sample_reference(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path);
ng_outcome ng_sample_with_variables(ng_sampler *s, const ng_node *node, uint64_t dice,
                                    uint64_t path);

uint64_t ng_path_of_variable(const ng_frame *f, const ng_link *link);
// Draws the reference as a variable of the present frame, as things stood when that was entered.
ng_outcome ng_emit_variable(ng_sampler *s, const ng_node *reference);
// The same in the frame that a pick has kept. It leaves the name as it is, and gives the pick.
ng_outcome ng_draw_variable_of(ng_sampler *s, const ng_frame *f, const ng_node *reference,
                               ng_pick **variable);
// A reference to that link, which it copies.
const ng_node *ng_reference_to(ng_pool *pool, ng_link link);
// The setting that stands in for this key, unless a variable of `f` or an outer frame has taken it.
const ng_setting *ng_stand_in(const ng_sampler *s, const ng_frame *f, namegen_text key);

#endif
