// The actions of a family's rules. They make settings, which outlast their rule: they hold until
// they are popped, or the generator that was asked for has its name.
#ifndef NG_ACTIONS_H
#define NG_ACTIONS_H

#include "generator/draw/sampler.h"

// Runs a node's actions, and draws its child.
ng_outcome ng_sample_actions(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path);
// For one use of a setting that has several texts: the same setting, with one of them.
const ng_setting *ng_choose_text(ng_sampler *s, const ng_setting *setting, uint64_t dice,
                                 uint64_t path);

#endif
