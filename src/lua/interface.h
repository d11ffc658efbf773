// Makes an instance and its table of functions.
#ifndef NG_LUA_INTERFACE_H
#define NG_LUA_INTERFACE_H

#include "lua/compat.h"

int ng_lua_new(lua_State *L);

#endif
