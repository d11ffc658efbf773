// Wraps the functions of a script's libraries, to charge for each call and limit nesting.
#include "lua/sandbox/wrappers.h"

#include "lua/sandbox/budget.h"

#define ORIGINAL lua_upvalueindex(1)
#define NAME lua_upvalueindex(2)
#define GUARDED lua_upvalueindex(3)

static uint64_t price_of_stack(lua_State *L) {
  return (uint64_t)lua_gettop(L) * NG_PRICE_OF_A_PASSED_VALUE;
}

// Charges for a call and limits its nesting. A script can recurse through a callback or a
// metamethod, and LuaJIT would let the C stack overflow.
static int guard(lua_State *L) {
  ng_nesting *nesting = &ng_sandbox_of(L)->nesting;
  ng_charge_steps(L, NG_PRICE_OF_A_LIBRARY_CALL + price_of_stack(L));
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
    ng_raise_if_stopped(L);
    // `format` runs the `__tostring` of strings, which may raise any value.
    if (lua_type(L, -1) != LUA_TSTRING) return lua_error(L);
    // The original was called from C, so its message lacks its name and the script's line.
    return luaL_error(L, "%s", luaL_gsub(L, lua_tostring(L, -1), "'?'", lua_tostring(L, NAME)));
  }
  luaL_checkstack(L, 1, "too many results");
  ng_charge_steps(L, price_of_stack(L) + string_bytes_on_stack(L) / NG_BYTES_PER_STEP);
  return lua_gettop(L);
}

int ng_call_scanning_original(lua_State *L) {
  ng_charge_steps(L, string_bytes_on_stack(L) / NG_SCANNED_BYTES_PER_STEP);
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
