// A script's `table` library: Lua 5.4's, on every Lua.
#ifndef NG_LUA_SANDBOX_TABLES_H
#define NG_LUA_SANDBOX_TABLES_H

#include "lua/compat.h"

// Pushes the library's table.
void ng_open_script_table(lua_State *L);

#endif
