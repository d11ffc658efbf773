// The core's memory, made known to Lua's collector.
#include "lua/heap.h"

#include <stdlib.h>

enum {
  KIB = 1024,
  MAX_STEP_KIB = 1024 * 1024, // Lua turns it into bytes, in what may be 32 bits.
};

static const char aged_key = 0; // In the registry: KiB reported since the last major collection.

ng_lua_heap *ng_new_heap(lua_State *L) {
  ng_lua_heap *heap = malloc(sizeof *heap);
  if (heap) *heap = (ng_lua_heap){.owners = 1};
  if (!heap) luaL_error(L, "not enough memory");
  return heap;
}

void ng_release_heap(ng_lua_heap *heap) {
  if (heap && --heap->owners == 0) free(heap);
}

// What is freed cancels growth, so that a call's scratch memory costs the collector nothing.
static void count(ng_lua_heap *heap, size_t old_size, size_t new_size) {
  size_t growth = heap->growth + new_size;
  heap->growth = growth > old_size ? growth - old_size : 0;
}

static void *reallocate(void *user, void *block, size_t old_size, size_t new_size) {
  ng_lua_heap *heap = user;
  if (new_size == 0) {
    if (!block) return NULL;
    free(block);
    count(heap, old_size, 0);
    ng_release_heap(heap);
    return NULL;
  }
  bool is_new = !block;
  void *moved = realloc(block, new_size);
  if (!moved) return NULL;
  if (is_new) heap->owners++;
  count(heap, old_size, new_size);
  return moved;
}

namegen_allocator ng_heap_allocator(ng_lua_heap *heap) {
  return (namegen_allocator){reallocate, heap};
}

// A generational step frees only young objects, and a stream that grew through two steps is old.
// Lua looks at those once its heap has doubled, so this does the same for the growth it can't see.
static void age(lua_State *L, int kib) {
  lua_rawgetp(L, LUA_REGISTRYINDEX, &aged_key);
  lua_Integer aged = lua_tointeger(L, -1) + kib;
  lua_pop(L, 1);
  bool is_due = aged > lua_gc(L, LUA_GCCOUNT, 0);
  lua_pushinteger(L, is_due ? 0 : aged);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &aged_key);
  if (is_due) ng_collect_old_generation(L);
}

void ng_report_growth(lua_State *L, ng_lua_heap *heap) {
  int kib = heap->growth / KIB < MAX_STEP_KIB ? (int)(heap->growth / KIB) : MAX_STEP_KIB;
  heap->growth = 0; // First, since a finaliser may free the heap.
  if (ng_collector_is_stopped(L)) return;
  age(L, kib);
  ng_step_collector(L, kib);
}
