// Decides what a pick is to be, given its model.
#ifndef NG_REPLAY_H
#define NG_REPLAY_H

#include "generator/draw/sampler.h"

// It may change the pick's model, and give the pick its entry. It returns a pick whose text is to
// stay as it is, or NULL if this one is to be drawn.
ng_pick *ng_follow_model(ng_sampler *s, ng_pick *pick);

// What a record's pick draws with, however it is reached: for its name, a form or an heir.
static inline uint64_t ng_dice_of_pick(uint64_t record_dice, const ng_pick *pick) {
  return ng_hash(ng_hash(record_dice, pick->link->key), pick->value.text);
}

static inline uint64_t ng_path_for_dice(uint64_t dice) {
  return ng_child_path(dice, 0);
}

#endif
