// A node that names are asked of, with its settings, and what is cached about the two.
#ifndef NG_PREPARED_H
#define NG_PREPARED_H

#include "generator/draw/sample.h"
#include "generator/plan/plan.h"
#include "generator/search/exact.h"

typedef struct ng_prepared_node {
  const ng_node *node;
  uint64_t path;
  ng_plan *plan; // May be NULL.
  const ng_setting *settings;
  // One whose listing serves too, unless the settings matter: the same without them, or what an
  // alias stands for. May be NULL.
  const struct ng_prepared_node *base;
  uint64_t id_hash, version; // Of the generator or pattern that the node belongs to.
  uint64_t serial;           // From the cache.
  const ng_table *entries;   // That the node starts by picking among. May be NULL.
  // These two are NULL unless its names are shown in a language. The second is the edition's node
  // by itself, and may only be used while its language is visible.
  const ng_edition *edition;
  const struct ng_prepared_node *in_language;
} ng_prepared_node;

typedef struct {
  ng_scope *scope;
  ng_pool *scratch;
} ng_searcher;

static inline ng_draw ng_draw_of(ng_scope *scope, const ng_prepared_node *prepared,
                                 namegen_name *name, size_t most_work) {
  return (ng_draw){scope,
                   name,
                   most_work,
                   .settings = prepared->settings,
                   .entries = prepared->entries,
                   .edition = prepared->edition};
}

// Of its id, its path and its settings, so it is the same in every epoch.
uint64_t ng_hash_prepared(const ng_prepared_node *prepared);

// Whether it is known, without listing them, that the combinations are few enough to list.
bool ng_is_small(const ng_searcher *searcher, const ng_prepared_node *prepared);
// Whether ng_listing_of has a listing that costs nothing more.
bool ng_is_listed(const ng_searcher *searcher, const ng_prepared_node *prepared);
// NULL if there are too many combinations.
const ng_listing *ng_listing_of(const ng_searcher *searcher, const ng_prepared_node *prepared);
// The same, with a recipe for each.
const ng_listing *ng_explored_listing_of(const ng_searcher *searcher,
                                         const ng_prepared_node *prepared);

// NULL if the exact search can't answer.
ng_exact *ng_exact_for(const ng_searcher *searcher, const ng_prepared_node *prepared,
                       ng_shape shape);
// False only if it is plain that no name has the shape.
bool ng_may_have_shape(const ng_searcher *searcher, const ng_prepared_node *prepared,
                       ng_shape shape);

// Finds how the name can be drawn. The outcome is NG_OUT_OF_BUDGET if there are too many
// combinations to tell, and NG_REFUSED if it can't.
ng_result ng_find_recipe(const ng_searcher *searcher, const ng_prepared_node *prepared,
                         namegen_text name, const ng_recipe **recipe);

#endif
