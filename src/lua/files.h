// The `fs` option: the game's Lua functions as the core's file system.
#ifndef NG_LUA_FILES_H
#define NG_LUA_FILES_H

#include "lua/arguments.h"
#include "lua/instance.h"

// Checks the option, and returns a value for `instance->files`. Pushes the table that owns it.
ng_game_fs ng_check_files(lua_State *L, ng_lua_value fs, ng_instance *instance);
// The file system that calls those functions, once they are in `instance->files`.
namegen_files ng_game_files(ng_instance *instance, ng_game_fs files);

#endif
