// Keeps what requests have worked out, within one bound. Each item has a pool of its own, and
// counts for what that really holds, even as it grows. Those that were used longest ago go first.
#ifndef NG_BASE_CACHE_H
#define NG_BASE_CACHE_H

#include "base/map.h"
#include "base/ring.h"
#include "common/cached.h"

enum { NG_RECENT_ITEM_BITS = 8 };

// Items that go at the same changes. Floods of small ones don't push out another shelf's.
typedef struct {
  ng_ring idle, held; // The latest first.
  size_t count;
} ng_shelf;

typedef struct {
  ng_pool *pool, *drafts;
  ng_map items[NG_CACHED_KINDS];
  struct ng_cache_item *recent[1 << NG_RECENT_ITEM_BITS]; // Or NULL.
  ng_shelf passing, lasting;
  size_t most_items; // On each shelf.
  uint64_t epoch;    // Of the passing items.
  // It changes whenever items go, so while it doesn't, all pointers to them hold.
  uint64_t generation;
  uint64_t *serials;
} ng_cache;

// Caches that share a source of serials have no generation in common.
ng_cache *ng_cache_new(ng_pool *parent, uint64_t *serials);

// The item's value, or NULL. It lasts until ng_release_cache, or the end of its epoch.
void *ng_cache_find(ng_cache *cache, ng_cached_kind kind, namegen_text key);
// The same, but it lasts only until ng_trim_cache too.
void *ng_cache_borrow(ng_cache *cache, ng_cached_kind kind, namegen_text key);

// A pool to make an item in. It is freed by ng_release_cache, unless it is kept.
ng_pool *ng_cache_draft(ng_cache *cache);
// These two keep the draft, in place of any item with that key, and return the value.
void *ng_cache_keep(ng_cache *cache, ng_cached_kind kind, namegen_text key, ng_pool *draft,
                    void *value);
void *ng_cache_lend(ng_cache *cache, ng_cached_kind kind, namegen_text key, ng_pool *draft,
                    void *value);

// Says that no item is in use any more.
void ng_release_cache(ng_cache *cache);
// If the cache is over its bound, this drops items that aren't in use.
void ng_trim_cache(ng_cache *cache);
void ng_start_cache_epoch(ng_cache *cache, uint64_t epoch);

// A number that tells an item from any other, even one that had its address.
static inline uint64_t ng_cache_serial(ng_cache *cache) {
  return ++*cache->serials;
}

// ---- Keys of several parts ----

typedef struct {
  ng_pool *pool; // For a long key. If it is NULL, such a key is absent.
  char *bytes;
  size_t length, capacity;
  char space[256];
} ng_key;

static inline void ng_start_key(ng_key *key, ng_pool *pool) {
  key->pool = pool;
  key->bytes = key->space;
  key->length = 0;
  key->capacity = sizeof key->space;
}

bool ng_grow_key(ng_key *key, size_t more);

static inline void ng_add_bytes_to_key(ng_key *key, const void *bytes, size_t length) {
  if (length > key->capacity - key->length && !ng_grow_key(key, length)) return;
  memcpy(key->bytes + key->length, bytes, length);
  key->length += length;
}

static inline void ng_add_number_to_key(ng_key *key, uint64_t number) {
  ng_add_bytes_to_key(key, &number, sizeof number);
}

static inline void ng_add_text_to_key(ng_key *key, namegen_text text) {
  ng_add_number_to_key(key, text.length);
  if (text.length > 0) ng_add_bytes_to_key(key, text.bytes, text.length);
}

static inline namegen_text ng_key_text(const ng_key *key) {
  return (namegen_text){key->bytes, key->length};
}

#endif
