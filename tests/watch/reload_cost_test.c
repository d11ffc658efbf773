// What watching and reloading cost, in calls to the disk and in memory.
#include "game.h"

enum { MODS = 20, FILES_IN_A_MOD = 10, FILES = MODS * FILES_IN_A_MOD };

static void start_with_mods(stamp_style style) {
  restart_game(style);
  for (int i = 0; i < FILES; i++)
    save(format("mods/m%d/names/g%d.txt", i / FILES_IN_A_MOD, i), "Ann\nBo");
  load_mods("mods");
  poll_for(4 * SECOND); // Until the stamps are trusted.
  files.stats = files.lists = files.reads = memory.allocations = 0;
}

static void an_idle_poll_makes_under_a_tenth_of_a_stat_for_each_file(void **state) {
  (void)state;
  for (stamp_style style = 0; style < NO_DATES; style++) {
    start_with_mods(style);
    for (int frame = 0; frame < 120; frame++) {
      size_t before = files.stats;
      assert_empty_report(poll_for(FRAME));
      assert_true(files.stats - before < FILES / 5);
    }
    assert_true(files.stats + files.lists < 120 * FILES / 10);
    assert_int_equal(files.reads, 0);
    if (style != WHOLE_SECONDS) assert_int_equal(files.lists + memory.allocations, 0);
  }
}

static void expect_only_the_edit(disk *d, const char *function, const char *path) {
  (void)d;
  if (strcmp(function, "read") == 0) assert_string_equal(path, "mods/m0/names/g0.txt");
}

static void an_edit_reads_no_other_file(void **state) {
  (void)state;
  for (stamp_style style = 0; style < NO_DATES; style++) {
    start_with_mods(style);
    files.before = expect_only_the_edit;
    save("mods/m0/names/g0.txt", "Cy");
    assert_report(poll_for(SECOND), .loaded = "m0");
  }
}

// Parsing shows in the memory that it takes, which is the file's size at least.
static void an_edit_parses_no_other_file(void **state) {
  (void)state;
  const char *large = repeat("Annabel\n", 100000);
  save("a/large.txt", large);
  save("a/small.txt", "Bo");
  load("a");
  poll_for(SECOND);
  save("a/small.txt", "Cy");
  size_t before = memory.peak = memory.bytes;
  assert_report(poll_for(SECOND), .loaded = "a");
  assert_true(memory.peak - before < strlen(large) / 10);
}

static void edit_in_many_ways(int round) {
  save("mods/a/names/orc.txt", "{");
  reload(NULL);
  save("mods/a/names/orc.txt", format("Orc %04d", round));
  save("mods/a/names.lua", format("define id%04d {orc}\nblock b%04d", round, round));
  save("mods/b/mod.conf", format("name = b%04d\ndepends = a", round));
  save("mods/b/extend/orc.txt", "More");
  assert_string_equal(poll_for(SECOND).errors, "");
  assert_true(namegen_has(ng, namegen_string(format("id%04d", round))));
  name_from("orc");
  disk_remove(&files, "mods/b");
  load_mods("mods");
  load("mods/a/names/orc.txt");
  load_with(NULL, "elf.txt", &(namegen_load_options){.name = namegen_string("elves")});
  unload("orc.txt");
  assert_ok(ng, namegen_open_pack(ng, namegen_string("mine"), namegen_string("folder")));
  define_list(ng, "own", LIST("Own"));
  check("mods");
}

static void many_reloads_leave_memory_where_it_was(void **state) {
  (void)state;
  save("elf.txt", "El");
  save("mods/a/names/orc.txt", "Ag");
  load_mods("mods");
  size_t most = 0; // It varies by a few bytes with the phase of the sweep.
  for (int round = 0; round < 200; round++) {
    edit_in_many_ways(round);
    if (round < 40 && memory.bytes > most) most = memory.bytes;
    assert_true(memory.bytes <= most);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(an_idle_poll_makes_under_a_tenth_of_a_stat_for_each_file),
      GAME_TEST(an_edit_reads_no_other_file),
      GAME_TEST(an_edit_parses_no_other_file),
      GAME_TEST(many_reloads_leave_memory_where_it_was),
  };
  return RUN_TESTS(tests);
}
