#include "format/lines/headings.h"

#include "format/document/title.h"
#include "format/document/wording.h"
#include "format/lines/marks.h"
#include "format/lines/shapes.h"

typedef enum { NO_HEADING, MARKED, MALE, FEMALE } heading;

enum { MOST_WORDS = 12 }; // More are prose.

static const char *const MALES[] = {"male", "males", "men", "boys", NULL};
static const char *const FEMALES[] = {"female", "females", "women", "girls", NULL};
static const char *const KINDS_OF_NAMES[] = {"male",  "female", "unisex", "first", "last",
                                             "given", "family", "boy",    "girl",  NULL};

// ---- One line ----

static bool next_follows_directly(ng_lines lines, namegen_text *next) {
  uint32_t line = lines.number;
  *next = ng_next_entry(&lines) ? lines.text : NG_TEXT("");
  return next->length > 0 && lines.number == line + 1;
}

// Nearly all names fail this, by their first and last bytes.
static inline bool may_be_heading(namegen_text text, bool follows_gap) {
  char first = text.bytes[0], last = text.bytes[text.length - 1];
  if (follows_gap || last == ':' || last == ']') return true;
  if ((unsigned)((first | ' ') - 'a') >= 26) return (unsigned char)first < 0x80;
  if (text.length > 5 && last == 's' && text.bytes[text.length - 2] == 'e') return true;
  return text.length <= strlen("females") &&
         (first == 'M' || first == 'F' || first == 'W' || first == 'B' || first == 'G') &&
         (last == 'e' || last == 's' || last == 'n' || last == 'E');
}

// "Many Names" may be a name, unless it stands apart.
static bool names_a_group(const ng_lines *lines, bool follows_gap) {
  namegen_text text = lines->text, first, next;
  if (follows_gap && next_follows_directly(*lines, &next) && ng_is_underline(next)) return true;
  if (ng_count_words(text) > 3 || !ng_is_word_for_names(ng_last_word(text))) return false;
  ng_split(&text, ' ', &first);
  return follows_gap || (text.length > 0 && ng_is_one_of(first, KINDS_OF_NAMES));
}

// A line with a reference was written on purpose.
static heading heading_at(const ng_lines *lines, bool follows_gap) {
  namegen_text text = lines->text;
  if (!may_be_heading(text, follows_gap) || ng_holds_any(text, "{}")) return NO_HEADING;
  if (ng_count_words(text) > MOST_WORDS) return NO_HEADING;
  ng_list_entry entry = {.text = text};
  if (ng_is_divider(&entry) || ng_is_heading(&entry) || names_a_group(lines, follows_gap))
    return MARKED;
  if (!ng_is_upper(text.bytes[0])) return NO_HEADING;
  return ng_is_one_of(text, MALES) ? MALE : ng_is_one_of(text, FEMALES) ? FEMALE : NO_HEADING;
}

static bool next_line_and_kind(ng_lines *lines, heading *kind) {
  uint32_t before = lines->number;
  if (!ng_next_entry(lines)) return false;
  bool follows_gap = before > 0 && lines->number > before + 1;
  *kind = may_be_heading(lines->text, follows_gap) ? heading_at(lines, follows_gap) : NO_HEADING;
  return true;
}

// ---- The whole list ----

// Whether nothing but a title or a gap is above the line.
static bool opens_group(const ng_headings *h, uint32_t entry_above, uint32_t line) {
  return entry_above == h->start.number || line > entry_above + 1;
}

// Where most lines are in brackets, they are names. A list of sexes has them side by side, and
// "Male" alone, or first met among names, may be a surname.
static void survey(ng_headings *h) {
  size_t counts[FEMALE + 1] = {0}, runs_of_marked = 0;
  bool has_sex_as_name = false;
  heading kind, before = NO_HEADING;
  uint32_t above = h->start.number;
  for (ng_lines lines = h->start; next_line_and_kind(&lines, &kind); before = kind) {
    if (kind >= MALE && counts[MALE] + counts[FEMALE] == 0)
      has_sex_as_name = before != MARKED && !opens_group(h, above, lines.number);
    above = lines.number;
    counts[kind]++;
    runs_of_marked += kind == MARKED && before != MARKED;
    has_sex_as_name |= kind >= MALE && before >= MALE;
  }
  h->skips_marked =
      counts[MARKED] <= counts[NO_HEADING] + runs_of_marked && runs_of_marked <= counts[NO_HEADING];
  h->skips_sexes = counts[MALE] > 0 && counts[FEMALE] > 0 && !has_sex_as_name && before < MALE;
  h->is_surveyed = true;
}

void ng_warn_of_heading(ng_headings *headings, uint32_t line, namegen_text heading_text) {
  if (headings->has_warned) return;
  headings->has_warned = true;
  NG_WARN(headings->reader, NG_WARN_HEADINGS, line,
          "%q is skipped as a heading, and so is any line like it; to tell the groups apart, give "
          "each a file of its own",
          heading_text);
}

static bool skips(ng_headings *h, const ng_lines *lines, heading kind) {
  if (ng_keeps(h->reader, NG_WARN_HEADINGS)) return false;
  if (!h->is_surveyed) survey(h);
  if (lines->number <= h->kept_title || !(kind == MARKED ? h->skips_marked : h->skips_sexes))
    return false;
  ng_warn_of_heading(h, lines->number, lines->text);
  return true;
}

bool ng_next_unheaded_entry(ng_headings *headings, ng_lines *lines) {
  uint32_t above = lines->number;
  for (heading kind; next_line_and_kind(lines, &kind); above = lines->number) {
    if (kind == NO_HEADING) return true;
    // The survey would say the same, but a long list with the surname Male is spared it.
    if (kind >= MALE && !headings->is_surveyed && !opens_group(headings, above, lines->number))
      return true;
    if (!skips(headings, lines, kind)) return true;
  }
  return false;
}

// ---- The title ----

static bool is_decorated(namegen_text text) {
  static const char SIGNS[] = "%=*-_~#+|/<>[]";
  static const char *const ORNAMENTS[] = {"★", "☆", "═", "─",  "━",  "◆",
                                          "♦", "✦", "⚔", "【", "】", NULL};
  namegen_text words = ng_without_trailing(ng_without_leading(text, SIGNS), SIGNS);
  bool has_signs =
      words.bytes > text.bytes && words.bytes + words.length < text.bytes + text.length;
  bool has_ornaments = ng_leading_mark(text, ORNAMENTS) && ng_trailing_mark(text, ORNAMENTS);
  return (has_signs || has_ornaments) && !ng_holds_any(text, "\"'");
}

static bool has_word_for_names(namegen_text text) {
  for (namegen_text word; ng_split(&text, ' ', &word);) {
    if (ng_is_word_for_names(ng_without_trailing(word, ".,:!"))) return true;
  }
  return false;
}

static bool is_before_empty_line(ng_lines lines) {
  return ng_next_line(&lines) && ng_trim(lines.text).length == 0;
}

static bool looks_like_title(const ng_lines *first) {
  namegen_text text = first->text, next;
  next_follows_directly(*first, &next);
  if (next.length == 0 || ng_holds_any(text, "{}=") != (text.bytes[0] == '=')) return false;
  if (ng_after_bullet(text).bytes && ng_after_bullet(next).bytes) return false;
  if (text.bytes[0] == '|' && next.bytes[0] == '|') return false; // Rows of a table.
  if (is_decorated(text) &&
      ng_count_words(ng_without_trailing(ng_without_leading(text, "=*-[ "), "=*-] ")) > 1)
    return !is_decorated(next);
  return has_word_for_names(text) && is_before_empty_line(*first);
}

// A rule under the title doesn't count.
static bool is_first_of_headings(ng_headings h, ng_lines first, ng_lines after) {
  heading kind;
  if (heading_at(&first, false) != MARKED) return false;
  survey(&h);
  while (h.skips_marked && next_line_and_kind(&after, &kind)) {
    if (kind == MARKED && !ng_is_underline(after.text)) return true;
  }
  return false;
}

ng_headings ng_headings_of(ng_reader *reader) {
  ng_headings h = {reader, .start = ng_lines_of(reader->text)};
  ng_lines first = h.start, after = ng_lines_after_title(h.start);
  ng_kept kept = reader->document->facts.kept;
  if (kept.is_all) h.start = ng_skip_title(reader, h.start);
  if (kept.is_all || !ng_next_entry(&first)) return h;
  if (after.number == 0 && !looks_like_title(&first)) return h;
  if (after.number == 0) after = first;
  if (is_first_of_headings(h, first, after)) return h;
  if (ng_keeps(reader, NG_WARN_TITLE)) {
    h.kept_title = after.number;
  } else {
    ng_warn_of_title(reader, &first);
    h.start = after;
  }
  return h;
}
