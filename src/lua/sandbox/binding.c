// A script's `namegen` module: part of the binding, on the instance that is loading the script.
#include "lua/sandbox/binding.h"

#include "lua/data.h"
#include "lua/inspect.h"
#include "lua/instance.h"
#include "lua/names.h"
#include "lua/recall.h"
#include "lua/sandbox/budget.h"
#include "lua/sandbox/sources.h"
#include "lua/sandbox/wrappers.h"

// A script's calls name no pack, so that upvalue can hold the wrapped function instead.
#define WRAPPED_FUNCTION NG_PACK

// The core fails the pack when it rejects data. `adding` makes an argument error do the same, by
// keeping `pcall` from catching it.
static int add_data(lua_State *L) {
  ng_nesting *nesting = &ng_sandbox_of(L)->nesting;
  nesting->adding = true;
  int results = lua_tocfunction(L, WRAPPED_FUNCTION)(L);
  nesting->adding = false;
  return results;
}

static const luaL_Reg adding_functions[] = {
    {"load", ng_lua_load},     {"load_string", ng_lua_load_string},
    {"define", ng_lua_define}, {"extend", ng_lua_extend},
    {"remove", ng_lua_remove}, {"add_faction", ng_lua_add_faction},
    {"block", ng_lua_block},   {NULL, NULL},
};

static const luaL_Reg reading_functions[] = {
    {"generate", ng_lua_generate},
    {"generate_many", ng_lua_generate_many},
    {"record", ng_lua_record},
    {"recall", ng_lua_recall},
    {"team", ng_lua_team},
    {"has", ng_lua_has},
    {"list", ng_lua_list},
    {"factions", ng_lua_factions},
    {"faction", ng_lua_faction},
    {"info", ng_lua_info},
    {"is_blocked", ng_lua_is_blocked},
    {"respell", ng_lua_respell},
    {NULL, NULL},
};

static void set_functions(lua_State *L, int instance, const luaL_Reg *functions, bool adding) {
  for (; functions->name; functions++) {
    lua_pushvalue(L, instance);
    lua_pushcfunction(L, functions->func);
    ng_push_guarded(L, adding ? add_data : functions->func);
    lua_setfield(L, -2, functions->name);
  }
}

void ng_open_script_namegen(lua_State *L) {
  ng_instance *instance = ng_push_instance(L);
  instance->ng = ng_sandbox_of(L)->ng;
  instance->locate = ng_locate;
  instance->charge = ng_charge_steps;
  int index = lua_gettop(L);
  lua_newtable(L);
  set_functions(L, index, adding_functions, true);
  set_functions(L, index, reading_functions, false);
  lua_pushliteral(L, NAMEGEN_VERSION);
  lua_setfield(L, -2, "version");
}
