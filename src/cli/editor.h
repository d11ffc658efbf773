// The prompt's line editor.
#ifndef NG_CLI_EDITOR_H
#define NG_CLI_EDITOR_H

#include <lua.h>

// The terminal's `open_editor`. It returns nil where lines can't be edited.
int ng_open_editor(lua_State *L);

#endif
