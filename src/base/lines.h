// Iterates over a text's lines, with any line ending, or its entries: the lines that are neither
// blank nor comments.
#ifndef NG_LINES_H
#define NG_LINES_H

#include "base/text.h"

#define NG_QUOTED_KEEP NG_TEXT("\"# keep ")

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
// Trims each line, and skips comments and lines with nothing visible.
bool ng_next_entry(ng_lines *lines);

// The length of the space, tab or no-break space that starts the text, or 0.
size_t ng_blank_length(namegen_text text);
namegen_text ng_trim(namegen_text text);
bool ng_is_comment(namegen_text trimmed_line);

// If `rest` has this start, takes it off and trims what is left.
static inline bool ng_take(namegen_text *rest, namegen_text start) {
  if (!ng_starts_with(*rest, start)) return false;
  *rest = ng_trim(ng_skip(*rest, start.length));
  return true;
}

#endif
