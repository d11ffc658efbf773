// Walks a text by lines, whatever ends them, and by entries: lines with something to say.
#ifndef NG_LINES_H
#define NG_LINES_H

#include "base/text.h"

// Copy it to look ahead.
typedef struct {
  namegen_text rest;
  namegen_text text; // The current line or entry.
  namegen_text line; // The whole line that holds it.
  uint32_t number;
} ng_lines;

static inline ng_lines ng_lines_of(namegen_text text) {
  return (ng_lines){.rest = text};
}

bool ng_next_line(ng_lines *lines);
// Trims each line, and passes over empty ones and comments.
bool ng_next_entry(ng_lines *lines);

// The bytes of the space, tab or no-break space that starts the text, or 0.
size_t ng_blank_length(namegen_text text);
namegen_text ng_trim(namegen_text text);
bool ng_is_comment(namegen_text trimmed_line);

#endif
