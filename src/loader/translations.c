#include "loader/translations.h"

#include "base/language.h"
#include "loader/contents.h"
#include "loader/layout.h"
#include "store/call.h"
#include "store/pack.h"

// `found` leads from a language's key to its folder.
static void add_folder(const ng_build *build, ng_map *found, ng_path path) {
  ng_pool *scratch = ng_scratch(build->ng);
  ng_place place = {.path = path.shown};
  bool is_new;
  ng_path *first = ng_memo(scratch, found, ng_language_key(scratch, ng_base_name(path.shown)),
                           sizeof path, &is_new);
  if (is_new) {
    *first = path;
    return;
  }
  ng_warn(build->diagnostics, NG_WARN_UNREAD, place,
          "this folder is passed over, since %t is the same language; put their files in one",
          first->shown);
}

static ng_paths sorted_by_key(ng_pool *pool, const ng_map *found) {
  ng_texts keys = {0};
  for (size_t i = 0; i < found->capacity; i++) {
    if (found->slots[i].value) NG_PUSH(pool, keys, found->slots[i].key);
  }
  ng_sort_distinct(&keys);
  ng_paths paths = {0};
  for (size_t i = 0; i < keys.count; i++)
    NG_PUSH(pool, paths, *(const ng_path *)ng_map_get(found, keys.items[i]));
  return paths;
}

ng_paths ng_find_translations(const ng_build *build, ng_path folder, const ng_texts *names) {
  namegen *ng = build->ng;
  ng_pool *scratch = ng_scratch(ng);
  ng_path languages =
      ng_find_entry_of_type(ng, build->watch, folder, names, NG_LANGUAGES_NAME, NAMEGEN_FOLDER);
  if (!languages.shown.bytes) return (ng_paths){0};
  ng_content content = ng_watch_path(&ng->watcher, build->watch, scratch, languages);
  if (content.io.status != NAMEGEN_OK) {
    ng_nonfatal_error(build->diagnostics, NAMEGEN_IO, (ng_place){.path = languages.shown},
                      "this can't be read: %t", content.io.cause);
  }
  ng_map found = {0};
  for (size_t i = 0; i < content.names.count; i++) {
    ng_path path = ng_path_child(scratch, languages, content.names.items[i]);
    if (!ng_entry_is(ng, build->watch, path, NAMEGEN_FOLDER) ||
        !ng_review_language_folder(ng, build->diagnostics, path))
      continue;
    if (found.count == NAMEGEN_MAX_LANGUAGES) {
      ng_nonfatal_error(build->diagnostics, NAMEGEN_LIMIT, (ng_place){.path = path.shown},
                        "this folder and those after it are passed over: the limit is %z languages",
                        (size_t)NAMEGEN_MAX_LANGUAGES);
      break;
    }
    add_folder(build, &found, path);
  }
  return sorted_by_key(scratch, &found);
}

ng_sources ng_translations_of_source(namegen *ng, const ng_source *original) {
  ng_sources translations = {0};
  // They are made after it.
  const ng_ring *all = &original->pack->watched;
  for (ng_source *source = ng_ring_after(all, &original->ring); source;
       source = ng_ring_after(all, &source->ring)) {
    if (source->translation && source->translation->original == original)
      NG_PUSH(ng_scratch(ng), translations, source);
  }
  return translations;
}

ng_sources ng_follow_translations(ng_change *change, const ng_source *original, ng_paths folders) {
  namegen *ng = change->ng;
  ng_pool *scratch = ng_scratch(ng);
  ng_sources old = ng_translations_of_source(ng, original), wanted = {0};
  ng_map left = {0};
  for (size_t i = 0; i < old.count; i++)
    *ng_map_at(scratch, &left, ng_language_of(old.items[i])) = old.items[i];
  for (size_t i = 0; i < folders.count; i++) {
    namegen_text tag = ng_base_name(folders.items[i].shown);
    ng_source *source = ng_map_get(&left, tag);
    if (source) ng_map_remove(&left, tag);
    if (!source) source = ng_translation_new(ng, original->pack, original, tag);
    ng_set_source_path(ng, source, folders.items[i], true);
    NG_PUSH(scratch, wanted, source);
  }
  for (size_t i = 0; i < old.count; i++) {
    ng_source *source = old.items[i];
    if (!ng_map_get(&left, ng_language_of(source))) continue;
    if (source->version->placements.count > 0)
      ng_note_changed(change, source->pack, &source->version->placements);
    ng_remove_source(ng, source);
  }
  return wanted;
}
