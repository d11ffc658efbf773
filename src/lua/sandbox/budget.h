// Enforces a script's limits on steps, memory and processor time.
#ifndef NG_LUA_SANDBOX_BUDGET_H
#define NG_LUA_SANDBOX_BUDGET_H

#include "common/prices.h"
#include "lua/sandbox/state.h"

// A state whose memory and instructions count against the budget. NULL if memory ran out.
lua_State *ng_new_metered_state(ng_sandbox *sandbox);

// Does nothing if the script is already stopped, so the first cause is the one reported.
void ng_stop(ng_sandbox *sandbox, namegen_status status, const char *cause);
void ng_raise_if_stopped(lua_State *L);
// Stops the script for passing its memory limit, and raises.
void ng_raise_memory_limit(lua_State *L);

// Returns false if the script is stopped.
bool ng_try_charge(ng_sandbox *sandbox, uint64_t steps);
// Raises if the script is stopped.
void ng_charge_steps(lua_State *L, uint64_t steps);

// Records a table that is becoming a metatable, so that weak tables can be detected.
void ng_track_metatable(lua_State *L, int index);

#endif
