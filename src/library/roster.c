#include "library/roster.h"

#include "base/encoding.h"
#include "format/formats.h"
#include "library/call.h"
#include "library/gather.h"
#include "library/mod_order.h"
#include "library/pack.h"

#define MANIFEST_NAME "mod.conf"

// Luanti's own text files, which hold no names.
static const char *const LUANTI_FILES[] = {"modpack.txt", "depends.txt", "description.txt",
                                           "settingtypes.txt"};

static ng_content watch_path(namegen *ng, ng_watch *watch, ng_path path) {
  ng_watcher watcher = ng_watcher_of(ng);
  return ng_watch_path(&watcher, watch, ng_scratch(ng), path, NULL);
}

static ng_roster *new_roster(namegen *ng) {
  ng_pool *pool = ng_pool_new(ng->journal.limbo);
  ng_roster *roster = NG_NEW(pool, ng_roster);
  roster->pool = roster->diagnostics.pool = pool;
  roster->watch = ng_watch_new(ng->journal.limbo, ++ng->serial);
  return roster;
}

static void read_manifest(namegen *ng, ng_roster *roster, ng_mod *mod, const ng_texts *names) {
  ng_path path = ng_find_entry(ng, mod->path, names, MANIFEST_NAME);
  if (!path.shown.bytes) return;
  mod->manifest_path = ng_copy(roster->pool, path.shown);
  ng_content content = watch_path(ng, roster->watch, path);
  if (!ng_check_io(&mod->diagnostics, path, content.io)) return;
  mod->manifest = ng_read_manifest(roster->pool, ng_scratch(ng), content.bytes, mod->manifest_path,
                                   &mod->diagnostics);
}

static bool has_stray_name_files(const ng_texts *names) {
  bool has_data = false;
  for (size_t i = 0; i < names->count; i++) {
    namegen_text name = names->items[i];
    if (ng_is_word(ng_extension(name), "lua")) return false;
    bool is_data = ng_is_data_file(name) && !ng_needs_recognising(name);
    for (size_t k = 0; k < NG_COUNT_OF(LUANTI_FILES); k++)
      is_data &= !ng_is_word(name, LUANTI_FILES[k]);
    has_data |= is_data;
  }
  return has_data;
}

// A folder that can't be read may well be a mod, so it counts as a broken one.
static ng_mod *read_mod(namegen *ng, ng_roster *roster, ng_path path) {
  ng_pool *pool = roster->pool;
  ng_mod *mod = NG_NEW(pool, ng_mod);
  mod->path = ng_path_copy(pool, path);
  mod->diagnostics.pool = pool;
  ng_content content = watch_path(ng, roster->watch, path);
  mod->has_names = !ng_check_io(&mod->diagnostics, path, content.io) ||
                   ng_is_mod(ng, roster->watch, path, &content.names);
  read_manifest(ng, roster, mod, &content.names);
  mod->name = mod->manifest.name.bytes ? mod->manifest.name
                                       : ng_decode_name(pool, ng_base_name(mod->path.shown));
  mod->key = ng_fold_copy(pool, mod->name);
  if (!mod->has_names && has_stray_name_files(&content.names)) {
    ng_warn(
        &roster->diagnostics, (ng_place){path.shown, 0},
        "this folder is passed over: its name files belong in a folder called names/ inside it");
  }
  return mod;
}

bool ng_is_folder(namegen *ng, ng_path path) {
  namegen_stat stat;
  ng_stat(&ng->host.files, ng_scratch(ng), path, &stat);
  return stat.type == NAMEGEN_FOLDER;
}

// A mod that fails keeps serving its last good version, so it must keep its name and its place.
static void keep_last_manifest(namegen *ng, ng_pool *pool, ng_mod *mod) {
  const ng_part *part = ng_find_part(ng, mod->path_key);
  const ng_mod *last = part ? part->pack->mod : NULL;
  if (!last || !mod->has_names || mod->diagnostics.status == NAMEGEN_OK) return;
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

static bool holds_its_name(const namegen *ng, const ng_mod *mod) {
  const ng_part *part = ng_find_part(ng, mod->path_key);
  return part && part->pack == ng_find_pack(ng, mod->name);
}

// Of two mods with one name, the one that is already loaded stays, or else the first.
static void enlist(namegen *ng, ng_roster *roster, ng_mod *mod) {
  void **slot = ng_map_at(roster->pool, &roster->by_key, mod->key);
  ng_mod *rival = *slot;
  if (!rival) {
    NG_PUSH(roster->pool, roster->mods, mod);
    *slot = mod;
    return;
  }
  if (mod->has_names && (!rival->has_names || holds_its_name(ng, mod))) {
    ng_mod loser = *rival;
    *rival = *mod;
    *mod = loser;
  }
  if (!mod->has_names) return;
  ng_error(&roster->diagnostics, NAMEGEN_OK, (ng_place){mod->path.shown, 0},
           "this mod is left out, since %t has the same name, %q", rival->path.shown, mod->name);
}

static void read_mods(namegen *ng, ng_roster *roster, ng_path folder, const ng_texts *names) {
  ng_map seen = {0};
  ng_map_add(ng_scratch(ng), &seen, ng_path_key(ng, folder));
  for (size_t i = 0; i < names->count; i++) {
    ng_path path = ng_path_child(ng_scratch(ng), folder, names->items[i]);
    if (!ng_entry_is(ng, roster->watch, path, NAMEGEN_FOLDER)) continue;
    namegen_text key = ng_path_key(ng, path);
    if (!ng_map_add(ng_scratch(ng), &seen, key)) continue;
    ng_mod *mod = read_mod(ng, roster, path);
    mod->path_key = ng_copy(roster->pool, key);
    keep_last_manifest(ng, roster->pool, mod);
    enlist(ng, roster, mod);
  }
}

static bool has_any_mod(const ng_roster *roster) {
  for (size_t i = 0; i < roster->mods.count; i++) {
    if (roster->mods.items[i]->has_names) return true;
  }
  return false;
}

ng_roster *ng_read_roster(namegen *ng, const ng_pack *folder) {
  ng_roster *roster = new_roster(ng);
  ng_place place = {folder->folder.shown, 0};
  ng_content content = watch_path(ng, roster->watch, folder->folder);
  if (!ng_check_io(&roster->diagnostics, folder->folder, content.io)) return roster;
  if (content.sighting->stat.type == NAMEGEN_MISSING) {
    ng_warn(&roster->diagnostics, place, "there is no such folder of mods");
    return roster;
  }
  if (content.sighting->stat.type != NAMEGEN_FOLDER) {
    ng_error(&roster->diagnostics, NAMEGEN_IO, place, "this isn't a folder");
    return roster;
  }
  read_mods(ng, roster, folder->folder, &content.names);
  if (!has_any_mod(roster) && ng_is_mod(ng, roster->watch, folder->folder, &content.names)) {
    ng_warn(&roster->diagnostics, place,
            "this is one mod, not a folder of mods; each mod needs a folder of its own inside it");
  }
  if (folder->only) {
    ng_select_mods(roster, ng_scratch(ng), *folder->only, place);
  } else {
    ng_sort_mods(roster, ng_scratch(ng));
  }
  return roster;
}

const ng_mod *ng_read_mod(namegen *ng, ng_path path) {
  const ng_mod *mod = ng_is_folder(ng, path) ? read_mod(ng, new_roster(ng), path) : NULL;
  return mod && mod->has_names ? mod : NULL;
}

bool ng_holds_mods(namegen *ng, ng_path folder) {
  ng_texts names;
  if (!ng_is_folder(ng, folder) || ng_read_mod(ng, folder)) return false;
  ng_list(&ng->host.files, ng_scratch(ng), folder, &names);
  bool has_data = false, has_folders = false;
  for (size_t i = 0; i < names.count; i++) {
    ng_path path = ng_path_child(ng_scratch(ng), folder, names.items[i]);
    if (ng_read_mod(ng, path)) return true;
    bool is_inner = ng_is_folder(ng, path);
    has_folders |= is_inner;
    has_data |= !is_inner && ng_is_data_file(names.items[i]);
  }
  return has_folders && !has_data;
}

namegen_text ng_natural_name(namegen *ng, ng_path path) {
  const ng_mod *mod = ng_read_mod(ng, path);
  if (mod && mod->manifest.name.bytes) return mod->manifest.name;
  namegen_text name = ng_base_name(path.shown);
  return ng_is_run(name, '.', 0) ? ng_base_name(ng_real_path(&ng->host.files, ng_scratch(ng), path))
                                 : name;
}
