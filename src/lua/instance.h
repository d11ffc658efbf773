// The userdata that owns an instance, and how every call into the core begins and ends.
//
// Any allocation by Lua may run a finaliser, which may call the module or even finalise the
// instance. So a function reads all its arguments first, and lets Lua allocate nothing from
// `ng_begin_call` to `ng_end_call`.
#ifndef NG_LUA_INSTANCE_H
#define NG_LUA_INSTANCE_H

#include "lua/compat.h"
#include "lua/heap.h"
#include "namegen.h"

// The upvalues of every function in an instance's table.
#define NG_INSTANCE lua_upvalueindex(1)
#define NG_PACK lua_upvalueindex(2) // The name of the pack that it is bound to, or nil.

typedef struct ng_file_request ng_file_request;

// The start of each userdata that a game can reach. LÖVE takes the first two words of any userdata
// for a type and an object of its own, and follows them unless they are null.
typedef struct {
  const void *blank[2];
  const void *tag;
} ng_userdata_header;

// The `fs` option: see files.c.
typedef struct {
  lua_State *thread; // NULL without that option.
  bool has_resolve;
} ng_game_fs;

typedef struct {
  ng_userdata_header header;
  namegen *ng;       // NULL once it is closed.
  ng_lua_heap *heap; // NULL unless it owns `ng`.
  lua_State *caller; // The coroutine that is inside the core, if any.
  bool no_builtin;
  size_t max_pack_bytes; // 0 for the default.
  ng_game_fs files;
  ng_file_request *request; // The running call to an `fs` function, if any.
  bool close_pending;       // It was finalised during that call.
  // Set for a script: returns the file and line of the running call, without allocating.
  namegen_caller (*locate)(lua_State *L);
  // Set for a script: spends from its budget, without allocating. Raises once that is spent.
  void (*charge)(lua_State *L, uint64_t steps);
} ng_instance;

// A userdata of this size with `tag` in its header, or NULL. Faster than comparing metatables.
static inline void *ng_to_tagged(lua_State *L, int index, const void *tag, size_t size) {
  ng_userdata_header *header = lua_touserdata(L, index);
  return header && lua_rawlen(L, index) == size && header->tag == tag ? header : NULL;
}

// Pushes an instance that neither has nor owns a core yet.
ng_instance *ng_push_instance(lua_State *L);
// Makes the instance on top of the stack close its core when it is collected. Returns the allocator
// to make that core with.
namegen_allocator ng_own_core(lua_State *L);
ng_instance *ng_to_instance(lua_State *L, int index);

static inline ng_instance *ng_current_instance(lua_State *L) {
  return lua_touserdata(L, NG_INSTANCE);
}

// Raises because the instance is closed, or is inside one of its own `fs` functions.
int ng_raise_unavailable(lua_State *L, const ng_instance *instance);

// The core, for a call that reads no files. If that call fails, it must end with `ng_end_call`.
static inline namegen *ng_core(lua_State *L, const ng_instance *instance) {
  if (!instance->ng || instance->request) ng_raise_unavailable(L, instance);
  return instance->ng;
}

static inline namegen *ng_begin_call(lua_State *L, ng_instance *instance) {
  namegen *ng = ng_core(L, instance);
  instance->caller = L;
  return ng;
}

// Makes a script pay for work that the binding does. A game pays nothing.
static inline void ng_charge_script(lua_State *L, const ng_instance *instance, uint64_t steps) {
  if (instance->charge) instance->charge(L, steps);
}

// Who is adding data: the script, the pack that the function is bound to, or the game.
namegen_caller ng_caller(lua_State *L, const ng_instance *instance);

// Pushes one Lua value for a result of the core.
typedef void ng_pusher(lua_State *L, const void *result);

// Ends a call, and returns the number of its results: the pushed `result`, which is then freed;
// true if there is no pusher; or nil, a message and a code. Raises on misuse.
int ng_end_call(lua_State *L, ng_instance *instance, namegen_status status, ng_pusher *push,
                const void *result);

#endif
