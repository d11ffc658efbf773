// How far a name has come through a prefix that it must start with, piece by piece.
#ifndef NG_PROGRESS_H
#define NG_PROGRESS_H

#include "base/text.h"

// Inside a guard that tidies, a space only counts once something follows it.
enum { NG_NOT_TIDIED, NG_AT_START, NG_IN_WORD, NG_AFTER_SPACE };

typedef struct {
  uint16_t matched; // Bytes of the folded and decomposed prefix.
  uint16_t spacing; // One of the above.
} ng_progress;

// Adds the text to the name, and its code points to `*length`. Returns false if that leaves the
// prefix.
bool ng_advance(namegen_text prefix, ng_progress *progress, size_t *length, namegen_text text);
// The same for a text that is about to follow, and starts with no space.
bool ng_settle_space(namegen_text prefix, ng_progress *progress, size_t *length);

// The prefix that these take, from a filter's. Its letters are split, since one letter of a name
// may come from several texts: a vowel and then an accent, or Hangul's jamo.
namegen_text ng_decompose_prefix(ng_pool *pool, namegen_text start);

#endif
