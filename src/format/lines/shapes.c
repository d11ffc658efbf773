#include "format/lines/shapes.h"

#include "base/lines.h"
#include "format/document/wording.h"
#include "format/lines/marks.h"

static const char *const NOTE_STARTS[] = {"#", ";", "--", "/*", "<!--", "% ", NULL};
static const char *const NOTE_MARKS[] = {" # ", " //", " -- ", " ; ", " /*", NULL};
static const char *const GLOSS_MARKS[] = {" (", " - ", " – ", " — ", " = ", NULL};
static const char *const COLUMNS[] = {"name",  "names",  "weight", "frequency",
                                      "count", "gender", "sex",    NULL};
static const char *const SEXES[] = {"male", "males", "female", "females", NULL};
static const char *const ABBREVIATIONS[] = {"adm",  "assoc", "ave", "bros", "capt",  "col",
                                            "corp", "gen",   "gov", "hon",  "lieut", "maj",
                                            "prof", "rev",   "sen", NULL};
static const char *const CLOSINGS[] = {"etc",       "etc.",  "etc...",      "...",      "…",
                                       "and so on", "*end*", "end of list", "end word", NULL};
static const char *const KEYWORD_LABELS[] = {"prefix", "prefixes", "syllable", "syllables",
                                             "suffix", "suffixes", NULL};
static const char *const FOOTNOTES[] = {"edit", "citation needed", "note", "nb", NULL};

// ---- Headers and numbers ----

bool ng_is_header(const ng_list_entry *entry) {
  for (const char *separator = ",;|"; entry->is_first && *separator; separator++) {
    if (ng_find(entry->text, *separator) == entry->text.length) continue;
    for (namegen_text rest = entry->text, cell; ng_split(&rest, *separator, &cell);) {
      cell = ng_without_trailing(ng_without_leading(cell, " \""), " \"");
      if (ng_is_one_of(ng_last_word(cell), COLUMNS)) return true;
    }
  }
  return false;
}

bool ng_is_figures(const ng_list_entry *entry) {
  return ng_starts_with_digit(entry->text) &&
         ng_without_leading(entry->text, NG_DIGITS ".").length == 0;
}

// What precedes the number at the end, or all of the text.
static namegen_text before_figures(namegen_text text) {
  namegen_text bare = ng_without_trailing(text, ")%,;");
  return ng_is_among(ng_last_byte(bare), NG_DIGITS) ? ng_without_trailing(bare, NG_DIGITS ".")
                                                    : text;
}

// In "U-47" and "R2" the number is part of a word, and "Unit 8" beside "Unit 9" is a series.
bool ng_ends_in_figures(const ng_list_entry *entry) {
  namegen_text name = before_figures(entry->text);
  if (name.length == entry->text.length || ng_is_figures(entry)) return false;
  bool has_same_start = ng_equal(name, before_figures(entry->neighbour));
  if (has_same_start && !ng_equal(entry->text, entry->neighbour)) return false;
  return ng_is_among(ng_last_byte(name), " ,;:=|(*") || ng_ends_with(name, NG_TEXT(" x")) ||
         ng_ends_with(name, NG_TEXT("×"));
}

// In "Room 1,000" the comma is inside a number.
namegen_text ng_before_weight(namegen_text text) {
  size_t cut = ng_find_last(text, ng_holds_any(text, ";") ? ';' : ',');
  if (cut == text.length) return NG_NO_TEXT;
  namegen_text name = ng_slice(text, 0, cut), weight = ng_trim(ng_skip(text, cut + 1));
  if (!ng_starts_with_digit(weight) || ng_without_leading(weight, NG_DIGITS ".,% ").length > 0)
    return NG_NO_TEXT;
  bool is_in_number = text.bytes[cut] == ',' && ng_is_among(ng_last_byte(name), NG_DIGITS) &&
                      text.length - cut == strlen(",000");
  return is_in_number || ng_without_leading(name, NG_DIGITS).length == 0 ? NG_NO_TEXT : name;
}

static bool is_spaced_number(namegen_text text) {
  namegen_text name = ng_without_trailing(text, NG_DIGITS ".");
  return name.length < text.length && ng_last_byte(name) == ' ' &&
         !ng_is_among(ng_last_byte(ng_trim(name)), ",;:=|");
}

bool ng_ends_in_number(const ng_list_entry *entry) {
  return is_spaced_number(entry->text) && ng_ends_in_figures(entry);
}

bool ng_ends_in_columns(const ng_list_entry *entry) {
  namegen_text text = entry->text, name = before_figures(text);
  if (name.length == text.length || !ng_is_among(ng_last_byte(name), " ,;")) return false;
  name = ng_without_trailing(name, " ,;");
  return ng_ends_in_figures(&(ng_list_entry){name, .neighbour = NG_TEXT("")}) &&
         !ng_is_among(text.bytes[name.length], ",");
}

bool ng_ends_in_weight(const ng_list_entry *entry) {
  return ng_ends_in_figures(entry) && !is_spaced_number(entry->text) &&
         !ng_before_weight(entry->text).bytes;
}

namegen_text ng_numbered_name(namegen_text text) {
  namegen_text name = ng_without_trailing(text, NG_DIGITS);
  return name.length < text.length && ng_last_byte(name) == ' ' ? name : NG_TEXT("");
}

// With a capital X it is a model, as in "Bell X1".
bool ng_has_multiplier(const ng_list_entry *entry) {
  namegen_text name = ng_without_trailing(entry->text, NG_DIGITS);
  return name.length < entry->text.length && ng_is_upper(name.bytes[0]) &&
         (ng_ends_with(name, NG_TEXT(" x")) || ng_ends_with(name, NG_TEXT(" ×")));
}

// ---- Lines of another format ----

static size_t end_of_label(namegen_text text) {
  size_t colon = ng_find(text, ':');
  return colon < text.length ? colon : ng_find(text, '=');
}

bool ng_is_inline_section(const ng_list_entry *entry) {
  namegen_text text = entry->text;
  size_t end = end_of_label(text);
  return end + 1 < text.length && ng_is_one_of(ng_trim(ng_slice(text, 0, end)), KEYWORD_LABELS);
}

bool ng_is_grammar_rule(const ng_list_entry *entry) {
  namegen_text body = entry->text, name;
  ng_split(&body, '=', &name);
  return body.length > 0 && ng_count_words(name) == 1 && ng_holds_any(body, "|");
}

// ---- What came along when the names were pasted ----

bool ng_is_quoted(const ng_list_entry *entry) {
  return ng_inside_quotes(ng_without_trailing(entry->text, ",;")).bytes != NULL;
}

bool ng_has_bullet(const ng_list_entry *entry) {
  return ng_after_bullet(entry->text).length > 0;
}

bool ng_is_numbered(const ng_list_entry *entry) {
  return ng_list_number_of(entry->text).rest.length > 0;
}

bool ng_has_sign(const ng_list_entry *entry) {
  namegen_text text = entry->text;
  if (text.length < 2 || !ng_is_among(text.bytes[0], "-+")) return false;
  return ng_is_lower(ng_ascii_lower(text.bytes[1])) || (unsigned char)text.bytes[1] >= 0x80;
}

bool ng_shares_label(const ng_list_entry *entry) {
  namegen_text text = entry->text;
  size_t end = end_of_label(text);
  if (end == 0 || end + 1 >= text.length) return false;
  namegen_text label = ng_slice(text, 0, end + 1);
  return ng_count_words(ng_slice(label, 0, end)) == 1 && ng_starts_with(entry->neighbour, label);
}

// Sentences and abbreviations are left alone.
bool ng_ends_in_full_stop(const ng_list_entry *entry) {
  if (ng_last_byte(entry->text) != '.' || ng_count_words(entry->text) > 2) return false;
  namegen_text word = ng_last_word(ng_slice(entry->text, 0, entry->text.length - 1));
  return word.length > 2 && ng_holds_any(word, "aeiouy") && !ng_holds_any(word, ".") &&
         !ng_is_one_of(word, ABBREVIATIONS) && !ng_is_name_suffix(word);
}

bool ng_has_footnote(const ng_list_entry *entry) {
  namegen_text rest = entry->text, name, mark;
  ng_split(&rest, '[', &name);
  if (name.length == 0 || !ng_split(&rest, ']', &mark) || !rest.bytes) return false;
  if (mark.length == 1 && ng_is_lower(mark.bytes[0])) return true;
  namegen_text word = ng_without_trailing(mark, NG_DIGITS " ");
  return mark.length > 0 && (word.length == 0 || ng_is_one_of(word, FOOTNOTES));
}

// ---- Headings and notes ----

static namegen_text undecorated(namegen_text text) {
  return ng_without_trailing(ng_without_leading(text, "[(<#;=*-_ "), "])>#:=*-_ ");
}

bool ng_is_heading(const ng_list_entry *entry) {
  namegen_text text = entry->text;
  char first = text.bytes[0], last = ng_last_byte(text);
  if (undecorated(text).length == 0) return false;
  if (last == ':' || (first == '[' && ng_find(text, ']') == text.length - 1)) return true;
  if (first == '#') return ng_starts_with(ng_without_leading(text, "#"), NG_TEXT(" "));
  return ng_is_among(first, "=*-") && last == first && text.bytes[1] == first;
}

bool ng_is_common_heading(const ng_list_entry *entry) {
  namegen_text words = undecorated(entry->text);
  if (words.length == entry->text.length || entry->text.bytes[0] == '#') return false;
  return ng_is_group(words) || (ng_is_heading(entry) && ng_is_group(ng_last_word(words)));
}

// A list of sexes has these words side by side, and one of nouns has them in lower case. Further
// down, "Male" may be the city.
bool ng_is_bare_heading(const ng_list_entry *entry) {
  if (!ng_is_upper(entry->text.bytes[0]) || !ng_is_one_of(entry->text, SEXES)) return false;
  if (!entry->is_first && ng_is_word(entry->text, "male")) return false;
  return entry->follower.length > 0 && !ng_is_one_of(entry->follower, SEXES) &&
         !ng_is_one_of(entry->neighbour, SEXES);
}

// Empty if there is none. "#1 Fan" and "Unit # 9" are names.
static namegen_text note_in(namegen_text text) {
  size_t start = ng_leading_mark(text, NOTE_STARTS);
  namegen_text note =
      ng_without_leading(start ? ng_skip(text, start) : ng_after_mark(text, NOTE_MARKS), "# ");
  if (note.length == 0) {
    size_t hash = ng_find(text, '#');
    if (hash > 0 && hash + 1 < text.length && text.bytes[hash - 1] == ' ' &&
        ng_is_lower(text.bytes[hash + 1]))
      return ng_skip(text, hash + 1);
  }
  return ng_starts_with_digit(note) ? NG_TEXT("") : note;
}

bool ng_ends_in_comment(namegen_text text) {
  static const char *const MARKS[] = {" # ", " // ", NULL};
  namegen_text note = ng_after_mark(text, MARKS);
  return note.length > 0 && (ng_is_lower(note.bytes[0]) || ng_is_upper(note.bytes[0]));
}

bool ng_has_note(const ng_list_entry *entry) {
  return undecorated(note_in(entry->text)).length > 0;
}

bool ng_has_long_note(const ng_list_entry *entry) {
  namegen_text note = undecorated(note_in(entry->text));
  return ng_count_words(note) >= 3 || ng_is_group(ng_last_word(note));
}

// Capitals are left alone: "Hood (M31)", or "Tor - The Return".
bool ng_has_gloss(const ng_list_entry *entry) {
  namegen_text gloss = ng_after_mark(entry->text, GLOSS_MARKS);
  return gloss.length > 0 && ng_is_lower(gloss.bytes[0]);
}

// Words in small letters after a name with a capital and a dash.
bool ng_has_remark(const ng_list_entry *entry) {
  static const char *const DASHES[] = {" - ", " – ", " — ", NULL};
  namegen_text remark = ng_after_mark(entry->text, DASHES);
  if (!ng_is_upper(entry->text.bytes[0]) || ng_count_words(remark) < 2) return false;
  return ng_without_leading(remark, "abcdefghijklmnopqrstuvwxyz ,.'").length == 0;
}

// "end" is a suffix, as in Gravesend, and so is "END" among capitals.
bool ng_is_closing(const ng_list_entry *entry) {
  if (entry->is_first || entry->follower.length > 0) return false;
  return ng_is_one_of(entry->text, CLOSINGS) ||
         (ng_equal(entry->text, NG_TEXT("END")) && ng_is_lower(ng_last_byte(entry->neighbour)));
}

bool ng_is_divider(const ng_list_entry *entry) {
  return ng_is_among(entry->text.bytes[0], "-=*_#~`") &&
         ng_is_run(entry->text, entry->text.bytes[0], 3);
}
