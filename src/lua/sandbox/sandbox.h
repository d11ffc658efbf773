// Runs a mod's script where it can't harm the game. docs/sandbox.md says what that promises.
#ifndef NG_LUA_SANDBOX_H
#define NG_LUA_SANDBOX_H

#include "namegen.h"

// For `namegen_options.run_script`.
void ng_run_sandboxed(void *user, namegen *ng, const namegen_script *script);

#endif
