// A C engine with namegen linked in. It runs each mod's init.lua in its own Lua state, then passes
// the lines of standard input to the console. Lua and C draw on one instance.
//
//   echo "spawn goblin" | engine mods/goblins mods/pirates
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lauxlib.h>
#include <lualib.h>
#include <namegen_lua.h>

// Pushes namegen[name].
static void push_namegen_function(lua_State *L, const char *name) {
  lua_getglobal(L, "require");
  lua_pushliteral(L, "namegen");
  lua_call(L, 1, 1);
  lua_getfield(L, -1, name);
  lua_remove(L, -2);
}

// `package.loaded` keeps the module, and so the instance, alive as long as the state.
static namegen *open_namegen(lua_State *L) {
  luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
  lua_pushcfunction(L, luaopen_namegen);
  lua_setfield(L, -2, "namegen");

  lua_getglobal(L, "require");
  lua_pushliteral(L, "namegen");
  lua_call(L, 1, 1);
  namegen *ng = namegen_from_lua(L, -1);
  lua_pop(L, 2);
  return ng;
}

// ---- Mods ----

// A mod's `require`. Its upvalue is the mod's pack.
static int require_for_mod(lua_State *L) {
  if (strcmp(luaL_checkstring(L, 1), "namegen") == 0) {
    lua_pushvalue(L, lua_upvalueindex(1));
    return 1;
  }
  lua_getglobal(L, "require");
  lua_pushvalue(L, 1);
  lua_call(L, 1, 1);
  return 1;
}

// Pushes the engine's globals as a mod sees them. All that the mod adds through `require "namegen"`
// belongs to its pack, so `unload` takes it all away again.
static void push_mod_globals(lua_State *L, const char *folder) {
  const char *slash = strrchr(folder, '/');
  lua_newtable(L);
  push_namegen_function(L, "pack");
  lua_pushstring(L, slash ? slash + 1 : folder);
  lua_pushstring(L, folder);
  lua_call(L, 2, 2);
  if (lua_isnil(L, -2)) lua_error(L);
  lua_pop(L, 1);
  lua_pushcclosure(L, require_for_mod, 1);
  lua_setfield(L, -2, "require");

  lua_newtable(L);
  lua_pushglobaltable(L);
  lua_setfield(L, -2, "__index");
  lua_setmetatable(L, -2);
}

static void run_mod(lua_State *L, const char *folder) {
  if (luaL_loadfilex(L, lua_pushfstring(L, "%s/init.lua", folder), "t") != LUA_OK) lua_error(L);
  push_mod_globals(L, folder);
  lua_setupvalue(L, -2, 1); // A chunk's one upvalue is _ENV.
  lua_call(L, 0, 0);
  lua_pop(L, 1);
}

// ---- The console ----

// The command `spawn ID`, which asks for its name from C.
static int spawn(lua_State *L) {
  namegen *ng = lua_touserdata(L, lua_upvalueindex(1));
  if (lua_geti(L, 1, 1) != LUA_TSTRING) return luaL_error(L, "usage: spawn ID");
  namegen_name name;
  if (namegen_generate(ng, namegen_string(lua_tostring(L, -1)), NULL, &name) != NAMEGEN_OK) {
    return luaL_error(L, "%s", namegen_error(ng).bytes);
  }
  lua_pushfstring(L, "%s appears.", name.text);
  return 1;
}

static void add_spawn_command(lua_State *L, namegen *ng) {
  push_namegen_function(L, "add_command");
  lua_pushliteral(L, "spawn");
  lua_newtable(L);
  lua_pushliteral(L, "Brings in a creature, named by the generator ID");
  lua_setfield(L, -2, "help");
  lua_pushlightuserdata(L, ng);
  lua_pushcclosure(L, spawn, 1);
  lua_setfield(L, -2, "run");
  lua_call(L, 2, 0);
}

static void run_command(lua_State *L, const char *line) {
  push_namegen_function(L, "command");
  lua_pushlstring(L, line, strcspn(line, "\r\n"));
  lua_newtable(L);
  lua_pushboolean(L, true);
  lua_setfield(L, -2, "admin");
  lua_call(L, 2, 2);
  printf("%s%s\n", lua_toboolean(L, -2) ? "" : "error: ", lua_tostring(L, -1));
  lua_pop(L, 2);
}

// ---- The game ----

static int play(lua_State *L) {
  char **mod_folders = lua_touserdata(L, 1);
  luaL_openlibs(L);
  namegen *ng = open_namegen(L);
  add_spawn_command(L, ng);
  for (char **folder = mod_folders; *folder; folder++) run_mod(L, *folder);

  char line[1024];
  while (fgets(line, sizeof line, stdin)) {
    push_namegen_function(L, "poll"); // Lua's `poll`, unlike C's, calls the mods' `on_reload`.
    lua_call(L, 0, 0);
    run_command(L, line);
  }
  return 0;
}

int main(int argc, char **argv) {
  lua_State *L = argc > 0 ? luaL_newstate() : NULL;
  if (!L) return EXIT_FAILURE;
  lua_pushcfunction(L, play);
  lua_pushlightuserdata(L, argv + 1);
  int status = lua_pcall(L, 1, 0, 0);
  if (status != LUA_OK) fprintf(stderr, "engine: %s\n", lua_tostring(L, -1));
  lua_close(L);
  return status == LUA_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
