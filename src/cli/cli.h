// What the program needs from the operating system and standard Lua lacks.
#ifndef NG_CLI_H
#define NG_CLI_H

#include <lua.h>

// Pushes the list of the program's arguments, in UTF-8, without the program's name.
void ng_push_arguments(lua_State *L, int argc, char **argv);

// Pushes the `namegen.Terminal` that lua/namegen/prompt.lua describes.
void ng_push_terminal(lua_State *L);

// The terminal's `open_editor`. It returns nil where lines can't be edited.
int ng_open_editor(lua_State *L);

#endif
