// Decodes and encodes UTF-8, for the core and the binding alike.
#ifndef NG_COMMON_UTF8_H
#define NG_COMMON_UTF8_H

#include "namegen.h"

enum { NG_LAST_CODE_POINT = 0x10ffff, NG_MAX_UTF8_BYTES = 4 };

static inline bool ng_utf8_is_continuation(char byte) {
  return ((unsigned char)byte & 0xc0) == 0x80;
}

static inline bool ng_is_control(int32_t code_point) {
  return code_point < 0x20 || (code_point >= 0x7f && code_point < 0xa0);
}

// Returns the length of the character at offset `at`, which must be inside the text. Returns 0 if
// it is malformed, truncated, overlong, a surrogate or out of range, and `code_point` is then junk.
static inline size_t ng_utf8_decode(namegen_text text, size_t at, int32_t *code_point) {
  const char *bytes = text.bytes + at;
  size_t left = text.length - at;
  int32_t c = *code_point = (unsigned char)bytes[0];
  if (c < 0x80) return 1;
  if (c < 0xc2 || left < 2 || !ng_utf8_is_continuation(bytes[1])) return 0;
  if (c < 0xe0) {
    *code_point = (c & 0x1f) << 6 | (bytes[1] & 0x3f);
    return 2;
  }
  if (left < 3 || !ng_utf8_is_continuation(bytes[2])) return 0;
  int32_t middle = (bytes[1] & 0x3f) << 6 | (bytes[2] & 0x3f);
  if (c < 0xf0) {
    c = *code_point = (c & 0x0f) << 12 | middle;
    return c >= 0x800 && (c < 0xd800 || c > 0xdfff) ? 3 : 0;
  }
  if (c > 0xf4 || left < 4 || !ng_utf8_is_continuation(bytes[3])) return 0;
  c = *code_point = (c & 0x07) << 18 | middle << 6 | (bytes[3] & 0x3f);
  return c >= 0x10000 && c <= NG_LAST_CODE_POINT ? 4 : 0;
}

// Writes at most NG_MAX_UTF8_BYTES, and returns how many. Surrogates are encoded too, as Lua's
// `utf8.char` requires.
static inline size_t ng_utf8_encode(int32_t code_point, char *bytes) {
  static const int32_t lead_bits[] = {0, 0, 0xc0, 0xe0, 0xf0};
  if (code_point < 0x80) {
    bytes[0] = (char)code_point;
    return 1;
  }
  size_t length = code_point < 0x800 ? 2 : code_point < 0x10000 ? 3 : 4;
  for (size_t i = length - 1; i > 0; i--, code_point >>= 6) {
    bytes[i] = (char)(0x80 | (code_point & 0x3f));
  }
  bytes[0] = (char)(lead_bits[length] | code_point);
  return length;
}

#endif
