// The playground's Lua state. The page calls its functions through Lua's own C interface.
#include <lualib.h>

#include "base/encoding.h"
#include "embed/embedded.h"
#include "files/files.h"
#include "generator/modifier/modifier.h"
#include "lua/arguments.h"
#include "lua/namegen_lua.h"

lua_State *playground_open(void);

static void push_text(lua_State *L, namegen_text text) {
  lua_pushlstring(L, text.bytes, text.length);
}

// A file's bytes as the library reads them, or nil if it finds that they are no text.
static int decode(lua_State *L) {
  namegen_text bytes = ng_check_text(L, ng_argument(1));
  static ng_pool pool; // Static, so that a jump can't leave it undefined.
  jmp_buf escape;
  ng_heap heap = {.escape = &escape};
  ng_pool_init(&pool, &heap);
  if (setjmp(escape) == 0) {
    ng_diagnostics diagnostics = {.pool = &pool};
    namegen_text text = ng_decode(&pool, bytes, &(ng_place){0}, &diagnostics);
    if (diagnostics.status == NAMEGEN_OK) push_text(L, text);
  }
  ng_pool_clear(&pool);
  return lua_gettop(L) - 1;
}

// The stock packs' files, as a map from path to text.
static int stock_files(lua_State *L) {
  lua_newtable(L);
  for (const ng_embedded_file *file = ng_stock_files; file->name; file++) {
    lua_pushlstring(L, file->bytes, file->length);
    lua_setfield(L, -2, file->name);
  }
  return 1;
}

// The names of the built-in modifiers.
static int steps(lua_State *L) {
  lua_newtable(L);
  int count = 0;
  for (size_t i = 0; ng_text_function_name(i).bytes; i++) {
    push_text(L, ng_text_function_name(i));
    lua_rawseti(L, -2, ++count);
  }
  for (const ng_embedded_file *file = ng_modifier_files; file->name; file++) {
    push_text(L, ng_stem(namegen_string(file->name)));
    lua_rawseti(L, -2, ++count);
  }
  return 1;
}

static const luaL_Reg functions[] = {
    {"decode", decode},
    {"stock_files", stock_files},
    {"steps", steps},
    {NULL, NULL},
};

lua_State *playground_open(void) {
  lua_State *L = luaL_newstate();
  luaL_requiref(L, "_G", luaopen_base, true);
  luaL_requiref(L, "coroutine", luaopen_coroutine, true);
  luaL_requiref(L, "math", luaopen_math, true);
  luaL_requiref(L, "string", luaopen_string, true);
  luaL_requiref(L, "table", luaopen_table, true);
  luaL_requiref(L, "namegen", luaopen_namegen, true);
  luaL_newlib(L, functions);
  lua_setglobal(L, "playground");
  lua_settop(L, 0);
  return L;
}
