// A set of names: a hash table of offsets into a log of their bytes.
#include "base/name_set.h"

#include "base/random.h"

enum { HEADER_BYTES = 2, REMOVED = 0x8000, FIRST_CAPACITY = 16 };

typedef struct ng_name_slot {
  uint32_t hash;
  uint32_t start; // Of the name's bytes in the log. 0 in an empty slot.
} ng_name_slot;

static uint16_t header_before(const ng_name_set *set, size_t start) {
  uint16_t header;
  memcpy(&header, set->log.items + start - HEADER_BYTES, HEADER_BYTES);
  return header;
}

static ng_name_slot *probe(const ng_name_set *set, namegen_text name, uint32_t hash) {
  for (size_t i = hash;; i++) {
    ng_name_slot *slot = &set->slots[i & (set->capacity - 1)];
    if (slot->start == 0) return slot;
    if (slot->hash != hash) continue;
    namegen_text stored = {set->log.items + slot->start, header_before(set, slot->start)};
    if (ng_equal(stored, name)) return slot;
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
    slot_of(set, name)->start = (uint32_t)(kept + HEADER_BYTES);
    memmove(set->log.items + kept, name.bytes - HEADER_BYTES, HEADER_BYTES + name.length);
    kept += HEADER_BYTES + name.length;
  }
  set->log.count = kept;
  set->removed_bytes = 0;
}

bool ng_name_set_has(const ng_name_set *set, namegen_text name) {
  return set->count > 0 && slot_of(set, name)->start != 0;
}

bool ng_name_set_add(ng_name_set *set, namegen_text name) {
  if (set->count >= set->capacity / 4 * 3) grow(set);
  uint32_t hash = ng_name_set_hash(set, name);
  ng_name_slot *slot = probe(set, name, hash);
  if (slot->start != 0) return false;
  if (set->log.count > UINT32_MAX - REMOVED) ng_out_of_memory(set->pool);
  uint16_t header = (uint16_t)name.length;
  NG_RESERVE(set->pool, set->log, HEADER_BYTES + name.length);
  ng_append(set->pool, &set->log, (namegen_text){(const char *)&header, HEADER_BYTES});
  *slot = (ng_name_slot){hash, (uint32_t)set->log.count};
  ng_append(set->pool, &set->log, name);
  set->count++;
  return true;
}

void ng_name_set_remove(ng_name_set *set, namegen_text name) {
  if (!ng_name_set_has(set, name)) return;
  ng_name_slot *slot = slot_of(set, name);
  uint16_t header = (uint16_t)(name.length | REMOVED);
  memcpy(set->log.items + slot->start - HEADER_BYTES, &header, HEADER_BYTES);
  set->removed_bytes += HEADER_BYTES + name.length;
  bool compacts = set->removed_bytes > set->log.count / 2;
  clear_slot(set, slot, compacts ? 0 : set->log.count);
  if (compacts) compact_log(set);
}

bool ng_name_set_next(const ng_name_set *set, size_t *position, namegen_text *name) {
  while (*position < set->log.count) {
    size_t start = *position + HEADER_BYTES;
    uint16_t header = header_before(set, start);
    *name = (namegen_text){set->log.items + start, header & (REMOVED - 1U)};
    *position = start + name->length;
    if (!(header & REMOVED)) return true;
  }
  return false;
}

void ng_name_set_rewind(ng_name_set *set, size_t position) {
  namegen_text name;
  for (size_t at = position; ng_name_set_next(set, &at, &name);)
    clear_slot(set, slot_of(set, name), position);
  set->log.count = position;
}
