// The least that an engine with Lua writes. It is compiled as C and as C++.
#include <namegen_lua.h>

#include <stdio.h>

#ifdef __cplusplus
#include <lua.hpp>
#else
#include <lauxlib.h>
#include <lualib.h>
#endif

int main(void) {
  lua_State *L = luaL_newstate();
  if (!L) return 1;
  luaL_openlibs(L);
  lua_pushcfunction(L, luaopen_namegen);
  lua_call(L, 0, 1);
  namegen_seed(namegen_from_lua(L, -1), namegen_string("7"));
  lua_setglobal(L, "namegen");
  bool has_failed = luaL_dostring(L, "print((namegen.generate 'elf'))");
  if (has_failed) puts(lua_tostring(L, -1));
  lua_close(L);
  return has_failed;
}
