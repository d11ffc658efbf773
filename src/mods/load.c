#include "mods/load.h"

#include "format/formats.h"
#include "format/spec.h"
#include "loader/add.h"
#include "loader/contents.h"
#include "loader/paths.h"
#include "loader/script.h"
#include "mods/dependencies.h"
#include "mods/folder.h"
#include "mods/naming.h"
#include "mods/review.h"
#include "mods/scan.h"
#include "mods/stock.h"
#include "store/arguments.h"
#include "store/pack.h"

static const namegen_load_options DEFAULT_OPTIONS;

ng_mods *ng_mods_new(namegen *ng, const namegen *original) {
  ng_mods *mods = NG_NEW(&ng->pool, ng_mods);
  ng_ring_init(&mods->folders);
  mods->original = original;
  return mods;
}

const ng_diagnostics *ng_manifest_problems_at(namegen *ng, ng_path path) {
  const ng_mod_info *mod = ng_scan_mod(ng, path);
  return mod ? &mod->diagnostics : NULL;
}

bool ng_holds_mods(namegen *ng, ng_path folder) {
  ng_texts names;
  if (!ng_is_folder(ng, folder) || ng_scan_mod(ng, folder)) return false;
  ng_list(&ng->zips.files, ng_scratch(ng), folder, &names);
  bool has_data = false, has_folders = false;
  // A zip with one mod in a folder is that mod, packed too deep for a game to find.
  bool needs_two = ng_is_zip(ng, folder) && !ng_is_modpack(&names);
  size_t mods = 0;
  for (size_t i = 0; i < names.count; i++) {
    ng_path path = ng_path_child(ng_scratch(ng), folder, names.items[i]);
    mods += !ng_is_zip(ng, path) && ng_scan_mod(ng, path);
    if (mods > (needs_two ? 1 : 0)) return true;
    bool is_inner = ng_is_folder(ng, path);
    has_folders |= is_inner;
    has_data |=
        !is_inner && ng_is_data_file(names.items[i]) && !ng_is_optional_file(names.items[i]);
  }
  return mods == 0 && has_folders && !has_data;
}

static namegen_text checked_name(namegen *ng, namegen_text name) {
  ng_document *document = ng_document_new(ng_scratch(ng), (ng_author){0}, false);
  name = ng_read_id(document, ng_scratch(ng), name, "the pack's name");
  ng_fail_on_errors(ng, &document->diagnostics);
  return name;
}

static void require_free_name(namegen *ng, namegen_text name, const ng_pack *own) {
  const ng_pack *holder = ng_find_pack(ng, name);
  if (holder && holder != own)
    ng_fail(ng, NAMEGEN_REFERENCE, "another pack has the name %q", holder->name);
}

static ng_pack *pack_for_path(namegen *ng, ng_pack *opened, ng_path path, namegen_text name) {
  if (opened) return opened;
  return name.bytes ? ng_pack_new(ng, NG_LOADED_PACK) : ng_new_pack_for_path(ng, path);
}

// For a pack that doesn't follow its mod.conf. An opened one keeps what its other calls need.
static void add_dependencies(ng_change *change, ng_pack *pack, ng_path path) {
  namegen *ng = change->ng;
  if (pack->mod || pack->name_watch || !ng_is_folder(ng, path)) return;
  ng_watch *unused;
  uint8_t before = pack->kind == NG_OPENED_PACK ? pack->stock : 0;
  ng_note_dependencies(ng, pack, ng_watch_mod(ng, path, &unused), NULL);
  NG_SET(&ng->journal, pack->stock, pack->stock | before);
}

void ng_load_path(ng_change *change, ng_pack *opened, ng_path path,
                  const namegen_load_options *options) {
  namegen *ng = change->ng;
  ng_source_id id = {ng_source_path(ng, path), .opened = opened};
  namegen_text name = options->name.bytes && !opened ? checked_name(ng, options->name) : NG_NO_TEXT;
  ng_source *source = ng_find_source(ng, id);
  if (name.bytes) require_free_name(ng, name, source ? source->pack : NULL);
  ng_pack *pack = source ? source->pack : pack_for_path(ng, opened, path, name);
  bool is_new = !source;
  if (is_new) source = ng_source_new(ng, pack, ng_pool_new(ng->journal.pending), &id);
  if (name.bytes && !pack->mod) ng_fix_name(ng, pack, name);
  ng_set_source_path(ng, source, path, options->no_scripts);
  if (!is_new) ng_follow_manifest(change, pack, NG_LOADING);
  add_dependencies(change, pack, path);
  ng_update_stock(change);
  ng_rebuild(change, pack, (ng_rebuild_options){NG_LOADING, .only = source});
  ng_release_former_stock(change, pack);
  if (pack->mod) NG_SET(&ng->journal, pack->mod->faults, 0);
}

// A mod that is loaded by itself doesn't need its mod.conf, so errors there don't count.
static void add_manifest_warnings(ng_change *change, ng_path path) {
  const ng_diagnostics *manifest = ng_manifest_problems_at(change->ng, path);
  if (!manifest) return;
  ng_add_diagnostics(&change->diagnostics, &(ng_diagnostics){.warnings = manifest->warnings});
}

namegen_status namegen_load(namegen *ng, const namegen_caller *caller, namegen_text path,
                            const namegen_load_options *options, const namegen_report **report) {
  if (report) *report = NULL;
  NG_ENTER(ng);
  ng_begin_adding(ng);
  NG_CHECK_ARGUMENTS(ng, caller, path, options);
  ng_change change = ng_change_for(ng);
  if (ng_is_in_script(ng)) {
    ng_load_for_script(&change, caller, path);
  } else {
    ng_pack *opened = ng_pack_of_caller(ng, caller);
    ng_path found = ng_path_to_load(ng, opened, path, options);
    ng_load_path(&change, opened, found, options ? options : &DEFAULT_OPTIONS);
    ng_fail_on_errors(ng, &change.diagnostics);
    add_manifest_warnings(&change, found);
    ng_review_change(&change);
  }
  return ng_leave_with_report(&change, report);
}

// Text with the same file name as earlier text takes its place.
static ng_source *source_for_text(namegen *ng, const namegen_caller *caller,
                                  namegen_text filename) {
  if (ng_is_in_script(ng)) return ng_source_of_script(ng);
  ng_pack *opened = ng_pack_of_caller(ng, caller);
  ng_source_id id = {filename, .is_text = true, .opened = opened};
  ng_source *source = ng_find_source(ng, id);
  if (!source) {
    ng_pack *pack = opened ? opened : ng_new_pack_for_text(ng, filename);
    source = ng_source_new(ng, pack, ng_pool_new(ng->journal.pending), &id);
  }
  ng_clear_source(ng, source);
  return source;
}

namegen_status namegen_load_string(namegen *ng, const namegen_caller *caller, namegen_text text,
                                   namegen_text filename, const namegen_report **report) {
  if (report) *report = NULL;
  NG_ENTER(ng);
  ng_begin_adding(ng);
  NG_CHECK_ARGUMENTS(ng, caller, text, filename);
  if (!filename.bytes) ng_fail(ng, NAMEGEN_MISUSE, "the text needs a file name");
  if (ng_has_zip_extension(filename) && ng_starts_with(text, NG_TEXT("PK"))) {
    ng_fail(ng, NAMEGEN_SYNTAX,
            "%q is a zip, which loads only by its path; for one in memory, give the instance a "
            "file system that holds it",
            filename);
  }
  ng_change change = ng_change_for(ng);
  ng_add_text(&change, source_for_text(ng, caller, filename), filename, text);
  if (!ng_is_in_script(ng)) ng_review_change(&change);
  return ng_leave_with_report(&change, report);
}

void ng_load_mods(ng_change *change, const ng_pack *opened, ng_path path,
                  const namegen_load_options *options) {
  namegen *ng = change->ng;
  ng_mod_folder *folder = ng_open_mod_folder(ng, opened, path, options);
  ng_rescan(change, folder, NG_LOADING);
  ng_mod_packs mods = ng_mods_of(ng, folder);
  for (size_t i = 0; i < mods.count; i++) {
    ng_pack *pack = mods.items[i];
    NG_EACH(ng_source, source, pack->watched) {
      if (!source->translation)
        ng_set_source_path(ng, source, pack->mod->info->path, folder->no_scripts);
    }
  }
  ng_update_stock(change); // For mods that had been unloaded.
  for (size_t i = 0; i < mods.count; i++) ng_rebuild_pack(change, mods.items[i], NG_LOADING);
}

namegen_status namegen_load_mods(namegen *ng, const namegen_caller *caller, namegen_text folder,
                                 const namegen_load_options *options,
                                 const namegen_report **report) {
  if (report) *report = NULL;
  NG_ENTER(ng);
  NG_CHECK_ARGUMENTS(ng, caller, folder, options);
  ng_refuse_in_script(ng, "load_mods");
  ng_change change = ng_change_for(ng);
  const ng_pack *opened = ng_pack_of_caller(ng, caller);
  ng_load_mods(&change, opened, ng_path_to_load(ng, opened, folder, options),
               options ? options : &DEFAULT_OPTIONS);
  ng_review_change(&change);
  return ng_leave_with_report(&change, report);
}

namegen_status namegen_open_pack(namegen *ng, namegen_text name, namegen_text folder) {
  NG_ENTER(ng);
  NG_CHECK_ARGUMENTS(ng, name, folder);
  ng_refuse_in_script(ng, "pack");
  name = checked_name(ng, name);
  ng_pack *pack = ng_find_pack(ng, name);
  if (!pack || pack->kind != NG_OPENED_PACK) {
    require_free_name(ng, name, NULL);
    pack = ng_pack_new(ng, NG_OPENED_PACK);
    ng_name_pack(ng, pack, name, name);
  } else {
    ng_change unreported = ng_change_for(ng);
    ng_close_mod_folders(&unreported, pack);
    ng_remove_sources(ng, pack);
    NG_SET(&ng->journal, pack->stock, 0);
    NG_SET(&ng->journal, pack->former_stock, 0);
    ng_update_stock(&unreported);
  }
  ng_record_failure(ng, &pack->failure, 0, false);
  ng_allow_retries(ng);
  ng_path path = folder.bytes ? ng_path_of_caller(ng, NULL, folder) : (ng_path){0};
  ng_set_path(ng, pack->pool, &pack->folder, path);
  return ng_leave(ng);
}

// A mod keeps its place, and its folder of mods remembers to leave it out.
namegen_status namegen_unload(namegen *ng, namegen_text name, const namegen_report **report) {
  if (report) *report = NULL;
  NG_ENTER(ng);
  NG_CHECK_ARGUMENTS(ng, name);
  ng_refuse_in_script(ng, "unload");
  ng_pack *pack = ng_require_pack(ng, name);
  if (pack->kind == NG_STOCK_PACK) ng_require_unneeded(ng, pack);
  ng_change change = ng_change_for(ng);
  ng_note_removed(&change, pack);
  if (pack->kind == NG_OPENED_PACK) ng_close_mod_folders(&change, pack);
  if (ng_is_among_mods(ng, pack)) {
    NG_EACH(ng_source, source, pack->watched) ng_forget_source(ng, source);
    ng_set_pack_state(ng, pack, NG_UNLOADED);
  } else {
    ng_remove_pack(ng, pack);
  }
  ng_update_stock(&change);
  ng_review_change(&change);
  return ng_leave_with_report(&change, report);
}
