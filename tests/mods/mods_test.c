// Folders of mods: what is a mod, the order that they load in, and what keeps one out.
#include "game.h"

// A mod with a generator of its own name.
static void add_mod(const char *folder, const char *manifest) {
  save(format("mods/%s/names/%s.txt", folder, folder), folder);
  if (manifest) save(format("mods/%s/mod.conf", folder), manifest);
}

static void a_mod_has_names_extend_or_a_script(void **state) {
  (void)state;
  save("mods/a/Names/orcs/chief.txt", "Ag");
  save("mods/a/description.txt", "{");
  save("mods/b/EXTEND/orcs/chief.txt", "Ag");
  save("mods/c/NAMES.LUA", "define elf El");
  save("mods/other/init.lua", "");
  save("mods/other/words.txt", "Word");
  save("mods/stray/dwarf.txt", "Dun");
  save("mods/loose.txt", "Loose");
  assert_report(load_mods("mods"), .loaded = "a b c", .ids = "elf orcs.chief",
                .warnings = "mods/stray: *names/*");
}

static void a_missing_folder_is_a_warning_and_is_watched(void **state) {
  (void)state;
  assert_report(load_mods("mods"), .warnings = "mods: *");
  add_mod("a", NULL);
  assert_report(poll_for(SECOND), .loaded = "a");
  save("file", "");
  assert_error(namegen_load_mods(ng, NULL, namegen_string("file"), NULL, NULL), NAMEGEN_IO,
               "file: *");
}

static void the_first_by_name_of_those_that_are_ready_loads_next(void **state) {
  (void)state;
  add_mod("a", "depends = D, engine");
  add_mod("b", "optional_depends = c, absent");
  add_mod("c", NULL);
  add_mod("d", NULL);
  add_mod("z", "name = Zed\nauthor = Me");
  save("mods/engine/init.lua", "");
  assert_report(load_mods("mods"), .loaded = "Zed c b d a");
  assert_packs("Zed c b d a");
}

static void a_broken_mod_takes_down_only_those_that_depend_on_it(void **state) {
  (void)state;
  save("mods/a/names/orc.txt", "{");
  add_mod("b", "depends = a");
  add_mod("c", "depends = b");
  add_mod("d", "optional_depends = a");
  assert_report(load_mods("mods"), .loaded = "d",
                .errors = "mods/a/names/orc.txt:1: *\nmods/b/mod.conf:1: *\"b\"*\"a\"*\n"
                          "mods/c/mod.conf:1: *\"c\"*\"b\"*");
  assert_packs("d");
  save("mods/a/names/orc.txt", "Ag");
  assert_report(poll_for(SECOND), .loaded = "a b c");
  assert_packs("a b c d");
}

static void a_missing_dependency_comes_with_the_nearest(void **state) {
  (void)state;
  add_mod("elves", NULL);
  add_mod("fays", "name = fays\ndepends = elvs");
  assert_report(load_mods("mods"), .loaded = "elves",
                .errors = "mods/fays/mod.conf:2: *\"fays\"*\"elvs\"*\"elves\"*");
}

static void a_dependency_may_arrive_with_no_data_of_its_own(void **state) {
  (void)state;
  add_mod("a", "depends = opened");
  add_mod("b", "depends = scripted");
  add_mod("c", "depends = engine");
  save("mods/scripted/names.lua", "error oops");
  load_mods("base");
  load_mods("mods");
  assert_packs("");
  assert_ok(ng, namegen_open_pack(ng, namegen_string("opened"), namegen_string(NULL)));
  assert_report(poll_for(SECOND), .loaded = "a");
  save("mods/scripted/names.lua", "");
  assert_report(poll_for(SECOND), .loaded = "scripted b", .warnings = "*adds nothing*");
  save("base/engine/init.lua", "");
  assert_report(poll_for(2 * SECOND), .loaded = "c");
}

static void a_loop_of_dependencies_names_its_mods(void **state) {
  (void)state;
  add_mod("a", "depends = b");
  add_mod("b", "depends = c");
  add_mod("c", "depends = b");
  add_mod("d", "depends = d");
  add_mod("e", NULL);
  assert_report(load_mods("mods"), .loaded = "e",
                .errors = "mods/b/mod.conf:1: *\"b\"*\"c\"*\nmods/c/mod.conf:1: *\"b\"*\"c\"*\n"
                          "mods/a/mod.conf:1: *\"b\"*\nmods/d/mod.conf:1: *loop*\"d\"*");
}

static void a_loop_gives_way_where_it_is_optional(void **state) {
  (void)state;
  add_mod("a", "depends = b");
  add_mod("b", "optional_depends = a");
  assert_report(load_mods("mods"), .loaded = "b a");
}

static void of_two_mods_with_one_name_the_second_is_left_out(void **state) {
  (void)state;
  add_mod("a", "name = orcs");
  add_mod("b", "name = ORCS");
  assert_report(load_mods("mods"), .loaded = "orcs", .ids = "a", .errors = "mods/b: *mods/a*");
  disk_remove(&files, "mods/a");
  assert_report(poll_for(SECOND), .loaded = "ORCS", .removed = "orcs");
  add_mod("a", "name = orcs");
  assert_report(poll_for(SECOND), .errors = "mods/a: *mods/b*");
  add_mod("c", "name = orcs");
  assert_report(poll_for(SECOND), .errors = "mods/c: *mods/b*");
  disk_remove(&files, "mods/c");
  assert_empty_report(poll_for(SECOND));
}

static void a_mod_cant_take_the_name_of_a_loaded_one(void **state) {
  (void)state;
  add_mod("a", NULL);
  add_mod("b", NULL);
  load_mods("mods");
  save("mods/b/mod.conf", "name = a");
  assert_report(poll_for(SECOND), .removed = "b", .errors = "mods/b: *mods/a*");
  assert_name("a", "a");
}

static void a_mod_cant_take_the_name_of_another_pack(void **state) {
  (void)state;
  save("game/a/orc.txt", "Ag");
  load("game/a");
  add_mod("a", NULL);
  assert_report(load_mods("mods"), .errors = "mods/a: *game/a*");
  unload("a");
  assert_report(poll_for(SECOND), .loaded = "a", .ids = "a");
}

static void only_loads_just_those_in_that_order(void **state) {
  (void)state;
  add_mod("a", "depends = absent");
  add_mod("b", NULL);
  add_mod("cats", NULL);
  namegen_list only = LIST("cats", "a", "cat");
  assert_report(load_mods_with("mods", &(namegen_load_options){.only = &only}), .loaded = "cats a",
                .errors = "mods: *\"cat\"*\"cats\"*",
                .warnings = "mods/a/mod.conf:1: *\"absent\"*");
  add_mod("d", NULL);
  assert_empty_report(poll_for(SECOND));
  only = LIST("b", "cats");
  report_text changed = load_mods_with("mods", &(namegen_load_options){.only = &only});
  assert_report(changed, .loaded = "b cats", .removed = "a");
  assert_packs("b cats");
}

static void an_unloaded_mod_stays_out_until_it_is_loaded_again(void **state) {
  (void)state;
  add_mod("a", NULL);
  add_mod("b", "depends = a");
  load_mods("mods");
  assert_report(unload("a"), .removed = "a", .ids = "a");
  save("mods/a/names/a.txt", "Edited");
  save("mods/b/names/b.txt", "Edited");
  add_mod("c", NULL);
  assert_report(reload(NULL), .loaded = "b c");
  assert_empty_report(poll_for(SECOND));
  assert_error(namegen_unload(ng, namegen_string("a"), NULL), NAMEGEN_UNKNOWN, "*");
  assert_report(load("mods/a"), .loaded = "a");
  assert_packs("a b c");
  unload("a");
  assert_report(load_mods("mods"), .loaded = "a b c");
  assert_name("a", "Edited");
}

static void a_mod_that_was_loaded_by_itself_keeps_its_place(void **state) {
  (void)state;
  add_mod("a", "depends = b");
  add_mod("b", NULL);
  load("mods/b");
  assert_report(load_mods("mods"), .loaded = "a");
  assert_packs("b a");
  unload("b");
  add_mod("c", NULL);
  assert_report(poll_for(SECOND), .loaded = "c");
  assert_packs("a c");
  load_mods("mods");
  assert_packs("b a c");
}

static void a_new_mod_takes_the_place_that_it_would_have_had(void **state) {
  (void)state;
  add_mod("a", NULL);
  add_mod("c", "optional_depends = b");
  load_mods("mods");
  define_list(ng, "b", LIST("Game"));
  add_mod("b", NULL);
  save("mods/b/names/c.txt", "Replaced");
  assert_report(poll_for(SECOND), .loaded = "b");
  assert_packs("a b c");
  assert_name("b", "Game");
  assert_name("c", "c");
}

static void an_edit_to_mod_conf_reorders_and_renames(void **state) {
  (void)state;
  save("mods/a/names/orc.txt", "Ag");
  save("mods/b/names/orc.txt", "Bog");
  assert_report(load_mods("mods"), .loaded = "a b",
                .warnings = "mods/b/names/orc.txt: *\"b\"*\"orc\"*\"a\"*");
  save("mods/a/mod.conf", "depends = b");
  assert_report(poll_for(SECOND), .loaded = "b a");
  assert_name("orc", "Ag");
  save("mods/a/mod.conf", "depends = b\nname = axes");
  assert_report(poll_for(SECOND), .loaded = "axes", .removed = "a");
  assert_packs("b axes");
}

static void a_mod_keeps_its_name_and_place_while_its_mod_conf_is_broken(void **state) {
  (void)state;
  add_mod("a", "name = axes\ndepends = b");
  add_mod("b", NULL);
  load_mods("mods");
  save("mods/a/mod.conf", "name = ax\1es");
  assert_report(poll_for(SECOND), .errors = "mods/a/mod.conf:1: *");
  assert_packs("b axes");
  save("mods/a/mod.conf", "name = axes\ndepends = b");
  disk_find(&files, "mods/a/mod.conf")->is_unreadable = true;
  assert_report(poll_for(SECOND), .errors = "mods/a/mod.conf: *no permission");
  assert_packs("b axes");
  assert_name("a", "a");
}

static void a_folder_that_is_no_longer_a_mod_keeps_nothing(void **state) {
  (void)state;
  add_mod("a", "optional_depends = c");
  add_mod("b", NULL);
  add_mod("c", "depends = b");
  load_mods("mods");
  disk_remove(&files, "mods/c/names");
  save("mods/c/mod.conf", "depends = bad\1");
  assert_report(reload(NULL), .loaded = "a b", .removed = "c");
}

static void reloading_a_mod_by_name_reads_its_mod_conf(void **state) {
  (void)state;
  add_mod("a", "depends = bb");
  add_mod("b", NULL);
  load_mods("mods");
  save("mods/a/mod.conf", "depends = b");
  assert_report(reload("a"), .loaded = "a");
  assert_packs("b a");
  save("mods/a/description.txt", "No names");
  disk_remove(&files, "mods/a/names");
  assert_report(reload("a"), .removed = "a");
  add_mod("c", NULL);
  assert_empty_report(reload("b"));
}

static void a_mod_whose_dependency_goes_keeps_serving(void **state) {
  (void)state;
  add_mod("a", NULL);
  add_mod("b", "depends = a");
  load_mods("mods");
  disk_remove(&files, "mods/a");
  assert_report(poll_for(SECOND), .removed = "a", .errors = "mods/b/mod.conf:1: *\"a\"*");
  assert_name("b", "b");
}

static void replacing_what_a_mod_depends_on_is_no_clash(void **state) {
  (void)state;
  define_list(ng, "orc", LIST("Game"));
  save("mods/a/names/orc.txt", "Ag");
  save("mods/b/init.lua", "");
  save("mods/b/mod.conf", "depends = a");
  save("mods/c/names/orc.txt", "Cur");
  save("mods/c/mod.conf", "optional_depends = b");
  assert_report(load_mods("mods"), .loaded = "a c");
  assert_name("orc", "Cur");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(a_mod_has_names_extend_or_a_script),
      GAME_TEST(a_missing_folder_is_a_warning_and_is_watched),
      GAME_TEST(the_first_by_name_of_those_that_are_ready_loads_next),
      GAME_TEST(a_broken_mod_takes_down_only_those_that_depend_on_it),
      GAME_TEST(a_missing_dependency_comes_with_the_nearest),
      GAME_TEST(a_dependency_may_arrive_with_no_data_of_its_own),
      GAME_TEST(a_loop_of_dependencies_names_its_mods),
      GAME_TEST(a_loop_gives_way_where_it_is_optional),
      GAME_TEST(of_two_mods_with_one_name_the_second_is_left_out),
      GAME_TEST(a_mod_cant_take_the_name_of_a_loaded_one),
      GAME_TEST(a_mod_cant_take_the_name_of_another_pack),
      GAME_TEST(only_loads_just_those_in_that_order),
      GAME_TEST(an_unloaded_mod_stays_out_until_it_is_loaded_again),
      GAME_TEST(a_mod_that_was_loaded_by_itself_keeps_its_place),
      GAME_TEST(a_new_mod_takes_the_place_that_it_would_have_had),
      GAME_TEST(an_edit_to_mod_conf_reorders_and_renames),
      GAME_TEST(a_mod_keeps_its_name_and_place_while_its_mod_conf_is_broken),
      GAME_TEST(a_folder_that_is_no_longer_a_mod_keeps_nothing),
      GAME_TEST(reloading_a_mod_by_name_reads_its_mod_conf),
      GAME_TEST(a_mod_whose_dependency_goes_keeps_serving),
      GAME_TEST(replacing_what_a_mod_depends_on_is_no_clash),
  };
  return RUN_TESTS(tests);
}
