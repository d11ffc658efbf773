// The functions of namegen_lua.h, with NULL in each pointer of their arguments.
#include "namegen_lua.h"
#include "support.h"

static void there_is_no_module_without_a_state(void **state) {
  (void)state;
  assert_int_equal(luaopen_namegen(NULL), 0);
  assert_null(namegen_from_lua(NULL, 1));
}

static void run_without_source(void *user, namegen *ng, const namegen_script *script) {
  namegen_run_lua(user, NULL, script);
  namegen_run_lua(user, ng, NULL);
  namegen_run_lua(user, ng, &(namegen_script){script->pack, script->path, {NULL, 1}});
  namegen_run_lua(user, ng, &(namegen_script){script->pack, {NULL, 1}, script->source});
}

static void a_script_with_null_in_it_fails_its_pack(void **state) {
  (void)state;
  namegen *ng = namegen_new(&(namegen_options){.run_script = run_without_source});
  const char *mod = source_path("tests/hosts/luanti");
  assert_int_equal(namegen_load(ng, NULL, namegen_string(mod), NULL, NULL), NAMEGEN_MISUSE);
  assert_non_null(strstr(namegen_error(ng).bytes, "is NULL"));
  namegen_close(ng);
}

static void null_fails_a_call_of_the_console(void **state) {
  (void)state;
  const namegen_text help = namegen_string("help");
  namegen_list lines = {&help, 1};
  assert_null(namegen_console_new(NULL));
  namegen_console_close(NULL);
  assert_false(namegen_console_run(NULL, help, false));
  assert_false(namegen_console_complete(NULL, help, &lines));
  assert_int_equal(lines.count, 0);
  assert_false(namegen_console_add(NULL, NULL));
  assert_null(namegen_console_answer(NULL).bytes);

  namegen *ng = namegen_new(NULL);
  namegen_console *console = namegen_console_new(ng);
  assert_false(namegen_console_run(console, (namegen_text){NULL, 1}, false));
  assert_string_equal(namegen_console_answer(console).bytes, "the line is NULL");
  assert_false(namegen_console_complete(console, help, NULL));
  assert_string_equal(namegen_console_answer(console).bytes, "the place for the result is NULL");
  assert_false(namegen_console_add(console, &(namegen_command){.name = help}));
  assert_string_equal(namegen_console_answer(console).bytes, "the command or its function is NULL");
  namegen_console_close(console);
  namegen_close(ng);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(there_is_no_module_without_a_state),
      cmocka_unit_test(a_script_with_null_in_it_fails_its_pack),
      cmocka_unit_test(null_fails_a_call_of_the_console),
  };
  return RUN_TESTS(tests);
}
