// A Lua module for the benchmarks: the floor for a call from Lua, measures of memory, and loops in
// C. NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the name is POSIX's.
#define _POSIX_C_SOURCE 200809L

#include <lauxlib.h>
#include <malloc.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

#include "namegen.h"

#ifdef HAVE_LIBTCOD
#include <libtcod/namegen.h>
#endif

// Lua keeps one copy of each short string, so a string that it has seen would come too cheaply.
static int push_fresh_string(lua_State *L) {
  static uint64_t calls;
  char text[20] = "twenty bytes of text";
  calls++;
  memcpy(text + 12, &calls, sizeof calls);
  lua_pushlstring(L, text, sizeof text);
  return 1;
}

static int heap_bytes(lua_State *L) {
  struct mallinfo2 heap = mallinfo2();
  lua_pushnumber(L, (lua_Number)(heap.uordblks + heap.hblkhd));
  return 1;
}

// Processor time, finer than os.clock's.
static int seconds(lua_State *L) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  lua_pushnumber(L, (lua_Number)now.tv_sec + (lua_Number)now.tv_nsec * 1e-9);
  return 1;
}

static int wait_a_frame(lua_State *L) {
  (void)L;
  nanosleep(&(struct timespec){0, 1000000000 / 60}, NULL);
  return 0;
}

static int stat_path(lua_State *L) {
  struct stat status;
  lua_pushboolean(L, stat(luaL_checkstring(L, 1), &status) == 0);
  return 1;
}

typedef struct {
  size_t now, peak;
} usage;

static void *counting_reallocate(void *user, void *block, size_t old_size, size_t new_size) {
  usage *bytes = user;
  bytes->now += new_size - old_size;
  if (bytes->now > bytes->peak) bytes->peak = bytes->now;
  if (new_size > 0) return realloc(block, new_size);
  free(block);
  return NULL;
}

static namegen *loaded(lua_State *L, const namegen_options *options) {
  namegen *ng = namegen_new(options);
  if (!ng || namegen_load(ng, NULL, namegen_string(luaL_checkstring(L, 1)), NULL, NULL)) {
    luaL_error(L, "%s", ng ? namegen_error(ng).bytes : "no memory");
  }
  return ng;
}

// (path, id or nil) -> the most bytes held while it loads and the id gives a name, and those held
// afterwards.
static int bytes_to_load(lua_State *L) {
  usage bytes = {0, 0};
  namegen *ng =
      loaded(L, &(namegen_options){.no_builtin = true, .allocator = {counting_reallocate, &bytes}});
  const char *id = lua_tostring(L, 2);
  namegen_name name;
  if (id && namegen_generate(ng, namegen_string(id), NULL, &name))
    return luaL_error(L, "%s", namegen_error(ng).bytes);
  lua_pushnumber(L, (lua_Number)bytes.peak);
  lua_pushnumber(L, (lua_Number)bytes.now);
  namegen_close(ng);
  return 2;
}

static int generate_in_c(lua_State *L) {
  namegen *ng = lua_touserdata(L, lua_upvalueindex(1));
  namegen_text id = namegen_string(luaL_checkstring(L, 1));
  for (lua_Integer left = luaL_checkinteger(L, 2); left > 0; left--) {
    namegen_name name;
    if (namegen_generate(ng, id, NULL, &name)) return luaL_error(L, "%s", namegen_error(ng).bytes);
  }
  return 0;
}

// (path) -> function(id, count), whose instance lasts as long as the process.
static int c_loop(lua_State *L) {
  lua_pushlightuserdata(L, loaded(L, NULL));
  lua_pushcclosure(L, generate_in_c, 1);
  return 1;
}

#ifdef HAVE_LIBTCOD
// (path). libtcod searches its sets by name for each name, so it forgets those of other files.
static int libtcod_load(lua_State *L) {
  static bool has_sets;
  if (has_sets) TCOD_namegen_destroy();
  has_sets = true;
  TCOD_namegen_parse(luaL_checkstring(L, 1), NULL);
  return 0;
}

// (id, count). It doesn't ask libtcod to allocate the names, which is the quicker way.
static int libtcod_loop(lua_State *L) {
  const char *id = luaL_checkstring(L, 1);
  for (lua_Integer left = luaL_checkinteger(L, 2); left > 0; left--) {
    if (!TCOD_namegen_generate(id, false)) return luaL_error(L, "libtcod has no set %s", id);
  }
  return 0;
}
#endif

static const luaL_Reg FUNCTIONS[] = {
    {"push_fresh_string", push_fresh_string},
    {"heap_bytes", heap_bytes},
    {"seconds", seconds},
    {"wait_a_frame", wait_a_frame},
    {"stat", stat_path},
    {"bytes_to_load", bytes_to_load},
    {"c_loop", c_loop},
#ifdef HAVE_LIBTCOD
    {"libtcod_load", libtcod_load},
    {"libtcod_loop", libtcod_loop},
#endif
    {NULL, NULL},
};

int luaopen_probe(lua_State *L) {
  luaL_newlib(L, FUNCTIONS);
  return 1;
}
