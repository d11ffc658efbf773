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

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(there_is_no_module_without_a_state),
      cmocka_unit_test(a_script_with_null_in_it_fails_its_pack),
  };
  return RUN_TESTS(tests);
}
