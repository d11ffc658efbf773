// Loads and runs a script's files: names.lua, and those that it requires.
#include "lua/sandbox/require.h"

#include "lua/arguments.h"
#include "lua/sandbox/budget.h"
#include "lua/sandbox/sources.h"

enum { PIECE_BYTES = 256 };

static const char modules_key = 0; // In the registry: the loaded modules, by name.

// ---- Running a file ----

static const ng_script_source *add_source(lua_State *L, const namegen_script *file,
                                          const char *module, const char *path) {
  ng_sandbox *sandbox = ng_sandbox_of(L);
  const ng_script_source *source = ng_add_script_source(sandbox, file, module, path);
  if (source) return source;
  ng_stop(sandbox, NAMEGEN_MEMORY, "out of memory");
  ng_raise_if_stopped(L);
  return NULL;
}

// No hook runs in Lua's compiler, which takes quadratic time on some input. Feeding it small pieces
// lets the budget be checked between them.
static const char *read_piece(lua_State *L, void *data, size_t *length) {
  namegen_text *rest = data;
  const char *piece = rest->bytes;
  *length = rest->length < PIECE_BYTES ? rest->length : PIECE_BYTES;
  if (!ng_try_charge(ng_sandbox_of(L), (uint64_t)*length * NG_PRICE_OF_A_SOURCE_BYTE)) *length = 0;
  if (*length == 0) return NULL;
  *rest = (namegen_text){piece + *length, rest->length - *length};
  return piece;
}

// Pushes the file's result.
static void run_source(lua_State *L, const ng_script_source *source, const char *argument) {
  ng_sandbox *sandbox = ng_sandbox_of(L);
  sandbox->nesting.loading = source;
  namegen_text rest = source->file->source;
  int status = ng_load_source(L, read_piece, &rest, source->chunk_name);
  ng_raise_if_stopped(L);
  if (status != LUA_OK) lua_error(L);
  lua_pushstring(L, argument);
  lua_call(L, 1, 1);
  sandbox->nesting.loading = source->required_by;
}

int ng_run_main_source(lua_State *L) {
  run_source(L, add_source(L, ng_sandbox_of(L)->script, "names", "names.lua"), "names");
  return 0;
}

// ---- require ----

static void push_modules(lua_State *L) {
  lua_rawgetp(L, LUA_REGISTRYINDEX, &modules_key);
  if (!lua_isnil(L, -1)) return;
  lua_pop(L, 1);
  lua_newtable(L);
  lua_pushvalue(L, -1);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &modules_key);
}

void ng_register_module(lua_State *L, const char *name) {
  push_modules(L);
  lua_insert(L, -2);
  lua_setfield(L, -2, name);
  lua_pop(L, 1);
}

static void check_for_cycle(lua_State *L, const char *module) {
  const ng_script_source *source = ng_sandbox_of(L)->nesting.loading;
  const char *chain = module;
  for (; source; source = source->required_by) {
    chain = lua_pushfstring(L, "%s -> %s", source->module, chain);
    if (strcmp(source->module, module) == 0) luaL_error(L, "files require each other: %s", chain);
    if (source->required_by) luaL_checkstack(L, LUA_MINSTACK, NULL);
  }
}

// NULL if there is no such file.
static const ng_script_source *read_source(lua_State *L, const char *module, const char *suffix) {
  ng_sandbox *sandbox = ng_sandbox_of(L);
  ng_charge_steps(L, NG_PRICE_OF_A_REQUIRED_PATH);
  const char *path = lua_pushfstring(L, "%s%s", module, suffix);
  const namegen_script *file;
  namegen_status status = namegen_script_read(sandbox->ng, namegen_string(path), &file);
  if (status == NAMEGEN_OK) return add_source(L, file, module, path);
  if (status == NAMEGEN_MEMORY) ng_stop(sandbox, status, "out of memory");
  ng_charge_steps(L, 0); // Reading may have spent the budget.
  if (status == NAMEGEN_LIMIT) ng_stop(sandbox, status, "a required file is past the size limit");
  ng_raise_if_stopped(L);
  return NULL;
}

static const ng_script_source *find_module(lua_State *L, namegen_text name, const char *module) {
  const ng_script_source *source = read_source(L, module, ".lua");
  if (source) return source;
  namegen_text error = namegen_error(ng_sandbox_of(L)->ng);
  lua_pushlstring(L, error.bytes, error.length);
  const char *cause = lua_tostring(L, -1);
  source = read_source(L, module, "/init.lua");
  if (!source) luaL_error(L, "module %s not found: %s", ng_push_quoted(L, name), cause);
  return source;
}

int ng_script_require(lua_State *L) {
  namegen_text name = ng_check_text(L, ng_argument(1));
  if (name.length == 0 || name.length > NAMEGEN_MAX_NAME_BYTES ||
      strcspn(name.bytes, ":\\") != name.length) {
    return luaL_error(L, "%s is no module's name", ng_push_quoted(L, name));
  }
  const char *module = luaL_gsub(L, name.bytes, ".", "/");
  push_modules(L);
  lua_getfield(L, -1, module);
  if (!lua_isnil(L, -1)) return 1;
  check_for_cycle(L, module);
  run_source(L, find_module(L, name, module), name.bytes);
  if (lua_isnil(L, -1)) lua_pushboolean(L, true);
  lua_pushvalue(L, -1);
  ng_register_module(L, module);
  return 1;
}
