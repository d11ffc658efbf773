// The program's arguments as UTF-8.
#ifndef NG_CLI_ARGUMENTS_H
#define NG_CLI_ARGUMENTS_H

#include <lua.h>

// Pushes them as a list, without the program's name.
void ng_push_arguments(lua_State *L, int argc, char **argv);

#endif
