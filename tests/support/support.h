// What the C tests share. A helper that can't do its job fails the test.
#ifndef TEST_SUPPORT_H
#define TEST_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "namegen.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

// LIST("Ann", "Bo") is a namegen_list that lasts until the test ends.
#define LIST(...) list_of((const char *const[]){__VA_ARGS__, NULL})

// Runs an array of tests from `main`, and frees what the helpers have handed out.
#define RUN_TESTS(tests) cmocka_run_group_tests(tests, NULL, free_temporaries)

// ---- Assertions ----

#define assert_ok(ng, call) check_ok(ng, call, __FILE__, __LINE__)
// The message is compared whole, unless it is NULL.
#define assert_fails(ng, call, status, message)                                                    \
  check_failure(ng, call, status, message, __FILE__, __LINE__)
#define assert_text(text, expected) assert_string_equal(string_of(text), expected)

// Fails the test. Unlike cmocka's fail_msg, it tells compilers that it doesn't return.
_Noreturn void give_up(const char *pattern, ...) CMOCKA_PRINTF_ATTRIBUTE(1, 2);
void check_ok(const namegen *ng, namegen_status status, const char *file, int line);
void check_failure(const namegen *ng, namegen_status status, namegen_status expected,
                   const char *message, const char *file, int line);

// A chi-square test of counts against weights, which correct odds fail about once in a million
// seeds. A count whose weight is 0 must be 0.
void assert_odds(const size_t *counts, const double *weights, size_t kinds);

// ---- Temporaries: memory that lasts until all tests have run ----

void *temporary(size_t size); // Zeroed.
int free_temporaries(void **state);
char *format(const char *pattern, ...) CMOCKA_PRINTF_ATTRIBUTE(1, 2);
char *repeat(const char *string, size_t times);
char *string_of(namegen_text text); // "(absent)" for absent text.
char *join(namegen_list list, const char *between);
void sort_texts(namegen_text *texts, size_t count);
namegen_list list_of(const char *const *strings); // Up to a NULL.
namegen_text read_file(const char *path);
char *source_path(const char *path); // Of a file in the checkout.

// ---- Instances ----

// Without the built-in data, and seeded.
namegen *bare_instance(void);
// The same, with this text loaded as a file of this name.
namegen *instance_with(const char *filename, const char *text);
namegen_status try_load(namegen *ng, const char *filename, const char *text);
void load_text(namegen *ng, const char *filename, const char *text);
void define_list(namegen *ng, const char *id, namegen_list entries);
namegen_stream *new_stream(namegen *ng, const char *seed, bool unique);

namegen_status try_generate(namegen *ng, const char *id, const namegen_request *request);
char *generate(namegen *ng, const char *id, const namegen_request *request);
// What a new unique stream gives before it is exhausted, in byte order.
namegen_list every_name(namegen *ng, const char *id, const namegen_request *request);
char *fingerprint_of(namegen *ng);

// ---- Long loops ----

// A test with many cases takes every nth, for this n. It is 1 unless NAMEGEN_STRIDE is set.
size_t stride(void);

// ---- Random numbers for test data, independent of namegen's ----

// A number below `bound`. Any value will do as the first state.
size_t random_below(uint64_t *state, size_t bound);

// Takes off the end of each warning that says how to keep what it flags.
const char *without_keep_lines(const char *warnings);

#endif
