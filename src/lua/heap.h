// The core's memory, made known to Lua's collector.
//
// To Lua an instance or a stream is a few dozen bytes, so it would let dropped ones pile up by the
// gigabyte. An instance and its streams allocate through a heap that counts their growth, and the
// collector is then made to work as if Lua had allocated that much.
#ifndef NG_LUA_HEAP_H
#define NG_LUA_HEAP_H

#include "lua/compat.h"
#include "namegen.h"

// An engine may free a result or close a stream on another thread.
#ifdef __STDC_NO_ATOMICS__
typedef size_t ng_shared_size;
#else
typedef _Atomic size_t ng_shared_size;
#endif

typedef struct {
  ng_shared_size growth; // Net bytes that the collector hasn't been told of.
  ng_shared_size owners; // The instance, and each block, since a block may outlive the instance.
} ng_lua_heap;

// Raises if memory runs out.
ng_lua_heap *ng_new_heap(lua_State *L);
void ng_release_heap(ng_lua_heap *heap);
namegen_allocator ng_heap_allocator(ng_lua_heap *heap);

void ng_report_growth(lua_State *L, ng_lua_heap *heap);

// May run finalisers, as an allocation may. Does nothing while the collector is stopped.
static inline void ng_pace_collector(lua_State *L, ng_lua_heap *heap) {
  enum { MIN_GROWTH = 64 * 1024 };
  if (heap && heap->growth >= MIN_GROWTH) ng_report_growth(L, heap);
}

#endif
