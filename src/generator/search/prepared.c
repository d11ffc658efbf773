#include "generator/search/prepared.h"

#include "generator/analysis/count.h"
#include "generator/analysis/dependencies.h"
#include "generator/analysis/reach.h"
#include "generator/search/proof.h"

typedef struct {
  const ng_listing *listing; // NULL if there are too many combinations.
  bool is_tried;
} lazy_listing;

// They point to no node, and to no table unless a dependency or the version covers it.
typedef struct {
  ng_pool *pool;
  uint64_t key, version;
  ng_dependencies dependencies;
  uint64_t epoch; // In which those two last held.
  bool uses_settings, is_small, has_structure;
  lazy_listing listed, explored;
  ng_map *by_name; // The explored names, to their recipes.
} findings;

// The one whose listing serves.
typedef struct {
  const ng_prepared_node *prepared;
  findings *findings;
} lister;

uint64_t ng_hash_prepared(const ng_prepared_node *prepared) {
  uint64_t key = ng_derive(prepared->id_hash, prepared->path);
  for (const ng_setting *setting = prepared->settings; setting; setting = setting->outer) {
    key = ng_hash(ng_hash(key ^ setting->hash, setting->key), setting->spelling);
  }
  return key;
}

// ---- Listings ----

static findings *new_findings(const ng_searcher *searcher, const ng_prepared_node *prepared,
                              uint64_t key) {
  ng_scope *scope = searcher->scope;
  ng_pool *pool = ng_cache_draft(scope->cache), *scratch = ng_pool_new(searcher->scratch);
  const ng_node *node = prepared->node;
  ng_nodes reached = ng_reach_with_forms(scratch, scope, node);
  findings *found = NG_NEW(pool, findings);
  *found =
      (findings){pool, key, prepared->version, ng_dependencies_of(pool, scratch, scope, reached),
                 .uses_settings = ng_uses_settings(reached, prepared->settings)};
  if (found->uses_settings || !prepared->base) {
    ng_census census = ng_take_census(scratch, scope, node, NG_MOST_LISTED);
    found->is_small = census.count <= NG_MOST_LISTED || ng_lone_table(scope, node);
    found->has_structure = census.has_structure || prepared->settings || prepared->edition;
  }
  ng_pool_free(scratch);
  return ng_cache_keep(scope->cache, NG_CACHED_LISTING, NG_BYTES_OF(key), pool, found);
}

static findings *findings_of(const ng_searcher *searcher, const ng_prepared_node *prepared) {
  ng_scope *scope = searcher->scope;
  uint64_t key = ng_hash_prepared(prepared);
  findings *found = ng_cache_find(ng_cache_of(scope), NG_CACHED_LISTING, NG_BYTES_OF(key));
  bool is_current =
      found && found->version == prepared->version &&
      (found->epoch == scope->epoch || ng_dependencies_hold(scope, found->dependencies));
  if (!is_current) found = new_findings(searcher, prepared, key);
  found->epoch = scope->epoch;
  return found;
}

static lister lister_of(const ng_searcher *searcher, const ng_prepared_node *prepared) {
  for (;; prepared = prepared->base) {
    if (prepared->base && !prepared->settings) continue;
    findings *found = findings_of(searcher, prepared);
    if (!prepared->base || found->uses_settings) return (lister){prepared, found};
  }
}

bool ng_is_small(const ng_searcher *searcher, const ng_prepared_node *prepared) {
  return lister_of(searcher, prepared).findings->is_small;
}

bool ng_is_listed(const ng_searcher *searcher, const ng_prepared_node *prepared) {
  const findings *found = lister_of(searcher, prepared).findings;
  return (found->has_structure ? found->explored : found->listed).listing != NULL;
}

// The listing lives in `pool`. Its failure gets a copy of a detail that may be a node's or a
// setting's.
static const ng_listing *keep(ng_scope *scope, const findings *found, lazy_listing *lazy,
                              ng_pool *pool, const ng_listing *listing) {
  if (listing) {
    ng_listing *own = memcpy(NG_NEW(pool, ng_listing), listing, sizeof *listing);
    own->failure.detail = ng_copy(pool, own->failure.detail);
    own->key = found->key;
    own->serial = ng_cache_serial(scope->cache);
    listing = own;
    ng_pool_move(pool, found->pool);
  } else {
    ng_pool_free(pool);
  }
  *lazy = (lazy_listing){listing, true};
  return listing;
}

static const ng_listing *explored(const ng_searcher *searcher, lister l) {
  lazy_listing *lazy = &l.findings->explored;
  if (lazy->is_tried) return lazy->listing;
  const ng_node *lone = ng_lone_table(searcher->scope, l.prepared->node);
  size_t rows = lone ? lone->table->count : 0;
  namegen_name name;
  ng_draw draw =
      ng_draw_of(searcher->scope, l.prepared, &name, NG_EXPLORING_BUDGET + rows * NG_FREE_NODES);
  ng_pool *pool = ng_pool_new(searcher->scratch);
  return keep(searcher->scope, l.findings, lazy, pool,
              ng_explore(&draw, l.prepared->node, l.prepared->path, pool,
                         rows > NG_MOST_LISTED ? rows : NG_MOST_LISTED));
}

// With structure, the count is only an upper bound, so exploring may find few enough after all.
const ng_listing *ng_listing_of(const ng_searcher *searcher, const ng_prepared_node *prepared) {
  lister l = lister_of(searcher, prepared);
  findings *found = l.findings;
  if (found->has_structure) return explored(searcher, l);
  if (!found->is_small || found->listed.is_tried) return found->listed.listing;
  ng_pool *pool = ng_pool_new(searcher->scratch);
  return keep(searcher->scope, found, &found->listed, pool,
              ng_listing_new(pool, searcher->scratch, searcher->scope, l.prepared->node));
}

const ng_listing *ng_explored_listing_of(const ng_searcher *searcher,
                                         const ng_prepared_node *prepared) {
  return explored(searcher, lister_of(searcher, prepared));
}

// Backwards, so that the first of several ways to one name is the one that stays.
static ng_map *index_recipes(ng_pool *pool, const ng_listing *listing) {
  ng_map *by_name = NG_NEW(pool, ng_map);
  for (size_t i = listing->names->count; i-- > 0;) {
    *ng_map_at(pool, by_name, ng_entry(listing->names, i)) = (void *)&listing->recipes[i];
  }
  return by_name;
}

ng_result ng_find_recipe(const ng_searcher *searcher, const ng_prepared_node *prepared,
                         namegen_text name, const ng_recipe **recipe) {
  lister l = lister_of(searcher, prepared);
  const ng_listing *listing = explored(searcher, l);
  if (!listing) return (ng_result){NG_OUT_OF_BUDGET, NG_NO_TEXT};
  if (ng_is_fault(listing->failure.outcome)) return listing->failure;
  if (!l.findings->by_name) l.findings->by_name = index_recipes(l.findings->pool, listing);
  const ng_recipe *const *found = ng_map_get(l.findings->by_name, name);
  if (found) *recipe = *found;
  return (ng_result){found ? NG_FOUND : NG_REFUSED, NG_NO_TEXT};
}

// ---- Shapes ----

// What is cached under it is found only while the prepared node lasts, so it may point to that.
static namegen_text key_of_shape(ng_key *key, const ng_searcher *searcher,
                                 const ng_prepared_node *prepared, ng_shape shape) {
  ng_start_key(key, searcher->scratch);
  ng_add_number_to_key(key, prepared->serial);
  ng_add_shape_to_key(key, shape);
  return ng_key_text(key);
}

ng_exact *ng_exact_for(const ng_searcher *searcher, const ng_prepared_node *prepared,
                       ng_shape shape) {
  ng_cache *cache = ng_cache_of(searcher->scope);
  ng_key space;
  namegen_text key = key_of_shape(&space, searcher, prepared, shape);
  ng_exact **exact = ng_cache_find(cache, NG_CACHED_EXACT_SEARCH, key);
  if (exact) return *exact;
  ng_pool *pool = ng_cache_draft(cache), *sums = ng_pool_new(pool);
  exact = NG_NEW(pool, ng_exact *);
  *exact = ng_exact_new(sums, searcher->scope, prepared->node, prepared->settings, shape);
  if (!*exact) ng_pool_free(sums);
  ng_cache_keep(cache, NG_CACHED_EXACT_SEARCH, key, pool, exact);
  return *exact;
}

bool ng_may_have_shape(const ng_searcher *searcher, const ng_prepared_node *prepared,
                       ng_shape shape) {
  if (ng_is_any_shape(shape)) return true;
  ng_cache *cache = ng_cache_of(searcher->scope);
  ng_key space;
  namegen_text key = key_of_shape(&space, searcher, prepared, shape);
  bool *may = ng_cache_find(cache, NG_CACHED_PROOF, key);
  if (may) return *may;
  ng_pool *pool = ng_cache_draft(cache);
  may = NG_NEW(pool, bool);
  *may = !ng_rules_out(pool, searcher->scope, prepared->node, prepared->settings, shape);
  ng_cache_keep(cache, NG_CACHED_PROOF, key, pool, may);
  return *may;
}
