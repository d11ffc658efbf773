// Turns the id in a request into something to draw from, and a failed draw into a message.
#ifndef NG_TARGET_H
#define NG_TARGET_H

#include "base/random.h"
#include "library/state.h"

static inline size_t ng_recent_slot(namegen_text id) {
  return (size_t)((uint64_t)(uintptr_t)id.bytes * NG_GOLDEN >> (64 - NG_RECENT_BITS));
}

// Games pass the same string again and again, so its address finds what it meant last time, and one
// comparison confirms it. NULL if it doesn't.
static inline const ng_target *ng_recent_target(const namegen *ng, namegen_text id) {
  const ng_target *target = ng->cache.recent[ng_recent_slot(id)];
  if (!target || ng->cache.epoch != ng->scope.epoch) return NULL;
  return ng_equal(target->spelling, id) ? target : NULL;
}

// A generator, or else a faction's members. Fails if it is neither.
const ng_target *ng_target_of(namegen *ng, namegen_text id);
// The whole name for word 0. Fails if there is no such word.
ng_subject *ng_subject_for_word(namegen *ng, const ng_target *target, uint32_t word);
uint32_t ng_word_count(const ng_target *target);

namegen_text ng_describe_failure(namegen *ng, namegen_text id, ng_result result);
// Fails unless a name was found.
void ng_require_name(namegen *ng, namegen_text id, ng_result result);

#endif
