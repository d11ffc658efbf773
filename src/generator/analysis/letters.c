#include "generator/analysis/letters.h"

#include "base/unicode.h"

enum { DOTLESS_I = 0x131 };

namegen_text ng_bare_letters(ng_pool *pool, ng_buffer *buffer, namegen_text text) {
  ng_fold_space space;
  text = ng_fold(text, &space);
  buffer->count = 0;
  for (size_t at = 0; at < text.length;) {
    if (!(text.bytes[at] & 0x80)) {
      if (text.bytes[at] != ' ') NG_PUSH(pool, *buffer, text.bytes[at]);
      at++;
      continue;
    }
    ng_decomposition_space room;
    namegen_text parts = ng_decompose(ng_next_code_point(text, &at), &room);
    for (size_t i = 0; i < parts.length;) {
      int32_t part = ng_next_code_point(parts, &i);
      if (!ng_is_mark(part)) ng_append_code_point(pool, buffer, part == DOTLESS_I ? 'i' : part);
    }
  }
  return ng_buffer_text(buffer);
}

size_t ng_least_length(namegen_text text) {
  size_t length = ng_count_code_points(text);
  for (size_t i = 0; i < text.length; i++) length -= text.bytes[i] == ' ';
  return length;
}
