#include "format/shapes.h"

#include "base/lines.h"
#include "base/unicode.h"
#include "generator/table.h"

#define DIGITS "0123456789"

// Each of these ends in NULL.
static const char *const SEPARATORS[] = {",", ";", "|", "、", "，", "；", NULL};
static const char *const QUOTES[] = {"\"", "'", "“", "”", "„", "‘", "’", "«", "»", NULL};
static const char *const BULLETS[] = {"- ", "* ", "+ ", "> ", "– ", "— ", "•",
                                      "◦",  "‣",  "▪",  "●",  "·",  "・", NULL};
static const char *const NOTE_STARTS[] = {"#", ";", "--", "/*", "<!--", "% ", NULL};
static const char *const NOTE_MARKS[] = {" # ", " //", " -- ", " ; ", " /*", NULL};
static const char *const GLOSS_MARKS[] = {" (", " - ", " – ", " — ", " = ", NULL};
static const char *const COLUMNS[] = {"name",  "names",  "weight", "frequency",
                                      "count", "gender", "sex",    NULL};
static const char *const GROUPS[] = {"male", "males", "female", "females", "men",      "women",
                                     "boys", "girls", "unisex", "names",   "surnames", NULL};
static const char *const SEXES[] = {"male", "males", "female", "females", NULL};
static const char *const NAME_SUFFIXES[] = {"jr",  "sr",      "jnr", "snr", "junior", "senior",
                                            "esq", "esquire", "phd", "inc", "ltd",    NULL};
static const char *const ABBREVIATIONS[] = {"adm",  "assoc", "ave", "bros", "capt",  "col",
                                            "corp", "gen",   "gov", "hon",  "lieut", "maj",
                                            "prof", "rev",   "sen", NULL};
static const char *const SMALL_WORDS[] = {
    "a",    "an", "and", "at", "by",  "da",  "de", "del",  "der", "du",   "for",
    "from", "i",  "in",  "is", "it",  "la",  "le", "me",   "my",  "no",   "not",
    "of",   "on", "the", "to", "van", "von", "we", "with", "you", "your", NULL};
static const char *const RANKS[] = {"sir",   "dame",    "lord",  "lady", "king",
                                    "queen", "captain", "saint", NULL};
static const char *const BODIES[] = {
    "academy",     "alliance", "army",      "association", "band",   "club",    "company",
    "corporation", "council",  "division",  "fleet",       "force",  "group",   "guild",
    "hotel",       "inn",      "institute", "league",      "party",  "railway", "regiment",
    "republic",    "school",   "society",   "station",     "tavern", "union",   NULL};
static const char *const PARTICLES[] = {"mc", "mac", "fitz", "de",  "di",
                                        "du", "la",  "le",   "van", NULL};
static const char *const KINDS_OF_NAME[] = {"names", "surnames", "nicknames", NULL};
static const char *const CLOSINGS[] = {"etc",       "etc.",  "etc...",      "...",      "…",
                                       "and so on", "*end*", "end of list", "end word", NULL};
static const char *const KEYWORD_LABELS[] = {"prefix", "prefixes", "syllable", "syllables",
                                             "suffix", "suffixes", NULL};
static const char *const FOOTNOTES[] = {"edit", "citation needed", "note", "nb", NULL};

static bool is_among(char byte, const char *bytes) {
  while (*bytes && *bytes != byte) bytes++;
  return *bytes != '\0';
}

static bool is_lower(char byte) {
  return byte >= 'a' && byte <= 'z';
}

static bool is_upper(char byte) {
  return byte >= 'A' && byte <= 'Z';
}

static bool starts_with_digit(namegen_text text) {
  return text.length > 0 && text.bytes[0] >= '0' && text.bytes[0] <= '9';
}

static char last_of(namegen_text text) {
  return (char)(text.length ? text.bytes[text.length - 1] : 0);
}

static namegen_text without_leading(namegen_text text, const char *bytes) {
  while (text.length > 0 && is_among(text.bytes[0], bytes)) text = ng_skip(text, 1);
  return text;
}

static namegen_text without_trailing(namegen_text text, const char *bytes) {
  while (is_among(last_of(text), bytes)) text.length--;
  return text;
}

static bool is_one_of(namegen_text text, const char *const *words) {
  while (*words && !ng_is_word(text, *words)) words++;
  return *words != NULL;
}

// The length of the mark that starts the text, or 0.
static size_t leading(namegen_text text, const char *const *marks) {
  for (; text.length > 0 && *marks; marks++) {
    if (**marks == text.bytes[0] && ng_starts_with(text, namegen_string(*marks)))
      return strlen(*marks);
  }
  return 0;
}

static size_t trailing(namegen_text text, const char *const *marks) {
  for (; *marks; marks++) {
    if (ng_ends_with(text, namegen_string(*marks))) return strlen(*marks);
  }
  return 0;
}

// What follows the first of these marks. Empty if there is none.
static namegen_text after(namegen_text text, const char *const *marks) {
  while (text.length > 0 && !leading(text, marks)) text = ng_skip(text, 1);
  return ng_skip(text, leading(text, marks));
}

static size_t count_words(namegen_text text) {
  size_t count = 0;
  for (namegen_text word; ng_split(&text, ' ', &word);) count += word.length > 0;
  return count;
}

static namegen_text last_word(namegen_text text) {
  size_t space = ng_find_last(text, ' ');
  return space < text.length ? ng_skip(text, space + 1) : text;
}

// ---- Columns ----

bool ng_is_header(const ng_specimen *entry) {
  for (const char *separator = ",;|"; entry->is_first && *separator; separator++) {
    if (ng_find(entry->text, *separator) == entry->text.length) continue;
    for (namegen_text rest = entry->text, cell; ng_split(&rest, *separator, &cell);) {
      if (is_one_of(last_word(without_trailing(without_leading(cell, " \""), " \"")), COLUMNS))
        return true;
    }
  }
  return false;
}

// A title speaks of names: in its last word, or in a sentence that is far longer than a name.
bool ng_is_title(const ng_specimen *entry) {
  if (!entry->is_first || entry->neighbour.length == 0) return false;
  if (ng_is_word(entry->text, "name") || is_one_of(last_word(entry->text), KINDS_OF_NAME))
    return true;
  for (namegen_text rest = entry->text, word; ng_split(&rest, ' ', &word);) {
    if (ng_equal(word, NG_TEXT("names")))
      return count_words(entry->text) >= count_words(entry->neighbour) + 2;
  }
  return false;
}

// Many names end in "as", "is", "os", "ss" or "us".
static bool is_plural(namegen_text text) {
  return text.length > 3 && ng_ascii_lower(last_of(text)) == 's' &&
         !is_among(ng_ascii_lower(text.bytes[text.length - 2]), "aiosu");
}

bool ng_is_lone_plural(const ng_specimen *entry) {
  return is_plural(entry->text) && entry->neighbour.length > 0 && !is_plural(entry->neighbour);
}

bool ng_starts_like(namegen_text text, namegen_text start) {
  if (text.length < start.length) return false;
  for (size_t i = 0; i < start.length; i++) {
    if (ng_ascii_lower(start.bytes[i]) != ng_ascii_lower(text.bytes[i])) return false;
  }
  return true;
}

// "Lions" over "Tigers" is a team, even in lions.txt.
bool ng_repeats_file_name(const ng_specimen *entry, namegen_text stem) {
  return ng_is_lone_plural(entry) && entry->text.length <= stem.length + 1 &&
         ng_starts_like(entry->text, stem);
}

// Excel's title for a column that has none.
bool ng_is_stock_title(const ng_specimen *entry) {
  namegen_text word = without_trailing(entry->text, DIGITS " ");
  return entry->is_first && word.length < entry->text.length && ng_is_word(word, "column") &&
         !ng_starts_with(entry->neighbour, word);
}

bool ng_is_figures(const ng_specimen *entry) {
  return starts_with_digit(entry->text) && without_leading(entry->text, DIGITS ".").length == 0;
}

// What precedes the number at the end, or all of the text.
static namegen_text before_figures(namegen_text text) {
  namegen_text bare = without_trailing(text, ")%,;");
  return is_among(last_of(bare), DIGITS) ? without_trailing(bare, DIGITS ".") : text;
}

// In "U-47" and "R2" the number is part of a word, and "Unit 8" beside "Unit 9" is a series.
bool ng_ends_in_figures(const ng_specimen *entry) {
  namegen_text name = before_figures(entry->text);
  if (name.length == entry->text.length || ng_is_figures(entry)) return false;
  bool has_same_start = ng_equal(name, before_figures(entry->neighbour));
  if (has_same_start && !ng_equal(entry->text, entry->neighbour)) return false;
  return is_among(last_of(name), " ,;:=|(*") || ng_ends_with(name, NG_TEXT(" x")) ||
         ng_ends_with(name, NG_TEXT("×"));
}

namegen_text ng_numbered_name(namegen_text text) {
  namegen_text name = without_trailing(text, DIGITS);
  return name.length < text.length && last_of(name) == ' ' ? name : NG_TEXT("");
}

// With a capital X it is a model, as in "Bell X1".
bool ng_has_multiplier(const ng_specimen *entry) {
  namegen_text name = without_trailing(entry->text, DIGITS);
  return name.length < entry->text.length && is_upper(name.bytes[0]) &&
         (ng_ends_with(name, NG_TEXT(" x")) || ng_ends_with(name, NG_TEXT(" ×")));
}

// ---- Separators ----

// Not those that end the line, nor the comma of "20,000 Leagues".
static size_t count_separators(namegen_text text) {
  size_t count = 0;
  while ((text = after(text, SEPARATORS)).length > 0) count += !starts_with_digit(text);
  return count;
}

bool ng_has_separator(const ng_specimen *entry) {
  return count_separators(entry->text) > 0;
}

// Phrases have commas too, but more words between them than names have.
static bool is_series(namegen_text text, size_t fewest_names) {
  size_t names = count_separators(text) + 1;
  return names >= fewest_names && count_words(text) <= 3 * names;
}

// One comma and a space may well be one name: "Smith, Jr.", or "Bo, the Bold".
bool ng_holds_several(const ng_specimen *entry) {
  namegen_text text = entry->text;
  size_t comma = ng_find(text, ',');
  bool is_spaced = comma + 1 < text.length && text.bytes[comma + 1] == ' ';
  return is_series(text, is_spaced ? 3 : 2);
}

// A capital or a point at the end marks "III", "MD" and "Jr.". A word that comes again on the next
// line is shared, as a state is by its towns.
bool ng_holds_two(const ng_specimen *entry) {
  namegen_text text = entry->text, second = after(text, SEPARATORS);
  if (count_words(text) != 2 || count_separators(text) != 1 || second.bytes[0] != ' ') return false;
  second = last_word(second);
  if (is_upper(last_of(second)) || last_of(second) == '.' || is_one_of(second, NAME_SUFFIXES))
    return false;
  return !ng_equal(second, last_word(entry->neighbour)) &&
         !ng_starts_with(entry->neighbour, ng_slice(text, 0, text.length - second.length));
}

// How many single words have this mark between them. 0 if the text holds anything else.
static size_t count_words_between(namegen_text text, const char *mark) {
  const char *const marks[] = {mark, NULL};
  size_t count = 1;
  for (namegen_text rest; (rest = after(text, marks)).length > 0; text = rest, count++) {
    if (count_words(ng_slice(text, 0, text.length - rest.length - strlen(mark))) != 1) return 0;
  }
  return count_words(text) == 1 ? count : 0;
}

// Two words may be one name: "AC/DC", "Trick or Treat".
bool ng_is_word_series(namegen_text text) {
  if (count_words_between(text, " / ") >= 2 || count_words_between(text, " or ") >= 3 ||
      count_words_between(text, "|") >= 2 || count_words_between(text, "\\") >= 3)
    return true;
  if (is_upper(text.length ? text.bytes[0] : '\0') && count_words_between(text, "/") >= 3)
    return true;
  size_t names = count_separators(text) + 1;
  return names >= 3 ? count_words(text) <= names : ng_is_spaced_series(text, 5);
}

// Among other lines, "Rock, Paper and Scissors" is a name.
bool ng_holds_enumeration(const ng_specimen *entry) {
  static const char *const LAST_LINKS[] = {" and ", " or ", " & ", NULL};
  return entry->neighbour.length == 0 && count_separators(entry->text) == 1 &&
         count_words(entry->text) == 4 &&
         after(after(entry->text, SEPARATORS), LAST_LINKS).length > 0;
}

bool ng_holds_choices(namegen_text text) {
  bool is_open = false, has_bar = false;
  for (size_t i = 0; i < text.length; i++) {
    if (is_among(text.bytes[i], ")]") && has_bar) return true;
    if (is_among(text.bytes[i], "([)]")) is_open = is_among(text.bytes[i], "([");
    has_bar |= is_open && text.bytes[i] == '|';
  }
  return false;
}

bool ng_holds_many(const ng_specimen *entry) {
  return is_series(entry->text, 4);
}

// Initials are left alone: "A/B/C/D".
bool ng_holds_slashed(const ng_specimen *entry) {
  size_t names = 0;
  for (namegen_text rest = entry->text, name; ng_split(&rest, '/', &name);)
    names += name.length > 1;
  return names >= 4 && count_words(entry->text) <= 3 * names;
}

static bool has_capital(namegen_text word) {
  if ((unsigned char)word.bytes[0] < 0x80) return is_upper(word.bytes[0]);
  ng_fold_space space;
  return !ng_equal(word, ng_lower(word, &space));
}

// 0 if it reads as a phrase. A long row of names may well have a "Van" or a "King" in it.
static size_t count_spaced_names(namegen_text text, bool needs_capitals) {
  enum { NAMES_PER_ODD_WORD = 6 };
  size_t names = 0, odd = 0;
  if (is_one_of(last_word(text), BODIES) && count_words(text) < 8) return 0;
  for (namegen_text word; ng_split(&text, ' ', &word);) {
    if (word.length == 0) continue;
    if ((needs_capitals && !has_capital(word)) || is_among(last_of(word), ".,;:!?")) return 0;
    bool is_odd = is_one_of(word, SMALL_WORDS) || is_one_of(word, RANKS);
    odd += is_odd;
    names += !is_odd;
  }
  return odd == 0 || (needs_capitals && odd * NAMES_PER_ODD_WORD <= names) ? names : 0;
}

bool ng_is_spaced_series(namegen_text text, size_t fewest_names) {
  return count_spaced_names(text, true) >= fewest_names;
}

// Many people have four names.
bool ng_holds_spaced(const ng_specimen *entry) {
  return ng_is_spaced_series(entry->text, 5);
}

bool ng_holds_crowd(const ng_specimen *entry) {
  if (entry->neighbour.length > 0) return ng_is_spaced_series(entry->text, 8);
  return ng_holds_spaced(entry) || count_spaced_names(entry->text, false) >= 6;
}

bool ng_ends_in_separator(const ng_specimen *entry) {
  return trailing(entry->text, SEPARATORS) > 0;
}

bool ng_holds_single_words(const ng_specimen *entry) {
  namegen_text text = entry->text, second = after(text, SEPARATORS);
  size_t names = count_separators(text) + 1;
  if (names < 2 || count_words(text) > names || !ng_starts_as_word(text)) return false;
  return ng_starts_as_word(second) || names > 2 ||
         (ng_holds_two(entry) && ng_starts_as_word(last_word(second)));
}

// "AC/DC" and "24/7" are names.
namegen_text ng_slashed_word(namegen_text text) {
  for (namegen_text word; ng_split(&text, ' ', &word);) {
    size_t slash = ng_find(word, '/');
    if (slash == word.length || ng_find(word, NG_REFERENCE_END) < word.length) continue;
    if (is_lower(last_of(ng_slice(word, 0, slash))) && slash > 1 && word.length > slash + 2 &&
        is_lower(word.bytes[slash + 2]))
      return word;
  }
  return NG_TEXT("");
}

// Sentences and abbreviations are left alone.
bool ng_ends_in_full_stop(const ng_specimen *entry) {
  if (last_of(entry->text) != '.' || count_words(entry->text) > 2) return false;
  namegen_text word = last_word(ng_slice(entry->text, 0, entry->text.length - 1));
  return word.length > 2 && ng_holds_any(word, "aeiouy") && !ng_holds_any(word, ".") &&
         !is_one_of(word, ABBREVIATIONS) && !is_one_of(word, NAME_SUFFIXES);
}

// ---- Lines of another format ----

bool ng_is_inline_section(const ng_specimen *entry) {
  namegen_text text = entry->text;
  size_t end = ng_find(text, ':');
  if (end == text.length) end = ng_find(text, '=');
  return end + 1 < text.length && is_one_of(ng_trim(ng_slice(text, 0, end)), KEYWORD_LABELS);
}

bool ng_is_grammar_rule(const ng_specimen *entry) {
  namegen_text body = entry->text, name;
  ng_split(&body, '=', &name);
  return body.length > 0 && count_words(name) == 1 && ng_holds_any(body, "|");
}

// ---- What came along when the names were pasted ----

bool ng_is_quoted(const ng_specimen *entry) {
  size_t quote = leading(entry->text, QUOTES);
  return quote && trailing(without_trailing(ng_skip(entry->text, quote), ",;"), QUOTES);
}

// A hyphen without a space is left alone, since lists of endings have those: "-ton".
bool ng_has_bullet(const ng_specimen *entry) {
  namegen_text text = entry->text;
  if (leading(text, BULLETS)) return true;
  return text.length > 1 && is_among(text.bytes[0], "-*") && is_upper(text.bytes[1]) &&
         last_of(text) != text.bytes[0];
}

// In "1st Legion" and "2-Bit" the number is part of a word.
bool ng_is_numbered(const ng_specimen *entry) {
  namegen_text number = without_leading(entry->text, "(#");
  if (!starts_with_digit(number)) return false;
  namegen_text rest = without_leading(number, DIGITS);
  if (ng_starts_with(rest, NG_TEXT("x "))) return true;
  namegen_text name = without_leading(rest, ".):,;| ");
  return name.length < rest.length && without_leading(name, DIGITS ".,:").length > 0;
}

bool ng_shares_label(const ng_specimen *entry) {
  namegen_text text = entry->text;
  size_t end = ng_find(text, ':');
  if (end == text.length) end = ng_find(text, '=');
  if (end == 0 || end + 1 >= text.length) return false;
  namegen_text label = ng_slice(text, 0, end + 1);
  return count_words(ng_slice(label, 0, end)) == 1 && ng_starts_with(entry->neighbour, label);
}

bool ng_has_footnote(const ng_specimen *entry) {
  namegen_text rest = entry->text, name, mark;
  ng_split(&rest, '[', &name);
  if (name.length == 0 || !ng_split(&rest, ']', &mark) || !rest.bytes) return false;
  if (mark.length == 1 && is_lower(mark.bytes[0])) return true;
  namegen_text word = without_trailing(mark, DIGITS " ");
  return mark.length > 0 && (word.length == 0 || is_one_of(word, FOOTNOTES));
}

// ---- References in other notations ----

static bool is_in_name(char byte) {
  return is_lower(byte) || is_upper(byte) || is_among(byte, DIGITS "_");
}

// The name after the mark that starts the text, if the mark's partner follows it.
static namegen_text marked_name(namegen_text text) {
  namegen_text marks = NG_TEXT("$[<#%"), name = ng_skip(text, 1);
  size_t mark = ng_find(marks, text.bytes[0]), end = 0;
  if (mark == marks.length) return NG_TEXT("");
  while (end < name.length && (is_in_name(name.bytes[end]) || name.bytes[end] == '.')) end++;
  bool is_closed = mark == 0 || (end < name.length && name.bytes[end] == "$]>#%"[mark]);
  return is_closed ? without_trailing(ng_slice(name, 0, end), ".") : NG_TEXT("");
}

// A mark inside a word is a letter or a footnote: "Ke$ha", "Ada[a]".
namegen_text ng_next_placeholder(namegen_text *rest) {
  for (char before = ' '; rest->length > 0; *rest = ng_skip(*rest, 1)) {
    namegen_text name = is_in_name(before) ? NG_TEXT("") : marked_name(*rest);
    before = rest->bytes[0];
    if (name.length == 0) continue;
    *rest = ng_skip(*rest, 1 + name.length);
    return name;
  }
  return NG_TEXT("");
}

// Ids are mostly in lower case, unlike "[TAG] Bo". A "$nake" alone is a name, and "[elves]" alone
// is a heading.
bool ng_has_placeholder(const ng_specimen *entry) {
  namegen_text rest = entry->text, name = ng_next_placeholder(&rest);
  if (name.length < 3 || !is_lower(name.bytes[0]) || is_one_of(name, GROUPS)) return false;
  return entry->text.length > name.length + 2 || is_among(entry->text.bytes[0], "#%");
}

static bool ends_in_name(namegen_text text) {
  namegen_text word = last_word(without_trailing(text, " "));
  return word.length > 0 && !is_one_of(word, SMALL_WORDS) && !is_one_of(word, RANKS);
}

static bool is_in_id(char byte) {
  return is_in_name(byte) || byte == '.' || byte == '-' || (unsigned char)byte >= 0x80;
}

// One letter is a footnote or a plural: "Ada[a]", "Wolf(s)".
bool ng_next_bracketed(namegen_text text, size_t *at, ng_bracketed *found) {
  while (*at < text.length) {
    size_t start = (*at)++;
    char opener = text.bytes[start];
    if (opener != '(' && opener != '[' && opener != '<' && opener != '{' && opener != '#') continue;
    while (*at < text.length && is_in_id(text.bytes[*at])) ++*at;
    char closer = ")]>}#"[ng_find(NG_TEXT("([<{#"), opener)];
    if (*at < start + 3 || *at == text.length || text.bytes[*at] != closer) continue;
    *found = (ng_bracketed){ng_slice(text, start, *at + 1), ng_slice(text, start + 1, *at), opener,
                            ends_in_name(ng_slice(text, 0, start))};
    return true;
  }
  return false;
}

// ---- Headings and notes ----

static namegen_text undecorated(namegen_text text) {
  return without_trailing(without_leading(text, "[(<#;=*-_ "), "])>#:=*-_ ");
}

bool ng_is_heading(const ng_specimen *entry) {
  namegen_text text = entry->text;
  char first = text.bytes[0], last = last_of(text);
  if (undecorated(text).length == 0) return false;
  if (last == ':' || (first == '[' && last == ']')) return true;
  return is_among(first, "=*-") && last == first && text.bytes[1] == first;
}

bool ng_is_common_heading(const ng_specimen *entry) {
  namegen_text words = undecorated(entry->text);
  if (words.length == entry->text.length || entry->text.bytes[0] == '#') return false;
  return is_one_of(words, GROUPS) || (ng_is_heading(entry) && is_one_of(last_word(words), GROUPS));
}

// A list of sexes has these words side by side, and one of nouns has them in lower case. Further
// down, "Male" may be the city.
bool ng_is_bare_heading(const ng_specimen *entry) {
  if (entry->follows_gap && entry->follower.length > 0 && count_words(entry->text) <= 2 &&
      is_one_of(last_word(entry->text), KINDS_OF_NAME))
    return true;
  namegen_text rest = entry->text, first;
  ng_split(&rest, ' ', &first);
  if (!is_upper(entry->text.bytes[0]) || !is_one_of(first, SEXES)) return false;
  if (rest.length > 0) return ng_is_word(last_word(rest), "names");
  if (!entry->is_first && ng_is_word(first, "male")) return false;
  return entry->follower.length > 0 && !is_one_of(entry->follower, SEXES) &&
         !is_one_of(entry->neighbour, SEXES);
}

// Empty if there is none. "#1 Fan" and "Unit # 9" are names.
static namegen_text note_in(namegen_text text) {
  size_t start = leading(text, NOTE_STARTS);
  namegen_text note = without_leading(start ? ng_skip(text, start) : after(text, NOTE_MARKS), "# ");
  if (note.length == 0) {
    size_t hash = ng_find(text, '#');
    if (hash > 0 && hash + 1 < text.length && text.bytes[hash - 1] == ' ' &&
        is_lower(text.bytes[hash + 1]))
      return ng_skip(text, hash + 1);
  }
  return starts_with_digit(note) ? NG_TEXT("") : note;
}

bool ng_ends_in_comment(namegen_text text) {
  static const char *const MARKS[] = {" # ", " // ", NULL};
  namegen_text note = after(text, MARKS);
  return note.length > 0 && (is_lower(note.bytes[0]) || is_upper(note.bytes[0]));
}

static bool starts_as_tracery(const ng_specimen *entry) {
  return entry->text.bytes[0] == '#' && marked_name(entry->text).length > 0 &&
         ng_has_placeholder(entry);
}

bool ng_has_note(const ng_specimen *entry) {
  if (starts_as_tracery(entry)) return false;
  return undecorated(note_in(entry->text)).length > 0;
}

bool ng_has_long_note(const ng_specimen *entry) {
  if (starts_as_tracery(entry)) return false;
  namegen_text note = undecorated(note_in(entry->text));
  return count_words(note) >= 3 || is_one_of(last_word(note), GROUPS);
}

// Capitals are left alone: "Hood (M31)", or "Tor - The Return".
bool ng_has_gloss(const ng_specimen *entry) {
  namegen_text gloss = after(entry->text, GLOSS_MARKS);
  return gloss.length > 0 && is_lower(gloss.bytes[0]);
}

// Words in small letters after a name with a capital and a dash.
bool ng_has_remark(const ng_specimen *entry) {
  static const char *const DASHES[] = {" - ", " – ", " — ", NULL};
  namegen_text remark = after(entry->text, DASHES);
  if (!is_upper(entry->text.bytes[0]) || count_words(remark) < 2) return false;
  return without_leading(remark, "abcdefghijklmnopqrstuvwxyz ,.'").length == 0;
}

// "end" is a suffix, as in Gravesend, and so is "END" among capitals.
bool ng_is_closing(const ng_specimen *entry) {
  if (entry->is_first || entry->follower.length > 0) return false;
  return is_one_of(entry->text, CLOSINGS) ||
         (ng_equal(entry->text, NG_TEXT("END")) && is_lower(last_of(entry->neighbour)));
}

bool ng_is_rule(const ng_specimen *entry) {
  return is_among(entry->text.bytes[0], "-=*_#~`") &&
         ng_is_run(entry->text, entry->text.bytes[0], 3);
}

// ---- Parts of names ----

bool ng_starts_as_word(namegen_text part) {
  return part.length > 1 && is_upper(part.bytes[0]) && is_lower(part.bytes[1]);
}

// A capital belongs after some: "McBride", "DuPont".
bool ng_ends_as_word(namegen_text part) {
  return is_lower(last_of(part)) && !is_one_of(last_word(part), PARTICLES);
}
