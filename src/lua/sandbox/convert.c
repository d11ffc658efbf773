// Converts a script's values to strings and integers, with the coercions of Lua's libraries.
#include "lua/sandbox/convert.h"

#include "lua/arguments.h"
#include "lua/sandbox/budget.h"

namegen_text ng_script_text(lua_State *L, int argument) {
  namegen_text text;
  text.bytes = luaL_checklstring(L, argument, &text.length);
  return text;
}

int64_t ng_script_integer(lua_State *L, int argument) {
  if (lua_type(L, argument) == LUA_TSTRING) {
    ng_charge_steps(L, (uint64_t)lua_rawlen(L, argument) * NG_PRICE_OF_A_DIGIT);
  }
  luaL_checknumber(L, argument);
  int64_t integer;
  if (!ng_to_int64(L, argument, &integer)) {
    luaL_argerror(L, argument, "number has no integer representation");
  }
  return integer;
}

int64_t ng_script_optional_integer(lua_State *L, int argument, int64_t fallback) {
  return lua_isnoneornil(L, argument) ? fallback : ng_script_integer(L, argument);
}

int64_t ng_script_position(lua_State *L, int argument, int64_t fallback, size_t length) {
  int64_t position = ng_script_optional_integer(L, argument, fallback);
  if (position >= 0) return position;
  return position < -(int64_t)length ? 0 : (int64_t)length + position + 1;
}

namegen_text ng_push_tostring(lua_State *L, int index) {
  if (luaL_callmeta(L, index, "__tostring")) {
    if (!lua_isstring(L, -1)) luaL_error(L, "'__tostring' must return a string");
  } else if (lua_isstring(L, index)) {
    lua_pushvalue(L, index);
  } else if (lua_isboolean(L, index)) {
    lua_pushstring(L, lua_toboolean(L, index) ? "true" : "false");
  } else {
    lua_pushstring(L, luaL_typename(L, index));
  }
  return ng_text_at(L, -1);
}
