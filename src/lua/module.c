// `require "namegen"`: hands the C functions to the Lua that is compiled in, which makes the
// module.
//
// Each Lua file is called with `(core, import)`. Nothing goes through `require`, which some hosts
// take away once the module is loaded.
#include "lua/module.h"

#include "embed/embedded.h"
#include "lua/arguments.h"
#include "lua/interface.h"
#include "lua/namegen_lua.h"
#include "lua/pin.h"
#include "lua/text.h"

// The upvalues of `import`.
#define CORE lua_upvalueindex(1)
#define IMPORTED lua_upvalueindex(2)

static int import(lua_State *L);

static void push_import(lua_State *L, int core, int imported) {
  lua_pushvalue(L, core);
  lua_pushvalue(L, imported);
  lua_pushcclosure(L, import, 2);
}

static void push_chunk(lua_State *L, const char *name) {
  const char *chunk_name = lua_pushfstring(L, "@namegen/%s.lua", name);
  const ng_embedded_file *file = ng_lua_files;
  while (file->name && strcmp(file->name, chunk_name + 1) != 0) file++;
  if (!file->name) luaL_error(L, "%s is not compiled in", chunk_name + 1);
  if (luaL_loadbuffer(L, file->bytes, file->length, chunk_name) != LUA_OK) lua_error(L);
}

// import("console") runs namegen/console.lua, once.
static int import(lua_State *L) {
  const char *name = ng_check_text(L, ng_argument(1)).bytes;
  lua_getfield(L, IMPORTED, name);
  if (!lua_isnil(L, -1)) return 1;
  push_chunk(L, name);
  lua_pushvalue(L, CORE);
  push_import(L, CORE, IMPORTED);
  lua_call(L, 2, 1);
  lua_pushvalue(L, -1);
  lua_setfield(L, IMPORTED, name);
  return 1;
}

static const luaL_Reg core_functions[] = {
    {"escape", ng_lua_escape},   {"fold", ng_lua_fold},     {"new", ng_lua_new},
    {"nearest", ng_lua_nearest}, {"serves", ng_lua_serves}, {NULL, NULL},
};

int ng_lua_import(lua_State *L, const char *name) {
  luaL_newlib(L, core_functions);
  int core = lua_gettop(L);
  lua_pushliteral(L, NAMEGEN_VERSION);
  lua_setfield(L, core, "version");
  lua_pushliteral(L, NAMEGEN_RECORD_PREFIX);
  lua_setfield(L, core, "record_prefix");
  lua_newtable(L);
  push_import(L, core, core + 1);
  lua_pushstring(L, name);
  lua_call(L, 1, 1);
  return 1;
}

int luaopen_namegen(lua_State *L) {
  if (!L) return 0;
  ng_pin_module();
  return ng_lua_import(L, "init");
}
