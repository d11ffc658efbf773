// Types each line of the input into the console of a new instance, whose files are in a table.
#include <lauxlib.h>
#include <lualib.h>

#include "namegen_lua.h"
#include "targets.h"

static const char SESSION[] =
    "local namegen, input = ...\n"
    "local files = {\n"
    "  ['mods'] = {'orcs'},\n"
    "  ['mods/orcs'] = {'names', 'names.lua'},\n"
    "  ['mods/orcs/names'] = {'orc.txt'},\n"
    "  ['mods/orcs/names/orc.txt'] = 'word\\nprefix\\nGr\\nUg\\nsuffix\\nak\\nuk',\n"
    "  ['mods/orcs/names.lua'] = [[require('namegen').add_faction('orcs', {\n"
    "    hats = {'skull'}, names = {default = 'orc', chief = '{orc} the Great'}})]],\n"
    "  ['elf.txt'] = 'Ael\\nÉowen',\n"
    "  ['broken.txt'] = '{nothing',\n"
    "}\n"
    "local function get(path) return files[path] end\n"
    "local function stat(path)\n"
    "  local file = files[path]\n"
    "  return file and {type = file[1] and 'directory' or 'file', size = #file, modtime = 1}\n"
    "end\n"
    "local game = namegen.new({builtin = false, fs = {list = get, read = get, stat = stat}})\n"
    "assert(game.load_mods('mods').loaded[1] == 'orcs')\n"
    "game.add_command('echo', {help = 'Echoes.', run = function(args) return args[1] end})\n"
    "local lines = 0\n"
    "for line in input:gmatch('[^\\n]+') do\n"
    "  local before = game.fingerprint()\n"
    "  game.command(line)\n"
    "  assert(game.fingerprint() == before, 'a player changed the data')\n"
    "  local ok, text = game.command(line, {admin = true})\n"
    "  assert(type(ok) == 'boolean' and type(text) == 'string')\n"
    "  assert(line:find('lua', 1, true) or not text:find('namegen/%a+%.lua:%d'), text)\n"
    "  for _, whole in ipairs(game.complete(line)) do assert(type(whole) == 'string') end\n"
    "  lines = lines + 1\n"
    "  if lines == 4 then break end\n"
    "end\n";

// Compiling the module takes longer than a session, so one state serves every input.
static lua_State *shared_state(void) {
  static lua_State *L;
  if (L) return L;
  L = luaL_newstate();
  REQUIRE(L);
  luaL_openlibs(L);
  REQUIRE(luaL_loadstring(L, SESSION) == LUA_OK);
  lua_pushcfunction(L, luaopen_namegen);
  lua_call(L, 0, 1);
  return L;
}

void fuzz_console(namegen_text input, const char *file) {
  (void)file;
  lua_State *L = shared_state();
  lua_pushvalue(L, 1);
  lua_pushvalue(L, 2);
  lua_pushlstring(L, input.bytes, input.length);
  if (lua_pcall(L, 2, 0, 0) != LUA_OK) fuzz_fail(__FILE__, __LINE__, lua_tostring(L, -1));
  lua_gc(L, LUA_GCCOLLECT, 0);
}
