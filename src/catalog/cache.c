#include "catalog/cache.h"

#include "catalog/blocked.h"
#include "catalog/private.h"
#include "generator/analysis/reach.h"
#include "store/call.h"

ng_catalog *ng_catalog_new(namegen *ng) {
  ng_catalog *catalog = NG_NEW(&ng->pool, ng_catalog);
  catalog->pool = ng_pool_new(&ng->pool);
  return catalog;
}

static void start_epoch(namegen *ng) {
  ng_catalog *catalog = ng->catalog;
  const ng_matcher *blocked = ng_blocked_matcher(ng);
  ng_pool_clear(catalog->pool);
  *catalog = (ng_catalog){catalog->pool, ng->scope.epoch, blocked,
                          blocked ? ng_visible_version(ng, ng_blocked_symbol(ng)) : 0,
                          .english = catalog->english};
}

ng_catalog *ng_current_catalog(namegen *ng) {
  if (ng->catalog->epoch != ng->scope.epoch) start_epoch(ng);
  return ng->catalog;
}

// What the last request used stays, however large it is, since the next is likely to be the same.
void ng_limit_cache(namegen *ng) {
  ng_cache *cache = ng_cache_of(&ng->scope);
  cache->most_items = NG_SPARE_CACHE_ITEMS + NG_CACHE_ITEMS_OF_AN_ID * ng_symbol_count(ng);
  ng_trim_cache(cache);
  ng_release_cache(cache);
}

ng_searcher ng_searcher_of(namegen *ng) {
  return (ng_searcher){&ng->scope, ng_scratch(ng)};
}

ng_nodes ng_tables_under(ng_scope *scope, const ng_node *target) {
  ng_cache *cache = ng_cache_of(scope);
  ng_nodes *tables = ng_cache_find(cache, NG_CACHED_TABLES, NG_BYTES_OF(target));
  if (tables) return *tables;
  ng_pool *pool = ng_cache_draft(cache), *scratch = ng_pool_new(pool);
  ng_nodes reached = ng_reach(scratch, scope, ng_one_node(&target), NULL, NULL);
  tables = NG_NEW(pool, ng_nodes);
  for (size_t i = 0; i < reached.count; i++) {
    const ng_node *node = reached.items[i];
    if (node->kind == NG_TABLE_NODE && node->table->columns.count > 0) NG_PUSH(pool, *tables, node);
  }
  ng_pool_free(scratch);
  ng_cache_keep(cache, NG_CACHED_TABLES, NG_BYTES_OF(target), pool, tables);
  return *tables;
}

ng_filter ng_unblocked_filter(namegen *ng) {
  const ng_catalog *catalog = ng_current_catalog(ng);
  return (ng_filter){.blocked = catalog->blocked, .blocked_version = catalog->blocked_version};
}
