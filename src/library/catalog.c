#include "library/catalog.h"

#include <stdlib.h>

#include "library/call.h"
#include "library/merge.h"

#define FACTION_SUFFIX NG_TEXT(".team_names")

enum { WORK_OF_AN_ID = 32, SPARE_TARGETS = 1024, MOST_LISTED_BYTES = 192 * 1024 * 1024 };
// Finding the nearest id takes a pass over all of them, so only a call's first errors get one.
enum { MOST_LETTERS_COMPARED = 50 * 1000 * 1000 };

ng_cache *ng_current_cache(namegen *ng) {
  if (ng->cache.epoch != ng->scope.epoch) {
    const ng_matcher *blocked = ng_blocked_matcher(ng);
    ng_pool_clear(&ng->cache_pool);
    ng->cache = (ng_cache){.epoch = ng->scope.epoch, .blocked = blocked};
  }
  return &ng->cache;
}

ng_searcher ng_searcher_of(namegen *ng) {
  // Callers can spell ids without end, such as hats that players choose, and listings are large.
  bool is_full = ng->cache.targets.count > 2 * ng->symbols.count + SPARE_TARGETS ||
                 ng->cache.sieves.listed_bytes > MOST_LISTED_BYTES;
  if (is_full) ng->scope.epoch++;
  return (ng_searcher){&ng->scope, ng_scratch(ng), &ng->cache_pool, &ng_current_cache(ng)->sieves};
}

ng_subject *ng_subject_of(namegen *ng, const ng_node *node, uint64_t path) {
  uint64_t key[] = {(uintptr_t)node, path};
  bool is_new;
  ng_subject *subject = ng_memo(&ng->cache_pool, &ng_current_cache(ng)->subjects, NG_BYTES_OF(key),
                                sizeof *subject, &is_new);
  if (is_new) {
    *subject = (ng_subject){.node = node, .path = path};
    subject->plan = ng_plan_new(&ng->cache_pool, &ng->scope, node, path);
  }
  return subject;
}

static int compare_keys(const void *a, const void *b) {
  return ng_compare((*(ng_placement *const *)a)->symbol->key,
                    (*(ng_placement *const *)b)->symbol->key);
}

const ng_placements *ng_winners(namegen *ng) {
  ng_cache *cache = ng_current_cache(ng);
  if (cache->winners) return cache->winners;
  ng_placements *winners = NG_NEW(&ng->cache_pool, ng_placements);
  for (size_t i = 0; i < ng->symbols.capacity; i++) {
    ng_placement *winner = ng_winner(ng, ng->symbols.slots[i].value);
    if (winner) NG_PUSH(&ng->cache_pool, *winners, winner);
  }
  if (winners->count > 1) qsort(winners->items, winners->count, sizeof(void *), compare_keys);
  ng->scope.work += winners->count * WORK_OF_AN_ID;
  return cache->winners = winners;
}

const ng_placements *ng_factions(namegen *ng) {
  const ng_placements *winners = ng_winners(ng);
  if (ng->cache.factions) return ng->cache.factions;
  ng_placements *factions = NG_NEW(&ng->cache_pool, ng_placements);
  for (size_t i = 0; i < winners->count; i++) {
    namegen_text key = winners->items[i]->symbol->key;
    if (key.length > FACTION_SUFFIX.length && ng_ends_with(key, FACTION_SUFFIX)) {
      NG_PUSH(&ng->cache_pool, *factions, winners->items[i]);
    }
  }
  return ng->cache.factions = factions;
}

static const ng_placement *find_child(namegen *ng, namegen_text id, namegen_text name) {
  if (id.length == 0 || id.length + name.length > NG_MAX_FOLDED_BYTES) return NULL;
  return ng_winner(ng, ng_find_symbol(ng, ng_join(ng_scratch(ng), id, ".", name)));
}

const ng_placement *ng_find_faction(namegen *ng, namegen_text id) {
  return find_child(ng, id, NG_TEAM_NAMES);
}

namegen_text ng_faction_id(const ng_placement *faction) {
  return ng_stem(faction->definition->id);
}

const ng_placement *ng_find_slot(namegen *ng, const ng_placement *faction, namegen_text name) {
  return find_child(ng, ng_faction_id(faction), name);
}

// Two spellings of the faction may differ in length, but not in their number of dots.
namegen_text ng_slot_name(const ng_placement *faction, const ng_placement *slot) {
  namegen_text name = slot->definition->id, skipped;
  for (namegen_text rest = ng_faction_id(faction); ng_split(&rest, '.', &skipped);) {
    ng_split(&name, '.', &skipped);
  }
  return name;
}

bool ng_is_name_slot(const ng_placement *faction, const ng_placement *slot) {
  namegen_text name = ng_skip(slot->symbol->key, ng_stem(faction->symbol->key).length + 1);
  return slot != faction && !ng_equal(name, NG_HATS);
}

bool ng_may_suggest(namegen *ng) {
  return ng_this_call(ng)->letters_compared < MOST_LETTERS_COMPARED;
}

void ng_consider_id(namegen *ng, ng_speller *speller, namegen_text id) {
  size_t letters =
      WORK_OF_AN_ID +
      speller->length * (id.length < NG_SPELLING_LENGTH ? id.length : NG_SPELLING_LENGTH);
  ng_this_call(ng)->letters_compared += letters;
  ng->scope.work += letters / 4;
  ng_consider(speller, id);
}

void ng_consider_ids(namegen *ng, ng_speller *speller) {
  if (!ng_may_suggest(ng)) return;
  for (size_t i = 0; i < ng->symbols.capacity; i++) {
    const ng_placement *winner = ng_winner(ng, ng->symbols.slots[i].value);
    if (winner) ng_consider_id(ng, speller, winner->definition->id);
  }
}

const char *ng_faction_hint(namegen *ng, namegen_text id) {
  if (!ng_find_faction(ng, id)) return NULL;
  return ng_format(ng_scratch(ng),
                   "; that is a faction, whose generators have ids like \"%t.default\"", id)
      .bytes;
}

void ng_consider_factions(namegen *ng, ng_speller *speller) {
  const ng_placements *factions = ng_factions(ng);
  for (size_t i = 0; i < factions->count; i++)
    ng_consider_id(ng, speller, ng_faction_id(factions->items[i]));
}

_Noreturn void ng_fail_unknown_id(namegen *ng, namegen_text id, bool may_be_faction) {
  namegen_text key = ng_fold_copy(ng_scratch(ng), id);
  if (ng_equal(key, NG_GENERIC) ||
      (ng_starts_with(key, NG_HAT_PREFIX) && !ng_resolve(ng, NG_GENERIC))) {
    ng_fail(ng, NAMEGEN_UNKNOWN, "there is no generator %q, since no pack has a generic.txt", id);
  }
  const char *hint = ng_faction_hint(ng, id);
  if (hint) ng_fail(ng, NAMEGEN_UNKNOWN, "there is no generator %q%s", id, hint);
  ng_speller speller = ng_speller_for(id);
  ng_consider_ids(ng, &speller);
  if (may_be_faction) ng_consider_factions(ng, &speller);
  ng_fail(ng, NAMEGEN_UNKNOWN, "there is no generator %q%s", id,
          ng_suggestion(ng_scratch(ng), &speller));
}

_Noreturn void ng_fail_unknown_faction(namegen *ng, namegen_text id) {
  ng_speller speller = ng_speller_for(id);
  ng_consider_factions(ng, &speller);
  ng_fail(ng, NAMEGEN_UNKNOWN, "there is no faction %q%s", id,
          speller.nearest.bytes ? ng_suggestion(ng_scratch(ng), &speller)
                                : ", and no pack has a types.txt or any other faction");
}
