// The functions in an instance's table, which interface.c lists by their Lua names. Each is a
// closure over the upvalues in instance.h.
#ifndef NG_LUA_FUNCTIONS_H
#define NG_LUA_FUNCTIONS_H

#include "compat.h"

// names.c
int ng_lua_generate(lua_State *L);
int ng_lua_generate_many(lua_State *L);
int ng_lua_team(lua_State *L);
int ng_lua_seed(lua_State *L);
int ng_lua_stream(lua_State *L);
int ng_lua_restore(lua_State *L);

// data.c
int ng_lua_load(lua_State *L);
int ng_lua_load_string(lua_State *L);
int ng_lua_load_mods(lua_State *L);
int ng_lua_define(lua_State *L);
int ng_lua_extend(lua_State *L);
int ng_lua_add_faction(lua_State *L);
int ng_lua_block(lua_State *L);
int ng_lua_unload(lua_State *L);
int ng_lua_poll(lua_State *L);
int ng_lua_reload(lua_State *L);
int ng_lua_check(lua_State *L);

// inspect.c
int ng_lua_has(lua_State *L);
int ng_lua_list(lua_State *L);
int ng_lua_factions(lua_State *L);
int ng_lua_packs(lua_State *L);
int ng_lua_info(lua_State *L);
int ng_lua_faction(lua_State *L);
int ng_lua_explain(lua_State *L);
int ng_lua_fingerprint(lua_State *L);

// interface.c. This one has no upvalues: it makes an instance, and its table.
int ng_lua_new(lua_State *L);

#endif
