// Reads a call's arguments. Types are strict, tables are read raw, and a wrong argument raises.
#ifndef NG_LUA_ARGUMENTS_H
#define NG_LUA_ARGUMENTS_H

#include "lua/compat.h"
#include "namegen.h"

#define NG_LITERAL(string)                                                                         \
  { string, sizeof(string) - 1 }

// A value on the stack, and how an error message refers to it.
typedef struct {
  int index;        // On the stack.
  int argument;     // The number of the argument that contains it.
  const char *name; // Such as "words[1].prefix". NULL for the argument itself.
} ng_lua_value;

static inline ng_lua_value ng_argument(int index) {
  return (ng_lua_value){index, index, NULL};
}

// Raises "bad argument #1 to 'f' (name: message)", with lua_pushfstring's formats.
int ng_argument_error(lua_State *L, ng_lua_value value, const char *format, ...);
int ng_type_error(lua_State *L, ng_lua_value value, const char *expected);
// Pushes text in quotes, cut short and escaped so that it is safe to show.
const char *ng_push_quoted(lua_State *L, namegen_text text);

// Absent text for nil. The value must not be a number, which Lua would convert in place.
static inline namegen_text ng_text_at(lua_State *L, int index) {
  namegen_text text;
  text.bytes = lua_tolstring(L, index, &text.length);
  return text;
}

static inline namegen_text ng_check_text(lua_State *L, ng_lua_value value) {
  if (lua_type(L, value.index) != LUA_TSTRING) ng_type_error(L, value, "string");
  return ng_text_at(L, value.index);
}

namegen_text ng_optional_text(lua_State *L, ng_lua_value value);
// A language's tag, or false for none, which is "".
namegen_text ng_check_language(lua_State *L, ng_lua_value value);
bool ng_check_boolean(lua_State *L, ng_lua_value value);
bool ng_optional_boolean(lua_State *L, ng_lua_value value, bool fallback);
// A whole number of at least `min`. A huge one becomes UINT32_MAX, which the core's limits reject.
uint32_t ng_check_count(lua_State *L, ng_lua_value value, uint32_t min);
bool ng_is_whole_number(lua_State *L, int index);

// Room for the largest whole double, with its sign.
typedef struct {
  char bytes[320];
} ng_digits;

// A seed or a key: a string, or a whole number as its decimal text, which is kept in `digits`.
namegen_text ng_check_seed(lua_State *L, ng_lua_value value, ng_digits *digits);
// A number as "%.14g" writes it in the "C" locale, whichever the game has set.
namegen_text ng_write_cell_number(double number, ng_digits *digits);

// The index in `names` of the key at stack index `key`. If it isn't there, raises an error about
// `table` that suggests the nearest name.
size_t ng_check_key(lua_State *L, ng_lua_value table, int key, namegen_list names);
// Pushes a table's field for each of `names`, and describes each in `fields`. Any other key raises.
// Nil counts as an empty table.
void ng_unpack_fields(lua_State *L, ng_lua_value table, namegen_list names, ng_lua_value *fields);

#endif
