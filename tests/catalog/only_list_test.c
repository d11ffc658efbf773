// A script that asks for a file's only list ends where a fresh start would.
#include "game.h"

static void save_and_expect(const char *path, const char *text, const char *boss) {
  save(path, text);
  assert_string_equal(poll_for(SECOND).errors, "");
  assert_name("boss", boss);
}

static void it_follows_the_blocked_text(void **state) {
  (void)state;
  save("mods/a/names/beasts.json", "{\"wild\": [\"Wolf\", \"Bear\"]}");
  save("mods/b/names.lua", "block wolf");
  save("mods/z/names.lua", "draw boss beasts");
  assert_string_equal(load_mods("mods").errors, "");
  assert_name("boss", "Bear");
  save_and_expect("mods/b/names.lua", "block bear", "Wolf");
}

static void it_follows_a_later_file_of_that_name(void **state) {
  (void)state;
  save("mods/a/names/beasts.json", "{\"wild\": [\"Wolf\"]}");
  save("mods/b/names/orc.txt", "Ag");
  save("mods/z/names.lua", "draw boss beasts");
  assert_string_equal(load_mods("mods").errors, "");
  assert_name("boss", "Wolf");
  save_and_expect("mods/b/names/beasts.json", "{\"tame\": [\"Dog\"]}", "Dog");
}

static void it_follows_a_file_that_was_missing(void **state) {
  (void)state;
  save("mods/a/names/boss.txt", "Nobody");
  save("mods/z/names.lua", "draw boss beasts");
  assert_string_equal(load_mods("mods").errors, "");
  save_and_expect("mods/a/names/orc.txt", "Ag", "Nobody");
  assert_int_equal(script_runs, 1);
  save_and_expect("mods/a/names/beasts.json", "{\"wild\": [\"Wolf\"]}", "Wolf");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(it_follows_the_blocked_text),
      GAME_TEST(it_follows_a_later_file_of_that_name),
      GAME_TEST(it_follows_a_file_that_was_missing),
  };
  return RUN_TESTS(tests);
}
