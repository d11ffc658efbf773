// The sweep keeps to its time, sees every edit, and lands changes together.
#include "game.h"

enum { MODS = 40, FRAMES_IN_A_SWEEP = 30, MOST_FRAMES = 2000 };
#define CALL_TIME (MILLISECOND / 2)

static void take_time(disk *d, const char *function, const char *path) {
  (void)function, (void)path;
  d->now += CALL_TIME;
}

static void start_with_mods(stamp_style style, bool is_slow) {
  restart_game(style);
  save("mods/a/names/keep.txt", "Keep");
  save("mods/a/names/x0.txt", "Name");
  save("mods/z/names/z.txt", "{x0}");
  for (int i = 0; i < MODS; i++) save(format("mods/m%d/names/g%d.txt", i, i), "Old");
  load_mods("mods");
  poll_for(4 * SECOND); // Until the stamps are trusted.
  if (is_slow) files.before = take_time;
}

static int64_t time_of_a_poll_after(int64_t pause) {
  int64_t start = files.now += pause;
  assert_ok(ng, namegen_poll(ng, NULL));
  return files.now - start;
}

// One look may be under way when the time is up: a stat, and a read or a listing.
static void a_poll_stops_looking_when_its_time_is_up(void **state) {
  (void)state;
  for (stamp_style style = 0; style < STAMP_STYLES; style++) {
    start_with_mods(style, true);
    for (int frame = 0; frame < 200; frame++)
      assert_true(time_of_a_poll_after(FRAME) <= 2 * MILLISECOND + 2 * CALL_TIME);
    assert_in_range(time_of_a_poll_after(SECOND / 10), 10 * MILLISECOND,
                    10 * MILLISECOND + 2 * CALL_TIME);
  }
}

static void the_search_for_other_changes_keeps_to_the_same_time(void **state) {
  (void)state;
  start_with_mods(FRESH_REVISIONS, true);
  save("mods/m7/names/g7.txt", "New");
  for (int frame = 0;; frame++) {
    int64_t time = time_of_a_poll_after(FRAME);
    if (strcmp(name_from("g7"), "New") == 0) break;
    assert_true(time <= 2 * MILLISECOND + 2 * CALL_TIME && frame < MOST_FRAMES);
  }
}

static void every_edit_is_seen_on_a_slow_disk_despite_a_restless_mod(void **state) {
  (void)state;
  start_with_mods(FRESH_REVISIONS, true);
  for (int i = 0, edits = 0; i < MODS; i += 3) {
    save(format("mods/m%d/names/g%d.txt", i, i), "New");
    for (int frame = 0; strcmp(name_from(format("g%d", i)), "New") != 0; frame++) {
      assert_true(frame < MOST_FRAMES);
      disk_remove(&files, format("mods/a/log%d", edits++));
      save(format("mods/a/log%d", edits), "");
      if (i % 2) reload("a");
      poll_for(FRAME);
    }
  }
}

static void check_out(int version) {
  disk_rename(&files, format("mods/a/names/x%d.txt", version - 1),
              format("mods/a/names/x%d.txt", version));
  save("mods/z/names/z.txt", format("{x%d}", version));
  report_text report;
  int frame = 0;
  do {
    assert_true(frame++ < MOST_FRAMES);
    report = poll_for(FRAME);
    assert_string_equal(report.errors, "");
    assert_name("z", "Name");
  } while (!*report.loaded);
  assert_report(report, .loaded = "a z");
}

static void mods_that_change_together_land_together(void **state) {
  (void)state;
  for (int kind = 0; kind < 2 * STAMP_STYLES; kind++) {
    start_with_mods((stamp_style)(kind / 2), kind % 2);
    for (int phase = 1; phase <= FRAMES_IN_A_SWEEP; phase += 2) {
      poll_for(phase * FRAME);
      check_out(phase / 2 + 1);
    }
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(a_poll_stops_looking_when_its_time_is_up),
      GAME_TEST(the_search_for_other_changes_keeps_to_the_same_time),
      GAME_TEST(every_edit_is_seen_on_a_slow_disk_despite_a_restless_mod),
      GAME_TEST(mods_that_change_together_land_together),
  };
  return RUN_TESTS(tests);
}
