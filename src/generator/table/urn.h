// Weighted items that can be taken out and put back between picks: a Fenwick tree of the weights.
#ifndef NG_URN_H
#define NG_URN_H

#include "base/random.h"

typedef struct {
  uint64_t *sums;
  size_t count;
  uint64_t total; // Of the items that are in it.
} ng_urn;

// The array of weights becomes the urn's own.
ng_urn ng_urn_of(uint64_t *weights, size_t count);
void ng_put_in_urn(ng_urn *urn, size_t item, uint64_t weight);
void ng_take_from_urn(ng_urn *urn, size_t item, uint64_t weight);
// The total must be above 0. The item stays in.
size_t ng_pick_from_urn(const ng_urn *urn, uint64_t random);

#endif
