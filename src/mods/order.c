#include "mods/order.h"

#include <stdlib.h>

#include "base/spelling.h"
#include "base/unicode.h"

typedef struct {
  ng_pool *scratch;
  ng_scan *scan;
  ng_mod_info **waiting; // Sorted by name. All before index `first` are placed.
  size_t first, count;
  ng_map placed;
  // A mod is looked at again only once the dependency that it last lacked has its place.
  bool *may_be_ready;
  ng_map waiters; // By that dependency's key.
  bool allows_loops;
} sorter;

typedef NG_ARRAY(size_t) indexes;

// Folders without names come first, so that depending on one doesn't delay a mod needlessly.
static int compare_mods(const void *a, const void *b) {
  const ng_mod_info *first = *(ng_mod_info *const *)a, *second = *(ng_mod_info *const *)b;
  if (first->has_names != second->has_names) return first->has_names ? 1 : -1;
  return ng_compare(first->name, second->name);
}

static const ng_dependency *first_unplaced(const sorter *s, const ng_mod_info *mod,
                                           bool counts_optional) {
  for (size_t i = 0; i < mod->manifest.dependencies.count; i++) {
    const ng_dependency *dependency = &mod->manifest.dependencies.items[i];
    if (dependency->is_optional && !counts_optional) continue;
    if (ng_map_get(&s->scan->by_key, dependency->key) && !ng_map_get(&s->placed, dependency->key)) {
      return dependency;
    }
  }
  return NULL;
}

static ng_mod_info *first_ready(sorter *s) {
  for (bool *flag; (flag = memchr(s->may_be_ready + s->first, true, s->count - s->first));) {
    size_t index = (size_t)(flag - s->may_be_ready);
    ng_mod_info *mod = s->waiting[index];
    *flag = false;
    if (ng_map_get(&s->placed, mod->key)) continue;
    const ng_dependency *awaited = first_unplaced(s, mod, true);
    if (!awaited) return mod;
    bool is_new;
    indexes *waiters = ng_memo(s->scratch, &s->waiters, awaited->key, sizeof *waiters, &is_new);
    NG_PUSH(s->scratch, *waiters, index);
  }
  return NULL;
}

// Breaks a loop at an optional dependency.
static ng_mod_info *first_without_optional(const sorter *s) {
  for (size_t i = s->first; i < s->count; i++) {
    ng_mod_info *mod = s->waiting[i];
    if (!ng_map_get(&s->placed, mod->key) && !first_unplaced(s, mod, false)) return mod;
  }
  return NULL;
}

static void place(sorter *s, ng_mod_info *mod) {
  ng_map_add(s->scratch, &s->placed, mod->key);
  NG_PUSH(s->scan->pool, s->scan->mods, mod);
  const indexes *waiters = ng_map_get(&s->waiters, mod->key);
  for (size_t i = 0; waiters && i < waiters->count; i++) s->may_be_ready[waiters->items[i]] = true;
  while (s->first < s->count && ng_map_get(&s->placed, s->waiting[s->first]->key)) s->first++;
}

static ng_mod_info *awaited_by(const sorter *s, const ng_mod_info *mod) {
  return ng_map_get(&s->scan->by_key, first_unplaced(s, mod, false)->key);
}

// Every mod that is left waits for another, so following them must lead into a loop.
static void place_a_loop(sorter *s) {
  ng_map seen = {0};
  ng_mod_info *start = s->waiting[s->first];
  while (ng_map_add(s->scratch, &seen, start->key)) start = awaited_by(s, start);
  NG_ARRAY(ng_mod_info *) loop = {0};
  ng_buffer names = {0};
  for (ng_mod_info *mod = start; loop.count == 0 || mod != start; mod = awaited_by(s, mod)) {
    NG_PUSH(s->scratch, loop, mod);
    ng_append(s->scratch, &names, ng_format(s->scratch, "%q -> ", mod->name));
  }
  for (size_t i = 0; i < loop.count && !s->allows_loops; i++) {
    ng_mod_info *mod = loop.items[i];
    ng_place line = {mod->manifest_path, .line = first_unplaced(s, mod, false)->line};
    ng_error(&mod->diagnostics, NAMEGEN_REFERENCE, line,
             "these mods depend on each other in a loop: %t%q", ng_buffer_text(&names),
             start->name);
  }
  for (size_t i = 0; i < loop.count; i++) place(s, loop.items[i]);
}

static void sort(ng_scan *scan, ng_pool *scratch, bool allows_loops) {
  sorter s = {scratch, scan, scan->mods.items, .count = scan->mods.count,
              .allows_loops = allows_loops};
  if (s.count == 0) return;
  qsort(s.waiting, s.count, sizeof(void *), compare_mods);
  memset(&scan->mods, 0, sizeof scan->mods);
  s.may_be_ready = memset(NG_NEW_MANY(scratch, bool, s.count), true, s.count);
  while (s.first < s.count) {
    ng_mod_info *mod = first_ready(&s);
    if (!mod) mod = first_without_optional(&s);
    if (mod) {
      place(&s, mod);
    } else {
      place_a_loop(&s);
    }
  }
}

void ng_sort_mods(ng_scan *scan, ng_pool *scratch) {
  sort(scan, scratch, false);
}

static void select_once(sorter *s, ng_mod_info *mod) {
  if (ng_map_add(s->scratch, &s->placed, mod->key)) NG_PUSH(s->scan->pool, s->scan->mods, mod);
}

static void select_with_members(sorter *s, ng_mod_info *mod) {
  for (size_t i = 0; mod->members.count > 0 && i < s->count; i++) {
    if (ng_map_get(&mod->members, s->waiting[i]->key)) select_once(s, s->waiting[i]);
  }
  select_once(s, mod);
}

void ng_select_mods(ng_scan *scan, ng_pool *scratch, namegen_list names, ng_place folder) {
  sort(scan, scratch, true);
  sorter s = {scratch, scan, scan->mods.items, .count = scan->mods.count};
  memset(&scan->mods, 0, sizeof scan->mods);
  for (size_t n = 0; n < names.count; n++) {
    ng_mod_info *mod = ng_map_get(&scan->by_key, ng_fold_copy(scratch, names.items[n]));
    for (size_t i = 0; !mod && i < s.count; i++) {
      if (ng_equal(ng_base_name(s.waiting[i]->path.shown), names.items[n])) mod = s.waiting[i];
    }
    if (mod) {
      select_with_members(&s, mod);
      continue;
    }
    ng_speller speller = ng_speller_for(names.items[n]);
    for (size_t i = 0; i < s.count; i++) ng_consider(&speller, s.waiting[i]->name);
    ng_nonfatal_error(&scan->diagnostics, NAMEGEN_UNKNOWN, folder, "there is no mod %q here%s",
                      names.items[n], ng_suggestion(scratch, &speller));
  }
}
