// The package's Lua state. JavaScript drives it through Lua's own C interface, and through these
// functions where that isn't enough. wasm.ts has the other side of each.
#include <lualib.h>

#include "lua/namegen_lua.h"
#include "npm/editor.h"

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("bridge"), import_name(name)))
#define EXPORT(name) __attribute__((used, export_name(name)))
#else
#define IMPORT(name)
#define EXPORT(name) __attribute__((used))
#endif

// Pushes the result of that JavaScript function, or an error's message and returns false.
IMPORT("callBack") bool js_call_back(lua_State *L, int id);
IMPORT("forget") void js_forget(int id);
IMPORT("throwNoMemory") int js_throw_no_memory(lua_State *L);

// ---- Values ----

// Only a lack of memory can raise outside a protected call, as arguments are pushed.
EXPORT("open") lua_State *ng_js_open_state(void) {
  lua_State *L = luaL_newstate();
  lua_atpanic(L, js_throw_no_memory);
  luaL_requiref(L, "_G", luaopen_base, true);
  luaL_requiref(L, "math", luaopen_math, true);
  luaL_requiref(L, "string", luaopen_string, true);
  luaL_requiref(L, "table", luaopen_table, true);
  lua_settop(L, 0);
  luaL_requiref(L, "editor", ng_js_open_editor, false);
  luaL_requiref(L, "namegen", luaopen_namegen, false);
  return L;
}

EXPORT("keep") int ng_js_keep_value(lua_State *L, int index) {
  lua_pushvalue(L, index);
  return luaL_ref(L, LUA_REGISTRYINDEX);
}

EXPORT("pushKept") void ng_js_push_kept(lua_State *L, int reference) {
  lua_rawgeti(L, LUA_REGISTRYINDEX, reference);
}

EXPORT("release") void ng_js_release_kept(lua_State *L, int reference) {
  luaL_unref(L, LUA_REGISTRYINDEX, reference);
}

// ---- JavaScript's functions ----

static int call_javascript(lua_State *L) {
  const int *id = lua_touserdata(L, lua_upvalueindex(1));
  return js_call_back(L, *id) ? 1 : lua_error(L);
}

static int forget_javascript(lua_State *L) {
  const int *id = lua_touserdata(L, 1);
  js_forget(*id);
  return 0;
}

EXPORT("pushCallback") void ng_js_push_callback(lua_State *L, int id) {
  *(int *)lua_newuserdata(L, sizeof id) = id;
  if (luaL_newmetatable(L, "callback")) {
    lua_pushcfunction(L, forget_javascript);
    lua_setfield(L, -2, "__gc");
  }
  lua_setmetatable(L, -2);
  lua_pushcclosure(L, call_javascript, 1);
}

// ---- The hot path: a name without options, which needs no Lua ----

// Short texts pass through these, with no allocation.
static char shared_input[NAMEGEN_MAX_NAME_BYTES];
static namegen_name shared_name;

EXPORT("input") char *ng_js_input_address(void) {
  return shared_input;
}

EXPORT("inputSize") size_t ng_js_input_size(void) {
  return sizeof shared_input;
}

EXPORT("output") char *ng_js_output_address(void) {
  return shared_name.text;
}

// The name's length, or -1. A failure changes nothing, so the same call through Lua says why.
EXPORT("generate") int ng_js_generate_plain(namegen *ng, size_t id_length) {
  namegen_text id = {shared_input, id_length};
  return namegen_generate(ng, id, NULL, &shared_name) == NAMEGEN_OK ? (int)shared_name.length : -1;
}
