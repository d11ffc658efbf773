// What a program that edits mods needs of the library, beyond a game's functions.
#include "npm/editor.h"

#include "base/encoding.h"
#include "embed/embedded.h"
#include "files/files.h"
#include "generator/modifier/modifier.h"
#include "lua/arguments.h"
#include "lua/results.h"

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
    if (diagnostics.status == NAMEGEN_OK) ng_push_text(L, &text);
  }
  ng_pool_clear(&pool);
  return lua_gettop(L) - 1;
}

// The stock packs' files, as pairs of a path and a text.
static int stock_files(lua_State *L) {
  lua_newtable(L);
  for (const ng_embedded_file *file = ng_stock_files; file->name; file++) {
    ng_push_list(L,
                 &(namegen_list){
                     (namegen_text[]){namegen_string(file->name), {file->bytes, file->length}}, 2});
    lua_rawseti(L, -2, file - ng_stock_files + 1);
  }
  return 1;
}

// The names of the built-in modifiers.
static int steps(lua_State *L) {
  lua_newtable(L);
  int count = 0;
  for (size_t i = 0; ng_text_function_name(i).bytes; i++) {
    namegen_text name = ng_text_function_name(i);
    ng_push_text(L, &name);
    lua_rawseti(L, -2, ++count);
  }
  for (const ng_embedded_file *file = ng_modifier_files; file->name; file++) {
    namegen_text name = ng_stem(namegen_string(file->name));
    ng_push_text(L, &name);
    lua_rawseti(L, -2, ++count);
  }
  return 1;
}

static const luaL_Reg editor_functions[] = {
    {"decode", decode},
    {"stock_files", stock_files},
    {"steps", steps},
    {NULL, NULL},
};

int ng_open_editor(lua_State *L) {
  luaL_newlib(L, editor_functions);
  return 1;
}
