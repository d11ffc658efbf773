// Draws a pick through its steps: those that narrow it, and those that change its text.
#ifndef NG_STEPS_H
#define NG_STEPS_H

#include "generator/draw/sampler.h"

ng_outcome ng_sample_narrowed(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path);
// A variable, or one of its cells.
ng_outcome ng_sample_variable(ng_sampler *s, const ng_node *node);
ng_outcome ng_sample_changed(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path);

#endif
