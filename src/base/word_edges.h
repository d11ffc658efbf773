// Where words start and end. A word is a run of letters, marks and digits. In a script that is
// written without spaces, one may start or end at any character.
#ifndef NG_WORD_EDGES_H
#define NG_WORD_EDGES_H

#include "base/text.h"

bool ng_is_word_character(int32_t code_point);
// The slow path of ng_next_joins.
bool ng_next_joins_in_any_script(namegen_text text, size_t *at);

// Steps past the character at `*at`. Two that both join have no edge between them. An invalid byte
// is like a space.
static inline bool ng_next_joins(namegen_text text, size_t *at) {
  unsigned char byte = (unsigned char)text.bytes[*at];
  if (byte >= 0x80) return ng_next_joins_in_any_script(text, at);
  ++*at;
  return (unsigned)((byte | 0x20) - 'a') < 26 || (unsigned)(byte - '0') < 10;
}

// Whether a word may start or end at this offset.
bool ng_is_word_edge(namegen_text text, size_t at);

#endif
