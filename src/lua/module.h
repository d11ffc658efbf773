// Runs the Lua files that are compiled in, for the module and for the program.
#ifndef NG_LUA_MODULE_H
#define NG_LUA_MODULE_H

#include "lua/compat.h"

// Runs namegen/<name>.lua with a new `core` and `import`, pushes its result, and returns 1.
int ng_lua_import(lua_State *L, const char *name);

#endif
