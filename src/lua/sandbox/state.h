// The state of one run of a mod's script, which every part of the sandbox reads.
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
  char stop_cause[96]; // Inline, since a script may be stopped for lack of memory.
  bool has_raised_stop;
  // Where it failed. Lua shows no one where memory ran out, so then it is the last collection's.
  namegen_caller place;
} ng_sandbox;

static inline ng_sandbox *ng_sandbox_of(lua_State *L) {
  void *sandbox;
  lua_getallocf(L, &sandbox);
  return sandbox;
}

#endif
