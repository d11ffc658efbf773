// A script's budget: steps, memory and, for work that neither can see, processor time.
#include "lua/sandbox/budget.h"

#include <stdio.h>

#include "common/units.h"
#include "lua/sandbox/platform.h"
#include "lua/sandbox/sources.h"

enum {
  HOOK_INTERVAL = 100, // Instructions. Kept low, since each may compare two huge strings.
  MAX_SECONDS = 3,     // More than it takes to spend every step on ordinary work.
  SMALL_BLOCK = 64 * 1024,
  MIN_GARBAGE = 4 * NG_MEBIBYTE, // Between two collections.
};

_Static_assert(NAMEGEN_MAX_SCRIPT_STEPS % NG_MILLION == 0, "the message states whole millions");
_Static_assert(NAMEGEN_MAX_SCRIPT_BYTES % NG_MEBIBYTE == 0, "the message states whole MiB");

// A limit as its message states it.
typedef struct {
  int amount;
  const char *unit;
} script_limit;

static const script_limit step_limit = {NAMEGEN_MAX_SCRIPT_STEPS / NG_MILLION,
                                        "million instructions"};
static const script_limit memory_limit = {NAMEGEN_MAX_SCRIPT_BYTES / NG_MEBIBYTE, "MiB of memory"};
static const script_limit time_limit = {MAX_SECONDS, "seconds of processor time"};

static const char metatables_key = 0; // In the registry: the weak set of all metatables.

static void on_instructions(lua_State *L, lua_Debug *event);

// Makes the hook fire at the next instruction. Lua allows `lua_sethook` at any moment, even inside
// the allocator.
static void interrupt(const ng_sandbox *sandbox) {
  if (sandbox->L && lua_gethookcount(sandbox->L) != 1) {
    lua_sethook(sandbox->L, on_instructions, LUA_MASKCOUNT, 1);
  }
}

void ng_stop(ng_sandbox *sandbox, namegen_status status, const char *cause) {
  if (sandbox->stopped) return;
  sandbox->stopped = status;
  snprintf(sandbox->stop_cause, sizeof sandbox->stop_cause, "%s", cause);
  interrupt(sandbox);
}

static void stop_at_limit(ng_sandbox *sandbox, const script_limit *limit) {
  if (sandbox->stopped) return;
  char cause[sizeof sandbox->stop_cause];
  snprintf(cause, sizeof cause, "the script passed its limit of %d %s", limit->amount, limit->unit);
  ng_stop(sandbox, NAMEGEN_LIMIT, cause);
}

void ng_raise_if_stopped(lua_State *L) {
  ng_sandbox *sandbox = ng_sandbox_of(L);
  if (!sandbox->stopped) return;
  if (!sandbox->has_raised_stop) sandbox->place = ng_locate(L);
  sandbox->has_raised_stop = true;
  lua_pushboolean(L, false); // No one reads it, and a message would need memory.
  lua_error(L);
}

void ng_raise_memory_limit(lua_State *L) {
  stop_at_limit(ng_sandbox_of(L), &memory_limit);
  ng_raise_if_stopped(L);
}

// Reading the thread's clock is a system call, so it is done only when `time` has changed: once a
// second.
static bool is_out_of_time(ng_sandbox *sandbox) {
  time_t now = time(NULL);
  if (now == sandbox->clock_read) return false;
  sandbox->clock_read = now;
  return ng_thread_seconds() - sandbox->started > MAX_SECONDS;
}

bool ng_try_charge(ng_sandbox *sandbox, uint64_t steps) {
  if (steps > NAMEGEN_MAX_SCRIPT_STEPS) steps = NAMEGEN_MAX_SCRIPT_STEPS + 1;
  if (!namegen_script_charge(sandbox->ng, steps)) stop_at_limit(sandbox, &step_limit);
  if (is_out_of_time(sandbox)) stop_at_limit(sandbox, &time_limit);
  return !sandbox->stopped;
}

void ng_charge_steps(lua_State *L, uint64_t steps) {
  if (!ng_try_charge(ng_sandbox_of(L), steps)) ng_raise_if_stopped(L);
}

// ---- Garbage ----
// Automatic collection is off, and garbage is collected only while no table is weak. So a script
// can't observe a collection, or slow one to minutes with a chain of weak keys.

void ng_track_metatable(lua_State *L, int index) {
  lua_rawgetp(L, LUA_REGISTRYINDEX, &metatables_key);
  if (lua_isnil(L, -1)) {
    lua_pop(L, 1);
    lua_newtable(L);
    lua_createtable(L, 0, 1);
    lua_pushliteral(L, "k");
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &metatables_key);
  }
  lua_pushvalue(L, index);
  lua_pushboolean(L, true);
  lua_rawset(L, -3);
  lua_pop(L, 1);
}

static bool has_weak_tables(lua_State *L) {
  int top = lua_gettop(L);
  bool weak = false;
  lua_rawgetp(L, LUA_REGISTRYINDEX, &metatables_key);
  if (lua_istable(L, -1)) {
    for (lua_pushnil(L); !weak && lua_next(L, top + 1); lua_pop(L, 2)) {
      lua_pushliteral(L, "__mode");
      lua_rawget(L, -3);
      weak = !lua_isnil(L, -1);
    }
  }
  lua_settop(L, top);
  return weak;
}

// The state's own memory, and the data that the script has handed to namegen.
static size_t bytes_used(const ng_sandbox *sandbox) {
  return NAMEGEN_MAX_SCRIPT_BYTES - namegen_script_hold(sandbox->ng, sandbox->bytes);
}

static void schedule_collection(ng_sandbox *sandbox) {
  size_t used = bytes_used(sandbox), garbage = (NAMEGEN_MAX_SCRIPT_BYTES - used) / 3;
  sandbox->collect_at = used + (garbage > MIN_GARBAGE ? garbage : MIN_GARBAGE);
}

static void collect(lua_State *L, ng_sandbox *sandbox) {
  sandbox->place = ng_locate(L);
  if (!has_weak_tables(L)) {
    lua_gc(L, LUA_GCCOLLECT, 0);
    lua_gc(L, LUA_GCSTOP, 0);
  }
  schedule_collection(sandbox);
  ng_charge_steps(L, sandbox->bytes / NG_BYTES_PER_STEP);
}

// ---- Counting instructions and memory ----

// For a stopped script, this fires and raises at every instruction.
static void on_instructions(lua_State *L, lua_Debug *event) {
  (void)event;
  ng_sandbox *sandbox = ng_sandbox_of(L);
  int instructions = lua_gethookcount(L);
  ng_charge_steps(L, (uint64_t)instructions);
  if (bytes_used(sandbox) > sandbox->collect_at) collect(L, sandbox);
  if (instructions != HOOK_INTERVAL) lua_sethook(L, on_instructions, LUA_MASKCOUNT, HOOK_INTERVAL);
}

static void *allocate(void *user, void *block, size_t old_size, size_t new_size) {
  ng_sandbox *sandbox = user;
  if (!block) old_size = 0; // Since 5.2, Lua passes a type instead.
  if (new_size == 0) {
    sandbox->allocate(sandbox->allocator_data, block, old_size, 0);
    sandbox->bytes -= old_size;
    return NULL;
  }
  size_t growth = new_size > old_size ? new_size - old_size : 0;
  if (growth > NAMEGEN_MAX_SCRIPT_BYTES - bytes_used(sandbox)) {
    stop_at_limit(sandbox, &memory_limit);
    return NULL;
  }
  // A stopped script may still allocate small blocks, so that it reaches the hook that records its
  // line. Large ones are refused: they may be for an instruction that never ends, such as a loop of
  // `__call`.
  if (!ng_try_charge(sandbox, growth / NG_BYTES_PER_STEP) && growth > SMALL_BLOCK) return NULL;
  void *moved = sandbox->allocate(sandbox->allocator_data, block, old_size, new_size);
  if (!moved && growth == 0) moved = block; // Lua 5.2 and 5.3 abort if shrinking fails.
  if (!moved) {
    ng_stop(sandbox, NAMEGEN_MEMORY, "out of memory");
    return NULL;
  }
  sandbox->bytes = sandbox->bytes - old_size + new_size;
  if (bytes_used(sandbox) > sandbox->collect_at) interrupt(sandbox);
  return moved;
}

// A 64-bit LuaJIT without GC64 needs memory at low addresses, which only its own allocator gives.
// There `lua_newstate` prints a complaint and fails, so it can't even be tried.
lua_State *ng_new_metered_state(ng_sandbox *sandbox) {
  sandbox->started = ng_thread_seconds();
  lua_State *L = luaL_newstate();
  if (!L) return NULL;
  sandbox->allocate = lua_getallocf(L, &sandbox->allocator_data);
  sandbox->bytes = (size_t)lua_gc(L, LUA_GCCOUNT, 0) * 1024 + (size_t)lua_gc(L, LUA_GCCOUNTB, 0);
  schedule_collection(sandbox);
  lua_setallocf(L, allocate, sandbox);
  lua_gc(L, LUA_GCSTOP, 0);
  lua_sethook(L, on_instructions, LUA_MASKCOUNT, HOOK_INTERVAL);
  return L;
}
