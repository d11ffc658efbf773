// Takes the entries that packs have removed out of a generator's tables, as those are merged.
#ifndef NG_CATALOG_REMOVALS_H
#define NG_CATALOG_REMOVALS_H

#include "store/symbol.h"

typedef struct {
  ng_pool *scratch;
  const ng_placement *winner;
  ng_map ranks; // Each entry's key, to the last packs that remove it.
  ng_buffer written, key;
} ng_removals;

// The visible removals of the winner's id, and of its family's if it is a key. They last as
// long as `scratch`.
ng_removals ng_removals_of(namegen *ng, ng_pool *scratch, const ng_placement *winner);
// What is left of a section of the winner or of an extension: the same table, if that is all of it.
const ng_table *ng_prune(ng_pool *pool, ng_removals *removals, const ng_placement *owner,
                         const ng_table *section);

// False if the removal can't make a loop endless, which is found without merging anything. Its id
// must have a winner.
bool ng_may_take_a_way_out(namegen *ng, const ng_placement *removal);

#endif
