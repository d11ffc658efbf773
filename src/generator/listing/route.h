// The choices on the way to one combination, for a search that draws again and again, depth first.
#ifndef NG_ROUTE_H
#define NG_ROUTE_H

#include "base/pool.h"

enum { NG_ROUTE_BUCKET_BITS = 11 }; // One draw may make thousands of choices.

// Zeroed, it is empty.
typedef struct {
  NG_ARRAY(struct ng_stop) stops;
  uint32_t buckets[1 << NG_ROUTE_BUCKET_BITS]; // Of the stops, by path.
  size_t passed;                               // In the present draw. Set it to 0 before each.
} ng_route;

// Where this path stands on the route. A draw passes the last one's stops in order, and then adds
// its own. A path that comes again, as a variable's does, is the same stop.
size_t ng_stop_at(ng_pool *pool, ng_route *route, uint64_t path);
void ng_drop_last_stop(ng_route *route);

#endif
