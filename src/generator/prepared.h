// A node that names are asked of, with its settings, and what has been worked out about the two.
#ifndef NG_PREPARED_H
#define NG_PREPARED_H

#include "generator/plan.h"
#include "generator/sample.h"
#include "generator/sieve.h"

// Where prepared nodes keep their listings and sieves. It is emptied all at once.
typedef struct {
  ng_pool *pool;
  ng_sieves sieves;
  size_t listed_bytes;
} ng_cache;

typedef struct {
  const ng_listing *listing; // NULL if there are too many combinations.
  bool is_tried;
} ng_lazy_listing;

typedef struct ng_prepared_node {
  const ng_node *node;
  uint64_t path;
  const ng_plan *plan;
  const ng_setting *settings;
  struct ng_prepared_node *plain; // The same without settings. NULL if it has none.
  ng_cache *cache;
  bool is_planned; // With settings, it only gets a plan once it is asked for again.
  // The rest is filled in when it is first needed.
  enum {
    NG_UNSIZED,
    NG_AS_PLAIN,
    NG_SMALL,
    NG_LARGE
  } size; // Settings that go unused leave it as plain.
  bool has_structure;
  ng_lazy_listing listed, explored;
  ng_map *by_name; // The explored names, to their recipes.
} ng_prepared_node;

typedef struct {
  ng_scope *scope;
  ng_pool *scratch;
} ng_searcher;

// Whether it is known, without listing them, that the combinations are few enough to list.
bool ng_is_small(const ng_searcher *searcher, ng_prepared_node *prepared);
bool ng_has_structure(const ng_searcher *searcher, ng_prepared_node *prepared);
// Whether ng_listing_of has a listing that costs nothing more.
bool ng_is_listed(const ng_prepared_node *prepared);
// NULL if there are too many combinations.
const ng_listing *ng_listing_of(const ng_searcher *searcher, ng_prepared_node *prepared);
// The cache that the listing lives in.
ng_cache *ng_listing_cache(const ng_prepared_node *prepared);

// Finds how the name can be drawn. The outcome is NG_OUT_OF_BUDGET if there are too many
// combinations to tell, and NG_REFUSED if it can't.
ng_result ng_find_recipe(const ng_searcher *searcher, ng_prepared_node *prepared, namegen_text name,
                         const ng_recipe **recipe);

#endif
