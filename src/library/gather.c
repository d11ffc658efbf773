#include "library/gather.h"

#include "base/encoding.h"
#include "base/random.h"
#include "format/formats.h"
#include "library/call.h"

enum { WORK_OF_A_PATH = 2000 };

// A walk through one folder of data files.
typedef struct {
  const ng_build *build;
  namegen *ng;
  ng_haul *haul;
  bool extends, descends;
  namegen_text root; // Its real path.
  ng_map folders;    // The real paths of those that have been read.
  ng_map ids;        // To the first document with each.
  bool is_too_deep;
} walker;

bool ng_check_io(ng_diagnostics *diagnostics, ng_path path, ng_io io) {
  if (io.status == NAMEGEN_OK) return true;
  ng_error(diagnostics, io.status, (ng_place){path.shown, 0}, "this can't be read: %t", io.cause);
  return false;
}

static namegen_text real_path(namegen *ng, ng_path path) {
  return ng_real_path(&ng->host.files, ng_scratch(ng), path);
}

static namegen_file_type type_at(namegen *ng, ng_path path, namegen_file_type on_failure) {
  namegen_stat stat;
  ng_io io = ng_stat(&ng->host.files, ng_scratch(ng), path, &stat);
  ng->scope.work += WORK_OF_A_PATH;
  return io.status == NAMEGEN_OK ? stat.type : on_failure;
}

// A missing one may be a link whose target is yet to come, or be back before its folder is listed
// again.
bool ng_entry_is(namegen *ng, ng_watch *watch, ng_path path, namegen_file_type type) {
  namegen_file_type found = type_at(ng, path, type);
  if (found != NAMEGEN_MISSING) return found == type;
  ng_watcher watcher = ng_watcher_of(ng);
  return ng_watch_path(&watcher, watch, ng_scratch(ng), path, NULL).sighting->stat.type == type;
}

static bool is_in_bounds(const ng_build *build, ng_path path) {
  if (!build->boundary.bytes || type_at(build->ng, path, NAMEGEN_OTHER) == NAMEGEN_MISSING)
    return true;
  if (ng_is_within(real_path(build->ng, path), build->boundary)) return true;
  ng_error(build->diagnostics, NAMEGEN_IO, (ng_place){path.shown, 0},
           "this leads outside the mod's folder, where its script can't go");
  return false;
}

static ng_content open_path(const ng_build *build, ng_pool *pool, ng_path path,
                            const ng_sighting *known) {
  ng_watcher watcher = ng_watcher_of(build->ng);
  ng_content content = ng_watch_path(&watcher, build->watch, pool, path, known);
  build->ng->scope.work += WORK_OF_A_PATH + content.bytes.length / 4;
  return content;
}

static void report_absence(const ng_build *build, ng_path path, namegen_file_type type) {
  ng_error(build->diagnostics, NAMEGEN_IO, (ng_place){path.shown, 0},
           type == NAMEGEN_MISSING  ? "there is no such file or folder"
           : type == NAMEGEN_FOLDER ? "this is a folder, not a file"
                                    : "this is neither a file nor a folder");
}

namegen_text ng_gather_bytes(const ng_build *build, ng_path path) {
  if (!is_in_bounds(build, path)) return NG_NO_TEXT;
  ng_content content = open_path(build, ng_scratch(build->ng), path, NULL);
  if (!ng_check_io(build->diagnostics, path, content.io)) return NG_NO_TEXT;
  if (content.sighting->stat.type != NAMEGEN_FILE)
    report_absence(build, path, content.sighting->stat.type);
  return content.bytes;
}

// All that a document depends on, besides its bytes.
static uint64_t recipe_of(const ng_file *file) {
  return ng_hash(ng_hash(ng_hash(file->extends, file->id_prefix), file->author.file),
                 file->author.pack);
}

// NULL if the path is no file, or can't be read.
static const ng_document *read_file(const ng_build *build, ng_path path, const ng_file *file) {
  ng_pool *scratch = ng_scratch(build->ng), *bytes = ng_pool_new(scratch);
  const ng_sighting *old = ng_find_sighting(build->part->watch, path);
  if (old && (!old->product || old->recipe != recipe_of(file))) old = NULL;
  ng_content content = open_path(build, bytes, path, build->trusts_stamps ? old : NULL);
  ng_sighting *sighting = content.sighting;
  const ng_document *document = NULL;
  if (ng_check_io(build->diagnostics, path, content.io) && sighting->stat.type == NAMEGEN_FILE) {
    document = old && old->built == sighting->state
                   ? old->product
                   : ng_read_document(ng_pool_new(scratch), scratch, file, content.bytes);
    ng_pool_share(build->watch->pool, document->pool);
    sighting->product = sighting->state == sighting->built ? document : NULL;
    sighting->recipe = recipe_of(file);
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

static void check_id(walker *w, const ng_document *document, const ng_definition *definition) {
  typedef struct {
    ng_place place;
    namegen_kind kind;
  } holder;
  bool is_new;
  holder *first = ng_memo(ng_scratch(w->ng), &w->ids, definition->key, sizeof *first, &is_new);
  ng_place place = ng_place_in(document, definition->id, definition->line);
  if (is_new) {
    *first = (holder){place, definition->kind};
  } else if (first->kind == NAMEGEN_SET && definition->kind == NAMEGEN_SET) {
    ng_warn(w->build->diagnostics, place, "this replaces the set %q of %t", definition->id,
            first->place.path);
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
  NG_PUSH(ng_scratch(w->ng), w->haul->documents, document);
}

// A game's own .dat files can be of any size, and are none of our business.
static bool is_too_large_to_be_ours(namegen *ng, ng_path path) {
  namegen_stat stat;
  ng_stat(&ng->host.files, ng_scratch(ng), path, &stat);
  return stat.size > NAMEGEN_MAX_FILE_BYTES;
}

static void walk_file(walker *w, ng_path path, namegen_text id_prefix) {
  ng_file file = file_for(w->build->part->pack, path.shown);
  file.id_prefix = id_prefix;
  file.extends = w->extends;
  if (ng_needs_recognising(file.name) && is_too_large_to_be_ours(w->ng, path)) return;
  const ng_document *document =
      is_in_bounds(w->build, path) ? read_file(w->build, path, &file) : NULL;
  if (!document || document->is_unknown) return;
  take_document(w, document);
  if (is_empty(document)) {
    ng_warn(w->build->diagnostics, (ng_place){path.shown, 0},
            "this file has no entries, so it is skipped");
  }
}

// A link to a folder of the same tree is passed over, so that the folder's own name gives its ids.
static bool is_first_visit(walker *w, namegen_text parent, namegen_text name, namegen_text real) {
  ng_pool *scratch = ng_scratch(w->ng);
  bool is_link = !ng_equal(real, ng_join(scratch, parent, "/", name));
  if (is_link && (ng_is_within(real, w->root) || ng_is_within(w->root, real))) return false;
  return ng_map_add(scratch, &w->folders, real);
}

static void walk_folder(walker *w, ng_path folder, namegen_text real, namegen_text id_prefix,
                        size_t depth);

static void walk_entries(walker *w, ng_path folder, namegen_text real, const ng_texts *names,
                         namegen_text id_prefix, size_t depth) {
  ng_pool *scratch = ng_scratch(w->ng);
  for (size_t i = 0; i < names->count && !w->is_too_deep && !ng_is_over_budget(w->ng); i++) {
    namegen_text name = names->items[i];
    bool is_data = ng_is_data_file(name);
    if (!is_data && !w->descends) continue;
    ng_path path = ng_path_child(scratch, folder, name);
    if (is_data) walk_file(w, path, id_prefix);
    if (!w->descends) continue;
    const ng_sighting *seen = is_data ? ng_find_sighting(w->build->watch, path) : NULL;
    bool is_folder = seen ? seen->stat.type == NAMEGEN_FOLDER
                          : ng_entry_is(w->ng, w->build->watch, path, NAMEGEN_FOLDER);
    if (!is_folder) continue;
    namegen_text child = real_path(w->ng, path);
    if (!is_first_visit(w, real, name, child)) continue;
    namegen_text prefix = ng_format(scratch, "%t%t.", id_prefix, ng_decode_name(scratch, name));
    walk_folder(w, path, child, prefix, depth + 1);
  }
}

static void walk_folder(walker *w, ng_path folder, namegen_text real, namegen_text id_prefix,
                        size_t depth) {
  if (depth > NAMEGEN_MAX_DEPTH) {
    ng_error(w->build->diagnostics, NAMEGEN_LIMIT, (ng_place){folder.shown, 0},
             "this folder is past the limit of 64 on the depth of folders");
    w->is_too_deep = true;
  } else if (is_in_bounds(w->build, folder)) {
    ng_content content = open_path(w->build, ng_scratch(w->ng), folder, NULL);
    ng_check_io(w->build->diagnostics, folder, content.io);
    walk_entries(w, folder, real, &content.names, id_prefix, depth);
  }
}

ng_path ng_find_entry(namegen *ng, ng_path folder, const ng_texts *names, const char *name) {
  for (size_t i = names->count; i-- > 0;) { // Backwards, so that lower case wins.
    if (ng_is_word(names->items[i], name))
      return ng_path_child(ng_scratch(ng), folder, names->items[i]);
  }
  return (ng_path){0};
}

static ng_path find_typed(namegen *ng, ng_watch *watch, ng_path folder, const ng_texts *names,
                          const char *name, namegen_file_type type) {
  ng_path path = ng_find_entry(ng, folder, names, name);
  return path.shown.bytes && ng_entry_is(ng, watch, path, type) ? path : (ng_path){0};
}

bool ng_is_mod(namegen *ng, ng_watch *watch, ng_path folder, const ng_texts *names) {
  return find_typed(ng, watch, folder, names, "names", NAMEGEN_FOLDER).shown.bytes ||
         find_typed(ng, watch, folder, names, "extend", NAMEGEN_FOLDER).shown.bytes ||
         find_typed(ng, watch, folder, names, NG_SCRIPT_NAME, NAMEGEN_FILE).shown.bytes;
}

static void gather_mod(const ng_build *build, ng_haul *haul, ng_path folder,
                       const ng_texts *names) {
  namegen *ng = build->ng;
  haul->script = find_typed(ng, build->watch, folder, names, NG_SCRIPT_NAME, NAMEGEN_FILE);
  haul->is_mod = haul->script.shown.bytes != NULL;
  // A script can read its mod's generators, so their files are held to the same bounds as it is.
  ng_build bounded = *build;
  if (haul->is_mod && !build->part->no_scripts && !build->boundary.bytes)
    bounded.boundary = real_path(ng, folder);
  static const char *const TREES[] = {"names", "extend"};
  for (size_t i = 0; i < NG_COUNT_OF(TREES); i++) {
    ng_path tree = find_typed(ng, build->watch, folder, names, TREES[i], NAMEGEN_FOLDER);
    if (!tree.shown.bytes) continue;
    walker w = {
        &bounded, ng, haul, .extends = i == 1, .descends = true, .root = real_path(ng, tree)};
    walk_folder(&w, tree, w.root, NG_TEXT(""), 0);
    haul->is_mod = true;
  }
}

static void gather_folder(walker *w, ng_path folder, const ng_texts *names) {
  gather_mod(w->build, w->haul, folder, names);
  if (w->haul->is_mod) return;
  walk_entries(w, folder, NG_NO_TEXT, names, NG_TEXT(""), 0);
  if (w->haul->documents.count == 0 && w->build->diagnostics->status == NAMEGEN_OK) {
    ng_warn(w->build->diagnostics, (ng_place){folder.shown, 0},
            "this folder has no name files directly in it, and no names/ folder");
  }
}

static void take_alone(walker *w, const ng_document *document) {
  take_document(w, document);
  if (is_empty(document)) {
    ng_error(w->build->diagnostics, NAMEGEN_SYNTAX, (ng_place){document->author.file, 0},
             "this file has no entries");
  }
}

static void gather_file(walker *w, ng_path path) {
  ng_file file = file_for(w->build->part->pack, path.shown);
  const ng_document *document = read_file(w->build, path, &file);
  if (document) {
    take_alone(w, document);
  } else if (w->build->diagnostics->status == NAMEGEN_OK) {
    report_absence(w->build, path, NAMEGEN_MISSING);
  }
}

// The watch's own look has the last word on the type, since only that is followed up.
ng_haul ng_gather(const ng_build *build, ng_path path) {
  ng_haul haul = {0};
  walker w = {.build = build, .ng = build->ng, .haul = &haul};
  if (!is_in_bounds(build, path)) return haul;
  namegen_file_type type = type_at(build->ng, path, NAMEGEN_OTHER);
  if (type != NAMEGEN_FILE) {
    ng_content content = open_path(build, ng_scratch(build->ng), path, NULL);
    if (!ng_check_io(build->diagnostics, path, content.io)) return haul;
    type = content.sighting->stat.type;
    if (type == NAMEGEN_FOLDER) gather_folder(&w, path, &content.names);
  }
  if (type == NAMEGEN_FILE) gather_file(&w, path);
  if (type == NAMEGEN_MISSING || type == NAMEGEN_OTHER) report_absence(build, path, type);
  return haul;
}

const ng_document *ng_gather_text(namegen *ng, const ng_pack *pack, namegen_text filename,
                                  namegen_text text, ng_diagnostics *diagnostics) {
  if (text.length > NAMEGEN_MAX_FILE_BYTES) {
    ng_fail(ng, NAMEGEN_LIMIT, "%t: this text is over the limit of 64 MiB", filename);
  }
  ng_spend(ng, WORK_OF_A_PATH + text.length);
  ng_file file = file_for(pack, filename);
  const ng_document *document =
      ng_read_document(ng_pool_new(ng_scratch(ng)), ng_scratch(ng), &file, text);
  ng_haul haul = {.is_mod = false};
  ng_build build = {.ng = ng, .diagnostics = diagnostics};
  take_alone(&(walker){.build = &build, .ng = ng, .haul = &haul}, document);
  return document;
}
