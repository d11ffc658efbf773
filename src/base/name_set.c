// A set of names: a hash table of offsets into a log of their bytes.
#include "base/name_set.h"

#include "base/lookalikes.h"
#include "base/map.h"
#include "base/random.h"
#include "base/skeleton.h"

enum { HEADER_BYTES = 2, FIRST_CAPACITY = 16 };

// A header is a length and these bits. The first of a pair also has its header after it, which
// leads from the second back to it.
enum { REMOVED = 0x8000, FIRST_OF_PAIR = 0x4000, SECOND_OF_PAIR = 0x2000, LENGTH_BITS = 0x1fff };

typedef struct ng_name_slot {
  uint32_t hash;
  uint32_t start; // Of the name's bytes in the log. 0 in an empty slot.
} ng_name_slot;

static uint16_t header_before(const ng_name_set *set, size_t start) {
  uint16_t header;
  memcpy(&header, set->log.items + start - HEADER_BYTES, HEADER_BYTES);
  return header;
}

static namegen_text name_at(const ng_name_set *set, size_t start) {
  return (namegen_text){set->log.items + start, header_before(set, start) & LENGTH_BITS};
}

static size_t end_of_name_at(const ng_name_set *set, size_t start) {
  uint16_t header = header_before(set, start);
  return start + (header & LENGTH_BITS) + (header & FIRST_OF_PAIR ? HEADER_BYTES : 0);
}

static ng_name_slot *probe(const ng_name_set *set, namegen_text name, uint32_t hash) {
  for (size_t i = hash;; i++) {
    ng_name_slot *slot = &set->slots[i & (set->capacity - 1)];
    if (slot->start == 0) return slot;
    if (slot->hash == hash && ng_equal(name_at(set, slot->start), name)) return slot;
  }
}

uint32_t ng_name_set_hash(const ng_name_set *set, namegen_text name) {
  return (uint32_t)ng_hash(set->salt, name);
}

static ng_name_slot *slot_of(const ng_name_set *set, namegen_text name) {
  return probe(set, name, ng_name_set_hash(set, name));
}

static void put(ng_name_set *set, ng_name_slot slot) {
  size_t mask = set->capacity - 1, i = slot.hash & mask;
  while (set->slots[i].start != 0) i = (i + 1) & mask;
  set->slots[i] = slot;
}

static void grow(ng_name_set *set) {
  ng_name_set old = *set;
  size_t capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
  set->slots = NG_NEW_MANY(set->pool, ng_name_slot, capacity);
  set->capacity = capacity;
  if (old.capacity == 0) set->salt = (uintptr_t)set->slots;
  for (size_t i = 0; i < old.capacity; i++) {
    if (old.slots[i].start != 0) put(set, old.slots[i]);
  }
  ng_discard(set->pool, old.slots, old.capacity * sizeof *old.slots);
}

// Reinserts the rest of the cluster, so that no probe stops early at the gap.
static void clear_slot(ng_name_set *set, ng_name_slot *slot, size_t log_kept) {
  set->removed[set->removals % NG_REMOVALS_KEPT].hash = slot->hash;
  set->removed[set->removals % NG_REMOVALS_KEPT].log_kept = (uint32_t)log_kept;
  if (set->distance) {
    ng_remove_lookalike(set->lookalikes, name_at(set, slot->start));
    set->removed[set->removals % NG_REMOVALS_KEPT].outline =
        ng_outline_of(name_at(set, slot->start));
  }
  size_t mask = set->capacity - 1;
  slot->start = 0;
  for (size_t i = ((size_t)(slot - set->slots) + 1) & mask; set->slots[i].start;
       i = (i + 1) & mask) {
    ng_name_slot moved = set->slots[i];
    set->slots[i].start = 0;
    put(set, moved);
  }
  set->count--;
  set->removals++;
}

static void compact_log(ng_name_set *set) {
  size_t kept = 0;
  namegen_text name;
  for (size_t position = 0; ng_name_set_next(set, &position, &name);) {
    const char *first = name.bytes - HEADER_BYTES;
    size_t size = (size_t)(set->log.items + position - first);
    slot_of(set, name)->start = (uint32_t)(kept + HEADER_BYTES);
    memmove(set->log.items + kept, first, size);
    kept += size;
  }
  set->log.count = kept;
  set->removed_bytes = 0;
}

bool ng_name_set_has(const ng_name_set *set, namegen_text name) {
  return set->count > 0 && slot_of(set, name)->start != 0;
}

void ng_name_set_keep_distance(ng_name_set *set, uint32_t distance) {
  if (distance) set->lookalikes = ng_lookalikes_new(set->pool, distance);
  set->distance = distance;
}

bool ng_name_set_has_near(const ng_name_set *set, namegen_text name, ng_meter *meter) {
  size_t steps = 1;
  bool has = ng_has_lookalike(set->lookalikes, name, &steps);
  ng_charge(meter, steps);
  return has;
}

// Removed names leave their letters behind, whether they were released or a call failed.
static void make_room_among_lookalikes(ng_name_set *set, size_t names, size_t bytes) {
  if (ng_are_mostly_removed(set->lookalikes)) {
    ng_clear_lookalikes(set->lookalikes);
    namegen_text name;
    for (size_t position = 0; ng_name_set_next(set, &position, &name);)
      ng_add_lookalike(set->lookalikes, name);
  }
  ng_make_room_for_lookalikes(set->lookalikes, names, bytes);
}

// After this, nothing can fail halfway through a pair.
static void make_room(ng_name_set *set, size_t names, size_t bytes) {
  if (set->count + names > set->capacity / 4 * 3) grow(set);
  if (set->log.count > UINT32_MAX - REMOVED) ng_out_of_memory(set->pool);
  NG_RESERVE(set->pool, set->log, (2 * names - 1) * HEADER_BYTES + bytes);
  if (set->distance) make_room_among_lookalikes(set, names, bytes);
}

static bool add(ng_name_set *set, namegen_text name, uint16_t bits) {
  uint32_t hash = ng_name_set_hash(set, name);
  ng_name_slot *slot = probe(set, name, hash);
  if (slot->start != 0) return false;
  uint16_t header = (uint16_t)(name.length | bits);
  ng_append(set->pool, &set->log, NG_BYTES_OF(header));
  *slot = (ng_name_slot){hash, (uint32_t)set->log.count};
  ng_append(set->pool, &set->log, name);
  if (bits & FIRST_OF_PAIR) ng_append(set->pool, &set->log, NG_BYTES_OF(header));
  if (set->distance) ng_add_lookalike(set->lookalikes, name);
  set->count++;
  return true;
}

bool ng_name_set_add(ng_name_set *set, namegen_text name) {
  make_room(set, 1, name.length);
  return add(set, name, 0);
}

bool ng_name_set_add_pair(ng_name_set *set, namegen_text first, namegen_text second) {
  make_room(set, 2, first.length + second.length);
  return !ng_name_set_has(set, second) && add(set, first, FIRST_OF_PAIR) &&
         add(set, second, SECOND_OF_PAIR);
}

static void remove_at(ng_name_set *set, size_t start, bool may_compact) {
  ng_name_slot *slot = slot_of(set, name_at(set, start));
  uint16_t header = header_before(set, start) | REMOVED;
  memcpy(set->log.items + start - HEADER_BYTES, &header, HEADER_BYTES);
  set->removed_bytes += HEADER_BYTES + end_of_name_at(set, start) - start;
  bool compacts = may_compact && set->removed_bytes > set->log.count / 2;
  clear_slot(set, slot, compacts ? 0 : set->log.count);
  if (compacts) compact_log(set);
}

void ng_name_set_remove(ng_name_set *set, namegen_text name) {
  if (!ng_name_set_has(set, name)) return;
  size_t start = slot_of(set, name)->start;
  if (header_before(set, start) & FIRST_OF_PAIR) {
    remove_at(set, end_of_name_at(set, start) + HEADER_BYTES, false);
  } else if (header_before(set, start) & SECOND_OF_PAIR) {
    size_t end = start - HEADER_BYTES;
    remove_at(set, end - HEADER_BYTES - (header_before(set, end) & LENGTH_BITS), false);
  }
  remove_at(set, start, true);
}

bool ng_name_set_next(const ng_name_set *set, size_t *position, namegen_text *name) {
  while (*position < set->log.count) {
    size_t start = *position + HEADER_BYTES;
    *name = name_at(set, start);
    *position = end_of_name_at(set, start);
    if (!(header_before(set, start) & REMOVED)) return true;
  }
  return false;
}

bool ng_name_set_starts_pair(const ng_name_set *set, namegen_text name) {
  return header_before(set, (size_t)(name.bytes - set->log.items)) & FIRST_OF_PAIR;
}

void ng_name_set_rewind(ng_name_set *set, size_t position) {
  namegen_text name;
  for (size_t at = position; ng_name_set_next(set, &at, &name);)
    clear_slot(set, slot_of(set, name), position);
  set->log.count = position;
}
