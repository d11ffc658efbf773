// The Lua functions that describe an instance's data.
#ifndef NG_LUA_INSPECT_H
#define NG_LUA_INSPECT_H

#include "lua/compat.h"

// Each must be called as a closure over the upvalues in instance.h.
int ng_lua_has(lua_State *L);
int ng_lua_list(lua_State *L);
int ng_lua_factions(lua_State *L);
int ng_lua_packs(lua_State *L);
int ng_lua_languages(lua_State *L);
int ng_lua_info(lua_State *L);
int ng_lua_faction(lua_State *L);
int ng_lua_explain(lua_State *L);
int ng_lua_is_blocked(lua_State *L);
int ng_lua_respell(lua_State *L);
int ng_lua_audit(lua_State *L);
int ng_lua_short_path(lua_State *L);
int ng_lua_fingerprint(lua_State *L);

#endif
