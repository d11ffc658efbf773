// The console of namegen_lua.h, for a host that has no Lua state.
#include "namegen_lua.h"
#include "support.h"

typedef struct {
  namegen *ng;
  namegen_console *console;
} host;

static host open_host(void) {
  namegen *ng = namegen_new(NULL);
  host opened = {ng, namegen_console_new(ng)};
  assert_non_null(opened.console);
  return opened;
}

// The instance goes first, while the console may still hold a stream.
static void close_host(host opened) {
  namegen_close(opened.ng);
  namegen_console_close(opened.console);
}

static void expect_answer(host opened, const char *part) {
  const char *answer = namegen_console_answer(opened.console).bytes;
  if (!strstr(answer, part)) fail_msg("\"%s\" is not in \"%s\"", part, answer);
}

static void expect_line(host opened, const char *line, bool admin, bool ok, const char *part) {
  assert_int_equal(namegen_console_run(opened.console, namegen_string(line), admin), ok);
  expect_answer(opened, part);
}

static void it_works_on_the_hosts_instance(void **state) {
  (void)state;
  host opened = open_host();
  namegen_load_string(opened.ng, NULL, namegen_string("Oldwell"), namegen_string("inn.txt"), NULL);
  expect_line(opened, "name inn 2", false, true, "Oldwell\nOldwell");
  expect_line(opened, "name inm", false, false, "did you mean \"inn\"");
  expect_line(opened, "use fantasy", false, false, "for admins only");
  assert_false(namegen_has(opened.ng, namegen_string("fantasy.elf")));
  expect_line(opened, "use fantasy", true, true, "fantasy");
  assert_true(namegen_has(opened.ng, namegen_string("fantasy.elf")));
  close_host(opened);
}

static void a_completion_can_be_run(void **state) {
  (void)state;
  host opened = open_host();
  namegen_list lines;
  assert_true(namegen_console_complete(opened.console, namegen_string("qqq"), &lines));
  assert_int_equal(lines.count, 0);
  assert_true(namegen_console_complete(opened.console, namegen_string("info dwa"), &lines));
  assert_int_equal(lines.count, 1);
  assert_true(namegen_console_run(opened.console, lines.items[0], false));
  expect_answer(opened, "dwarf is");
  close_host(opened);
}

static bool run_first_word(void *user, const namegen_list *words, namegen_text *answer) {
  if (words->count == 0) return false;
  bool ok = namegen_console_run(user, words->items[0], false);
  *answer = namegen_console_answer(user);
  return ok;
}

static void the_hosts_command_may_call_the_console(void **state) {
  (void)state;
  host opened = open_host();
  namegen_command command = {namegen_string("do"), namegen_string("Runs a line."), true,
                             run_first_word, opened.console};
  assert_true(namegen_console_add(opened.console, &command));
  expect_line(opened, "help", true, true, "Runs a line.");
  expect_line(opened, "do \"name {7-7}\"", true, true, "7");
  expect_line(opened, "do", true, false, "the command failed");
  expect_line(opened, "do list", false, false, "for admins only");
  command.name = namegen_string("two words");
  assert_false(namegen_console_add(opened.console, &command));
  expect_answer(opened, "one plain word");
  close_host(opened);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(it_works_on_the_hosts_instance),
      cmocka_unit_test(a_completion_can_be_run),
      cmocka_unit_test(the_hosts_command_may_call_the_console),
  };
  return RUN_TESTS(tests);
}
