#include "base/grapheme.h"

#include "base/unicode.h"

enum { JOINER = 0x200d, TAMIL_VIRAMA = 0xbcd, SINHALA_VIRAMA = 0xdca, BLOCK_SIZE = 0x80 };

// The viramas that join any two consonants into a conjunct.
static const int32_t LINKERS[] = {
    0x094d, // Devanagari.
    0x09cd, // Bengali.
    0x0a4d, // Gurmukhi.
    0x0acd, // Gujarati.
    0x0b4d, // Odia.
    0x0c4d, // Telugu.
    0x0ccd, // Kannada.
    0x0d4d, // Malayalam.
    0x1039, // Myanmar.
    0x17d2, // Khmer.
    0x1a60, // Tai Tham.
    0x1b44, // Balinese.
    0x1bab, // Sundanese.
    0xa9c0, // Javanese.
};

// Besides marks: the vowel AM of Thai and Lao, Hangul's vowels and finals, and the voicing signs of
// half-width kana.
static bool extends(int32_t c) {
  return ng_is_mark(c) || c == 0xe33 || c == 0xeb3 || (c >= 0x1160 && c < 0x1200) ||
         (c >= 0xd7b0 && c < 0xd800) || c == 0xff9e || c == 0xff9f;
}

// Tamil has only க்ஷ, and ஸ்ரீ in its two spellings.
static bool is_tamil_conjunct(int32_t first, namegen_text rest) {
  if (first == 0xb95) return ng_starts_with(rest, NG_TEXT("\xe0\xae\xb7"));
  return (first == 0xbb6 || first == 0xbb8) &&
         ng_starts_with(rest, NG_TEXT("\xe0\xae\xb0\xe0\xaf\x80"));
}

static bool links(int32_t mark) {
  for (size_t i = 0; i < NG_COUNT_OF(LINKERS); i++) {
    if (mark == LINKERS[i]) return true;
  }
  return false;
}

namegen_text ng_first_grapheme(namegen_text text) {
  size_t end = 0;
  int32_t first = ng_next_code_point(text, &end), last = first;
  bool has_joiner = false;
  for (size_t at = end; at < text.length;) {
    namegen_text rest = ng_skip(text, at);
    int32_t c = ng_next_code_point(text, &at);
    if (c == JOINER) {
      has_joiner = true;
      continue;
    }
    bool is_linked = links(last) || (last == SINHALA_VIRAMA && has_joiner) ||
                     (last == TAMIL_VIRAMA && is_tamil_conjunct(first, rest));
    bool is_same_script = c / BLOCK_SIZE == last / BLOCK_SIZE;
    if (!extends(c) && !(is_linked && is_same_script && ng_is_letter(c))) break;
    end = at;
    last = c;
    has_joiner = false;
  }
  return ng_slice(text, 0, end);
}
