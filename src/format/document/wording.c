#include "format/document/wording.h"

static const char *const GROUPS[] = {"male", "males", "female", "females", "men",      "women",
                                     "boys", "girls", "unisex", "names",   "surnames", NULL};
static const char *const SMALL_WORDS[] = {
    "a",    "an", "and", "at", "by",  "da",  "de", "del",  "der", "du",   "for",
    "from", "i",  "in",  "is", "it",  "la",  "le", "me",   "my",  "no",   "not",
    "of",   "on", "the", "to", "van", "von", "we", "with", "you", "your", NULL};
static const char *const RANKS[] = {"sir",   "dame",    "lord",  "lady", "king",
                                    "queen", "captain", "saint", NULL};
static const char *const NAME_SUFFIXES[] = {"jr",  "sr",      "jnr", "snr", "junior", "senior",
                                            "esq", "esquire", "phd", "inc", "ltd",    NULL};
static const char *const PARTICLES[] = {"mc", "mac", "fitz", "de",  "di",
                                        "du", "la",  "le",   "van", NULL};

namegen_text ng_without_leading(namegen_text text, const char *bytes) {
  while (text.length > 0 && ng_is_among(text.bytes[0], bytes)) text = ng_skip(text, 1);
  return text;
}

namegen_text ng_without_trailing(namegen_text text, const char *bytes) {
  while (ng_is_among(ng_last_byte(text), bytes)) text.length--;
  return text;
}

size_t ng_trailing_mark(namegen_text text, const char *const *marks) {
  for (; *marks; marks++) {
    if (ng_ends_with(text, namegen_string(*marks))) return strlen(*marks);
  }
  return 0;
}

namegen_text ng_after_mark(namegen_text text, const char *const *marks) {
  while (text.length > 0 && !ng_leading_mark(text, marks)) text = ng_skip(text, 1);
  return ng_skip(text, ng_leading_mark(text, marks));
}

size_t ng_count_words(namegen_text text) {
  size_t count = 0;
  for (namegen_text word; ng_split(&text, ' ', &word);) count += word.length > 0;
  return count;
}

namegen_text ng_last_word(namegen_text text) {
  size_t space = ng_find_last(text, ' ');
  return space < text.length ? ng_skip(text, space + 1) : text;
}

bool ng_starts_like(namegen_text text, namegen_text start) {
  if (text.length < start.length) return false;
  for (size_t i = 0; i < start.length; i++) {
    if (ng_ascii_lower(start.bytes[i]) != ng_ascii_lower(text.bytes[i])) return false;
  }
  return true;
}

bool ng_is_link_or_rank(namegen_text word) {
  return ng_is_one_of(word, SMALL_WORDS) || ng_is_one_of(word, RANKS);
}

bool ng_is_name_suffix(namegen_text word) {
  return ng_is_one_of(word, NAME_SUFFIXES);
}

bool ng_is_group(namegen_text word) {
  return ng_is_one_of(word, GROUPS);
}

bool ng_starts_as_word(namegen_text part) {
  return part.length > 1 && ng_is_upper(part.bytes[0]) && ng_is_lower(part.bytes[1]);
}

// A capital belongs after some: "McBride", "DuPont".
bool ng_ends_as_word(namegen_text part) {
  return ng_is_lower(ng_last_byte(part)) && !ng_is_one_of(ng_last_word(part), PARTICLES);
}
