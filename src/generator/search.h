// Finds a name that passes a filter. It draws again while that is likely to work, then picks among
// the combinations that pass, or gives up after a fixed amount of work if there are too many to
// list.
#ifndef NG_SEARCH_H
#define NG_SEARCH_H

#include "generator/plan.h"
#include "generator/sieve.h"

// A node that names are asked of, with its plan and listing for this epoch.
typedef struct {
  const ng_node *node;
  uint64_t path;
  const ng_plan *plan;
  const ng_listing *listing;
  bool has_tried_listing;
} ng_prepared_node;

typedef struct {
  ng_scope *scope;
  ng_pool *scratch;
  ng_pool *cache; // Lasts as long as the epoch.
  ng_sieves *sieves;
} ng_searcher;

// NULL if there are too many combinations.
const ng_listing *ng_listing_of(const ng_searcher *searcher, ng_prepared_node *prepared);

// A name that is found ends in a NUL, and joins the filter's taken names.
ng_result ng_search(const ng_searcher *searcher, ng_prepared_node *prepared,
                    const ng_filter *filter, uint64_t dice, namegen_name *name);

#endif
