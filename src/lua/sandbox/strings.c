// A script's `string` library.
#include "lua/sandbox/strings.h"

#include "lua/sandbox/budget.h"
#include "lua/sandbox/convert.h"
#include "lua/sandbox/matching.h"
#include "lua/sandbox/wrappers.h"

// Charges for the count even if the string is empty. The allocator charges for the result's bytes.
static int string_rep(lua_State *L) {
  lua_Number count = luaL_checknumber(L, 2);
  if (count > 0) ng_charge(L, count < 0x1p60 ? (uint64_t)count / NG_REPEATS_PER_STEP : UINT64_MAX);
  size_t piece = ng_script_text(L, 1).length;
  if (!lua_isnoneornil(L, 3)) piece += ng_script_text(L, 3).length;
  // Lua would raise an ordinary error for such a size, which `pcall` could catch.
  if (count > 1 && (count - 1) * (lua_Number)piece > NAMEGEN_MAX_SCRIPT_BYTES)
    ng_raise_memory_limit(L);
  return ng_call_original(L);
}

static bool has_pointer_format(namegen_text format) {
  const char *end = format.bytes + format.length;
  for (const char *at = format.bytes; at < end; at++) {
    if (*at != '%') continue;
    at += 1 + strspn(at + 1, "-+ #.0123456789");
    if (*at == 'p') return true;
  }
  return false;
}

static int string_format(lua_State *L) {
  luaL_argcheck(L, !has_pointer_format(ng_script_text(L, 1)), 1,
                "'%p' would differ from run to run");
  for (int i = lua_gettop(L); i > 1; i--) {
    if (!lua_istable(L, i) && !lua_isfunction(L, i)) continue;
    ng_push_tostring(L, i);
    lua_replace(L, i);
  }
  return ng_call_scanning_original(L);
}

static const luaL_Reg reimplemented_functions[] = {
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

static const char *const unwrapped_functions[] = {"char", "len", NULL};

// Pops a table, and makes it the `__index` of all strings.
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
  ng_copy_fields(L, originals, unwrapped_functions);
  ng_set_guarded(L, wrapped_functions, originals);
  ng_set_guarded(L, reimplemented_functions, 0);
  lua_pushvalue(L, -1);
  set_string_methods(L);
}
