// Detects a terminal, and sets it to UTF-8.
#ifndef NG_CLI_TERMINAL_H
#define NG_CLI_TERMINAL_H

#include <lua.h>

// Pushes the `namegen.Terminal` that lua/namegen/prompt.lua describes.
void ng_push_terminal(lua_State *L);

#endif
