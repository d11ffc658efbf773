#include "store/budget.h"

void ng_begin_budget(namegen *ng, ng_budget *budget, uint64_t work) {
  ng_scope *scope = &ng->scope;
  ng_cache *empty = ng_cache_new(&ng->pool, &ng->serial);
  *budget = (ng_budget){scope->meter.limit, scope->cache};
  scope->cache = empty;
  scope->meter.limit =
      work < UINT64_MAX - scope->meter.work ? scope->meter.work + work : UINT64_MAX;
}

void ng_end_budget(namegen *ng, ng_budget *budget) {
  if (!budget->cache) return;
  ng_pool_free(ng->scope.cache->pool);
  ng->scope.cache = budget->cache;
  ng->scope.meter.limit = budget->limit;
  budget->cache = NULL;
}
