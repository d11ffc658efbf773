// One run of one mod's script: its Lua state's budget, and the files that it is made of.
#ifndef NG_LUA_SANDBOX_STATE_H
#define NG_LUA_SANDBOX_STATE_H

#include <time.h>

#include "lua/compat.h"
#include "namegen.h"

typedef struct ng_source ng_source;

// How deep the script is in the sandbox's own functions. An error skips their way out, so `pcall`
// puts this back.
typedef struct {
  int depth;
  const ng_source *loading; // The innermost file whose main chunk is running.
  bool adding;              // A call that adds data is running.
} ng_nesting;

typedef struct {
  namegen *ng;
  const namegen_script *script;
  lua_State *L; // NULL while it is being made or closed.
  ng_source *sources;
  ng_nesting nesting;
  int prints;

  size_t bytes;      // In use, garbage included.
  size_t collect_at; // Garbage is collected once `bytes` passes this.
  double started;    // By ng_thread_seconds.
  time_t clock_read; // When that clock was last read.

  // Once a script is stopped, nothing that it does can change the outcome.
  namegen_status stopped;
  const char *stop_cause;
  bool has_raised_stop;
  // Where it failed. Lua shows no one where memory ran out, so then it is the last collection's.
  namegen_caller place;
} ng_sandbox;

static inline ng_sandbox *ng_sandbox_of(lua_State *L) {
  void *sandbox;
  lua_getallocf(L, &sandbox);
  return sandbox;
}

// ---- budget.c ----

// A step is one instruction, or work that takes about as long: copying or scanning this many bytes.
enum { NG_BYTES_PER_STEP = 32 };

// A state whose memory and instructions count against the budget. NULL if memory ran out.
lua_State *ng_new_metered_state(ng_sandbox *sandbox);
// The first cause is the one that stays.
void ng_stop(ng_sandbox *sandbox, namegen_status status, const char *cause);
void ng_raise_if_stopped(lua_State *L);
// Stops the script for wanting more memory than it may have, and raises.
void ng_refuse_memory(lua_State *L);
// Returns false if the script is stopped.
bool ng_try_charge(ng_sandbox *sandbox, uint64_t steps);
// Raises if the script is stopped.
void ng_charge(lua_State *L, uint64_t steps);
// Tells the collector of a table that is becoming a metatable.
void ng_note_metatable(lua_State *L, int index);

// ---- sources.c ----

// Runs names.lua.
int ng_run_main_source(lua_State *L);
int ng_script_require(lua_State *L);
// Pops a value, for `require` to give by that name.
void ng_provide(lua_State *L, const char *name);
// The innermost line of the script that is running in `L`. Never allocates.
namegen_caller ng_locate(lua_State *L);
// If Lua has put a place in front of `message`, moves it from there to `place`.
void ng_take_place(const ng_sandbox *sandbox, namegen_text *message, namegen_caller *place);
void ng_free_sources(ng_sandbox *sandbox);

#endif
