// What packs do to the meaning of the text between braces: their modifiers, and their odd ids.
#include "game.h"

static void load_a_modifier(void) {
  save("a/names/town.txt", "Ely");
  save("a/names/deep/folk.modifier", "*y = *ian\n* = &er");
  save("a/names/people.txt", "{town | folk}");
  load("a");
  assert_name("people", "Elian");
}

static void a_modifier_is_no_generator(void **state) {
  (void)state;
  load_a_modifier();
  assert_name("folk", "<unknown>");
  load_text(ng, "folk.txt", "Folk");
  assert_name("{folk | FOLK}", "Folker");
}

static void the_latest_pack_wins_until_it_is_unloaded(void **state) {
  (void)state;
  load_a_modifier();
  save("b/names/folk.modifier", "*x = &ish");
  load("b");
  assert_name("people", "Ely");
  unload("b");
  assert_name("people", "Elian");
}

static void an_extension_puts_its_lines_first(void **state) {
  (void)state;
  load_a_modifier();
  save("b/extend/folk.modifier", "ely = Eel");
  save("c/extend/folk.modifier", "e* = &ite");
  load("b");
  assert_name("{town | folk} {1-1 | folk}", "Eel 1er");
  load("c");
  assert_name("people", "Elyite");
  unload("c");
  assert_name("people", "Eel");
}

static void ours_can_be_replaced_and_extended(void **state) {
  (void)state;
  load_text(ng, "beast.txt", "fox");
  save("a/extend/plural.modifier", "1 = ones");
  save("b/names/plural.modifier", "* = &en");
  load("a");
  assert_name("{beast | plural} {1-1 | plural}", "foxes ones");
  unload("a");
  load("b");
  assert_name("{beast | plural}", "foxen");
  unload("b");
  assert_name("{beast | plural}", "foxes");
}

static void an_edit_is_reloaded_unless_it_is_broken(void **state) {
  (void)state;
  load_a_modifier();
  save("a/names/deep/folk.modifier", "* = &ese");
  assert_report(poll_for(SECOND), .loaded = "a");
  assert_name("people", "Elyese");
  save("a/names/deep/folk.modifier", "* = &ish\n[ab = c");
  assert_report(poll_for(SECOND), .errors = "a/names/deep/folk.modifier:2: *");
  disk_remove(&files, "a/names/deep/folk.modifier");
  assert_report(poll_for(SECOND), .errors = "a/names/people.txt:1: *\"folk\"*");
  assert_name("people", "Elyese");
}

static void a_table_that_was_left_out_loads_once_its_step_is_there(void **state) {
  (void)state;
  save("mods/a/names/town.txt", "Ely");
  save("mods/b/names/people.csv", "name\n{town | folk}");
  assert_report(load_mods("mods"), .loaded = "a b", .errors = "mods/b/names/people.csv:2: *");
  save("mods/a/names/town.txt", "Rye");
  assert_report(poll_for(2 * SECOND), .loaded = "a");
  save("mods/a/names/folk.modifier", "* = &r");
  assert_report(poll_for(2 * SECOND), .loaded = "a b");
  assert_name("people", "Ryer");
}

static void the_fingerprint_follows_the_lines_in_use(void **state) {
  (void)state;
  load_a_modifier();
  const char *before = fingerprint_of(ng);
  save("b/names/folk.modifier", "# The same.\n*y=*ian\n*  =  &er");
  load("b");
  assert_string_equal(fingerprint_of(ng), before);
  save("b/names/folk.modifier", "* = &er\n*y = *ian");
  reload("b");
  assert_string_not_equal(fingerprint_of(ng), before);
  unload("b");
  assert_string_equal(fingerprint_of(ng), before);
  save("c/extend/plural.modifier", "ox = oxes");
  load("c");
  assert_string_not_equal(fingerprint_of(ng), before);
}

static void ids_that_look_like_expressions_stay_plain(void **state) {
  (void)state;
  load_text(ng, "1-3.txt", "low");
  load_text(ng, "$x.txt", "cash");
  load_text(ng, "9-1.txt", "back");
  load_text(ng, "a.txt", "{1-3} {$x} {9-1}");
  load_text(ng, "b.grammar", "main={2-4}{$y}{1-3}\n2-4=a\n$y=b");
  assert_name("a", "low cash back");
  assert_name("b", "ablow");
  assert_string_equal(fingerprint_of(ng), "32f75ac05d01871c"); // Frozen: games store it.
}

static void a_later_id_doesnt_capture_an_expression(void **state) {
  (void)state;
  load_text(ng, "a.txt", "{7-7}");
  load_text(ng, "7-7.txt", "seven");
  assert_name("a", "7");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(a_modifier_is_no_generator),
      GAME_TEST(the_latest_pack_wins_until_it_is_unloaded),
      GAME_TEST(an_extension_puts_its_lines_first),
      GAME_TEST(ours_can_be_replaced_and_extended),
      GAME_TEST(an_edit_is_reloaded_unless_it_is_broken),
      GAME_TEST(a_table_that_was_left_out_loads_once_its_step_is_there),
      GAME_TEST(the_fingerprint_follows_the_lines_in_use),
      GAME_TEST(ids_that_look_like_expressions_stay_plain),
      GAME_TEST(a_later_id_doesnt_capture_an_expression),
  };
  return RUN_TESTS(tests);
}
