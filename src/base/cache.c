#include "base/cache.h"

#include "base/random.h"

typedef struct ng_cache_item {
  ng_ring link;
  ng_pool *pool;
  ng_cached_kind kind;
  bool is_held;
  namegen_text key;
  void *value;
} item;

// ---- Shelves ----

static void leave_list(const ng_ring *link) {
  link->previous->next = link->next;
  link->next->previous = link->previous;
}

static void put_first(ng_ring *list, ng_ring *link) {
  *link = (ng_ring){list, list->next};
  list->next = link->next->previous = link;
}

static ng_shelf *shelf_of(ng_cache *cache, ng_cached_kind kind) {
  return kind < NG_FIRST_LASTING_KIND ? &cache->passing : &cache->lasting;
}

// A game tends to ask for the same few again. The ends of their keys mostly tell those apart, which
// is quicker than the map's hash.
static item **recent_slot(ng_cache *cache, ng_cached_kind kind, namegen_text key) {
  uint64_t ends =
      key.length < 8 ? 0 : ng_load64(key.bytes) * NG_GOLDEN + ng_load64(key.bytes + key.length - 8);
  return &cache->recent[(ends + kind) * NG_GOLDEN >> (64 - NG_RECENT_ITEM_BITS)];
}

static void drop(ng_cache *cache, const item *it) {
  leave_list(&it->link);
  shelf_of(cache, it->kind)->count--;
  ng_map_remove(&cache->items[it->kind], it->key);
  *recent_slot(cache, it->kind, it->key) = NULL;
  ng_pool_free(it->pool);
  cache->generation = ng_cache_serial(cache);
}

ng_cache *ng_cache_new(ng_pool *parent, uint64_t *serials) {
  ng_pool *pool = ng_pool_new(parent);
  ng_cache *cache = NG_NEW(pool, ng_cache);
  *cache = (ng_cache){pool, ng_pool_new(pool), .most_items = NG_SPARE_CACHE_ITEMS,
                      .generation = ++*serials, .serials = serials};
  ng_ring *lists[] = {&cache->passing.idle, &cache->passing.held, &cache->lasting.idle,
                      &cache->lasting.held};
  for (size_t i = 0; i < NG_COUNT_OF(lists); i++) ng_ring_init(lists[i]);
  return cache;
}

// ---- Items ----

static item *look_up(ng_cache *cache, ng_cached_kind kind, namegen_text key) {
  if (!key.bytes) return NULL;
  item **slot = recent_slot(cache, kind, key);
  if (!*slot || (*slot)->kind != kind || !ng_equal((*slot)->key, key))
    *slot = ng_map_get(&cache->items[kind], key);
  return *slot;
}

static void *use(ng_cache *cache, item *it, bool holds) {
  if (it->is_held) return it->value;
  ng_shelf *shelf = shelf_of(cache, it->kind);
  leave_list(&it->link);
  put_first(holds ? &shelf->held : &shelf->idle, &it->link);
  it->is_held = holds;
  return it->value;
}

void *ng_cache_find(ng_cache *cache, ng_cached_kind kind, namegen_text key) {
  item *it = look_up(cache, kind, key);
  return it ? use(cache, it, true) : NULL;
}

void *ng_cache_borrow(ng_cache *cache, ng_cached_kind kind, namegen_text key) {
  item *it = look_up(cache, kind, key);
  return it ? use(cache, it, false) : NULL;
}

ng_pool *ng_cache_draft(ng_cache *cache) {
  return ng_pool_new(cache->drafts);
}

static item *add(ng_cache *cache, ng_cached_kind kind, namegen_text key, ng_pool *draft,
                 void *value) {
  item *it = NG_NEW(draft, item);
  *it = (item){.pool = draft, .kind = kind, .key = ng_copy(draft, key), .value = value};
  const item *old = ng_map_get(&cache->items[kind], key);
  if (old) drop(cache, old);
  *ng_map_at(cache->pool, &cache->items[kind], it->key) = it;
  ng_pool_move(draft, cache->pool);
  put_first(&shelf_of(cache, kind)->idle, &it->link);
  shelf_of(cache, kind)->count++;
  return it;
}

void *ng_cache_keep(ng_cache *cache, ng_cached_kind kind, namegen_text key, ng_pool *draft,
                    void *value) {
  return use(cache, add(cache, kind, key, draft, value), true);
}

void *ng_cache_lend(ng_cache *cache, ng_cached_kind kind, namegen_text key, ng_pool *draft,
                    void *value) {
  return add(cache, kind, key, draft, value)->value;
}

// ---- The bound ----

static void release_shelf(ng_shelf *shelf) {
  while (shelf->held.previous != &shelf->held) {
    item *it = (item *)shelf->held.previous;
    leave_list(&it->link);
    put_first(&shelf->idle, &it->link);
    it->is_held = false;
  }
}

void ng_release_cache(ng_cache *cache) {
  release_shelf(&cache->passing);
  release_shelf(&cache->lasting);
  if (cache->drafts->first_child) ng_pool_clear(cache->drafts);
}

// The latest passing item stays, or a view that doesn't fit would be made again for each draw.
static void trim_shelf(ng_cache *cache, const ng_shelf *shelf, size_t most_items,
                       size_t most_bytes) {
  const ng_ring *end = shelf == &cache->passing ? shelf->idle.next : &shelf->idle;
  while (shelf->idle.previous != end &&
         (shelf->count > most_items || ng_pool_bytes(cache->pool) > most_bytes))
    drop(cache, (item *)shelf->idle.previous);
}

// It makes some room to spare, so that the generation seldom changes. What is cheap goes first.
void ng_trim_cache(ng_cache *cache) {
  if (cache->passing.count <= cache->most_items && cache->lasting.count <= cache->most_items &&
      ng_pool_bytes(cache->pool) <= NG_MOST_CACHE_BYTES)
    return;
  size_t most_items = cache->most_items / 8 * 7, most_bytes = NG_MOST_CACHE_BYTES / 8 * 7;
  trim_shelf(cache, &cache->lasting, most_items, SIZE_MAX);
  trim_shelf(cache, &cache->passing, most_items, SIZE_MAX);
  if (ng_pool_bytes(cache->pool) <= NG_MOST_CACHE_BYTES) return;
  trim_shelf(cache, &cache->passing, most_items, most_bytes);
  trim_shelf(cache, &cache->lasting, most_items, most_bytes);
}

void ng_start_cache_epoch(ng_cache *cache, uint64_t epoch) {
  ng_shelf *shelf = &cache->passing;
  release_shelf(shelf);
  while (shelf->count > 0) drop(cache, (item *)shelf->idle.next);
  cache->epoch = epoch;
}

// ---- Keys ----

bool ng_grow_key(ng_key *key, size_t more) {
  if (!key->pool) {
    key->bytes = NULL;
    key->length = key->capacity = 0;
    return false;
  }
  key->capacity = 2 * (key->length + more);
  key->bytes = memcpy(ng_alloc(key->pool, key->capacity, 1), key->bytes, key->length);
  return true;
}
