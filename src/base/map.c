// A hash table with open addressing and linear probing.
#include "base/map.h"

#include "base/random.h"

enum { FIRST_CAPACITY = 8 };

static ng_map_slot *probe(const ng_map *map, namegen_text key, uint64_t hash) {
  for (size_t i = (size_t)hash;; i++) {
    ng_map_slot *slot = &map->slots[i & (map->capacity - 1)];
    if (!slot->key.bytes || (slot->hash == hash && ng_equal(slot->key, key))) return slot;
  }
}

static void grow(ng_pool *pool, ng_map *map, size_t capacity) {
  ng_map old = *map;
  map->slots = NG_NEW_MANY(pool, ng_map_slot, capacity);
  map->capacity = capacity;
  if (old.capacity == 0) map->salt = (uintptr_t)map->slots;
  for (size_t i = 0; i < old.capacity; i++) {
    if (old.slots[i].key.bytes) *probe(map, old.slots[i].key, old.slots[i].hash) = old.slots[i];
  }
  ng_discard(pool, old.slots, old.capacity * sizeof *old.slots);
}

void ng_map_reserve(ng_pool *pool, ng_map *map, size_t count) {
  size_t capacity = FIRST_CAPACITY;
  while (count > capacity / 4 * 3) capacity *= 2;
  if (capacity > map->capacity) grow(pool, map, capacity);
}

void *ng_map_get(const ng_map *map, namegen_text key) {
  return map->count ? probe(map, key, ng_hash(map->salt, key))->value : NULL;
}

void **ng_map_at(ng_pool *pool, ng_map *map, namegen_text key) {
  if (map->count >= map->capacity / 4 * 3) ng_map_reserve(pool, map, map->count + 1);
  uint64_t hash = ng_hash(map->salt, key);
  ng_map_slot *slot = probe(map, key, hash);
  if (!slot->key.bytes) {
    *slot = (ng_map_slot){key.bytes ? key : NG_TEXT(""), hash, NULL};
    map->count++;
  }
  return &slot->value;
}

bool ng_map_add(ng_pool *pool, ng_map *map, namegen_text key) {
  void **value = ng_map_at(pool, map, key);
  bool is_new = !*value;
  *value = map;
  return is_new;
}

// Shifts later entries of the same cluster back, so that no probe stops early at the gap.
void ng_map_remove(ng_map *map, namegen_text key) {
  if (map->count == 0) return;
  size_t mask = map->capacity - 1;
  size_t gap = (size_t)(probe(map, key, ng_hash(map->salt, key)) - map->slots);
  if (!map->slots[gap].key.bytes) return;
  for (size_t i = (gap + 1) & mask; map->slots[i].key.bytes; i = (i + 1) & mask) {
    if (((i - (size_t)map->slots[i].hash) & mask) < ((i - gap) & mask)) continue;
    map->slots[gap] = map->slots[i];
    gap = i;
  }
  map->slots[gap] = (ng_map_slot){0};
  map->count--;
}

void *ng_memo(ng_pool *pool, ng_map *map, namegen_text key, size_t record_size, bool *is_new) {
  char *record = ng_map_get(map, key);
  *is_new = !record;
  if (record) return record;
  record = ng_alloc(pool, 1, record_size + key.length);
  key.bytes = memcpy(record + record_size, key.bytes, key.length);
  *ng_map_at(pool, map, key) = record;
  return record;
}
