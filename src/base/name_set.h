// A compact set of folded names that keeps their insertion order. To make an empty one, zero it and
// set `pool`.
#ifndef NG_NAME_SET_H
#define NG_NAME_SET_H

#include "base/meter.h"
#include "base/text.h"

enum { NG_REMOVALS_KEPT = 64 };

typedef struct {
  ng_pool *pool;
  ng_buffer log; // Each name after a two-byte header, oldest first.
  size_t removed_bytes;
  struct ng_name_slot *slots;
  size_t count, capacity;
  uint64_t salt;
  uint64_t removals; // While this is unchanged, the log has only been appended to.
  // The latest removals, by their number, so that what follows the set needn't start afresh.
  struct {
    uint32_t hash;
    uint32_t log_kept; // The log is as it was up to here.
    uint32_t outline;  // With a distance.
  } removed[NG_REMOVALS_KEPT];
  uint32_t distance; // 0 for none.
  struct ng_lookalikes *lookalikes;
} ng_name_set;

// For an empty set. It still takes any name that differs.
void ng_name_set_keep_distance(ng_name_set *set, uint32_t distance);
// For a set with a distance: whether one of its names is nearer to this than that.
bool ng_name_set_has_near(const ng_name_set *set, namegen_text name, ng_meter *meter);

// It stays the same for a name once the set has had one.
uint32_t ng_name_set_hash(const ng_name_set *set, namegen_text name);
bool ng_name_set_has(const ng_name_set *set, namegen_text name);
// Returns false if the name was there.
bool ng_name_set_add(ng_name_set *set, namegen_text name);
// The same for two texts of one name, which differ. It adds neither if one was there.
bool ng_name_set_add_pair(ng_name_set *set, namegen_text first, namegen_text second);
// It removes both of a pair.
void ng_name_set_remove(ng_name_set *set, namegen_text name);

// A position is an offset in the log: 0 is the start, and `log.count` is the end.
bool ng_name_set_next(const ng_name_set *set, size_t *position, namegen_text *name);
// Whether a name that the walk has given is the first of a pair, and so the next its second.
bool ng_name_set_starts_pair(const ng_name_set *set, namegen_text name);
// Removes every name added from that position on. No name may have been removed since.
void ng_name_set_rewind(ng_name_set *set, size_t position);

#endif
