// What the fuzzers run. A target takes any bytes, and aborts if namegen breaks a promise.
#ifndef TARGETS_H
#define TARGETS_H

#include "namegen.h"

struct disk;

typedef struct {
  const char *name; // Also of its folder in seeds/.
  void (*run)(namegen_text input, const char *file);
  const char *file; // The name that the input is saved under, if it is.
} fuzz_target;

extern const fuzz_target FUZZ_TARGETS[]; // Ends with a row of NULLs.

void fuzz_reader(namegen_text input, const char *file);
void fuzz_pattern(namegen_text input, const char *file);
void fuzz_removal(namegen_text input, const char *file);
void fuzz_manifest(namegen_text input, const char *file);
void fuzz_zip(namegen_text input, const char *file);
void fuzz_restore(namegen_text input, const char *file);
void fuzz_record(namegen_text input, const char *file);
void fuzz_console(namegen_text input, const char *file);
void fuzz_matcher(namegen_text input, const char *file);

_Noreturn void fuzz_fail(const char *file, int line, const char *promise);
#define REQUIRE(promise) ((promise) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #promise))

static inline bool fuzz_equal(namegen_text a, namegen_text b) {
  return a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0;
}

// Requires UTF-8 with no control character but, if `has_lines`, the line feed.
void fuzz_require_printable(namegen_text text, bool has_lines);
// Requires that a failure is one that input can cause, and has a message.
bool fuzz_succeeded(namegen *ng, namegen_status status);
// Checks that each diagnostic is one printable line, and frees the report.
void fuzz_take_report(const namegen_report *report);
// A new instance that has loaded the disk's folder "mods".
namegen *fuzz_load_mods(struct disk *d, bool *has_errors);
bool fuzz_have_same_data(namegen *a, namegen *b);

#endif
