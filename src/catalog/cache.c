#include "catalog/cache.h"

#include "catalog/blocked.h"
#include "catalog/merge.h"
#include "catalog/private.h"
#include "common/units.h"
#include "generator/analysis/reach.h"
#include "generator/draw/stable.h"
#include "store/call.h"

enum {
  SPARE_TARGETS = 1024,
  MOST_LISTED_BYTES = 192 * NG_MEBIBYTE,
  MOST_REQUEST_BYTES = NG_MEBIBYTE,
  MOST_LISTED_REQUEST_BYTES = 64 * NG_MEBIBYTE,
};

ng_catalog *ng_catalog_new(namegen *ng) {
  ng_catalog *catalog = NG_NEW(&ng->pool, ng_catalog);
  ng_pool **pools[] = {&catalog->pool, &catalog->requests.pool, &catalog->cache.pool,
                       &catalog->request_cache.pool};
  for (size_t i = 0; i < NG_COUNT_OF(pools); i++) *pools[i] = ng_pool_new(&ng->pool);
  return catalog;
}

static void empty_requests(ng_request_cache *requests) {
  ng_pool_clear(requests->pool);
  *requests = (ng_request_cache){.pool = requests->pool};
}

static void start_epoch(namegen *ng) {
  ng_catalog *catalog = ng->catalog;
  const ng_matcher *blocked = ng_blocked_matcher(ng);
  uint64_t blocked_version = ng_visible_version(ng, ng_blocked_symbol(ng));
  if (blocked_version != catalog->blocked_version) {
    ng_drop_sieves(&catalog->cache.sieves, NULL);
    ng_drop_sieves(&catalog->request_cache.sieves, NULL);
  }
  empty_requests(&catalog->requests);
  ng_pool_clear(catalog->pool);
  *catalog = (ng_catalog){catalog->pool,
                          ng->scope.epoch,
                          blocked,
                          catalog->requests,
                          .cache = catalog->cache,
                          .request_cache = catalog->request_cache,
                          .blocked_version = blocked_version,
                          .english = catalog->english};
}

ng_catalog *ng_current_catalog(namegen *ng) {
  if (ng->catalog->epoch != ng->scope.epoch) start_epoch(ng);
  return ng->catalog;
}

// Callers can ask for endless distinct ids, such as hats, and listings are large.
void ng_limit_cache(namegen *ng) {
  ng_catalog *catalog = ng->catalog;
  size_t most_ids = 2 * ng_symbol_count(ng) + SPARE_TARGETS;
  bool is_full =
      catalog->cache.bytes > MOST_LISTED_BYTES || catalog->cache.findings.count > most_ids;
  if (is_full) ng_empty_cache(&catalog->cache);
  if (is_full || catalog->targets.count > most_ids) ng->scope.epoch++;
  if (catalog->requests.bytes > MOST_REQUEST_BYTES ||
      catalog->request_cache.bytes > MOST_LISTED_REQUEST_BYTES ||
      catalog->request_cache.findings.count > SPARE_TARGETS) {
    empty_requests(&catalog->requests);
    ng_empty_cache(&catalog->request_cache);
  }
}

ng_searcher ng_searcher_of(namegen *ng) {
  return (ng_searcher){&ng->scope, ng_scratch(ng)};
}

ng_prepared_node *ng_prepare_node(namegen *ng, const ng_assembled *owner, const ng_node *node,
                                  uint64_t path) {
  ng_catalog *catalog = ng_current_catalog(ng);
  uint64_t key[] = {(uintptr_t)node, path};
  ng_prepared_node *prepared = ng_map_get(&catalog->prepared_nodes, NG_BYTES_OF(key));
  if (prepared) return prepared;
  const ng_plan *plan = ng_plan_new(catalog->pool, &ng->scope, node, path, NULL);
  bool is_new;
  prepared =
      ng_memo(catalog->pool, &catalog->prepared_nodes, NG_BYTES_OF(key), sizeof *prepared, &is_new);
  *prepared = (ng_prepared_node){node, path, plan, .cache = &catalog->cache};
  prepared->id_hash = owner ? ng_hash(0, owner->definition->key) : (uintptr_t)node;
  prepared->version = owner ? owner->serial : ng_next_serial(ng);
  return prepared;
}

ng_prepared_node *ng_prepare_generator(namegen *ng, ng_symbol *symbol) {
  const ng_assembled *own = ng_assembled_of(ng, symbol), *behind = ng_behind_aliases(ng, symbol);
  ng_prepared_node *prepared = ng_prepare_node(ng, own, own->generator.root, NG_ROOT_PATH);
  if (behind->generator.root->kind != NG_REFERENCE_NODE && behind != own) {
    prepared->plain = ng_prepare_node(ng, behind, behind->generator.root, NG_ROOT_PATH);
  }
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

uint64_t ng_blocked_version(namegen *ng) {
  return ng_current_catalog(ng)->blocked_version;
}

ng_stable_trees *ng_stable_trees_of(namegen *ng) {
  ng_catalog *catalog = ng_current_catalog(ng);
  if (!catalog->stable_trees)
    catalog->stable_trees = ng_stable_trees_new(catalog->pool, &ng->scope);
  ng_limit_stable_trees(catalog->stable_trees);
  return catalog->stable_trees;
}
