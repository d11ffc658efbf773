// Matches Lua's patterns, and charges the script for the work.
//
// Lua's own matcher can't be interrupted, and no up-front estimate can both stop `.-.-.-.-b` and
// allow everyday patterns on long text. So this one charges as it goes.
#ifndef NG_LUA_SANDBOX_PATTERN_H
#define NG_LUA_SANDBOX_PATTERN_H

#include "lua/compat.h"
#include "namegen.h"

enum { NG_MAX_CAPTURES = 32 };

typedef struct {
  const char *start;
  const char *end; // NULL for `()`, which captures a position.
} ng_capture;

typedef struct {
  lua_State *L;
  namegen_text subject, pattern; // Lua strings, so each ends in a NUL.
  size_t pending_steps;          // Steps used but not yet charged.
  ng_capture whole;
  int capture_count;
  ng_capture captures[NG_MAX_CAPTURES];
} ng_pattern_search;

// Finds the first match that starts at `from` or, unless `anchored`, after it. One that ends at
// `not_ending_at` is skipped. Raises if the pattern is malformed or the budget is spent.
bool ng_find_pattern(ng_pattern_search *matcher, size_t from, bool anchored,
                     const char *not_ending_at);

#endif
