// Finds what a misspelled word was meant to be.
#ifndef NG_SPELLING_H
#define NG_SPELLING_H

#include "base/text.h"

enum { NG_SPELLING_LENGTH = 48 }; // Code points beyond these aren't compared.

typedef struct {
  int32_t letters[NG_SPELLING_LENGTH];
  size_t length;
  namegen_text nearest; // Absent until a candidate has been considered.
  size_t distance;      // In letters added, dropped, changed or swapped, without letter case.
} ng_speller;

ng_speller ng_speller_for(namegen_text word);
// One that takes no candidate beyond this distance, and so is much quicker.
ng_speller ng_speller_within(namegen_text word, size_t distance);
// Returns true if the candidate is the nearest so far. Ties go to the first in byte order.
bool ng_consider(ng_speller *speller, namegen_text candidate);
// The end of a message, such as `; did you mean "elf"?`, or "" if no candidate is close.
const char *ng_suggestion(ng_pool *pool, const ng_speller *speller);

#endif
