// The functions that a script may call, and what they share.
//
// No hook fires inside a C function, so each one that loops charges for its work. Lua's own are
// used where their cost is plain from their arguments. The rest are written here.
#ifndef NG_LUA_SANDBOX_LIBRARY_H
#define NG_LUA_SANDBOX_LIBRARY_H

#include "lua/arguments.h"
#include "state.h"

// Each of these pushes a library's table.
void ng_open_script_base(lua_State *L);
void ng_open_script_string(lua_State *L);
void ng_open_script_table(lua_State *L);
void ng_open_script_utf8(lua_State *L);
void ng_open_script_namegen(lua_State *L);

// base.c. As `tostring`, which never shows an address.
namegen_text ng_push_shown(lua_State *L, int index);

// matching.c
int ng_script_find(lua_State *L);
int ng_script_match(lua_State *L);
int ng_script_gmatch(lua_State *L);
int ng_script_gsub(lua_State *L);

// order.c
int ng_script_pairs(lua_State *L);
// Sorts the first `count` values of a table that the script can't reach, and leaves them in the
// table at that index. `less` compares the two values on top of the stack, and may consume them.
void ng_sort(lua_State *L, int values, int count, bool (*less)(lua_State *L));

// ---- library.c ----

// Pops two upvalues, and pushes `function` over them with a bound on how deep such calls can nest.
void ng_push_guarded(lua_State *L, lua_CFunction function);
// Sets guarded functions in the table on top. Each has the function of that name in the table
// `originals`, if it isn't 0, for `ng_call_original`, and is left out where there is none.
void ng_set_guarded(lua_State *L, const luaL_Reg *functions, int originals);
// Calls it with the running function's arguments, and charges for its results.
int ng_call_original(lua_State *L);
// The same, for one that reads its strings from end to end.
int ng_call_scanning_original(lua_State *L);
// Pushes one of Lua's own libraries, and returns its index.
int ng_push_original_library(lua_State *L, lua_CFunction open);
// Copies fields to the table on top. `names` ends with NULL.
void ng_copy_fields(lua_State *L, int from, const char *const *names);

// These convert between strings and numbers, as Lua's libraries do.
namegen_text ng_script_text(lua_State *L, int argument);
int64_t ng_script_integer(lua_State *L, int argument);
int64_t ng_script_optional_integer(lua_State *L, int argument, int64_t fallback);
// A position in a string, from 1, where negative ones count from the end. 0 is before the start.
int64_t ng_script_position(lua_State *L, int argument, int64_t fallback, size_t length);

// A growing string in one stack slot. luaL_Buffer moves about the stack, and under LuaJIT leaves
// many times its size in garbage.
typedef struct {
  lua_State *L;
  int slot;
  char *bytes;
  size_t length, capacity;
} ng_builder;

ng_builder ng_push_builder(lua_State *L);
void ng_builder_add(ng_builder *builder, namegen_text text);
void ng_push_built(const ng_builder *builder);

#endif
