// Deterministic ordering for scripts: a stable sort, and `pairs` in sorted order.
#include "lua/sandbox/order.h"

#include "lua/sandbox/budget.h"

typedef struct {
  lua_State *L;
  int from, to; // The stack indices of two tables.
  bool (*less)(lua_State *L);
} sorter;

static size_t string_length(lua_State *L, int index) {
  return lua_type(L, index) == LUA_TSTRING ? (size_t)lua_rawlen(L, index) : 0;
}

static bool precedes(const sorter *sort, int first, int second) {
  lua_State *L = sort->L;
  int top = lua_gettop(L);
  lua_rawgeti(L, sort->from, first);
  lua_rawgeti(L, sort->from, second);
  ng_charge_steps(L, NG_PRICE_OF_A_COMPARISON + string_length(L, -1) / NG_BYTES_PER_STEP);
  bool less = sort->less(L);
  lua_settop(L, top);
  return less;
}

static void merge(const sorter *sort, int start, int middle, int end) {
  int left = start;
  int right = middle;
  for (int i = start; i < end; i++) {
    bool from_right = left == middle || (right < end && precedes(sort, right, left));
    lua_rawgeti(sort->L, sort->from, from_right ? right++ : left++);
    lua_rawseti(sort->L, sort->to, i);
  }
}

static int smaller(int value, int limit) {
  return value < limit ? value : limit;
}

// A merge sort is deterministic and terminates even if `less` is inconsistent.
void ng_sort(lua_State *L, int values, int count, bool (*less)(lua_State *L)) {
  if (count < 2) return;
  lua_createtable(L, count, 0);
  sorter sort = {L, values, lua_gettop(L), less};
  int end = count + 1;
  for (int run = 1; run < count; run *= 2) {
    for (int start = 1; start < end; start += 2 * run) {
      merge(&sort, start, smaller(start + run, end), smaller(start + 2 * run, end));
    }
    sort = (sorter){L, sort.to, sort.from, less};
  }
  lua_pushvalue(L, sort.from);
  lua_replace(L, values);
  lua_pop(L, 1);
}

// ---- pairs ----

typedef enum { NUMBER, STRING, BOOLEAN, UNORDERED } key_rank;

static key_rank rank_of(lua_State *L, int index) {
  switch (lua_type(L, index)) {
  case LUA_TNUMBER: return NUMBER;
  case LUA_TSTRING: return STRING;
  case LUA_TBOOLEAN: return BOOLEAN;
  default: return UNORDERED;
  }
}

static bool key_is_less(lua_State *L) {
  key_rank first = rank_of(L, -2);
  key_rank second = rank_of(L, -1);
  if (first != second) return first < second;
  return first == BOOLEAN ? lua_toboolean(L, -1) : ng_less_than(L, -2, -1);
}

// Pushes a list of the table's keys, and returns its length.
static int push_keys(lua_State *L, int table) {
  int count = 0;
  int unordered = 0;
  lua_newtable(L);
  for (lua_pushnil(L); lua_next(L, table);) {
    ng_charge_steps(L, NG_PRICE_OF_A_COLLECTED_KEY);
    lua_pop(L, 1);
    unordered += rank_of(L, -1) == UNORDERED;
    lua_pushvalue(L, -1);
    lua_rawseti(L, -3, ++count);
  }
  luaL_argcheck(L, unordered < 2, table, "tables and functions as keys have no order to go in");
  return count;
}

// As with `next`, a key that was cleared meanwhile is skipped.
static int next_pair(lua_State *L) {
  const int table = lua_upvalueindex(1);
  const int keys = lua_upvalueindex(2);
  const int position = lua_upvalueindex(3);
  for (lua_Integer i = lua_tointeger(L, position) + 1;; i++, lua_pop(L, 2)) {
    ng_charge_steps(L, NG_PRICE_OF_AN_ELEMENT);
    lua_rawgeti(L, keys, i);
    if (lua_isnil(L, -1)) return 1;
    lua_pushvalue(L, -1);
    lua_rawget(L, table);
    if (lua_isnil(L, -1)) continue;
    lua_pushinteger(L, i);
    lua_replace(L, position);
    return 2;
  }
}

int ng_script_pairs(lua_State *L) {
  enum { TABLE = 1, KEYS };
  luaL_checkany(L, TABLE);
  lua_settop(L, TABLE);
  if (luaL_getmetafield(L, TABLE, "__pairs")) {
    lua_pushvalue(L, TABLE);
    lua_call(L, 1, 3);
    return 3;
  }
  luaL_checktype(L, TABLE, LUA_TTABLE);
  ng_sort(L, KEYS, push_keys(L, TABLE), key_is_less);
  lua_pushvalue(L, TABLE);
  lua_pushvalue(L, KEYS);
  lua_pushinteger(L, 0);
  lua_pushcclosure(L, next_pair, 3);
  lua_pushvalue(L, TABLE);
  lua_pushnil(L);
  return 3;
}
