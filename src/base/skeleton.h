// A name as a distance compares it: its letters, without accents, spaces and punctuation.
#ifndef NG_SKELETON_H
#define NG_SKELETON_H

#include "base/unicode.h"

typedef struct {
  size_t length; // No more than the folded name has bytes.
  uint32_t letters[NG_MAX_FOLDED_BYTES];
} ng_skeleton;

void ng_make_skeleton(namegen_text folded, ng_skeleton *skeleton);

// A few bits that an edit changes little, to rule most pairs of names out at a glance.
uint32_t ng_outline_of(namegen_text folded);

static inline bool ng_may_be_nearer(uint32_t outline, uint32_t other, uint32_t distance) {
  uint32_t bits = outline ^ other;
  for (uint32_t i = 2; i < 2 * distance; i++) bits &= bits - 1; // An edit flips two at most.
  return bits == 0;
}

#endif
