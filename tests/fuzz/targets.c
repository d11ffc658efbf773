#include "targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "disk.h"

// A .txt or .cfg file's content picks its reader, so some targets differ only in their seeds.
const fuzz_target FUZZ_TARGETS[] = {
    {"list", fuzz_reader, "input.txt"},
    {"table", fuzz_reader, "input.csv"},
    {"json", fuzz_reader, "input.json"},
    {"words", fuzz_reader, "input.txt"},
    {"hat", fuzz_reader, "input.cfg"},
    {"types", fuzz_reader, "types.txt"},
    {"grammar", fuzz_reader, "input.grammar"},
    {"markov", fuzz_reader, "input.markov"},
    {"sets", fuzz_reader, "input.cfg"},
    {"modifier", fuzz_reader, "input.modifier"},
    {"pattern", fuzz_pattern, NULL},
    {"removal", fuzz_removal, "input.txt"},
    {"manifest", fuzz_manifest, "mods/input/mod.conf"},
    {"zip", fuzz_zip, "mods/input.zip"},
    {"restore", fuzz_restore, NULL},
    {"record", fuzz_record, NULL},
#ifdef HAS_LUA
    {"console", fuzz_console, NULL},
    {"matcher", fuzz_matcher, NULL},
#endif
    {NULL, NULL, NULL},
};

_Noreturn void fuzz_fail(const char *file, int line, const char *promise) {
  fprintf(stderr, "%s:%d: this doesn't hold: %s\n", file, line, promise);
  abort();
}

void fuzz_require_printable(namegen_text text, bool has_lines) {
  REQUIRE(text.bytes[text.length] == '\0');
  for (size_t at = 0; at < text.length;) {
    utf8proc_int32_t c;
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text.bytes + at,
                                             (utf8proc_ssize_t)(text.length - at), &c);
    REQUIRE(size > 0);
    REQUIRE(utf8proc_category(c) != UTF8PROC_CATEGORY_CC || (has_lines && c == '\n'));
    at += (size_t)size;
  }
}

bool fuzz_succeeded(namegen *ng, namegen_status status) {
  REQUIRE(status != NAMEGEN_MISUSE && status != NAMEGEN_MEMORY && status != NAMEGEN_IO);
  if (status == NAMEGEN_OK) return true;
  REQUIRE(namegen_error(ng).length > 0);
  fuzz_require_printable(namegen_error(ng), true);
  return false;
}

void fuzz_take_report(const namegen_report *report) {
  if (!report) return;
  for (size_t i = 0; i < report->errors.count; i++)
    fuzz_require_printable(report->errors.items[i], false);
  for (size_t i = 0; i < report->warnings.count; i++)
    fuzz_require_printable(report->warnings.items[i], false);
  namegen_free(report);
}

namegen *fuzz_load_mods(disk *d, bool *has_errors) {
  namegen_options options = disk_options(d);
  namegen *ng = namegen_new(&options);
  REQUIRE(ng);
  const namegen_report *report;
  REQUIRE(namegen_load_mods(ng, NULL, namegen_string("mods"), NULL, &report) == NAMEGEN_OK);
  *has_errors = report->errors.count > 0;
  fuzz_take_report(report);
  return ng;
}

bool fuzz_have_same_data(namegen *a, namegen *b) {
  const namegen_text *first, *second;
  REQUIRE(namegen_fingerprint(a, &first) == NAMEGEN_OK);
  REQUIRE(namegen_fingerprint(b, &second) == NAMEGEN_OK);
  bool is_same = fuzz_equal(*first, *second);
  namegen_free(first);
  namegen_free(second);
  return is_same;
}
