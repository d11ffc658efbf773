// Runs a mod's script in a Lua state of its own, and reports how it ended.
#include "sandbox.h"

#include "library.h"
#include "platform.h"

// An error that says nothing of its place happened where the dead thread stands.
static void report_error(lua_State *L, ng_sandbox *sandbox) {
  sandbox->stop_place = ng_locate(sandbox->thread);
  lua_xmove(sandbox->thread, L, 1);
  int error = lua_gettop(L);
  if (!lua_isstring(L, error) && !luaL_getmetafield(L, error, "__tostring")) {
    lua_pushfstring(L, "the script raised a %s value", luaL_typename(L, error));
    lua_replace(L, error);
  }
  namegen_text message = ng_push_shown(L, error);
  namegen_caller place = sandbox->stop_place;
  ng_take_place(sandbox, &message, &place);
  if (message.length > NAMEGEN_MAX_NAME_BYTES) message.length = NAMEGEN_MAX_NAME_BYTES;
  if (!sandbox->stopped) namegen_script_fail(sandbox->ng, &place, NAMEGEN_SCRIPT, message);
}

// The script runs in a thread, whose frames outlive an error. A message handler would miss memory
// errors.
static int run_protected(lua_State *L) {
  ng_sandbox *sandbox = ng_sandbox_of(L);
  ng_open_script_base(L);
  ng_replace_globals(L);
  ng_open_script_namegen(L);
  ng_provide(L, "namegen");
  sandbox->thread = lua_newthread(L);
  lua_pushcfunction(L, ng_run_main_source);
  lua_xmove(L, sandbox->thread, 1);
  int status = ng_start_thread(sandbox->thread, L);
  if (ng_try_charge(sandbox, 0) && status != LUA_OK) report_error(L, sandbox);
  lua_pushnil(L);
  return 1;
}

static void report_stop(ng_sandbox *sandbox) {
  namegen_caller place = sandbox->stop_place;
  if (!place.file.bytes && sandbox->thread) place = ng_locate(sandbox->thread);
  if (!place.file.bytes) place.file = sandbox->script->path;
  namegen_script_fail(sandbox->ng, &place, sandbox->stopped, namegen_string(sandbox->stop_cause));
}

static void run(void *data) {
  ng_sandbox *sandbox = data;
  lua_State *L = ng_new_metered_state(sandbox);
  if (!L) {
    ng_stop(sandbox, NAMEGEN_MEMORY, "no Lua state could be made for the script");
  } else if (!ng_protect(L, run_protected, NULL)) {
    ng_stop(sandbox, NAMEGEN_SCRIPT, "the script raised an error that can't be shown");
  }
  if (sandbox->stopped) report_stop(sandbox);
  sandbox->thread = NULL;
  if (L) lua_close(L);
  ng_free_sources(sandbox);
}

void ng_run_script(void *user, namegen *ng, const namegen_script *script) {
  (void)user;
  ng_sandbox sandbox = {.ng = ng, .script = script};
  if (ng_in_c_locale(run, &sandbox)) return;
  ng_stop(&sandbox, NAMEGEN_MEMORY, "out of memory");
  report_stop(&sandbox);
}
