// Runs each file of tests/fixtures/formats, saved in every way. See tests/fixtures/README.md.
#define _POSIX_C_SOURCE 200809L

#include <glob.h>
#include <utf8proc.h>

#include "rows.h"

#define MARK "\n//: "

typedef struct {
  const char *text, *filename;
} fixture;

typedef struct {
  const char *name, *line_end;
  enum { UTF8, UTF16_LE, UTF16_BE } encoding;
  bool has_mark, is_decomposed;
} saving;

static const saving SAVINGS[] = {
    {"as it is", "\n", UTF8, false, false},
    {"CRLF and a mark", "\r\n", UTF8, true, false},
    {"CR", "\r", UTF8, false, false},
    {"NFD", "\n", UTF8, false, true},
    {"UTF-16LE", "\r\n", UTF16_LE, true, false},
    {"UTF-16BE in NFD", "\r", UTF16_BE, true, true},
};

static char *put_unit(char *end, int32_t unit, const saving *how) {
  end[how->encoding == UTF16_BE] = (char)(unit & 0xff);
  end[how->encoding != UTF16_BE] = (char)(unit >> 8);
  return end + 2;
}

static char *put(char *end, int32_t c, const saving *how) {
  if (how->encoding == UTF8) return end + utf8proc_encode_char(c, (uint8_t *)end);
  if (c < 0x10000) return put_unit(end, c, how);
  return put_unit(put_unit(end, 0xd7c0 + (c >> 10), how), 0xdc00 + (c & 0x3ff), how);
}

static namegen_text save(const char *text, const saving *how) {
  size_t capacity = 4 * strlen(text) + 4;
  int32_t *code_points = temporary(capacity * sizeof *code_points);
  utf8proc_ssize_t count =
      utf8proc_decompose((const uint8_t *)text, 0, code_points, (utf8proc_ssize_t)capacity,
                         UTF8PROC_NULLTERM | (how->is_decomposed ? UTF8PROC_DECOMPOSE : 0));
  assert_true(count > 0);
  char *bytes = temporary(capacity), *end = how->has_mark ? put(bytes, 0xfeff, how) : bytes;
  for (utf8proc_ssize_t i = 0; i < count; i++) {
    if (code_points[i] != '\n') end = put(end, code_points[i], how);
    for (const char *c = how->line_end; code_points[i] == '\n' && *c; c++) end = put(end, *c, how);
  }
  return (namegen_text){bytes, (size_t)(end - bytes)};
}

// Steps past the next line of expectations, and gives its first word and the rest.
static bool next_expectation(const char **text, char **word, char **rest) {
  const char *line = strstr(*text, MARK);
  if (!line) return false;
  line += strlen(MARK);
  size_t word_length = strcspn(line, " :"), length = strcspn(line, "\n");
  *word = string_of((namegen_text){line, word_length});
  *rest = string_of((namegen_text){line + word_length + 1, length - word_length - 1});
  *text = line + length;
  return true;
}

static const char *expected(const char *text, const char *wanted, const char *otherwise) {
  for (char *word, *rest; next_expectation(&text, &word, &rest);) {
    if (strcmp(word, wanted) == 0) return rest;
  }
  return otherwise;
}

// A warning's code comes first, as in `title 1: TEXT`. An error's line has none.
static const char *expected_diagnostics(const fixture *f, const char *severity) {
  const char *all = "", *text = f->text;
  for (char *word, *rest; next_expectation(&text, &word, &rest);) {
    if (strcmp(word, severity) != 0) continue;
    int code = strcmp(word, "warning") == 0 ? (int)strcspn(rest, " :") + 1 : 0;
    all = format("%s%s%.*s%s%s:%s", all, *all ? "\n" : "", code ? code - 1 : 0, rest,
                 code ? " " : "", f->filename, rest + code);
  }
  return all;
}

// A fixture doesn't repeat the line that ends a warning, and is loaded with that line added
// instead.
static const char *warnings_with_codes(const namegen_report *report) {
  assert_int_equal(report->problems.count, report->errors.count + report->warnings.count);
  const char *all = "";
  for (size_t i = 0; i < report->warnings.count; i++) {
    all = format("%s%s%s %s", all, i ? "\n" : "",
                 report->problems.items[report->errors.count + i].code,
                 without_keep_lines(report->warnings.items[i].bytes));
  }
  return all;
}

static const char *describe(namegen *ng, const char *id, const char *aspect) {
  if (strcmp(aspect, "names") == 0) return join(every_name(ng, id, NULL), "|");
  const namegen_info *info;
  assert_ok(ng, namegen_get_info(ng, namegen_string(id), &info));
  const char *answer =
      strcmp(aspect, "kind") == 0 ? namegen_kind_name(info->kind) : format("%g", info->count);
  namegen_free(info);
  return answer;
}

static bool is_among(const char *word, const char *words) {
  return strstr(format(" %s ", words), format(" %s ", word)) != NULL;
}

static void check_generators(namegen *ng, const fixture *f, const namegen_report *report) {
  const char *id = string_of((namegen_text){f->filename, strcspn(f->filename, ".")});
  const char *text = f->text;
  for (char *word, *rest; next_expectation(&text, &word, &rest);) {
    if (strcmp(word, "id") == 0) {
      id = rest;
    } else if (strcmp(word, "ids") == 0) {
      assert_string_equal(join(report->ids, "|"), rest);
    } else if (is_among(word, "kind count names")) {
      assert_string_equal(describe(ng, id, word), rest);
    }
  }
}

// Returns the fingerprint of what was loaded.
static const char *check_loading(const fixture *f, const saving *how) {
  namegen *ng = instance_with("generic.txt", "Someone");
  load_text(ng, "town.txt", "Ely\nRye");
  const char *before = fingerprint_of(ng);
  const namegen_report *report;
  namegen_status status =
      namegen_load_string(ng, NULL, save(f->text, how), namegen_string(f->filename), &report);
  const char *errors = report ? join(report->errors, "\n") : string_of(namegen_error(ng));
  const char *actual =
      format("%s: %s\n%s\n%s", how->name, report ? "loads" : namegen_status_name(status), errors,
             report ? warnings_with_codes(report) : "");
  assert_string_equal(actual,
                      format("%s: %s\n%s\n%s", how->name, expected(f->text, "fails", "loads"),
                             expected_diagnostics(f, "error"), expected_diagnostics(f, "warning")));
  const char *after = fingerprint_of(ng);
  if (report) {
    check_generators(ng, f, report);
    const char *rows = expected(f->text, "rows", NULL);
    if (rows) assert_string_equal(rows_of_file(f->filename, save(f->text, how)), rows);
  } else {
    assert_string_equal(after, before);
  }
  namegen_free(report);
  namegen_close(ng);
  return after;
}

// Another warning may come in its place, but never the same one.
static void follow_keep_lines(fixture f) {
  namegen *ng = instance_with("generic.txt", "Someone");
  load_text(ng, "town.txt", "Ely\nRye");
  for (const char *line = ""; line;) {
    const namegen_report *report;
    namegen_load_string(ng, NULL, namegen_string(f.text), namegen_string(f.filename), &report);
    const char *added = line;
    line = NULL;
    for (size_t i = 0; report && i < report->warnings.count; i++) {
      const char *found = strstr(report->warnings.items[i].bytes, "add this line: ");
      if (found) line = format("%s", found + strlen("add this line: "));
      if (found) assert_string_not_equal(line, added);
    }
    namegen_free(report);
    if (line) f.text = format("%s\n%s\n", f.text, line);
  }
  namegen_close(ng);
}

static void refuse_unchecked_expectations(const char *text) {
  assert_non_null(strstr(text, MARK));
  const char *checked = expected(text, "fails", NULL)
                            ? "file fails error"
                            : "file error warning ids id kind count names rows";
  for (char *word, *rest; next_expectation(&text, &word, &rest);) {
    if (!is_among(word, checked)) give_up("nothing would check \"%s\" in this fixture", word);
  }
}

static void check_fixture(void **state) {
  const char *path = *state, *text = read_file(path).bytes;
  fixture f = {text, expected(text, "file", strrchr(path, '/') + 1)};
  refuse_unchecked_expectations(text);
  const char *fingerprint = check_loading(&f, &SAVINGS[0]);
  for (size_t i = 1; i < COUNT_OF(SAVINGS); i++) {
    assert_string_equal(check_loading(&f, &SAVINGS[i]), fingerprint);
  }
  follow_keep_lines(f);
}

int main(void) {
  const char *folder = source_path("tests/fixtures/formats/");
  glob_t paths;
  if (glob(format("%s*/*", folder), 0, NULL, &paths) != 0) return 1;
  struct CMUnitTest *tests = temporary(paths.gl_pathc * sizeof *tests);
  for (size_t i = 0; i < paths.gl_pathc; i++) {
    tests[i] = (struct CMUnitTest){.name = paths.gl_pathv[i] + strlen(folder),
                                   .test_func = check_fixture,
                                   .initial_state = paths.gl_pathv[i]};
  }
  int failures = _cmocka_run_group_tests("formats", tests, paths.gl_pathc, NULL, NULL);
  free_temporaries(NULL);
  globfree(&paths);
  return failures != 0; // As an exit status, 77 would mean skipped and 256 passed.
}
