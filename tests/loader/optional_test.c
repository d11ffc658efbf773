// A table in a folder is optional, since it may be a game's other data: one that is broken, or
// whose id is taken, costs only itself.
#include "game.h"

static void a_table_leaves_its_id_to_another_kind_of_file(void **state) {
  (void)state;
  save("a/orc.csv", "name\n\"Other");
  save("a/orc.txt", "Grub");
  assert_report(load("a"), .loaded = "a", .warnings = "a/orc.csv: *passed over*a/orc.txt*");
  assert_name("orc", "Grub");
  disk_remove(&files, "a/orc.txt");
  save("a/orc.csv", "name\nOther");
  assert_report(poll_for(SECOND), .loaded = "a");
  assert_name("orc", "Other");
}

static void the_second_table_of_an_id_costs_only_itself(void **state) {
  (void)state;
  save("a/orc.csv", "Grub");
  save("a/orc.tsv", "Other");
  assert_report(load("a"), .loaded = "a", .errors = "a/orc.tsv: *also that of a/orc.csv");
  assert_name("orc", "Grub");
}

static void a_table_replaces_nothing_from_a_mixed_folder(void **state) {
  (void)state;
  save("base/town.txt", "Ely");
  save("mixed/town.csv", "Stray");
  save("mixed/x.txt", "X");
  load("base");
  assert_report(load("mixed"), .loaded = "mixed", .warnings = "mixed/town.csv: *would replace*");
  assert_name("town", "Ely");
  unload("base");
  assert_report(reload("mixed"), .loaded = "mixed");
  assert_name("town", "Stray");
  assert_empty_report(reload("mixed"));

  save("tables/town.csv", "Rye");
  assert_report(load("tables"), .loaded = "tables");
  assert_name("town", "Rye");
  save("mod/names/town.csv", "Hythe");
  save("mod/names/x.txt", "X");
  assert_report(load("mod"), .loaded = "mod");
  assert_name("town", "Hythe");
}

static void a_broken_table_costs_only_itself(void **state) {
  (void)state;
  save("a/bad.csv", "\"");
  save("a/locked.csv", "Ada");
  disk_find(&files, "a/locked.csv")->is_unreadable = true;
  save("a/orc.txt", "Grub");
  assert_report(load("a"), .loaded = "a", .ids = "orc",
                .errors = "a/bad.csv:1: *\na/locked.csv: *");
  assert_error(try_load_path("a/bad.csv"), NAMEGEN_SYNTAX, "a/bad.csv:1: *");
}

static void a_bad_reference_costs_the_tables_that_lead_to_it(void **state) {
  (void)state;
  save("a/first.csv", "{second}");
  save("a/second.csv", "{nobody}");
  save("a/third.csv", "{orc}");
  save("a/orc.txt", "Grub");
  assert_report(load("a"), .loaded = "a", .ids = "orc third",
                .errors = "a/second.csv:1: *nobody*\na/first.csv:1: *second*");
  assert_empty_report(reload("a"));
  save("a/nobody.txt", "Outis");
  assert_report(poll_for(SECOND), .loaded = "a");
  assert_name("first", "Outis");
}

static void a_table_comes_in_when_another_pack_supplies_what_it_lacked(void **state) {
  (void)state;
  save("base/orc.txt", "Grub");
  save("a/first.csv", "{nobody}");
  save("a/orc.csv", "Snag");
  save("a/x.txt", "X");
  load("base");
  load("a");
  assert_name("first", "<unknown>");
  save("base/nobody.txt", "Outis");
  assert_report(poll_for(SECOND), .loaded = "base a", .warnings = "a/orc.csv: *would replace*");
  assert_name("first", "Outis");
  disk_remove(&files, "base/orc.txt");
  assert_report(poll_for(SECOND), .loaded = "base a");
  assert_name("orc", "Snag");
}

static void a_table_that_closes_a_loop_is_left_out(void **state) {
  (void)state;
  save("base/town.txt", "Ely");
  save("mod/names/ship.txt", "{town}");
  save("mod/names/town.csv", "{ship}");
  load("base");
  assert_report(load("mod"), .loaded = "mod", .errors = "mod/names/town.csv:1: *never finish*");
  assert_name("ship", "Ely");
}

static void what_needs_a_broken_table_fails(void **state) {
  (void)state;
  save("mod/names/town.csv", "{nobody}");
  save("mod/names.lua", "define ship {town}");
  assert_error(try_load_path("mod"), NAMEGEN_REFERENCE,
               "mod/names/town.csv:1: *\"nobody\"\nmod/names.lua:1: *\"town\"");
}

static void a_folder_that_a_script_loads_has_the_same_rules(void **state) {
  (void)state;
  save("mod/names.lua", "load more");
  save("mod/more/orc.txt", "Grub");
  save("mod/more/bad.csv", "{nobody}");
  assert_report(load("mod"), .loaded = "mod", .ids = "orc", .errors = "mod/more/bad.csv:1: *");
}

static void a_table_that_has_loaded_keeps_its_last_good_version(void **state) {
  (void)state;
  save("a/elf.csv", "name\nAda");
  save("a/orc.txt", "Grub");
  load("a");
  save("a/orc.txt", "Snag");
  save("a/elf.csv", "name\n\"Ada");
  assert_report(poll_for(SECOND), .errors = "a/elf.csv:2: *");
  save("a/elf.csv", "name\n{nobody}");
  assert_report(poll_for(SECOND), .errors = "a/elf.csv:2: *nobody*");
  assert_name("elf", "Ada");
  assert_name("orc", "Grub");
}

static void a_table_doesnt_make_a_folder_look_like_a_misplaced_mod(void **state) {
  (void)state;
  save("mods/prices/items.csv", "name,cost\nAxe,3");
  assert_empty_report(load_mods("mods"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(a_table_leaves_its_id_to_another_kind_of_file),
      GAME_TEST(the_second_table_of_an_id_costs_only_itself),
      GAME_TEST(a_table_replaces_nothing_from_a_mixed_folder),
      GAME_TEST(a_broken_table_costs_only_itself),
      GAME_TEST(a_bad_reference_costs_the_tables_that_lead_to_it),
      GAME_TEST(a_table_comes_in_when_another_pack_supplies_what_it_lacked),
      GAME_TEST(a_table_that_closes_a_loop_is_left_out),
      GAME_TEST(what_needs_a_broken_table_fails),
      GAME_TEST(a_folder_that_a_script_loads_has_the_same_rules),
      GAME_TEST(a_table_that_has_loaded_keeps_its_last_good_version),
      GAME_TEST(a_table_doesnt_make_a_folder_look_like_a_misplaced_mod),
  };
  return RUN_TESTS(tests);
}
