// Runs a mod's script in isolation from the game. docs/sandbox.md lists the guarantees.
#ifndef NG_LUA_SANDBOX_H
#define NG_LUA_SANDBOX_H

#include "namegen.h"

// For `namegen_options.run_script`.
void ng_run_sandboxed(void *user, namegen *ng, const namegen_script *script);

#endif
