// The core's side of a mod's script: what it may reach, what it owns, and when it runs.
#include "game.h"

static void a_script_runs_after_its_files_which_may_refer_to_it(void **state) {
  (void)state;
  save("a/names/chief.txt", "{title} {orc}");
  save("a/names/orc.txt", "Ag");
  save("a/names.lua", "draw copy orc\r\ndefine title Lord\r\nprint hello");
  assert_report(load("a"), .loaded = "a", .ids = "chief copy orc title",
                .warnings = "a/names.lua:3: hello");
  assert_name("chief", "Lord Ag");
  assert_name("copy", "Ag");
  assert_int_equal(script_runs, 1);
}

static void a_script_can_be_passed_over(void **state) {
  (void)state;
  save("mods/a/names.lua", "define orc Ag");
  assert_report(load_mods_with("mods", &(namegen_load_options){.no_scripts = true}), .loaded = "a");
  save("mods/b/names.lua", "define elf El");
  assert_report(poll_for(SECOND), .loaded = "b", .ids = "");
  assert_int_equal(script_runs, 0);
}

static void a_script_that_cant_run_fails_its_mod(void **state) {
  (void)state;
  namegen_options options = game_options();
  options.run_script = NULL;
  assert_ok(ng, namegen_configure(ng, &options));
  save("mods/a/names.lua", "extend orc Bog");
  save("mods/a/names/orc.txt", "Ag");
  save("mods/b/names/elf.txt", "El");
  assert_error(try_load_path("mods/a"), NAMEGEN_SCRIPT, "mods/a/names.lua: *no_scripts*");
  assert_report(load_mods("mods"), .loaded = "b", .errors = "mods/a/names.lua: *run_script*");
  assert_name("orc", "<unknown>");
  assert_report(load_mods_with("mods", &(namegen_load_options){.no_scripts = true}),
                .loaded = "a b");
  assert_name("orc", "Ag");
}

static void a_failed_addition_fails_the_pack_though_the_script_ignores_it(void **state) {
  (void)state;
  const struct {
    const char *line, *message;
    namegen_status status;
  } cases[] = {
      {"define elf {nothing}", "a/names.lua:2: *\"nothing\"*", NAMEGEN_REFERENCE},
      {"define elf {", "a/names.lua:2: *", NAMEGEN_SYNTAX},
      {"extend elf El", "a/names.lua:2: *\"elf\"*", NAMEGEN_REFERENCE},
      {"load nothing.txt", "a/nothing.txt: *", NAMEGEN_IO},
      {"load ../secret.txt", "a/names.lua:2: *", NAMEGEN_IO},
      {"load /secret.txt", "a/names.lua:2: *", NAMEGEN_IO},
      {"require ../secret.txt", "a/names.lua:2: *", NAMEGEN_SCRIPT},
      {"error oops", "a/names.lua:2: oops", NAMEGEN_SCRIPT},
      {"spend 50000001", "a/names.lua: *50 million*", NAMEGEN_LIMIT},
  };
  save("secret.txt", "Secret");
  const char *before = fingerprint_of(ng);
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    save("a/names.lua", format("define orc Ag\n%s\nblock x", cases[i].line));
    assert_error(try_load_path("a"), cases[i].status, cases[i].message);
    assert_string_equal(fingerprint_of(ng), before);
  }
}

static void each_script_has_a_budget_of_its_own(void **state) {
  (void)state;
  save("mods/a/names.lua", "spend 49000000\ndefine orc Ag");
  save("mods/b/names.lua", "spend 49000000\ndefine elf El");
  assert_report(load_mods("mods"), .loaded = "a b", .ids = "elf orc");
}

static void a_script_cant_see_later_packs_or_touch_earlier_ones(void **state) {
  (void)state;
  load_text(ng, "orc.txt", "Early");
  save("a/names.lua", "draw copy orc\nunload orc.txt");
  load("a");
  load_text(ng, "late/orc.txt", "Late");
  load("a");
  assert_int_equal(script_runs, 2);
  assert_name("copy", "Early");
  assert_packs("orc.txt a late/orc.txt");
}

static void a_script_draws_from_a_sequence_of_its_own(void **state) {
  (void)state;
  save("a/names/code.grammar", "main={d}{d}{d}{d}{d}{d}\nd=0|1|2|3|4|5|6|7|8|9");
  save("a/names.lua", "draw copy code");
  load("a");
  const char *drawn = generate(ng, "copy", NULL);
  namegen_seed(ng, namegen_string("other"));
  const char *first = generate(ng, "code", NULL);
  namegen_seed(ng, namegen_string("other"));
  assert_empty_report(reload("a"));
  assert_int_equal(script_runs, 2);
  assert_name("code", first);
  assert_name("copy", drawn);
}

static void what_a_script_reads_is_watched(void **state) {
  (void)state;
  save("a/names.lua", "load words/orc.txt\nrequire more.lua");
  save("a/words/orc.txt", "Ag");
  save("a/more.lua", "define elf El");
  load("a");
  assert_empty_report(poll_for(5 * SECOND));
  assert_int_equal(script_runs, 1);
  save("a/words/orc.txt", "Bog");
  assert_report(poll_for(SECOND), .loaded = "a");
  disk_remove(&files, "a/more.lua");
  assert_report(poll_for(SECOND), .errors = "a/names.lua:2: *");
  assert_name("elf", "El");
  save("a/more.lua", "define elf Il");
  assert_report(poll_for(SECOND), .loaded = "a");
  assert_name("orc", "Bog");
  assert_name("elf", "Il");
}

static void a_scripts_faction_keeps_the_team_names_of_an_earlier_pack(void **state) {
  (void)state;
  save("a/orcs.team_names.txt", "Red Fangs");
  save("b/names.lua", "faction orcs Ag");
  load("a");
  load("b");
  assert_name("orcs.team_names", "Red Fangs");
  unload("a");
  assert_name("orcs.team_names", "orcs");
}

static void a_scripts_functions_are_misuse_outside_one(void **state) {
  (void)state;
  const namegen_script *file;
  assert_error(namegen_script_read(ng, namegen_string("a.lua"), &file), NAMEGEN_MISUSE, "*script*");
  assert_null(file);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(a_script_runs_after_its_files_which_may_refer_to_it),
      GAME_TEST(a_script_can_be_passed_over),
      GAME_TEST(a_script_that_cant_run_fails_its_mod),
      GAME_TEST(a_failed_addition_fails_the_pack_though_the_script_ignores_it),
      GAME_TEST(each_script_has_a_budget_of_its_own),
      GAME_TEST(a_script_cant_see_later_packs_or_touch_earlier_ones),
      GAME_TEST(a_script_draws_from_a_sequence_of_its_own),
      GAME_TEST(what_a_script_reads_is_watched),
      GAME_TEST(a_scripts_faction_keeps_the_team_names_of_an_earlier_pack),
      GAME_TEST(a_scripts_functions_are_misuse_outside_one),
  };
  return RUN_TESTS(tests);
}
