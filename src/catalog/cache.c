#include "catalog/cache.h"

#include "catalog/merge.h"
#include "catalog/private.h"
#include "common/units.h"
#include "store/call.h"

enum { SPARE_TARGETS = 1024, MOST_LISTED_BYTES = 192 * NG_MEBIBYTE };

ng_catalog *ng_catalog_new(namegen *ng) {
  ng_catalog *catalog = NG_NEW(&ng->pool, ng_catalog);
  catalog->pool = ng_pool_new(&ng->pool);
  return catalog;
}

ng_catalog *ng_current_catalog(namegen *ng) {
  ng_catalog *catalog = ng->catalog;
  if (catalog->epoch != ng->scope.epoch) {
    const ng_matcher *blocked = ng_blocked_matcher(ng);
    ng_pool_clear(catalog->pool);
    *catalog = (ng_catalog){catalog->pool, ng->scope.epoch, .blocked = blocked};
  }
  return catalog;
}

// Callers can spell ids without end, such as hats that players choose, and listings are large.
void ng_limit_cache(namegen *ng) {
  const ng_catalog *catalog = ng->catalog;
  bool is_full = catalog->targets.count > 2 * ng_symbol_count(ng) + SPARE_TARGETS ||
                 catalog->sieves.listed_bytes > MOST_LISTED_BYTES;
  if (is_full) ng->scope.epoch++;
}

ng_searcher ng_searcher_of(namegen *ng) {
  ng_catalog *catalog = ng_current_catalog(ng);
  return (ng_searcher){&ng->scope, ng_scratch(ng), catalog->pool, &catalog->sieves};
}

ng_prepared_node *ng_prepare_node(namegen *ng, const ng_node *node, uint64_t path) {
  ng_catalog *catalog = ng_current_catalog(ng);
  uint64_t key[] = {(uintptr_t)node, path};
  bool is_new;
  ng_prepared_node *prepared =
      ng_memo(catalog->pool, &catalog->prepared_nodes, NG_BYTES_OF(key), sizeof *prepared, &is_new);
  if (is_new) {
    *prepared = (ng_prepared_node){.node = node, .path = path};
    prepared->plan = ng_plan_new(catalog->pool, &ng->scope, node, path);
  }
  return prepared;
}

const ng_matcher *ng_blocked_text(namegen *ng) {
  return ng_current_catalog(ng)->blocked;
}
