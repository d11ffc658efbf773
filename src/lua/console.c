// The console for a host without Lua: the module's own, in a state that borrows the host's core.
#include <stdlib.h>

#include "lua/arguments.h"
#include "lua/interface.h"
#include "lua/module.h"
#include "lua/namegen_lua.h"
#include "lua/specs.h"

// In the registry, `&L` is the key of the instance's table, and `&answer` of the last result.
struct namegen_console {
  namegen *ng;
  lua_State *L;
  namegen_text answer;
};

typedef struct console_call {
  namegen_console *console;
  void (*push_result)(lua_State *L, struct console_call *call);
  namegen_text line;
  bool is_admin;
  const namegen_command *command;
  namegen_list lines;
  bool has_failed;
} console_call;

static void open_library(lua_State *L, const char *name, lua_CFunction opener) {
  lua_pushcfunction(L, opener);
  lua_pushstring(L, name);
  lua_call(L, 1, 1);
  lua_setglobal(L, name);
}

static int open_console(lua_State *L) {
  namegen_console *console = lua_touserdata(L, 1);
  open_library(L, "_G", luaopen_base);
  open_library(L, "math", luaopen_math);
  open_library(L, "string", luaopen_string);
  open_library(L, "table", luaopen_table);
  ng_lua_import(L, "instance");
  lua_getfield(L, -1, "wrap");
  ng_push_borrowed(L, console->ng);
  lua_call(L, 1, 1);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &console->L);
  lua_pushboolean(L, true); // With the key in place, storing a result never allocates.
  lua_rawsetp(L, LUA_REGISTRYINDEX, &console->answer);
  return 1;
}

namegen_console *namegen_console_new(namegen *ng) {
  namegen_console *console = ng ? malloc(sizeof *console) : NULL;
  if (!console) return NULL;
  *console = (namegen_console){ng, luaL_newstate(), NG_LITERAL("")};
  if (console->L && ng_protect(console->L, open_console, console)) return console;
  namegen_console_close(console);
  return NULL;
}

void namegen_console_close(namegen_console *console) {
  if (console && console->L) lua_close(console->L);
  free(console);
}

namegen_text namegen_console_answer(const namegen_console *console) {
  return console ? console->answer : (namegen_text){0};
}

static int make_call(lua_State *L) {
  console_call *call = lua_touserdata(L, 1);
  lua_rawgetp(L, LUA_REGISTRYINDEX, &call->console->L);
  call->push_result(L, call);
  lua_gc(L, LUA_GCCOLLECT, 0); // The collector can't see the size of a borrowed core's streams.
  return 1;
}

// Pops a result or an error. One that is a string becomes the answer.
static void keep_answer(namegen_console *console) {
  lua_State *L = console->L;
  console->answer = lua_type(L, -1) == LUA_TSTRING ? ng_text_at(L, -1) : namegen_string("");
  lua_rawsetp(L, LUA_REGISTRYINDEX, &console->answer);
}

// Lua's lines and arguments mean nothing to this host.
static int push_cause(lua_State *L) {
  namegen_console *console = lua_touserdata(L, 1);
  ng_lua_import(L, "checks");
  lua_getfield(L, -1, "cause");
  lua_pushlstring(L, console->answer.bytes, console->answer.length);
  lua_call(L, 1, 1);
  return 1;
}

static bool perform(console_call *call) {
  namegen_console *console = call->console;
  if (!console) return false;
  bool has_returned = ng_protect(console->L, make_call, call);
  keep_answer(console);
  if (has_returned) return !call->has_failed;
  ng_protect(console->L, push_cause, console);
  keep_answer(console);
  return false;
}

static void push_argument(lua_State *L, namegen_text text, const char *what) {
  if (!text.bytes && text.length > 0) luaL_error(L, "%s is NULL", what);
  lua_pushlstring(L, text.bytes ? text.bytes : "", text.length);
}

static void run_line(lua_State *L, console_call *call) {
  lua_getfield(L, -1, "command");
  push_argument(L, call->line, "the line");
  lua_newtable(L);
  lua_pushboolean(L, call->is_admin);
  lua_setfield(L, -2, "admin");
  lua_call(L, 2, 2);
  call->has_failed = !lua_toboolean(L, -2);
}

bool namegen_console_run(namegen_console *console, namegen_text line, bool admin) {
  return perform(&(console_call){console, run_line, .line = line, .is_admin = admin});
}

static void complete_line(lua_State *L, console_call *call) {
  lua_getfield(L, -1, "complete");
  push_argument(L, call->line, "the line");
  lua_call(L, 1, 1);
  call->lines = ng_check_strings(L, ng_argument(lua_gettop(L))); // Pushes the list's owner.
}

bool namegen_console_complete(namegen_console *console, namegen_text line, namegen_list *lines) {
  if (!lines) {
    if (console) console->answer = namegen_string("the place for the result is NULL");
    return false;
  }
  console_call call = {console, complete_line, .line = line};
  bool is_done = perform(&call);
  *lines = is_done ? call.lines : (namegen_list){0};
  return is_done;
}

static int run_command(lua_State *L) {
  const namegen_command *command = lua_touserdata(L, lua_upvalueindex(1));
  namegen_list words = ng_check_strings(L, ng_argument(1));
  namegen_text answer = {0};
  lua_pushboolean(L, command->run(command->user, &words, &answer));
  if (!answer.bytes) return 1;
  lua_pushlstring(L, answer.bytes, answer.length);
  return 2;
}

static void add_command(lua_State *L, console_call *call) {
  const namegen_command *command = call->command;
  if (!command || !command->run) {
    luaL_error(L, "the command or its function is NULL");
    return;
  }
  lua_getfield(L, -1, "add_command");
  push_argument(L, command->name, "the name");
  lua_newtable(L);
  push_argument(L, command->help, "the help");
  lua_setfield(L, -2, "help");
  lua_pushboolean(L, command->admin);
  lua_setfield(L, -2, "admin");
  *(namegen_command *)lua_newuserdata(L, sizeof *command) = *command;
  lua_pushcclosure(L, run_command, 1);
  lua_setfield(L, -2, "run");
  lua_call(L, 2, 1);
}

bool namegen_console_add(namegen_console *console, const namegen_command *command) {
  return perform(&(console_call){console, add_command, .command = command});
}
