// `find`, `match`, `gmatch` and `gsub` for a script: Lua 5.4's, on every Lua.
#ifndef NG_LUA_SANDBOX_MATCHING_H
#define NG_LUA_SANDBOX_MATCHING_H

#include "lua/compat.h"

int ng_script_find(lua_State *L);
int ng_script_match(lua_State *L);
int ng_script_gmatch(lua_State *L);
int ng_script_gsub(lua_State *L);

#endif
