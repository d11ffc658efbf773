// A script's `string` library.
#include "lua/sandbox/strings.h"

#include "lua/sandbox/budget.h"
#include "lua/sandbox/convert.h"
#include "lua/sandbox/matching.h"
#include "lua/sandbox/wrappers.h"

// Charges for the count even if the string is empty. The allocator charges for the result's bytes.
// Lua 5.1's own ignores the separator, and leaves many times the result's size in garbage.
static int string_rep(lua_State *L) {
  lua_Number count = luaL_checknumber(L, 2);
  if (count > 0)
    ng_charge_steps(L, count < 0x1p60 ? (uint64_t)count / NG_REPEATS_PER_STEP : UINT64_MAX);
  namegen_text text = ng_script_text(L, 1);
  namegen_text separator = lua_isnoneornil(L, 3) ? namegen_string("") : ng_script_text(L, 3);
  size_t period = text.length + separator.length;
  if (count > 1 && (count - 1) * (lua_Number)period > NAMEGEN_MAX_SCRIPT_BYTES)
    ng_raise_memory_limit(L);
  luaL_checkinteger(L, 2); // Since 5.3, a fraction is an error.
  size_t length = count >= 1 ? (size_t)count * period - separator.length : 0;
  char *bytes = lua_newuserdata(L, length);
  if (length > 0) memcpy(bytes, text.bytes, text.length);
  if (length >= period) memcpy(bytes + text.length, separator.bytes, separator.length);
  for (size_t done = period; done < length; done *= 2) {
    memcpy(bytes + done, bytes, done < length - done ? done : length - done);
  }
  lua_pushlstring(L, bytes, length);
  return 1;
}

// Turns into text each argument that would show an address, and each that Lua 5.1's `%s` refuses.
static int string_format(lua_State *L) {
  namegen_text format = ng_script_text(L, 1);
  const char *end = format.bytes + format.length;
  int argument = 1;
  for (const char *at = format.bytes; at < end; at++) {
    if (*at != '%') continue;
    at += 1 + strspn(at + 1, "-+ #.0123456789");
    luaL_argcheck(L, *at != 'p', 1, "'%p' would differ from run to run");
    if (*at == '%' || ++argument > lua_gettop(L) || lua_isstring(L, argument)) continue;
    if (*at != 's' && !lua_istable(L, argument) && !lua_isfunction(L, argument)) continue;
    ng_push_tostring(L, argument);
    lua_replace(L, argument);
  }
  return ng_call_scanning_original(L);
}

static const luaL_Reg reimplemented_functions[] = {
    {"find", ng_script_find},   {"gmatch", ng_script_gmatch}, {"gsub", ng_script_gsub},
    {"match", ng_script_match}, {"rep", string_rep},          {NULL, NULL},
};

static const luaL_Reg wrapped_functions[] = {
    {"byte", ng_call_original},
    {"format", string_format},
    {"lower", ng_call_scanning_original},
    {"pack", ng_call_scanning_original},
    {"packsize", ng_call_scanning_original},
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
