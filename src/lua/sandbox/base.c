// A script's globals: the base functions, and the libraries.
#include "lua/sandbox/base.h"

#include "lua/sandbox/budget.h"
#include "lua/sandbox/builder.h"
#include "lua/sandbox/convert.h"
#include "lua/sandbox/order.h"
#include "lua/sandbox/require.h"
#include "lua/sandbox/sources.h"
#include "lua/sandbox/strings.h"
#include "lua/sandbox/tables.h"
#include "lua/sandbox/unicode.h"
#include "lua/sandbox/wrappers.h"

enum {
  MAX_PRINTS = 500, // Each becomes a warning, stored outside the script's memory limit.
};

static int base_tostring(lua_State *L) {
  luaL_checkany(L, 1);
  ng_push_tostring(L, 1);
  return 1;
}

static void warn(lua_State *L, namegen_text message) {
  namegen_caller place = ng_locate(L);
  if (message.length > NAMEGEN_MAX_NAME_BYTES) message.length = NAMEGEN_MAX_NAME_BYTES;
  namegen_script_warn(ng_sandbox_of(L)->ng, &place, message);
}

static int base_print(lua_State *L) {
  int count = lua_gettop(L);
  ng_builder line = ng_push_builder(L);
  for (int i = 1; i <= count; i++, lua_pop(L, 1)) {
    if (i > 1) ng_builder_add(&line, namegen_string(" "));
    ng_builder_add(&line, ng_push_tostring(L, i));
  }
  int previous_prints = ng_sandbox_of(L)->prints++;
  if (previous_prints < MAX_PRINTS) warn(L, (namegen_text){line.bytes, line.length});
  if (previous_prints == MAX_PRINTS) {
    warn(L, namegen_string("too much output; the rest is dropped"));
  }
  return 0;
}

// A script's only way to catch an error. Two kinds are raised again: the script being stopped (by
// `ng_charge_steps`), and an error in a call that adds data.
static int base_pcall(lua_State *L) {
  ng_sandbox *sandbox = ng_sandbox_of(L);
  ng_nesting outer = sandbox->nesting;
  luaL_checkany(L, 1);
  lua_pushboolean(L, true);
  lua_insert(L, 1);
  if (lua_pcall(L, lua_gettop(L) - 2, LUA_MULTRET, 0) == LUA_OK) return lua_gettop(L);
  ng_charge_steps(L, NG_PRICE_OF_A_CAUGHT_ERROR);
  if (sandbox->nesting.adding) return lua_error(L);
  sandbox->nesting = outer;
  lua_pushboolean(L, false);
  lua_replace(L, 1);
  return 2;
}

// `__gc` is refused: a finaliser runs with hooks off, and at a moment that differs from run to run.
static int base_setmetatable(lua_State *L) {
  if (lua_istable(L, 2)) {
    lua_pushliteral(L, "__gc");
    lua_rawget(L, 2);
    luaL_argcheck(L, lua_isnil(L, -1), 2, "a mod's script can't have '__gc'");
    lua_pop(L, 1);
    ng_track_metatable(L, 2);
  }
  return ng_call_original(L);
}

static int base_rawlen(lua_State *L) {
  luaL_argcheck(L, lua_istable(L, 1) || lua_type(L, 1) == LUA_TSTRING, 1,
                "table or string expected");
  ng_push_int64(L, (int64_t)lua_rawlen(L, 1));
  return 1;
}

static const luaL_Reg reimplemented_functions[] = {
    {"pairs", ng_script_pairs},
    {"pcall", base_pcall},
    {"print", base_print},
    {"rawlen", base_rawlen},
    {"require", ng_script_require},
    {"tostring", base_tostring},
    {NULL, NULL},
};

static const luaL_Reg wrapped_functions[] = {
    {"setmetatable", base_setmetatable},
    {"tonumber", ng_call_scanning_original},
    {NULL, NULL},
};

static const char *const unwrapped_globals[] = {
    "_VERSION", "assert", "error",  "getmetatable", "ipairs", "rawequal",
    "rawget",   "rawset", "select", "type",         NULL,
};

static void open_math(lua_State *L) {
  ng_push_original_library(L, luaopen_math);
  lua_pushnil(L);
  lua_setfield(L, -2, "random");
  lua_pushnil(L);
  lua_setfield(L, -2, "randomseed");
}

static void add_library(lua_State *L, const char *name, void (*open)(lua_State *)) {
  int globals = lua_gettop(L);
  open(L);
  lua_pushvalue(L, -1);
  ng_register_module(L, name);
  lua_setfield(L, globals, name);
  lua_settop(L, globals);
}

// If this Lua has a global `unpack`, replaces it with the metered `table.unpack`.
static void add_unpack(lua_State *L, int originals) {
  lua_getfield(L, originals, "unpack");
  if (!lua_isnil(L, -1)) {
    lua_getfield(L, -2, "table");
    lua_getfield(L, -1, "unpack");
    lua_setfield(L, -4, "unpack");
    lua_pop(L, 1);
  }
  lua_pop(L, 1);
}

// The `jit` library is never opened, which leaves LuaJIT's compiler off: its code would run no
// hooks.
void ng_open_script_base(lua_State *L) {
  int originals = ng_push_original_library(L, luaopen_base);
  lua_newtable(L);
  ng_copy_fields(L, originals, unwrapped_globals);
  ng_set_guarded(L, wrapped_functions, originals);
  ng_set_guarded(L, reimplemented_functions, 0);
  add_library(L, "math", open_math);
  add_library(L, "string", ng_open_script_string);
  add_library(L, "table", ng_open_script_table);
  add_library(L, "utf8", ng_open_script_utf8);
  add_unpack(L, originals);
  lua_pushvalue(L, -1);
  lua_setfield(L, -2, "_G");
}
