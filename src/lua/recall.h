// The Lua function that gives a record's name.
#ifndef NG_LUA_RECALL_H
#define NG_LUA_RECALL_H

#include "lua/compat.h"

// It must be called as a closure over the upvalues in instance.h.
int ng_lua_recall(lua_State *L);

#endif
