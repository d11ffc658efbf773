// The functions on text that the module's Lua files have in `core`. They need no instance.
#ifndef NG_LUA_TEXT_H
#define NG_LUA_TEXT_H

#include "lua/compat.h"

int ng_lua_nearest(lua_State *L);
int ng_lua_fold(lua_State *L);
int ng_lua_serves(lua_State *L);
int ng_lua_escape(lua_State *L);

#endif
