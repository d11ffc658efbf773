// The program's arguments as UTF-8.
#include "cli/arguments.h"

#ifdef _WIN32

#include <windows.h>

#include <lauxlib.h>
#include <shellapi.h>

static void push_utf8(lua_State *L, const wchar_t *word) {
  int size = WideCharToMultiByte(CP_UTF8, 0, word, -1, NULL, 0, NULL, NULL);
  if (size == 0) luaL_error(L, "can't read the command line");
  char *bytes = lua_newuserdata(L, (size_t)size);
  WideCharToMultiByte(CP_UTF8, 0, word, -1, bytes, size, NULL, NULL);
  lua_pushstring(L, bytes);
  lua_remove(L, -2);
}

// `argv` was converted to the system's code page, which can't hold most alphabets.
void ng_push_arguments(lua_State *L, int argc, char **argv) {
  (void)argv;
  wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &argc);
  if (!words) luaL_error(L, "can't read the command line");
  lua_newtable(L);
  for (int i = 1; i < argc; i++) {
    push_utf8(L, words[i]);
    lua_rawseti(L, -2, i);
  }
  LocalFree(words);
}

#else

void ng_push_arguments(lua_State *L, int argc, char **argv) {
  lua_newtable(L);
  for (int i = 1; i < argc; i++) {
    lua_pushstring(L, argv[i]);
    lua_rawseti(L, -2, i);
  }
}

#endif
