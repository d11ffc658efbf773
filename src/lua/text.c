// The functions on text that the module's Lua files have in `core`. They need no instance.
#include "lua/text.h"

#include "common/escape.h"
#include "lua/specs.h"

// The string in a list that is spelled most like a word, or nil if none is close.
int ng_lua_nearest(lua_State *L) {
  namegen_text word = ng_check_text(L, ng_argument(1));
  namegen_list choices = ng_check_strings(L, ng_argument(2));
  size_t index = namegen_nearest(word, choices);
  if (choices.count == 0 || !namegen_is_close(word, choices.items[index])) return 0;
  lua_rawgeti(L, 2, (lua_Integer)index + 1);
  return 1;
}

// Folds case, as for comparing ids. Text too long to be an id is returned unchanged.
int ng_lua_fold(lua_State *L) {
  namegen_text text = ng_check_text(L, ng_argument(1));
  char folded[3 * NAMEGEN_MAX_NAME_BYTES]; // Folding can triple a text.
  size_t length = namegen_fold(text, folded, sizeof folded);
  if (length > 0) text = (namegen_text){folded, length};
  lua_pushlstring(L, text.bytes, text.length);
  return 1;
}

// Whether a translation with the first tag serves a reader of the second.
int ng_lua_serves(lua_State *L) {
  namegen_text translation = ng_check_text(L, ng_argument(1));
  lua_pushboolean(L, namegen_language_serves(translation, ng_check_text(L, ng_argument(2))));
  return 1;
}

// Text with its control characters and invalid bytes written in hex.
int ng_lua_escape(lua_State *L) {
  namegen_text text = ng_check_text(L, ng_argument(1));
  luaL_Buffer escaped;
  luaL_buffinit(L, &escaped);
  for (size_t at = 0; at < text.length;) {
    ng_escape_space space;
    namegen_text piece = ng_escape_next(text, &at, &space);
    luaL_addlstring(&escaped, piece.bytes, piece.length);
  }
  luaL_pushresult(&escaped);
  return 1;
}
