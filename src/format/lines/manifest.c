#include "format/lines/manifest.h"

#include "base/encoding.h"
#include "base/lines.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "format/lines/marks.h"

#define LONG_QUOTE NG_TEXT("\"\"\"")

typedef struct {
  ng_pool *pool;
  ng_manifest manifest;
  ng_diagnostics *diagnostics;
  ng_place place;
} parser;

static namegen_text bare_value(const parser *p, namegen_text value) {
  namegen_text inside = ng_inside_quotes(value);
  return inside.bytes && !ng_is_kept(p->place.facts.kept, NG_WARN_QUOTES) ? inside : value;
}

// A description may well hold a #.
static namegen_text bare_names(const parser *p, namegen_text value) {
  if (ng_is_kept(p->place.facts.kept, NG_WARN_NOTES)) return bare_value(p, value);
  return ng_is_comment(value) ? NG_TEXT("") : bare_value(p, ng_before_note(value));
}

// Absent for an empty or faulty name.
static namegen_text read_name(parser *p, namegen_text name) {
  name = bare_value(p, ng_trim(name));
  bool is_fit = name.length <= NAMEGEN_MAX_NAME_BYTES && ng_is_printable(name);
  if (!is_fit) ng_error(p->diagnostics, NAMEGEN_SYNTAX, p->place, "%q can't be a mod's name", name);
  return is_fit && name.length > 0 ? ng_copy(p->pool, name) : NG_NO_TEXT;
}

static void read_value(parser *p, namegen_text key, namegen_text value) {
  namegen_text names = bare_names(p, value);
  if (ng_is_word(key, "name") && names.length > 0) p->manifest.name = read_name(p, names);
  if (ng_is_word(key, "description")) {
    if (p->manifest.description.count > 0) NG_PUSH(p->pool, p->manifest.description, '\n');
    ng_append(p->pool, &p->manifest.description, bare_value(p, value));
  }
  bool is_optional = ng_is_word(key, "optional_depends");
  if (!is_optional && !ng_is_word(key, "depends")) return;
  for (namegen_text name; ng_split(&names, ',', &name);) {
    name = read_name(p, name);
    if (!name.bytes) continue;
    NG_PUSH(p->pool, p->manifest.dependencies,
            (ng_dependency){name, ng_fold_copy(p->pool, name), p->place.line, is_optional});
  }
}

// Other keys are the game's, but these were meant to put mods in order.
static void review_key(parser *p, namegen_text key) {
  ng_speller speller = ng_speller_within(key, 1);
  ng_consider(&speller, NG_TEXT("depends"));
  ng_consider(&speller, NG_TEXT("optional_depends"));
  if (ng_is_word(key, "dependencies") || ng_is_word(key, "requires"))
    speller.nearest = NG_TEXT("depends");
  if (!speller.nearest.bytes || ng_is_word(key, speller.nearest.bytes)) return;
  ng_warn(p->diagnostics, NG_WARN_DEPENDS, p->place, "the key %q is ignored; did you mean %q?", key,
          speller.nearest);
}

// Luanti lets a value run over the lines between two that hold three quotes.
static void read_long_value(parser *p, namegen_text key, ng_lines *lines) {
  while (ng_next_line(lines) && !ng_equal(ng_trim(lines->text), LONG_QUOTE)) {
    p->place.line = lines->number;
    read_value(p, key, ng_trim(lines->text));
  }
}

ng_manifest ng_read_manifest(ng_pool *pool, ng_pool *scratch, namegen_text bytes, namegen_text path,
                             ng_diagnostics *diagnostics) {
  parser p = {.pool = pool, .diagnostics = diagnostics, .place = {path, .facts.comment = "#"}};
  ng_lines lines = ng_lines_of(ng_decode(scratch, bytes, &p.place, diagnostics));
  while (ng_next_entry(&lines)) {
    namegen_text value = lines.text, key;
    ng_split(&value, '=', &key);
    p.place.line = lines.number;
    if (key.length > 0 && key.bytes[0] == '#') continue;
    if (!value.bytes) {
      ng_warn(diagnostics, NG_WARN_SKIPPED, p.place,
              "%q has no =, so it is skipped; write each setting as key = value", key);
    } else if (ng_equal(ng_trim(value), LONG_QUOTE)) {
      read_long_value(&p, ng_trim(key), &lines);
    } else {
      review_key(&p, ng_trim(key));
      read_value(&p, ng_trim(key), ng_trim(value));
    }
  }
  return p.manifest;
}
