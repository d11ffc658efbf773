// The core's results as Lua values. Each function is an `ng_pusher` for the type that it names.
#ifndef NG_LUA_RESULTS_H
#define NG_LUA_RESULTS_H

#include "lua/compat.h"

void ng_push_text(lua_State *L, const void *result);
void ng_push_list(lua_State *L, const void *result);
void ng_push_pairs(lua_State *L, const void *result);
// A table of two lists: the names, and their parts.
void ng_push_batch(lua_State *L, const void *result);
void ng_push_team(lua_State *L, const void *result);
void ng_push_mods(lua_State *L, const void *result);
void ng_push_report(lua_State *L, const void *result);
void ng_push_info(lua_State *L, const void *result);
void ng_push_faction(lua_State *L, const void *result);
void ng_push_explanation(lua_State *L, const void *result);
void ng_push_audit(lua_State *L, const void *result);

#endif
