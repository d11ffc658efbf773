// The Lua functions that add, remove and reload data, and choose its language.
#ifndef NG_LUA_DATA_H
#define NG_LUA_DATA_H

#include "lua/compat.h"

// Each must be called as a closure over the upvalues in instance.h.
int ng_lua_load(lua_State *L);
int ng_lua_load_string(lua_State *L);
int ng_lua_load_mods(lua_State *L);
int ng_lua_mods(lua_State *L);
int ng_lua_define(lua_State *L);
int ng_lua_extend(lua_State *L);
int ng_lua_remove(lua_State *L);
int ng_lua_add_faction(lua_State *L);
int ng_lua_block(lua_State *L);
int ng_lua_allow(lua_State *L);
int ng_lua_use(lua_State *L);
int ng_lua_language(lua_State *L);
int ng_lua_unload(lua_State *L);
int ng_lua_poll(lua_State *L);
int ng_lua_reload(lua_State *L);
int ng_lua_check(lua_State *L);

#endif
