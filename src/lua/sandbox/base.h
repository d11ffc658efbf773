// A script's globals: the base functions, and the libraries.
#ifndef NG_LUA_SANDBOX_BASE_H
#define NG_LUA_SANDBOX_BASE_H

#include "lua/compat.h"

// Pushes the table of globals.
void ng_open_script_base(lua_State *L);

#endif
