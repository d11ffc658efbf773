// The `fs` option: the game's Lua functions as the core's file system.
//
// `instance->files` has a thread whose stack holds one closure, `run_request`. It can be fetched
// from there without allocating, so nothing can raise before the protected call starts. That thread
// also runs the closure when an engine calls the core from C, with no coroutine to run it on.
#include "lua/files.h"

#include <math.h>

#define FS lua_upvalueindex(1)
#define OWNER lua_upvalueindex(2)

enum { RESULT = 1, CAUSE }; // The stack, after the game's function has returned.

struct ng_file_request {
  const char *function;
  void (*read_result)(lua_State *L, const ng_file_request *request);
  const char *path;
  namegen_reply *reply;
  namegen_stat *stat;
};

static void check_result_type(lua_State *L, const ng_file_request *request, int type) {
  if (lua_type(L, RESULT) == type) return;
  if (!lua_toboolean(L, RESULT) && lua_type(L, CAUSE) == LUA_TSTRING) {
    lua_pushvalue(L, CAUSE);
  } else {
    lua_pushfstring(L, "fs.%s returned %s, not a %s", request->function, luaL_typename(L, RESULT),
                    lua_typename(L, type));
  }
  lua_error(L);
}

static void read_text_result(lua_State *L, const ng_file_request *request) {
  check_result_type(L, request, LUA_TSTRING);
  namegen_reply_add(request->reply, ng_text_at(L, RESULT));
}

static void read_list_result(lua_State *L, const ng_file_request *request) {
  check_result_type(L, request, LUA_TTABLE);
  for (lua_Integer i = 1;; i++, lua_pop(L, 1)) {
    lua_rawgeti(L, RESULT, i);
    if (lua_isnil(L, -1)) return;
    if (lua_type(L, -1) != LUA_TSTRING) {
      luaL_error(L, "fs.list returned a %s among its names", luaL_typename(L, -1));
    }
    if (!namegen_reply_add(request->reply, ng_text_at(L, -1))) return;
  }
}

// 0 if it is unknown: absent, or negative, which is how LÖVE says so.
static double stat_number(lua_State *L, const char *field, double max) {
  lua_getfield(L, RESULT, field);
  if (lua_isnil(L, -1)) return 0;
  if (lua_type(L, -1) != LUA_TNUMBER) {
    luaL_error(L, "fs.stat returned a '%s' that is no number", field);
  }
  return fmin(fmax(lua_tonumber(L, -1), 0), max);
}

static namegen_file_type stat_type(lua_State *L) {
  lua_getfield(L, RESULT, "type");
  if (lua_type(L, -1) != LUA_TSTRING) luaL_error(L, "fs.stat returned no 'type'");
  const char *type = lua_tostring(L, -1);
  if (strcmp(type, "symlink") == 0 || strcmp(type, "link") == 0) {
    luaL_error(L, "fs.stat returned a '%s', and not what it leads to", type);
  }
  if (strcmp(type, "file") == 0) return NAMEGEN_FILE;
  return strcmp(type, "directory") == 0 ? NAMEGEN_FOLDER : NAMEGEN_OTHER;
}

static void read_stat_result(lua_State *L, const ng_file_request *request) {
  const double max_bytes = 0x1p62;
  const double max_seconds = 9e9; // As nanoseconds, it still fits in 63 bits.
  *request->stat = (namegen_stat){.type = NAMEGEN_MISSING};
  if (!lua_toboolean(L, RESULT)) return;
  check_result_type(L, request, LUA_TTABLE);
  request->stat->type = stat_type(L);
  request->stat->size = (uint64_t)stat_number(L, "size", max_bytes);
  request->stat->modified = (int64_t)(stat_number(L, "modtime", max_seconds) * 1e9);
}

static int raise_as_text(lua_State *L) {
  if (!lua_isstring(L, -1)) luaL_callmeta(L, -1, "__tostring");
  if (lua_isstring(L, -1)) lua_tostring(L, -1);
  return lua_error(L);
}

static int run_request(lua_State *L) {
  const ng_file_request *request = ((const ng_instance *)lua_touserdata(L, OWNER))->request;
  lua_getfield(L, FS, request->function);
  lua_pushstring(L, request->path);
  int status = lua_pcall(L, 1, CAUSE, 0);
  if (status == LUA_ERRMEM) namegen_reply_no_memory(request->reply);
  if (status != LUA_OK) return raise_as_text(L);
  request->read_result(L, request);
  return 0;
}

static bool call_fs(ng_instance *instance, ng_file_request request) {
  lua_State *L = instance->caller ? instance->caller : instance->files.thread;
  lua_pushvalue(instance->files.thread, 1);
  lua_xmove(instance->files.thread, L, 1);
  instance->request = &request;
  int status = lua_pcall(L, 0, 0, 0);
  instance->request = NULL;
  if (status == LUA_OK) return true;
  if (status == LUA_ERRMEM) namegen_reply_no_memory(request.reply);
  bool has_text = lua_type(L, -1) == LUA_TSTRING;
  namegen_text cause = has_text ? ng_text_at(L, -1) : namegen_string("the game's 'fs' failed");
  namegen_reply_fail(request.reply, cause);
  lua_pop(L, 1);
  return false;
}

static bool stat_file(void *user, const char *path, namegen_stat *stat, namegen_reply *reply) {
  return call_fs(user, (ng_file_request){"stat", read_stat_result, path, reply, stat});
}

static bool list_folder(void *user, const char *path, namegen_reply *reply) {
  return call_fs(user, (ng_file_request){"list", read_list_result, path, reply, NULL});
}

static bool read_file(void *user, const char *path, namegen_reply *reply) {
  return call_fs(user, (ng_file_request){"read", read_text_result, path, reply, NULL});
}

static bool resolve_path(void *user, const char *path, namegen_reply *reply) {
  return call_fs(user, (ng_file_request){"resolve", read_text_result, path, reply, NULL});
}

namegen_files ng_game_files(ng_instance *instance, ng_game_fs files) {
  return (namegen_files){stat_file, list_folder, read_file, files.has_resolve ? resolve_path : NULL,
                         instance};
}

static void check_function(lua_State *L, ng_lua_value fs, const char *field) {
  lua_getfield(L, fs.index, field);
  if (!lua_isfunction(L, -1)) {
    ng_argument_error(L, fs, "function '%s' expected, got %s", field, luaL_typename(L, -1));
  }
  lua_pop(L, 1);
}

ng_game_fs ng_check_files(lua_State *L, ng_lua_value fs, ng_instance *instance) {
  if (!lua_istable(L, fs.index)) ng_type_error(L, fs, "table");
  check_function(L, fs, "list");
  check_function(L, fs, "read");
  check_function(L, fs, "stat");
  lua_getfield(L, fs.index, "resolve");
  bool has_resolve = !lua_isnil(L, -1);
  lua_pop(L, 1);
  if (has_resolve) check_function(L, fs, "resolve");
  lua_createtable(L, 1, 0);
  lua_State *thread = lua_newthread(L);
  lua_rawseti(L, -2, 1);
  lua_pushvalue(L, fs.index);
  lua_pushlightuserdata(L, instance);
  lua_pushcclosure(L, run_request, 2);
  lua_xmove(L, thread, 1);
  return (ng_game_fs){thread, has_resolve};
}
