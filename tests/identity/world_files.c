#include "world_files.h"

enum { MOST_FILES = 128 };

typedef struct {
  const world *w;
  language in;
  const char *paths[MOST_FILES], *texts[MOST_FILES];
  size_t count;
} writer;

static void append(writer *out, const char *path, const char *text) {
  size_t i = 0;
  while (i < out->count && strcmp(out->paths[i], path) != 0) i++;
  assert_true(i < MOST_FILES);
  out->texts[i] = format("%s%s", i < out->count ? out->texts[i] : "", text);
  out->paths[i] = path;
  out->count += i == out->count;
}

static const char *path_of(const writer *out, bool is_extension, const char *id, const char *type) {
  const char *mod = out->in == FRENCH ? "french" : is_extension ? "addon" : "base";
  return format("mods/%s/%s%s/%s.%s", mod, out->in ? format("languages/%s/", TAGS[out->in]) : "",
                is_extension ? "extend" : "names", id, type);
}

// ---- Entries ----

static const char *text_of_item(const world *w, item it) {
  static const char *const STEPS[] = {[NO_STEP] = "",
                                      [UPPER] = " | upper",
                                      [TAG_AS_STEP] = " | tag",
                                      [AND_TAG] = "} {$given.tag",
                                      [SHORT_AS_STEP] = " | short",
                                      [SHORT_AS_CELL] = ".short",
                                      [OF_ONE_KIND] = " | kind = a",
                                      [OF_GIVENS_KIND] = " | kind = $given.kind",
                                      [UNLIKE_VARIABLE] = " | not $place"};
  if (it.list == SIGN) return it.is_variable ? "#pet#" : it.step ? "#sign.uppercase#" : "#sign#";
  return format("{%s%s%s}", it.is_variable ? "$" : "", w->lists[it.list].name, STEPS[it.step]);
}

static const char *text_of_entry(const writer *out, const entry *e) {
  language in = (e->is_in_extension || out->w->lists[e->list].in[out->in].exists) ? out->in : 0;
  if (e->is_lone_reference) return text_of_item(out->w, e->items[in][0]);
  const char *text = in ? word_in(in, e->word) : own_word_of(e);
  if (e->list == CHAIN) return format("q%sxyx%sxyz", text, text + 2);
  for (size_t i = 0; i < e->item_count; i++)
    text = format("%s %s", text, text_of_item(out->w, e->items[in][i]));
  return e->list == INN ? format("[pet:#sign#]%s", text) : text;
}

static const char *cells_of(const writer *out, const list *l, const entry *e) {
  const char *cells = "";
  if (!out->in || l->in[out->in].has_columns)
    cells = e ? format(",%s,%s", e->kind, word_in(out->in, e->tag)) : ",kind,tag";
  if (!out->in || l->in[out->in].has_weights)
    cells = e ? format("%s,%zu", cells, e->weight) : format("%s,weight", cells);
  return cells;
}

static const char *entries_of(const writer *out, const list *l, bool is_extension,
                              const char *between) {
  bool is_own_list = l->in[out->in].is_own_list && !is_extension;
  const char *text = "";
  for (size_t i = 0; i < (is_own_list ? OWN_LIST_SIZE : l->count); i++) {
    const entry *e = is_own_list ? l->own_list[i] : l->entries[i];
    if (e->is_in_extension != is_extension) continue;
    text = format("%s%s%s%s", text, *text ? between : "", text_of_entry(out, e),
                  l->shape == TABLE ? cells_of(out, l, e) : "");
  }
  return text;
}

// The entries of the mod itself, which may go to a file that only the language has.
static const char *body_of(writer *out, const list *l, const char *between) {
  if (!l->in[out->in].is_behind_reference) return entries_of(out, l, false, between);
  const char *id = format("%s_%s", l->name, TAGS[out->in]);
  append(out, path_of(out, false, id, "txt"), entries_of(out, l, false, "\n"));
  return format("{%s}", id);
}

// ---- Formats ----

static bool is_written(const writer *out, const list *l) {
  return !out->in || l->in[out->in].exists;
}

static void write_lines(writer *out, const list *l, bool is_extension, const char *lines) {
  const char *type = l->shape == TABLE ? "csv" : l->shape == OPAQUE ? "markov" : "txt";
  if (l->shape == TABLE) lines = format("name%s\n%s", cells_of(out, l, NULL), lines);
  append(out, path_of(out, is_extension, l->name, type), lines);
}

static void write_list(writer *out, const list *l) {
  if (is_written(out, l)) write_lines(out, l, false, body_of(out, l, "\n"));
  const char *added = entries_of(out, l, true, "\n");
  if (*added && (!out->in || l->in[out->in].has_extension)) write_lines(out, l, true, added);
}

// A translation copies the rules that it has nothing for, but may leave out forms.
static void write_grammar(writer *out, const list *main) {
  const char *rules = "";
  bool has_file = is_written(out, main);
  for (const list *l = main + 1; l < out->w->lists + LIST_COUNT && l->file == main->file; l++) {
    if (l->is_moved) write_list(out, l);
    has_file |= !l->is_moved && is_written(out, l);
    if (!l->is_moved && (l->shape != FORM || is_written(out, l)))
      rules = format("%s\n%s = %s", rules, l->name, body_of(out, l, " | "));
  }
  if (!has_file) return;
  append(out, path_of(out, false, main->name, "grammar"),
         format("main = %s%s", body_of(out, main, " | "), rules));
}

static void write_sections(writer *out, const list *file) {
  if (!is_written(out, file + 1) && !is_written(out, file + 2) && !is_written(out, file + 3))
    return;
  bool is_set = file->file == RIVER;
  const char *text = "";
  for (const list *l = file + 1; l <= file + 3; l++) {
    text = is_set ? format("%s%s = \"%s\"\n", text, l->name, body_of(out, l, " "))
                  : format("%s%s\n%s\n", text, l->name, body_of(out, l, "\n"));
  }
  append(out, path_of(out, false, file->name, is_set ? "cfg" : "txt"),
         is_set ? format("name \"river\" {\n%srules = \"$s$50m$e, %%50$s$m$e\" }", text) : text);
}

static void write_tracery(writer *out, const list *origin) {
  if (!is_written(out, origin) && !is_written(out, origin + 1)) return;
  append(out, path_of(out, false, origin->name, "json"),
         format("{\"origin\": [\"%s\"], \"sign\": [\"%s\"]}", body_of(out, origin, "\", \""),
                body_of(out, origin + 1, "\", \"")));
}

static void write_language(writer *out) {
  static const list_id FILES[] = {GIVEN, HOUSE, PLACE, BEAST, CHAIN, MOTTO};
  const list *lists = out->w->lists;
  for (size_t i = 0; i < COUNT_OF(FILES); i++) write_list(out, &lists[FILES[i]]);
  write_sections(out, &lists[ELF]);
  write_sections(out, &lists[RIVER]);
  write_tracery(out, &lists[INN]);
  write_grammar(out, &lists[PERSON]);
  write_grammar(out, &lists[RULER]);
}

static void write_removals(writer *out) {
  for (const list *l = out->w->lists; l < out->w->lists + LIST_COUNT; l++) {
    const char *id = l->is_moved ? l->name : out->w->lists[l->file].name;
    for (size_t i = 0; i < l->count; i++) {
      if (!l->entries[i]->is_removed) continue;
      append(out, format("mods/cull/remove/%s.txt", id),
             format("%s\n", own_word_of(l->entries[i])));
    }
  }
}

// ---- The disk ----

static const char *const FIXED_FILES[][2] = {
    {"mods/base/names/tag.modifier", "* = & " MODIFIERS_WORD},
    {"mods/base/names/court/team_names.txt", "{motto}"},
    {"mods/base/names/court/hats.txt", "crown\ncap\ncap"},
    {"mods/base/names/court/crown.txt", "{ruler}"},
    {"mods/base/names/court/male.txt", "{person}"},
    {"mods/base/names/court/female.txt", "{motto}"},
    {"mods/addon/mod.conf", "depends = base"},
    {"mods/addon/names/added.txt", "Added"},
    {"mods/cull/mod.conf", "depends = addon"},
    {"mods/cull/names/culled.txt", "Culled"},
    {"mods/french/mod.conf", "depends = base, addon"},
};

static bool has_path(const writer *out, const char *path) {
  for (size_t i = 0; i < out->count; i++) {
    if (strcmp(out->paths[i], path) == 0) return true;
  }
  return false;
}

void write_world(const world *w) {
  writer out = {.w = w};
  for (size_t i = 0; i < COUNT_OF(FIXED_FILES); i++)
    append(&out, FIXED_FILES[i][0], FIXED_FILES[i][1]);
  for (out.in = OWN_TEXT; out.in < LANGUAGE_COUNT; out.in++) write_language(&out);
  write_removals(&out);
  for (size_t i = files.count; i-- > 0;) {
    if (files.entries[i].bytes && !has_path(&out, files.entries[i].path))
      disk_remove(&files, format("%s", files.entries[i].path));
  }
  for (size_t i = 0; i < out.count; i++) {
    const disk_entry *old = disk_find(&files, out.paths[i]);
    if (!old || strcmp(old->bytes, out.texts[i]) != 0) save(out.paths[i], out.texts[i]);
  }
}
