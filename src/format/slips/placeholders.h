// Finds references that are in another program's notation, and so are plain text here.
#ifndef NG_PLACEHOLDERS_H
#define NG_PLACEHOLDERS_H

#include "format/slips/specimen.h"

bool ng_has_placeholder(const ng_specimen *entry); // Sir $forename
// The name after the mark that starts the text, if the mark's partner follows it. Otherwise empty.
namegen_text ng_marked_name(namegen_text text);
// Steps past the next $x, [x], <x>, #x# or %x%, and gives the name in it. Empty if there is none.
namegen_text ng_next_placeholder(namegen_text *rest);

// One word in brackets of any kind, or between two #.
typedef struct {
  namegen_text whole, word;
  char opener;
  bool follows_name; // As a note would, and unlike "Sir (x)", "Pride of (x)" or "(x) the Bold".
} ng_bracketed;

// Finds the next from `*at` on, and steps past it.
bool ng_next_bracketed(namegen_text text, size_t *at, ng_bracketed *found);

#endif
