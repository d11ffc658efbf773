// Pairs the uses of a draw with those of its model: in order, wherever they stand.
#ifndef NG_CLAIMS_H
#define NG_CLAIMS_H

#include "generator/draw/sampler.h"

// Each of these takes a pick that no other has taken, or gives NULL.

// For a use, an action or a syllable inside the sampler's present pick.
ng_pick *ng_claim(ng_sampler *s, ng_pick_kind kind, const ng_link *link);
// For a use with `for`. A revision keeps a pick only while its texts are the same.
ng_pick *ng_claim_pinned(ng_sampler *s, const ng_link *link, uint32_t pin);
// For a number or an option. It may give a hint.
ng_pick *ng_claim_choice(ng_sampler *s, ng_pick_kind kind, const ng_link *link, size_t options);
// What the language picked for this when the record was made.
ng_pick *ng_claim_hint(ng_sampler *s, const ng_pick *pick);

// Whether the link's own file has nothing but a lone reference, with any steps. That is followed
// before entries are counted.
bool ng_only_refers(const ng_link *link);

#endif
