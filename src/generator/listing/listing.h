// Lists every combination of a small generator, in definition order, with its odds. This way is
// quick, since it lists each node once, but only works while a node gives the same wherever it
// stands. explorer.h has the way for generators with structure.
#ifndef NG_LISTING_H
#define NG_LISTING_H

#include "common/frozen.h"
#include "generator/node/node.h"
#include "generator/node/outcome.h"

typedef struct {
  uint64_t weight; // At least 1, and all together below 2^63.
  uint32_t expansions, depth;
} ng_odds;

// The choices that give one combination, each by its path. The last comes first.
typedef struct ng_recipe {
  uint64_t path;
  size_t option;
  const struct ng_recipe *earlier;
} ng_recipe;

typedef struct {
  const ng_table *names;
  const ng_odds *odds;             // NULL if all are even.
  ng_result failure;               // Why combinations were left out, if any were.
  const ng_recipe *const *recipes; // For each name, if the listing came from exploring.
  const ng_table *own_texts;       // Of the names that are translations. May be NULL, or short.
  uint64_t key, serial;            // Once it is cached: where, and which of those that were there.
} ng_listing;

static inline uint64_t ng_listed_weight(const ng_listing *listing, size_t index) {
  return listing->odds ? listing->odds[index].weight : 1;
}

// Empty if the name has no other text.
static inline namegen_text ng_listed_own_text(const ng_listing *listing, size_t index) {
  const ng_table *texts = listing->own_texts;
  return texts && index < texts->count ? ng_entry(texts, index) : NG_NO_TEXT;
}

// The index of a name, by their odds. There must be one.
size_t ng_pick_listed(const ng_listing *listing, uint64_t random);

// The table that the node is or refers to, if that has no patterns. Otherwise NULL.
const ng_node *ng_lone_table(ng_scope *scope, const ng_node *node);

// For a generator whose census shows no structure, and few enough combinations. NULL if their text
// is too much. The listing holds for the scope's present epoch.
const ng_listing *ng_listing_new(ng_pool *pool, ng_pool *scratch, ng_scope *scope,
                                 const ng_node *node);

#endif
