#include "mods/scan.h"

#include "base/encoding.h"
#include "base/unicode.h"
#include "format/document/wording.h"
#include "loader/contents.h"
#include "loader/layout.h"
#include "loader/paths.h"
#include "mods/dependencies.h"
#include "mods/order.h"
#include "store/call.h"
#include "store/pack.h"

// Luanti's own text files, which hold no names.
static const char *const LUANTI_FILES[] = {"modpack.txt", "depends.txt", "description.txt",
                                           "settingtypes.txt", NULL};

static ng_content watch_path(namegen *ng, ng_watch *watch, ng_path path) {
  return ng_watch_path(&ng->watcher, watch, ng_scratch(ng), path);
}

static ng_scan *new_scan(namegen *ng) {
  ng_pool *pool = ng_pool_new(ng->journal.pending);
  ng_scan *scan = NG_NEW(pool, ng_scan);
  scan->pool = scan->diagnostics.pool = pool;
  scan->watch = ng_watch_new(ng->journal.pending);
  return scan;
}

static void read_manifest(namegen *ng, ng_scan *scan, ng_mod_info *mod, ng_path folder,
                          const ng_texts *names) {
  ng_path path = ng_find_entry(ng, folder, names, NG_MANIFEST_NAME);
  if (!path.shown.bytes) return;
  mod->manifest_path = ng_copy(scan->pool, path.shown);
  ng_content content = watch_path(ng, scan->watch, path);
  if (!ng_check_io(&mod->diagnostics, path, content.io)) return;
  mod->manifest = ng_read_manifest(scan->pool, ng_scratch(ng), content.bytes, mod->manifest_path,
                                   &mod->diagnostics);
}

static bool has_stray_name_files(const ng_texts *names) {
  bool has_data = false;
  for (size_t i = 0; i < names->count; i++) {
    namegen_text name = names->items[i];
    if (ng_is_word(ng_extension(name), "lua")) return false;
    has_data |= ng_is_surely_name_file(name) && !ng_is_one_of(name, LUANTI_FILES);
  }
  return has_data;
}

static bool is_zipped_twice(const ng_mod_info *mod, const ng_texts *names) {
  return mod->is_zipped && names->count == 1 && ng_has_zip_extension(names->items[0]);
}

// A folder that can't be read may well be a mod, so it counts as a broken one.
static ng_mod_info *read_mod(namegen *ng, ng_scan *scan, ng_path path) {
  ng_pool *pool = scan->pool;
  ng_mod_info *mod = NG_NEW(pool, ng_mod_info);
  mod->path = ng_path_copy(pool, path);
  mod->diagnostics.pool = pool;
  ng_content content = watch_path(ng, scan->watch, path);
  path = ng_confine(ng, path);
  mod->has_names = !ng_check_io(&mod->diagnostics, path, content.io) ||
                   ng_is_mod(ng, scan->watch, path, &content.names);
  read_manifest(ng, scan, mod, path, &content.names);
  mod->name = mod->manifest.name.bytes ? mod->manifest.name
                                       : ng_decode_name(pool, ng_folder_name(ng, mod->path));
  mod->is_zipped = ng_zip_around(&ng->zips, ng_scratch(ng), path).access.bytes != NULL;
  mod->key = ng_fold_copy(pool, mod->name);
  if (!mod->has_names && has_stray_name_files(&content.names)) {
    ng_warn(
        &scan->diagnostics, NG_WARN_UNREAD, (ng_place){.path = path.shown},
        "this folder is passed over: its name files belong in a folder called names/ inside it");
  } else if (!mod->has_names && is_zipped_twice(mod, &content.names)) {
    ng_warn(&scan->diagnostics, NG_WARN_UNREAD, (ng_place){.path = path.shown},
            "this is passed over, since it holds only another zip, %q; put that in its place",
            content.names.items[0]);
  } else if (!mod->has_names) {
    ng_review_pack_top(ng, &scan->diagnostics, path, &content.names, false);
    ng_review_subfolders(ng, &scan->diagnostics, path, &content.names);
  }
  return mod;
}

ng_source *ng_source_of_mod(namegen *ng, const ng_mod_info *mod) {
  return mod->has_names ? ng_find_source(ng, (ng_source_id){.name = mod->real_path}) : NULL;
}

// A mod that fails keeps serving its last good version, so it must keep its name and its place.
static void keep_last_manifest(namegen *ng, ng_pool *pool, ng_mod_info *mod) {
  const ng_source *source = ng_source_of_mod(ng, mod);
  const ng_mod_info *last = source && source->pack->mod ? source->pack->mod->info : NULL;
  if (!last || mod->diagnostics.status == NAMEGEN_OK) return;
  mod->name = ng_copy(pool, last->name);
  mod->key = ng_copy(pool, last->key);
  mod->manifest.dependencies.count = 0;
  for (size_t i = 0; i < last->manifest.dependencies.count; i++) {
    ng_dependency dependency = last->manifest.dependencies.items[i];
    dependency.name = ng_copy(pool, dependency.name);
    dependency.key = ng_copy(pool, dependency.key);
    NG_PUSH(pool, mod->manifest.dependencies, dependency);
  }
}

static bool is_loaded_under_its_name(namegen *ng, const ng_mod_info *mod) {
  const ng_source *source = ng_source_of_mod(ng, mod);
  return source && source->pack == ng_find_pack(ng, mod->name);
}

// Of two mods with one name, the one that is already loaded stays, or else the first.
static void add_mod(namegen *ng, ng_scan *scan, ng_mod_info *mod) {
  void **slot = ng_map_at(scan->pool, &scan->by_key, mod->key);
  ng_mod_info *rival = *slot;
  if (!rival) {
    NG_PUSH(scan->pool, scan->mods, mod);
    *slot = mod;
    return;
  }
  if (mod->is_zipped && !rival->is_zipped) {
    ng_warn(&scan->diagnostics, NG_WARN_UNREAD, (ng_place){.path = mod->path.shown},
            "this is passed over, since %t has the same name, %q; remove one of them",
            rival->path.shown, mod->name);
    return;
  }
  if (mod->has_names && (!rival->has_names || is_loaded_under_its_name(ng, mod))) {
    ng_mod_info loser = *rival;
    *rival = *mod;
    *mod = loser;
  }
  if (!mod->has_names) return;
  ng_nonfatal_error(&scan->diagnostics, NAMEGEN_REFERENCE, (ng_place){.path = mod->path.shown},
                    "this mod is left out, since %t has the same name, %q", rival->path.shown,
                    mod->name);
}

// A walk through a folder of mods, and the modpacks in it.
typedef struct {
  namegen *ng;
  ng_scan *scan;
  const ng_scan *last; // May be NULL.
  ng_map seen;         // Real paths.
  ng_paths folders, zips;
  NG_ARRAY(ng_mod_info *) modpacks, aliases;
} walker;

static void queue_entries(walker *w, ng_path folder, const ng_texts *names) {
  ng_pool *scratch = ng_scratch(w->ng);
  for (size_t i = 0; i < names->count; i++) {
    ng_path path = ng_path_child(scratch, folder, names->items[i]);
    ng_paths *queue = ng_is_zip(w->ng, path) ? &w->zips : &w->folders;
    if (ng_entry_is(w->ng, w->scan->watch, path, NAMEGEN_FOLDER)) NG_PUSH(scratch, *queue, path);
  }
}

static bool lies_in(const ng_mod_info *mod, ng_path folder) {
  return mod->path.access.length > folder.access.length &&
         ng_is_within(mod->path.access, folder.access);
}

// A modpack that can't be read keeps its mods, which then fail and serve their last versions.
static bool queue_last_members(walker *w, ng_path folder) {
  size_t count = w->folders.count;
  for (size_t i = 0; w->last && i < w->last->mods.count; i++) {
    const ng_mod_info *mod = w->last->mods.items[i];
    if (mod->has_names && lies_in(mod, folder)) NG_PUSH(ng_scratch(w->ng), w->folders, mod->path);
  }
  return w->folders.count > count;
}

// A modpack answers to the name in its modpack.conf as well as its folder's. The file is the
// game's, so a fault in it costs only that name.
static void queue_alias(walker *w, const ng_mod_info *modpack, const ng_texts *names) {
  namegen *ng = w->ng;
  ng_path path = ng_find_entry(ng, ng_confine(ng, modpack->path), names, NG_MODPACK_MANIFEST_NAME);
  if (!path.shown.bytes) return;
  ng_content content = watch_path(ng, w->scan->watch, path);
  ng_pool *pool = w->scan->pool, *scratch = ng_scratch(ng);
  ng_diagnostics unreported = {.pool = scratch};
  if (!ng_check_io(&unreported, path, content.io)) return;
  namegen_text name =
      ng_read_manifest(scratch, scratch, content.bytes, path.shown, &unreported).name;
  if (!name.bytes) return;
  ng_mod_info *alias = NG_NEW(pool, ng_mod_info);
  *alias = (ng_mod_info){.name = ng_copy(pool, name),
                         .key = ng_fold_copy(pool, name),
                         .path = modpack->path,
                         .real_path = modpack->real_path,
                         .diagnostics = {.pool = pool}};
  NG_PUSH(scratch, w->aliases, alias);
}

static void visit(walker *w, ng_path path) {
  namegen *ng = w->ng;
  namegen_text key = ng_source_path(ng, path);
  if (!ng_map_add(ng_scratch(ng), &w->seen, key)) return;
  ng_mod_info *mod = read_mod(ng, w->scan, path);
  mod->real_path = ng_copy(w->scan->pool, key);
  keep_last_manifest(ng, w->scan->pool, mod);
  ng_texts names;
  ng_io io = ng_list(&ng->zips.files, ng_scratch(ng), path, &names);
  if (io.status != NAMEGEN_OK && queue_last_members(w, path)) return;
  bool is_modpack = ng_is_modpack(&names);
  if (is_modpack) queue_entries(w, path, &names);
  if (is_modpack && !mod->has_names) {
    NG_PUSH(ng_scratch(ng), w->modpacks, mod);
    queue_alias(w, mod, &names);
  } else {
    add_mod(ng, w->scan, mod);
  }
}

// A modpack waits for its mods, so that what depends on it loads after them.
static void add_modpack(const walker *w, ng_mod_info *modpack) {
  ng_scan *scan = w->scan;
  if (ng_map_get(&scan->by_key, modpack->key)) return;
  for (size_t i = 0; i < scan->mods.count; i++) {
    const ng_mod_info *mod = scan->mods.items[i];
    if (!mod->has_names || !lies_in(mod, modpack->path)) continue;
    ng_map_add(scan->pool, &modpack->members, mod->key);
    NG_PUSH(scan->pool, modpack->manifest.dependencies,
            (ng_dependency){mod->name, mod->key, 0, true});
  }
  add_mod(w->ng, scan, modpack);
}

// A name goes to a folder before a modpack's folder, and to either before a zip.
static void read_mods(namegen *ng, ng_scan *scan, const ng_mod_folder *folder,
                      const ng_texts *names) {
  walker w = {ng, scan, .last = folder->scan};
  if (ng_is_zip(ng, folder->path) && ng_is_mod(ng, scan->watch, folder->path, names)) {
    NG_PUSH(ng_scratch(ng), w.zips, folder->path);
  } else {
    ng_map_add(ng_scratch(ng), &w.seen, ng_source_path(ng, folder->path));
    queue_entries(&w, folder->path, names);
  }
  for (size_t f = 0, z = 0; f < w.folders.count || z < w.zips.count;)
    visit(&w, f < w.folders.count ? w.folders.items[f++] : w.zips.items[z++]);
  for (size_t i = 0; i < w.modpacks.count; i++) add_modpack(&w, w.modpacks.items[i]);
  for (size_t i = 0; i < w.aliases.count; i++) add_modpack(&w, w.aliases.items[i]);
}

static bool has_any_mod(const ng_scan *scan) {
  for (size_t i = 0; i < scan->mods.count; i++) {
    if (scan->mods.items[i]->has_names) return true;
  }
  return false;
}

ng_scan *ng_scan_folder(namegen *ng, const ng_mod_folder *folder) {
  ng_scan *scan = new_scan(ng);
  ng_place place = {.path = folder->path.shown};
  ng_content content = watch_path(ng, scan->watch, folder->path);
  if (!ng_check_io(&scan->diagnostics, folder->path, content.io)) return scan;
  if (content.type == NAMEGEN_MISSING) {
    ng_warn(&scan->diagnostics, NG_WARN_PATH, place, "there is no such folder of mods");
    return scan;
  }
  if (content.type != NAMEGEN_FOLDER) {
    ng_error(&scan->diagnostics, NAMEGEN_IO, place, "this isn't a folder");
    return scan;
  }
  read_mods(ng, scan, folder, &content.names);
  if (!has_any_mod(scan) && ng_is_mod(ng, scan->watch, folder->path, &content.names)) {
    ng_warn(&scan->diagnostics, NG_WARN_PATH, place,
            "this is one mod, not a folder of mods; each mod needs a folder of its own inside it");
  }
  if (folder->only) {
    ng_select_mods(scan, ng_scratch(ng), *folder->only, place);
    ng_review_selection(ng, scan);
  } else {
    ng_sort_mods(scan, ng_scratch(ng));
  }
  return scan;
}

const ng_mod_info *ng_watch_mod(namegen *ng, ng_path folder, ng_watch **watch) {
  ng_scan *scan = new_scan(ng);
  *watch = scan->watch;
  return read_mod(ng, scan, folder);
}

const ng_mod_info *ng_scan_mod(namegen *ng, ng_path path) {
  const ng_mod_info *mod = ng_is_folder(ng, path) ? read_mod(ng, new_scan(ng), path) : NULL;
  return mod && mod->has_names ? mod : NULL;
}
