// The text that no name may hold, and its matcher.
#ifndef NG_BLOCKED_H
#define NG_BLOCKED_H

#include "base/matcher.h"
#include "store/symbol.h"

typedef struct ng_blocked ng_blocked;

// Each blocked string, folded.
ng_texts ng_blocked_strings(namegen *ng);
// Kept until the blocked text changes. NULL if there is none.
const ng_matcher *ng_blocked_matcher(namegen *ng);

// What the matcher is made of, or NULL if it is out of date.
const ng_blocked *ng_kept_blocked(const namegen *ng);
// Brings the matcher up to date, when `added` is all that has been placed since `before` was taken.
void ng_add_blocked(namegen *ng, const ng_blocked *before, const ng_table *added);

#endif
