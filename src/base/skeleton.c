#include "base/skeleton.h"

#include <utf8proc.h>

enum { FIRST_INVALID_BYTE = 0x110000 };

// Other marks are letters in all but name, as the vowels of Indic scripts and Thai are.
static const int32_t IGNORED[][2] = {
    {0x02b9, 0x02bf}, // Apostrophes that Unicode counts as letters.
    {0x0300, 0x036f}, {0x0483, 0x0489}, {0x0591, 0x05c7},   {0x064b, 0x065f},
    {0x1ab0, 0x1aff}, {0x1dc0, 0x1dff}, {0x20d0, 0x20ff},   {0x3099, 0x309a},
    {0xfe00, 0xfe0f}, {0xfe20, 0xfe2f}, {0xe0100, 0xe01ef},
};

// Letters whose accents Unicode doesn't take off.
static const int32_t PLAIN_FORMS[][2] = {
    {0x00f8, 'o'}, {0x0111, 'd'}, {0x0127, 'h'}, {0x0131, 'i'}, {0x0142, 'l'}, {0x0167, 't'},
};

static bool is_ignored(int32_t c) {
  if (ng_is_in_ranges(c, IGNORED, NG_COUNT_OF(IGNORED))) return true;
  utf8proc_category_t category = utf8proc_category(c);
  return (category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO) ||
         (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CF) ||
         category == UTF8PROC_CATEGORY_SK;
}

static int32_t plain_form(int32_t c) {
  for (size_t i = 0; i < NG_COUNT_OF(PLAIN_FORMS); i++) {
    if (c == PLAIN_FORMS[i][0]) return PLAIN_FORMS[i][1];
  }
  return c;
}

static void add(ng_skeleton *skeleton, int32_t letter) {
  skeleton->letters[skeleton->length++] = (uint32_t)letter;
}

// No code point has more parts than bytes.
static void add_parts(ng_skeleton *skeleton, int32_t c) {
  ng_decomposition_space space;
  namegen_text parts = ng_decompose(c, &space);
  for (size_t at = 0; at < parts.length;) {
    int32_t part = ng_next_code_point(parts, &at);
    if (!is_ignored(part)) add(skeleton, plain_form(part));
  }
}

void ng_make_skeleton(namegen_text folded, ng_skeleton *skeleton) {
  skeleton->length = 0;
  for (size_t at = 0; at < folded.length;) {
    unsigned char byte = (unsigned char)folded.bytes[at];
    if (byte < 0x80) {
      if ((byte >= 'a' && byte <= 'z') || (byte != ' ' && !is_ignored(byte))) add(skeleton, byte);
      at++;
      continue;
    }
    int32_t c = ng_next_code_point(folded, &at);
    if (c == NG_INVALID_CODE_POINT) {
      add(skeleton, FIRST_INVALID_BYTE + byte);
    } else {
      add_parts(skeleton, c);
    }
  }
}

// Whether each letter comes an odd number of times.
uint32_t ng_outline_of(namegen_text folded) {
  ng_skeleton skeleton;
  ng_make_skeleton(folded, &skeleton);
  uint32_t outline = 0;
  for (size_t i = 0; i < skeleton.length; i++) outline ^= UINT32_C(1) << skeleton.letters[i] % 32;
  return outline;
}
