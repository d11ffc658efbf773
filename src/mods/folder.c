#include "mods/folder.h"

#include "loader/paths.h"
#include "mods/dependencies.h"
#include "mods/naming.h"
#include "mods/scan.h"
#include "mods/stock.h"
#include "store/call.h"
#include "store/pack.h"
#include "store/symbol.h"

static bool is_mod_of(const ng_pack *pack, const ng_mod_folder *folder) {
  return pack->mod && pack->mod->folder == folder;
}

ng_mod_packs ng_mods_of(namegen *ng, const ng_mod_folder *folder) {
  ng_mod_packs mods = {0};
  for (ng_pack *pack = folder->marker;
       (pack = ng_pack_after(ng, pack)) && is_mod_of(pack, folder);) {
    NG_PUSH(ng_scratch(ng), mods, pack);
  }
  return mods;
}

static bool holds(namegen *ng, const ng_mod_folder *folder, const ng_pack *pack) {
  for (size_t i = 0; folder->scan && i < folder->scan->mods.count; i++) {
    const ng_source *source = ng_source_of_mod(ng, folder->scan->mods.items[i]);
    if (source && source->pack == pack) return true;
  }
  return false;
}

bool ng_is_among_mods(namegen *ng, const ng_pack *pack) {
  NG_EACH(const ng_mod_folder, folder, ng->mods->folders) {
    if (is_mod_of(pack, folder) || holds(ng, folder, pack)) return true;
  }
  return false;
}

static bool rebuild_with_manifest(ng_change *change, ng_pack *pack, ng_occasion occasion) {
  namegen *ng = change->ng;
  if (!pack->mod) {
    return ng_follow_manifest(change, pack, occasion) &&
           ng_rebuild(change, pack, (ng_rebuild_options){.occasion = occasion});
  }
  ng_diagnostics known = ng_check_manifest(ng, pack);
  ng_rebuild_options options = {occasion, .known = &known,
                                .folder_watch = pack->mod->folder->watch};
  if (!ng_rebuild(change, pack, options)) return false;
  NG_SET(&ng->journal, pack->mod->faults, ng_hash_errors(0, &known));
  return true;
}

bool ng_rebuild_pack(ng_change *change, ng_pack *pack, ng_occasion occasion) {
  if (!rebuild_with_manifest(change, pack, occasion)) return false;
  ng_release_former_stock(change, pack);
  return true;
}

bool ng_have_faults_changed(namegen *ng, const ng_pack *mod) {
  ng_diagnostics faults = ng_check_manifest(ng, mod);
  return ng_hash_errors(0, &faults) != mod->mod->faults;
}

// ---- Following a new scan ----

static void remove_mod(ng_change *change, ng_pack *mod) {
  ng_note_removed(change, mod);
  ng_remove_pack(change->ng, mod);
}

static bool is_missing(const ng_scan *scan, const ng_pack *mod) {
  return ng_map_get(&scan->by_key, mod->mod->info->key) != mod->mod->info;
}

// A mod whose name turns up in another folder has been upgraded. It stays one pack, so that its
// last good version serves if the upgrade is broken.
static void follow_move(namegen *ng, const ng_mod_folder *folder, const ng_scan *scan,
                        const ng_mod_info *info) {
  ng_pack *pack = ng_find_pack(ng, info->name);
  if (!pack || !is_mod_of(pack, folder) || pack->state != NG_LIVE || !is_missing(scan, pack))
    return;
  if (!info->has_names || !ng_equal(pack->name, info->name) || ng_source_of_mod(ng, info)) return;
  ng_source *source = ng_ring_first(&pack->watched);
  ng_move_source(ng, source, info->real_path);
  ng_set_source_path(ng, source, info->path, folder->no_scripts);
  NG_SET(&ng->journal, pack->mod->info, info);
  NG_SET(&ng->journal, pack->is_due, true);
}

// NULL unless one of the folder's packs was read from this mod's path.
static ng_pack *pack_at(namegen *ng, const ng_mod_folder *folder, const ng_mod_info *info) {
  const ng_source *source = ng_source_of_mod(ng, info);
  return source && is_mod_of(source->pack, folder) ? source->pack : NULL;
}

// A pack goes to the mod with its path and name, or else its name, or else its path. Returns those
// of the last kind, which need a new name.
static ng_mod_packs match_packs(namegen *ng, const ng_mod_folder *folder, const ng_scan *scan) {
  for (size_t i = 0; i < scan->mods.count; i++) {
    const ng_mod_info *info = scan->mods.items[i];
    ng_pack *pack = pack_at(ng, folder, info);
    if (pack && ng_equal(pack->name, info->name)) NG_SET(&ng->journal, pack->mod->info, info);
  }
  for (size_t i = 0; i < scan->mods.count; i++) follow_move(ng, folder, scan, scan->mods.items[i]);
  ng_mod_packs renamed = {0};
  for (size_t i = 0; i < scan->mods.count; i++) {
    const ng_mod_info *info = scan->mods.items[i];
    ng_pack *pack = pack_at(ng, folder, info);
    if (!pack || !is_missing(scan, pack)) continue;
    NG_SET(&ng->journal, pack->mod->info, info);
    NG_PUSH(ng_scratch(ng), renamed, pack);
  }
  return renamed;
}

// All names are given up before any is taken, since one mod may want another's.
static void remove_and_rename_mods(ng_change *change, const ng_mod_folder *folder,
                                   const ng_scan *scan) {
  namegen *ng = change->ng;
  ng_mod_packs old = ng_mods_of(ng, folder), renamed = match_packs(ng, folder, scan);
  for (size_t i = 0; i < old.count; i++) {
    ng_pack *mod = old.items[i];
    if (is_missing(scan, mod)) {
      remove_mod(change, mod);
    } else if (!ng_equal(mod->name, mod->mod->info->name)) {
      ng_give_up_name(change, mod);
    }
  }
  for (size_t i = 0; i < renamed.count; i++) {
    ng_pack *mod = renamed.items[i];
    if (!ng_take_name(change, mod, mod->mod->info->name)) ng_remove_pack(ng, mod);
  }
}

static ng_pack *new_mod(namegen *ng, ng_mod_folder *folder, const ng_mod_info *info) {
  ng_pack *pack = ng_pack_new(ng, NG_LOADED_PACK);
  pack->mod = NG_NEW(pack->pool, ng_mod);
  *pack->mod = (ng_mod){.folder = folder, .info = info};
  ng_set_pack_state(ng, pack, NG_NEVER_LOADED);
  ng_name_pack(ng, pack, info->name, info->name);
  ng_source *source = ng_source_new(ng, pack, ng_pool_new(ng->journal.pending),
                                    &(ng_source_id){.name = info->real_path});
  ng_set_source_path(ng, source, info->path, folder->no_scripts);
  return pack;
}

// NULL if it is no pack of this folder: it has no names, was loaded by itself, or its name is
// taken.
static ng_pack *pack_for(ng_change *change, ng_mod_folder *folder, ng_scan *scan,
                         const ng_mod_info *info) {
  namegen *ng = change->ng;
  if (!info->has_names) return NULL;
  const ng_source *source = ng_source_of_mod(ng, info);
  if (source) return is_mod_of(source->pack, folder) ? source->pack : NULL;
  ng_claim_name(change, folder->marker, info->name);
  const ng_pack *rival = ng_find_pack(ng, info->name);
  if (!rival) return new_mod(ng, folder, info);
  source = ng_ring_first(&rival->watched);
  ng_nonfatal_error(&scan->diagnostics, NAMEGEN_REFERENCE, (ng_place){.path = info->path.shown},
                    "this mod is left out, since %t has the same name, %q",
                    source ? source->path.shown : NG_TEXT("another pack"), info->name);
  return NULL;
}

// Stacks are sorted by rank, so a pack that moves past another must leave them and come back.
static void reorder(ng_change *change, ng_mod_folder *folder, const ng_mod_packs *old,
                    const ng_mod_packs *wanted) {
  namegen *ng = change->ng;
  ng_placements moved = {0};
  for (size_t i = 0, kept = 0; i < wanted->count; i++) {
    ng_pack *pack = wanted->items[i];
    if (pack->state != NG_LIVE) continue; // It has no placements, so its place changes nothing.
    while (old->items[kept]->state != NG_LIVE) kept++;
    if (pack == old->items[kept++]) continue;
    ng_placements own = ng_placements_of(ng, pack);
    ng_note_loaded(change, pack, &own, 0);
    for (size_t p = 0; p < own.count; p++) NG_PUSH(ng_scratch(ng), moved, own.items[p]);
  }
  for (size_t i = 0; i < moved.count; i++) ng_unlink_placement(ng, moved.items[i]);
  for (size_t i = 0; i < wanted->count; i++) {
    ng_move_pack(ng, wanted->items[i], i > 0 ? wanted->items[i - 1] : folder->marker);
  }
  ng_rank_packs(ng, folder->marker);
  for (size_t i = 0; i < moved.count; i++) ng_link_placement(ng, moved.items[i]);
}

// A mod that failed for a reason of its own isn't tried again just because the folder has changed.
static bool is_up_to_date(namegen *ng, const ng_pack *mod) {
  return (mod->state == NG_LIVE || mod->failure.hash) && !ng_have_faults_changed(ng, mod);
}

static void follow_scan(ng_change *change, ng_mod_folder *folder, ng_scan *scan) {
  namegen *ng = change->ng;
  ng_mod_packs before = ng_mods_of(ng, folder);
  ng_texts old_keys = {0};
  for (size_t i = 0; i < before.count; i++) NG_PUSH(ng_scratch(ng), old_keys, before.items[i]->key);
  remove_and_rename_mods(change, folder, scan);
  ng_mod_packs old = ng_mods_of(ng, folder), wanted = {0};
  for (size_t i = 0; i < scan->mods.count; i++) {
    ng_pack *pack = pack_for(change, folder, scan, scan->mods.items[i]);
    if (!pack) continue;
    NG_PUSH(ng_scratch(ng), wanted, pack);
    ng_note_dependencies(ng, pack, scan->mods.items[i], scan);
  }
  reorder(change, folder, &old, &wanted);
  for (size_t i = 0; i < old_keys.count; i++)
    ng_pass_name_on(change, folder->marker, old_keys.items[i]);
  ng_update_stock(change);
  if (ng_meets_new_dependency(ng, scan)) ng_allow_retries(ng);
  if (folder->scan) ng_drop(&ng->journal, folder->scan->pool);
  ng_keep(&ng->journal, scan->pool, folder->marker->pool);
  NG_SET(&ng->journal, folder->scan, scan);
  for (size_t i = 0; i < wanted.count; i++) {
    ng_pack *pack = wanted.items[i];
    if (!is_up_to_date(ng, pack)) NG_SET(&ng->journal, pack->is_due, true);
  }
}

static ng_problems errors_since(namegen *ng, const ng_scan *last, const ng_scan *scan) {
  ng_pool *scratch = ng_scratch(ng);
  ng_map known = {0};
  for (size_t i = 0; last && i < last->diagnostics.errors.count; i++)
    ng_map_add(scratch, &known, ng_message_of(scratch, &last->diagnostics.errors.items[i]));
  ng_problems errors = {0};
  for (size_t i = 0; i < scan->diagnostics.errors.count; i++) {
    const namegen_problem *error = &scan->diagnostics.errors.items[i];
    if (!ng_map_get(&known, ng_message_of(scratch, error))) NG_PUSH(scratch, errors, *error);
  }
  return errors;
}

bool ng_rescan(ng_change *change, ng_mod_folder *folder, ng_occasion occasion) {
  namegen *ng = change->ng;
  ng_scan *scan = ng_scan_folder(ng, folder);
  int64_t now = ng_now(ng);
  if (occasion == NG_POLLING && ng_is_mid_save(&ng->watcher, folder->watch, scan->watch, now))
    return false;
  if (occasion == NG_LOADING) ng_fail_on_errors(ng, &scan->diagnostics);
  ng_set_watch(ng, folder->marker->pool, &folder->watch, scan->watch);
  const ng_scan *last = folder->scan;
  // A folder that can't be read says nothing about its mods, so they stay as they are.
  bool is_readable = scan->diagnostics.status == NAMEGEN_OK;
  if (is_readable) follow_scan(change, folder, scan);
  bool is_new =
      ng_record_failure(ng, &folder->failure, ng_hash_errors(0, &scan->diagnostics), is_readable);
  ng_problems news = is_new ? errors_since(ng, last, scan) : (ng_problems){0};
  change->is_news |= news.count > 0;
  ng_diagnostics reported = scan->diagnostics;
  if (occasion == NG_POLLING) reported.errors = news;
  ng_add_diagnostics(&change->diagnostics, &reported);
  return true;
}

// ---- Opening and closing ----

static ng_mod_folder *folder_at(namegen *ng, namegen_text real_path) {
  NG_EACH(ng_mod_folder, folder, ng->mods->folders) {
    if (ng_equal(folder->real_path, real_path)) return folder;
  }
  ng_pack *marker = ng_pack_new(ng, NG_LOADED_PACK);
  ng_mod_folder *folder = marker->mod_folder = NG_NEW(marker->pool, ng_mod_folder);
  folder->marker = marker;
  folder->real_path = ng_copy(marker->pool, real_path);
  ng_ring_insert(&ng->journal, &folder->ring, ng->mods->folders.previous);
  return folder;
}

static void set_only(namegen *ng, ng_mod_folder *folder, const namegen_list *only) {
  if (folder->options_pool) ng_drop(&ng->journal, folder->options_pool);
  ng_pool *pool = ng_pool_new(ng->journal.pending);
  namegen_list *copy = only ? NG_NEW(pool, namegen_list) : NULL;
  if (only) *copy = ng_copy_list(pool, *only);
  ng_keep(&ng->journal, pool, folder->marker->pool);
  NG_SET(&ng->journal, folder->options_pool, pool);
  NG_SET(&ng->journal, folder->only, copy);
}

// A mod that was loaded by itself and then unloaded leaves an empty pack, which keeps the folder
// from loading it. Opening the folder again ends that.
static void forget_unloaded(namegen *ng, const ng_mod_folder *folder) {
  NG_EACH(ng_pack, pack, *ng_all_packs(ng)) {
    if (!pack->mod && pack->state == NG_UNLOADED && holds(ng, folder, pack))
      ng_remove_pack(ng, pack);
  }
}

ng_mod_folder *ng_open_mod_folder(namegen *ng, const ng_pack *opener, ng_path path,
                                  const namegen_load_options *options) {
  ng_mod_folder *folder = folder_at(ng, ng_source_path(ng, path));
  set_only(ng, folder, options->only);
  NG_SET(&ng->journal, folder->no_scripts, options->no_scripts);
  NG_SET(&ng->journal, folder->opener, opener);
  ng_set_path(ng, folder->marker->pool, &folder->path, path);
  forget_unloaded(ng, folder);
  return folder;
}

void ng_close_mod_folders(ng_change *change, const ng_pack *opener) {
  namegen *ng = change->ng;
  NG_EACH(ng_mod_folder, folder, ng->mods->folders) {
    if (folder->opener != opener) continue;
    ng_mod_packs mods = ng_mods_of(ng, folder);
    for (size_t i = 0; i < mods.count; i++) remove_mod(change, mods.items[i]);
    ng_ring_remove(&ng->journal, &folder->ring);
    ng_remove_pack(ng, folder->marker);
  }
}
