// Odd folders, most of them on the real file system. None may hang.
#define _DEFAULT_SOURCE
#define _XOPEN_SOURCE 700

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game.h"

#define DISK_TEST(test) cmocka_unit_test_setup_teardown(test, enter_a_new_folder, leave_it)

enum { NOBODY = 65534 }; // A user without privileges.

static const namegen_load_options FOLLOWING = {.follow_links = true};

static char *root;

// The game gets the real files, in a new working folder, and keeps its own clock.
static int enter_a_new_folder(void **state) {
  start_game(state);
  const char *parent = getenv("TMPDIR");
  root = format("%s/namegen-XXXXXX", parent ? parent : "/tmp");
  if (!mkdtemp(root) || chdir(root) != 0) return -1;
  namegen_options options = game_options();
  options.files = (namegen_files){0};
  return (int)namegen_configure(ng, &options);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
  (void)status, (void)type, (void)walk;
  return remove(path);
}

static int leave_it(void **state) {
  if (seteuid(getuid()) != 0) return -1;
  end_game(state);
  return chdir("/") || nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static void write_file(const char *path, const char *text) {
  for (const char *slash = path; (slash = strchr(slash + 1, '/'));)
    mkdir(format("%.*s", (int)(slash - path), path), 0700);
  FILE *file = fopen(path, "wb");
  assert_non_null(file);
  fputs(text, file);
  assert_int_equal(fclose(file), 0);
}

static void make_link(const char *path, const char *target) {
  assert_int_equal(symlink(target, path), 0);
}

// Root reads anything, so it acts as another user until `leave_it`. False if there is no other, as
// in some containers, or if that user can't reach the temporary folder.
static bool drop_privileges(void) {
  if (geteuid() != 0) return true;
  struct stat status;
  return chown(".", NOBODY, (gid_t)-1) == 0 && seteuid(NOBODY) == 0 && stat(root, &status) == 0;
}

static void each_real_folder_is_read_once(void **state) {
  (void)state;
  write_file("mods/a/names/orcs/chief.txt", "Ag");
  write_file("shared/elf.txt", "El");
  make_link("mods/a/names/clan", "orcs");
  make_link("mods/a/names/orcs/up", "..");
  make_link("mods/a/names/root", "../../..");
  make_link("mods/a/names/self.txt", "self.txt");
  make_link("mods/a/names/one", "../../../shared");
  make_link("mods/a/names/two", "../../../shared");
  make_link("shared/again", ".");
  make_link("mods/b", "a");
  make_link("mods/c", ".");
  make_link("mods/d", "d");
  assert_report(load_mods_with("mods", &FOLLOWING), .loaded = "a", .ids = "one.elf orcs.chief");
  assert_report(load_with(NULL, "mods/b", &FOLLOWING), .loaded = "a");
  assert_empty_report(poll_for(SECOND));
}

static void a_link_is_followed_once_its_target_comes(void **state) {
  (void)state;
  write_file("mods/a/names/orc.txt", "Ag");
  make_link("mods/a/names/elves", "../../../elves");
  make_link("mods/b", "../work");
  load_mods_with("mods", &FOLLOWING);
  write_file("elves/lord.txt", "El");
  write_file("work/names/imp.txt", "Im");
  poll_for(SECOND);
  assert_name("elves.lord", "El");
  assert_name("imp", "Im");
}

static void a_script_cant_leave_its_folder_by_a_link(void **state) {
  (void)state;
  write_file("outside/secret.txt", "Secret");
  write_file("a/names.lua", "load door/secret.txt");
  make_link("a/door", "../outside");
  assert_error(try_load_path("a"), NAMEGEN_IO, "a/door/secret.txt: *outside*");
  assert_report(load_with(NULL, "a", &FOLLOWING), .loaded = "a", .ids = "secret");
}

static void point_link(const char *path, const char *target) {
  write_file(format("%s.new", path), ""); // Makes the folders on the way.
  assert_int_equal(remove(format("%s.new", path)), 0);
  assert_true(remove(path) == 0 || errno == ENOENT);
  make_link(path, target);
}

static void no_link_leads_out_of_a_mod(void **state) {
  (void)state;
  write_file("away/de/names/x.txt", "Secret");
  write_file("away/conf", "name = Secret");
  write_file("away/script", "define x Secret");
  const char *const links[][2] = {
      {"names/x.txt", "de/names/x.txt"},
      {"names/x.csv", "de/names/x.txt"},
      {"names/deep/er", "de/names"},
      {"names/up", ".."},
      {"names", "de/names"},
      {"extend", "de/names"},
      {"remove/x.txt", "de/names/x.txt"},
      {"languages", "."},
      {"languages/de", "de"},
      {"languages/de/names", "de/names"},
      {"languages/de/names/x.txt", "de/names/x.txt"},
      {"mod.conf", "conf"},
      {"names.lua", "script"},
  };
  assert_ok(ng, namegen_set_language(ng, namegen_string("de")));
  for (size_t i = 0; i < COUNT_OF(links); i++) {
    const char *mods = format("mods%zu", i), *link = format("%s/m%zu/%s", mods, i, links[i][0]);
    point_link(link, format("%s/away/%s", root, links[i][1]));
    if (strcmp(links[i][0], "mod.conf") == 0)
      write_file(format("%s/m%zu/names/a.txt", mods, i), "A");
    const char *refusal = format("%s: *outside*follow_links*", link);
    check_match("check's errors", check(mods).errors, refusal, __FILE__, __LINE__);
    check_match("the errors", load_mods(mods).errors, refusal, __FILE__, __LINE__);
    assert_string_not_equal(name_from("x"), "Secret");
    assert_null(strstr(packs_of(ng), "Secret"));
  }
  assert_empty_report(poll_for(SECOND));
}

static void a_link_may_stay_in_its_mod_or_be_the_games(void **state) {
  (void)state;
  write_file("away/a/words/orc.txt", "Ag");
  point_link("away/a/names/orc.txt", "../words/orc.txt");
  point_link("mods/a", "../away/a");
  point_link("plain/imp.txt", "../away/a/words/orc.txt");
  assert_report(load_mods("mods"), .loaded = "a", .ids = "orc");
  assert_report(load("plain"), .loaded = "plain", .ids = "imp");
  write_file("plain/mod.conf", "name = plain");
  assert_error(try_load_path("plain"), NAMEGEN_IO, "plain/imp.txt: *outside*");
}

// The files are equal, so only the way to them changes.
static void a_link_that_is_pointed_outside_fails_until_it_is_pointed_back(void **state) {
  (void)state;
  write_file("mods/a/own", "Ag");
  write_file("mods/ab/other", "Ag");
  point_link("mods/a/names/orc.txt", "../own");
  load_mods("mods");
  point_link("mods/a/names/orc.txt", "../../ab/other");
  assert_report(poll_for(SECOND), .errors = "mods/a/names/orc.txt: *outside*");
  write_file("mods/ab/other", "Secret");
  assert_report(reload(NULL), .errors = "mods/a/names/orc.txt: *outside*");
  assert_name("orc", "Ag");
  point_link("mods/a/names/orc.txt", "../own");
  assert_report(poll_for(SECOND), .loaded = "a");
}

static void the_latest_load_decides_whether_links_are_followed(void **state) {
  (void)state;
  write_file("away.txt", "Away");
  point_link("mods/a/names/x.txt", "../../../away.txt");
  assert_report(load_mods("mods"), .errors = "mods/a/names/x.txt: *outside*");
  assert_report(load_mods_with("mods", &FOLLOWING), .loaded = "a");
  assert_report(load_mods("mods"), .errors = "mods/a/names/x.txt: *outside*");
}

static void translations_follow_a_mods_link_to_another_folder(void **state) {
  (void)state;
  write_file("one/languages/de/names/x.txt", "Eins");
  write_file("two/languages/de/names/x.txt", "Zwei");
  make_link("a", "one");
  load("a");
  assert_ok(ng, namegen_set_language(ng, namegen_string("de")));
  point_link("a", "two");
  assert_string_equal(poll_for(SECOND).errors, "");
  assert_name("x", "Zwei");
}

// Two links make the real path too long for `realpath`, though the file still opens.
static void a_link_that_cant_be_resolved_is_refused(void **state) {
  (void)state;
  const char *deep = ".", *up = "..";
  for (int i = 0; i < 12; i++) {
    deep = format("%s/%0200d", deep, 0);
    up = format("%s/../..", up);
  }
  write_file("secret.txt", "Secret");
  write_file(format("a/%s/file", deep), "");
  make_link("a/one", deep);
  write_file(format("a/one/%s/file", deep), "");
  make_link("a/one/two", deep);
  point_link("a/names/x.txt", format("../one/two/%s/secret.txt", up));
  assert_error(try_load_path("a"), NAMEGEN_IO, "a/names/x.txt: *");
  assert_report(load_with(NULL, "a", &FOLLOWING), .loaded = "a", .ids = "x");
  assert_int_equal(rename(format("a/one/%0200d", 0), "shorter"), 0); // For `leave_it`.
}

static void a_fifo_or_a_folder_with_a_files_name_is_passed_over(void **state) {
  (void)state;
  write_file("plain/orc.txt", "Ag");
  write_file("plain/folder.txt/elf.txt", "El");
  write_file("mods/a/names/x.txt/elf.txt", "El");
  write_file("mods/b/extend/orc.txt", "Bog");
  write_file("mods/b/mod.conf/name", "x");
  const char *fifos[] = {"plain/fifo.txt", "mods/fifo", "mods/a/mod.conf", "mods/a/names.lua",
                         "mods/a/names/fifo.txt"};
  for (size_t i = 0; i < COUNT_OF(fifos); i++) assert_int_equal(mkfifo(fifos[i], 0600), 0);
  assert_report(load("plain"), .loaded = "plain", .ids = "orc");
  assert_report(load_mods("mods"), .loaded = "a b", .ids = "orc x.txt.elf");
  assert_error(try_load_path("plain/fifo.txt"), NAMEGEN_IO, "plain/fifo.txt: *");
  assert_empty_report(poll_for(SECOND));
}

static void an_unreadable_file_is_an_io_failure(void **state) {
  (void)state;
  if (!drop_privileges()) skip();
  write_file("a/orc.txt", "Ag");
  assert_int_equal(chmod("a/orc.txt", 0), 0);
  assert_error(try_load_path("a"), NAMEGEN_IO, format("a/orc.txt: *%s", strerror(EACCES)));
  assert_int_equal(chmod("a/orc.txt", 0600), 0);
  assert_report(load("a"), .loaded = "a", .ids = "orc");
}

static void folders_may_be_64_deep(void **state) {
  (void)state;
  write_file(format("a/names/%sorc.txt", repeat("d/", 64)), "Ag");
  load("a");
  assert_name(format("%sorc", repeat("d.", 64)), "Ag");
  write_file(format("a/names/%sorc.txt", repeat("d/", 65)), "Ag");
  assert_error(try_load_path("a"), NAMEGEN_LIMIT, "a/names/d/*: *64*");
}

static void a_file_may_have_64_mib(void **state) {
  (void)state;
  char *text = memset(temporary(NAMEGEN_MAX_FILE_BYTES + 1), '/', NAMEGEN_MAX_FILE_BYTES);
  text[0] = 'A';
  text[1] = '\n'; // The rest is a comment.
  write_file("a/orc.txt", text);
  load("a");
  assert_name("orc", "A");
  assert_int_equal(truncate("a/orc.txt", NAMEGEN_MAX_FILE_BYTES + 1), 0);
  memory.peak = memory.bytes;
  assert_error(try_load_path("a"), NAMEGEN_LIMIT, "a/orc.txt: *64 MiB*");
  assert_true(memory.peak - memory.bytes < NAMEGEN_MAX_FILE_BYTES / 100);
  assert_int_equal(rename("a/orc.txt", "a/world.dat"), 0);
  write_file("a/elf.txt", "El");
  assert_report(load("a"), .loaded = "a", .ids = "elf");
}

static void the_working_folder_may_change_after_a_load(void **state) {
  (void)state;
  write_file("mods/a/names/orc.txt", "Ag");
  write_file("own/elf.txt", "El");
  write_file("elsewhere/mods/a/names/orc.txt", "Wrong");
  load_mods("mods");
  assert_ok(ng, namegen_open_pack(ng, namegen_string("mine"), namegen_string("own")));
  assert_int_equal(chdir("elsewhere"), 0);
  assert_empty_report(reload(NULL));
  assert_report(load_with(&(namegen_caller){.pack = namegen_string("mine")}, "elf.txt", NULL),
                .loaded = "mine");
  write_file("../mods/a/names/orc.txt", "Ug");
  write_file("../mods/b/names/imp.txt", "{");
  poll_for(SECOND);
  assert_name("orc", "Ug");
  assert_report(reload(NULL), .errors = "mods/b/names/imp.txt:1: *");
}

static void a_path_with_a_nul_names_no_file(void **state) {
  (void)state;
  write_file("orc.txt", "Ag");
  assert_error(namegen_load(ng, NULL, (namegen_text){"orc.txt\0.txt", 12}, NULL, NULL), NAMEGEN_IO,
               "orc.txt\\x00.txt: *");
}

// ---- On the disk in memory, where any call can be refused and a race can be staged ----

static void what_cant_be_read_fails_its_pack_until_it_can(void **state) {
  (void)state;
  const char *paths[] = {"mods",
                         "mods/a",
                         "mods/a/mod.conf",
                         "mods/a/names",
                         "mods/a/names/orc.txt",
                         "mods/a/names.lua"};
  for (size_t i = 0; i < COUNT_OF(paths); i++) {
    restart_game(NO_DATES);
    save("mods/a/names/orc.txt", "Ag");
    save("mods/a/names.lua", "");
    save("mods/a/mod.conf", "name = axes");
    load_mods("mods");
    disk_find(&files, paths[i])->is_unreadable = true;
    assert_report(poll_for(3 * SECOND), .errors = format("%s: *no permission", paths[i]));
    assert_name("orc", "Ag");
    disk_find(&files, paths[i])->is_unreadable = false;
    save("mods/a/names/orc.txt", "Ug");
    assert_string_equal(poll_for(SECOND).errors, "");
    assert_name("orc", "Ug");
  }
}

static void any_one_call_may_fail_and_lose_nothing(void **state) {
  (void)state;
  for (size_t call = 1;; call++) {
    restart_game(FRESH_REVISIONS);
    save("mods/a/names/orcs/chief.txt", "Ag");
    save("mods/a/extend/orcs/chief.txt", "Bog");
    save("mods/a/names.lua", "load elf.txt\nload names/orcs");
    save("mods/a/elf.txt", "El");
    save("mods/a/mod.conf", "name = axes");
    load_mods("mods");
    const char *before = fingerprint_of(ng);
    files.stats = files.lists = files.reads = 0;
    files.failing_call = call;
    assert_string_equal(reload(NULL).removed, "");
    assert_string_equal(fingerprint_of(ng), before);
    if (files.stats + files.lists + files.reads < call) break;
    poll_for(SECOND);
    assert_empty_report(reload(NULL));
  }
}

static const char *fatal_function;

static void vanish(disk *d, const char *function, const char *path) {
  if (strcmp(function, fatal_function) == 0 && strcmp(path, "a/elf.txt") == 0) disk_remove(d, path);
}

static void a_file_may_vanish_during_a_load(void **state) {
  (void)state;
  files.before = vanish;
  save("a/orc.txt", "Ag");
  save("a/elf.txt", "El");
  fatal_function = "read";
  assert_error(try_load_path("a"), NAMEGEN_IO, "a/elf.txt: *it has gone");
  assert_packs("");
  save("a/elf.txt", "El");
  fatal_function = "stat";
  assert_report(load("a"), .loaded = "a", .ids = "orc");
  files.before = NULL;
  save("a/elf.txt", "El");
  assert_report(poll_for(SECOND), .loaded = "a", .ids = "elf orc");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      DISK_TEST(each_real_folder_is_read_once),
      DISK_TEST(a_link_is_followed_once_its_target_comes),
      DISK_TEST(a_script_cant_leave_its_folder_by_a_link),
      DISK_TEST(no_link_leads_out_of_a_mod),
      DISK_TEST(a_link_may_stay_in_its_mod_or_be_the_games),
      DISK_TEST(a_link_that_is_pointed_outside_fails_until_it_is_pointed_back),
      DISK_TEST(the_latest_load_decides_whether_links_are_followed),
      DISK_TEST(translations_follow_a_mods_link_to_another_folder),
      DISK_TEST(a_link_that_cant_be_resolved_is_refused),
      DISK_TEST(a_fifo_or_a_folder_with_a_files_name_is_passed_over),
      DISK_TEST(an_unreadable_file_is_an_io_failure),
      DISK_TEST(folders_may_be_64_deep),
      DISK_TEST(a_file_may_have_64_mib),
      DISK_TEST(the_working_folder_may_change_after_a_load),
      DISK_TEST(a_path_with_a_nul_names_no_file),
      GAME_TEST(what_cant_be_read_fails_its_pack_until_it_can),
      GAME_TEST(any_one_call_may_fail_and_lose_nothing),
      GAME_TEST(a_file_may_vanish_during_a_load),
  };
  return RUN_TESTS(tests);
}
