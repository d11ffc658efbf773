#include "library/mods.h"

#include "base/spelling.h"
#include "library/call.h"
#include "library/pack.h"
#include "library/roster.h"
#include "library/symbol.h"

typedef NG_ARRAY(ng_pack *) packs;

// A folder without names has nothing to load, so being there is enough.
static bool is_bystander(const namegen *ng, namegen_text key) {
  NG_EACH(const ng_pack, pack, ng->packs) {
    const ng_mod *mod = pack->roster ? ng_map_get(&pack->roster->by_key, key) : NULL;
    if (mod && !mod->has_names) return true;
  }
  return false;
}

static bool brings_a_bystander(const namegen *ng, const ng_roster *roster) {
  for (size_t i = 0; i < roster->mods.count; i++) {
    const ng_mod *mod = roster->mods.items[i];
    if (!mod->has_names && !is_bystander(ng, mod->key)) return true;
  }
  return false;
}

// Unloading a mod leaves in those that depend on it, so they must still be able to reload.
static bool is_met(const namegen *ng, const ng_pack *pack, namegen_text key) {
  const ng_pack *needed = ng_find_pack(ng, key);
  if (needed && (needed->is_live || (needed->is_unloaded && pack->is_live))) return true;
  return is_bystander(ng, key) || (!needed && ng->base && is_met(ng->base, pack, key));
}

static void report_unmet(namegen *ng, const ng_pack *pack, const ng_dependency *dependency,
                         ng_diagnostics *diagnostics) {
  const ng_pack *needed = ng_find_pack(ng, dependency->key);
  const ng_roster *roster = pack->parent->roster;
  ng_speller speller = ng_speller_for(dependency->name);
  for (size_t i = 0; !needed && i < roster->mods.count; i++) {
    if (roster->mods.items[i] != pack->mod) ng_consider(&speller, roster->mods.items[i]->name);
  }
  ng_error(diagnostics, NAMEGEN_REFERENCE, (ng_place){pack->mod->manifest_path, dependency->line},
           "the mod %q depends on %q, which %s%s", pack->name, dependency->name,
           !needed               ? "isn't installed"
           : needed->is_unloaded ? "has been unloaded"
                                 : "failed to load",
           ng_suggestion(ng_scratch(ng), &speller));
}

static ng_diagnostics obstacles_to(namegen *ng, const ng_pack *pack) {
  ng_diagnostics diagnostics = ng_diagnostics_for(ng);
  ng_add_diagnostics(&diagnostics, &pack->mod->diagnostics);
  if (pack->parent->only || diagnostics.status != NAMEGEN_OK) return diagnostics;
  for (size_t i = 0; i < pack->mod->manifest.dependencies.count; i++) {
    const ng_dependency *dependency = &pack->mod->manifest.dependencies.items[i];
    if (!dependency->is_optional && !is_met(ng, pack, dependency->key))
      report_unmet(ng, pack, dependency, &diagnostics);
  }
  return diagnostics;
}

void ng_rebuild_pack(ng_change *change, ng_pack *pack, ng_occasion occasion) {
  ng_diagnostics obstacles =
      pack->mod ? obstacles_to(change->ng, pack) : ng_diagnostics_for(change->ng);
  ng_rebuild(change, pack, NULL, occasion, &obstacles);
}

static packs mods_of(namegen *ng, const ng_pack *folder) {
  packs mods = {0};
  for (ng_pack *pack = ng_ring_after(&ng->packs, &folder->ring); pack && pack->parent == folder;
       pack = ng_ring_after(&ng->packs, &pack->ring)) {
    NG_PUSH(ng_scratch(ng), mods, pack);
  }
  return mods;
}

// A mod that has changed its name is another mod. Returns those that are left.
static packs remove_the_gone(ng_change *change, const ng_pack *folder, const ng_roster *roster) {
  namegen *ng = change->ng;
  for (size_t i = 0; i < roster->mods.count; i++) {
    const ng_mod *mod = roster->mods.items[i];
    const ng_part *part = mod->has_names ? ng_find_part(ng, mod->path_key) : NULL;
    if (part && part->pack->parent == folder && ng_equal(part->pack->name, mod->name)) {
      NG_SET(&ng->journal, part->pack->mod, mod);
    }
  }
  packs old = mods_of(ng, folder);
  for (size_t i = 0; i < old.count; i++) {
    ng_pack *pack = old.items[i];
    if (ng_map_get(&roster->by_key, pack->mod->key) == pack->mod) continue;
    ng_note_removed(change, pack);
    ng_remove_pack(ng, pack);
  }
  return mods_of(ng, folder);
}

// NULL if it is no pack of this folder: it has no names, was loaded by itself, or its name is
// taken.
static ng_pack *pack_for(namegen *ng, ng_pack *folder, ng_roster *roster, const ng_mod *mod) {
  const ng_part *part = ng_find_part(ng, mod->path_key);
  if (!mod->has_names || part) return part && part->pack->parent == folder ? part->pack : NULL;
  const ng_pack *rival = ng_find_pack(ng, mod->name);
  if (rival) {
    const ng_part *source = ng_ring_after(&rival->sources, &rival->sources);
    ng_error(&roster->diagnostics, NAMEGEN_OK, (ng_place){mod->path.shown, 0},
             "this mod is left out, since %t has the same name, %q",
             source ? source->path.shown : NG_TEXT("another pack"), mod->name);
    return NULL;
  }
  ng_pack *pack = ng_pack_new(ng, NG_MOD, folder);
  pack->parent = folder;
  pack->mod = mod;
  ng_name_pack(ng, pack, mod->name, mod->name);
  ng_part_new(ng, pack, ng_pool_new(ng->journal.limbo), mod->path_key, &mod->path)->no_scripts =
      folder->no_scripts;
  return pack;
}

// Stacks are sorted by rank, so a pack that moves past another must leave them and come back.
static void reorder(ng_change *change, ng_pack *folder, const packs *old, const packs *wanted) {
  namegen *ng = change->ng;
  ng_placements moved = {0};
  for (size_t i = 0, kept = 0; i < wanted->count; i++) {
    ng_pack *pack = wanted->items[i];
    if (!pack->is_live) continue; // It has nothing to move, and moves nothing by passing others.
    while (!old->items[kept]->is_live) kept++;
    if (pack == old->items[kept++]) continue;
    ng_placements own = ng_placements_of(ng, pack);
    ng_note_loaded(change, pack, &own, 0);
    for (size_t p = 0; p < own.count; p++) NG_PUSH(ng_scratch(ng), moved, own.items[p]);
  }
  for (size_t i = 0; i < moved.count; i++) ng_unlink_placement(ng, moved.items[i]);
  ng_ring *after = &folder->ring;
  for (size_t i = 0; i < wanted->count; after = &wanted->items[i++]->ring) {
    if (after->next == &wanted->items[i]->ring) continue;
    ng_ring_remove(&ng->journal, &wanted->items[i]->ring);
    ng_ring_insert(&ng->journal, &wanted->items[i]->ring, after);
  }
  ng_rank_packs(ng, folder);
  for (size_t i = 0; i < moved.count; i++) ng_link_placement(ng, moved.items[i]);
}

static void follow_roster(ng_change *change, ng_pack *folder, ng_roster *roster) {
  namegen *ng = change->ng;
  packs old = remove_the_gone(change, folder, roster), wanted = {0};
  for (size_t i = 0; i < roster->mods.count; i++) {
    ng_pack *pack = pack_for(ng, folder, roster, roster->mods.items[i]);
    if (pack) NG_PUSH(ng_scratch(ng), wanted, pack);
  }
  reorder(change, folder, &old, &wanted);
  if (brings_a_bystander(ng, roster)) ng_invite_retries(ng);
  if (folder->roster) ng_drop(&ng->journal, folder->roster->pool);
  ng_keep(&ng->journal, roster->pool, folder->pool);
  NG_SET(&ng->journal, folder->roster, roster);
  for (size_t i = 0; i < wanted.count; i++) {
    ng_pack *pack = wanted.items[i];
    bool is_well =
        pack->is_live && !pack->failure.hash && obstacles_to(ng, pack).status == NAMEGEN_OK;
    if (!is_well) NG_SET(&ng->journal, pack->is_due, true);
  }
}

static ng_texts errors_since(namegen *ng, const ng_roster *last, const ng_roster *roster) {
  ng_map known = {0};
  for (size_t i = 0; last && i < last->diagnostics.errors.count; i++)
    ng_map_add(ng_scratch(ng), &known, last->diagnostics.errors.items[i]);
  ng_texts errors = {0};
  for (size_t i = 0; i < roster->diagnostics.errors.count; i++) {
    namegen_text error = roster->diagnostics.errors.items[i];
    if (!ng_map_get(&known, error)) NG_PUSH(ng_scratch(ng), errors, error);
  }
  return errors;
}

void ng_rescan(ng_change *change, ng_pack *folder, ng_occasion occasion) {
  namegen *ng = change->ng;
  ng_roster *roster = ng_read_roster(ng, folder);
  ng_watcher watcher = ng_watcher_of(ng);
  int64_t now = ng->host.clock(ng->host.user);
  if (occasion == NG_POLLING && ng_is_premature(&watcher, folder->watch, roster->watch, now))
    return;
  if (occasion == NG_LOADING) ng_fail_on_errors(ng, &roster->diagnostics);
  ng_replace_watch(ng, folder->pool, &folder->watch, roster->watch);
  const ng_roster *last = folder->roster;
  // A folder that can't be read says nothing about its mods, so they stay as they are.
  bool is_readable = roster->diagnostics.status == NAMEGEN_OK;
  if (is_readable) follow_roster(change, folder, roster);
  bool is_new = ng_record_failure(ng, folder, ng_hash_errors(0, &roster->diagnostics), is_readable);
  ng_texts news = is_new ? errors_since(ng, last, roster) : (ng_texts){0};
  change->is_news |= news.count > 0;
  ng_diagnostics told = roster->diagnostics;
  if (occasion == NG_POLLING) told.errors = news;
  ng_add_diagnostics(&change->diagnostics, &told);
}

void ng_reload_mod(ng_change *change, ng_pack *mod) {
  ng_watcher watcher = ng_watcher_of(change->ng);
  ng_pack *folder = mod->parent;
  bool rescans = ng_watch_look_under(&watcher, folder->watch, mod->mod->path);
  if (rescans) ng_rescan(change, folder, NG_RELOADING);
  packs mods = mods_of(change->ng, folder);
  for (size_t i = 0; i < mods.count; i++) {
    ng_pack *pack = mods.items[i];
    if (pack == mod || (rescans && pack->is_due && !pack->is_unloaded))
      ng_rebuild_pack(change, pack, NG_RELOADING);
  }
}

static bool holds(const namegen *ng, const ng_pack *folder, const ng_pack *pack) {
  for (size_t i = 0; folder->roster && i < folder->roster->mods.count; i++) {
    const ng_mod *mod = folder->roster->mods.items[i];
    const ng_part *part = mod->has_names ? ng_find_part(ng, mod->path_key) : NULL;
    if (part && part->pack == pack) return true;
  }
  return false;
}

bool ng_is_among_mods(const namegen *ng, const ng_pack *pack) {
  NG_EACH(const ng_pack, folder, ng->packs) {
    if (pack->parent == folder || holds(ng, folder, pack)) return true;
  }
  return false;
}

// A mod that was loaded by itself and then unloaded leaves an empty pack, to keep it out until now.
static void readmit(namegen *ng, const ng_pack *folder) {
  NG_EACH(ng_pack, pack, ng->packs) {
    if (pack->role == NG_LOADED && pack->is_unloaded && holds(ng, folder, pack))
      ng_remove_pack(ng, pack);
  }
}

static ng_pack *folder_for(namegen *ng, ng_path path, const namegen_load_options *options) {
  namegen_text key = ng_join(ng_scratch(ng), ng_path_key(ng, path), "", NG_TEXT("\1mods"));
  ng_part *part = ng_find_part(ng, key);
  if (!part)
    part =
        ng_part_new(ng, ng_pack_new(ng, NG_MODS, NULL), ng_pool_new(ng->journal.limbo), key, NULL);
  ng_pack *folder = part->pack;
  // Its version only holds the options, until the next call brings new ones.
  ng_clear_part(ng, part);
  namegen_list *only = options->only ? NG_NEW(part->version->pool, namegen_list) : NULL;
  if (only) *only = ng_copy_list(part->version->pool, *options->only);
  NG_SET(&ng->journal, folder->only, only);
  NG_SET(&ng->journal, folder->no_scripts, options->no_scripts);
  ng_set_path(ng, folder->pool, &folder->folder, path);
  return folder;
}

void ng_load_mods(ng_change *change, const ng_pack *opened, ng_path path,
                  const namegen_load_options *options) {
  namegen *ng = change->ng;
  ng_pack *folder = folder_for(ng, path, options);
  NG_SET(&ng->journal, folder->opener, opened);
  readmit(ng, folder);
  ng_rescan(change, folder, NG_LOADING);
  packs mods = mods_of(ng, folder);
  for (size_t i = 0; i < mods.count; i++) {
    ng_pack *pack = mods.items[i];
    NG_EACH(ng_part, part, pack->sources) {
      ng_set_source(ng, part, pack->mod->path, folder->no_scripts);
    }
    ng_rebuild_pack(change, pack, NG_LOADING);
  }
}

void ng_remove_mods_of(ng_change *change, const ng_pack *opened) {
  NG_EACH(ng_pack, folder, change->ng->packs) {
    if (folder->opener != opened) continue;
    packs mods = mods_of(change->ng, folder);
    for (size_t i = 0; i < mods.count; i++) {
      ng_note_removed(change, mods.items[i]);
      ng_remove_pack(change->ng, mods.items[i]);
    }
    ng_remove_pack(change->ng, folder);
  }
}

namegen_status namegen_load_mods(namegen *ng, const namegen_caller *caller, namegen_text folder,
                                 const namegen_load_options *options,
                                 const namegen_report **report) {
  if (report) *report = NULL;
  NG_ENTER(ng);
  ng_refuse_in_script(ng, "load_mods");
  ng_change change = ng_change_for(ng);
  const ng_pack *opened = ng_pack_of_caller(ng, caller);
  ng_load_mods(&change, opened, ng_path_of_caller(ng, opened, folder),
               options ? options : &(namegen_load_options){0});
  ng_review(&change);
  return ng_leave_with_report(&change, report);
}
