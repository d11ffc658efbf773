#include "loader/paths.h"

#include "common/prices.h"
#include "format/formats.h"
#include "loader/private.h"
#include "store/call.h"

ng_path ng_path_of_caller(namegen *ng, const ng_pack *opened, namegen_text given) {
  const ng_path *base = opened && opened->folder.shown.bytes ? &opened->folder : NULL;
  return ng_path_from(&ng->zips.files, ng_scratch(ng), base, given);
}

ng_path ng_path_to_load(namegen *ng, const ng_pack *opened, namegen_text given,
                        const namegen_load_options *options) {
  ng_path path = ng_path_of_caller(ng, opened, given);
  path.follows_links = options && options->follow_links;
  return ng_confine_to_pack(ng, opened, path);
}

// Zips have no links to follow, nor has a file system without `resolve`.
ng_path ng_confine(namegen *ng, ng_path folder) {
  if (folder.follows_links || !ng->host.files.resolve ||
      ng_zip_around(&ng->zips, ng_scratch(ng), folder).access.bytes)
    return folder;
  namegen_text real = ng_real_path_of(ng, folder);
  if (!folder.boundary.bytes || ng_is_within(real, folder.boundary)) folder.boundary = real;
  return folder;
}

ng_path ng_confine_to_pack(namegen *ng, const ng_pack *pack, ng_path path) {
  if (pack && pack->folder.shown.bytes && !path.follows_links)
    path.boundary = ng_confine(ng, pack->folder).boundary;
  return path;
}

// A message may name a second file of the script's mod.
static namegen_text without_folder(namegen *ng, namegen_text message) {
  namegen_text folder = ng_format(ng_scratch(ng), "%t", ng->build->folder.shown);
  namegen_text name = ng_format(ng_scratch(ng), "%t", ng_base_name(ng->build->folder.shown));
  if (folder.length == name.length) return message;
  ng_buffer shown = {0};
  while (message.length > 0) {
    bool is_folder = ng_starts_with(message, folder);
    ng_append(ng_scratch(ng), &shown, is_folder ? name : ng_slice(message, 0, 1));
    message = ng_skip(message, is_folder ? folder.length : 1);
  }
  return ng_copy(ng_scratch(ng), ng_buffer_text(&shown));
}

void ng_shorten_for_script(namegen *ng, ng_problems *problems) {
  for (size_t i = 0; i < problems->count; i++) {
    namegen_problem *problem = &problems->items[i];
    problem->file = namegen_short_path(ng, problem->file);
    problem->text = without_folder(ng, problem->text);
  }
}

// A file's own name gives its id, so two links to one file are two sources if their names differ.
namegen_text ng_source_path(namegen *ng, ng_path path) {
  namegen_text real = ng_real_path_of(ng, path);
  if (ng_type_at(ng, path, NAMEGEN_OTHER) != NAMEGEN_FILE) return real;
  return ng_join(ng_scratch(ng), real, "/", ng_base_name(path.shown));
}

bool ng_is_folder(namegen *ng, ng_path path) {
  return ng_type_at(ng, path, NAMEGEN_OTHER) == NAMEGEN_FOLDER;
}

bool ng_is_zip(namegen *ng, ng_path path) {
  return ng_has_zip_extension(path.access) &&
         ng_equal(ng_zip_around(&ng->zips, ng_scratch(ng), path).access, path.access);
}

namegen_text ng_folder_name(namegen *ng, ng_path path) {
  namegen_text name = ng_base_name(path.shown);
  return ng_is_zip(ng, path) ? ng_stem(name) : name;
}

bool ng_is_surely_name_file(namegen_text name) {
  return ng_is_data_file(name) && !ng_needs_recognising(name) && !ng_is_optional_file(name);
}

bool ng_check_io(ng_diagnostics *diagnostics, ng_path path, ng_io io) {
  if (io.status == NAMEGEN_OK) return true;
  ng_error(diagnostics, io.status, (ng_place){.path = path.shown}, "this can't be read: %t",
           io.cause);
  return false;
}

namegen_text ng_real_path_of(namegen *ng, ng_path path) {
  return ng_real_path(&ng->zips.files, ng_scratch(ng), path);
}

namegen_file_type ng_type_at(namegen *ng, ng_path path, namegen_file_type on_failure) {
  namegen_stat stat;
  ng_io io = ng_stat(&ng->zips.files, ng_scratch(ng), path, &stat);
  ng->scope.meter.work += NG_PRICE_OF_A_PATH;
  return io.status == NAMEGEN_OK ? stat.type : on_failure;
}

// A listed entry can be missing because it is a broken link, or has just been moved. Either can
// change without the folder's listing changing.
bool ng_entry_is(namegen *ng, ng_watch *watch, ng_path path, namegen_file_type type) {
  namegen_file_type found = ng_type_at(ng, path, type);
  if (found != NAMEGEN_MISSING) return found == type;
  return ng_watch_path(&ng->watcher, watch, ng_scratch(ng), path).type == type;
}

ng_path ng_find_entry(namegen *ng, ng_path folder, const ng_texts *names, const char *name) {
  for (size_t i = names->count; i-- > 0;) { // Backwards, so that lower case wins.
    if (ng_is_word(names->items[i], name))
      return ng_path_child(ng_scratch(ng), folder, names->items[i]);
  }
  return (ng_path){0};
}

ng_path ng_find_entry_of_type(namegen *ng, ng_watch *watch, ng_path folder, const ng_texts *names,
                              const char *name, namegen_file_type type) {
  ng_path path = ng_find_entry(ng, folder, names, name);
  return path.shown.bytes && ng_entry_is(ng, watch, path, type) ? path : (ng_path){0};
}

bool ng_has_data_files(const ng_texts *names) {
  for (size_t i = 0; i < names->count; i++) {
    if (ng_is_data_file(names->items[i])) return true;
  }
  return false;
}

bool ng_is_modpack(const ng_texts *names) {
  for (size_t i = 0; i < names->count; i++) {
    namegen_text name = names->items[i];
    if (ng_is_word(name, NG_MODPACK_MANIFEST_NAME) || ng_is_word(name, "modpack.txt")) return true;
  }
  return false;
}

static bool has_folder(namegen *ng, ng_watch *watch, ng_path folder, const ng_texts *names,
                       const char *name) {
  return ng_find_entry_of_type(ng, watch, folder, names, name, NAMEGEN_FOLDER).shown.bytes;
}

static bool adds_names(namegen *ng, ng_watch *watch, ng_path folder, const ng_texts *names) {
  return has_folder(ng, watch, folder, names, "names") ||
         has_folder(ng, watch, folder, names, "extend");
}

bool ng_has_translations(namegen *ng, ng_watch *watch, ng_path folder, const ng_texts *names) {
  ng_pool *scratch = ng_scratch(ng);
  ng_path languages =
      ng_find_entry_of_type(ng, watch, folder, names, NG_LANGUAGES_NAME, NAMEGEN_FOLDER);
  if (!languages.shown.bytes) return false;
  ng_content tags = ng_watch_path(&ng->watcher, watch, scratch, languages);
  if (tags.io.status != NAMEGEN_OK) return true;
  for (size_t i = 0; i < tags.names.count; i++) {
    ng_path path = ng_path_child(scratch, languages, tags.names.items[i]);
    if (!ng_entry_is(ng, watch, path, NAMEGEN_FOLDER)) continue;
    ng_content inner = ng_watch_path(&ng->watcher, watch, scratch, path);
    if (inner.io.status != NAMEGEN_OK || adds_names(ng, watch, path, &inner.names)) return true;
  }
  return false;
}

bool ng_is_mod(namegen *ng, ng_watch *watch, ng_path folder, const ng_texts *names) {
  if (adds_names(ng, watch, folder, names) ||
      ng_find_entry_of_type(ng, watch, folder, names, NG_SCRIPT_NAME, NAMEGEN_FILE).shown.bytes)
    return true;
  return !ng_has_data_files(names) && (has_folder(ng, watch, folder, names, "remove") ||
                                       ng_has_translations(ng, watch, folder, names));
}
