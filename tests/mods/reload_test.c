// Hot reload, for each way that editors save and each way that disks tell of it.
#include "game.h"

#define ORC "mods/a/names/orc.txt"

enum { FRAMES_IN_A_SWEEP = 30, FRAMES_IN_A_SECOND = 60, FRAMES_IN_A_SAVE = 5 };

// An editor's save, in two steps that are just under 100 ms apart.
typedef void editor(const char *path, const char *text, bool is_second_step);

static void overwrite(const char *path, const char *text, bool is_second_step) {
  if (is_second_step) save(path, text);
}

static void write_then_rename(const char *path, const char *text, bool is_second_step) {
  const char *draft = format("%s.tmp", path);
  if (!is_second_step) save(draft, text);
  if (is_second_step) disk_rename(&files, draft, path);
}

static void move_away_then_write(const char *path, const char *text, bool is_second_step) {
  if (!is_second_step) disk_rename(&files, path, format("%s~", path));
  if (is_second_step) save(path, text);
}

static void truncate_then_write(const char *path, const char *text, bool is_second_step) {
  save(path, is_second_step ? text : "");
}

static void swap_the_mod(const char *path, const char *text, bool is_second_step) {
  disk_rename(&files, is_second_step ? "away" : "mods/a", is_second_step ? "mods/a" : "away");
  if (is_second_step) save(path, text);
}

// Each edit keeps its file's size, and changes `chief` from "Ag I" to `after`.
typedef struct {
  const char *path, *text, *after;
} edit;

static void start_with_mods(stamp_style style) {
  restart_game(style);
  save(ORC, "Ag");
  save("mods/a/names/elf.txt", "El");
  save("mods/a/names.lua", "define chief {orc} I");
  save("mods/a/mod.conf", "name = x\ndepends = y");
  save("mods/y/names/chief.txt", "Other");
  assert_report(load_mods("mods"), .loaded = "y x");
}

static bool shows(const edit *e) {
  assert_string_equal(poll_for(FRAME).errors, "");
  if (strcmp(name_from("chief"), e->after) == 0) return true;
  assert_name("chief", "Ag I");
  return false;
}

static void save_at(editor *save_with, const edit *e, stamp_style style, int phase) {
  start_with_mods(style);
  poll_for(phase * FRAME);
  // Another change is noticed meanwhile, so the pack may be read in the middle of the save.
  if (phase % 2) save("mods/a/names/elf.txt", "Il");
  poll_for(phase % 2 * 8 * FRAME);
  save_with(e->path, e->text, false);
  for (int i = 0; i < FRAMES_IN_A_SAVE; i++) assert_false(shows(e));
  save_with(e->path, e->text, true);
  for (int frames = 1; !shows(e); frames++) assert_true(frames < FRAMES_IN_A_SECOND);
}

static void save_in_every_case(editor *save_with) {
  const edit edits[] = {{ORC, "Ug", "Ug I"},
                        {"mods/a/names.lua", "define chief {orc} V", "Ag V"},
                        {"mods/a/mod.conf", "name = x\ndepends =  ", "Other"}};
  for (stamp_style style = 0; style < STAMP_STYLES; style++) {
    for (size_t e = 0; e < COUNT_OF(edits); e++) {
      for (int phase = 0; phase <= FRAMES_IN_A_SWEEP; phase++)
        save_at(save_with, &edits[e], style, phase);
    }
  }
}

static void a_save_of_the_same_size_in_the_same_second(void **state) {
  (void)state;
  save_in_every_case(overwrite);
}

static void a_save_that_writes_then_renames(void **state) {
  (void)state;
  save_in_every_case(write_then_rename);
}

static void a_save_that_moves_away_then_writes(void **state) {
  (void)state;
  save_in_every_case(move_away_then_write);
}

static void a_save_that_truncates_then_writes(void **state) {
  (void)state;
  save_in_every_case(truncate_then_write);
}

static void an_update_that_swaps_the_whole_mod(void **state) {
  (void)state;
  save_in_every_case(swap_the_mod);
}

static struct {
  const char *path;
  size_t calls_left;
} race;

static void move_away_in_time(disk *d, const char *function, const char *path) {
  (void)function, (void)path;
  if (race.calls_left-- == 0) disk_rename(d, race.path, "away");
}

// False once the polls make too few calls for the move to happen.
static bool race_with_polls(const char *path, stamp_style style, size_t calls) {
  restart_game(style);
  save("mods/a/names/orcs/chief.txt", "Ag");
  save("mods/a/names.lua", "define elf El");
  save("mods/a/mod.conf", "name = x");
  load_mods("mods");
  save("mods/a/init.lua", ""); // So that both the folder and the mod are read again.
  race.path = path;
  race.calls_left = calls;
  files.before = move_away_in_time;
  bool has_moved = false;
  for (int frame = 0; frame < FRAMES_IN_A_SECOND; frame++) {
    assert_empty_report(poll_for(FRAME));
    has_moved |= disk_find(&files, "away") != NULL;
    disk_rename(&files, "away", path);
  }
  return has_moved;
}

static void a_path_may_move_away_between_any_two_calls_of_a_poll(void **state) {
  (void)state;
  const char *paths[] = {"mods",
                         "mods/a",
                         "mods/a/mod.conf",
                         "mods/a/names.lua",
                         "mods/a/names",
                         "mods/a/names/orcs",
                         "mods/a/names/orcs/chief.txt"};
  for (size_t i = 0; i < COUNT_OF(paths); i++) {
    size_t calls = 0;
    while (race_with_polls(paths[i], FRESH_REVISIONS, calls)) calls++;
    assert_true(calls > 0);
  }
}

static void files_and_mods_come_and_go_within_a_second(void **state) {
  (void)state;
  for (stamp_style style = 0; style < STAMP_STYLES; style++) {
    start_with_mods(style);
    poll_for(4 * SECOND); // Until the stamps are trusted.
    save("mods/a/names/deep/down/imp.txt", "Im");
    assert_report(poll_for(SECOND), .loaded = "x");
    assert_name("deep.down.imp", "Im");
    disk_remove(&files, "mods/a/names/deep/down/imp.txt");
    assert_report(poll_for(SECOND), .loaded = "x");
    assert_name("deep.down.imp", "<unknown>");
    save("mods/a/names/elf.txt", "");
    assert_report(poll_for(SECOND), .loaded = "x", .warnings = "mods/a/names/elf.txt: *");
    assert_name("elf", "<unknown>");
    save("mods/z/init.lua", "");
    assert_empty_report(poll_for(SECOND));
    save("mods/z/names/fay.txt", "Fa");
    assert_report(poll_for(SECOND), .loaded = "z");
    disk_remove(&files, "mods/z/names");
    assert_report(poll_for(SECOND), .removed = "z", .ids = "fay");
    disk_remove(&files, "mods");
    assert_report(poll_for(SECOND), .removed = "y x", .warnings = "mods: *");
  }
}

static void a_file_that_is_rewritten_without_pause_is_still_picked_up(void **state) {
  (void)state;
  start_with_mods(FRESH_REVISIONS);
  for (int frame = 0; frame < FRAMES_IN_A_SECOND; frame++) {
    save(ORC, format("Orc %d", frame));
    poll_for(FRAME);
  }
  assert_int_equal(strncmp(name_from("orc"), "Orc ", 4), 0);
}

static void each_failure_is_reported_once_and_the_last_good_version_serves(void **state) {
  (void)state;
  start_with_mods(WHOLE_SECONDS);
  save("mods/a/names/elf.txt", "Il");
  save(ORC, "{");
  assert_report(poll_for(5 * SECOND), .errors = ORC ":1: *");
  assert_name("elf", "El");
  save(ORC, "{");
  define_list(ng, "other", LIST("Change"));
  assert_empty_report(poll_for(5 * SECOND));
  save(ORC, "Ug\n{");
  assert_report(poll_for(5 * SECOND), .errors = ORC ":2: *");
  save(ORC, "Ag");
  assert_report(poll_for(5 * SECOND), .loaded = "x");
  assert_name("elf", "Il");
  save(ORC, "Ug\n{");
  assert_report(poll_for(5 * SECOND), .errors = ORC ":2: *");
}

static void a_failed_pack_is_tried_again_after_a_change_to_another(void **state) {
  (void)state;
  start_with_mods(FRESH_REVISIONS);
  save(ORC, "{imp}");
  assert_report(poll_for(SECOND), .errors = ORC ":1: *");
  save("mods/y/names/imp.txt", "Im");
  assert_report(poll_for(SECOND), .loaded = "y x");
  assert_name("chief", "Im I");
}

static void a_deleted_file_that_was_loaded_alone_keeps_serving(void **state) {
  (void)state;
  save("orc.txt", "Ag");
  load("orc.txt");
  disk_remove(&files, "orc.txt");
  assert_report(poll_for(3 * SECOND), .errors = "orc.txt: *");
  assert_name("orc", "Ag");
  save("orc.txt", "Ug");
  assert_report(poll_for(SECOND), .loaded = "orc.txt");
}

static void reload_neither_waits_nor_trusts_stamps(void **state) {
  (void)state;
  start_with_mods(OLD_REVISIONS);
  assert_empty_report(reload(NULL));
  disk_find(&files, ORC)->bytes[0] = 'U';
  disk_remove(&files, "mods/a/names/elf.txt");
  assert_report(reload("X"), .loaded = "x");
  assert_name("orc", "Ug");
  assert_name("elf", "<unknown>");
  assert_empty_report(poll_for(SECOND));
}

static void reload_repeats_a_failure_but_not_as_news(void **state) {
  (void)state;
  start_with_mods(FRESH_REVISIONS);
  save(ORC, "{");
  for (int i = 0; i < 2; i++) {
    const namegen_report *report;
    bool is_news;
    assert_ok(ng, namegen_reload(ng, namegen_string(NULL), &report, &is_news));
    assert_report(take_report(report), .errors = ORC ":1: *");
    assert_int_equal(is_news, i == 0);
  }
  assert_empty_report(poll_for(SECOND));
}

static void a_reload_keeps_sequences_and_streams(void **state) {
  (void)state;
  start_with_mods(FRESH_REVISIONS);
  namegen_request unique = {.stream = new_stream(ng, "1", true)};
  assert_string_equal(generate(ng, "orc", &unique), "Ag");
  load_text(ng, "code.grammar", "main={d}{d}{d}{d}{d}{d}\nd=0|1|2|3|4|5|6|7|8|9");
  namegen_seed(ng, namegen_string("1"));
  name_from("code");
  const char *second = name_from("code");
  namegen_seed(ng, namegen_string("1"));
  name_from("code");
  save(ORC, "Ag\nAg\nAg\nUg");
  reload(NULL);
  assert_name("code", second);
  assert_string_equal(generate(ng, "orc", &unique), "Ug");
  assert_fails(ng, try_generate(ng, "orc", &unique), NAMEGEN_EXHAUSTED, NULL);
  namegen_stream_close(unique.stream);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(a_save_of_the_same_size_in_the_same_second),
      GAME_TEST(a_save_that_writes_then_renames),
      GAME_TEST(a_save_that_moves_away_then_writes),
      GAME_TEST(a_save_that_truncates_then_writes),
      GAME_TEST(an_update_that_swaps_the_whole_mod),
      GAME_TEST(a_path_may_move_away_between_any_two_calls_of_a_poll),
      GAME_TEST(files_and_mods_come_and_go_within_a_second),
      GAME_TEST(a_file_that_is_rewritten_without_pause_is_still_picked_up),
      GAME_TEST(each_failure_is_reported_once_and_the_last_good_version_serves),
      GAME_TEST(a_failed_pack_is_tried_again_after_a_change_to_another),
      GAME_TEST(a_deleted_file_that_was_loaded_alone_keeps_serving),
      GAME_TEST(reload_neither_waits_nor_trusts_stamps),
      GAME_TEST(reload_repeats_a_failure_but_not_as_news),
      GAME_TEST(a_reload_keeps_sequences_and_streams),
  };
  return RUN_TESTS(tests);
}
