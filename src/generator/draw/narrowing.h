// Draws a pick with the steps that narrow it.
#ifndef NG_NARROWING_H
#define NG_NARROWING_H

#include "generator/draw/sampler.h"

ng_outcome ng_sample_narrowed(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path);

#endif
