#include "generator/search/prepared.h"

#include "generator/analysis/count.h"
#include "generator/analysis/premises.h"
#include "generator/analysis/reach.h"

enum { BYTES_OF_FINDINGS = 2048, BYTES_OF_A_PREMISE = 128 };

typedef struct {
  const ng_listing *listing; // NULL if there are too many combinations.
  bool is_tried;
} lazy_listing;

// They point to no node, and to no table unless a premise or the version covers it.
typedef struct ng_findings {
  ng_pool *pool;
  uint64_t key, version;
  ng_premises premises;
  size_t bytes;
  bool uses_settings, is_small, has_structure;
  lazy_listing listed, explored;
  ng_map *by_name; // The explored names, to their recipes.
} ng_findings;

void ng_empty_cache(ng_cache *cache) {
  ng_pool_clear(cache->pool);
  *cache = (ng_cache){.pool = cache->pool};
}

static uint64_t key_of(const ng_prepared_node *prepared) {
  uint64_t key = ng_derive(prepared->id_hash, prepared->path);
  for (const ng_setting *setting = prepared->settings; setting; setting = setting->outer) {
    key = ng_hash(ng_hash(key, setting->key), setting->spelling);
  }
  return key;
}

static void forget(ng_cache *cache, ng_findings *findings) {
  if (findings->listed.listing) ng_drop_sieves(&cache->sieves, findings->listed.listing);
  if (findings->explored.listing) ng_drop_sieves(&cache->sieves, findings->explored.listing);
  ng_map_remove(&cache->findings, NG_BYTES_OF(findings->key));
  cache->bytes -= findings->bytes;
  ng_pool_free(findings->pool);
}

static void take_census(const ng_searcher *searcher, const ng_prepared_node *prepared,
                        ng_findings *findings) {
  ng_census census =
      ng_take_census(searcher->scratch, searcher->scope, prepared->node, NG_MOST_LISTED);
  findings->is_small =
      census.count <= NG_MOST_LISTED || ng_lone_table(searcher->scope, prepared->node);
  findings->has_structure = census.has_structure || prepared->settings;
}

static ng_findings *new_findings(const ng_searcher *searcher, ng_prepared_node *prepared,
                                 uint64_t key) {
  ng_pool *pool = ng_pool_new(searcher->scratch), *scratch = ng_pool_new(searcher->scratch);
  ng_nodes reached = ng_reach(scratch, searcher->scope, ng_one_node(&prepared->node), NULL, NULL);
  ng_findings *findings = NG_NEW(pool, ng_findings);
  *findings = (ng_findings){pool, key, prepared->version,
                            .premises = ng_premises_of(pool, scratch, searcher->scope, reached)};
  findings->uses_settings = ng_uses_settings(reached, prepared->settings);
  ng_pool_free(scratch);
  if (findings->uses_settings || !prepared->plain) take_census(searcher, prepared, findings);
  *ng_map_at(prepared->cache->pool, &prepared->cache->findings, NG_BYTES_OF(findings->key)) =
      findings;
  ng_pool_move(pool, prepared->cache->pool);
  prepared->cache->bytes += findings->bytes =
      BYTES_OF_FINDINGS + findings->premises.count * BYTES_OF_A_PREMISE;
  return findings;
}

static ng_findings *current_findings(const ng_searcher *searcher, ng_prepared_node *prepared) {
  uint64_t key = key_of(prepared);
  ng_findings *kept = ng_map_get(&prepared->cache->findings, NG_BYTES_OF(key));
  if (kept && kept->version == prepared->version &&
      ng_premises_hold(searcher->scope, kept->premises))
    return kept;
  if (kept) forget(prepared->cache, kept);
  return new_findings(searcher, prepared, key);
}

// Returns the one whose listing serves, which has findings.
static ng_prepared_node *lister_of(const ng_searcher *searcher, ng_prepared_node *prepared) {
  if (prepared->lister) return prepared->lister;
  if (prepared->settings || !prepared->plain)
    prepared->findings = current_findings(searcher, prepared);
  bool is_own = !prepared->plain || (prepared->findings && prepared->findings->uses_settings);
  return prepared->lister = is_own ? prepared : lister_of(searcher, prepared->plain);
}

bool ng_is_small(const ng_searcher *searcher, ng_prepared_node *prepared) {
  return lister_of(searcher, prepared)->findings->is_small;
}

bool ng_has_structure(const ng_searcher *searcher, ng_prepared_node *prepared) {
  return lister_of(searcher, prepared)->findings->has_structure;
}

bool ng_is_listed(const ng_prepared_node *prepared) {
  const ng_findings *findings = prepared->lister->findings;
  return (findings->has_structure ? findings->explored : findings->listed).listing != NULL;
}

ng_cache *ng_listing_cache(const ng_prepared_node *prepared) {
  return prepared->lister->cache;
}

// The listing lives in `pool`. Its failure gets a copy of a detail that may be a node's or a
// setting's.
static const ng_listing *keep(ng_prepared_node *prepared, lazy_listing *lazy, ng_pool *pool,
                              const ng_listing *listing) {
  if (listing) {
    ng_listing *own = memcpy(NG_NEW(pool, ng_listing), listing, sizeof *listing);
    own->failure.detail = ng_copy(pool, own->failure.detail);
    listing = own;
    size_t each = sizeof(ng_odds) + (listing->recipes ? 2 * sizeof(ng_recipe) : 0);
    size_t bytes = listing->odds ? listing->names->text.count + listing->names->count * each : 0;
    prepared->findings->bytes += bytes;
    prepared->cache->bytes += bytes;
    ng_pool_move(pool, prepared->findings->pool);
  } else {
    ng_pool_free(pool);
  }
  *lazy = (lazy_listing){listing, true};
  return listing;
}

static const ng_listing *explored(const ng_searcher *searcher, ng_prepared_node *prepared) {
  lazy_listing *lazy = &prepared->findings->explored;
  if (lazy->is_tried) return lazy->listing;
  const ng_node *lone = ng_lone_table(searcher->scope, prepared->node);
  size_t rows = lone ? lone->table->count : 0;
  namegen_name name;
  ng_draw draw = {searcher->scope, &name, NG_EXPLORING_BUDGET + rows * NG_FREE_NODES,
                  .settings = prepared->settings};
  ng_pool *pool = ng_pool_new(searcher->scratch);
  const ng_listing *listing = ng_explore(&draw, prepared->node, prepared->path, pool,
                                         rows > NG_MOST_LISTED ? rows : NG_MOST_LISTED);
  searcher->scope->work += draw.work;
  return keep(prepared, lazy, pool, listing);
}

// With structure, the count is only an upper bound, so exploring may find few enough after all.
const ng_listing *ng_listing_of(const ng_searcher *searcher, ng_prepared_node *prepared) {
  prepared = lister_of(searcher, prepared);
  ng_findings *findings = prepared->findings;
  if (findings->has_structure) return explored(searcher, prepared);
  if (!findings->is_small || findings->listed.is_tried) return findings->listed.listing;
  ng_pool *pool = ng_pool_new(searcher->scratch);
  return keep(prepared, &findings->listed, pool,
              ng_listing_new(pool, searcher->scratch, searcher->scope, prepared->node));
}

ng_exact *ng_exact_for(const ng_searcher *searcher, const ng_prepared_node *prepared,
                       const ng_filter *filter) {
  ng_cache *cache = prepared->cache;
  for (size_t i = 0; i < NG_COUNT_OF(cache->exact); i++) {
    const ng_kept_exact *kept = &cache->exact[i];
    if (kept->prepared == prepared && kept->epoch == searcher->scope->epoch &&
        ng_has_same_shape(&kept->filter, filter)) {
      return kept->exact;
    }
  }
  ng_kept_exact fresh = {ng_pool_new(searcher->scratch), prepared, searcher->scope->epoch, *filter,
                         NULL};
  fresh.exact =
      ng_exact_new(fresh.pool, searcher->scope, prepared->node, prepared->settings, filter);
  if (!fresh.exact) ng_pool_clear(fresh.pool);
  fresh.filter.start = ng_copy(fresh.pool, filter->start);
  ng_kept_exact *oldest = &cache->exact[cache->next_exact++ % NG_COUNT_OF(cache->exact)];
  ng_pool_free(oldest->pool);
  ng_pool_move(fresh.pool, cache->pool);
  *oldest = fresh;
  return fresh.exact;
}

// Backwards, so that the first of several ways to one name is the one that stays.
static ng_map *index_recipes(ng_pool *pool, const ng_listing *listing) {
  ng_map *by_name = NG_NEW(pool, ng_map);
  for (size_t i = listing->names->count; i-- > 0;) {
    *ng_map_at(pool, by_name, ng_entry(listing->names, i)) = (void *)&listing->recipes[i];
  }
  return by_name;
}

ng_result ng_find_recipe(const ng_searcher *searcher, ng_prepared_node *prepared, namegen_text name,
                         const ng_recipe **recipe) {
  prepared = lister_of(searcher, prepared);
  ng_findings *findings = prepared->findings;
  const ng_listing *listing = explored(searcher, prepared);
  if (!listing) return (ng_result){NG_OUT_OF_BUDGET, NG_NO_TEXT};
  if (ng_is_fault(listing->failure.outcome)) return listing->failure;
  if (!findings->by_name) findings->by_name = index_recipes(findings->pool, listing);
  const ng_recipe *const *found = ng_map_get(findings->by_name, name);
  if (found) *recipe = *found;
  return (ng_result){found ? NG_FOUND : NG_REFUSED, NG_NO_TEXT};
}
