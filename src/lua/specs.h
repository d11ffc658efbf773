// Reads the nested tables that describe data: lists, specs and factions.
//
// Each function pushes one table, which owns all that its result points to. So a Lua error leaks
// nothing, and a finaliser that edits the caller's tables meanwhile can't free a string in use.
#ifndef NG_LUA_SPECS_H
#define NG_LUA_SPECS_H

#include "lua/arguments.h"

typedef struct {
  namegen_slot *items;
  size_t count;
} ng_slots;

namegen_list ng_check_strings(lua_State *L, ng_lua_value value);
// These two are for closures over the upvalues in instance.h, since a script pays for rows.
namegen_spec ng_check_spec(lua_State *L, ng_lua_value value);
ng_slots ng_check_faction(lua_State *L, ng_lua_value value);

#endif
