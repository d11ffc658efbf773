#include "catalog/cache.h"

#include "catalog/blocked.h"
#include "catalog/private.h"
#include "generator/analysis/reach.h"
#include "generator/node/rules.h"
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

ng_visible_catalog *ng_visible_catalog_of(namegen *ng) {
  ng_catalog *catalog = ng_current_catalog(ng);
  bool is_new;
  ng_visible_catalog *visible =
      ng_memo(catalog->pool, &catalog->by_language, NG_BYTES_OF(ng->scope.language.id),
              sizeof *visible, &is_new);
  visible->pool = catalog->pool;
  return visible;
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

ng_filter ng_unblocked_filter(namegen *ng) {
  const ng_catalog *catalog = ng_current_catalog(ng);
  return (ng_filter){.blocked = catalog->blocked, .blocked_version = catalog->blocked_version};
}

// ---- What lies under a node ----

typedef struct {
  ng_nodes tables, grammars;
} nodes_under;

static const nodes_under *nodes_under_of(ng_scope *scope, const ng_node *target) {
  ng_cache *cache = ng_cache_of(scope);
  nodes_under *under = ng_cache_find(cache, NG_CACHED_TABLES, NG_BYTES_OF(target));
  if (under) return under;
  ng_pool *pool = ng_cache_draft(cache), *scratch = ng_pool_new(pool);
  ng_nodes reached = ng_reach(scratch, scope, ng_one_node(&target), NULL, NULL);
  under = NG_NEW(pool, nodes_under);
  for (size_t i = 0; i < reached.count; i++) {
    const ng_node *node = reached.items[i];
    if (node->kind == NG_TABLE_NODE && node->table->columns.count > 0)
      NG_PUSH(pool, under->tables, node);
    if (ng_rules_of(node)) NG_PUSH(pool, under->grammars, node);
  }
  ng_pool_free(scratch);
  return ng_cache_keep(cache, NG_CACHED_TABLES, NG_BYTES_OF(target), pool, under);
}

ng_nodes ng_tables_under(ng_scope *scope, const ng_node *target) {
  return nodes_under_of(scope, target)->tables;
}

ng_nodes ng_grammars_under(ng_scope *scope, const ng_node *target) {
  return nodes_under_of(scope, target)->grammars;
}
