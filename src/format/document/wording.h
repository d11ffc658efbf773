// Looks at the letters, marks and words of a short text. It knows letter case only in ASCII.
#ifndef NG_WORDING_H
#define NG_WORDING_H

#include "base/text.h"

#define NG_DIGITS "0123456789"

static inline bool ng_is_among(char byte, const char *bytes) {
  while (*bytes && *bytes != byte) bytes++;
  return *bytes != '\0';
}

static inline bool ng_is_lower(char byte) {
  return byte >= 'a' && byte <= 'z';
}

static inline bool ng_is_upper(char byte) {
  return byte >= 'A' && byte <= 'Z';
}

static inline bool ng_starts_with_digit(namegen_text text) {
  return text.length > 0 && text.bytes[0] >= '0' && text.bytes[0] <= '9';
}

// As in "20,000 Leagues".
static inline bool ng_is_comma_in_number(namegen_text text, size_t at) {
  return text.bytes[at] == ',' && at > 0 && ng_starts_with_digit(ng_skip(text, at - 1)) &&
         ng_starts_with_digit(ng_skip(text, at + 1));
}

// NUL for empty text.
static inline char ng_last_byte(namegen_text text) {
  return (char)(text.length ? text.bytes[text.length - 1] : 0);
}

namegen_text ng_without_leading(namegen_text text, const char *bytes);
namegen_text ng_without_trailing(namegen_text text, const char *bytes);
// As ng_starts_with, in any letter case.
bool ng_starts_like(namegen_text text, namegen_text start);

// ---- Marks ----
// Each array of marks or words ends in NULL.

// The length of the mark that ends the text, or 0.
size_t ng_trailing_mark(namegen_text text, const char *const *marks);
// What follows the first of these marks. Empty if there is none.
namegen_text ng_after_mark(namegen_text text, const char *const *marks);

// ---- Words ----

size_t ng_count_words(namegen_text text);
namegen_text ng_last_word(namegen_text text);
bool ng_is_link_or_rank(namegen_text word); // of, the, van, Sir
bool ng_is_name_suffix(namegen_text word);  // Jr, Ltd
bool ng_is_group(namegen_text word);        // women, surnames
// Whether a part of a name starts, or ends, as a whole word would.
bool ng_starts_as_word(namegen_text part);
bool ng_ends_as_word(namegen_text part);

#endif
