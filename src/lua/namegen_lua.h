// namegen for an engine that embeds Lua 5.1 to 5.5 or LuaJIT, and links the module in.
//
//   lua_getglobal(L, "package");
//   lua_getfield(L, -1, "preload");
//   lua_pushcfunction(L, luaopen_namegen);
//   lua_setfield(L, -2, "namegen");
#ifndef NAMEGEN_LUA_H
#define NAMEGEN_LUA_H

#include "namegen.h"

#ifdef __cplusplus
extern "C" {
#endif

struct lua_State;

// Pushes the module, which is a new instance. Sets no global.
NAMEGEN_API int luaopen_namegen(struct lua_State *L);

// The instance behind the module, or behind a table from `new` or `pack`. NULL for any other value.
// Lua owns it: keep the table alive while C uses it, and neither close nor configure it from C.
// With a compiler that lacks C11's atomics, free its results and streams on its own thread too.
NAMEGEN_API namegen *namegen_from_lua(struct lua_State *L, int index);

// For `namegen_options.run_script` in a program that has no Lua state, such as a server. It runs
// mods' scripts in the module's sandbox, so both get the same data. It needs Lua's library.
NAMEGEN_API void namegen_run_lua(void *user, namegen *ng, const namegen_script *script);

#ifdef __cplusplus
}
#endif

#endif
