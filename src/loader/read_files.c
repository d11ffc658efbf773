#include "loader/read_files.h"

#include "base/encoding.h"
#include "base/random.h"
#include "base/unicode.h"
#include "common/prices.h"
#include "common/units.h"
#include "format/formats.h"
#include "loader/contents.h"
#include "loader/layout.h"
#include "loader/optional.h"
#include "loader/paths.h"
#include "loader/quota.h"
#include "store/call.h"

// An optional file waits until the folder's other files have taken their ids.
typedef struct {
  namegen_text path;
  const ng_document *document; // NULL if it can't be read.
  ng_diagnostics diagnostics;
} optional_file;

// The first definition of an id in a walk.
typedef struct {
  ng_place place;
  const ng_definition *definition;
  bool is_optional;
} holder;

// A walk through one folder of data files.
typedef struct {
  const ng_build *build;
  namegen *ng;
  ng_pack_files *files;
  bool extends, removes, descends;
  namegen_text root;     // Its real path.
  ng_map folders;        // The real paths of those that have been read.
  ng_map ids, modifiers; // To the holder of each.
  ng_pool *holders; // Of those two. It goes when the walk ends, since a file may have many ids.
  NG_ARRAY(optional_file) waiting;
  bool is_too_deep;
} walker;

static ng_content charge_for(const ng_build *build, ng_content content) {
  build->ng->scope.meter.work += NG_PRICE_OF_A_PATH + content.bytes.length / NG_FILE_BYTES_PER_STEP;
  return content;
}

ng_content ng_open_path(const ng_build *build, ng_path path) {
  namegen *ng = build->ng;
  return charge_for(build, ng_watch_path(&ng->watcher, build->watch, ng_scratch(ng), path));
}

void ng_report_absence(const ng_build *build, ng_path path, namegen_file_type type) {
  ng_error(build->diagnostics, NAMEGEN_IO, (ng_place){.path = path.shown},
           type == NAMEGEN_MISSING  ? "there is no such file or folder"
           : type == NAMEGEN_FOLDER ? "this is a folder, not a file"
                                    : "this is neither a file nor a folder");
}

namegen_text ng_read_bytes(const ng_build *build, ng_path path) {
  ng_content content = ng_open_path(build, path);
  if (!ng_check_io(build->diagnostics, path, content.io)) return NG_NO_TEXT;
  if (content.type != NAMEGEN_FILE) ng_report_absence(build, path, content.type);
  return content.bytes;
}

// All that a document depends on, besides its bytes.
static uint64_t hash_inputs(const ng_file *file) {
  uint64_t hash = ng_hash(ng_hash(file->extends, file->id_prefix), file->author.file);
  return ng_hash(ng_hash(hash, file->author.pack), file->pack_stem);
}

static size_t room_for(const walker *w) {
  size_t room = ng_room_in(w->ng, w->build->source->pack);
  return room > w->files->footprint ? room - (size_t)w->files->footprint : 0;
}

// This fails the pack even if the file is optional, so it goes to the walk's own diagnostics.
static const ng_document *if_it_fits(walker *w, ng_path path, const ng_document *document) {
  if (document && document->footprint <= room_for(w)) {
    w->files->footprint += document->footprint;
    return document;
  }
  ng_report_no_room(w->ng, w->build->source->pack, (ng_place){.path = path.shown},
                    w->build->diagnostics);
  w->files->is_too_large = true;
  return NULL;
}

static void review_encoding_of_name(const walker *w, ng_path path, const ng_file *file,
                                    const ng_document *document) {
  if (ng_is_ascii(file->name) && ng_is_ascii(file->id_prefix)) return;
  ng_place place = ng_place_in(document, NG_NO_TEXT, 0);
  if (!ng_is_utf8(file->name)) {
    ng_warn(w->build->diagnostics, NG_WARN_ENCODING, place,
            "this file's name isn't UTF-8, so it is read as Windows-1252; if its letters look "
            "wrong, rename it");
  } else if (ng_is_in_code_page(&w->ng->zips, path)) {
    ng_warn(
        w->build->diagnostics, NG_WARN_ENCODING, place,
        "the zip doesn't have this file's name in UTF-8, so it is read as code page 437; if "
        "its letters look wrong, unpack the zip, or give the file a name of the letters a to z");
  }
}

// NULL if the path is no file, or can't be read.
static const ng_document *read_file(walker *w, ng_path path, const ng_file *file,
                                    ng_diagnostics *diagnostics) {
  const ng_build *build = w->build;
  ng_pool *bytes = ng_pool_new(ng_scratch(w->ng));
  ng_reuse reuse = {build->source->watch, hash_inputs(file), build->trusts_stamps};
  const void *unchanged;
  ng_content content = charge_for(
      build, ng_watch_reusing(&w->ng->watcher, build->watch, bytes, path, reuse, &unchanged));
  const ng_document *document = NULL;
  if (ng_check_io(diagnostics, path, content.io) && content.type == NAMEGEN_FILE) {
    document = if_it_fits(
        w, path, unchanged ? unchanged : ng_read_within(w->ng, room_for(w), file, content.bytes));
    if (document) ng_keep_product(build->watch, path, reuse.inputs, document, document->pool);
    if (document && !document->is_unknown) review_encoding_of_name(w, path, file, document);
  }
  ng_pool_free(bytes);
  return document;
}

static ng_file file_for(const ng_pack *pack, namegen_text path) {
  return (ng_file){.author = {pack->name, path},
                   .name = ng_base_name(path),
                   .id_prefix = NG_TEXT(""),
                   .pack_stem = pack->stem};
}

static bool is_empty(const ng_document *document) {
  return document->definitions.count == 0 && document->diagnostics.status == NAMEGEN_OK;
}

static ng_map *holders_for(walker *w, const ng_definition *definition) {
  return ng_traits_of(definition)->is_modifier ? &w->modifiers : &w->ids;
}

static void check_id(walker *w, const ng_document *document, const ng_definition *definition) {
  bool is_new;
  if (!w->holders) w->holders = ng_pool_new(ng_scratch(w->ng));
  holder *first =
      ng_memo(w->holders, holders_for(w, definition), definition->key, sizeof *first, &is_new);
  ng_place place = ng_place_in(document, definition->id, definition->line);
  if (is_new) {
    *first = (holder){place, definition, ng_is_optional_file(ng_base_name(document->author.file))};
  } else if (ng_traits_of(first->definition)->may_repeat_id &&
             ng_traits_of(definition)->may_repeat_id) {
    ng_warn(w->build->diagnostics, NG_WARN_DUPLICATE, place, "this replaces the set %q of %t",
            definition->id, first->place.path);
  } else {
    ng_error(w->build->diagnostics, NAMEGEN_SYNTAX, place,
             first->place.line ? "the id %q is also that of %t:%z" : "the id %q is also that of %t",
             definition->id, first->place.path, (size_t)first->place.line);
  }
}

static void take_document(walker *w, const ng_document *document) {
  ng_add_diagnostics(w->build->diagnostics, &document->diagnostics);
  for (size_t i = 0; i < document->definitions.count; i++)
    check_id(w, document, document->definitions.items[i]);
  NG_PUSH(ng_scratch(w->ng), w->files->documents, document);
}

// A game's own .dat files can be of any size, and must not be reported as too large.
static bool is_too_large_to_be_ours(namegen *ng, ng_path path) {
  namegen_stat stat;
  ng_stat(&ng->zips.files, ng_scratch(ng), path, &stat);
  return stat.size > NAMEGEN_MAX_FILE_BYTES;
}

static void take_folder_document(walker *w, const ng_document *document) {
  take_document(w, document);
  if (is_empty(document)) {
    ng_warn(w->build->diagnostics, NG_WARN_EMPTY, (ng_place){.path = document->author.file},
            "this file has no entries, so it is skipped");
  }
}

static void read_optional_file(walker *w, ng_path path, const ng_file *file) {
  optional_file read = {.path = path.shown, .diagnostics = ng_diagnostics_for(w->ng)};
  read.document = read_file(w, path, file, &read.diagnostics);
  if (read.document && read.document->is_unknown &&
      !ng_map_get(&w->build->loaded_files, path.shown)) {
    ng_add_as_warnings(w->build->diagnostics, NG_WARN_UNREAD, &read.document->diagnostics.errors);
  } else if (read.document || read.diagnostics.status != NAMEGEN_OK) {
    NG_PUSH(ng_scratch(w->ng), w->waiting, read);
  }
}

// Warns and returns true if the file must leave this id to another.
static bool gives_way(walker *w, optional_file *file, const ng_definition *definition,
                      bool may_replace) {
  ng_place place = {.path = file->path};
  const holder *first = ng_map_get(holders_for(w, definition), definition->key);
  if (first && !first->is_optional) {
    ng_warn(w->build->diagnostics, NG_WARN_UNREAD, place,
            "this file is passed over, since %t has the id %q; rename or remove one of them",
            first->place.path, definition->id);
    return true;
  }
  if (first) {
    ng_error(&file->diagnostics, NAMEGEN_SYNTAX, place, "the id %q is also that of %t",
             definition->id, first->place.path);
  }
  if (may_replace || ng_traits_of(definition)->is_modifier ||
      !ng_is_defined_earlier(w->build, definition->key))
    return false;
  ng_warn(w->build->diagnostics, NG_WARN_UNREAD, place,
          "this file is passed over, since it would replace %q; to do that, load it by itself or "
          "put it in a mod's names/ folder",
          definition->id);
  return true;
}

static void take_optional_file(walker *w, optional_file *file, bool may_replace) {
  const ng_document *document = file->document;
  for (size_t i = 0; document && i < document->definitions.count; i++) {
    if (gives_way(w, file, document->definitions.items[i], may_replace)) return;
  }
  bool has_loaded = ng_map_get(&w->build->loaded_files, file->path);
  if (document && document->diagnostics.status == NAMEGEN_OK &&
      file->diagnostics.status == NAMEGEN_OK) {
    take_folder_document(w, document);
    if (!has_loaded) ng_map_add(ng_scratch(w->ng), &w->files->on_trial, file->path);
    return;
  }
  if (document) ng_add_diagnostics(&file->diagnostics, &document->diagnostics);
  (has_loaded ? ng_add_diagnostics : ng_excuse_errors)(w->build->diagnostics, &file->diagnostics);
}

static void take_optional_files(walker *w, bool may_replace) {
  for (size_t i = 0; i < w->waiting.count; i++)
    take_optional_file(w, &w->waiting.items[i], may_replace);
}

static void walk_file(walker *w, ng_path path, namegen_text id_prefix) {
  ng_file file = file_for(w->build->source->pack, path.shown);
  file.id_prefix = id_prefix;
  file.extends = w->extends;
  file.removes = w->removes;
  if (w->removes && !ng_is_word(ng_extension(file.name), "txt")) {
    ng_warn(w->build->diagnostics, NG_WARN_UNREAD, (ng_place){.path = path.shown},
            "this file is not read; under remove/, save the entries as a .txt, one to a line");
    return;
  }
  if (ng_needs_recognising(file.name) && is_too_large_to_be_ours(w->ng, path)) return;
  ng_review_file_name(w->build->diagnostics, path, id_prefix);
  if (ng_is_optional_file(file.name)) {
    read_optional_file(w, path, &file);
  } else {
    const ng_document *document = read_file(w, path, &file, w->build->diagnostics);
    if (document && !document->is_unknown) take_folder_document(w, document);
  }
}

// A link to a folder of the same tree is passed over, so that the folder's own name gives its ids.
static bool is_first_visit(walker *w, namegen_text parent, namegen_text name, namegen_text real) {
  ng_pool *scratch = ng_scratch(w->ng);
  bool is_link = !ng_equal(real, ng_join(scratch, parent, "/", name));
  if (is_link && (ng_is_within(real, w->root) || ng_is_within(w->root, real))) return false;
  return ng_map_add(scratch, &w->folders, real);
}

static bool must_stop(const walker *w) {
  return w->is_too_deep || w->files->is_too_large || ng_is_over_budget(w->ng);
}

static void walk_folder(walker *w, ng_path folder, namegen_text real, namegen_text id_prefix,
                        size_t depth);

static void walk_entries(walker *w, ng_path folder, namegen_text real, const ng_texts *names,
                         namegen_text id_prefix, size_t depth) {
  ng_pool *scratch = ng_scratch(w->ng);
  for (size_t i = 0; i < names->count && !must_stop(w); i++) {
    namegen_text name = names->items[i];
    bool is_data = ng_is_data_file(name);
    if (!is_data && !w->descends) continue;
    ng_path path = ng_path_child(scratch, folder, name);
    if (is_data) walk_file(w, path, id_prefix);
    if (!w->descends) continue;
    namegen_file_type seen;
    bool is_folder = is_data && ng_watched_type(w->build->watch, path, &seen)
                         ? seen == NAMEGEN_FOLDER
                         : ng_entry_is(w->ng, w->build->watch, path, NAMEGEN_FOLDER);
    if (!is_folder && !is_data) ng_review_unread_file(w->build->diagnostics, path);
    if (!is_folder) continue;
    if (ng_is_zip(w->ng, path)) {
      ng_warn(w->build->diagnostics, NG_WARN_UNREAD, (ng_place){.path = path.shown},
              "this zip is passed over; unpack it here, or move it to the folder of mods");
      continue;
    }
    if (depth == 0) ng_review_top_folder(w->build->diagnostics, path);
    namegen_text child = ng_real_path_of(w->ng, path);
    // A link that leaves the mod is an error even if it leads to a folder above.
    bool leaves = path.boundary.bytes && !ng_is_within(child, path.boundary);
    if (!leaves && !is_first_visit(w, real, name, child)) continue;
    namegen_text prefix = ng_format(scratch, "%t%t.", id_prefix, ng_decode_name(scratch, name));
    walk_folder(w, path, child, prefix, depth + 1);
  }
}

static void walk_folder(walker *w, ng_path folder, namegen_text real, namegen_text id_prefix,
                        size_t depth) {
  if (depth > NAMEGEN_MAX_DEPTH) {
    ng_error(w->build->diagnostics, NAMEGEN_LIMIT, (ng_place){.path = folder.shown},
             "this folder is past the limit of %z on the depth of folders",
             (size_t)NAMEGEN_MAX_DEPTH);
    w->is_too_deep = true;
  } else {
    ng_content content = ng_open_path(w->build, folder);
    ng_check_io(w->build->diagnostics, folder, content.io);
    walk_entries(w, folder, real, &content.names, id_prefix, depth);
  }
}

void ng_read_tree(const ng_build *build, ng_pack_files *files, ng_path tree, ng_tree_role role) {
  walker w = {build,
              build->ng,
              files,
              .extends = role != NG_DEFINES,
              .removes = role == NG_REMOVES,
              .descends = true,
              .root = ng_real_path_of(build->ng, tree)};
  walk_folder(&w, tree, w.root, NG_TEXT(""), 0);
  take_optional_files(&w, true);
  ng_pool_free(w.holders);
}

bool ng_read_plain_folder(const ng_build *build, ng_pack_files *files, ng_path folder,
                          const ng_texts *names) {
  walker w = {.build = build, .ng = build->ng, .files = files};
  walk_entries(&w, folder, NG_NO_TEXT, names, NG_TEXT(""), 0);
  bool has_other_files = files->documents.count > 0;
  take_optional_files(&w, !has_other_files);
  ng_pool_free(w.holders);
  return has_other_files || w.waiting.count > 0;
}

static void take_lone_document(walker *w, const ng_document *document) {
  take_document(w, document);
  if (is_empty(document)) {
    ng_error(w->build->diagnostics, NAMEGEN_SYNTAX, (ng_place){.path = document->author.file},
             "this file has no entries");
  }
}

void ng_read_lone_file(const ng_build *build, ng_pack_files *files, ng_path path) {
  walker w = {.build = build, .ng = build->ng, .files = files};
  ng_file file = file_for(build->source->pack, path.shown);
  const ng_document *document = read_file(&w, path, &file, build->diagnostics);
  if (document) {
    ng_review_file_name(build->diagnostics, path, file.id_prefix);
    take_lone_document(&w, document);
  } else if (build->diagnostics->status == NAMEGEN_OK) {
    ng_report_absence(build, path, NAMEGEN_MISSING);
  }
  ng_pool_free(w.holders);
}

const ng_document *ng_read_text(namegen *ng, const ng_pack *pack, namegen_text filename,
                                namegen_text text, ng_diagnostics *diagnostics) {
  if (text.length > NAMEGEN_MAX_FILE_BYTES) {
    ng_fail(ng, NAMEGEN_LIMIT, "%t: this text is over the limit of %z MiB", filename,
            (size_t)NAMEGEN_MAX_FILE_BYTES / NG_MEBIBYTE);
  }
  ng_spend(ng, NG_PRICE_OF_A_PATH + text.length);
  ng_file file = file_for(pack, filename);
  const ng_document *document = ng_read_within(ng, ng_room_in(ng, pack), &file, text);
  if (!document) {
    ng_report_no_room(ng, pack, (ng_place){.path = filename}, diagnostics);
    ng_fail_with(ng, diagnostics);
  }
  ng_pack_files files = {.is_mod = false};
  ng_build build = {.ng = ng, .diagnostics = diagnostics};
  walker w = {.build = &build, .ng = ng, .files = &files};
  take_lone_document(&w, document);
  ng_pool_free(w.holders);
  return document;
}
