#include "format/lines/names.h"

#include "format/document/wording.h"
#include "format/lines/array.h"
#include "format/lines/marks.h"
#include "format/lines/series.h"
#include "format/lines/shapes.h"

// What "most lines" is judged by.
enum { SAMPLE_LINES = 64 };

// In the order that they are made.
enum {
  DROPS_NOTES = 1 << 0,
  DROPS_BULLETS = 1 << 1,
  DROPS_NUMBERS = 1 << 2,
  DROPS_COMMAS = 1 << 3,
  DROPS_LABELS = 1 << 4,
  SPLITS = 1 << 5,
  DROPS_QUOTES = 1 << 6,
};

typedef struct ng_list_reading {
  ng_reader *reader;
  ng_headings headings;
  unsigned changes;
  bool is_array, has_warned;
  ng_buffer space;
} reading;

// ---- Going through them ----

static namegen_text or_else(namegen_text found, namegen_text text) {
  return found.bytes ? found : text;
}

static namegen_text bare_line(unsigned changes, namegen_text text) {
  if (changes & DROPS_NOTES) text = ng_before_note(text);
  if (changes & DROPS_BULLETS) text = or_else(ng_after_bullet(text), text);
  if (changes & DROPS_NUMBERS) text = or_else(ng_list_number_of(text).rest, text);
  return changes & DROPS_COMMAS ? or_else(ng_before_comma(text), text) : text;
}

// Its commas may be inside its braces.
static bool is_pattern(namegen_text line) {
  return ng_holds_any(line, "{") && !ng_is_among(line.bytes[0], "\"'");
}

// As in "Male names: Ada, Bo, Cy, Di".
static namegen_text after_label(namegen_text line) {
  static const char *const COLONS[] = {": ", "：", NULL};
  namegen_text rest = line, first;
  if (!ng_take_piece(&rest, &first) || rest.length == 0 || ng_inside_quotes(first).bytes)
    return NG_NO_TEXT;
  namegen_text name = ng_after_mark(first, COLONS);
  return name.length > 0 ? ng_skip(line, (size_t)(name.bytes - line.bytes)) : NG_NO_TEXT;
}

static bool next_piece(ng_names *names) {
  reading *r = names->reading;
  if (ng_take_from_series(&names->rest, &names->text)) return true;
  if (!ng_next_unheaded_entry(&r->headings, &names->lines)) return false;
  names->text = bare_line(r->changes, names->lines.text);
  if (!(r->changes & SPLITS) || is_pattern(names->text)) return true;
  names->rest =
      r->changes & DROPS_LABELS ? or_else(after_label(names->text), names->text) : names->text;
  if (!ng_take_piece(&names->rest, &names->text)) names->text = NG_TEXT("");
  return true;
}

bool ng_next_name(ng_names *names) {
  reading *r = names->reading;
  if (!r->changes) {
    bool has_more = ng_next_unheaded_entry(&r->headings, &names->lines);
    names->text = names->lines.text;
    return has_more;
  }
  while (next_piece(names)) {
    namegen_text inside = r->changes & DROPS_QUOTES ? ng_inside_quotes(names->text) : NG_NO_TEXT;
    if (inside.bytes) names->text = ng_unescaped(r->reader->scratch, &r->space, inside);
    if (names->text.length > 0) return true;
  }
  return false;
}

// ---- How many lines have a shape ----

typedef struct {
  enum { FEW, MOST, EACH } share;
  ng_names first;    // That has it.
  uint32_t odd_line; // The first that hasn't.
} census;

// The test gives absent text for a line without the shape, and empty text for one with no name.
static census count(ng_names names, namegen_text (*rest_of)(namegen_text), bool spares_last) {
  census c = {0};
  size_t fits = 0, misses = 0, lines = 0;
  bool has_missed = false;
  while (ng_next_name(&names)) {
    misses += has_missed;
    if (misses > SAMPLE_LINES / 2 || (misses > 0 && lines >= SAMPLE_LINES)) break;
    namegen_text rest = rest_of(names.text);
    has_missed = !rest.bytes;
    if (has_missed && !c.odd_line) c.odd_line = names.lines.number;
    if (rest.length > 0 && fits++ == 0) c.first = names;
    lines += has_missed || rest.length > 0;
  }
  if (lines >= 2 && fits > 0 && misses == 0 && (!has_missed || spares_last)) {
    c.share = EACH;
  } else if (fits >= 2 && fits * 2 > lines) {
    c.share = MOST;
  }
  return c;
}

// One is enough, since the first mark may hide the others.
static void warn_of_mix(census c, const char *mark) {
  reading *r = c.first.reading;
  if (r->has_warned) return;
  r->has_warned = true;
  NG_WARN(r->reader, NG_WARN_MIXED, c.first.lines.number,
          "%q keeps its %s, since line %z differs; write all lines alike", c.first.text, mark,
          (size_t)c.odd_line);
}

// Returns whether each line has the mark.
static bool has_each(census c, const char *mark) {
  if (c.share == MOST) warn_of_mix(c, mark);
  return c.share == EACH;
}

static void warn_of_change(census c, ng_warning code, namegen_text name) {
  NG_WARN(c.first.reading->reader, code, c.first.lines.number,
          "%q is read as %q, and the lines like it in the same way", c.first.text, name);
}

// ---- Numbers ----

// As in "1. Armee" and "2. Armee".
static bool would_mostly_repeat(ng_names names) {
  ng_pool *pool = ng_pool_new(names.reading->reader->scratch);
  ng_map seen = {0};
  size_t count = 0, repeated = 0;
  for (; count < SAMPLE_LINES && ng_next_name(&names); count++) {
    bool is_new;
    size_t *twins = ng_memo(pool, &seen, or_else(ng_list_number_of(names.text).rest, names.text),
                            sizeof *twins, &is_new);
    repeated += is_new ? 0 : *twins == 1 ? 2 : 1;
    ++*twins;
  }
  ng_pool_free(pool);
  return repeated * 2 > count;
}

// The line where the count goes wrong, or 0. It may start again under a heading, and a die's 00 is
// its last number.
static uint32_t find_miscount(ng_names names, size_t *counted) {
  size_t next = 0;
  for (*counted = 0; ng_next_name(&names); ++*counted) {
    ng_list_number own = ng_list_number_of(names.text);
    bool starts = own.first <= 1 ? own.is_marked || next != 2 : own.is_marked && *counted == 0;
    if (!own.rest.bytes || (own.first != next && !starts)) return names.lines.number;
    next = own.last + 1;
  }
  return 0;
}

static namegen_text after_number(namegen_text text) {
  return ng_list_number_of(text).rest;
}

// Beside "101 Dalmatians", "7 Samurai" is no slip.
static bool drops_numbers(ng_names names) {
  census c = count(names, after_number, false);
  if (c.share == FEW || would_mostly_repeat(names)) return false;
  size_t counted;
  uint32_t miscount = find_miscount(names, &counted);
  if (!miscount) {
    warn_of_change(c, NG_WARN_NUMBERS, after_number(c.first.text));
    return true;
  }
  if (c.share == EACH) c.odd_line = miscount;
  if (ng_list_number_of(c.first.text).is_marked || counted > 2) warn_of_mix(c, "number");
  return false;
}

// ---- Several to a line ----

// The last line of a paragraph may be short.
static bool has_several_to_a_line(ng_names names) {
  size_t fits = 0, lines = 0;
  bool last_fits = true;
  for (; lines < SAMPLE_LINES && lines - fits <= SAMPLE_LINES / 2 && ng_next_name(&names); lines++)
    fits += last_fits = ng_count_short_names(names.text) >= 4;
  return fits > 0 && fits * 2 > lines - !last_fits;
}

static bool is_all_in_quotes(ng_names names, size_t fewest_to_a_line) {
  while (ng_next_name(&names)) {
    size_t pieces = 0;
    for (namegen_text piece; ng_take_piece(&names.text, &piece); pieces++) {
      if (!ng_inside_quotes(piece).bytes) return false;
    }
    if (pieces < fewest_to_a_line) return false;
  }
  return true;
}

static bool is_one_line(ng_names names) {
  return ng_next_name(&names) && !ng_next_name(&names);
}

// Lines such as "Lee","Bo" are a table's rows, unless commas end them.
static bool splits(ng_names names) {
  const reading *r = names.reading;
  if (r->is_array || has_several_to_a_line(names)) return true;
  return r->changes & DROPS_COMMAS ? is_all_in_quotes(names, 1)
                                   : is_one_line(names) && is_all_in_quotes(names, 2);
}

// Where they head the groups, the first line has one.
static bool drops_labels(ng_names lines) {
  ng_reader *reader = lines.reading->reader;
  if (ng_keeps(reader, NG_WARN_HEADINGS) || !ng_next_name(&lines) || is_pattern(lines.text))
    return false;
  namegen_text names = after_label(lines.text);
  if (!names.bytes) return false;
  ng_warn_of_heading(&lines.reading->headings, lines.lines.number,
                     ng_trim(ng_slice(lines.text, 0, lines.text.length - names.length)));
  return true;
}

// ---- Quotes ----

// A spreadsheet quotes just the cells that hold a quote or a separator.
static bool find_spreadsheets_quotes(ng_names names, ng_names *first) {
  if (!ng_holds_any(names.reading->reader->text, "\"")) return false;
  bool has_any = false;
  while (ng_next_name(&names)) {
    if (!ng_holds_any(names.text, "\"")) continue;
    namegen_text inside = names.text.bytes[0] == '"' ? ng_inside_quotes(names.text) : NG_NO_TEXT;
    if (!inside.bytes || !ng_holds_any(inside, "\",;")) return false;
    if (!has_any) *first = names;
    has_any = true;
  }
  return has_any;
}

static bool drops_quotes(ng_names names) {
  reading *r = names.reading;
  census c = count(names, ng_inside_quotes, false);
  if (c.share == EACH && r->changes & (DROPS_COMMAS | SPLITS)) return true;
  ng_names quoted;
  if (c.share != EACH) {
    if (!find_spreadsheets_quotes(names, &quoted)) return has_each(c, "quotes");
    c.first = quoted;
  }
  warn_of_change(c, NG_WARN_QUOTES,
                 ng_unescaped(r->reader->scratch, &r->space, ng_inside_quotes(c.first.text)));
  return true;
}

// ---- The whole reading ----

bool ng_holds_array(const ng_reader *reader) {
  ng_lines lines = ng_lines_of(reader->text);
  return !ng_keeps(reader, NG_WARN_MIXED) && ng_enter_array(&lines);
}

ng_names ng_unheaded_lines_of(ng_reader *reader) {
  reading *r = NG_NEW(reader->scratch, reading);
  *r = (reading){reader, .headings = ng_headings_of(reader)};
  r->is_array = !ng_keeps(reader, NG_WARN_MIXED) && ng_enter_array(&r->headings.start);
  if (ng_may_hold_notes(reader->text) && !ng_keeps(reader, NG_WARN_NOTES)) r->changes = DROPS_NOTES;
  return (ng_names){r, .lines = r->headings.start};
}

ng_names ng_names_in(ng_names lines) {
  reading *r = lines.reading;
  const ng_reader *reader = r->reader;
  bool keeps_marks = ng_keeps(reader, NG_WARN_MIXED);
  if (!keeps_marks && has_each(count(lines, ng_after_bullet, false), "bullet"))
    r->changes |= DROPS_BULLETS;
  if (!ng_keeps(reader, NG_WARN_NUMBERS) && drops_numbers(lines)) r->changes |= DROPS_NUMBERS;
  census commas = keeps_marks ? (census){0} : count(lines, ng_before_comma, true);
  if (commas.share == EACH) r->changes |= DROPS_COMMAS;
  if (!ng_keeps(reader, NG_WARN_SEVERAL) && splits(lines))
    r->changes |= drops_labels(lines) ? DROPS_LABELS | SPLITS : SPLITS;
  if (!(r->changes & SPLITS) && reader->document->syntax == NG_LIST_SYNTAX)
    has_each(commas, "last mark");
  if (!ng_keeps(reader, NG_WARN_QUOTES) && drops_quotes(lines)) r->changes |= DROPS_QUOTES;
  return lines;
}

// ---- Tables ----

static bool starts_with_header(ng_names lines) {
  if (!ng_next_name(&lines) || !ng_is_header(&(ng_list_entry){lines.text, .is_first = true}))
    return false;
  const char *separator = ng_holds_any(lines.text, ";") ? ";" : ",";
  return ng_holds_any(lines.text, separator) && ng_next_name(&lines) &&
         ng_holds_any(lines.text, separator);
}

// A header in another language has no number.
static bool has_weights(ng_names lines) {
  ng_names below = lines;
  bool has_header = ng_next_name(&below) && !ng_before_weight(below.text).bytes &&
                    ng_has_separator(&(ng_list_entry){.text = below.text});
  return has_each(count(has_header ? below : lines, ng_before_weight, false), "number");
}

namegen_text ng_as_table(ng_names lines) {
  ng_reader *reader = lines.reading->reader;
  if (lines.reading->is_array || ng_keeps(reader, NG_WARN_HEADER)) return NG_NO_TEXT;
  if (!starts_with_header(lines) && (ng_keeps(reader, NG_WARN_WEIGHTS) || !has_weights(lines)))
    return NG_NO_TEXT;
  ng_buffer text = {0};
  for (uint32_t line = 1; ng_next_name(&lines);) {
    for (; line < lines.lines.number; line++) NG_PUSH(reader->scratch, text, '\n');
    ng_append(reader->scratch, &text, lines.text);
  }
  return ng_buffer_text(&text);
}
