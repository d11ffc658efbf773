// An instance's table of functions: making one, setting its options, and binding it to a pack.
#include "lua/interface.h"

#include "lua/data.h"
#include "lua/files.h"
#include "lua/inspect.h"
#include "lua/namegen_lua.h"
#include "lua/names.h"
#include "lua/recall.h"

static void push_interface(lua_State *L, int instance, int pack);

// The current options, overridden by those in argument 1.
typedef struct {
  namegen_options options;
  lua_State *files; // If set, the table that owns it is on top of the stack.
} configuration;

// It may be over what a count holds. One that is over what a size holds means no limit.
static size_t optional_size(lua_State *L, ng_lua_value value, size_t fallback) {
  if (lua_isnil(L, value.index)) return fallback;
  ng_check_count(L, value, 1);
  lua_Number size = lua_tonumber(L, value.index);
  return size < (lua_Number)SIZE_MAX ? (size_t)size : SIZE_MAX;
}

static configuration check_configuration(lua_State *L, ng_instance *instance) {
  enum { BUILTIN, FS, MAX_PACK_BYTES, FIELDS };
  static const namegen_text names[] = {NG_LITERAL("builtin"), NG_LITERAL("fs"),
                                       NG_LITERAL("max_pack_bytes")};
  ng_lua_value fields[FIELDS];
  ng_unpack_fields(L, ng_argument(1), (namegen_list){names, FIELDS}, fields);
  configuration wanted = {.options = {.run_script = namegen_run_lua}};
  wanted.options.no_builtin = !ng_optional_boolean(L, fields[BUILTIN], !instance->no_builtin);
  wanted.options.max_pack_bytes =
      optional_size(L, fields[MAX_PACK_BYTES], instance->max_pack_bytes);
  if (!lua_isnil(L, fields[FS].index)) wanted.files = ng_check_files(L, fields[FS], instance);
  if (wanted.files || instance->files) wanted.options.files = ng_game_files(instance);
  return wanted;
}

static void store_configuration(lua_State *L, int index, const configuration *wanted) {
  ng_instance *instance = lua_touserdata(L, index);
  instance->no_builtin = wanted->options.no_builtin;
  instance->max_pack_bytes = wanted->options.max_pack_bytes;
  if (!wanted->files) return;
  instance->files = wanted->files;
  ng_attach(L, index);
}

static int configure(lua_State *L) {
  if (!lua_istable(L, 1)) ng_type_error(L, ng_argument(1), "table");
  ng_instance *instance = ng_current_instance(L);
  configuration wanted = check_configuration(L, instance);
  namegen_status status = namegen_configure(ng_begin_call(L, instance), &wanted.options);
  if (status == NAMEGEN_OK) store_configuration(L, NG_INSTANCE, &wanted);
  return ng_end_call(L, instance, status, NULL, NULL);
}

int ng_lua_new(lua_State *L) {
  enum { OPTIONS = 1, INSTANCE, NO_PACK };
  lua_settop(L, OPTIONS);
  ng_instance *instance = ng_push_instance(L);
  namegen_allocator allocator = ng_own_core(L);
  lua_pushnil(L);
  configuration wanted = check_configuration(L, instance);
  store_configuration(L, INSTANCE, &wanted);
  wanted.options.allocator = allocator;
  instance->ng = namegen_new(&wanted.options);
  if (!instance->ng) return luaL_error(L, "not enough memory");
  push_interface(L, INSTANCE, NO_PACK);
  ng_pace_collector(L, instance->heap);
  return 1;
}

// Makes the table before opening the pack, so that running out of memory can't leave the pack
// emptied.
static int pack(lua_State *L) {
  namegen_text name = ng_check_text(L, ng_argument(1));
  namegen_text folder = ng_optional_text(L, ng_argument(2));
  push_interface(L, NG_INSTANCE, 1);
  ng_instance *instance = ng_current_instance(L);
  namegen_status status = namegen_open_pack(ng_begin_call(L, instance), name, folder);
  int results = ng_end_call(L, instance, status, NULL, NULL);
  if (status == NAMEGEN_OK) lua_pop(L, results);
  return results;
}

static const luaL_Reg functions[] = {
    {"generate", ng_lua_generate},
    {"generate_many", ng_lua_generate_many},
    {"record", ng_lua_record},
    {"recall", ng_lua_recall},
    {"team", ng_lua_team},
    {"seed", ng_lua_seed},
    {"limit_work", ng_lua_limit_work},
    {"stream", ng_lua_stream},
    {"restore", ng_lua_restore},
    {"configure", configure},
    {"load", ng_lua_load},
    {"load_string", ng_lua_load_string},
    {"load_mods", ng_lua_load_mods},
    {"mods", ng_lua_mods},
    {"use", ng_lua_use},
    {"language", ng_lua_language},
    {"languages", ng_lua_languages},
    {"define", ng_lua_define},
    {"extend", ng_lua_extend},
    {"remove", ng_lua_remove},
    {"add_faction", ng_lua_add_faction},
    {"block", ng_lua_block},
    {"allow", ng_lua_allow},
    {"is_blocked", ng_lua_is_blocked},
    {"respell", ng_lua_respell},
    {"pack", pack},
    {"unload", ng_lua_unload},
    {"poll", ng_lua_poll},
    {"reload", ng_lua_reload},
    {"check", ng_lua_check},
    {"audit", ng_lua_audit},
    {"has", ng_lua_has},
    {"list", ng_lua_list},
    {"factions", ng_lua_factions},
    {"packs", ng_lua_packs},
    {"info", ng_lua_info},
    {"faction", ng_lua_faction},
    {"explain", ng_lua_explain},
    {"short_path", ng_lua_short_path},
    {"fingerprint", ng_lua_fingerprint},
    {NULL, NULL},
};

static void push_interface(lua_State *L, int instance, int pack) {
  lua_createtable(L, 0, sizeof functions / sizeof *functions);
  lua_pushvalue(L, instance);
  lua_pushvalue(L, pack);
  luaL_setfuncs(L, functions, 2);
  lua_pushliteral(L, NAMEGEN_VERSION);
  lua_setfield(L, -2, "version");
}

// Finds the instance through any of the table's functions, since a game may wrap or remove some.
namegen *namegen_from_lua(lua_State *L, int index) {
  if (!L || !lua_istable(L, index) || !lua_checkstack(L, 3)) return NULL;
  index = lua_absindex(L, index);
  int top = lua_gettop(L);
  const ng_instance *instance = NULL;
  for (lua_pushnil(L); !instance && lua_next(L, index); lua_settop(L, top + 1)) {
    if (lua_iscfunction(L, -1) && lua_getupvalue(L, -1, 1)) instance = ng_to_instance(L, -1);
  }
  lua_settop(L, top);
  return instance ? instance->ng : NULL;
}
