// Memory. Every allocation belongs to a pool, and pools form a tree, so freeing is never forgotten.
//
// An allocation never returns NULL. When memory runs out it jumps to the start of the public call,
// as a Lua error does, and whatever that call had built goes with its scratch pool.
#ifndef NG_POOL_H
#define NG_POOL_H

#include <setjmp.h>

#include "namegen.h"

#if defined(__SANITIZE_ADDRESS__)
#define NG_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define NG_SANITIZED
#endif
#endif

typedef struct {
  namegen_allocator allocator;
  jmp_buf *escape;
} ng_heap;

typedef struct ng_pool {
  ng_heap *heap;
  namegen_allocator allocator; // A copy, since results and streams outlive the heap.
  struct ng_block *blocks;
  struct ng_block *chunk; // The latest that small allocations share.
  char *free_space;
  size_t free_size, chunk_size;
  struct ng_pool *parent, *first_child, *previous, *next;
  struct ng_share *shares;
  size_t owners;
  size_t bytes;           // Its own, and those of the pools under it.
  struct ng_quota *quota; // NULL, except inside ng_pool_limit.
} ng_pool;

// Calls the allocator, or malloc's family if it has no function.
void *ng_reallocate(namegen_allocator allocator, void *block, size_t old_size, size_t new_size);
_Noreturn void ng_out_of_memory(const ng_pool *pool);

// A pool that lives inside another object, and is only ever cleared.
void ng_pool_init(ng_pool *pool, ng_heap *heap);
void ng_pool_clear(ng_pool *pool);
// The same, but it keeps a chunk, so that many small jobs in turn needn't call the allocator.
void ng_pool_reuse(ng_pool *pool);

ng_pool *ng_pool_new(ng_pool *parent);
// With no parent, the pool is the caller's to free.
void ng_pool_move(ng_pool *pool, ng_pool *parent);
// Keeps `pool` alive for as long as `holder`, even after its parent frees it.
void ng_pool_share(ng_pool *holder, ng_pool *pool);
void ng_pool_free(ng_pool *pool);
// What the pool and those under it have taken from the allocator.
static inline size_t ng_pool_bytes(const ng_pool *pool) {
  return pool->bytes;
}

// Runs a job that changes nothing outside `pool` and the pools under it. If they would hold over
// `most` bytes, it cuts the job short and returns false.
bool ng_pool_limit(ng_pool *pool, size_t most, void (*job)(void *data), void *data);

void *ng_alloc(ng_pool *pool, size_t count, size_t size); // Zeroed.
#define NG_NEW(pool, type) ((type *)ng_alloc(pool, 1, sizeof(type)))
#define NG_NEW_MANY(pool, type, count) ((type *)ng_alloc(pool, count, sizeof(type)))

// Quicker, for an object that is never discarded, nor resized once it is large. It isn't zeroed,
// and its size isn't 0.
enum { NG_MOST_QUICK_BYTES = 512, NG_POOL_ALIGNMENT = 8 };
void *ng_alloc_in_new_chunk(ng_pool *pool, size_t size);

static inline void *ng_quick_alloc(ng_pool *pool, size_t size) {
  size_t rounded = (size + NG_POOL_ALIGNMENT - 1) / NG_POOL_ALIGNMENT * NG_POOL_ALIGNMENT;
  if (rounded > pool->free_size) return ng_alloc_in_new_chunk(pool, size);
  pool->free_size -= rounded;
  pool->free_space += rounded;
  return pool->free_space - rounded;
}
#define NG_QUICK_NEW(pool, type) ((type *)ng_quick_alloc(pool, sizeof(type)))

// These free a large block at once. A small one is freed with its pool.
void ng_discard(ng_pool *pool, void *block, size_t size);
void *ng_resize(ng_pool *pool, void *block, size_t old_size, size_t new_size);
// Returns NULL on failure, for callers where a longjmp would cross foreign code.
void *ng_try_resize(ng_pool *pool, void *block, size_t old_size, size_t new_size);

// For a small object that must be freed before its pool. Zeroed.
void *ng_alloc_alone(ng_pool *pool, size_t size);
void ng_free_alone(ng_pool *pool, void *block);

// A growing array. Zeroed, it is empty. It must always be given the same pool.
#define NG_ARRAY(type)                                                                             \
  struct {                                                                                         \
    type *items;                                                                                   \
    size_t count, capacity;                                                                        \
  }

void *ng_grow(ng_pool *pool, void *items, size_t *capacity, size_t needed, size_t size);

// NOLINTBEGIN(bugprone-sizeof-expression): items are often pointers.
#define NG_RESERVE(pool, array, more)                                                              \
  ((array).capacity - (array).count >= (more)                                                      \
       ? (void)0                                                                                   \
       : (void)((array).items = ng_grow(pool, (array).items, &(array).capacity,                    \
                                        (array).count + (more), sizeof *(array).items)))
// NOLINTEND(bugprone-sizeof-expression)

// The count is incremented last, so an item whose construction fails is never counted.
#define NG_PUSH(pool, array, ...)                                                                  \
  (NG_RESERVE(pool, array, 1), (array).items[(array).count] = (__VA_ARGS__), (void)(array).count++)

#define NG_COUNT_OF(array) (sizeof(array) / sizeof *(array))

#endif
