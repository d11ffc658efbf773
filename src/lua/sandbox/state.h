// The state of one run of a mod's script, which every part of the sandbox reads.
#ifndef NG_LUA_SANDBOX_STATE_H
#define NG_LUA_SANDBOX_STATE_H

#include <time.h>

#include "lua/compat.h"
#include "namegen.h"

typedef struct ng_script_source ng_script_source;

// How deep the script is in the sandbox's own functions. An error skips the code that would restore
// this, so `pcall` saves and restores it.
typedef struct {
  int depth;
  const ng_script_source *loading; // The innermost file whose main chunk is running.
  bool adding;                     // A call that adds data is running.
} ng_nesting;

typedef struct {
  namegen *ng;
  const namegen_script *script;
  lua_State *L; // NULL while it is being made or closed.
  ng_script_source *sources;
  ng_nesting nesting;
  int prints;

  lua_Alloc allocate; // The state's own allocator, which the budget's wraps.
  void *allocator_data;
  size_t bytes;      // In use, garbage included.
  size_t collect_at; // Garbage is collected once `bytes` passes this.
  double started;    // By ng_thread_seconds.
  time_t clock_read; // When that clock was last read.

  // NAMEGEN_OK until the script is stopped. After that, nothing it does can change the outcome.
  namegen_status stopped;
  char stop_cause[96]; // Inline, since a script may be stopped for lack of memory.
  bool has_raised_stop;
  // Where the script failed. Lua doesn't report where memory ran out, so in that case this is where
  // garbage was last collected.
  namegen_caller place;
} ng_sandbox;

static inline ng_sandbox *ng_sandbox_of(lua_State *L) {
  void *sandbox;
  lua_getallocf(L, &sandbox);
  return sandbox;
}

#endif
