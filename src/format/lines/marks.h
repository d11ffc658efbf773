// Takes off what comes along when names are pasted from a page, a chat or code.
#ifndef NG_MARKS_H
#define NG_MARKS_H

#include "base/text.h"

// The text itself if it has none.
namegen_text ng_before_note(namegen_text text); // Ada # from a film
// A quick test of a whole file.
bool ng_may_hold_notes(namegen_text text);

// These give absent text if it has no such mark.
namegen_text ng_after_bullet(namegen_text text);  // - Ada
namegen_text ng_before_comma(namegen_text text);  // Ada,
namegen_text ng_inside_quotes(namegen_text text); // "Ada"

typedef struct {
  namegen_text rest;  // Absent if the text has no number.
  size_t first, last; // They differ in a table for dice: "3-4 Ada".
  bool is_marked;     // Unlike in "7 Samurai".
} ng_list_number;

ng_list_number ng_list_number_of(namegen_text text); // 1. Ada

// Takes the next of a line's names off `rest`, with any quotes. False once there is none.
bool ng_take_piece(namegen_text *rest, namegen_text *piece); // Ada, "Lee, Bo"; Cy
// Undoes the escapes of quoted text, as spreadsheets and code write them. It may be in `space`.
namegen_text ng_unescaped(ng_pool *pool, ng_buffer *space, namegen_text inside);

#endif
