// Lists every combination of a small generator, in definition order, with its odds.
#ifndef NG_LISTING_H
#define NG_LISTING_H

#include "common/frozen.h"
#include "generator/sample.h"

typedef struct {
  uint64_t weight; // At least 1, and all together below 2^63.
  uint32_t expansions, depth;
} ng_odds;

typedef struct {
  const ng_table *names;
  const ng_odds *odds; // NULL if all are even.
  ng_result failure;   // Why combinations were left out, if any were.
} ng_listing;

static inline uint64_t ng_listed_weight(const ng_listing *listing, size_t index) {
  return listing->odds ? listing->odds[index].weight : 1;
}

// NULL if the generator is too large. The listing holds for the scope's present epoch.
const ng_listing *ng_listing_new(ng_pool *pool, ng_pool *scratch, ng_scope *scope,
                                 const ng_node *node);

#endif
