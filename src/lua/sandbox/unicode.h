// A script's `utf8` library: Lua 5.4's, on every Lua, without the lax mode.
#ifndef NG_LUA_SANDBOX_UNICODE_H
#define NG_LUA_SANDBOX_UNICODE_H

#include "lua/compat.h"

// Pushes the library's table.
void ng_open_script_utf8(lua_State *L);

#endif
