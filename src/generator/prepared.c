#include "generator/prepared.h"

#include "generator/count.h"
#include "generator/reach.h"

static bool uses_settings(const ng_searcher *searcher, ng_prepared_node *prepared) {
  ng_pool *pool = ng_pool_new(searcher->scratch);
  ng_nodes reached = ng_reach(pool, searcher->scope, ng_one_node(&prepared->node), NULL, NULL);
  const ng_setting *setting = prepared->settings;
  while (setting && !ng_uses_key(reached, setting->key)) setting = setting->outer;
  ng_pool_free(pool);
  return setting != NULL;
}

// Returns the one whose listing serves.
static ng_prepared_node *sized(const ng_searcher *searcher, ng_prepared_node *prepared) {
  if (prepared->size == NG_UNSIZED && prepared->plain && !uses_settings(searcher, prepared)) {
    prepared->size = NG_AS_PLAIN;
  }
  if (prepared->size == NG_AS_PLAIN) return sized(searcher, prepared->plain);
  if (prepared->size != NG_UNSIZED) return prepared;
  ng_census census =
      ng_take_census(searcher->scratch, searcher->scope, prepared->node, NG_MOST_LISTED);
  bool is_small = census.count <= NG_MOST_LISTED || ng_lone_table(searcher->scope, prepared->node);
  prepared->has_structure = census.has_structure || prepared->settings;
  prepared->size = is_small ? NG_SMALL : NG_LARGE;
  return prepared;
}

bool ng_is_small(const ng_searcher *searcher, ng_prepared_node *prepared) {
  return sized(searcher, prepared)->size == NG_SMALL;
}

bool ng_has_structure(const ng_searcher *searcher, ng_prepared_node *prepared) {
  return sized(searcher, prepared)->has_structure;
}

bool ng_is_listed(const ng_prepared_node *prepared) {
  if (prepared->size == NG_AS_PLAIN) prepared = prepared->plain;
  return (prepared->has_structure ? prepared->explored : prepared->listed).listing != NULL;
}

ng_cache *ng_listing_cache(const ng_prepared_node *prepared) {
  return prepared->size == NG_AS_PLAIN ? prepared->plain->cache : prepared->cache;
}

static const ng_listing *keep(ng_prepared_node *prepared, ng_lazy_listing *lazy,
                              const ng_listing *listing) {
  *lazy = (ng_lazy_listing){listing, true};
  if (!listing || !listing->odds) return listing;
  size_t each = sizeof(ng_odds) + (listing->recipes ? 2 * sizeof(ng_recipe) : 0);
  prepared->cache->listed_bytes += listing->names->text.count + listing->names->count * each;
  return listing;
}

static const ng_listing *explored(const ng_searcher *searcher, ng_prepared_node *prepared) {
  if (prepared->explored.is_tried) return prepared->explored.listing;
  const ng_node *lone = ng_lone_table(searcher->scope, prepared->node);
  size_t rows = lone ? lone->table->count : 0;
  namegen_name name;
  ng_draw draw = {searcher->scope, &name, NG_EXPLORING_BUDGET + rows,
                  .settings = prepared->settings};
  ng_pool *pool = ng_pool_new(searcher->scratch);
  const ng_listing *listing = ng_explore(&draw, prepared->node, prepared->path, pool,
                                         rows > NG_MOST_LISTED ? rows : NG_MOST_LISTED);
  searcher->scope->work += draw.work;
  if (listing) {
    ng_pool_move(pool, prepared->cache->pool);
  } else {
    ng_pool_free(pool);
  }
  return keep(prepared, &prepared->explored, listing);
}

// With structure, the count is only an upper bound, so exploring may find few enough after all.
const ng_listing *ng_listing_of(const ng_searcher *searcher, ng_prepared_node *prepared) {
  prepared = sized(searcher, prepared);
  if (prepared->has_structure) return explored(searcher, prepared);
  if (prepared->size == NG_LARGE || prepared->listed.is_tried) return prepared->listed.listing;
  return keep(
      prepared, &prepared->listed,
      ng_listing_new(prepared->cache->pool, searcher->scratch, searcher->scope, prepared->node));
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
  prepared = sized(searcher, prepared);
  const ng_listing *listing = explored(searcher, prepared);
  if (!listing) return (ng_result){NG_OUT_OF_BUDGET, NG_NO_TEXT};
  if (ng_is_fault(listing->failure.outcome)) return listing->failure;
  if (!prepared->by_name) prepared->by_name = index_recipes(prepared->cache->pool, listing);
  const ng_recipe *const *found = ng_map_get(prepared->by_name, name);
  if (found) *recipe = *found;
  return (ng_result){found ? NG_FOUND : NG_REFUSED, NG_NO_TEXT};
}
