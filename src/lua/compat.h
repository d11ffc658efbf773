// Every difference between Lua 5.4 and LuaJIT. The other files are written for 5.4, whose missing
// functions are supplied here under their own names.
#ifndef NG_LUA_COMPAT_H
#define NG_LUA_COMPAT_H

#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
#include <stdbool.h>
#include <stdint.h>

#if LUA_VERSION_NUM >= 504

// Reads the number at `index`, if it is a whole one that fits.
static inline bool ng_to_int64(lua_State *L, int index, int64_t *integer) {
  int fits;
  *integer = lua_tointegerx(L, index, &fits);
  return fits;
}

static inline void ng_push_int64(lua_State *L, int64_t integer) {
  lua_pushinteger(L, integer);
}

// Pops a value, which then lives as long as the userdata at `index`. Never allocates, so the value
// must be a table: LuaJIT takes nothing else.
static inline void ng_attach(lua_State *L, int index) {
  lua_setiuservalue(L, index, 1);
}

// Calls `function` with `data` as a light userdata, and pushes its one result or its error. Nothing
// unwinds past this call, not even for lack of memory.
static inline bool ng_protect(lua_State *L, lua_CFunction function, void *data) {
  lua_pushcfunction(L, function);
  lua_pushlightuserdata(L, data);
  return lua_pcall(L, 1, 1, 0) == LUA_OK;
}

// Pops the table that chunks will take their globals from.
static inline void ng_replace_globals(lua_State *L) {
  lua_rawseti(L, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
}

static inline bool ng_less_than(lua_State *L, int left, int right) {
  return lua_compare(L, left, right, LUA_OPLT);
}

// A major collection if the collector is generational, and otherwise nothing. Only setting the mode
// tells which it is, and entering that mode collects. The zeros keep the game's parameters.
static inline void ng_collect_old_generation(lua_State *L) {
  if (lua_gc(L, LUA_GCINC, 0, 0, 0) == LUA_GCGEN) lua_gc(L, LUA_GCGEN, 0, 0);
}

#else

#define lua_rawlen lua_objlen
#define lua_load(L, reader, data, name, mode) lua_loadx(L, reader, data, name, mode)
#define lua_rawgeti(L, index, n) lua_rawgeti(L, index, (int)(n))
#define lua_rawseti(L, index, n) lua_rawseti(L, index, (int)(n))

static inline int lua_absindex(lua_State *L, int index) {
  return index > 0 || index <= LUA_REGISTRYINDEX ? index : lua_gettop(L) + index + 1;
}

static inline void lua_rawgetp(lua_State *L, int index, const void *key) {
  index = lua_absindex(L, index);
  lua_pushlightuserdata(L, (void *)key);
  lua_rawget(L, index);
}

static inline void lua_rawsetp(lua_State *L, int index, const void *key) {
  index = lua_absindex(L, index);
  lua_pushlightuserdata(L, (void *)key);
  lua_insert(L, -2);
  lua_rawset(L, index);
}

static inline bool ng_to_int64(lua_State *L, int index, int64_t *integer) {
  lua_Number number = lua_tonumber(L, index);
  *integer = number >= -0x1p63 && number < 0x1p63 ? (int64_t)number : 0;
  return (lua_Number)*integer == number;
}

static inline void ng_push_int64(lua_State *L, int64_t integer) {
  lua_pushnumber(L, (lua_Number)integer);
}

static inline void ng_attach(lua_State *L, int index) {
  lua_setfenv(L, index);
}

typedef struct {
  lua_CFunction function;
  void *data;
} ng_protected_call;

// lua_cpcall discards results, so this passes the result through the registry.
static inline int ng_call_and_store_result(lua_State *L) {
  const ng_protected_call *call = lua_touserdata(L, 1);
  lua_pushlightuserdata(L, call->data);
  lua_replace(L, 1);
  call->function(L);
  lua_rawsetp(L, LUA_REGISTRYINDEX, call);
  return 0;
}

// In LuaJIT, pushing a C function allocates and so may raise. Only lua_cpcall protects that too.
static inline bool ng_protect(lua_State *L, lua_CFunction function, void *data) {
  ng_protected_call call = {function, data};
  if (lua_cpcall(L, ng_call_and_store_result, &call) != LUA_OK) return false;
  lua_rawgetp(L, LUA_REGISTRYINDEX, &call);
  lua_pushnil(L);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &call);
  return true;
}

static inline void ng_replace_globals(lua_State *L) {
  lua_replace(L, LUA_GLOBALSINDEX);
}

static inline bool ng_less_than(lua_State *L, int left, int right) {
  return lua_lessthan(L, left, right);
}

static inline void ng_collect_old_generation(lua_State *L) {
  (void)L;
}

#endif

#endif
