// A node that names are asked of, with its settings, and what has been worked out about the two.
#ifndef NG_PREPARED_H
#define NG_PREPARED_H

#include "generator/draw/plan.h"
#include "generator/draw/sample.h"
#include "generator/search/exact.h"
#include "generator/search/sieve.h"

// The exact search for one generator and one shape of filter.
typedef struct {
  ng_pool *pool; // NULL while it is unused.
  const struct ng_prepared_node *prepared;
  uint64_t epoch;
  ng_filter filter;
  ng_exact *exact; // NULL if it gave up.
} ng_kept_exact;

// What is costly to work out about prepared nodes. It outlasts them and the epoch: each listing
// stays until something that it depends on changes, or the cache is emptied.
typedef struct {
  ng_pool *pool;
  ng_map findings;
  size_t bytes; // Roughly.
  ng_sieves sieves;
  ng_kept_exact exact[4];
  size_t next_exact; // To replace.
} ng_cache;

typedef struct ng_prepared_node {
  const ng_node *node;
  uint64_t path;
  const ng_plan *plan;
  const ng_setting *settings;
  // One whose listing serves too, unless the settings matter: the same without them, or what an
  // alias stands for. May be NULL.
  struct ng_prepared_node *plain;
  ng_cache *cache;
  uint64_t id_hash, version; // Of the generator or pattern that the node belongs to.
  bool is_planned;           // With settings, it only gets a plan once it is asked for again.
  // These are NULL until a listing is first thought of.
  struct ng_prepared_node *lister; // Itself, or the one whose listing serves.
  struct ng_findings *findings;
} ng_prepared_node;

typedef struct {
  ng_scope *scope;
  ng_pool *scratch;
} ng_searcher;

void ng_empty_cache(ng_cache *cache);

// Whether it is known, without listing them, that the combinations are few enough to list.
bool ng_is_small(const ng_searcher *searcher, ng_prepared_node *prepared);
bool ng_has_structure(const ng_searcher *searcher, ng_prepared_node *prepared);
// Whether ng_listing_of has a listing that costs nothing more.
bool ng_is_listed(const ng_prepared_node *prepared);
// NULL if there are too many combinations.
const ng_listing *ng_listing_of(const ng_searcher *searcher, ng_prepared_node *prepared);
// The cache that the listing lives in.
ng_cache *ng_listing_cache(const ng_prepared_node *prepared);

// NULL if the exact search can't answer. It lasts until the next call.
ng_exact *ng_exact_for(const ng_searcher *searcher, const ng_prepared_node *prepared,
                       const ng_filter *filter);

// Finds how the name can be drawn. The outcome is NG_OUT_OF_BUDGET if there are too many
// combinations to tell, and NG_REFUSED if it can't.
ng_result ng_find_recipe(const ng_searcher *searcher, ng_prepared_node *prepared, namegen_text name,
                         const ng_recipe **recipe);

#endif
