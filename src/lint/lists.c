// Lines of lists, word files and Markov samples that don't look like names, though they are read
// so.
//
// A clean file must cost next to nothing. So the detectors see only a sample of the entries, and
// those that a cheap test singles out; and of these, only the ones with more than letters in them.
#include "base/random.h"
#include "format/lines/series.h"
#include "format/lines/shapes.h"
#include "lint/private.h"

enum {
  SAMPLE_SIZE = 24,
  // A file that gets this far has shown what is wrong with it.
  MOST_SUSPECTS = 4096,
  MOST_SECTIONS = 8,
};

enum {
  LISTS = NG_LIST_SYNTAX,
  WORDS = NG_WORD_SYNTAX,
  SAMPLES = NG_SAMPLE_SYNTAX,
  ALL = LISTS | WORDS | SAMPLES,
};

// How many entries must have a shape for it to be a slip.
typedef enum {
  ONE,
  SOME,     // More than a correct list has.
  SECTIONS, // The same, or the first entry and a few others.
  HALF,     // Of the sample.
  MOST,     // Of the sample, and at least two.
} quorum;

typedef struct {
  bool (*matches)(const ng_list_entry *entry);
  unsigned syntaxes;
  quorum quorum;
  ng_warning code;
  const char *message; // Follows the first entry that matches.
} detector;

static const char SEVERAL[] = "is read as one name; put each name on a line of its own";
static const char STRAY[] = "is read as a name; remove it, or put \"# \" before it";
static const char HEADING[] =
    "is read as a name; if it is a heading, remove it, or give each group a file of its own";
static const char NOTE[] = "is read as a name, note and all; a comment needs a line of its own "
                           "that starts with \"# \" or \"//\"";
static const char WEIGHTED[] =
    "is read as a name, with its figures, like most lines here; for weights, save "
    "the file as a .csv with the columns name and weight";

static bool has_foreign_reference(const ng_list_entry *entry) {
  return ng_has_foreign_reference(entry->text);
}

static bool starts_as_reference(const ng_list_entry *entry) {
  return entry->text.bytes[0] == '#' && has_foreign_reference(entry) &&
         ng_holds_any(ng_skip(entry->text, 1), "#");
}

static bool has_note(const ng_list_entry *entry) {
  return ng_has_note(entry) && !starts_as_reference(entry);
}

static bool has_long_note(const ng_list_entry *entry) {
  return ng_has_long_note(entry) && !starts_as_reference(entry);
}

// Where two blame the same line, the first speaks.
static const detector DETECTORS[] = {
    {ng_is_inline_section, ALL, ONE, NG_WARN_KEYWORD,
     "is read as one entry; in a word file, each keyword and each part has a line of its own"},
    {ng_is_grammar_rule, LISTS, HALF, NG_WARN_KEYWORD,
     "is read as a name, not as a rule; a grammar needs a rule called main, where a name starts"},
    {ng_has_sign, LISTS | SAMPLES, HALF, NG_WARN_SIGNS,
     "keeps its sign, like other lines here; if the signs are bullets, put a space after each, and "
     "if they mark syllables, use a word file"},
    {ng_ends_in_columns, LISTS | SAMPLES, MOST, NG_WARN_MIXED, WEIGHTED},
    {ng_ends_in_weight, LISTS | SAMPLES, MOST, NG_WARN_WEIGHTS, WEIGHTED},
    {ng_ends_in_figures, WORDS, MOST, NG_WARN_WEIGHTS,
     "keeps its number, like most lines here; remove the numbers, since only a .csv has weights"},
    {ng_has_multiplier, ALL, SOME, NG_WARN_WEIGHTS,
     "keeps its number; to make an entry more likely, repeat its line"},
    {ng_is_figures, SAMPLES, SOME, NG_WARN_WEIGHTS,
     "is read as a sample name; remove the numbers, since only a .csv has weights"},
    {ng_holds_three_names, LISTS, HALF, NG_WARN_SEVERAL, SEVERAL},
    {ng_holds_enumeration, LISTS, ONE, NG_WARN_SEVERAL, SEVERAL},
    {ng_holds_four_names, LISTS, SOME, NG_WARN_SEVERAL, SEVERAL},
    {ng_holds_four_slashed_names, ALL, SOME, NG_WARN_SEVERAL, SEVERAL},
    {ng_holds_eight_spaced_names, ALL, SOME, NG_WARN_SEVERAL, SEVERAL},
    {ng_holds_two_names, LISTS, MOST, NG_WARN_SEVERAL, SEVERAL},
    {ng_has_separator, WORDS | SAMPLES, SOME, NG_WARN_SEVERAL, SEVERAL},
    {ng_is_quoted, WORDS, MOST, NG_WARN_QUOTES,
     "keeps its quotes, like most lines here; remove them, and any commas between the names"},
    {ng_ends_in_separator, WORDS, MOST, NG_WARN_MIXED,
     "keeps the mark at its end, like most lines here; remove the commas or semicolons"},
    {ng_has_bullet, WORDS, MOST, NG_WARN_MIXED,
     "keeps its bullet, like most lines here; remove the bullets"},
    {ng_is_numbered, WORDS, MOST, NG_WARN_NUMBERS,
     "keeps the number at its start, like most lines here; remove the numbers"},
    {ng_shares_label, ALL, MOST, NG_WARN_MARKS,
     "keeps the label at its start, like most lines here; remove the labels"},
    {ng_has_footnote, ALL, SOME, NG_WARN_MARKS,
     "keeps its mark in square brackets; remove such marks"},
    {has_foreign_reference, LISTS, SOME, NG_WARN_BRACES,
     "is read as it stands; for a name from another generator, put the id in braces alone, as in "
     "{town}"},
    {ng_is_bare_heading, LISTS | SAMPLES, ONE, NG_WARN_HEADINGS, HEADING},
    {ng_is_common_heading, WORDS, ONE, NG_WARN_HEADINGS, HEADING},
    {ng_is_heading, WORDS, SECTIONS, NG_WARN_HEADINGS, HEADING},
    {has_long_note, ALL, ONE, NG_WARN_NOTES, NOTE},
    {has_note, ALL, SECTIONS, NG_WARN_NOTES, NOTE},
    {ng_has_gloss, ALL, MOST, NG_WARN_NOTES, NOTE},
    {ng_has_remark, ALL, SOME, NG_WARN_NOTES, NOTE},
    {ng_is_divider, WORDS, ONE, NG_WARN_HEADINGS, STRAY},
    {ng_is_closing, ALL, ONE, NG_WARN_STRAY, STRAY},
};

typedef struct {
  size_t count;
  namegen_text first;
  uint32_t line;
  bool starts_the_file;
} matches;

typedef struct {
  ng_syntax syntax;
  size_t entries, sampled, suspects;
  matches found[NG_COUNT_OF(DETECTORS)];
} survey;

enum {
  ODD = 1 << 0,    // Anywhere in an entry.
  OPENS = 1 << 1,  // Odd at its start alone: names have hyphens and apostrophes inside.
  STARTS = 1 << 2, // A heading or a note.
  ENDS = 1 << 3,   // A heading.
  SPACE = 1 << 4,  // With the next, it may set off a note.
  HYPHEN = 1 << 5,
  CJK_LEAD = 1 << 6, // With the next, it may be a comma or a bullet, and not only kana.
  CJK_MARK = 1 << 7,
};

// clang-format off
static const unsigned char BYTES[256] = {
    ['0'] = ODD, ['1'] = ODD, ['2'] = ODD, ['3'] = ODD, ['4'] = ODD, ['5'] = ODD, ['6'] = ODD,
    ['7'] = ODD, ['8'] = ODD, ['9'] = ODD, [','] = ODD, ['|'] = ODD, ['"'] = ODD, ['+'] = ODD,
    ['>'] = ODD, ['/'] = ODD, ['$'] = ODD, [0xc2] = ODD, [0xe2] = ODD, [0xef] = ODD,
    ['\''] = OPENS, ['_'] = OPENS, ['~'] = OPENS, ['`'] = OPENS, ['-'] = OPENS | STARTS | HYPHEN,
    ['#'] = ODD | STARTS, [';'] = ODD | STARTS, ['='] = ODD | STARTS, ['*'] = ODD | STARTS,
    ['['] = ODD | STARTS, ['('] = ODD | STARTS, ['<'] = ODD | STARTS, ['%'] = ODD | STARTS,
    [':'] = ODD | ENDS, [']'] = ODD | ENDS,
    [' '] = SPACE, [0xe3] = CJK_LEAD, [0x80] = CJK_MARK, [0xbb] = CJK_MARK,
};
// clang-format on

static unsigned class_of(char byte) {
  return BYTES[(unsigned char)byte];
}

static bool has_all(unsigned classes, unsigned wanted) {
  return (classes & wanted) == wanted;
}

// False if the text can have no shape but one that needs_no_marks.
static bool is_odd(namegen_text text) {
  unsigned classes = 0;
  for (size_t i = 0; i < text.length; i++) classes |= class_of(text.bytes[i]);
  return classes && (classes & ODD || class_of(text.bytes[0]) & OPENS ||
                     has_all(classes, SPACE | HYPHEN) || has_all(classes, CJK_LEAD | CJK_MARK));
}

// Few names start as "Male" or "Female" does.
static bool may_be_bare_heading(const char *bytes, size_t length) {
  if (length < 4) return false;
  return (bytes[0] == 'M' || bytes[0] == 'F') && (ng_is_word((namegen_text){bytes, 4}, "male") ||
                                                  ng_is_word((namegen_text){bytes, 4}, "fema"));
}

static bool needs_no_marks(const detector *row) {
  return row->matches == ng_is_bare_heading || row->matches == ng_holds_eight_spaced_names ||
         row->matches == ng_is_closing;
}

static bool may_be_crowded(namegen_text text) {
  size_t spaces = 0;
  for (size_t i = 0; i < text.length; i++) spaces += text.bytes[i] == ' ';
  return spaces >= 4;
}

// An entry with a reference was written on purpose, whatever else it holds.
static bool is_pattern(const ng_table *table, namegen_text entry) {
  return table->has_references && ng_find(entry, NG_REFERENCE_END) < entry.length;
}

static void examine(survey *s, const ng_table *table, size_t index, bool is_sampled) {
  ng_list_entry entry = ng_list_entry_at(table, index);
  if (is_pattern(table, entry.text) || (!is_sampled && s->suspects++ > MOST_SUSPECTS)) return;
  bool has_no_marks = !is_odd(entry.text);
  for (size_t i = 0; i < NG_COUNT_OF(DETECTORS); i++) {
    const detector *row = &DETECTORS[i];
    if ((has_no_marks && !needs_no_marks(row)) || (row->quorum >= HALF && !is_sampled)) continue;
    if (!(row->syntaxes & s->syntax) || !row->matches(&entry)) continue;
    if (s->found[i].count++ == 0)
      s->found[i] = (matches){1, entry.text, table->lines.items[index], entry.is_first};
  }
}

// The offset of this byte in the table's text, from `start` on.
static size_t find_from(const ng_table *table, size_t start, char byte) {
  return start + ng_find(ng_skip(ng_buffer_text(&table->text), start), byte);
}

// The gaps vary, so that the sample can't fall in step with a pattern in the file.
static size_t gap_after(const survey *s) {
  size_t mean = s->entries / SAMPLE_SIZE;
  return mean < 2 ? 1 : 1 + (size_t)((s->sampled * NG_GOLDEN) >> 32) % (2 * mean - 1);
}

static void survey_table(survey *s, const ng_table *table) {
  if (!table->text.items) return;
  size_t next_sample = 0, hash = find_from(table, 0, '#'), slash = find_from(table, 0, '/');
  const char *text = table->text.items;
  const uint32_t *starts = table->starts.items;
  for (size_t i = 0, count = table->count; i < count; i++) {
    size_t start = starts[i], end = starts[i + 1];
    bool may_have_note = hash < end || slash < end;
    bool may_head = may_be_bare_heading(text + start, end - start);
    if (i == next_sample) {
      s->sampled++;
      next_sample += gap_after(s);
      if (end > start && (i + 1 == count || may_head || is_odd(ng_entry(table, i)) ||
                          may_be_crowded(ng_entry(table, i))))
        examine(s, table, i, true);
    } else if (end > start && (may_have_note || may_head || i + 1 == count ||
                               class_of(text[start]) & STARTS || class_of(text[end - 1]) & ENDS)) {
      examine(s, table, i, false);
    }
    if (!may_have_note) continue;
    if (hash < end) hash = find_from(table, end, '#');
    if (slash < end) slash = find_from(table, end, '/');
  }
}

static bool is_slip(const survey *s, const matches *found, quorum needed) {
  bool is_frequent = ng_is_frequent(found->count, s->entries) || found->count * 2 > MOST_SUSPECTS;
  switch (needed) {
  case ONE: return true;
  case SOME: return is_frequent;
  case SECTIONS:
    return is_frequent ||
           (found->starts_the_file && found->count > 1 && found->count <= MOST_SECTIONS);
  case HALF: return found->count * 2 >= s->sampled;
  case MOST: return found->count * 2 > s->sampled && found->count > 1;
  }
  return false;
}

void ng_lint_lines(ng_linter *l) {
  const ng_definition *definition = l->definition;
  survey s = {.syntax = l->document->syntax};
  ng_table *const *tables = definition->sections.items;
  for (size_t i = 0; i < definition->sections.count; i++) s.entries += tables[i]->count;
  for (size_t i = 0; i < definition->sections.count; i++) survey_table(&s, tables[i]);
  ng_map given = {0}; // A set of messages.
  for (size_t i = 0; i < NG_COUNT_OF(DETECTORS); i++) {
    const detector *row = &DETECTORS[i];
    const matches *found = &s.found[i];
    if (found->count == 0 || !is_slip(&s, found, row->quorum) ||
        ng_map_get(&given, namegen_string(row->message)))
      continue;
    if (ng_slip(l, row->code, found->line, "%q %s", found->first, row->message))
      ng_map_add(l->scratch, &given, namegen_string(row->message));
  }
}

// Whether names come in groups, each under its initial. A sorted list has only the odd lone letter.
static bool is_indexed(const ng_table *table) {
  size_t groups = 0;
  char initial = '\0';
  for (size_t i = 0; i < table->count; i++) {
    namegen_text entry = ng_entry(table, i);
    if (entry.length == 1) {
      initial = entry.bytes[0];
    } else if (entry.length == 0 || entry.bytes[0] != initial) {
      return false;
    } else {
      groups += ng_entry(table, i - 1).length == 1;
    }
  }
  return groups > 1;
}

void ng_lint_initials(ng_linter *l) {
  if (!is_indexed(l->table)) return;
  ng_slip(l, NG_WARN_HEADINGS, l->table->lines.items[0],
          "%q is read as a name, like the other letters that head a group; remove them",
          ng_entry(l->table, 0));
}
