// The core's results as Lua values.
#ifndef NG_LUA_RESULTS_H
#define NG_LUA_RESULTS_H

#include "lua/instance.h"

// Each of these is an `ng_pusher` for the type that it names.
void ng_push_text(lua_State *L, const void *result);
void ng_push_list(lua_State *L, const void *result);
void ng_push_pairs(lua_State *L, const void *result);
// A table of two lists: the names, and their parts.
void ng_push_batch(lua_State *L, const void *result);
// A table of two strings: the record, and its name.
void ng_push_recorded(lua_State *L, const void *result);
void ng_push_team(lua_State *L, const void *result);
void ng_push_mods(lua_State *L, const void *result);
void ng_push_report(lua_State *L, const void *result);
void ng_push_info(lua_State *L, const void *result);
void ng_push_faction(lua_State *L, const void *result);
void ng_push_explanation(lua_State *L, const void *result);
void ng_push_audit(lua_State *L, const void *result);

// These end a call as `ng_end_call` does.

// The call must have begun with `ng_core`.
static inline int ng_end_with_name(lua_State *L, ng_instance *instance, namegen_status status,
                                   const namegen_name *name) {
  if (status != NAMEGEN_OK) return ng_end_call(L, instance, status, NULL, NULL);
  lua_pushlstring(L, name->text, name->length);
  ng_pace_collector(L, instance->heap);
  return 1;
}

int ng_end_with_parts(lua_State *L, ng_instance *instance, namegen_status status,
                      const namegen_name *name, const namegen_pairs *parts);
// For a pusher that makes a table of two: returns both.
int ng_end_with_two(lua_State *L, ng_instance *instance, namegen_status status, ng_pusher *push,
                    const void *result);

#endif
