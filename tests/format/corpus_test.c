// Files that other people wrote, from the folder that NAMEGEN_CORPUS names.
#include <stdlib.h>

#include "rows.h"

enum { SKIPPED = 77 }; // The exit status that tells meson so.

static const char *corpus;

static void assert_explains(namegen *ng, const char *id, const char *name) {
  const namegen_explanation *how;
  assert_ok(ng, namegen_explain(ng, namegen_string(id), namegen_string(name), &how));
  namegen_free(how);
}

static namegen *load(const char *folder, size_t ids, size_t warnings, const char *errors) {
  namegen *ng = bare_instance();
  const namegen_report *report;
  assert_ok(ng,
            namegen_load(ng, NULL, namegen_string(format("%s/%s", corpus, folder)), NULL, &report));
  assert_string_equal(join(report->errors, "\n"), errors);
  assert_int_equal(report->warnings.count, warnings);
  assert_int_equal(report->ids.count, ids);
  for (const namegen_text *id = report->ids.items; id < report->ids.items + ids; id++) {
    for (size_t i = 0; i < 10; i++) assert_explains(ng, id->bytes, generate(ng, id->bytes, NULL));
  }
  namegen_free(report);
  return ng;
}

static void tiny_tyranny(void **state) {
  (void)state;
  namegen *ng = load("tiny-tyranny", 1, 0, "");
  const namegen_info *info;
  assert_ok(ng, namegen_get_info(ng, namegen_string("human_male_fighter"), &info));
  assert_int_equal(info->words, 2);
  assert_int_equal(info->count, 15 * (1 + 8 + 64 + 512) * 14 * 13 * (1 + 3 + 9 + 27) * 11);
  namegen_free(info);
  namegen_close(ng);
}

static void hedgewars(void **state) {
  (void)state;
  enum { LISTS = 16, HATS = 65, FACTIONS = 25 };
  namegen *ng = load("hedgewars", LISTS + HATS + 2 * FACTIONS, 0,
                     format("%s/hedgewars/fr_lemon.cfg:1: this line is dropped: there is no "
                            "generator \"lemon\"",
                            corpus));
  for (int n = 1; n <= FACTIONS; n++) {
    namegen_team_request request = {.faction = namegen_string(format("hedgewars.%d", n))};
    const namegen_team *team;
    assert_ok(ng, namegen_generate_team(ng, &request, &team));
    for (size_t i = 0; i < team->size; i++)
      assert_explains(ng, format("hat.%s", team->members[i].hat.bytes),
                      team->members[i].name.bytes);
    namegen_free(team);
  }
  namegen_close(ng);
}

static void libtcod_with_every_name_that_it_gave(void **state) {
  (void)state;
  static const char *const SETS[][2] = {{"Celtic female", "celtic_female"},
                                        {"dwarf surname", "dwarf_surname"},
                                        {"Norse female", "norse_female"}};
  namegen *ng = load("libtcod", 20, 0, "");
  for (size_t i = 0; i < COUNT_OF(SETS); i++) {
    load_text(ng, "theirs.txt",
              read_file(format("%s/libtcod-output/%s.txt", corpus, SETS[i][1])).bytes);
    assert_string_equal(join(every_name(ng, SETS[i][0], NULL), "|"),
                        join(every_name(ng, "theirs", NULL), "|"));
  }
  namegen_close(ng);
}

static void lua_namegen_with_its_slips(void **state) {
  (void)state;
  enum { SETS = 99, WITHOUT_RULES = 30, STRAY_DIGITS = 4 };
  namegen_close(load("lua-namegen", SETS - WITHOUT_RULES, WITHOUT_RULES + STRAY_DIGITS, ""));
}

static void roguelikes(void **state) {
  (void)state;
  namegen_close(load("roguelikes", 6, 0, ""));
}

static void wesnoth(void **state) {
  (void)state;
  namegen_close(load("wesnoth", 6, 0, ""));
}

static void tables(void **state) {
  (void)state;
  namegen *ng = load("tables", 2, 0, "");
  namegen_request request = {.starts_with = namegen_string("Aardv")};
  assert_string_equal(generate(ng, "megamek_callsigns", &request), "Aardvark");
  namegen_text people = read_file(format("%s/tables/starsector_people.csv", corpus));
  assert_non_null(
      strstr(rows_of_file("people.csv", people), "Amardad gender=f usage=f, l category=Iranian|"));
  namegen_close(ng);
}

static void tracery(void **state) {
  (void)state;
  static const char *const IDS[] = {"cacaculobot", "gameboy_titles", "mazerats_magic", "scifi"};
  namegen *ng = bare_instance();
  const namegen_report *report;
  assert_ok(ng,
            namegen_load(ng, NULL, namegen_string(format("%s/tracery", corpus)), NULL, &report));
  assert_string_equal(join(report->errors, "\n"), "");
  namegen_free(report);
  size_t explained = 0;
  for (size_t i = 0; i < 100 * COUNT_OF(IDS); i++) {
    const char *id = IDS[i % COUNT_OF(IDS)], *name = generate(ng, id, NULL);
    if (strstr(name, "#[") || strstr(name, ".capitalize")) give_up("%s gave %s", id, name);
    // A story has too many choices to search, so one shows that it isn't refused.
    if (strcmp(id, "scifi") == 0 && i > COUNT_OF(IDS)) continue;
    const namegen_explanation *how;
    namegen_status status = namegen_explain(ng, namegen_string(id), namegen_string(name), &how);
    namegen_free(how);
    if (status != NAMEGEN_LIMIT) assert_ok(ng, status);
    explained += status == NAMEGEN_OK;
  }
  assert_true(explained >= 290);
  namegen_request request = {.starts_with = namegen_string("Germ")};
  assert_string_equal(generate(ng, "settlements.settlement_name", &request), "Germantown");
  assert_true(namegen_has(ng, namegen_string("aidungeon.sense")));
  namegen_close(ng);
}

int main(void) {
  corpus = getenv("NAMEGEN_CORPUS");
  if (!corpus || !*corpus) return SKIPPED;
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(tiny_tyranny),
      cmocka_unit_test(hedgewars),
      cmocka_unit_test(libtcod_with_every_name_that_it_gave),
      cmocka_unit_test(lua_namegen_with_its_slips),
      cmocka_unit_test(roguelikes),
      cmocka_unit_test(wesnoth),
      cmocka_unit_test(tables),
      cmocka_unit_test(tracery),
  };
  return RUN_TESTS(tests);
}
