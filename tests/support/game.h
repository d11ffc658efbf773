// A game for tests of packs to run in: one instance, on a disk in memory, with its allocations
// counted.
//
// Its scripts stand in for Lua. Each line is one of these:
//   define ID ENTRY   extend ID ENTRY   faction ID ENTRY   block TEXT   load PATH   require PATH
//   draw ID SOURCE    unload PACK       spend STEPS        print TEXT   error TEXT
//   need ID           count ID
// `need` fails unless the id exists, and `count` defines one as the number of ids.
#ifndef TEST_GAME_H
#define TEST_GAME_H

#include "disk.h"
#include "support.h"

#define FRAME (SECOND / 60)

typedef struct {
  size_t bytes, peak, allocations;
  size_t first_refused, last_refused; // These allocations fail, counted from 1.
} memory_meter;

extern namegen *ng;
extern disk files;
extern memory_meter memory;
extern size_t script_runs;

// Each test gets an empty disk and a new instance, and fails if that leaks.
#define GAME_TEST(test) cmocka_unit_test_setup_teardown(test, start_game, end_game)
int start_game(void **state);
int end_game(void **state);
void restart_game(stamp_style style);
namegen_options game_options(void);
namegen *new_instance(void); // On the same disk.

void save(const char *path, const char *text);

// A report, with names joined by spaces and diagnostics by line feeds.
typedef struct {
  const char *loaded, *removed, *ids, *errors, *warnings;
} report_text;

report_text take_report(const namegen_report *report); // Frees it. NULL gives empty lists.
namegen_status try_load_path(const char *path);
report_text load(const char *path);
report_text load_with(const namegen_caller *caller, const char *path,
                      const namegen_load_options *options);
report_text load_mods(const char *folder);
report_text load_mods_with(const char *folder, const namegen_load_options *options);
report_text reload(const char *pack); // NULL for all.
report_text unload(const char *pack);
report_text check(const char *path);
// Advances the disk's clock by that much, polling once a frame, and joins the reports.
report_text poll_for(int64_t duration);

// A name from the generator, or else the failure's code in angle brackets.
char *name_from(const char *id);
char *packs_of(namegen *instance);

#define assert_name(id, expected) assert_string_equal(name_from(id), expected)
#define assert_packs(expected) assert_string_equal(packs_of(ng), expected)
// assert_report(load("a"), .loaded = "a"): each list left out must be empty, except `ids`.
#define assert_report(actual, ...)                                                                 \
  check_report(actual, (report_text){__VA_ARGS__}, __FILE__, __LINE__)
#define assert_empty_report(actual) assert_report(actual, .ids = "")
// A diagnostic matches if it has the expected text, where `*` stands for any on the same line.
void check_report(report_text actual, report_text expected, const char *file, int line);
#define assert_error(call, status, pattern)                                                        \
  (assert_fails(ng, call, status, NULL),                                                           \
   check_match("the message", namegen_error(ng).bytes, pattern, __FILE__, __LINE__))
void check_match(const char *what, const char *text, const char *pattern, const char *file,
                 int line);

#endif
