// What has been worked out about an instance's data in the present epoch. Most of it is dropped
// when the epoch changes, and none of it can change an answer.
#ifndef NG_CATALOG_PRIVATE_H
#define NG_CATALOG_PRIVATE_H

#include "generator/search/prepared.h"
#include "store/records.h"

// For what callers can vary without end: patterns and settings. It is emptied when it grows, and
// takes nothing else with it.
typedef struct {
  ng_pool *pool;
  ng_map patterns, with_settings;
  size_t bytes; // Roughly, of those two.
} ng_request_cache;

typedef struct ng_catalog {
  ng_pool *pool;
  uint64_t epoch;
  const ng_matcher *blocked;
  ng_request_cache requests;
  ng_map targets, prepared_nodes, tables_under, modifiers, modifiers_in_reach;
  const ng_placements *winners, *factions, *default_factions; // NULL until they are asked for.
  struct ng_stable_trees *stable_trees;                       // Likewise.
  // The rest outlasts an epoch.
  ng_cache cache, request_cache;
  uint64_t blocked_version; // That the caches' sieves were made with.
  const struct ng_english *english;
} ng_catalog;

#endif
