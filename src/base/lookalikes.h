// Tells whether any of many folded names is fewer than some edits from another. An edit adds, drops
// or changes a letter of a skeleton, or swaps two neighbours.
//
// The names are in two tries, one read from each end. Few edits can't all be in both halves of a
// name, so each trie is searched with little freedom near its root, where it branches most.
#ifndef NG_LOOKALIKES_H
#define NG_LOOKALIKES_H

#include "base/text.h"

typedef struct ng_lookalikes ng_lookalikes;

// The distance is from 1 to NAMEGEN_MAX_DISTANCE.
ng_lookalikes *ng_lookalikes_new(ng_pool *pool, uint32_t distance);

// After this, adding that many names of that many bytes in all can't fail.
void ng_make_room_for_lookalikes(ng_lookalikes *all, size_t names, size_t bytes);
void ng_add_lookalike(ng_lookalikes *all, namegen_text folded);
// The name must be there. It keeps its room.
void ng_remove_lookalike(ng_lookalikes *all, namegen_text folded);
// Whether it is time to clear it, and add the others again.
bool ng_are_mostly_removed(const ng_lookalikes *all);
// It keeps the room for any of the names that it had.
void ng_clear_lookalikes(ng_lookalikes *all);

// Adds its steps to `*steps`.
bool ng_has_lookalike(const ng_lookalikes *all, namegen_text folded, size_t *steps);

#endif
