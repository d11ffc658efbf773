// `check`: it finds every problem and likely slip, and keeps nothing.
#include <stdio.h>

#include "game.h"

static void it_keeps_nothing(void **state) {
  (void)state;
  load_text(ng, "orc.txt", "Ag\nBog\nCur\nDag\nErg\nFug");
  const char *before = fingerprint_of(ng), *first = name_from("orc");
  namegen_seed(ng, namegen_string("tests"));
  save("a/names/chief.txt", "{orc}!");
  save("a/names.lua", "block ag\ndraw copy orc");
  assert_report(check("a"), .loaded = "a", .ids = "chief copy");
  assert_string_equal(fingerprint_of(ng), before);
  assert_name("orc", first);
  assert_packs("orc.txt");
  save("a/names/chief.txt", "Edited");
  assert_empty_report(poll_for(SECOND));
}

static void problems_are_in_the_report(void **state) {
  (void)state;
  save("a/elf.txt", "El\n{");
  save("a/fay.txt", "Fays:\n{nothing}");
  assert_report(check("a"), .errors = "a/elf.txt:2: *\na/fay.txt:2: *",
                .warnings = "a/fay.txt:1: *");
  assert_report(check("a/elf.txt"), .errors = "a/elf.txt:2: *");
  assert_report(check("nowhere"), .errors = "nowhere: *");
}

static void it_takes_a_folder_of_mods(void **state) {
  (void)state;
  save("base/core/names/orc.txt", "Ag");
  load_mods("base");
  save("mods/a/names/chief.txt", "{orc}!");
  save("mods/a/mod.conf", "depends = core");
  save("mods/b/names/elf.txt", "El");
  save("mods/b/mod.conf", "depends = absent");
  assert_report(check("mods"), .loaded = "a", .errors = "mods/b/mod.conf:1: *\"absent\"*");
}

static void it_reads_the_mod_conf_of_a_single_mod(void **state) {
  (void)state;
  save("a/names/orc.txt", "Ag");
  save("a/mod.conf", "depends elves\nname = a\1b");
  assert_report(check("a"), .loaded = "a", .errors = "a/mod.conf:2: *",
                .warnings = "a/mod.conf:1: *");
}

static void a_loaded_version_doesnt_hide_what_the_new_one_lacks(void **state) {
  (void)state;
  save("mods/a/names/orc.txt", "Ag");
  save("mods/a/names/chief.txt", "{orc}!");
  load_mods("mods");
  assert_report(check("mods"), .loaded = "a");
  disk_remove(&files, "mods/a/names/orc.txt");
  assert_report(check("mods"), .errors = "mods/a/names/chief.txt:1: *");
  assert_report(check("mods/a"), .errors = "mods/a/names/chief.txt:1: *");
  assert_name("chief", "Ag!");
}

static void it_keeps_the_order_of_an_opened_packs_calls(void **state) {
  (void)state;
  namegen_caller caller = {.pack = namegen_string("opened")};
  assert_ok(ng, namegen_open_pack(ng, caller.pack, namegen_string(NULL)));
  assert_ok(
      ng, namegen_load_string(ng, &caller, namegen_string("Ag"), namegen_string("orc.txt"), NULL));
  save("orc.grammar", "main=Bog");
  assert_report(load_with(&caller, "orc.grammar", NULL), .loaded = "opened");
  save("a/extend/orc.txt", "Cur");
  assert_report(check("a"), .loaded = "a",
                .warnings = "a/extend/orc.txt: *can't extend it; write rules*");
}

static void a_set_that_gives_no_name_is_a_slip(void **state) {
  (void)state;
  save("sets.cfg", "\nname \"hum\" { syllablesStart = \"mmm\" rules = \"$s\" }");
  assert_report(check("sets.cfg"), .loaded = "sets.cfg", .warnings = "sets.cfg:2: *\"hum\"*");
}

static void a_language_is_tried_over_its_broader_one_alone(void **state) {
  (void)state;
  save("a/names/x.txt", "{noun | gender = f}");
  save("a/names/noun.csv", "name,gender\nHen,f");
  save("a/languages/pt/names/noun.csv", "name,gender\nGalinha,f\nGalo,m");
  save("a/languages/pt-BR/names/x.txt", "{noun | gender = m}");
  save("a/languages/sv/names/x.txt", "{noun | gender = m}");
  assert_report(check("a"), .loaded = "a", .ids = "noun x",
                .warnings = "a/languages/sv/names/x.txt: *(in the language \"sv\")");
}

static void the_advice_on_first_and_last_names_works(void **state) {
  (void)state;
  save("a/crew.csv", "First Name,Last Name\nBo,Smith");
  assert_report(check("a"), .loaded = "a",
                .warnings = "a/crew.csv:1: *\"name\"*{$crew} and {$crew.Last Name}*");
  save("a/crew.csv", "name,Last Name\nBo,Smith");
  save("a/whole.txt", "{$crew} {$crew.Last Name}");
  assert_report(check("a"), .loaded = "a");
  assert_report(load("a"), .loaded = "a");
  assert_name("whole", "Bo Smith");
}

static report_text check_grammar(const char *rules) {
  save("a/given.csv", "name,gender\nArn,male\nSif,female");
  save("a/surname.txt", "Hood\nTuck");
  save("a/person.txt", "{given} {$title}");
  save("a/x.grammar", rules);
  return check("a");
}

static void an_input_that_is_nearly_an_id_is_a_slip(void **state) {
  (void)state;
  assert_report(check_grammar("main={end}\nend={$surnme}"), .loaded = "a",
                .warnings = "a/x.grammar:2: \"surnme\" *input*did you mean \"surname\"?");
  assert_report(load("a"), .loaded = "a");
}

static void a_variable_without_its_dollar_is_a_slip(void **state) {
  (void)state;
  assert_report(check_grammar("main={$sex} {given | gender = sex}\nsex=male|female"), .loaded = "a",
                .warnings = "a/x.grammar:1: *\"gender = sex\"*write $sex\n"
                            "a/x.grammar: *nothing passes \"gender = sex\"");
  assert_report(check_grammar("main={$given} {given | gender = given.gender}"), .loaded = "a",
                .warnings = "a/x.grammar:1: *write $given.gender\na/x.grammar: *nothing passes*");
}

static void a_setting_that_nothing_uses_is_a_slip(void **state) {
  (void)state;
  assert_report(check_grammar("main={given | gendr = male}"), .loaded = "a",
                .warnings = "a/x.grammar:1: *\"gendr = male\" does nothing*\"gender\"?");
  assert_report(check_grammar("main={given} {surname | gender = male}"), .loaded = "a",
                .warnings = "a/x.grammar:1: *does nothing*");
}

static void a_value_that_is_nearly_a_cell_is_a_slip(void **state) {
  (void)state;
  assert_report(check_grammar("main={given | gender = mael}|Bo"), .loaded = "a",
                .warnings = "a/x.grammar:1: no row has \"mael\"*did you mean \"male\"?");
  assert_report(check_grammar("main={given | gender = MALE}|{given | gender = other}"),
                .loaded = "a");
}

static void a_fresh_pick_beside_a_hidden_variable_is_a_slip(void **state) {
  (void)state;
  assert_report(check_grammar("main={surname}-{surname | not $surname}"), .loaded = "a",
                .warnings = "a/x.grammar:1: $surname stands only in steps*write {$surname}");
}

static void a_form_that_picks_again_is_doubted(void **state) {
  (void)state;
  assert_report(check_grammar("main={given} {surname}\nshort={given | initial}."), .loaded = "a",
                .warnings = "a/x.grammar:2: the rule \"short\" picks \"given\" again*{$given}*");
  assert_report(check_grammar("main={$given} {surname}\nfull=Sir {main}"), .loaded = "a",
                .warnings = "a/x.grammar:2: the rule \"full\" draws main again*");
  save("a/rank.csv", "name,gender\nKing,male\nDuke,male");
  assert_report(check_grammar("main={rank | gender = male}\nfull=Sir {main}"), .loaded = "a",
                .warnings = "a/x.grammar:2: the rule \"full\" draws main again*");
  assert_report(check_grammar("main={given | gender = male}\nfull=Sir {main}"), .loaded = "a");
  assert_report(check_grammar("main={$given} {end}\nend={$surname}\nfull=Sir {main}\n"
                              "short=Mr {end}\nson={$given} of {given}\n"
                              "twin={given | not $given}"),
                .loaded = "a");
}

static void a_column_that_isnt_there_is_a_slip(void **state) {
  (void)state;
  assert_report(check_grammar("main={$given} {$given.gendr}"), .loaded = "a",
                .warnings = "a/x.grammar:1: $given.gendr is always empty*\"gender\"?");
}

static const char *numbered_lines(const char *first, const char *line, size_t count) {
  enum { LONGEST_LINE = 64 };
  char *text = temporary((count + 1) * LONGEST_LINE);
  size_t length = (size_t)snprintf(text, LONGEST_LINE, "%s", first);
  for (size_t i = 0; i < count; i++)
    length += (size_t)snprintf(text + length, LONGEST_LINE, "%s%zu\n", line, i);
  return text;
}

static void a_misspelt_value_is_found_after_thousands_of_right_ones(void **state) {
  (void)state;
  save("a/t.csv", numbered_lines("name,kind\n", "Bo,kind", 2000));
  const char *slip = "{t | kind = knid1}\n";
  save("a/x.txt", format("%s%s", numbered_lines(slip, "{t | kind = kind1999} ", 2000),
                         "{t | kind = knid2}\n"));
  assert_report(check("a"), .loaded = "a",
                .warnings =
                    "a/x.txt:1: no row has \"knid1\"*\na/x.txt:2002: no row has \"knid2\"*");
}

static void sound_structure_is_no_slip(void **state) {
  (void)state;
  static const char *const SOUND[] = {
      "main={$owner} {$n} {$y}",
      "main={$surname}-{surname | not $surname}",
      "main={$surname | upper}-{surname | not $surname}",
      "main={$given.name} {given | GENDER = $given.gender}",
      "main={person | gender = male | title = Sir | given = Odd}",
      "main={given | gender = male} {male}\nmale=he",
      "main={given | gender = $sex}\nsex=male|female",
      "main={$hero} {$hero.gender}\nhero={given}",
      "main={pair | surname = Hood}\npair={given} {surname}",
  };
  for (size_t i = 0; i < COUNT_OF(SOUND); i++)
    assert_report(check_grammar(SOUND[i]), .loaded = "a");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(it_keeps_nothing),
      GAME_TEST(problems_are_in_the_report),
      GAME_TEST(it_takes_a_folder_of_mods),
      GAME_TEST(it_reads_the_mod_conf_of_a_single_mod),
      GAME_TEST(a_loaded_version_doesnt_hide_what_the_new_one_lacks),
      GAME_TEST(it_keeps_the_order_of_an_opened_packs_calls),
      GAME_TEST(a_set_that_gives_no_name_is_a_slip),
      GAME_TEST(a_language_is_tried_over_its_broader_one_alone),
      GAME_TEST(the_advice_on_first_and_last_names_works),
      GAME_TEST(an_input_that_is_nearly_an_id_is_a_slip),
      GAME_TEST(a_variable_without_its_dollar_is_a_slip),
      GAME_TEST(a_setting_that_nothing_uses_is_a_slip),
      GAME_TEST(a_value_that_is_nearly_a_cell_is_a_slip),
      GAME_TEST(a_fresh_pick_beside_a_hidden_variable_is_a_slip),
      GAME_TEST(a_form_that_picks_again_is_doubted),
      GAME_TEST(a_column_that_isnt_there_is_a_slip),
      GAME_TEST(a_misspelt_value_is_found_after_thousands_of_right_ones),
      GAME_TEST(sound_structure_is_no_slip),
  };
  return RUN_TESTS(tests);
}
