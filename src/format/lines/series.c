#include "format/lines/series.h"

#include "base/lines.h"
#include "base/unicode.h"
#include "format/document/wording.h"
#include "format/lines/marks.h"
#include "format/lines/shapes.h"
#include "generator/table/table.h"

static const char *const SEPARATORS[] = {",", ";", "|", "、", "，", "；", NULL};
static const char *const BODIES[] = {
    "academy",     "alliance", "army",      "association", "band",   "club",    "company",
    "corporation", "council",  "division",  "fleet",       "force",  "group",   "guild",
    "hotel",       "inn",      "institute", "league",      "party",  "railway", "regiment",
    "republic",    "school",   "society",   "station",     "tavern", "union",   NULL};

// Not those that end the line, nor the comma of "20,000 Leagues".
static size_t count_separators(namegen_text text) {
  size_t count = 0;
  while ((text = ng_after_mark(text, SEPARATORS)).length > 0) count += !ng_starts_with_digit(text);
  return count;
}

bool ng_has_separator(const ng_list_entry *entry) {
  return count_separators(entry->text) > 0;
}

// Unlike "the Bold" or "Queen of the North".
static bool is_short_name(namegen_text piece) {
  namegen_text rest = piece, word;
  size_t words = 0;
  for (; ng_split(&rest, ' ', &word); words += word.length > 0) {
    if (ng_is_word(word, "of") || (rest.bytes && ng_equal(word, NG_TEXT("the")))) return false;
  }
  return words <= 3;
}

// A suffix at the end makes one name of a few: "Sly, Grabbit, Runne, Ltd.".
size_t ng_count_short_names(namegen_text text) {
  enum { LONGEST_FIRM = 4 };
  if (!ng_holds_any(text, ",;\xe3\xef") || ng_holds_any(text, "{")) return 0;
  size_t count = 0, long_ones = 0;
  for (namegen_text piece; ng_take_from_series(&text, &piece); count++) {
    bool is_suffix = ng_is_name_suffix(ng_without_trailing(piece, "."));
    if (is_suffix && count <= LONGEST_FIRM && text.length == 0) return 0;
    long_ones += !is_short_name(piece);
  }
  return long_ones * 4 < count ? count : 0;
}

bool ng_take_from_series(namegen_text *rest, namegen_text *name) {
  static const char *const LINKS[] = {" and ", " or ", " und ", " et ", " y ", " e ", " и ", NULL};
  static const char *const LAST_LINKS[] = {"and ", "or ", "& ", NULL};
  if (!rest->bytes || !ng_take_piece(rest, name)) return false;
  if (ng_trim(*rest).length > 0) return true;
  *name = ng_skip(*name, ng_leading_mark(*name, LAST_LINKS));
  namegen_text second = ng_after_mark(*name, LINKS);
  if (second.length > 0 && ng_count_words(*name) == 3 && ng_starts_as_word(*name)) {
    *rest = second;
    *name = ng_slice(*name, 0, ng_find(*name, ' '));
  } else if (ng_ends_with(*name, NG_TEXT("。"))) {
    name->length -= strlen("。");
  } else if (ng_ends_in_full_stop(&(ng_list_entry){.text = *name})) {
    name->length--;
  }
  return true;
}

// One comma and a space may well be one name: "Smith, Jr.", or "Bo, the Bold".
bool ng_holds_three_names(const ng_list_entry *entry) {
  namegen_text text = entry->text;
  size_t comma = ng_find(text, ',');
  bool is_spaced = comma + 1 < text.length && text.bytes[comma + 1] == ' ';
  if (count_separators(text) == 0) return false;
  return ng_holds_any(text, "|") || ng_count_short_names(text) >= (is_spaced ? 3U : 2U);
}

// A capital or a point at the end marks "III", "MD" and "Jr.". A word that the neighbour has too
// belongs to the name, as in "Waco, Texas".
bool ng_holds_two_names(const ng_list_entry *entry) {
  namegen_text text = entry->text, second = ng_after_mark(text, SEPARATORS);
  if (ng_count_words(text) != 2 || count_separators(text) != 1 || second.bytes[0] != ' ')
    return false;
  second = ng_last_word(second);
  if (ng_is_upper(ng_last_byte(second)) || ng_last_byte(second) == '.' || ng_is_name_suffix(second))
    return false;
  return !ng_equal(second, ng_last_word(entry->neighbour)) &&
         !ng_starts_with(entry->neighbour, ng_slice(text, 0, text.length - second.length));
}

// How many single words have this mark between them. 0 if the text holds anything else.
static size_t count_words_between(namegen_text text, const char *mark) {
  const char *const marks[] = {mark, NULL};
  size_t count = 1;
  for (namegen_text rest; (rest = ng_after_mark(text, marks)).length > 0; text = rest, count++) {
    if (ng_count_words(ng_slice(text, 0, text.length - rest.length - strlen(mark))) != 1) return 0;
  }
  return ng_count_words(text) == 1 ? count : 0;
}

static bool has_capital(namegen_text word) {
  if ((unsigned char)word.bytes[0] < 0x80) return ng_is_upper(word.bytes[0]);
  ng_fold_space space;
  return !ng_equal(word, ng_lower(word, &space));
}

// 0 if it reads as a phrase. A long row of names may well have a "Van" or a "King" in it.
static size_t count_spaced_names(namegen_text text, bool needs_capitals) {
  enum { NAMES_PER_ODD_WORD = 6 };
  size_t names = 0, odd = 0;
  if (ng_is_one_of(ng_last_word(text), BODIES) && ng_count_words(text) < 8) return 0;
  for (namegen_text word; ng_split(&text, ' ', &word);) {
    if (word.length == 0) continue;
    if ((needs_capitals && !has_capital(word)) || ng_is_among(ng_last_byte(word), ".,;:!?"))
      return 0;
    bool is_odd = ng_is_link_or_rank(word);
    odd += is_odd;
    names += !is_odd;
  }
  return odd == 0 || (needs_capitals && odd * NAMES_PER_ODD_WORD <= names) ? names : 0;
}

static bool is_spaced_series(namegen_text text, size_t fewest_names) {
  return count_spaced_names(text, true) >= fewest_names;
}

// Two words may be one name: "AC/DC", "Trick or Treat".
bool ng_is_word_series(namegen_text text) {
  if (count_words_between(text, " / ") >= 2 || count_words_between(text, " or ") >= 3 ||
      count_words_between(text, "|") >= 2 || count_words_between(text, "\\") >= 3)
    return true;
  if (ng_is_upper(text.length ? text.bytes[0] : '\0') && count_words_between(text, "/") >= 3)
    return true;
  size_t names = count_separators(text) + 1;
  return names >= 3 ? ng_count_words(text) <= names : is_spaced_series(text, 5);
}

// Among other lines, "Rock, Paper and Scissors" is a name.
bool ng_holds_enumeration(const ng_list_entry *entry) {
  static const char *const LAST_LINKS[] = {" and ", " or ", " & ", NULL};
  return entry->neighbour.length == 0 && count_separators(entry->text) == 1 &&
         ng_count_words(entry->text) == 4 &&
         ng_after_mark(ng_after_mark(entry->text, SEPARATORS), LAST_LINKS).length > 0;
}

bool ng_holds_choices(namegen_text text) {
  bool is_open = false, has_bar = false;
  for (size_t i = 0; i < text.length; i++) {
    if (ng_is_among(text.bytes[i], ")]") && has_bar) return true;
    if (ng_is_among(text.bytes[i], "([)]")) is_open = ng_is_among(text.bytes[i], "([");
    has_bar |= is_open && text.bytes[i] == '|';
  }
  return false;
}

bool ng_holds_four_names(const ng_list_entry *entry) {
  return ng_count_short_names(entry->text) >= 4;
}

// Initials are left alone: "A/B/C/D".
bool ng_holds_four_slashed_names(const ng_list_entry *entry) {
  size_t names = 0;
  for (namegen_text rest = entry->text, name; ng_split(&rest, '/', &name);)
    names += name.length > 1;
  return names >= 4 && ng_count_words(entry->text) <= 3 * names;
}

// Many people have five names, but a file seldom has one person.
bool ng_holds_eight_spaced_names(const ng_list_entry *entry) {
  if (entry->neighbour.length > 0) return is_spaced_series(entry->text, 8);
  return is_spaced_series(entry->text, 5) || count_spaced_names(entry->text, false) >= 6;
}

bool ng_ends_in_separator(const ng_list_entry *entry) {
  return ng_before_comma(entry->text).bytes != NULL;
}

bool ng_holds_single_words(const ng_list_entry *entry) {
  namegen_text text = entry->text, second = ng_after_mark(text, SEPARATORS);
  size_t names = count_separators(text) + 1;
  if (names < 2 || ng_count_words(text) > names || !ng_starts_as_word(text)) return false;
  return ng_starts_as_word(second) || names > 2 ||
         (ng_holds_two_names(entry) && ng_starts_as_word(ng_last_word(second)));
}

// "AC/DC" and "24/7" are names.
namegen_text ng_slashed_word(namegen_text text) {
  for (namegen_text word; ng_split(&text, ' ', &word);) {
    size_t slash = ng_find(word, '/');
    if (slash == word.length || ng_find(word, NG_REFERENCE_END) < word.length) continue;
    if (ng_is_lower(ng_last_byte(ng_slice(word, 0, slash))) && slash > 1 &&
        word.length > slash + 2 && ng_is_lower(word.bytes[slash + 2]))
      return word;
  }
  return NG_TEXT("");
}
