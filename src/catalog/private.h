// What has been worked out about an instance's data as a whole. It grows only with the data, and is
// dropped when the epoch changes.
#ifndef NG_CATALOG_PRIVATE_H
#define NG_CATALOG_PRIVATE_H

#include "base/matcher.h"
#include "store/records.h"

typedef struct ng_catalog {
  ng_pool *pool;
  uint64_t epoch;
  const ng_matcher *blocked;
  uint64_t blocked_version;
  ng_map by_language;
  const ng_language *chosen;        // NULL until it is asked for.
  const struct ng_english *english; // It outlasts the epoch.
} ng_catalog;

// The part of that which differs between languages.
typedef struct {
  ng_pool *pool;
  ng_map modifiers, modifiers_in_reach;
  const ng_placements *winners, *factions, *default_factions; // NULL until they are asked for.
  ng_bill winners_bill;
} ng_visible_catalog;

ng_visible_catalog *ng_visible_catalog_of(namegen *ng);

#endif
