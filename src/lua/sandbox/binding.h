// A script's `namegen` module: part of the binding, on the instance that is loading the script.
#ifndef NG_LUA_SANDBOX_BINDING_H
#define NG_LUA_SANDBOX_BINDING_H

#include "lua/compat.h"

// Pushes the module's table.
void ng_open_script_namegen(lua_State *L);

#endif
