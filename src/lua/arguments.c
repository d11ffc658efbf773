// Reads a call's plain arguments and its tables of options.
#include "lua/arguments.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "common/escape.h"

enum { MAX_QUOTED_BYTES = 60 };

int ng_argument_error(lua_State *L, ng_lua_value value, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = lua_pushvfstring(L, format, arguments);
  va_end(arguments);
  if (value.name) message = lua_pushfstring(L, "%s: %s", value.name, message);
  return luaL_argerror(L, value.argument, message);
}

int ng_type_error(lua_State *L, ng_lua_value value, const char *expected) {
  return ng_argument_error(L, value, "%s expected, got %s", expected,
                           luaL_typename(L, value.index));
}

const char *ng_push_quoted(lua_State *L, namegen_text text) {
  // The last character may start just before the limit, and run past it.
  char shown[NG_ESCAPE_BYTES * (MAX_QUOTED_BYTES + NG_MAX_UTF8_BYTES)];
  size_t at = 0, used = 0;
  while (at < text.length && at < MAX_QUOTED_BYTES) {
    ng_escape_space space;
    namegen_text piece = ng_escape_next(text, &at, &space);
    memcpy(shown + used, piece.bytes, piece.length);
    used += piece.length;
  }
  shown[used] = '\0';
  return lua_pushfstring(L, "'%s%s'", shown, at < text.length ? "..." : "");
}

namegen_text ng_optional_text(lua_State *L, ng_lua_value value) {
  return lua_isnoneornil(L, value.index) ? namegen_string(NULL) : ng_check_text(L, value);
}

namegen_text ng_check_language(lua_State *L, ng_lua_value value) {
  if (!lua_toboolean(L, value.index)) return namegen_string("");
  if (lua_type(L, value.index) != LUA_TSTRING) ng_type_error(L, value, "string or false");
  return ng_text_at(L, value.index);
}

bool ng_check_boolean(lua_State *L, ng_lua_value value) {
  if (!lua_isboolean(L, value.index)) ng_type_error(L, value, "boolean");
  return lua_toboolean(L, value.index);
}

bool ng_optional_boolean(lua_State *L, ng_lua_value value, bool fallback) {
  return lua_isnoneornil(L, value.index) ? fallback : ng_check_boolean(L, value);
}

uint32_t ng_check_count(lua_State *L, ng_lua_value value, uint32_t min) {
  if (lua_type(L, value.index) != LUA_TNUMBER) ng_type_error(L, value, "number");
  lua_Number number = lua_tonumber(L, value.index);
  if (number >= min && floor(number) == number) {
    return number < UINT32_MAX ? (uint32_t)number : UINT32_MAX;
  }
  const char *given = lua_tostring(L, value.index);
  ng_argument_error(L, value, "whole number of at least %d expected, got %s", (int)min, given);
  return min;
}

bool ng_is_whole_number(lua_State *L, int index) {
  if (lua_type(L, index) != LUA_TNUMBER) return false;
  double number = (double)lua_tonumber(L, index);
  return floor(number) == number && fabs(number) != HUGE_VAL;
}

// snprintf would take longer than generating the name that the key is for.
static namegen_text write_integer(int64_t integer, ng_digits *digits) {
  char *end = digits->bytes + sizeof digits->bytes;
  char *start = end;
  uint64_t rest = integer < 0 ? 0 - (uint64_t)integer : (uint64_t)integer;
  do {
    *--start = (char)('0' + rest % 10);
    rest /= 10;
  } while (rest > 0);
  if (integer < 0) *--start = '-';
  return (namegen_text){start, (size_t)(end - start)};
}

namegen_text ng_check_seed(lua_State *L, ng_lua_value value, ng_digits *digits) {
  int type = lua_type(L, value.index);
  if (type == LUA_TSTRING) return ng_text_at(L, value.index);
  if (type != LUA_TNUMBER) ng_type_error(L, value, "string or whole number");
  int64_t integer;
  if (ng_to_int64(L, value.index, &integer)) return write_integer(integer, digits);
  if (!ng_is_whole_number(L, value.index)) {
    ng_argument_error(L, value, "string or whole number expected, got %s",
                      lua_tostring(L, value.index));
  }
  double number = (double)lua_tonumber(L, value.index);
  int length = snprintf(digits->bytes, sizeof digits->bytes, "%.0f", number);
  return (namegen_text){digits->bytes, (size_t)length};
}

namegen_text ng_write_cell_number(double number, ng_digits *digits) {
  // C libraries spell the first two in different ways, and only LuaJIT gives `-0` a sign.
  if (number != number) return namegen_string("nan");
  if (fabs(number) == HUGE_VAL) return namegen_string(number > 0 ? "inf" : "-inf");
  if (number == 0) return namegen_string("0");
  snprintf(digits->bytes, sizeof digits->bytes, "%.14g", number);
  char *point = digits->bytes + strspn(digits->bytes, "-0123456789");
  if (*point != '\0' && *point != 'e') { // The locale's own, which may have several bytes.
    const char *fraction = point + strcspn(point, "0123456789");
    *point = '.';
    memmove(point + 1, fraction, strlen(fraction) + 1);
  }
  return namegen_string(digits->bytes);
}

size_t ng_check_key(lua_State *L, ng_lua_value table, int key, namegen_list names) {
  if (lua_type(L, key) != LUA_TSTRING) {
    ng_argument_error(L, table, "keys such as '%s' expected, got a %s key", names.items[0].bytes,
                      luaL_typename(L, key));
  }
  namegen_text given = ng_text_at(L, key);
  for (size_t i = 0; i < names.count; i++) {
    namegen_text name = names.items[i];
    if (name.length == given.length && memcmp(name.bytes, given.bytes, name.length) == 0) return i;
  }
  namegen_text nearest = names.items[namegen_nearest(given, names)];
  ng_argument_error(L, table,
                    namegen_is_close(given, nearest) ? "unknown key %s; the nearest is '%s'"
                                                     : "unknown key %s",
                    ng_push_quoted(L, given), nearest.bytes);
  return 0;
}

void ng_unpack_fields(lua_State *L, ng_lua_value table, namegen_list names, ng_lua_value *fields) {
  bool absent = lua_isnoneornil(L, table.index);
  if (!absent && !lua_istable(L, table.index)) ng_type_error(L, table, "table");
  luaL_checkstack(L, (int)names.count + LUA_MINSTACK, NULL);
  for (size_t i = 0; i < names.count; i++) {
    lua_pushnil(L);
    fields[i] = (ng_lua_value){lua_gettop(L), table.argument, names.items[i].bytes};
  }
  if (absent) return;
  for (lua_pushnil(L); lua_next(L, table.index);) {
    lua_replace(L, fields[ng_check_key(L, table, -2, names)].index);
  }
}
