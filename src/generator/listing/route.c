#include "generator/listing/route.h"

#include "base/random.h"

typedef struct ng_stop {
  uint64_t path;
  uint32_t next_in_bucket; // An index, from 1.
} stop;

static uint32_t *bucket_of(ng_route *route, uint64_t path) {
  return &route->buckets[ng_mix(path) >> (64 - NG_ROUTE_BUCKET_BITS)];
}

size_t ng_stop_at(ng_pool *pool, ng_route *route, uint64_t path) {
  const stop *stops = route->stops.items;
  if (route->passed < route->stops.count && stops[route->passed].path == path)
    return route->passed++;
  uint32_t *bucket = bucket_of(route, path);
  for (size_t i = *bucket; i > 0; i = stops[i - 1].next_in_bucket) {
    if (i <= route->passed && stops[i - 1].path == path) return i - 1;
  }
  NG_PUSH(pool, route->stops, (stop){path, *bucket});
  *bucket = (uint32_t)route->stops.count;
  return route->passed++;
}

void ng_drop_last_stop(ng_route *route) {
  const stop *last = &route->stops.items[--route->stops.count];
  *bucket_of(route, last->path) = last->next_in_bucket;
}
