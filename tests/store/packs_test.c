// Packs: their order, their names, and what comes and goes with them.
#include "game.h"

static namegen_status try_define(const namegen_caller *caller, const char *id, const char *entry) {
  return namegen_define(ng, caller, namegen_string(id), &(namegen_spec){.entries = LIST(entry)});
}

static namegen_caller open_pack(const char *name, const char *folder) {
  assert_ok(ng, namegen_open_pack(ng, namegen_string(name), namegen_string(folder)));
  return (namegen_caller){.pack = namegen_string(name)};
}

static void the_latest_pack_wins_and_what_it_replaced_comes_back(void **state) {
  (void)state;
  save("a/orc.txt", "Ag");
  save("a/chief.txt", "{orc} the Great");
  save("b/ORC.txt", "Bog");
  save("c/orc.txt", "Cur");
  assert_report(load("a"), .loaded = "a", .ids = "chief orc");
  assert_report(load("b"), .loaded = "b", .ids = "ORC");
  load("c");
  assert_packs("a b c");
  assert_name("chief", "Cur the Great");
  assert_report(unload("c"), .removed = "c");
  assert_name("chief", "Bog the Great");
  assert_report(unload("B"), .removed = "b", .ids = "orc");
  assert_name("chief", "Ag the Great");
  assert_packs("a");
}

static void the_games_calls_stand_where_they_were_made(void **state) {
  (void)state;
  save("a/orc.txt", "Ag");
  define_list(ng, "orc", LIST("Before"));
  load("a");
  assert_name("orc", "Ag");
  define_list(ng, "orc", LIST("After"));
  save("a/orc.txt", "Edited");
  load("a");
  assert_name("orc", "After");
  assert_packs("a");
}

static void a_pack_is_named_by_its_path_if_its_name_is_taken(void **state) {
  (void)state;
  save("one/names.d/orc.txt", "Ag");
  save("two/names.d/elf.txt", "El");
  save("dwarf.txt", "Dun");
  load("one/names.d/");
  load("two/names.d");
  load("dwarf.txt");
  assert_packs("names.d two/names.d dwarf.txt");
}

static void a_given_name_must_be_free_and_fit(void **state) {
  (void)state;
  save("a/orc.txt", "Ag");
  save("b/orc.txt", "Bog");
  load_with(NULL, "a", &(namegen_load_options){.name = namegen_string("Base")});
  namegen_load_options options = {.name = namegen_string("base")};
  assert_error(namegen_load(ng, NULL, namegen_string("b"), &options, NULL), NAMEGEN_REFERENCE,
               "*\"Base\"*");
  assert_error(namegen_open_pack(ng, namegen_string("base"), namegen_string(NULL)),
               NAMEGEN_REFERENCE, "*\"Base\"*");
  options.name = namegen_string("two\nlines");
  assert_error(namegen_load(ng, NULL, namegen_string("b"), &options, NULL), NAMEGEN_SYNTAX, "*");
  assert_report(load_with(NULL, "a", &(namegen_load_options){.name = namegen_string("core")}),
                .loaded = "core");
  assert_packs("core");
  assert_name("orc", "Ag");
}

static void loading_a_path_again_reloads_it_in_its_place(void **state) {
  (void)state;
  save("a/orc.txt", "Ag");
  save("a/elf.txt", "El");
  save("b/orc.txt", "Bog");
  load("a");
  load("b");
  disk_rename(&files, "a/elf.txt", "a/fay.txt");
  assert_report(load("a/"), .loaded = "a");
  assert_packs("a b");
  assert_name("orc", "Bog");
  assert_name("elf", "<unknown>");
  assert_name("fay", "El");
}

static void text_with_the_same_file_name_takes_its_place(void **state) {
  (void)state;
  load_text(ng, "orc.txt", "Ag");
  load_text(ng, "more/orc.txt", "Bog");
  load_text(ng, "orc.txt", "Cur");
  assert_packs("orc.txt more/orc.txt");
  assert_name("orc", "Bog");
  unload("more/orc.txt");
  assert_error(try_load(ng, "orc.txt", "{"), NAMEGEN_SYNTAX, "orc.txt:1: *");
  assert_name("orc", "Cur");
}

static void a_plain_folder_passes_over_what_is_no_name_file(void **state) {
  (void)state;
  const char *others[] = {".hidden.txt", "orc.txt~",  "#orc.txt#",      "~$orc.txt",   "ReadMe.txt",
                          "LICENSE.cfg", "notes.doc", "CMakeLists.txt", "sub/elf.txt", "save.dat"};
  for (size_t i = 0; i < COUNT_OF(others); i++) save(format("a/%s", others[i]), "{");
  assert_report(load("a"), .loaded = "a", .ids = "", .warnings = "a: *\na/sub: *names/sub");
  save("a/orc.TXT", "Ag");
  save("a/empty.txt", "# Nothing yet.");
  assert_report(load("a"), .loaded = "a", .ids = "orc", .warnings = "a/empty.txt: *");
  assert_error(try_load_path("a/empty.txt"), NAMEGEN_SYNTAX, "a/empty.txt: *");
  assert_error(try_load_path("a/notes.doc"), NAMEGEN_SYNTAX, "a/notes.doc: *.txt*");
}

static void a_failed_load_has_all_its_errors_and_changes_nothing(void **state) {
  (void)state;
  save("a/orc.txt", "Ag");
  load("a");
  const char *before = fingerprint_of(ng);
  save("b/elf.txt", "El\n{");
  save("b/fay.txt", "{orcs}");
  save("b/orc.grammar", "main=Bog");
  save("b/orc.txt", "Bog");
  const namegen_report *report;
  assert_error(namegen_load(ng, NULL, namegen_string("b"), NULL, &report), NAMEGEN_SYNTAX,
               "b/elf.txt:2: *\nb/orc.txt: *b/orc.grammar*\nb/fay.txt:1: *\"orcs\"*\"orc\"*");
  assert_null(report);
  assert_error(try_load_path("nowhere"), NAMEGEN_IO, "nowhere: *");
  assert_string_equal(fingerprint_of(ng), before);
  assert_packs("a");
  disk_remove(&files, "b");
  assert_empty_report(poll_for(SECOND));
}

static void an_unknown_pack_comes_with_the_nearest(void **state) {
  (void)state;
  load_text(ng, "orc.txt", "Ag");
  assert_error(namegen_unload(ng, namegen_string("ork.txt"), NULL), NAMEGEN_UNKNOWN,
               "*\"orc.txt\"*");
  assert_error(namegen_reload(ng, namegen_string("ork.txt"), NULL, NULL), NAMEGEN_UNKNOWN,
               "*\"orc.txt\"*");
  assert_error(namegen_unload(ng, namegen_string(""), NULL), NAMEGEN_UNKNOWN, "*");
  assert_empty_report(reload("orc.txt"));
}

static void an_opened_pack_owns_all_that_is_added_through_it(void **state) {
  (void)state;
  define_list(ng, "orc", LIST("Ag"));
  const char *before = fingerprint_of(ng);
  save("mod/data/elf.txt", "El");
  namegen_caller mod = open_pack("mine", "mod");
  assert_report(load_with(&mod, "data/elf.txt", NULL), .loaded = "mine", .ids = "elf");
  assert_ok(ng, try_define(&mod, "fay", "{elf}la"));
  assert_ok(
      ng, namegen_extend(ng, &mod, namegen_string("orc"), &(namegen_spec){.entries = LIST("Bog")}));
  assert_ok(ng, namegen_block(ng, &mod, LIST("ag")));
  assert_ok(
      ng, namegen_load_string(ng, &mod, namegen_string("Dun"), namegen_string("dwarf.txt"), NULL));
  assert_name("orc", "Bog");

  save("mod/data/elf.txt", "Il");
  assert_report(poll_for(SECOND), .loaded = "mine");
  assert_name("fay", "Illa");
  assert_report(unload("mine"), .removed = "mine", .ids = "dwarf elf fay orc");
  assert_string_equal(fingerprint_of(ng), before);
  assert_error(try_define(&mod, "fay", "Fa"), NAMEGEN_UNKNOWN, "*\"mine\"*");
}

static void opening_a_pack_again_empties_it_in_its_place(void **state) {
  (void)state;
  save("elf.txt", "El");
  namegen_caller first = open_pack("first", NULL), second = open_pack("second", NULL);
  load_with(&first, "elf.txt", NULL);
  assert_ok(ng, try_define(&second, "orc", "Second"));
  open_pack("first", NULL);
  assert_name("elf", "<unknown>");
  assert_ok(ng, try_define(&first, "orc", "First"));
  assert_name("orc", "Second");
  assert_packs("first second");
  save("elf.txt", "Il");
  assert_empty_report(poll_for(SECOND));
}

static void an_opened_pack_reloads_whole_or_not_at_all(void **state) {
  (void)state;
  save("orc.txt", "Ag");
  save("elf.txt", "El");
  namegen_caller mod = open_pack("mine", NULL);
  load_with(&mod, "orc.txt", NULL);
  load_with(&mod, "elf.txt", NULL);
  assert_ok(ng, try_define(&mod, "elf", "Defined"));
  save("orc.txt", "Bog");
  save("elf.txt", "{");
  assert_report(poll_for(SECOND), .errors = "elf.txt:1: *");
  assert_name("orc", "Ag");
  save("elf.txt", "Il");
  assert_report(poll_for(SECOND), .loaded = "mine");
  assert_name("orc", "Bog");
  assert_name("elf", "Defined");
}

static void two_opened_packs_may_load_one_file(void **state) {
  (void)state;
  save("orc.txt", "Ag");
  namegen_caller first = open_pack("first", NULL), second = open_pack("second", NULL);
  load_with(&first, "orc.txt", NULL);
  load_with(&second, "orc.txt", NULL);
  unload("second");
  assert_name("orc", "Ag");
}

static void configure_is_misuse_once_something_is_added(void **state) {
  (void)state;
  namegen_options options = game_options();
  options.no_builtin = false;
  assert_error(try_load_path("nowhere"), NAMEGEN_IO, "*");
  assert_ok(ng, namegen_configure(ng, &options));
  assert_true(namegen_has(ng, namegen_string("elf")));
  options.no_builtin = true;
  assert_ok(ng, namegen_configure(ng, &options));
  assert_false(namegen_has(ng, namegen_string("elf")));

  namegen_options partial = options;
  partial.files.read = NULL;
  assert_error(namegen_configure(ng, &partial), NAMEGEN_MISUSE, "*read*");
  assert_null(namegen_new(&partial));
  define_list(ng, "orc", LIST("Ag"));
  assert_error(namegen_configure(ng, &options), NAMEGEN_MISUSE, "*");
  assert_name("orc", "Ag");
}

static void call_back(disk *d, const char *function, const char *path) {
  (void)d, (void)function, (void)path;
  assert_int_equal(try_generate(ng, "orc", NULL), NAMEGEN_MISUSE);
  assert_int_equal(try_define(NULL, "intruder", "In"), NAMEGEN_MISUSE);
  assert_int_equal(namegen_unload(ng, namegen_string("a"), NULL), NAMEGEN_MISUSE);
  assert_int_equal(namegen_poll(ng, NULL), NAMEGEN_MISUSE);
}

static void file_functions_cant_call_back(void **state) {
  (void)state;
  save("a/names.lua", "load orc.txt\nrequire more.lua");
  save("a/more.lua", "define elf El");
  save("a/orc.txt", "Ag");
  files.before = call_back;
  assert_report(load("a"), .loaded = "a", .ids = "elf orc");
  assert_report(check("a"), .loaded = "a");
  save("a/orc.txt", "Bog");
  assert_report(poll_for(SECOND), .loaded = "a");
  assert_name("orc", "Bog");
  assert_name("intruder", "<unknown>");
}

static void a_report_outlives_its_instance(void **state) {
  (void)state;
  save("a/orc.txt", "Ag");
  const namegen_report *loaded, *checked;
  assert_ok(ng, namegen_load(ng, NULL, namegen_string("a"), NULL, &loaded));
  assert_ok(ng, namegen_check(ng, namegen_string("a"), &checked));
  namegen_close(ng);
  ng = NULL;
  assert_report(take_report(loaded), .loaded = "a", .ids = "orc");
  assert_report(take_report(checked), .loaded = "a", .ids = "orc");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(the_latest_pack_wins_and_what_it_replaced_comes_back),
      GAME_TEST(the_games_calls_stand_where_they_were_made),
      GAME_TEST(a_pack_is_named_by_its_path_if_its_name_is_taken),
      GAME_TEST(a_given_name_must_be_free_and_fit),
      GAME_TEST(loading_a_path_again_reloads_it_in_its_place),
      GAME_TEST(text_with_the_same_file_name_takes_its_place),
      GAME_TEST(a_plain_folder_passes_over_what_is_no_name_file),
      GAME_TEST(a_failed_load_has_all_its_errors_and_changes_nothing),
      GAME_TEST(an_unknown_pack_comes_with_the_nearest),
      GAME_TEST(an_opened_pack_owns_all_that_is_added_through_it),
      GAME_TEST(opening_a_pack_again_empties_it_in_its_place),
      GAME_TEST(an_opened_pack_reloads_whole_or_not_at_all),
      GAME_TEST(two_opened_packs_may_load_one_file),
      GAME_TEST(configure_is_misuse_once_something_is_added),
      GAME_TEST(file_functions_cant_call_back),
      GAME_TEST(a_report_outlives_its_instance),
  };
  return RUN_TESTS(tests);
}
