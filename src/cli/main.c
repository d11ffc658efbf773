// The namegen program: a Lua state that runs lua/namegen/cli.lua.
#include <stdio.h>
#include <stdlib.h>

#include <lauxlib.h>
#include <lualib.h>

#include "cli/arguments.h"
#include "cli/terminal.h"
#include "lua/module.h"

typedef struct {
  int argc;
  char **argv;
  int exit_status;
} program;

static int run(lua_State *L) {
  program *self = lua_touserdata(L, 1);
  luaL_openlibs(L);
  ng_lua_import(L, "cli");
  ng_push_arguments(L, self->argc, self->argv);
  ng_push_terminal(L);
  lua_call(L, 2, 1);
  self->exit_status = (int)lua_tointeger(L, -1);
  return 0;
}

int main(int argc, char **argv) {
  program self = {argc, argv, EXIT_FAILURE};
  lua_State *L = luaL_newstate();
  if (!L) {
    fputs("namegen: not enough memory\n", stderr);
    return EXIT_FAILURE;
  }
  lua_pushcfunction(L, run);
  lua_pushlightuserdata(L, &self);
  if (lua_pcall(L, 1, 0, 0) != 0) fprintf(stderr, "namegen: %s\n", lua_tostring(L, -1));
  lua_close(L);
  return self.exit_status;
}
