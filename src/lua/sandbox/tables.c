// A script's `table` library: Lua 5.4's, on every Lua.
//
// Each function reads the length once and charges before it loops, so `__len` can't be used to get
// unmetered work.
#include "lua/sandbox/tables.h"

#include "lua/arguments.h"
#include "lua/sandbox/budget.h"
#include "lua/sandbox/builder.h"
#include "lua/sandbox/convert.h"
#include "lua/sandbox/order.h"
#include "lua/sandbox/wrappers.h"

enum { LIST = 1 }; // Every function's first argument.

static void get(lua_State *L, int table, int64_t i) {
  ng_push_int64(L, i);
  lua_gettable(L, table);
}

// Pops the value.
static void set(lua_State *L, int table, int64_t i) {
  ng_push_int64(L, i);
  lua_insert(L, -2);
  lua_settable(L, table);
}

static int64_t list_length(lua_State *L) {
  luaL_checktype(L, LIST, LUA_TTABLE);
  if (!luaL_callmeta(L, LIST, "__len")) return (int64_t)lua_rawlen(L, LIST);
  int64_t length = 0;
  if (lua_type(L, -1) != LUA_TNUMBER || !ng_to_int64(L, -1, &length)) {
    luaL_error(L, "object length is not an integer");
  }
  lua_pop(L, 1);
  // Clamped, so that `length - 1` and `length + 1` can't overflow.
  return length < 0 ? 0 : length - (length == INT64_MAX);
}

// Charges for the positions from `first` to `last`, and returns how many they are.
static int charge_for_range(lua_State *L, int64_t first, int64_t last) {
  if (first > last) return 0;
  uint64_t span = (uint64_t)last - (uint64_t)first;
  // A span too large for an int is past the budget, so the charge raises.
  ng_charge_steps(L, span < INT32_MAX ? span * NG_PRICE_OF_AN_ELEMENT : UINT64_MAX);
  return (int)span + 1;
}

// The last position to use: that argument, or else the list's length.
static int64_t last_position(lua_State *L, int argument) {
  luaL_checktype(L, LIST, LUA_TTABLE);
  return lua_isnoneornil(L, argument) ? list_length(L) : ng_script_integer(L, argument);
}

static void move_range(lua_State *L, int64_t first, int64_t last, int64_t to, int target) {
  int count = charge_for_range(L, first, last);
  if (count > 0 && to > INT64_MAX - (count - 1)) luaL_error(L, "destination wrap around");
  bool backwards = to > first && to <= last && lua_rawequal(L, LIST, target);
  for (int i = 0; i < count; i++) {
    int offset = backwards ? count - 1 - i : i;
    get(L, LIST, first + offset);
    set(L, target, to + offset);
  }
}

static int table_move(lua_State *L) {
  int target = lua_isnoneornil(L, 5) ? LIST : 5;
  luaL_checktype(L, LIST, LUA_TTABLE);
  luaL_checktype(L, target, LUA_TTABLE);
  int64_t first = ng_script_integer(L, 2);
  int64_t last = ng_script_integer(L, 3);
  move_range(L, first, last, ng_script_integer(L, 4), target);
  lua_pushvalue(L, target);
  return 1;
}

static int table_insert(lua_State *L) {
  int64_t length = list_length(L);
  int64_t position = length + 1;
  if (lua_gettop(L) == 3) {
    position = ng_script_integer(L, 2);
    luaL_argcheck(L, position >= 1 && position <= length + 1, 2, "position out of bounds");
    if (position <= length) move_range(L, position, length, position + 1, LIST);
  } else if (lua_gettop(L) != 2) {
    return luaL_error(L, "wrong number of arguments to 'insert'");
  }
  set(L, LIST, position);
  return 0;
}

static int table_remove(lua_State *L) {
  int64_t length = list_length(L);
  int64_t position = ng_script_optional_integer(L, 2, length);
  bool in_bounds = position == length || (position >= 1 && position <= length + 1);
  luaL_argcheck(L, in_bounds, 2, "position out of bounds");
  get(L, LIST, position);
  if (position < length) move_range(L, position + 1, length, position, LIST);
  lua_pushnil(L);
  set(L, LIST, position < length ? length : position);
  return 1;
}

static int table_concat(lua_State *L) {
  int64_t last = last_position(L, 4);
  namegen_text separator = lua_isnoneornil(L, 2) ? namegen_string("") : ng_script_text(L, 2);
  int64_t first = ng_script_optional_integer(L, 3, 1);
  int count = charge_for_range(L, first, last);
  ng_builder joined = ng_push_builder(L);
  for (int i = 0; i < count; i++, lua_pop(L, 1)) {
    get(L, LIST, first + i);
    if (!lua_isstring(L, -1)) {
      ng_push_int64(L, first + i);
      return luaL_error(L, "invalid value (%s) at index %s in table for 'concat'",
                        luaL_typename(L, -2), lua_tostring(L, -1));
    }
    if (i > 0) ng_builder_add(&joined, separator);
    ng_builder_add(&joined, ng_text_at(L, -1));
  }
  ng_push_builder_result(&joined);
  return 1;
}

static int table_pack(lua_State *L) {
  int count = lua_gettop(L);
  lua_createtable(L, count, 1);
  lua_insert(L, 1);
  for (int i = count; i > 0; i--) lua_rawseti(L, 1, i);
  lua_pushinteger(L, count);
  lua_setfield(L, 1, "n");
  return 1;
}

static int table_unpack(lua_State *L) {
  int64_t last = last_position(L, 3);
  int64_t first = ng_script_optional_integer(L, 2, 1);
  int count = charge_for_range(L, first, last);
  if (!lua_checkstack(L, count + 1)) return luaL_error(L, "too many results to unpack");
  for (int i = 0; i < count; i++) get(L, LIST, first + i);
  return count;
}

enum { COMPARE = 2, VALUES };

static bool value_is_less(lua_State *L) {
  if (lua_isnil(L, COMPARE)) return ng_less_than(L, -2, -1);
  lua_pushvalue(L, COMPARE);
  lua_insert(L, -3);
  lua_call(L, 2, 1);
  return lua_toboolean(L, -1);
}

static int table_sort(lua_State *L) {
  int count = charge_for_range(L, 1, list_length(L));
  if (!lua_isnoneornil(L, COMPARE)) luaL_checktype(L, COMPARE, LUA_TFUNCTION);
  lua_settop(L, COMPARE);
  lua_createtable(L, count, 0);
  for (int i = 1; i <= count; i++) {
    get(L, LIST, i);
    lua_rawseti(L, VALUES, i);
  }
  ng_sort(L, VALUES, count, value_is_less);
  for (int i = 1; i <= count; i++) {
    lua_rawgeti(L, VALUES, i);
    set(L, LIST, i);
  }
  return 0;
}

static const luaL_Reg functions[] = {
    {"concat", table_concat}, {"insert", table_insert},
    {"move", table_move},     {"pack", table_pack},
    {"remove", table_remove}, {"sort", table_sort},
    {"unpack", table_unpack}, {NULL, NULL},
};

void ng_open_script_table(lua_State *L) {
  lua_newtable(L);
  ng_set_guarded(L, functions, 0);
}
