#include "base/word_edges.h"

#include <utf8proc.h>

#include "base/unicode.h"

// The blocks of scripts without spaces, and the marks that only choose how an emoji or an ideograph
// is drawn. Korean has spaces.
static const int32_t UNSPACED[][2] = {
    {0x0e00, 0x109f},   // Thai, Lao, Tibetan and Myanmar.
    {0x1780, 0x17ff},   // Khmer.
    {0x1950, 0x1aaf},   // Tai Le, New Tai Lue, Buginese and Tai Tham.
    {0x1b00, 0x1b7f},   // Balinese.
    {0x20e3, 0x20e3},   // The keycap.
    {0x2e80, 0x312f},   // Radicals, kana and Bopomofo.
    {0x3190, 0xa4cf},   // Han and Yi.
    {0xa980, 0xa9ff},   // Javanese, and more of Myanmar.
    {0xaa60, 0xaadf},   // More of Myanmar, and Tai Viet.
    {0xf900, 0xfaff},   // More of Han.
    {0xfe00, 0xfe0f},   // Variation selectors.
    {0xff66, 0xff9f},   // Half-width kana.
    {0x16fe0, 0x1b2ff}, // Tangut, Khitan, Nushu and old kana.
    {0x20000, 0xe01ef}, // The rest of Han, and of the variation selectors.
};

bool ng_is_word_character(int32_t code_point) {
  utf8proc_category_t category = utf8proc_category(code_point);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND;
}

bool ng_next_joins_in_any_script(namegen_text text, size_t *at) {
  int32_t code_point = ng_next_code_point(text, at);
  if (ng_is_in_ranges(code_point, UNSPACED, NG_COUNT_OF(UNSPACED))) return false;
  return code_point != NG_INVALID_CODE_POINT && ng_is_word_character(code_point);
}

bool ng_is_word_edge(namegen_text text, size_t at) {
  if (at == 0 || at == text.length) return true;
  size_t cursor = at - 1;
  while (cursor > 0 && at - cursor < NG_MAX_UTF8_BYTES &&
         ng_utf8_is_continuation(text.bytes[cursor]))
    cursor--;
  bool joins = ng_next_joins(text, &cursor);
  if (cursor != at) return cursor < at; // After a stray byte, or else inside a character.
  return !joins || !ng_next_joins(text, &cursor);
}
