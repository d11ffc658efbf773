// Holds the sandbox's pattern matcher to Lua's own. The input is a pattern, a subject and a
// replacement, on three lines.
#include <lauxlib.h>
#include <lualib.h>
#include <stdlib.h>

#include "lua/sandbox/matching.h"
#include "lua/sandbox/platform.h"
#include "lua/sandbox/state.h"
#include "targets.h"

// Lua's matcher can't be interrupted, so the subject is cut to where backtracking is quick.
static const char COMPARISON[] =
    "local ours = ...\n"
    "local function longest_subject(pattern)\n"
    "  local _, repeats = pattern:gsub('[-*+?]', '')\n"
    "  local length, ways = 0, 1\n"
    "  while ways < 2000 and length < 64 do\n"
    "    length = length + 1\n"
    "    ways = ways * (length + repeats + 1) / length\n"
    "  end\n"
    "  return length\n"
    "end\n"
    "local function run(library, name, ...)\n"
    "  if name ~= 'gmatch' then return library[name](...) end\n"
    "  local found = {}\n"
    "  for a, b in library.gmatch(...) do found[#found + 1] = ('%q %q'):format(a, b) end\n"
    "  return table.concat(found, ',')\n"
    "end\n"
    "local function compare(name, ...)\n"
    "  local got = table.pack(pcall(run, ours, name, ...))\n"
    "  -- Lua lets this pass if nothing asks for that capture.\n"
    "  if not got[1] and got[2]:find('unfinished capture') then return end\n"
    "  local wanted = table.pack(pcall(run, string, name, ...))\n"
    "  for i = 1, wanted[1] and math.max(got.n, wanted.n) or 1 do\n"
    "    if got[i] ~= wanted[i] then error(('%s: %q, not %q'):format(name, got[i], wanted[i])) "
    "end\n"
    "  end\n"
    "end\n"
    "return function(input)\n"
    "  local pattern, subject, replacement = input:match('([^\\n]*)\\n?([^\\n]*)\\n?(.*)')\n"
    "  pattern = pattern:sub(1, 100)\n"
    "  subject = subject:sub(1, longest_subject(pattern))\n"
    "  local start = #replacement % 7 - 3\n"
    "  compare('find', subject, pattern)\n"
    "  compare('find', subject, pattern, start, true)\n"
    "  compare('match', subject, pattern, start)\n"
    "  compare('gmatch', subject, pattern)\n"
    "  compare('gsub', subject, pattern, replacement)\n"
    "end\n";

static const luaL_Reg OURS[] = {
    {"find", ng_script_find},
    {"match", ng_script_match},
    {"gmatch", ng_script_gmatch},
    {"gsub", ng_script_gsub},
    {NULL, NULL},
};

static void *allocate(void *sandbox, void *block, size_t old_size, size_t new_size) {
  (void)sandbox;
  (void)old_size;
  if (new_size > 0) return realloc(block, new_size);
  free(block);
  return NULL;
}

// The matcher finds its sandbox as the allocator's data.
static lua_State *new_state(ng_sandbox *sandbox) {
  sandbox->ng = namegen_new(&(namegen_options){.no_builtin = true});
  lua_State *L = lua_newstate(allocate, sandbox);
  REQUIRE(sandbox->ng && L);
  luaL_openlibs(L);
  REQUIRE(luaL_loadstring(L, COMPARISON) == LUA_OK);
  lua_newtable(L);
  luaL_setfuncs(L, OURS, 0);
  lua_call(L, 1, 1);
  return L;
}

void fuzz_matcher(namegen_text input, const char *file) {
  (void)file;
  static ng_sandbox sandbox;
  static lua_State *L;
  if (LUA_VERSION_NUM != 504) return; // LuaJIT's patterns are those of Lua 5.1.
  if (!L) L = new_state(&sandbox);
  sandbox.started = ng_thread_seconds();
  lua_pushvalue(L, 1);
  lua_pushlstring(L, input.bytes, input.length);
  if (lua_pcall(L, 1, 0, 0) != LUA_OK) fuzz_fail(__FILE__, __LINE__, lua_tostring(L, -1));
  lua_gc(L, LUA_GCCOLLECT, 0); // Or libFuzzer takes the garbage for a leak, and scans the heap.
}
