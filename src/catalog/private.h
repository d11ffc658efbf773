// What has been worked out about an instance's data in the present epoch. It is all dropped when
// the epoch changes, and none of it can change an answer.
#ifndef NG_CATALOG_PRIVATE_H
#define NG_CATALOG_PRIVATE_H

#include "generator/search.h"
#include "store/records.h"

typedef struct ng_catalog {
  ng_pool *pool;
  uint64_t epoch;
  const ng_matcher *blocked;
  ng_map targets, prepared_nodes;
  ng_sieves sieves;
  const ng_placements *winners, *factions, *default_factions; // NULL until they are asked for.
} ng_catalog;

#endif
