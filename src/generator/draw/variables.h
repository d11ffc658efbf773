// Draws references and variables, and lets settings stand in for them.
#ifndef NG_VARIABLES_H
#define NG_VARIABLES_H

#include "generator/draw/sampler.h"

ng_outcome ng_sample_reference(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path);
ng_outcome ng_sample_variable(ng_sampler *s, const ng_node *node);
ng_outcome ng_sample_with_variables(ng_sampler *s, const ng_node *node, uint64_t dice,
                                    uint64_t path);

// A frame inside the sampler's present one.
ng_frame ng_frame_for(const ng_sampler *s, const ng_map *variables, uint64_t dice, uint64_t path);
// Draws the reference as a variable of the present frame, as things stood when that was entered.
ng_outcome ng_emit_variable(ng_sampler *s, const ng_node *reference);
// The setting that stands in for this key, unless a variable of `f` or an outer frame has taken it.
const ng_setting *ng_stand_in(const ng_sampler *s, const ng_frame *f, namegen_text key);

#endif
