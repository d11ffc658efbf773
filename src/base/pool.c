// Allocates from a tree of memory pools.
#include "base/pool.h"

#include <stdlib.h>

// Small allocations share chunks, except under a sanitizer, which must see where each one ends.
#ifdef NG_SANITIZED
enum { MAX_SMALL_BYTES = 0 };
#else
enum { MAX_SMALL_BYTES = 256 };
#endif

enum { FIRST_CHUNK = NG_MOST_QUICK_BYTES, MAX_CHUNK = 64 * 1024 };

typedef struct ng_block {
  struct ng_block *previous, *next;
  uint64_t size; // Also aligns what follows.
} ng_block;

typedef struct ng_share {
  ng_pool *pool;
  struct ng_share *next;
} ng_share;

typedef struct ng_quota {
  size_t most;
  bool is_exceeded;
} ng_quota;

void *ng_reallocate(namegen_allocator allocator, void *block, size_t old_size, size_t new_size) {
  if (allocator.reallocate) return allocator.reallocate(allocator.user, block, old_size, new_size);
  if (new_size > 0) return realloc(block, new_size);
  free(block);
  return NULL;
}

_Noreturn void ng_out_of_memory(const ng_pool *pool) {
  longjmp(*pool->heap->escape, NAMEGEN_MEMORY);
}

// Puts `block` between its neighbours, or joins them to each other if it is NULL.
static void link_block(ng_pool *pool, ng_block *previous, ng_block *next, ng_block *block) {
  *(previous ? &previous->next : &pool->blocks) = block ? block : next;
  if (next) next->previous = block ? block : previous;
}

// A decrease wraps around.
static void add_bytes(ng_pool *pool, size_t bytes) {
  for (; pool; pool = pool->parent) pool->bytes += bytes;
}

static void release_block(ng_pool *pool, ng_block *block) {
  add_bytes(pool, 0 - (size_t)block->size);
  ng_reallocate(pool->allocator, block, (size_t)block->size, 0);
}

static void free_block(ng_pool *pool, ng_block *block) {
  link_block(pool, block->previous, block->next, NULL);
  release_block(pool, block);
}

static bool may_grow(const ng_pool *pool, size_t growth) {
  while (pool && !pool->quota) pool = pool->parent;
  if (pool) pool->quota->is_exceeded |= pool->bytes + growth > pool->quota->most;
  return !pool || !pool->quota->is_exceeded;
}

static void *resize_block(ng_pool *pool, ng_block *old, size_t size) {
  if (size > SIZE_MAX / 2) return NULL;
  ng_block links = old ? *old : (ng_block){.next = pool->blocks};
  size_t growth = sizeof links + size - (size_t)links.size;
  if (!may_grow(pool, growth)) return NULL;
  ng_block *block = ng_reallocate(pool->allocator, old, (size_t)links.size, sizeof *block + size);
  if (!block) return NULL;
  add_bytes(pool, growth);
  *block = (ng_block){links.previous, links.next, sizeof *block + size};
  link_block(pool, links.previous, links.next, block);
  return block + 1;
}

static void *take_from_chunk(ng_pool *pool, size_t size) {
  size = (size + NG_POOL_ALIGNMENT - 1) / NG_POOL_ALIGNMENT * NG_POOL_ALIGNMENT;
  if (!pool->free_space || size > pool->free_size) {
    char *chunk = resize_block(pool, NULL, pool->chunk_size);
    if (!chunk) return NULL;
    pool->chunk = (ng_block *)chunk - 1;
    pool->free_space = chunk;
    pool->free_size = pool->chunk_size;
    if (pool->chunk_size < MAX_CHUNK) pool->chunk_size += pool->chunk_size / 2;
  }
  pool->free_size -= size;
  pool->free_space += size;
  return pool->free_space - size;
}

static void *try_alloc(ng_pool *pool, size_t size) {
  return size > MAX_SMALL_BYTES ? resize_block(pool, NULL, size) : take_from_chunk(pool, size);
}

void *ng_alloc_in_new_chunk(ng_pool *pool, size_t size) {
  bool shares = MAX_SMALL_BYTES > 0 && size <= NG_MOST_QUICK_BYTES;
  void *block = shares ? take_from_chunk(pool, size) : resize_block(pool, NULL, size);
  if (!block) ng_out_of_memory(pool);
  return block;
}

void *ng_try_resize(ng_pool *pool, void *block, size_t old_size, size_t new_size) {
  ng_block *large = block && old_size > MAX_SMALL_BYTES ? (ng_block *)block - 1 : NULL;
  if (large && new_size > MAX_SMALL_BYTES) return resize_block(pool, large, new_size);
  void *moved = try_alloc(pool, new_size);
  if (!moved) return NULL;
  if (block) memcpy(moved, block, old_size < new_size ? old_size : new_size);
  if (large) free_block(pool, large);
  return moved;
}

void *ng_resize(ng_pool *pool, void *block, size_t old_size, size_t new_size) {
  if (!block && new_size > 0 && new_size <= MAX_SMALL_BYTES) return ng_quick_alloc(pool, new_size);
  void *resized = ng_try_resize(pool, block, old_size, new_size);
  if (!resized) ng_out_of_memory(pool);
  return resized;
}

void ng_discard(ng_pool *pool, void *block, size_t size) {
  if (size > MAX_SMALL_BYTES) ng_free_alone(pool, block);
}

void *ng_alloc(ng_pool *pool, size_t count, size_t size) {
  if (size > 0 && count > SIZE_MAX / size) ng_out_of_memory(pool);
  return memset(ng_resize(pool, NULL, 0, count * size), 0, count * size);
}

void *ng_alloc_alone(ng_pool *pool, size_t size) {
  void *block = resize_block(pool, NULL, size);
  if (!block) ng_out_of_memory(pool);
  return memset(block, 0, size);
}

void ng_free_alone(ng_pool *pool, void *block) {
  free_block(pool, (ng_block *)block - 1);
}

void *ng_grow(ng_pool *pool, void *items, size_t *capacity, size_t needed, size_t size) {
  if (needed > SIZE_MAX / 2 / size) ng_out_of_memory(pool);
  size_t new_capacity = *capacity + *capacity / 2 + 2;
  if (new_capacity < needed) new_capacity = needed;
  items = ng_resize(pool, items, *capacity * size, new_capacity * size);
  *capacity = new_capacity;
  return items;
}

void ng_pool_init(ng_pool *pool, ng_heap *heap) {
  *pool =
      (ng_pool){.heap = heap, .allocator = heap->allocator, .chunk_size = FIRST_CHUNK, .owners = 1};
}

static void release(ng_pool *pool) {
  if (--pool->owners > 0) return;
  ng_pool_clear(pool);
  ng_reallocate(pool->allocator, pool, sizeof *pool, 0);
}

// `kept` may be NULL.
static void clear_all_but(ng_pool *pool, ng_block *kept) {
  for (ng_pool *child = pool->first_child, *next; child; child = next) {
    next = child->next;
    ng_pool_free(child);
  }
  for (const ng_share *share = pool->shares; share; share = share->next) release(share->pool);
  for (ng_block *block = pool->blocks, *next; block; block = next) {
    next = block->next;
    if (block != kept) release_block(pool, block);
  }
  pool->blocks = pool->chunk = kept;
  pool->shares = NULL;
}

void ng_pool_clear(ng_pool *pool) {
  clear_all_but(pool, NULL);
  pool->free_space = NULL;
  pool->free_size = 0;
  pool->chunk_size = FIRST_CHUNK;
}

void ng_pool_reuse(ng_pool *pool) {
  ng_block *chunk = pool->chunk;
  if (!chunk || chunk->previous || chunk->next || pool->first_child || pool->shares)
    clear_all_but(pool, chunk);
  if (!chunk) return;
  chunk->previous = chunk->next = NULL;
  pool->free_space = (char *)(chunk + 1);
  pool->free_size = (size_t)chunk->size - sizeof *chunk;
}

ng_pool *ng_pool_new(ng_pool *parent) {
  ng_pool *pool = ng_reallocate(parent->allocator, NULL, 0, sizeof *pool);
  if (!pool) ng_out_of_memory(parent);
  ng_pool_init(pool, parent->heap);
  ng_pool_move(pool, parent);
  return pool;
}

void ng_pool_move(ng_pool *pool, ng_pool *parent) {
  if (pool->parent) {
    *(pool->previous ? &pool->previous->next : &pool->parent->first_child) = pool->next;
    if (pool->next) pool->next->previous = pool->previous;
  }
  add_bytes(pool->parent, 0 - pool->bytes);
  add_bytes(parent, pool->bytes);
  pool->parent = parent;
  pool->previous = NULL;
  pool->next = parent ? parent->first_child : NULL;
  if (pool->next) pool->next->previous = pool;
  if (parent) parent->first_child = pool;
}

void ng_pool_share(ng_pool *holder, ng_pool *pool) {
  ng_share *share = NG_NEW(holder, ng_share);
  *share = (ng_share){pool, holder->shares};
  holder->shares = share;
  pool->owners++;
}

void ng_pool_free(ng_pool *pool) {
  if (!pool) return;
  ng_pool_move(pool, NULL);
  release(pool);
}

// Returns false if an allocation failed.
static bool try_job(ng_heap *heap, void (*job)(void *data), void *data) {
  jmp_buf escape;
  if (setjmp(escape)) return false;
  heap->escape = &escape;
  job(data);
  heap->escape = NULL;
  return true;
}

bool ng_pool_limit(ng_pool *pool, size_t most, void (*job)(void *data), void *data) {
  ng_quota quota = {.most = most};
  jmp_buf *outer = pool->heap->escape;
  pool->quota = &quota;
  bool is_done = try_job(pool->heap, job, data);
  pool->quota = NULL;
  pool->heap->escape = outer;
  if (!is_done && !quota.is_exceeded) ng_out_of_memory(pool);
  return is_done;
}
