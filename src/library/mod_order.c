#include "library/mod_order.h"

#include <stdlib.h>

#include "base/spelling.h"

typedef struct {
  ng_pool *scratch;
  ng_roster *roster;
  ng_mod **waiting; // By name. All before the `first` have their places.
  size_t first, count;
  ng_map placed;
  bool *is_awake; // A mod sleeps until the one that it was last seen to wait for has its place.
  ng_map sleepers;
} sorter;

typedef NG_ARRAY(size_t) indexes;

// Folders without names come first, so that one that waits for nothing holds up no mod.
static int compare_mods(const void *a, const void *b) {
  const ng_mod *first = *(ng_mod *const *)a, *second = *(ng_mod *const *)b;
  if (first->has_names != second->has_names) return first->has_names ? 1 : -1;
  return ng_compare(first->name, second->name);
}

static const ng_dependency *first_unplaced(const sorter *s, const ng_mod *mod,
                                           bool counts_optional) {
  for (size_t i = 0; i < mod->manifest.dependencies.count; i++) {
    const ng_dependency *dependency = &mod->manifest.dependencies.items[i];
    if (dependency->is_optional && !counts_optional) continue;
    if (ng_map_get(&s->roster->by_key, dependency->key) &&
        !ng_map_get(&s->placed, dependency->key)) {
      return dependency;
    }
  }
  return NULL;
}

static ng_mod *first_ready(sorter *s) {
  for (bool *awake; (awake = memchr(s->is_awake + s->first, true, s->count - s->first));) {
    size_t index = (size_t)(awake - s->is_awake);
    ng_mod *mod = s->waiting[index];
    *awake = false;
    if (ng_map_get(&s->placed, mod->key)) continue;
    const ng_dependency *awaited = first_unplaced(s, mod, true);
    if (!awaited) return mod;
    bool is_new;
    indexes *sleepers = ng_memo(s->scratch, &s->sleepers, awaited->key, sizeof *sleepers, &is_new);
    NG_PUSH(s->scratch, *sleepers, index);
  }
  return NULL;
}

// A loop gives way where a dependency is optional.
static ng_mod *first_without_optional(const sorter *s) {
  for (size_t i = s->first; i < s->count; i++) {
    ng_mod *mod = s->waiting[i];
    if (!ng_map_get(&s->placed, mod->key) && !first_unplaced(s, mod, false)) return mod;
  }
  return NULL;
}

static void place(sorter *s, ng_mod *mod) {
  ng_map_add(s->scratch, &s->placed, mod->key);
  NG_PUSH(s->roster->pool, s->roster->mods, mod);
  const indexes *sleepers = ng_map_get(&s->sleepers, mod->key);
  for (size_t i = 0; sleepers && i < sleepers->count; i++) s->is_awake[sleepers->items[i]] = true;
  while (s->first < s->count && ng_map_get(&s->placed, s->waiting[s->first]->key)) s->first++;
}

static ng_mod *awaited_by(const sorter *s, const ng_mod *mod) {
  return ng_map_get(&s->roster->by_key, first_unplaced(s, mod, false)->key);
}

// Every mod that is left waits for another, so following them must come round.
static void place_a_loop(sorter *s) {
  ng_map seen = {0};
  ng_mod *start = s->waiting[s->first];
  while (ng_map_add(s->scratch, &seen, start->key)) start = awaited_by(s, start);
  NG_ARRAY(ng_mod *) loop = {0};
  ng_buffer story = {0};
  for (ng_mod *mod = start; loop.count == 0 || mod != start; mod = awaited_by(s, mod)) {
    NG_PUSH(s->scratch, loop, mod);
    ng_append(s->scratch, &story, ng_format(s->scratch, "%q -> ", mod->name));
  }
  for (size_t i = 0; i < loop.count; i++) {
    ng_mod *mod = loop.items[i];
    ng_place line = {mod->manifest_path, first_unplaced(s, mod, false)->line};
    ng_error(&mod->diagnostics, NAMEGEN_REFERENCE, line,
             "these mods depend on each other in a loop: %t%q", ng_buffer_text(&story),
             start->name);
  }
  for (size_t i = 0; i < loop.count; i++) place(s, loop.items[i]);
}

void ng_sort_mods(ng_roster *roster, ng_pool *scratch) {
  sorter s = {scratch, roster, roster->mods.items, .count = roster->mods.count};
  if (s.count == 0) return;
  qsort(s.waiting, s.count, sizeof(void *), compare_mods);
  memset(&roster->mods, 0, sizeof roster->mods);
  s.is_awake = memset(NG_NEW_MANY(scratch, bool, s.count), true, s.count);
  while (s.first < s.count) {
    ng_mod *mod = first_ready(&s);
    if (!mod) mod = first_without_optional(&s);
    if (mod) {
      place(&s, mod);
    } else {
      place_a_loop(&s);
    }
  }
}

void ng_select_mods(ng_roster *roster, ng_pool *scratch, namegen_list names, ng_place folder) {
  sorter s = {scratch, roster, roster->mods.items, .count = roster->mods.count};
  memset(&roster->mods, 0, sizeof roster->mods);
  for (size_t n = 0; n < names.count; n++) {
    ng_mod *mod = ng_map_get(&roster->by_key, ng_fold_copy(scratch, names.items[n]));
    for (size_t i = 0; !mod && i < s.count; i++) {
      if (ng_equal(ng_base_name(s.waiting[i]->path.shown), names.items[n])) mod = s.waiting[i];
    }
    if (mod) {
      if (ng_map_add(scratch, &s.placed, mod->key)) NG_PUSH(roster->pool, roster->mods, mod);
      continue;
    }
    ng_speller speller = ng_speller_for(names.items[n]);
    for (size_t i = 0; i < s.count; i++) ng_consider(&speller, s.waiting[i]->name);
    ng_error(&roster->diagnostics, NAMEGEN_OK, folder, "there is no mod %q here%s", names.items[n],
             ng_suggestion(scratch, &speller));
  }
}
