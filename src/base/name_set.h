// A compact set of folded names that remembers the order they came in. Zeroed but for its pool, it
// is empty.
#ifndef NG_NAME_SET_H
#define NG_NAME_SET_H

#include "base/text.h"

typedef struct {
  ng_pool *pool;
  ng_buffer log; // Each name after a two-byte header, oldest first.
  size_t removed_bytes;
  struct ng_name_slot *slots;
  size_t count, capacity;
  uint64_t salt;
  uint64_t removals; // While this stands still, the log has only grown.
} ng_name_set;

bool ng_name_set_has(const ng_name_set *set, namegen_text name);
// Returns false if the name was there.
bool ng_name_set_add(ng_name_set *set, namegen_text name);
void ng_name_set_remove(ng_name_set *set, namegen_text name);

// A position is an offset in the log: 0 is the start, and `log.count` is now.
bool ng_name_set_next(const ng_name_set *set, size_t *position, namegen_text *name);
// Takes back all that was added from that position on. Nothing may have been removed since.
void ng_name_set_rewind(ng_name_set *set, size_t position);

#endif
