// A budget may cut a suggestion, but never decides whether there is an error or a warning.
#include <stdio.h>

#include "store/instance.h" // First, since its parameters would shadow the game's `ng`.

#include "game.h"

enum { IDS = 5000, RETIRED_RULES = 300 };

// Without digits, which would mark an id as one of a series. No two are a letter apart.
static const char *word(size_t n) {
  char letters[] = {(char)('a' + n % 26), (char)('a' + n / 26 % 26), (char)('a' + n / 676), '\0'};
  return format("%s%s", letters, letters);
}

// Each line has its number after `start`, and the next number after `middle`.
static const char *lines(const char *first, const char *start, const char *middle, const char *end,
                         size_t count) {
  enum { LONGEST_LINE = 64 };
  char *text = temporary((count + 1) * LONGEST_LINE);
  size_t length = (size_t)snprintf(text, LONGEST_LINE, "%s", first);
  for (size_t i = 0; i < count; i++)
    length += (size_t)snprintf(text + length, LONGEST_LINE, "%s%zu%s%zu%s\n", start, i, middle,
                               i + 1, end);
  return text;
}

// The mod "a", which loads first, has more warnings than there are suggestions for.
static void spend_the_budget(void) {
  for (size_t i = 0; i < IDS; i++) define_list(ng, format("people.%s", word(i)), LIST("Ann"));
  save("mods/a/names/g.grammar",
       lines("main = x\n", "old", " = {retired.generator", "}", RETIRED_RULES));
}

static void assert_mentions(const char *diagnostics, const char *text) {
  if (!strstr(diagnostics, text)) give_up("nothing mentions %s", text);
}

static void a_misspelt_step_fails_its_mod_on_loading_and_on_reloading(void **state) {
  (void)state;
  spend_the_budget();
  save("mods/b/names/inn.txt", "The {g | posessive} Arms");
  const char *error = "mods/b/names/inn.txt:1: the step \"posessive\" is no modifier, and no "
                      "column or form of the pick";
  assert_string_equal(load_mods("mods").errors, error); // With no suggestion, so it was spent.
  assert_name("inn", "<unknown>");
  assert_mentions(reload("b").errors, error);
  assert_name("inn", "<unknown>");
}

static void a_misspelt_dependency_fails_its_mod(void **state) {
  (void)state;
  spend_the_budget();
  save("mods/base/names/x.txt", "X");
  save("mods/c/mod.conf", "depends = bsae");
  save("mods/c/names/y.txt", "Y");
  assert_mentions(load_mods("mods").errors, "depends on \"bsae\", which isn't installed");
  assert_name("y", "<unknown>");
}

static void check_finds_misspelt_inputs_values_and_ids(void **state) {
  (void)state;
  spend_the_budget();
  for (size_t i = 0; i < 300; i++) save(format("mods/b/names/crowd_%s.txt", word(i)), "Bo");
  save("mods/c/names/given.csv", "name,gender\nAda,female\nBo,male");
  save("mods/c/names/hero.grammar",
       "main = {$gievn} {$professoin} {given | gender = femael}\nprofession = {given}");
  save("mods/d/names/givens.txt", "Cai");
  save("mods/d/names/herro.txt", "Dag");
  const char *warnings = check("mods").warnings;
  assert_mentions(warnings, "must set; did you mean \"given\"?");
  assert_mentions(warnings, "must set; did you mean \"profession\"?");
  assert_mentions(warnings, "no row has \"femael\"");
  assert_mentions(warnings, "nothing uses \"givens\", and it doesn't replace \"given\"");
  assert_mentions(warnings, "nothing uses \"herro\", and it doesn't replace \"hero\"");
}

static void a_misspelt_hat_is_found_after_many_others(void **state) {
  (void)state;
  const char *hats = "";
  for (size_t i = 0; i < 400; i++) {
    save(format("mods/a/names/hat_%s.cfg", word(i)), "generic");
    hats = format("%s%s\n", hats, word(i));
  }
  save("mods/a/names/generic.txt", "Ann");
  save("mods/a/names/tricorn.cfg", "generic");
  save("mods/a/names/clan/team_names.txt", "Clan");
  save("mods/a/names/clan/hats.txt", hats);
  save("mods/b/names/crew/team_names.txt", "Crew");
  save("mods/b/names/crew/hats.txt", "tricorm");
  assert_mentions(load_mods("mods").warnings, "the hat \"tricorm\" has no file");
}

// A pattern's steps are checked one at a time, and a file's all together.
static void a_file_and_a_pattern_agree_on_which_columns_are_reached(void **state) {
  (void)state;
  enum { TABLES = 70, LISTS = 70 }; // More columns than one pass takes.
  uint64_t random = 1;
  for (size_t i = 0; i < TABLES; i++) save(format("a/t%zu.csv", i), format("name,c%zu\nAda,x", i));
  for (size_t i = 0; i < LISTS; i++) {
    save(format("a/l%zu.txt", i), format("{t%zu}\n{l%zu}", i, random_below(&random, LISTS)));
  }
  load("a");
  size_t found = 0;
  for (size_t list = 0; list < LISTS; list += stride()) {
    const char *file = "";
    for (size_t i = 0; i < TABLES; i++)
      file = format("%s{l%zu | c%zu} {t%zu | c%zu}\n", file, list, i, i, i);
    try_load(ng, "x.txt", file);
    const char *errors = string_of(namegen_error(ng));
    for (size_t i = 0; i < TABLES; i++) {
      bool is_known = try_generate(ng, format("{l%zu | c%zu}", list, i), NULL) != NAMEGEN_UNKNOWN;
      assert_int_equal(is_known, !strstr(errors, format("the step \"c%zu\"", i)));
      found += is_known;
    }
  }
  assert_in_range(found, 1, LISTS * TABLES / 2);
}

// Each rule reaches all that come after it.
static uint64_t work_for_a_chain(size_t rules) {
  restart_game(files.style);
  load_text(ng, "t.csv", "name,kind\nAda,x");
  const char *chain = lines("main = {r0}\n", "r", " = {t} | {r", " | kind}", rules);
  uint64_t before = ng->scope.meter.work;
  load_text(ng, "g.grammar", format("%sr%zu = {t}", chain, rules));
  return ng->scope.meter.work - before;
}

static void checking_steps_takes_work_in_proportion_to_the_grammar(void **state) {
  (void)state;
  assert_true(work_for_a_chain(4000) < 5 * work_for_a_chain(1000));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(a_misspelt_step_fails_its_mod_on_loading_and_on_reloading),
      GAME_TEST(a_misspelt_dependency_fails_its_mod),
      GAME_TEST(check_finds_misspelt_inputs_values_and_ids),
      GAME_TEST(a_misspelt_hat_is_found_after_many_others),
      GAME_TEST(a_file_and_a_pattern_agree_on_which_columns_are_reached),
      GAME_TEST(checking_steps_takes_work_in_proportion_to_the_grammar),
  };
  return RUN_TESTS(tests);
}
