// Makes an instance and its table of functions.
#ifndef NG_LUA_INTERFACE_H
#define NG_LUA_INTERFACE_H

#include "lua/compat.h"
#include "namegen.h"

int ng_lua_new(lua_State *L);
// Pushes the table for a core that the host owns.
void ng_push_borrowed(lua_State *L, namegen *ng);

#endif
