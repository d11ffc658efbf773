// How a Tracery grammar meets requests and other packs. Fixtures cover what its text means.
#include "support.h"

#define SAGA                                                                                       \
  "{\"origin\": \"#[hero:#name#]tale#\", \"tale\": \"#hero# #hero#\", \"name\": [\"A\", \"B\"]}"

static void a_key_that_only_actions_set_is_an_input(void **state) {
  (void)state;
  namegen *ng = instance_with("saga.json", SAGA);
  assert_fails(ng, try_generate(ng, "saga.tale", NULL), NAMEGEN_UNKNOWN, NULL);
  namegen_pair hero = {namegen_string("hero"), namegen_string("Z")};
  assert_string_equal(generate(ng, "saga.tale", &(namegen_request){.with = {&hero, 1}}), "Z Z");
  namegen_close(ng);
}

static void a_setting_stands_in_for_a_key(void **state) {
  (void)state;
  namegen *ng = instance_with("saga.json", SAGA);
  namegen_pair name = {namegen_string("Name"), namegen_string("Z")};
  assert_string_equal(generate(ng, "saga", &(namegen_request){.with = {&name, 1}}), "Z Z");
  namegen_close(ng);
}

static void a_later_pack_replaces_one_key(void **state) {
  (void)state;
  namegen *ng = instance_with("saga.json", SAGA);
  assert_string_equal(join(every_name(ng, "saga", NULL), "|"), "A A|B B");
  load_text(ng, "saga.name.txt", "C");
  assert_string_equal(join(every_name(ng, "saga", NULL), "|"), "C C");
  namegen_close(ng);
}

static void actions_side_by_side_are_independent(void **state) {
  (void)state;
  namegen *ng =
      instance_with("t.json", "{\"origin\": \"[a:#n#][b:#n#]#a##b##n#\", \"n\": [\"0\", \"1\"]}");
  size_t counts[8] = {0};
  for (size_t i = 0; i < 4000; i++) {
    const char *bits = generate(ng, "t", NULL);
    counts[(bits[0] - '0') * 4 + (bits[1] - '0') * 2 + (bits[2] - '0')]++;
  }
  assert_odds(counts, (const double[]){1, 1, 1, 1, 1, 1, 1, 1}, COUNT_OF(counts));
  namegen_close(ng);
}

// Each key but the last holds the next inside an action, which makes two levels.
static namegen *instance_with_actions(size_t keys) {
  const char *json = "{\"origin\": \"#k0#\"";
  for (size_t i = 0; i < keys; i++)
    json = format("%s, \"k%zu\": \"[a:#k%zu#]#a#\"", json, i, i + 1);
  return instance_with("t.json", format("%s, \"k%zu\": [\"z\"]}", json, keys));
}

static void an_action_counts_towards_the_limit_on_depth(void **state) {
  (void)state;
  namegen *ng = instance_with_actions(30);
  assert_string_equal(generate(ng, "t", NULL), "z");
  namegen_close(ng);
  ng = instance_with_actions(32);
  assert_fails(ng, try_generate(ng, "t", NULL), NAMEGEN_LIMIT, NULL);
  namegen_close(ng);
}

static void an_action_ends_with_its_generator(void **state) {
  (void)state;
  namegen *ng = instance_with("t.json", "{\"origin\": \"#k#[k:b]#k#\", \"k\": \"a\"}");
  assert_string_equal(generate(ng, "{t} {t} {t.k}", NULL), "ab ab a");
  assert_string_equal(generate(ng, "t", NULL), "ab");
  namegen_close(ng);
}

static namegen *instance_with_pushes(const char *push, size_t scores) {
  const char *origin = "", *score = "";
  for (size_t i = 0; i < 20; i++) score = format("%s%s", score, push);
  for (size_t i = 0; i < scores; i++) origin = format("%s#s#", origin);
  return instance_with("t.json", format("{\"origin\": \"%sz\", \"s\": \"%s\"}", origin, score));
}

static void only_actions_in_force_count_towards_the_limit_on_settings(void **state) {
  (void)state;
  namegen *ng = instance_with_pushes("[k:a]", 13);
  assert_fails(ng, try_generate(ng, "t", NULL), NAMEGEN_LIMIT, NULL);
  namegen_close(ng);
  ng = instance_with_pushes("[k:a][k:POP]", 13);
  assert_string_equal(generate(ng, "t", NULL), "z");
  namegen_close(ng);
}

// Each key has 16 pops with text between them, and then picks the next.
static namegen *instance_with_pops(size_t keys) {
  const char *json = "{\"origin\": \"#k0#\"", *pops = "";
  for (size_t i = 0; i < 16; i++) pops = format("%s[a:POP] ", pops);
  for (size_t i = 0; i < keys; i++)
    json = format("%s, \"k%zu\": \"%s#k%zu#\"", json, i, pops, i + 1);
  return instance_with("t.json", format("%s, \"k%zu\": [\"z\"]}", json, keys));
}

static void pops_do_not_nest_past_what_the_stack_holds(void **state) {
  (void)state;
  namegen *ng = instance_with_pops(16);
  assert_string_equal(generate(ng, "t", NULL), "z");
  namegen_close(ng);
  ng = instance_with_pops(17);
  assert_fails(ng, try_generate(ng, "t", NULL), NAMEGEN_LIMIT, NULL);
  namegen_close(ng);
}

static void a_replacement_keeps_to_the_limit_on_length(void **state) {
  (void)state;
  const char *steps = "";
  for (size_t i = 0; i < 30; i++) steps = format("%s.replace(a,aaaa)", steps);
  namegen *ng = instance_with("t.json", format("{\"origin\": \"#a%s#\", \"a\": \"a\"}", steps));
  assert_fails(ng, try_generate(ng, "t", NULL), NAMEGEN_LIMIT, NULL);
  namegen_close(ng);
}

static void a_request_for_a_file_gives_its_only_list(void **state) {
  (void)state;
  namegen *ng = instance_with("t.json", "{\"about\": \"Places\", \"towns\": [\"Ely\", \"Rye\"]}");
  assert_string_equal(join(every_name(ng, "T", NULL), "|"), "Ely|Rye");
  assert_false(namegen_has(ng, namegen_string("t")));
  assert_fails(ng, try_generate(ng, "{t}", NULL), NAMEGEN_UNKNOWN,
               "there is no generator \"t\"; that file's list has the id \"t.towns\"");
  load_text(ng, "t.towns.txt", "Hoy");
  assert_string_equal(generate(ng, "t", NULL), "Hoy");
  load_text(ng, "t.txt", "Ada");
  assert_string_equal(generate(ng, "t", NULL), "Ada");
  load_text(ng, "two.json", "{\"a\": [\"A\"], \"b\": [\"B\"]}");
  assert_fails(ng, try_generate(ng, "two", NULL), NAMEGEN_UNKNOWN, NULL);
  load_text(ng, "part.json", "{\"a\": \"Sir #b#\", \"b\": [\"B\"]}");
  assert_fails(ng, try_generate(ng, "part", NULL), NAMEGEN_UNKNOWN, NULL);
  namegen_close(ng);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_key_that_only_actions_set_is_an_input),
      cmocka_unit_test(a_setting_stands_in_for_a_key),
      cmocka_unit_test(a_later_pack_replaces_one_key),
      cmocka_unit_test(actions_side_by_side_are_independent),
      cmocka_unit_test(an_action_counts_towards_the_limit_on_depth),
      cmocka_unit_test(an_action_ends_with_its_generator),
      cmocka_unit_test(only_actions_in_force_count_towards_the_limit_on_settings),
      cmocka_unit_test(pops_do_not_nest_past_what_the_stack_holds),
      cmocka_unit_test(a_replacement_keeps_to_the_limit_on_length),
      cmocka_unit_test(a_request_for_a_file_gives_its_only_list),
  };
  return RUN_TESTS(tests);
}
