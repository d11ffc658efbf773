// A script's `string` library.
#include "lua/sandbox/strings.h"

#include "lua/sandbox/budget.h"
#include "lua/sandbox/convert.h"
#include "lua/sandbox/matching.h"
#include "lua/sandbox/wrappers.h"

// The count is paid for even if the string is empty. The result's bytes are the allocator's affair.
static int string_rep(lua_State *L) {
  lua_Number count = luaL_checknumber(L, 2);
  if (count > 0) ng_charge(L, count < 0x1p60 ? (uint64_t)count / NG_REPEATS_PER_STEP : UINT64_MAX);
  size_t piece = ng_script_text(L, 1).length;
  if (!lua_isnoneornil(L, 3)) piece += ng_script_text(L, 3).length;
  // Lua would call such a size an ordinary error, which `pcall` could catch.
  if (count > 1 && (count - 1) * (lua_Number)piece > NAMEGEN_MAX_SCRIPT_BYTES) ng_refuse_memory(L);
  return ng_call_original(L);
}

static bool shows_address(namegen_text format) {
  const char *end = format.bytes + format.length;
  for (const char *at = format.bytes; at < end; at++) {
    if (*at != '%') continue;
    at += 1 + strspn(at + 1, "-+ #.0123456789");
    if (*at == 'p') return true;
  }
  return false;
}

static int string_format(lua_State *L) {
  luaL_argcheck(L, !shows_address(ng_script_text(L, 1)), 1, "'%p' would differ from run to run");
  for (int i = lua_gettop(L); i > 1; i--) {
    if (!lua_istable(L, i) && !lua_isfunction(L, i)) continue;
    ng_push_shown(L, i);
    lua_replace(L, i);
  }
  return ng_call_scanning_original(L);
}

static const luaL_Reg own_functions[] = {
    {"find", ng_script_find},
    {"gmatch", ng_script_gmatch},
    {"gsub", ng_script_gsub},
    {"match", ng_script_match},
    {NULL, NULL},
};

static const luaL_Reg wrapped_functions[] = {
    {"byte", ng_call_original},
    {"format", string_format},
    {"lower", ng_call_scanning_original},
    {"pack", ng_call_scanning_original},
    {"packsize", ng_call_scanning_original},
    {"rep", string_rep},
    {"reverse", ng_call_scanning_original},
    {"sub", ng_call_original},
    {"unpack", ng_call_scanning_original},
    {"upper", ng_call_scanning_original},
    {NULL, NULL},
};

static const char *const harmless_functions[] = {"char", "len", NULL};

// Pops the table that methods of strings come from.
static void set_string_methods(lua_State *L) {
  lua_pushliteral(L, "");
  lua_getmetatable(L, -1);
  lua_pushvalue(L, -3);
  lua_setfield(L, -2, "__index");
  lua_pop(L, 3);
}

void ng_open_script_string(lua_State *L) {
  int originals = ng_push_original_library(L, luaopen_string);
  lua_newtable(L);
  ng_copy_fields(L, originals, harmless_functions);
  ng_set_guarded(L, wrapped_functions, originals);
  ng_set_guarded(L, own_functions, 0);
  lua_pushvalue(L, -1);
  set_string_methods(L);
}
