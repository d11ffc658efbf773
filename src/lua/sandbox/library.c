// What the functions of a script's libraries share.
#include "library.h"

#define ORIGINAL lua_upvalueindex(1)
#define NAME lua_upvalueindex(2)
#define GUARDED lua_upvalueindex(3)

enum { STEPS_PER_CALL = 4, SCANNED_BYTES_PER_STEP = 8, LEAST_CAPACITY = 64 };

// A script can recurse through a callback or a metamethod, and LuaJIT would let the C stack
// overflow.
static int guard(lua_State *L) {
  ng_nesting *nesting = &ng_sandbox_of(L)->nesting;
  ng_charge(L, STEPS_PER_CALL + (uint64_t)lua_gettop(L));
  if (nesting->depth >= NAMEGEN_MAX_DEPTH) {
    return luaL_error(L, "stack overflow: library calls nest more than %d deep", NAMEGEN_MAX_DEPTH);
  }
  nesting->depth++;
  int results = lua_tocfunction(L, GUARDED)(L);
  nesting->depth--;
  return results;
}

void ng_push_guarded(lua_State *L, lua_CFunction function) {
  lua_pushcfunction(L, function);
  lua_pushcclosure(L, guard, 3);
}

void ng_set_guarded(lua_State *L, const luaL_Reg *functions, int originals) {
  for (; functions->name; functions++) {
    if (originals) {
      lua_getfield(L, originals, functions->name);
    } else {
      lua_pushboolean(L, false);
    }
    if (lua_isnil(L, -1)) {
      lua_pop(L, 1);
      continue;
    }
    lua_pushfstring(L, "'%s'", functions->name);
    ng_push_guarded(L, functions->func);
    lua_setfield(L, -2, functions->name);
  }
}

static uint64_t string_bytes_on_stack(lua_State *L) {
  uint64_t bytes = 0;
  for (int i = lua_gettop(L); i > 0; i--) {
    if (lua_type(L, i) == LUA_TSTRING) bytes += lua_rawlen(L, i);
  }
  return bytes;
}

int ng_call_original(lua_State *L) {
  lua_pushvalue(L, ORIGINAL);
  lua_insert(L, 1);
  if (lua_pcall(L, lua_gettop(L) - 1, LUA_MULTRET, 0) != LUA_OK) {
    // Called from C, the original knew neither its name nor the script's line.
    ng_raise_if_stopped(L);
    return luaL_error(L, "%s", luaL_gsub(L, lua_tostring(L, -1), "'?'", lua_tostring(L, NAME)));
  }
  luaL_checkstack(L, 1, "too many results");
  ng_charge(L, (uint64_t)lua_gettop(L) + string_bytes_on_stack(L) / NG_BYTES_PER_STEP);
  return lua_gettop(L);
}

int ng_call_scanning_original(lua_State *L) {
  ng_charge(L, string_bytes_on_stack(L) / SCANNED_BYTES_PER_STEP);
  return ng_call_original(L);
}

int ng_push_original_library(lua_State *L, lua_CFunction open) {
  int index = lua_gettop(L) + 1;
  lua_pushcfunction(L, open);
  lua_call(L, 0, 1);
  return index;
}

void ng_copy_fields(lua_State *L, int from, const char *const *names) {
  for (; *names; names++) {
    lua_getfield(L, from, *names);
    lua_setfield(L, -2, *names);
  }
}

// ---- Arguments ----

namegen_text ng_script_text(lua_State *L, int argument) {
  namegen_text text;
  text.bytes = luaL_checklstring(L, argument, &text.length);
  return text;
}

int64_t ng_script_integer(lua_State *L, int argument) {
  if (lua_type(L, argument) == LUA_TSTRING) ng_charge(L, lua_rawlen(L, argument));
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

// ---- Building strings ----

ng_builder ng_push_builder(lua_State *L) {
  char *bytes = lua_newuserdata(L, LEAST_CAPACITY);
  return (ng_builder){L, lua_gettop(L), bytes, 0, LEAST_CAPACITY};
}

// Sizes can't overflow: the allocator refuses long before.
void ng_builder_add(ng_builder *builder, namegen_text text) {
  size_t length = builder->length + text.length;
  if (length > builder->capacity) {
    builder->capacity = length > 2 * builder->capacity ? length : 2 * builder->capacity;
    char *grown = lua_newuserdata(builder->L, builder->capacity);
    builder->bytes = memcpy(grown, builder->bytes, builder->length);
    lua_replace(builder->L, builder->slot);
  }
  memcpy(builder->bytes + builder->length, text.bytes, text.length);
  builder->length = length;
}

void ng_push_built(const ng_builder *builder) {
  lua_pushlstring(builder->L, builder->bytes, builder->length);
}
