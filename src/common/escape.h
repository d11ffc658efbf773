// Escapes untrusted text for a message, so that it can't add lines or control a terminal.
//
// Each byte of a control character, and each byte that isn't valid UTF-8, is written in hex. A
// tab is written as \t.
#ifndef NG_COMMON_ESCAPE_H
#define NG_COMMON_ESCAPE_H

#include "common/utf8.h"

enum { NG_ESCAPE_BYTES = sizeof "\\xff" - 1 }; // The most that one byte grows to.

typedef struct {
  char bytes[NG_ESCAPE_BYTES * NG_MAX_UTF8_BYTES];
} ng_escape_space;

// Steps past the character or the invalid byte at `*at`, and returns the text to show for it. That
// may point into `space`.
static inline namegen_text ng_escape_next(namegen_text text, size_t *at, ng_escape_space *space) {
  int32_t code_point;
  size_t length = ng_utf8_decode(text, *at, &code_point);
  namegen_text character = {text.bytes + *at, length > 0 ? length : 1};
  *at += character.length;
  if (length > 0 && !ng_is_control(code_point)) return character;
  if (character.bytes[0] == '\t') return namegen_string("\\t");

  const char *digits = "0123456789abcdef";
  size_t used = 0;
  for (size_t i = 0; i < character.length; i++) {
    unsigned char byte = (unsigned char)character.bytes[i];
    space->bytes[used++] = '\\';
    space->bytes[used++] = 'x';
    space->bytes[used++] = digits[byte >> 4];
    space->bytes[used++] = digits[byte & 15];
  }
  return (namegen_text){space->bytes, used};
}

#endif
