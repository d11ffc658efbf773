// The Lua functions that generate names, records and teams, from an instance or from a stream.
#ifndef NG_LUA_NAMES_H
#define NG_LUA_NAMES_H

#include "lua/compat.h"

// Each must be called as a closure over the upvalues in instance.h.
int ng_lua_generate(lua_State *L);
int ng_lua_generate_many(lua_State *L);
int ng_lua_record(lua_State *L);
int ng_lua_team(lua_State *L);
int ng_lua_seed(lua_State *L);
int ng_lua_limit_work(lua_State *L);
int ng_lua_stream(lua_State *L);
int ng_lua_restore(lua_State *L);

#endif
