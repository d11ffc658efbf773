// A script's `utf8` library: Lua 5.4's, on every Lua, without the lax mode.
#include "lua/sandbox/unicode.h"

#include "common/utf8.h"
#include "lua/sandbox/budget.h"
#include "lua/sandbox/builder.h"
#include "lua/sandbox/convert.h"
#include "lua/sandbox/wrappers.h"

#define CHARACTER_PATTERN "[\0-\x7F\xC2-\xFD][\x80-\xBF]*"

static int utf8_char(lua_State *L) {
  int count = lua_gettop(L);
  ng_builder text = ng_push_builder(L);
  for (int i = 1; i <= count; i++) {
    int64_t code = ng_script_integer(L, i);
    luaL_argcheck(L, code >= 0 && code <= NG_LAST_CODE_POINT, i, "value out of range");
    char bytes[NG_MAX_UTF8_BYTES];
    ng_builder_add(&text, (namegen_text){bytes, ng_utf8_encode((int32_t)code, bytes)});
  }
  ng_push_builder_result(&text);
  return 1;
}

static size_t push_code(lua_State *L, namegen_text text, size_t at) {
  int32_t code;
  size_t length = ng_utf8_decode(text, at, &code);
  if (length == 0) luaL_error(L, "invalid UTF-8 code");
  ng_push_int64(L, code);
  return length;
}

static int utf8_codepoint(lua_State *L) {
  namegen_text text = ng_script_text(L, 1);
  int64_t first = ng_script_position(L, 2, 1, text.length);
  int64_t last = ng_script_position(L, 3, first, text.length);
  luaL_argcheck(L, first >= 1, 2, "out of bounds");
  luaL_argcheck(L, last <= (int64_t)text.length, 3, "out of bounds");
  int count = 0;
  for (int64_t at = first - 1; at < last; count++) {
    luaL_checkstack(L, 2, "string slice too long");
    ng_charge_steps(L, NG_PRICE_OF_A_UTF8_STEP);
    at += (int64_t)push_code(L, text, (size_t)at);
  }
  return count;
}

static int utf8_len(lua_State *L) {
  namegen_text text = ng_script_text(L, 1);
  int64_t first = ng_script_position(L, 2, 1, text.length);
  int64_t last = ng_script_position(L, 3, -1, text.length);
  luaL_argcheck(L, first >= 1 && first <= (int64_t)text.length + 1, 2, "out of bounds");
  luaL_argcheck(L, last <= (int64_t)text.length, 3, "out of bounds");
  if (last > first) ng_charge_steps(L, (uint64_t)(last - first) * NG_PRICE_OF_A_UTF8_STEP);
  int64_t count = 0;
  for (int64_t at = first - 1; at < last; count++) {
    int32_t code;
    size_t length = ng_utf8_decode(text, (size_t)at, &code);
    if (length == 0) {
      lua_pushnil(L);
      ng_push_int64(L, at + 1);
      return 2;
    }
    at += (int64_t)length;
  }
  ng_push_int64(L, count);
  return 1;
}

// The nearest offset where a character starts, going from `at` in `direction`.
static int64_t find_boundary(lua_State *L, namegen_text text, int64_t at, int direction) {
  for (;; at += direction) {
    ng_charge_steps(L, NG_PRICE_OF_A_UTF8_STEP);
    if (at == 0 || !ng_utf8_is_continuation(text.bytes[at])) return at;
  }
}

static int utf8_offset(lua_State *L) {
  namegen_text text = ng_script_text(L, 1);
  int64_t length = (int64_t)text.length;
  int64_t n = ng_script_integer(L, 2);
  int64_t at = ng_script_position(L, 3, n >= 0 ? 1 : length + 1, text.length) - 1;
  luaL_argcheck(L, at >= 0 && at <= length, 3, "position out of bounds");
  if (n == 0) {
    at = find_boundary(L, text, at, -1);
  } else if (ng_utf8_is_continuation(text.bytes[at])) {
    return luaL_error(L, "initial position is a continuation byte");
  }
  if (n > 0) n--;
  for (; n > 0 && at < length; n--) at = find_boundary(L, text, at + 1, 1);
  for (; n < 0 && at > 0; n++) at = find_boundary(L, text, at - 1, -1);
  if (n == 0) {
    ng_push_int64(L, at + 1);
  } else {
    lua_pushnil(L);
  }
  return 1;
}

// The iterator of `utf8.codes`. Argument 2 is the previous character's position, or 0 at first.
static int next_code(lua_State *L) {
  namegen_text text = ng_script_text(L, 1);
  int64_t previous = ng_script_integer(L, 2);
  if (previous < 0 || previous > (int64_t)text.length) return 0;
  int32_t code;
  size_t at = (size_t)previous;
  if (at > 0) at = at - 1 + ng_utf8_decode(text, at - 1, &code);
  if (at >= text.length) return 0;
  ng_push_int64(L, (int64_t)at + 1);
  push_code(L, text, at);
  return 2;
}

static int utf8_codes(lua_State *L) {
  ng_script_text(L, 1);
  lua_pushcfunction(L, next_code);
  lua_pushvalue(L, 1);
  lua_pushinteger(L, 0);
  return 3;
}

static const luaL_Reg functions[] = {
    {"char", utf8_char}, {"codepoint", utf8_codepoint}, {"codes", utf8_codes},
    {"len", utf8_len},   {"offset", utf8_offset},       {NULL, NULL},
};

void ng_open_script_utf8(lua_State *L) {
  lua_newtable(L);
  ng_set_guarded(L, functions, 0);
  lua_pushlstring(L, CHARACTER_PATTERN, sizeof CHARACTER_PATTERN - 1);
  lua_setfield(L, -2, "charpattern");
}
