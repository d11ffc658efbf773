// A hash table from bytes to pointers. Zeroed, it is empty. It must always be given the same pool.
// Its order differs from run to run, so no answer may depend on it.
#ifndef NG_MAP_H
#define NG_MAP_H

#include "base/text.h"

typedef struct {
  namegen_text key; // Not copied. Absent in an empty slot.
  uint64_t hash;
  void *value;
} ng_map_slot;

typedef struct {
  ng_map_slot *slots;
  size_t count, capacity;
  uint64_t salt; // Keeps a file from choosing keys that collide.
} ng_map;

// Makes room for this many keys in all.
void ng_map_reserve(ng_pool *pool, ng_map *map, size_t count);
void *ng_map_get(const ng_map *map, namegen_text key);
// Where the key's value is kept until the map next changes. A new key's value is NULL.
void **ng_map_at(ng_pool *pool, ng_map *map, namegen_text key);
// Uses the map as a set. Returns false if the key was in it.
bool ng_map_add(ng_pool *pool, ng_map *map, namegen_text key);
void ng_map_remove(ng_map *map, namegen_text key);

// Finds the record whose key is these bytes, or makes a zeroed one. The key is copied.
void *ng_memo(ng_pool *pool, ng_map *map, namegen_text key, size_t record_size, bool *is_new);
// For a key that is a pointer, a number or an array of them.
#define NG_BYTES_OF(variable) ((namegen_text){(const char *)&(variable), sizeof(variable)})

#endif
