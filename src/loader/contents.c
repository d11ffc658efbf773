#include "loader/contents.h"

#include "format/formats.h"
#include "loader/paths.h"
#include "store/call.h"

bool ng_is_surely_name_file(namegen_text name) {
  return ng_is_data_file(name) && !ng_needs_recognising(name) && !ng_is_optional_file(name);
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
