// The userdata that owns an instance, and how every call into the core begins and ends.
#include "lua/instance.h"

#include <stdlib.h>

#include "lua/arguments.h"

static const char instance_tag = 0;

ng_instance *ng_push_instance(lua_State *L) {
  ng_instance *instance = lua_newuserdata(L, sizeof *instance);
  *instance = (ng_instance){.header.tag = &instance_tag};
  return instance;
}

ng_instance *ng_to_instance(lua_State *L, int index) {
  return ng_to_tagged(L, index, &instance_tag, sizeof(ng_instance));
}

static void close_core(ng_instance *instance) {
  if (instance->ng) namegen_close(instance->ng);
  ng_release_heap(instance->heap);
  instance->ng = NULL;
  instance->heap = NULL;
}

// Another finaliser may have resurrected the instance and be inside a call to it. Closing then
// waits for that call to end.
static int finalise(lua_State *L) {
  ng_instance *instance = ng_to_instance(L, 1);
  if (!instance) return 0;
  instance->close_pending = instance->request != NULL;
  if (!instance->close_pending) close_core(instance);
  return 0;
}

namegen_allocator ng_own_core(lua_State *L) {
  lua_createtable(L, 0, 2);
  lua_pushcfunction(L, finalise);
  lua_setfield(L, -2, "__gc");
  lua_pushliteral(L, "namegen");
  lua_setfield(L, -2, "__metatable");
  lua_setmetatable(L, -2);
  ng_instance *instance = lua_touserdata(L, -1);
  instance->heap = ng_new_heap(L);
  return ng_heap_allocator(instance->heap);
}

int ng_raise_unavailable(lua_State *L, const ng_instance *instance) {
  return luaL_error(L, instance->ng ? "namegen can't be called from its own 'fs' functions"
                                    : "this namegen instance has been finalised");
}

namegen_caller ng_caller(lua_State *L, const ng_instance *instance) {
  if (instance->locate) return instance->locate(L);
  return (namegen_caller){.pack = ng_text_at(L, NG_PACK)};
}

// ---- Ending a call ----
// The core's result is pushed in a protected call, and freed before any error is raised again.
// Giving it to a userdata instead would delay freeing a large result, and make garbage on every
// `poll`.

typedef struct {
  ng_pusher *push;
  const void *result;
} pending_result;

static int push_pending_result(lua_State *L) {
  const pending_result *pending = lua_touserdata(L, 1);
  pending->push(L, pending->result);
  return 1;
}

static int push_text(lua_State *L) {
  const namegen_text *text = lua_touserdata(L, 1);
  lua_pushlstring(L, text->bytes, text->length);
  return 1;
}

// Copies the message first, since a finaliser could replace it before Lua has read it.
static void push_message(lua_State *L, const namegen *ng) {
  namegen_text message = namegen_error(ng);
  char *copy = malloc(message.length + 1);
  if (copy && message.bytes) memcpy(copy, message.bytes, message.length);
  namegen_text text = copy ? (namegen_text){copy, message.length} : namegen_string("out of memory");
  bool pushed = ng_protect(L, push_text, &text);
  free(copy);
  if (!pushed) lua_error(L);
}

static int push_failure(lua_State *L, const namegen *ng, namegen_status status) {
  lua_pushnil(L);
  push_message(L, ng);
  if (status == NAMEGEN_MISUSE) return luaL_error(L, "%s", lua_tostring(L, -1));
  lua_pushstring(L, namegen_status_name(status));
  return 3;
}

static int push_success(lua_State *L, ng_pusher *push, const void *result) {
  if (!push) {
    lua_pushboolean(L, true);
  } else if (!result) {
    lua_pushnil(L);
  } else {
    bool pushed = ng_protect(L, push_pending_result, &(pending_result){push, result});
    namegen_free(result);
    if (!pushed) lua_error(L);
  }
  return 1;
}

int ng_end_call(lua_State *L, ng_instance *instance, namegen_status status, ng_pusher *push,
                const void *result) {
  instance->caller = NULL;
  if (instance->close_pending) {
    namegen_free(result);
    close_core(instance);
    return ng_raise_unavailable(L, instance);
  }
  int results =
      status == NAMEGEN_OK ? push_success(L, push, result) : push_failure(L, instance->ng, status);
  ng_pace_collector(L, instance->heap);
  return results;
}
