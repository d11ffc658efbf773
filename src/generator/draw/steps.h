// Draws a pick through the steps that change its text.
#ifndef NG_STEPS_H
#define NG_STEPS_H

#include "generator/draw/sampler.h"

// A variable, or one of its cells.
ng_outcome ng_sample_variable(ng_sampler *s, const ng_node *node);
ng_outcome ng_sample_changed(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path);

#endif
