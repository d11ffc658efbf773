// Refuses each of Lua's allocations in turn, during each of the module's functions. The call must
// fail for lack of memory, leak nothing, and leave the instance serving whole data.
#include <stdlib.h>

#include "lua/compat.h"
#include "namegen_lua.h"
#include "support.h"

typedef struct {
  size_t blocks;    // Not bytes: LuaJIT misstates the size of a closure that it failed to finish.
  size_t allowance; // Allocations until all are refused. Lua collects and tries again after one.
  bool has_refused;
} meter;

static bool refuses(meter *m) {
  m->has_refused |= m->allowance == 0;
  if (m->allowance == 0) return true;
  m->allowance--;
  return false;
}

// A script's Lua state and the core both take memory from realloc, which the linker leads here.
static meter *realloc_meter;
void *__real_realloc(void *block, size_t size);

void *__wrap_realloc(void *block, size_t size) {
  return realloc_meter && refuses(realloc_meter) ? NULL : __real_realloc(block, size);
}

// The binding meets a 64-bit LuaJIT without GC64, whose lua_newstate prints and fails.
lua_State *__wrap_lua_newstate(lua_Alloc allocator, void *user) {
  (void)allocator, (void)user;
  give_up("Must use luaL_newstate() for 64 bit target");
  return NULL;
}

#if LUA_VERSION_NUM >= 505
lua_State *__real_lua_newstate(lua_Alloc allocator, void *user, unsigned seed);
#define __real_lua_newstate(allocator, user) __real_lua_newstate(allocator, user, 0)
#else
lua_State *__real_lua_newstate(lua_Alloc allocator, void *user);
#endif

static void *allocate_for_script(void *user, void *block, size_t old_size, size_t new_size) {
  (void)user, (void)old_size;
  if (new_size > 0) return __wrap_realloc(block, new_size);
  free(block);
  return NULL;
}

static lua_State *script_state;
static bool has_no_states;

lua_State *__wrap_luaL_newstate(void) {
  if (has_no_states) return NULL;
  meter *m = realloc_meter;
#ifdef LUA_JITLIBNAME
  realloc_meter = NULL; // LuaJIT crashes by itself when it is refused.
#endif
  script_state = __real_lua_newstate(allocate_for_script, NULL);
  realloc_meter = m;
  return script_state;
}

// LuaJIT leaks its arena if a state is closed with another allocator than it was made with.
void __real_lua_close(lua_State *L);

void __wrap_lua_close(lua_State *L) {
  if (L == script_state) assert_true(lua_getallocf(L, NULL) == allocate_for_script);
  script_state = NULL;
  __real_lua_close(L);
}

static void *allocate(void *user, void *block, size_t old_size, size_t new_size) {
  meter *m = user;
  if (!block) old_size = 0;
  if (new_size > old_size && !realloc_meter && refuses(m)) return NULL;
  m->blocks += (size_t)(new_size > 0) - (block != NULL);
  if (new_size > 0) return __real_realloc(block, new_size);
  free(block);
  return NULL;
}

// `prepare` makes a new game. `judge` takes what a call gave while memory was short.
static const char GAME[] =
    "if jit then jit.off() end -- LuaJIT crashes when its machine code runs out of memory.\n"
    "files = {\n"
    "  ['mods'] = {'a'},\n"
    "  ['mods/a'] = {'names', 'names.lua'},\n"
    "  ['mods/a/names'] = {'orc.txt'},\n"
    "  ['mods/a/names.lua'] = [[require('namegen').add_faction('orcs', {\n"
    "    hats = {'horns'}, names = {default = 'orc'}}) print('hello')]],\n"
    "  ['elf.txt'] = 'El',\n"
    "}\n"
    "local function get(path) return files[path] end\n"
    "local function stat(path)\n"
    "  local file = files[path]\n"
    "  return file and {type = file[1] and 'directory' or 'file', size = #file}\n"
    "end\n"
    "options = {builtin = false, fs = {list = get, read = get, stat = stat}}\n"
    "function prepare()\n"
    "  files['mods/a/names/orc.txt'] = 'Ag\\nBog\\nCur\\nDag\\nErg\\nFug'\n"
    "  game = namegen.new(options)\n"
    "  assert(game.load_mods('mods').loaded[1] == 'a')\n"
    "  files['mods/a/names/orc.txt'] = 'Gor\\nHok\\nIrk'\n"
    "  game.load_string('Fa', 'fay.txt')\n"
    "  game.on_reload(function(report) heard = {report} end)\n"
    "  stream = game.stream({seed = 1, unique = true})\n"
    "  stream:generate('orc')\n"
    "  saved, before = stream:save(), game.fingerprint()\n"
    "  collectgarbage()\n"
    "end\n"
    "function remember() after = game.fingerprint() end\n"
    "function judge(ran, result, message)\n"
    "  local now = game.fingerprint()\n"
    "  assert(now == before or now == after, 'the data is neither the old nor the new')\n"
    "  assert(game.generate('orcs.default'))\n"
    "  local cause = not ran and result or not result and message\n"
    "    or type(result) == 'table' and result.errors and result.errors[1]\n"
    "  assert(not cause or cause:find('memory'), cause)\n"
    "end\n"
    "function confirm() assert(game.fingerprint() == after, 'the repeat gave other data') end\n";

// Calls the function under its arguments.
static void call(lua_State *L, int arguments, int results) {
  if (lua_pcall(L, arguments, results, 0) != LUA_OK) give_up("%s", lua_tostring(L, -1));
}

static void call_global(lua_State *L, const char *name) {
  lua_getglobal(L, name);
  call(L, 0, 0);
}

static lua_State *new_state(meter *m) {
  *m = (meter){.allowance = SIZE_MAX};
  lua_State *L = __real_lua_newstate(allocate, m);
  assert_non_null(L);
  luaL_openlibs(L);
  return L;
}

static void close_state(lua_State *L, const meter *m) {
  lua_close(L);
  assert_int_equal(m->blocks, 0);
}

static void call_with_plenty(lua_State *L) {
  lua_pushvalue(L, 1);
  call(L, 0, 2);
  if (!lua_toboolean(L, -2)) give_up("the call failed: %s", lua_tostring(L, -1));
  lua_pop(L, 2);
}

// False if the call needed no more than its allowance.
static bool call_with_allowance(lua_State *L, meter *m, size_t allowance) {
  lua_getglobal(L, "judge");
  lua_pushboolean(L, true);
  lua_pushvalue(L, 1);
  *m = (meter){m->blocks, .allowance = allowance};
  bool has_run = lua_pcall(L, 0, 2, 0) == LUA_OK;
  m->allowance = SIZE_MAX;
  lua_pushboolean(L, has_run);
  lua_replace(L, 3);
  call(L, lua_gettop(L) - 2, 0);
  return m->has_refused;
}

static void run(lua_State *L, const char *code) {
  assert_int_equal(luaL_loadstring(L, code), LUA_OK);
  call(L, 0, 0);
}

static lua_State *new_game(meter *m) {
  lua_State *L = new_state(m);
  lua_pushcfunction(L, luaopen_namegen);
  call(L, 0, 1);
  lua_setglobal(L, "namegen");
  run(L, GAME);
  return L;
}

static void starve(const char *expression, meter *m) {
  lua_State *L = new_game(m);
  assert_int_equal(luaL_loadstring(L, format("return %s", expression)), LUA_OK);

  call_global(L, "prepare");
  call_with_plenty(L);
  call_global(L, "remember");
  size_t allowance = 0;
  for (;; allowance++) {
    call_global(L, "prepare");
    if (!call_with_allowance(L, m, allowance)) break;
    call_with_plenty(L);
    call_global(L, "confirm");
  }
  assert_true(allowance > 0);
  close_state(L, m);
}

static void starve_the_game(void **state) {
  meter m;
  starve(*state, &m);
}

static void running_a_script(void **state) {
  (void)state;
  static meter m;
  realloc_meter = &m;
  starve("game.reload()", &m);
  realloc_meter = NULL;
}

static void a_script_that_cannot_start_fails_only_its_mod(void **state) {
  (void)state;
  meter m;
  lua_State *L = new_game(&m);
  run(L, "prepare()\n"
         "files['mods'], files['mods/b'] = {'a', 'b'}, {'names'}\n"
         "files['mods/b/names'], files['mods/b/names/imp.txt'] = {'imp.txt'}, 'Im'\n"
         "game = namegen.new(options)");
  has_no_states = true;
  run(L, "report, message = game.load_mods('mods')");
  has_no_states = false;
  run(L, "assert(report, message)\n"
         "assert(#report.errors == 1 and report.errors[1]:find('a/names.lua.*start'))\n"
         "assert(game.has('imp') and not game.has('orc'))\n"
         "assert(game.reload() and game.has('orc'))");
  close_state(L, &m);
}

static void opening_the_module(void **state) {
  (void)state;
  meter m;
  lua_State *L = new_state(&m);
  for (size_t allowance = 0;; allowance += 1 + allowance / 100) {
    lua_pushcfunction(L, luaopen_namegen);
    m.allowance = allowance;
    int status = lua_pcall(L, 0, 1, 0);
    m.allowance = SIZE_MAX;
    if (status == LUA_OK) break;
    assert_non_null(strstr(lua_tostring(L, -1), "memory"));
    lua_pop(L, 1);
  }
  assert_true(namegen_has(namegen_from_lua(L, -1), namegen_string("elf")));
  close_state(L, &m);
}

#define STARVE(expression)                                                                         \
  ((struct CMUnitTest){(expression), starve_the_game, .initial_state = (expression)})

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(opening_the_module),
      STARVE("namegen.new(options)"),
      STARVE("game.load('elf.txt')"),
      STARVE("game.load_string('Im', 'imp.txt')"),
      STARVE("game.load_mods('mods', {only = {'a'}})"),
      STARVE("game.reload()"),
      STARVE("not game.has('fay') or assert(game.unload('fay.txt'))"),
      STARVE("game.pack('mine').define('imp', {words = {{prefix = {'Im'}, suffix = {'p'}}}})"),
      STARVE("game.add_faction('imps', {hats = {'cap'}, names = {default = {'Im', '{orc}'}}})"),
      STARVE("game.define('imp', {rows = {{name = 'Im', weight = 0.5, legs = 2}, {name = 'Ip'}}})"),
      STARVE("game.block({'ag'})"),
      STARVE("game.block({'ag', 'Süß'}, {words = true})"),
      STARVE("game.allow({'ag'})"),
      STARVE("assert(game.block({'ag'})) and game.is_blocked('Hag')"),
      STARVE("game.respell('Łoś', {'Lo', 's'})"),
      STARVE("game.command('audit orc 20 --words elf.txt', {admin = true})"),
      STARVE("game.generate_many('orc', 3, {unique = true})"),
      STARVE("game.generate('{$orc} {$n}', {with = {n = 12}, parts = {'short'}})"),
      STARVE("game.generate_many('orc', 8, {unique = true, overflow = '{$name}{$number}'})"),
      STARVE("game.generate_many('orc', 3, {parts = true})"),
      STARVE("game.team('orcs')"),
      STARVE("game.team('orcs', {with = {orc = 'Zug'}, parts = true})"),
      STARVE("stream:team('orcs', {size = 2})"),
      STARVE("stream:record('{$orc} {$n}', {with = {n = 12}})"),
      STARVE("game.recall(assert(game.record('orc', {key = 1})), {parts = true, language = 'de'})"),
      STARVE("game.generate('{$a}', {inherit = {a = assert(game.record('orc', {key = 1}))}})"),
      STARVE("game.explain((assert(game.record('orc', {key = 1}))))"),
      STARVE("game.team('orcs', {size = 2, records = true})"),
      STARVE("game.restore(saved):save()"),
      STARVE("game.explain('orc', 'Ag')"),
      STARVE("game.explain('orcs.default', 'Ag', {with = {n = 1}})"),
      STARVE("game.command('name {$n}{orc} 2 --with n=1 --parts')"),
      STARVE("game.info('orc') and game.faction('orcs') and game.list()"),
      STARVE("game.command('check mods', {admin = true})"),
      STARVE("game.complete('name o')"),
      cmocka_unit_test(running_a_script),
      cmocka_unit_test(a_script_that_cannot_start_fails_only_its_mod),
  };
  return RUN_TESTS(tests);
}
