// The prompt's line editor, over libedit. lua/namegen/prompt.lua describes it as `namegen.Editor`.
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE // For SIGWINCH.

#include "cli/editor.h"

#ifndef NAMEGEN_LIBEDIT

int ng_open_editor(lua_State *L) {
  lua_pushnil(L);
  return 1;
}

#else

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>
#include <wchar.h>

#include <histedit.h>

#include "lua/compat.h"

#define EDITOR_TYPE "namegen.Editor"

enum { HISTORY_LINES = 1000, IDLE_MICROSECONDS = 50000 };

// The stack indices of `read_line`'s arguments, which libedit's callbacks also use.
enum { SELF = 1, ON_IDLE, ON_TAB };

// What libedit expects of a function that reads a character.
enum { READ_FAILED = -1, READ_END, READ_CHARACTER };

typedef struct {
  lua_State *L;
  EditLine *line;
  History *history;
  struct sigaction usual_stop; // What Ctrl-Z does while no line is being read.
  char prompt[];
} editor;

static volatile sig_atomic_t is_interrupted, is_suspended, is_resumed, is_resized;

static void record_signal(int signal_number) {
  if (signal_number == SIGINT) is_interrupted = 1;
  if (signal_number == SIGTSTP) is_suspended = 1;
  if (signal_number == SIGCONT) is_resumed = 1;
  if (signal_number == SIGWINCH) is_resized = 1;
}

// SA_RESTART keeps a signal from failing a write. It still cuts `select` short.
static void catch_signal(int signal_number, struct sigaction *previous) {
  struct sigaction action = {.sa_handler = record_signal, .sa_flags = SA_RESTART};
  sigemptyset(&action.sa_mask);
  sigaction(signal_number, &action, previous);
}

// Gives Ctrl-Z its usual effect again, and now if it has been pressed.
static void release_stop(const editor *self) {
  sigaction(SIGTSTP, &self->usual_stop, NULL);
  if (is_suspended) (void)raise(SIGTSTP);
  is_suspended = 0;
}

static editor *editor_of(EditLine *line) {
  void *self = NULL;
  el_get(line, EL_CLIENTDATA, &self);
  return self;
}

static char *get_prompt(EditLine *line) {
  return editor_of(line)->prompt;
}

// ---- Writing above the line ----

// How many rows below the prompt the cursor is.
static int cursor_row(const editor *self) {
  int columns = 0;
  if (el_get(self->line, EL_GETTC, "co", &columns, NULL) != 0 || columns <= 0) return 0;
  const LineInfoW *typed = el_wline(self->line);
  int width = (int)strlen(self->prompt);
  for (const wchar_t *at = typed->buffer; at < typed->cursor; at++) {
    width += wcwidth(*at) < 0 ? 1 : wcwidth(*at);
  }
  return width / columns;
}

static void erase_line(const editor *self) {
  const char *terminal = NULL;
  if (el_get(self->line, EL_TERMINAL, &terminal) != 0 || strcmp(terminal, "dumb") == 0) {
    fputs("\n", stdout);
  } else {
    for (int row = cursor_row(self); row > 0; row--) fputs("\033[A", stdout);
    fputs("\r\033[J", stdout);
  }
  fflush(stdout);
}

// Prints the string at `index`, if it is one, where the line was, and draws the line below it.
static void show_message(const editor *self, int index) {
  const char *message = lua_tostring(self->L, index);
  if (!message) return;
  erase_line(self);
  fprintf(stderr, "%s\n", message);
  el_set(self->line, EL_REFRESH);
}

// ---- What libedit calls ----
// These call Lua with `lua_pcall`, since an error mustn't unwind through libedit. An error's
// message is then printed above the line.

static void idle(const editor *self) {
  lua_pushvalue(self->L, ON_IDLE);
  lua_pcall(self->L, 0, 1, 0);
  show_message(self, -1);
  lua_settop(self->L, ON_TAB);
}

static unsigned char complete(EditLine *line, wint_t key) {
  (void)key;
  const editor *self = editor_of(line);
  const LineInfo *typed = el_line(line);
  lua_pushvalue(self->L, ON_TAB);
  lua_pushlstring(self->L, typed->buffer, (size_t)(typed->cursor - typed->buffer));
  lua_pcall(self->L, 1, 2, 0);
  lua_settop(self->L, ON_TAB + 2);

  show_message(self, -2);
  const char *replacement = lua_tostring(self->L, -1);
  if (replacement) {
    const LineInfoW *characters = el_wline(line);
    el_deletestr(line, (int)(characters->cursor - characters->buffer));
    el_insertstr(line, replacement);
  }
  bool has_result = replacement || lua_isstring(self->L, -2);
  lua_settop(self->L, ON_TAB);
  return has_result ? CC_REFRESH : CC_REFRESH_BEEP;
}

// libedit's handler restores the terminal too, but only once for each line.
static void handle_suspend(const editor *self) {
  if (!is_suspended) return;
  el_set(self->line, EL_PREP_TERM, 0);
  release_stop(self);
  catch_signal(SIGTSTP, NULL);
  is_resumed = 1; // No SIGCONT comes if there is no shell, since the stop is then ignored.
}

// libedit does this in its own reader, which ours replaces.
static void handle_resize_and_resume(const editor *self) {
  if (!is_resumed && !is_resized) return;
  if (is_resumed) {
    // A shell has used the terminal since, and the cursor is on a fresh line.
    el_set(self->line, EL_PREP_TERM, 0);
    el_set(self->line, EL_PREP_TERM, 1);
  }
  el_resize(self->line);
  if (!is_resumed) erase_line(self);
  is_resumed = is_resized = 0;
  el_set(self->line, EL_REFRESH);
}

// Returns false after Ctrl-C, or if the terminal has failed.
static bool await_input(const editor *self) {
  while (!is_interrupted) {
    handle_suspend(self);
    handle_resize_and_resume(self);
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    struct timeval timeout = {0, IDLE_MICROSECONDS};
    int ready = select(STDIN_FILENO + 1, &input, NULL, NULL, &timeout);
    if (ready > 0) return true;
    if (ready < 0 && errno != EINTR) return false;
    if (ready == 0) idle(self);
  }
  return false;
}

// Skips bytes that aren't a valid character.
static int read_character(EditLine *line, wchar_t *character) {
  mbstate_t state = {0};
  while (await_input(editor_of(line))) {
    char byte;
    if (read(STDIN_FILENO, &byte, 1) != 1) return READ_END;
    size_t length = mbrtowc(character, &byte, 1, &state);
    if (length <= 1) return READ_CHARACTER;
    if (length == (size_t)-1) state = (mbstate_t){0};
  }
  return READ_FAILED;
}

// ---- What Lua calls ----

// Ctrl-C drops what was typed, and gives an empty line.
static int read_line(lua_State *L) {
  editor *self = luaL_checkudata(L, SELF, EDITOR_TYPE);
  lua_settop(L, ON_TAB);
  self->L = L;
  is_interrupted = is_resumed = 0;
  int length = 0;
  catch_signal(SIGTSTP, &self->usual_stop);
  const char *line = el_gets(self->line, &length);
  release_stop(self);
  if (!line || is_interrupted) {
    fputs(is_interrupted ? "^C\n" : "\n", stdout);
    lua_pushstring(L, is_interrupted ? "" : NULL);
    return 1;
  }
  HistEvent event;
  if (line[strspn(line, " \t\n")]) history(self->history, &event, H_ENTER, line);
  lua_pushstring(L, line);
  return 1;
}

static int was_interrupted(lua_State *L) {
  lua_pushboolean(L, is_interrupted);
  return 1;
}

static int close_editor(lua_State *L) {
  editor *self = lua_touserdata(L, SELF);
  if (self->line) el_end(self->line);
  if (self->history) history_end(self->history);
  return 0;
}

// libedit reads by the locale, and names are UTF-8 whatever that is.
static void use_utf8_locale(void) {
  static const char *const locales[] = {"", "C.UTF-8", "en_US.UTF-8"};
  for (size_t i = 0; i < sizeof locales / sizeof *locales; i++) {
    if (setlocale(LC_CTYPE, locales[i]) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0) return;
  }
}

static void configure(editor *self) {
  HistEvent event;
  history(self->history, &event, H_SETSIZE, HISTORY_LINES);
  history(self->history, &event, H_SETUNIQUE, 1);
  el_set(self->line, EL_CLIENTDATA, self);
  el_set(self->line, EL_EDITOR, "emacs");
  el_set(self->line, EL_SIGNAL, 1); // Restores the terminal when the program is stopped or killed.
  el_set(self->line, EL_PROMPT, get_prompt);
  el_set(self->line, EL_HIST, history, self->history);
  el_wset(self->line, EL_GETCFN, read_character);
  // The narrow call leaks its copies of these.
  el_wset(self->line, EL_ADDFN, L"namegen-complete", L"Complete the word", complete);
  el_set(self->line, EL_BIND, "^I", "namegen-complete", NULL);
  el_set(self->line, EL_BIND, "^R", "em-inc-search-prev", NULL);
  el_set(self->line, EL_BIND, "^W", "ed-delete-prev-word", NULL);
  el_set(self->line, EL_BIND, "\033[3~", "ed-delete-next-char", NULL);
  el_source(self->line, NULL); // The user's ~/.editrc.
}

static void push_metatable(lua_State *L) {
  static const luaL_Reg methods[] = {
      {"read_line", read_line},
      {"was_interrupted", was_interrupted},
      {"__gc", close_editor},
      {NULL, NULL},
  };
  luaL_newmetatable(L, EDITOR_TYPE);
  luaL_setfuncs(L, methods, 0);
  lua_pushvalue(L, -1);
  lua_setfield(L, -2, "__index");
}

int ng_open_editor(lua_State *L) {
  size_t length = 0;
  const char *prompt = luaL_checklstring(L, 1, &length);
  editor *self = lua_newuserdata(L, sizeof *self + length + 1);
  *self = (editor){0};
  memcpy(self->prompt, prompt, length + 1);
  push_metatable(L);
  lua_setmetatable(L, -2);

  use_utf8_locale();
  self->line = el_init("namegen", stdin, stdout, stderr);
  self->history = history_init();
  if (!self->line || !self->history) return 0;
  configure(self);
  catch_signal(SIGINT, NULL);
  catch_signal(SIGCONT, NULL);
  catch_signal(SIGWINCH, NULL);
  return 1;
}

#endif
