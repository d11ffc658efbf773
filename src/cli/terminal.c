// Detects a terminal, and sets it to UTF-8.
#define _POSIX_C_SOURCE 200809L

#include "cli/terminal.h"

#include <stdbool.h>

#include "cli/editor.h"

#ifdef _WIN32

#include <stdlib.h>
#include <windows.h>

static UINT old_input_page, old_output_page;

static void restore_code_pages(void) {
  SetConsoleCP(old_input_page);
  SetConsoleOutputCP(old_output_page);
}

// The console outlives the program, so its code pages are restored at exit.
static void use_utf8(void) {
  old_input_page = GetConsoleCP();
  old_output_page = GetConsoleOutputCP();
  if (atexit(restore_code_pages) != 0) return;
  SetConsoleCP(CP_UTF8);
  SetConsoleOutputCP(CP_UTF8);
}

static bool is_interactive(void) {
  DWORD mode;
  return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) &&
         GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode);
}

#else

#include <unistd.h>

static bool is_interactive(void) {
  return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

#endif

void ng_push_terminal(lua_State *L) {
#ifdef _WIN32
  use_utf8();
#endif
  lua_newtable(L);
  lua_pushboolean(L, is_interactive());
  lua_setfield(L, -2, "is_interactive");
  lua_pushcfunction(L, ng_open_editor);
  lua_setfield(L, -2, "open_editor");
}
