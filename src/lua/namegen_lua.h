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

// ---- The console, for a program that has no Lua state ----
// It makes one of its own. NULL is a failure, as in namegen.h.

typedef struct namegen_console namegen_console;

typedef struct {
  namegen_text name, help; // The second may be absent.
  bool admin;              // Players can't run it.
  // Takes the words after the name, and returns whether it succeeded. It may set `answer`, which is
  // copied once it has returned. It may call the instance and the console, but close neither.
  bool (*run)(void *user, const namegen_list *words, namegen_text *answer);
  void *user;
} namegen_command;

// Returns NULL when memory runs out. The instance must be open whenever the console is called, but
// either may be closed first. They count as one for threads.
NAMEGEN_API namegen_console *namegen_console_new(namegen *ng);
NAMEGEN_API void namegen_console_close(namegen_console *console);
// These three are Lua's `command`, `complete` and `add_command`, and return whether they succeeded.
// `lines` last until the next of these calls.
NAMEGEN_API bool namegen_console_run(namegen_console *console, namegen_text line, bool admin);
NAMEGEN_API bool namegen_console_complete(namegen_console *console, namegen_text line,
                                          namegen_list *lines);
NAMEGEN_API bool namegen_console_add(namegen_console *console, const namegen_command *command);
// What the last line printed, or why the last call failed. It lasts as `lines` do.
NAMEGEN_API namegen_text namegen_console_answer(const namegen_console *console);

#ifdef __cplusplus
}
#endif

#endif
