// For the files that libtcod reads, we give the names that it gives, and no others.
#define _POSIX_C_SOURCE 200809L

#include <glob.h>
#include <libtcod/libtcod.h>
#include <stdlib.h>

#include "support.h"

enum {
  EXPLAINED = 300,
  MOST_COMPARED = 5000, // Combinations of a set that is compared name for name.
  MOST_DRAWS = 3000000, // Enough for libtcod to show every name of such a set.
};

// libtcod's parser leaks.
const char *__lsan_default_suppressions(void) {
  return "leak:libtcod.so";
}

static void assert_explains_libtcods_names(namegen *ng, const char *id) {
  for (size_t i = 0; i < EXPLAINED; i++) {
    const namegen_explanation *how;
    namegen_text name = namegen_string(TCOD_namegen_generate(id, false));
    assert_ok(ng, namegen_explain(ng, namegen_string(id), name, &how));
    namegen_free(how);
  }
}

static int compare_to_text(const void *string, const void *text) {
  return strcmp(string, ((const namegen_text *)text)->bytes);
}

static void assert_same_names(namegen *ng, const char *id) {
  namegen_list ours = every_name(ng, id, NULL);
  bool *is_seen = temporary(ours.count);
  size_t unseen = ours.count;
  for (size_t i = 0; i < MOST_DRAWS && unseen > 0; i++) {
    const char *name = TCOD_namegen_generate(id, false);
    const namegen_text *found =
        bsearch(name, ours.items, ours.count, sizeof *ours.items, compare_to_text);
    if (!found) give_up("only libtcod's \"%s\" gives \"%s\"", id, name);
    unseen -= !is_seen[found - ours.items];
    is_seen[found - ours.items] = true;
  }
  for (size_t i = 0; i < ours.count; i++) {
    if (!is_seen[i]) give_up("only our \"%s\" gives \"%s\"", id, ours.items[i].bytes);
  }
}

static void compare(const char *pattern, int set_count, int small_set_count) {
  namegen *ng = bare_instance();
  TCOD_random_t dice = TCOD_random_new_from_seed(TCOD_RNG_MT, 1);
  glob_t paths;
  assert_int_equal(glob(pattern, 0, NULL, &paths), 0);
  for (size_t i = 0; i < paths.gl_pathc; i++) {
    TCOD_namegen_parse(paths.gl_pathv[i], dice);
    assert_ok(ng, namegen_load(ng, NULL, namegen_string(paths.gl_pathv[i]), NULL, NULL));
  }
  globfree(&paths);
  TCOD_list_t sets = TCOD_namegen_get_sets();
  int count = TCOD_list_size(sets), compared = 0;
  for (int i = 0; i < count; i++) {
    const char *id = TCOD_list_get(sets, i);
    const namegen_info *info;
    assert_ok(ng, namegen_get_info(ng, namegen_string(id), &info));
    assert_explains_libtcods_names(ng, id);
    if (info->count <= MOST_COMPARED) {
      assert_same_names(ng, id);
      compared++;
    }
    namegen_free(info);
  }
  TCOD_list_delete(sets);
  TCOD_namegen_destroy();
  TCOD_random_delete(dice);
  namegen_close(ng);
  assert_int_equal(count, set_count);
  assert_int_equal(compared, small_set_count);
}

static void our_own_sets(void **state) {
  (void)state;
  compare(source_path("tests/fixtures/libtcod_sets.cfg"), 2, 2);
}

static void its_stock_sets(void **state) {
  (void)state;
  const char *corpus = getenv("NAMEGEN_CORPUS");
  if (!corpus || !*corpus) skip();
  compare(format("%s/libtcod/*.cfg", corpus), 20, 12);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(our_own_sets),
                                     cmocka_unit_test(its_stock_sets)};
  return RUN_TESTS(tests);
}
