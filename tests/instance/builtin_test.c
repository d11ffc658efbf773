// The built-in data, which an instance takes on trust.
#define _POSIX_C_SOURCE 200809L

#include <glob.h>

#include "disk.h"
#include "support.h"

// Puts data/ on the disk as the mod "mod".
static void copy_data(disk *d) {
  const char *data = source_path("data/");
  glob_t paths;
  for (size_t depth = 0;
       glob(format("%s%s*", data, repeat("*/", depth)), GLOB_MARK, NULL, &paths) == 0; depth++) {
    for (size_t i = 0; i < paths.gl_pathc; i++) {
      const char *path = paths.gl_pathv[i];
      if (path[strlen(path) - 1] == '/' || strstr(path + strlen(data), "stock/")) continue;
      disk_write_bytes(d, format("mod/names/%s", path + strlen(data)), read_file(path));
    }
    globfree(&paths);
  }
}

static char *ids_of(namegen *ng) {
  const namegen_list *ids;
  assert_ok(ng, namegen_list_ids(ng, &ids));
  char *joined = join(*ids, "\n");
  namegen_free(ids);
  return joined;
}

static void as_a_mod_it_passes_check_and_gives_the_same_names(void **state) {
  (void)state;
  disk d = {0};
  copy_data(&d);
  namegen_options options = disk_options(&d);
  namegen *ng = namegen_new(&options), *builtin = namegen_new(NULL);
  const namegen_report *report;
  assert_ok(ng, namegen_check(ng, namegen_string("mod"), &report));
  assert_string_equal(join(report->errors, "\n"), "");
  assert_string_equal(join(report->warnings, "\n"), "");
  namegen_free(report);

  assert_ok(ng, namegen_load(ng, NULL, namegen_string("mod"), NULL, &report));
  assert_string_equal(ids_of(ng), ids_of(builtin));
  for (size_t i = 0; i < report->ids.count * 20; i++) {
    const char *id = report->ids.items[i / 20].bytes;
    namegen_request request = {.key = namegen_string(format("%zu", i))};
    assert_string_equal(generate(ng, id, &request), generate(builtin, id, &request));
  }
  namegen_free(report);
  namegen_close(ng);
  namegen_close(builtin);
  disk_clear(&d);
}

static void peoples_and_places_have_names_to_spare(void **state) {
  (void)state;
  static const char *const IDS[] = {"human", "human.male", "human.female", "elf",
                                    "dwarf", "orc",        "town"};
  namegen *ng = namegen_new(NULL);
  for (size_t i = 0; i < COUNT_OF(IDS); i++) {
    const namegen_list *names;
    assert_ok(ng, namegen_generate_many(ng, namegen_string(IDS[i]), 20000,
                                        &(namegen_request){.unique = true}, &names));
    namegen_free(names);
  }
  assert_true(every_name(ng, "generic", NULL).count >= 200);
  namegen_close(ng);
}

static void each_faction_fields_a_team_without_repeats(void **state) {
  (void)state;
  namegen *ng = namegen_new(NULL);
  const namegen_list *factions;
  assert_ok(ng, namegen_list_factions(ng, &factions));
  assert_true(factions->count >= 4);
  for (size_t i = 0; i < factions->count; i++) {
    namegen_team_request request = {factions->items[i], 32, .stream = new_stream(ng, "1", true)};
    const namegen_team *team;
    assert_ok(ng, namegen_generate_team(ng, &request, &team));
    assert_non_null(team->members[0].hat.bytes);
    namegen_free(team);
    namegen_stream_close(request.stream);
  }
  namegen_free(factions);
  namegen_close(ng);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(as_a_mod_it_passes_check_and_gives_the_same_names),
      cmocka_unit_test(peoples_and_places_have_names_to_spare),
      cmocka_unit_test(each_faction_fields_a_team_without_repeats),
  };
  return RUN_TESTS(tests);
}
