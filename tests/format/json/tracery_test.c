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

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_key_that_only_actions_set_is_an_input),
      cmocka_unit_test(a_setting_stands_in_for_a_key),
      cmocka_unit_test(a_later_pack_replaces_one_key),
      cmocka_unit_test(actions_side_by_side_are_independent),
      cmocka_unit_test(an_action_counts_towards_the_limit_on_depth),
  };
  return RUN_TESTS(tests);
}
