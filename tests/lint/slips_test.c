// Warnings of likely slips in files, folders, factions and extensions. Those about a file's text
// have fixtures in tests/fixtures/formats/slips.
#include "game.h"

static void assert_warnings(const char *expected) {
  assert_report(check("a"), .loaded = "a", .warnings = expected);
  assert_report(load("a"), .loaded = "a", .warnings = expected);
}

static void a_hat_is_a_letter_off_a_file(void **state) {
  (void)state;
  save("a/generic.txt", "Gen");
  save("a/tricorn.cfg", "generic");
  save("a/types.txt", "Dogs\n=====\ntricorn\ntricorm\nbandana\n*END*");
  assert_warnings("a/types.txt:4: *\"tricorm\"*\"tricorn\"*");
}

static void no_member_draws_from_a_file(void **state) {
  (void)state;
  save("a/names/danes/team_names.txt", "Ravens");
  save("a/names/danes/default.txt", "{danes.given}");
  save("a/names/danes/given.txt", "Ulf");
  save("a/names/danes/hats.txt", "jarl");
  save("a/names/danes/jarls.txt", "Knut");
  save("a/names/danes/ships.txt", "Serpent");
  save("a/names/elves/team_names.txt", "Owls");
  save("a/names/elves/women.txt", "Lia");
  save("a/names/pets/cats.txt", "Tom");
  assert_warnings("a/names/danes/jarls.txt: *\"jarl\"?\na/names/elves/women.txt: *\"female\"*");
}

static void a_file_is_hidden_from_members(void **state) {
  (void)state;
  save("a/names/danes/team_names.txt", "Ravens");
  save("a/names/danes/default.txt", "Ulf");
  save("a/names/danes/hats.txt", "jarl.png");
  save("a/names/danes/jarl.txt", "Knut");
  save("a/names/danes/male.txt", "Leif");
  save("a/names/elves/team_names.txt", "Owls");
  save("a/names/elves/default.txt", "{elves.male}");
  save("a/names/elves/female.txt", "Lia");
  save("a/names/elves/male.txt", "El");
  assert_warnings("a/names/danes/jarl.txt: *\"jarl.png\"*\na/names/danes/male.txt: *\"default\"*");
}

static void team_names_make_no_faction(void **state) {
  (void)state;
  save("a/names/orcs/team_name.txt", "Red Fangs");
  save("a/names/team_names.txt", "Red Fangs");
  save("a/team_names.txt", "Red Fangs");
  assert_warnings("a/team_names.txt: *passed over*\na/names/orcs/team_name.txt: *\"team_names\"?\n"
                  "a/names/team_names.txt: *no faction*");
}

static void two_folders_differ_only_in_case(void **state) {
  (void)state;
  save("a/Names/cat.txt", "Tom");
  save("a/names/dog.txt", "Rex");
  assert_warnings("a/Names: *passed over*\"names\"*letter case*");
}

static void a_column_of_hats_is_a_letter_off_exactly(void **state) {
  (void)state;
  save("a/names/danes/team_names.txt", "Ravens");
  save("a/names/danes/default.txt", "Ulf");
  save("a/names/danes/hats.csv", "hat,exacly\njarl,1\noar,");
  save("a/names/words.csv", "name,exact\nfive,1");
  assert_warnings("a/names/danes/hats.csv:1: *\"exacly\"*\"exactly\"*");
}

static void a_short_input_is_a_letter_off_an_idle_rule(void **state) {
  (void)state;
  save("a/names/inn.grammar", "main = {$mod} {$age} {ale}\nmood = Sly\nale = Stout");
  assert_report(check("a"), .loaded = "a", .warnings = "a/names/inn.grammar:1: \"mod\"*\"mood\"*");
}

static void a_file_is_saved_under_the_wrong_name(void **state) {
  (void)state;
  save("a/mod.conf.txt", "depends = b");
  save("a/names/LICENSE", "Free");
  save("a/names/README.md", "Hello");
  save("a/names/credits.txt", "Gold");
  save("a/names/elf", "El");
  save("a/names/fay/old.markov.txt", "Fa");
  save("a/names/inn.grammer", "main=Inn");
  assert_warnings("a/names/credits.txt: *paperwork*\na/names/elf: *plain text*\n"
                  "a/names/fay/old.markov.txt: *\"fay.old.markov\"; rename it to \"old.markov\"\n"
                  "a/names/inn.grammer: *.grammar?\na/mod.conf.txt: *rename it to \"mod.conf\"");
}

static void a_setting_is_misspelt(void **state) {
  (void)state;
  save("a/mod.conf", "title: A\ndepend = b\nrequires = b\nDepends =\nrelease = 3");
  save("a/names/x.txt", "Ada");
  assert_warnings("a/mod.conf:1: *key = value\na/mod.conf:2: *\"depends\"?\n"
                  "a/mod.conf:3: *\"depends\"?");
}

static void a_mod_is_misplaced(void **state) {
  (void)state;
  save("mods/bare/orcs/team_names.txt", "Red Fangs");
  save("mods/deep/deep/names/orc.txt", "Ag");
  save("mods/game/init.lua", "");
  save("mods/game/notes/todo.txt", "Sleep");
  save("mods/typo/name/orc.txt", "Ag");
  assert_report(load_mods("mods"), .warnings = "mods/bare/orcs: *names/orcs\n"
                                               "mods/deep/deep: *too deep*\n"
                                               "mods/typo/name: *\"names\"?");
}

static void a_poll_tells_once_of_a_file_that_is_passed_over(void **state) {
  (void)state;
  save("a/names/orc.txt", "Ag");
  assert_report(load("a"), .loaded = "a");
  save("a/names/elf.docx", "El");
  assert_report(poll_for(5 * SECOND), .loaded = "a", .warnings = "a/names/elf.docx: *");
  assert_empty_report(poll_for(5 * SECOND));
}

static void plain_names_extend_a_few_patterns(void **state) {
  (void)state;
  save("a/names/given.txt", "Ada");
  save("a/names/family.txt", "Hood");
  save("a/names/full.txt", "{given} {family}");
  save("a/names/person.txt", "{full}\nOld {given}");
  save("a/extend/person.txt", "Rex Ford");
  save("a/extend/given.txt", "Rex");
  assert_warnings("a/extend/person.txt: *33%*extend \"family\" or \"given\" instead");
}

static void a_modpack_is_loaded_as_one_pack(void **state) {
  (void)state;
  save("a/modpack.conf", "name = north");
  save("a/norse/names/jarl.txt", "Knut");
  assert_report(load("a"), .loaded = "a", .warnings = "a: *`load_mods`*");
}

static void an_extension_misses_a_tracery_key(void **state) {
  (void)state;
  save("a/names/inn.json", "{\"origin\": \"The #animal#\", \"animal\": [\"fox\"]}");
  save("a/names/pub.grammar", "main = The {animal}\nanimal = fox");
  save("a/extend/inn.grammar", "animal = yak");
  save("a/extend/inn.json", "{\"animl\": [\"yak\"], \"weather\": [\"rain\"]}");
  save("a/extend/pub.json", "{\"animal\": [\"yak\"]}");
  assert_warnings("a/extend/inn.grammar:1: *extend/inn.animal.grammar*\n"
                  "a/extend/inn.json: *\"inn.animal\"?\na/extend/inn.json: *#weather#*\n"
                  "a/extend/pub.json: *no Tracery grammar*");
}

static const char *list_with(const char *odd, size_t every) {
  const char *text = "";
  for (size_t i = 0; i < 400; i++) text = format("%s%s\n", text, i % every ? "Ada" : odd);
  return format("Bo\n%s", text);
}

static void one_name_in_a_hundred_may_look_like_anything(void **state) {
  (void)state;
  static const char *const ODD[] = {"Bo,",   "\"Bo\"", "- Bo", "1. Bo",     "Bo 9",
                                    "Bo[1]", "-bo",    "#bo",  "A, B, C, D"};
  for (size_t i = 0; i < COUNT_OF(ODD); i++) {
    save("a/x.txt", list_with(ODD[i], 100));
    assert_report(load("a"), .loaded = "a");
    const char *names = join(every_name(ng, "x", NULL), "|");
    assert_non_null(strstr(names, ODD[i]));
  }
}

static void a_rare_note_may_be_an_id(void **state) {
  (void)state;
  save("a/town.txt", "Ely");
  save("a/x.txt", list_with("Rye (town)", 100));
  assert_report(load("a"), .loaded = "a");
  static const char *const SLIPS[] = {"Sir (town)", "Old [town]", "<Town> Hall",
                                      "{town} of [town]"};
  for (size_t i = 0; i < COUNT_OF(SLIPS); i++) {
    save("a/x.txt", list_with(SLIPS[i], 400));
    assert_report(load("a"), .loaded = "a", .warnings = "a/x.txt:2: *write {*own}");
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(a_hat_is_a_letter_off_a_file),
      GAME_TEST(no_member_draws_from_a_file),
      GAME_TEST(a_file_is_hidden_from_members),
      GAME_TEST(team_names_make_no_faction),
      GAME_TEST(two_folders_differ_only_in_case),
      GAME_TEST(a_column_of_hats_is_a_letter_off_exactly),
      GAME_TEST(a_short_input_is_a_letter_off_an_idle_rule),
      GAME_TEST(a_file_is_saved_under_the_wrong_name),
      GAME_TEST(a_setting_is_misspelt),
      GAME_TEST(a_mod_is_misplaced),
      GAME_TEST(a_poll_tells_once_of_a_file_that_is_passed_over),
      GAME_TEST(plain_names_extend_a_few_patterns),
      GAME_TEST(a_modpack_is_loaded_as_one_pack),
      GAME_TEST(an_extension_misses_a_tracery_key),
      GAME_TEST(a_rare_note_may_be_an_id),
      GAME_TEST(one_name_in_a_hundred_may_look_like_anything),
  };
  return RUN_TESTS(tests);
}
