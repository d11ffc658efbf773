// Every difference between the Luas' C interfaces. The other files are written for 5.4, whose
// missing functions are supplied here under their own names. Lua's headers alone decide which.
//
// LuaJIT is used as a Lua 5.1, without its additions. The two look for modules in the same folder,
// so one that was built for either must work in both.
#ifndef NG_LUA_COMPAT_H
#define NG_LUA_COMPAT_H

#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
#include <stdbool.h>
#include <stdint.h>

// Only LuaJIT has the first of these names, and only since 2.1 the second.
#if !defined(LUA_VERSION_NUM) || LUA_VERSION_NUM < 501 || LUA_VERSION_NUM > 505 ||                 \
    (defined(LUA_JITLIBNAME) && !defined(luaL_newlib))
#error "namegen doesn't support this Lua. It needs Lua 5.1, 5.2, 5.3, 5.4 or 5.5, or LuaJIT 2.1."
#endif

// ---- Numbers ----

#if LUA_VERSION_NUM >= 503

// Reads the number at `index`, if it is a whole one that fits.
static inline bool ng_to_int64(lua_State *L, int index, int64_t *integer) {
  int fits;
  *integer = lua_tointegerx(L, index, &fits);
  return fits;
}

static inline void ng_push_int64(lua_State *L, int64_t integer) {
  lua_pushinteger(L, integer);
}

#else

#define lua_rawgeti(L, index, n) lua_rawgeti(L, index, (int)(n))
#define lua_rawseti(L, index, n) lua_rawseti(L, index, (int)(n))

static inline bool ng_to_int64(lua_State *L, int index, int64_t *integer) {
  lua_Number number = lua_tonumber(L, index);
  *integer = number >= -0x1p63 && number < 0x1p63 ? (int64_t)number : 0;
  return (lua_Number)*integer == number;
}

static inline void ng_push_int64(lua_State *L, int64_t integer) {
  lua_pushnumber(L, (lua_Number)integer);
}

#endif

// ---- Tables, calls and chunks ----

#if LUA_VERSION_NUM >= 502

// Pops a value, which then lives as long as the userdata at `index`. Never allocates, so the value
// must be a table: before 5.3, Lua takes nothing else.
static inline void ng_attach(lua_State *L, int index) {
  lua_setuservalue(L, index);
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

// `lua_load`, but it refuses bytecode, which Lua doesn't check and which can reach any memory.
static inline int ng_load_source(lua_State *L, lua_Reader read, void *data, const char *name) {
  return lua_load(L, read, data, name, "t");
}

#else

#ifndef LUA_OK
#define LUA_OK 0
#endif

#undef luaL_newlib
#define luaL_newlib(L, functions) (lua_newtable(L), luaL_setfuncs(L, functions, 0))
#define luaL_setfuncs ng_set_functions
#define lua_rawlen lua_objlen

static inline void ng_set_functions(lua_State *L, const luaL_Reg *functions, int upvalues) {
  for (; functions->name; functions++) {
    for (int i = 0; i < upvalues; i++) lua_pushvalue(L, -upvalues);
    lua_pushcclosure(L, functions->func, upvalues);
    lua_setfield(L, -upvalues - 2, functions->name);
  }
  lua_pop(L, upvalues);
}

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

// Here pushing a C function allocates, and so may raise. Only lua_cpcall protects that too.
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

typedef struct {
  lua_Reader read;
  void *data;
  bool has_started, is_bytecode;
} ng_source_reader;

// Lua tells bytecode by its first byte. LuaJIT itself refuses any that comes after a `#!` line.
static inline const char *ng_read_source(lua_State *L, void *data, size_t *length) {
  ng_source_reader *reader = data;
  const char *piece = reader->read(L, reader->data, length);
  if (piece && *length > 0 && !reader->has_started) {
    reader->has_started = true;
    reader->is_bytecode = piece[0] == LUA_SIGNATURE[0];
  }
  return reader->is_bytecode ? NULL : piece;
}

static inline int ng_load_source(lua_State *L, lua_Reader read, void *data, const char *name) {
  ng_source_reader reader = {.read = read, .data = data};
  int status = lua_load(L, ng_read_source, &reader, name);
  if (!reader.is_bytecode) return status;
  lua_pop(L, 1);
  lua_pushliteral(L, "attempt to load a binary chunk (mode is 't')");
  return LUA_ERRSYNTAX;
}

#endif

// ---- The collector ----

// LuaJIT has this option. Lua 5.1 answers -1, as it does to any that it doesn't know.
#ifndef LUA_GCISRUNNING
#define LUA_GCISRUNNING 9
#endif

// False also where Lua can't say.
static inline bool ng_collector_is_stopped(lua_State *L) {
  int running = lua_gc(L, LUA_GCISRUNNING, 0);
  return LUA_VERSION_NUM == 501 ? running == 0 : running != 1; // Inside a finaliser, 5.4 gives -1.
}

// Makes a collector that isn't known to be stopped work as if Lua had allocated this much.
static inline void ng_step_collector(lua_State *L, int kib) {
#if LUA_VERSION_NUM >= 505
  // The amount is in bytes, and however large it is, a call does only one step's work.
  enum { STEP_KIB = 8 };
  while (kib > 0 && !lua_gc(L, LUA_GCSTEP, (size_t)STEP_KIB * 1024)) kib -= STEP_KIB;
#else
  if (LUA_VERSION_NUM > 501 || lua_gc(L, LUA_GCISRUNNING, 0) == 1) {
    lua_gc(L, LUA_GCSTEP, kib);
    return;
  }
  // In Lua 5.1 a step would restart a stopped collector, and real garbage doesn't. Twice the heap
  // is enough for a whole cycle.
  for (int heap = lua_gc(L, LUA_GCCOUNT, 0), made = 0; made < kib && made / 2 < heap; made++) {
    lua_newuserdata(L, 1024);
    lua_pop(L, 1);
  }
#endif
}

// A major collection if the collector is generational, and otherwise nothing. Only setting the mode
// tells which it is, and entering that mode collects. In 5.4, the zeros keep the game's parameters.
// Lua 5.2 has such a mode as an experiment, but never tells.
static inline void ng_collect_old_generation(lua_State *L) {
#if LUA_VERSION_NUM >= 504
  if (lua_gc(L, LUA_GCINC, 0, 0, 0) == LUA_GCGEN) lua_gc(L, LUA_GCGEN, 0, 0);
#else
  (void)L;
#endif
}

#endif
