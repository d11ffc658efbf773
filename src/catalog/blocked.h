// The text that no name may hold, the words that are spared from that, and their matcher.
#ifndef NG_BLOCKED_H
#define NG_BLOCKED_H

#include "base/matcher.h"
#include "store/symbol.h"

typedef struct ng_blocked ng_blocked;

// Each is folded.
ng_terms ng_blocked_terms(namegen *ng);
// Kept until the terms change. NULL if nothing is blocked.
const ng_matcher *ng_blocked_matcher(namegen *ng);
// The blocked string in lower case, given a match that the present matcher found.
namegen_text ng_blocked_spelling(namegen *ng, namegen_text match);

// What the matcher is made of, or NULL if it is out of date.
const ng_blocked *ng_kept_blocked(const namegen *ng);
// Brings the matcher up to date, when `added` is all that has been placed since `before` was taken.
void ng_add_blocked(namegen *ng, const ng_blocked *before, const ng_table *added);

#endif
