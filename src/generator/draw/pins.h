// The step `for`, which pins a pick: a hash of its texts takes the place of the dice.
#ifndef NG_PINS_H
#define NG_PINS_H

#include "generator/draw/sampler.h"

static inline bool ng_has_pin(const ng_node *narrowed) {
  for (size_t i = 0; i < narrowed->steps.count; i++) {
    if (narrowed->steps.items[i].kind == NG_FOR_STEP) return true;
  }
  return false;
}

// Draws the texts, and then calls `draw` with their dice.
ng_outcome ng_sample_pinned(ng_sampler *s, ng_attempt *draw, const ng_node *node, uint64_t dice,
                            uint64_t path);

#endif
