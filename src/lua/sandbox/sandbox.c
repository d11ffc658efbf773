// Runs a mod's script in a Lua state of its own, and reports how it ended. docs/sandbox.md lists
// the guarantees.
#include "lua/namegen_lua.h"

#include "lua/sandbox/base.h"
#include "lua/sandbox/binding.h"
#include "lua/sandbox/budget.h"
#include "lua/sandbox/convert.h"
#include "lua/sandbox/platform.h"
#include "lua/sandbox/require.h"
#include "lua/sandbox/sources.h"

// The message handler. Not every error message has a position, so this records one before the stack
// unwinds.
static int record_error_place(lua_State *L) {
  ng_sandbox *sandbox = ng_sandbox_of(L);
  if (!sandbox->stopped) sandbox->place = ng_locate(L);
  // Lua 5.5 would put words of its own in place of nil.
  if (lua_isnil(L, 1)) lua_pushliteral(L, "the script raised a nil value");
  return 1;
}

static void report_error(lua_State *L, ng_sandbox *sandbox) {
  int error = lua_gettop(L);
  if (!lua_isstring(L, error) && !luaL_getmetafield(L, error, "__tostring")) {
    lua_pushfstring(L, "the script raised a %s value", luaL_typename(L, error));
    lua_replace(L, error);
  }
  namegen_text message = ng_push_tostring(L, error);
  ng_strip_position(sandbox, &message, &sandbox->place);
  if (message.length > NAMEGEN_MAX_NAME_BYTES) message.length = NAMEGEN_MAX_NAME_BYTES;
  if (!sandbox->stopped) namegen_script_fail(sandbox->ng, &sandbox->place, NAMEGEN_SCRIPT, message);
}

static int run_protected(lua_State *L) {
  ng_sandbox *sandbox = ng_sandbox_of(L);
  ng_open_script_base(L);
  ng_replace_globals(L);
  ng_open_script_namegen(L);
  ng_register_module(L, "namegen");
  lua_pushcfunction(L, record_error_place);
  lua_pushcfunction(L, ng_run_main_source);
  int status = lua_pcall(L, 0, 0, -2);
  if (ng_try_charge(sandbox, 0) && status != LUA_OK) report_error(L, sandbox);
  return 1;
}

static void report_stop(const ng_sandbox *sandbox) {
  namegen_text cause = namegen_string(sandbox->stop_cause);
  namegen_script_fail(sandbox->ng, &sandbox->place, sandbox->stopped, cause);
}

// Not NAMEGEN_MEMORY, which would fail the whole call: the other mods may still load.
static void stop_before_start(ng_sandbox *sandbox) {
  ng_stop(sandbox, NAMEGEN_SCRIPT, "the script can't start: there is no memory for its Lua state");
}

// LuaJIT gives its arena back to the system only if it finds its own allocator in place.
static void close_state(lua_State *L, const ng_sandbox *sandbox) {
  lua_setallocf(L, sandbox->allocate, sandbox->allocator_data);
  lua_close(L);
}

static void run(void *data) {
  ng_sandbox *sandbox = data;
  lua_State *L = ng_new_metered_state(sandbox);
  sandbox->L = L;
  if (!L) {
    stop_before_start(sandbox);
  } else if (!ng_protect(L, run_protected, NULL)) {
    ng_stop(sandbox, NAMEGEN_SCRIPT, "the script raised an error that can't be shown");
  }
  if (sandbox->stopped) report_stop(sandbox);
  sandbox->L = NULL;
  if (L) close_state(L, sandbox);
  ng_free_script_sources(sandbox);
}

void namegen_run_lua(void *user, namegen *ng, const namegen_script *script) {
  (void)user;
  if (!ng || !script || !script->source.bytes || !script->path.bytes) {
    namegen_script_fail(ng, NULL, NAMEGEN_MISUSE,
                        namegen_string("the script, its path or its source is NULL"));
    return;
  }
  ng_sandbox sandbox = {.ng = ng, .script = script, .place = {.file = script->path}};
  if (ng_in_c_locale(run, &sandbox)) return;
  stop_before_start(&sandbox);
  report_stop(&sandbox);
}
