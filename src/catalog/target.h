// Turns the id in a request into something to draw from.
#ifndef NG_TARGET_H
#define NG_TARGET_H

#include "base/random.h"
#include "catalog/assembled.h"
#include "catalog/pattern.h"
#include "generator/search/search.h"
#include "store/instance.h"

// An id as a caller spelled it, and what it stands for in this epoch.
typedef struct {
  namegen_text spelling;
  uint64_t hash;       // Of the folded id, for keys.
  ng_plan *quick_plan; // Answers a request with no filter. May be NULL.
  ng_plan *first_plan; // Makes its first draw, if that is in own text. May be NULL.
  const ng_prepared_node *prepared;
  uint32_t word_count;
  const ng_assembled *assembled; // Behind any aliases. NULL for a faction or a pattern.
  const ng_symbol *symbol;       // Likewise, but before them.
  bool is_pattern;
  bool is_plain; // No text is blocked, and the chosen language makes no difference to it.
  ng_pattern_flaw flaw;
  ng_map *translation_versions; // By language.
  ng_pool *pool;
  const ng_prepared_node **words; // Each is NULL until it is asked for.
} ng_target;

// A generator, or else a faction's members, a file's only list or a pattern. Fails if it is none of
// those. It lasts until the next ng_limit_cache.
const ng_target *ng_target_of(namegen *ng, namegen_text id);
// The same, but it may have a flaw, and is NULL where there is nothing to draw from.
const ng_target *ng_find_target(namegen *ng, namegen_text id);
// ng_translation_version, for a target in own text.
uint64_t ng_version_in(namegen *ng, const ng_target *target, ng_language language);
// The whole name for word 0. Fails if there is no such word.
const ng_prepared_node *ng_node_for_word(namegen *ng, const ng_target *target, uint32_t word);

// ---- Recent targets ----
// Games pass the same string again and again, so its address finds what it meant last time, and one
// comparison confirms it. This is in the header so that a plain request makes no call for it.

enum { NG_RECENT_BITS = 7 };

typedef struct ng_targets {
  uint64_t epoch, generation; // That they are from.
  const ng_target *recent[1 << NG_RECENT_BITS];
} ng_targets;

static inline size_t ng_recent_slot(namegen_text id) {
  return (size_t)((uint64_t)(uintptr_t)id.bytes * NG_GOLDEN >> (64 - NG_RECENT_BITS));
}

static inline bool ng_are_targets_recent(const namegen *ng) {
  return ng->targets->epoch == ng->scope.epoch &&
         ng->targets->generation == ng->scope.cache->generation;
}

// NULL if the id isn't among them. It lasts only while the cache drops nothing.
static inline const ng_target *ng_recent_target(const namegen *ng, namegen_text id) {
  const ng_target *target = ng->targets->recent[ng_recent_slot(id)];
  if (!target || !ng_are_targets_recent(ng)) return NULL;
  return ng_equal(target->spelling, id) ? target : NULL;
}

#endif
