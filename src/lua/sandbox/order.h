// Deterministic ordering for scripts: a stable sort, and `pairs` in sorted order.
#ifndef NG_LUA_SANDBOX_ORDER_H
#define NG_LUA_SANDBOX_ORDER_H

#include "lua/compat.h"

// Sorts the first `count` values of the table at `values`, which the script must not be able to
// reach. That slot may hold a different table afterwards. `less` compares the two values on top of
// the stack, and may pop them.
void ng_sort(lua_State *L, int values, int count, bool (*less)(lua_State *L));

int ng_script_pairs(lua_State *L);

#endif
