// Wraps the functions of a script's libraries, to charge for each call and limit nesting.
//
// No hook fires inside a C function, so each one that loops must charge for its own work. Lua's
// original is called where its cost follows from its arguments. The rest are reimplemented.
#ifndef NG_LUA_SANDBOX_WRAPPERS_H
#define NG_LUA_SANDBOX_WRAPPERS_H

#include "lua/compat.h"

// Pops two upvalues, and pushes `function` as a guarded closure over them.
void ng_push_guarded(lua_State *L, lua_CFunction function);
// Adds guarded functions to the table on top. If `originals` isn't 0, it is the index of Lua's own
// library: each function then wraps the one of the same name, and is left out if there is none.
void ng_set_guarded(lua_State *L, const luaL_Reg *functions, int originals);

// Calls the wrapped original with the running function's arguments, and charges for its results.
int ng_call_original(lua_State *L);
// The same, and charges for reading each string argument from end to end.
int ng_call_scanning_original(lua_State *L);

// Pushes one of Lua's own libraries, and returns its index.
int ng_push_original_library(lua_State *L, lua_CFunction open);
// Copies fields to the table on top. `names` ends with NULL.
void ng_copy_fields(lua_State *L, int from, const char *const *names);

#endif
