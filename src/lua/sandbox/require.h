// Loads and runs a script's files: names.lua, and those that it requires.
#ifndef NG_LUA_SANDBOX_REQUIRE_H
#define NG_LUA_SANDBOX_REQUIRE_H

#include "lua/compat.h"

// Runs names.lua.
int ng_run_main_source(lua_State *L);
int ng_script_require(lua_State *L);
// Pops a value, which `require` will then return for that name.
void ng_register_module(lua_State *L, const char *name);

#endif
