// Converts a script's values to strings and integers, with the coercions of Lua's libraries.
#ifndef NG_LUA_SANDBOX_CONVERT_H
#define NG_LUA_SANDBOX_CONVERT_H

#include "lua/compat.h"
#include "namegen.h"

namegen_text ng_script_text(lua_State *L, int argument);
int64_t ng_script_integer(lua_State *L, int argument);
int64_t ng_script_optional_integer(lua_State *L, int argument, int64_t fallback);
// A position in a string, from 1, where negative ones count from the end. 0 is before the start.
int64_t ng_script_position(lua_State *L, int argument, int64_t fallback, size_t length);

// Like `tostring`, but never shows an address.
namegen_text ng_push_tostring(lua_State *L, int index);

#endif
