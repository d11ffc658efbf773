#include "catalog/cache.h"

#include "catalog/merge.h"
#include "catalog/private.h"
#include "common/units.h"
#include "generator/reach.h"
#include "store/call.h"

enum {
  SPARE_TARGETS = 1024,
  MOST_LISTED_BYTES = 192 * NG_MEBIBYTE,
  MOST_REQUEST_BYTES = NG_MEBIBYTE,
  MOST_LISTED_REQUEST_BYTES = 64 * NG_MEBIBYTE,
};

ng_catalog *ng_catalog_new(namegen *ng) {
  ng_catalog *catalog = NG_NEW(&ng->pool, ng_catalog);
  catalog->pool = ng_pool_new(&ng->pool);
  catalog->requests.cache.pool = ng_pool_new(&ng->pool);
  return catalog;
}

static void empty_requests(ng_request_cache *requests) {
  ng_pool_clear(requests->cache.pool);
  *requests = (ng_request_cache){.cache.pool = requests->cache.pool};
}

static void start_epoch(namegen *ng) {
  ng_catalog *catalog = ng->catalog;
  const ng_matcher *blocked = ng_blocked_matcher(ng);
  empty_requests(&catalog->requests);
  ng_pool_clear(catalog->pool);
  *catalog = (ng_catalog){catalog->pool,
                          ng->scope.epoch,
                          blocked,
                          .cache.pool = catalog->pool,
                          .requests = catalog->requests,
                          .english = catalog->english};
}

ng_catalog *ng_current_catalog(namegen *ng) {
  if (ng->catalog->epoch != ng->scope.epoch) start_epoch(ng);
  return ng->catalog;
}

// Callers can ask for endless distinct ids, such as hats, and listings are large.
void ng_limit_cache(namegen *ng) {
  ng_catalog *catalog = ng->catalog;
  bool is_full = catalog->targets.count > 2 * ng_symbol_count(ng) + SPARE_TARGETS ||
                 catalog->cache.listed_bytes > MOST_LISTED_BYTES;
  if (is_full) ng->scope.epoch++;
  if (catalog->requests.bytes > MOST_REQUEST_BYTES ||
      catalog->requests.cache.listed_bytes > MOST_LISTED_REQUEST_BYTES) {
    empty_requests(&catalog->requests);
  }
}

ng_searcher ng_searcher_of(namegen *ng) {
  return (ng_searcher){&ng->scope, ng_scratch(ng)};
}

ng_prepared_node *ng_prepare_node(namegen *ng, const ng_node *node, uint64_t path) {
  ng_catalog *catalog = ng_current_catalog(ng);
  uint64_t key[] = {(uintptr_t)node, path};
  ng_prepared_node *prepared = ng_map_get(&catalog->prepared_nodes, NG_BYTES_OF(key));
  if (prepared) return prepared;
  const ng_plan *plan = ng_plan_new(catalog->pool, &ng->scope, node, path, NULL);
  bool is_new;
  prepared =
      ng_memo(catalog->pool, &catalog->prepared_nodes, NG_BYTES_OF(key), sizeof *prepared, &is_new);
  *prepared = (ng_prepared_node){node, path, plan, .cache = &catalog->cache};
  return prepared;
}

ng_nodes ng_tables_under(ng_scope *scope, const ng_node *target) {
  namegen *ng = (namegen *)scope;
  ng_catalog *catalog = ng_current_catalog(ng);
  const ng_nodes *known = ng_map_get(&catalog->tables_under, NG_BYTES_OF(target));
  if (known) return *known;
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  ng_nodes reached = ng_reach(pool, scope, ng_one_node(&target), NULL, NULL), tables = {0};
  for (size_t i = 0; i < reached.count; i++) {
    const ng_node *node = reached.items[i];
    if (node->kind == NG_TABLE_NODE && node->table->columns.count > 0)
      NG_PUSH(catalog->pool, tables, node);
  }
  ng_pool_free(pool);
  bool is_new;
  ng_nodes *kept =
      ng_memo(catalog->pool, &catalog->tables_under, NG_BYTES_OF(target), sizeof tables, &is_new);
  return *kept = tables;
}

const ng_matcher *ng_blocked_text(namegen *ng) {
  return ng_current_catalog(ng)->blocked;
}
