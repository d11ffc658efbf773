// Where a team's members get their names, and when they may repeat.
#include "support.h"

static namegen *with_faction(const char *generic, const char *hats) {
  namegen *ng = instance_with("generic.txt", generic);
  load_text(ng, "types.txt", format("[reds]\nRed Army\nRed Navy\n=====\n%s\n*END*", hats));
  return ng;
}

// The members as name/hat/slot, in byte order.
static char *members_of(namegen *ng, namegen_team_request request) {
  const namegen_team *team;
  assert_ok(ng, namegen_generate_team(ng, &request, &team));
  namegen_text *members = temporary(team->size * sizeof *members);
  for (size_t i = 0; i < team->size; i++) {
    namegen_member m = team->members[i];
    members[i] = namegen_string(format("%s/%s/%s", m.name.bytes, m.hat.bytes ? m.hat.bytes : "",
                                       m.slot.bytes ? m.slot.bytes : ""));
  }
  sort_texts(members, team->size);
  char *joined = join((namegen_list){members, team->size}, " ");
  namegen_free(team);
  return joined;
}

static void a_member_is_named_by_the_first_source_that_exists(void **state) {
  (void)state;
  static const char *const SOURCES[][3] = {
      {"generic", "Ann", "Ann/Cap/"},         {"hat.cap", "Bo", "Bo/Cap/"},
      {"reds.female", "Cy", "Cy/Cap/female"}, {"reds.default", "Di", "Di/Cap/default"},
      {"reds.cap", "Ed", "Ed/Cap/cap"},
  };
  namegen *ng = with_faction("Nobody", "Cap");
  for (size_t i = 0; i < COUNT_OF(SOURCES); i++) {
    define_list(ng, SOURCES[i][0], LIST(SOURCES[i][1]));
    assert_string_equal(members_of(ng, (namegen_team_request){.size = 1}), SOURCES[i][2]);
    assert_string_equal(generate(ng, "reds", NULL), SOURCES[i][1]);
  }
  namegen_close(ng);
}

static void a_name_repeats_only_when_its_source_is_spent(void **state) {
  (void)state;
  namegen *ng = with_faction(format("%sBo\nCy", repeat("Ann\n", 500)), "");
  for (size_t i = 0; i < 20; i++) {
    assert_string_equal(members_of(ng, (namegen_team_request){.size = 3}), "Ann// Bo// Cy//");
    assert_non_null(strstr(members_of(ng, (namegen_team_request){0}), "Bo// Cy//"));
  }
  namegen_close(ng);
}

static void a_unique_stream_fails_a_team_whole_and_repeats_its_name(void **state) {
  (void)state;
  namegen *ng = with_faction("Nobody", "");
  define_list(ng, "reds.team_names", LIST("Ann"));
  define_list(ng, "reds.male", LIST("Al"));
  define_list(ng, "reds.female", LIST("Ann", "Bea", "Cat"));
  namegen_team_request request = {.size = 5, .stream = new_stream(ng, "1", true)};
  const namegen_team *team;
  assert_fails(ng, namegen_generate_team(ng, &request, &team), NAMEGEN_EXHAUSTED, NULL);
  request.size = 4;
  assert_string_equal(members_of(ng, request), "Al//male Ann//female Bea//female Cat//female");
  assert_ok(ng, namegen_stream_release(ng, request.stream, namegen_string("Bea")));
  request.size = 1;
  assert_string_equal(members_of(ng, request), "Bea//female");
  namegen_stream_close(request.stream);
  namegen_close(ng);
}

static void blocked_text_applies_to_all_but_hats(void **state) {
  (void)state;
  namegen *ng = with_faction("Ann\nNavy Bo", "navy_cap");
  assert_ok(ng, namegen_block(ng, NULL, LIST("navy")));
  for (size_t i = 0; i < 20; i++) {
    const namegen_team *team;
    assert_ok(ng, namegen_generate_team(ng, &(namegen_team_request){.size = 2}, &team));
    assert_text(team->name, "Red Army");
    assert_text(team->members[1].name, "Ann");
    assert_text(team->members[1].hat, "navy_cap");
    namegen_free(team);
  }
  namegen_close(ng);
}

static void a_key_gives_one_team(void **state) {
  (void)state;
  namegen *ng = namegen_new(NULL);
  namegen_team_request request = {.key = namegen_string("1")};
  const char *members = members_of(ng, request);
  assert_string_not_equal(members_of(ng, (namegen_team_request){.key = namegen_string("2")}),
                          members);
  assert_string_equal(members_of(ng, request), members);
  namegen_close(ng);
}

static void built_in_factions_give_way_to_any_other(void **state) {
  (void)state;
  namegen *ng = namegen_new(NULL);
  assert_ok(ng, namegen_add_faction(ng, NULL, namegen_string("Reds"), NULL, 0));
  for (size_t i = 0; i < 20; i++) {
    const namegen_team *team;
    assert_ok(ng, namegen_generate_team(ng, NULL, &team));
    assert_text(team->faction, "Reds");
    assert_text(team->name, "Reds");
    assert_int_equal(team->size, 8);
    namegen_free(team);
  }
  namegen_close(ng);
}

static void what_is_missing_is_named(void **state) {
  (void)state;
  namegen *ng = bare_instance();
  const namegen_team *team;
  assert_fails(ng, namegen_generate_team(ng, NULL, &team), NAMEGEN_UNKNOWN,
               "there is no faction: no pack has a types.txt, or adds one another way");
  assert_fails(ng, try_load(ng, "types.txt", "Reds\n=====\n*END*"), NAMEGEN_REFERENCE,
               "types.txt: hats and team types need a generic.txt, the names for a hat without a "
               "file, and no pack has one");
  namegen_close(ng);
  ng = with_faction("Ann", "");
  namegen_team_request request = {.faction = namegen_string("red")};
  assert_fails(ng, namegen_generate_team(ng, &request, &team), NAMEGEN_UNKNOWN,
               "there is no faction \"red\"; did you mean \"reds\"?");
  namegen_close(ng);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_member_is_named_by_the_first_source_that_exists),
      cmocka_unit_test(a_name_repeats_only_when_its_source_is_spent),
      cmocka_unit_test(a_unique_stream_fails_a_team_whole_and_repeats_its_name),
      cmocka_unit_test(blocked_text_applies_to_all_but_hats),
      cmocka_unit_test(a_key_gives_one_team),
      cmocka_unit_test(built_in_factions_give_way_to_any_other),
      cmocka_unit_test(what_is_missing_is_named),
  };
  return RUN_TESTS(tests);
}
