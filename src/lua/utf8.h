// Reading UTF-8, for quoted text and for a script's `utf8` library.
#ifndef NG_LUA_UTF8_H
#define NG_LUA_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NG_LAST_CODE_POINT = 0x10FFFF };

static inline bool ng_utf8_continues(char byte) {
  return ((unsigned char)byte & 0xC0) == 0x80;
}

// Returns the length of the character at `bytes`, or 0 if it is invalid. The text must end in a
// NUL, as Lua's strings do.
static inline size_t ng_utf8_read(const char *bytes, uint32_t *code) {
  static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
  *code = (unsigned char)bytes[0];
  if (*code < 0x80) return 1;
  if (*code < 0xC0 || *code >= 0xF8) return 0;
  size_t length = 2 + (size_t)(*code >= 0xE0) + (size_t)(*code >= 0xF0);
  *code &= 0x7FU >> length;
  for (size_t i = 1; i < length; i++) {
    if (!ng_utf8_continues(bytes[i])) return 0;
    *code = *code << 6 | ((unsigned char)bytes[i] & 0x3FU);
  }
  bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
  return *code >= least[length] && *code <= NG_LAST_CODE_POINT && !surrogate ? length : 0;
}

#endif
