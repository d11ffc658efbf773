// A game for tests of packs to run in: one instance, on a disk in memory, with metered memory.
//
// Its scripts stand in for Lua. Each line is one of these:
//   define ID ENTRY   extend ID ENTRY   faction ID ENTRY   block TEXT   load PATH   require PATH
//   draw ID SOURCE    unload PACK       spend STEPS        print TEXT   error TEXT
#ifndef TEST_GAME_H
#define TEST_GAME_H

#include "disk.h"
#include "support.h"

#define FRAME (SECOND / 60)

typedef struct {
  size_t bytes, peak, allocations;
  size_t first_refused, last_refused; // These allocations fail, counted from 1.
} meter;

extern namegen *ng;
extern disk files;
extern meter memory;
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
} news;

news take_report(const namegen_report *report); // Frees it. NULL gives empty news.
namegen_status try_load_path(const char *path);
news load(const char *path);
news load_with(const namegen_caller *caller, const char *path, const namegen_load_options *options);
news load_mods(const char *folder);
news load_mods_with(const char *folder, const namegen_load_options *options);
news reload(const char *pack); // NULL for all.
news unload(const char *pack);
news check(const char *path);
// Polls once a frame for that long, and puts the reports end to end.
news play(int64_t duration);

// A name from the generator, or else the failure's code in angle brackets.
char *name_from(const char *id);
char *packs_of(namegen *instance);

#define assert_name(id, expected) assert_string_equal(name_from(id), expected)
#define assert_packs(expected) assert_string_equal(packs_of(ng), expected)
// assert_news(load("a"), .loaded = "a"): each list that isn't named must be empty, but for `ids`.
#define assert_news(actual, ...) check_news(actual, (news){__VA_ARGS__}, __FILE__, __LINE__)
#define assert_no_news(actual) assert_news(actual, .ids = "")
// A diagnostic matches if it has the expected text, where `*` stands for any on the same line.
void check_news(news actual, news expected, const char *file, int line);
#define assert_error(call, status, pattern)                                                        \
  (assert_fails(ng, call, status, NULL),                                                           \
   check_match("the message", namegen_error(ng).bytes, pattern, __FILE__, __LINE__))
void check_match(const char *what, const char *text, const char *pattern, const char *file,
                 int line);

#endif
