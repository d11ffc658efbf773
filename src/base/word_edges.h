// Where words start and end. A word is a run of letters, marks and digits. In a script that is
// written without spaces, one may start or end at any character.
#ifndef NG_WORD_EDGES_H
#define NG_WORD_EDGES_H

#include "base/text.h"

bool ng_is_word_character(int32_t code_point);
// The slow path of ng_is_word_edge, for an offset inside the text.
bool ng_is_edge_in_any_script(namegen_text text, size_t at);

static inline bool ng_is_ascii_word_character(unsigned char byte) {
  return (unsigned)((byte | 0x20) - 'a') < 26 || (unsigned)(byte - '0') < 10;
}

// Whether a word may start or end at this offset. Only the character on each side counts, and an
// invalid byte is like a space.
static inline bool ng_is_word_edge(namegen_text text, size_t at) {
  if (at == 0 || at == text.length) return true;
  unsigned char before = (unsigned char)text.bytes[at - 1], after = (unsigned char)text.bytes[at];
  if ((before | after) & 0x80) return ng_is_edge_in_any_script(text, at);
  return !ng_is_ascii_word_character(before) || !ng_is_ascii_word_character(after);
}

#endif
