// A pack follows what it asked about, its folder and its name, and nothing else.
#include "game.h"

static void assert_as_fresh(void) {
  namegen *fresh = new_instance();
  assert_ok(fresh, namegen_load_mods(fresh, NULL, namegen_string("mods"), NULL, NULL));
  assert_string_equal(fingerprint_of(ng), fingerprint_of(fresh));
  namegen_close(fresh);
}

static void edit_and_expect(const char *path, const char *text, const char *boss) {
  name_from("title"); // What the game has worked out must not hide the script's questions.
  save(path, text);
  assert_string_equal(poll_for(SECOND).errors, "");
  assert_name("boss", boss);
  assert_as_fresh();
}

static void a_script_follows_all_that_its_draw_reached(void **state) {
  (void)state;
  save("mods/a/names/deep.txt", "Old");
  save("mods/a/names/fancy.modifier", "* = *x");
  save("mods/b/names/middle.txt", "{deep|fancy}");
  save("mods/c/names/title.txt", "Lord {middle}");
  save("mods/y/names.lua", "draw chief title");
  save("mods/z/names.lua", "draw boss chief");
  assert_string_equal(load_mods("mods").errors, "");
  edit_and_expect("mods/a/names/deep.txt", "New", "Lord Newx");
  edit_and_expect("mods/a/names/fancy.modifier", "* = *y", "Lord Newy");
  save("mods/d/names.lua", "block new");
  edit_and_expect("mods/d/extend/deep.txt", "More", "Lord Morey");
  edit_and_expect("mods/d/names.lua", "block more", "Lord Newy");
}

static void a_script_follows_the_list_of_ids(void **state) {
  (void)state;
  save("mods/a/names/orc.txt", "Ag");
  save("mods/z/names.lua", "count boss");
  load_mods("mods");
  edit_and_expect("mods/a/names/orc.txt", "Bog", "1");
  assert_int_equal(script_runs, 2); // Once here, and once in the fresh instance.
  edit_and_expect("mods/a/names/elf.txt", "El", "2");
}

static void a_script_follows_a_reload_at_once_and_an_unload_at_the_next_poll(void **state) {
  (void)state;
  save("mods/a/names/orc.txt", "Ag");
  save("mods/z/names.lua", "draw boss orc");
  load_mods("mods");
  save("mods/a/names/orc.txt", "Bog");
  assert_report(reload("a"), .loaded = "a z");
  assert_name("boss", "Bog");
  unload("a");
  assert_report(poll_for(FRAME), .loaded = "z");
  assert_name("boss", "<unknown>");
}

static void a_script_that_asks_without_end_follows_everything(void **state) {
  (void)state;
  save("mods/a/names/last.txt", "Old");
  const char *script = "";
  for (int i = 0; i < 50; i++) {
    const char *lines = "";
    for (int k = 0; k < 100; k++) lines = format("%sdraw boss absent%d\n", lines, i * 100 + k);
    script = format("%s%s", script, lines);
  }
  save("mods/z/names.lua", format("%sdraw boss last", script));
  assert_report(load_mods("mods"), .loaded = "a z");
  save("mods/a/names/last.txt", "New");
  assert_report(poll_for(SECOND), .loaded = "a z");
  assert_name("boss", "New");
}

static void no_script_runs_again_for_what_it_never_asked(void **state) {
  (void)state;
  assert_ok(ng, namegen_open_pack(ng, namegen_string("early"), namegen_string(NULL)));
  save("mods/a/names/orc.txt", "Ag");
  save("mods/a/names/elf.txt", "El");
  save("mods/x/names.lua", "draw boss orc");
  save("mods/y/names.lua", "draw chief orc\ndraw other nobody\nerror oops");
  save("mods/z/names.lua", "need imp");
  load_mods("mods");
  define_list(ng, "imp", LIST("Too late"));
  assert_empty_report(poll_for(SECOND));
  save("mods/a/names/elf.txt", "Il");
  assert_report(poll_for(SECOND), .loaded = "a");
  save("mods/b/names/fay.txt", "Fa");
  assert_report(poll_for(SECOND), .loaded = "b");
  unload("early");
  assert_empty_report(poll_for(SECOND));
  assert_int_equal(script_runs, 3);
  save("mods/b/names/imp.txt", "Im");
  assert_report(poll_for(SECOND), .loaded = "b z");
  assert_int_equal(script_runs, 4);
}

// `has` can't fail, so the lack of memory to note its question must fail the load instead.
static void no_question_is_lost_for_lack_of_memory(void **state) {
  (void)state;
  for (size_t refused = 1;; refused++) {
    restart_game(FRESH_REVISIONS);
    save("a/orc.txt", "Ag");
    save("z/names.lua", "need orc");
    load("a");
    memory.first_refused = memory.last_refused = memory.allocations + refused;
    namegen_status status = try_load_path("z");
    bool was_refused = memory.allocations >= memory.first_refused;
    assert_int_equal(status, was_refused ? NAMEGEN_MEMORY : NAMEGEN_OK);
    if (!was_refused) break;
  }
}

static const char *rare_name(const char *id, const char *start) {
  namegen_request request = {.starts_with = namegen_string(start)};
  namegen_name name;
  namegen_status status = namegen_generate(ng, namegen_string(id), &request, &name);
  return format("%s", status == NAMEGEN_OK ? name.text : namegen_status_name(status));
}

static void what_requests_worked_out_outlasts_a_starved_reload(void **state) {
  (void)state;
  for (size_t refused = 1;; refused++) {
    restart_game(FRESH_REVISIONS);
    save("mods/a/names/deep.txt", "Zold");
    save("mods/b/names/title.csv", "name,weight\nCommon,1000000\n{deep},1");
    save("mods/b/names/serial.txt", "{title} {1000000-9999999}");
    save("mods/z/names.lua", "block nothing\ndraw boss deep");
    load_mods("mods");
    assert_string_equal(rare_name("title", "z"), "Zold");
    save("mods/a/names/deep.txt", "Znewer");
    memory.first_refused = memory.last_refused = memory.allocations + refused;
    bool has_reloaded = namegen_reload(ng, namegen_string("a"), NULL, NULL) == NAMEGEN_OK;
    const char *name = has_reloaded ? "Znewer" : "Zold", *serial = format("%s 1234567", name);
    rare_name("title", "z");
    rare_name("serial", serial);
    if (memory.allocations < memory.first_refused) break;
    assert_string_equal(rare_name("title", "z"), name);
    assert_string_equal(rare_name("serial", serial), serial);
    assert_name("boss", name);
  }
}

static void a_broken_upgrade_in_a_new_folder_keeps_the_last_good_version(void **state) {
  (void)state;
  save("mods/a-1/mod.conf", "name = a");
  save("mods/a-1/names/orc.txt", "Old");
  load_mods("mods");
  disk_rename(&files, "mods/a-1", "mods/a-2");
  save("mods/a-2/names/orc.txt", "{");
  assert_report(poll_for(2 * SECOND), .errors = "mods/a-2/names/orc.txt:1: *");
  assert_name("orc", "Old");
  save("mods/a-2/names/orc.txt", "New");
  assert_report(poll_for(SECOND), .loaded = "a");
  assert_name("orc", "New");
  disk_remove(&files, "mods/a-2");
  assert_report(poll_for(SECOND), .removed = "a");
}

static void a_mod_that_was_loaded_by_itself_follows_its_mod_conf(void **state) {
  (void)state;
  save("a/names/orc.txt", "Ag");
  save("b/names/elf.txt", "El");
  load("a");
  load_with(NULL, "b", &(namegen_load_options){.name = namegen_string("chosen")});
  save("a/mod.conf", "name = axes");
  save("b/mod.conf", "name = bows");
  assert_report(poll_for(SECOND), .loaded = "axes", .removed = "a");
  save("a/mod.conf", "name = adzes");
  assert_report(poll_for(SECOND), .loaded = "adzes", .removed = "axes");
  save("a/mod.conf", "name = ad\1");
  poll_for(SECOND);
  assert_packs("adzes chosen");
}

static void a_new_mod_gets_the_name_that_a_later_load_took(void **state) {
  (void)state;
  save("game/a/orc.txt", "Ag");
  load_mods("mods");
  load("game/a");
  save("mods/a/names/elf.txt", "El");
  assert_report(poll_for(SECOND), .loaded = "game/a a", .removed = "a");
  assert_packs("a game/a");
  disk_remove(&files, "mods/a");
  assert_report(poll_for(SECOND), .loaded = "a", .removed = "a game/a");
  assert_name("orc", "Ag");
}

static void a_broken_edit_that_renames_a_mod_keeps_the_last_good_version(void **state) {
  (void)state;
  save("mods/a/names/orc.txt", "Old");
  load_mods("mods");
  save("mods/a/mod.conf", "name = axes");
  save("mods/a/names/orc.txt", "{");
  assert_report(poll_for(2 * SECOND), .loaded = "axes", .removed = "a",
                .errors = "mods/a/names/orc.txt:1: *");
  assert_name("orc", "Old");
  save("mods/a/mod.conf", "name = adzes\ndepends = absent");
  save("mods/a/names/orc.txt", "New");
  assert_report(reload("axes"), .loaded = "adzes", .removed = "axes",
                .errors = "mods/a/mod.conf:2: *");
  assert_name("orc", "Old");
  save("mods/a/mod.conf", "name = adzes");
  assert_report(poll_for(SECOND), .loaded = "adzes");
  assert_name("orc", "New");
}

static void two_mods_can_swap_their_names(void **state) {
  (void)state;
  save("mods/a/names/orc.txt", "Ag");
  save("mods/b/names/elf.txt", "El");
  load_mods("mods");
  save("mods/a/mod.conf", "name = b");
  save("mods/b/mod.conf", "name = a");
  assert_report(reload(NULL), .loaded = "a b", .removed = "a b");
  assert_report(unload("a"), .removed = "a", .ids = "elf");
}

static void mods_that_take_each_others_names_and_break_keep_serving(void **state) {
  (void)state;
  const char *const orders[][3] = {{"b", "a", "c"}, {"b", "c", "a"}, {"b", "c", "d"}};
  for (size_t i = 0; i < COUNT_OF(orders); i++) {
    const char *folder = format("mods%zu", i);
    for (int m = 0; m < 3; m++) save(format("%s/%c/names/n%d.txt", folder, 'a' + m, m), "Old");
    load_mods(folder);
    for (int m = 0; m < 3; m++) {
      save(format("%s/%c/mod.conf", folder, 'a' + m), format("name = %s", orders[i][m]));
      save(format("%s/%c/names/n%d.txt", folder, 'a' + m, m), "{");
    }
    assert_string_not_equal(poll_for(SECOND).errors, "");
    assert_name("{n0} {n1} {n2}", "Old Old Old");
    for (int m = 0; m < 3; m++) assert_string_equal(unload(orders[i][m]).ids, format("n%d", m));
    namegen_close(ng);
    ng = new_instance();
  }
}

static void a_broken_mod_keeps_serving_under_the_name_of_one_that_went(void **state) {
  (void)state;
  save("mods/a/names/orc.txt", "Ag");
  save("mods/b/names/elf.txt", "El");
  load_mods("mods");
  disk_remove(&files, "mods/b");
  save("mods/a/mod.conf", "name = b");
  save("mods/a/names/orc.txt", "{");
  assert_string_not_equal(reload(NULL).errors, "");
  assert_packs("b");
  assert_name("orc", "Ag");
  assert_name("elf", "<unknown>");
}

static void an_unloaded_mod_stays_out_under_a_new_name(void **state) {
  (void)state;
  save("mods/a/names/orc.txt", "Ag");
  load_mods("mods");
  unload("a");
  save("mods/a/mod.conf", "name = axes");
  assert_empty_report(poll_for(SECOND));
  assert_report(load_mods("mods"), .loaded = "axes");
}

static void a_renamed_mod_trades_names_with_later_packs_only(void **state) {
  (void)state;
  save("early/orc.txt", "Ag");
  save("mods/a/names/elf.txt", "El");
  save("game/a/imp.txt", "Im");
  save("game/late/dwarf.txt", "Dun");
  load("early");
  load_mods("mods");
  load("game/a");
  load("game/late");
  save("mods/a/mod.conf", "name = late");
  assert_string_equal(poll_for(SECOND).errors, "");
  assert_packs("early late a game/late");
  save("mods/a/mod.conf", "name = early");
  assert_report(poll_for(SECOND), .loaded = "late", .removed = "late game/late",
                .errors = "mods/a: *same name*");
  assert_packs("early a late");
}

static void unnamed_factions_follow_mod_conf_while_the_pack_goes_by_its_path(void **state) {
  (void)state;
  save("a/generic.txt", "Gen");
  save("b/elf.txt", "El");
  save("game/c/mod.conf", "name = a");
  save("game/c/names/types.txt", "Kin\n=====\nhorns\n*END*");
  load("a");
  load("b");
  load("game/c");
  assert_name("a.1.team_names", "Kin");
  save("game/c/mod.conf", "name = b");
  poll_for(SECOND);
  assert_packs("a b game/c");
  assert_name("b.1.team_names", "Kin");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(a_script_follows_all_that_its_draw_reached),
      GAME_TEST(a_script_follows_the_list_of_ids),
      GAME_TEST(a_script_follows_a_reload_at_once_and_an_unload_at_the_next_poll),
      GAME_TEST(a_script_that_asks_without_end_follows_everything),
      GAME_TEST(no_script_runs_again_for_what_it_never_asked),
      GAME_TEST(no_question_is_lost_for_lack_of_memory),
      GAME_TEST(what_requests_worked_out_outlasts_a_starved_reload),
      GAME_TEST(a_broken_upgrade_in_a_new_folder_keeps_the_last_good_version),
      GAME_TEST(a_mod_that_was_loaded_by_itself_follows_its_mod_conf),
      GAME_TEST(a_new_mod_gets_the_name_that_a_later_load_took),
      GAME_TEST(a_broken_edit_that_renames_a_mod_keeps_the_last_good_version),
      GAME_TEST(two_mods_can_swap_their_names),
      GAME_TEST(mods_that_take_each_others_names_and_break_keep_serving),
      GAME_TEST(a_broken_mod_keeps_serving_under_the_name_of_one_that_went),
      GAME_TEST(an_unloaded_mod_stays_out_under_a_new_name),
      GAME_TEST(a_renamed_mod_trades_names_with_later_packs_only),
      GAME_TEST(unnamed_factions_follow_mod_conf_while_the_pack_goes_by_its_path),
  };
  return RUN_TESTS(tests);
}
