// A script's `string` library.
#ifndef NG_LUA_SANDBOX_STRINGS_H
#define NG_LUA_SANDBOX_STRINGS_H

#include "lua/compat.h"

// Pushes the library's table.
void ng_open_script_string(lua_State *L);

#endif
