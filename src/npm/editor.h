// What a program that edits mods needs of the library, beyond a game's functions.
#ifndef NG_NPM_EDITOR_H
#define NG_NPM_EDITOR_H

#include "lua/compat.h"

// Pushes the table of functions that editor.ts calls.
int ng_js_open_editor(lua_State *L);

#endif
