// Files whose bytes an editor or a checkout would change, and so can't be fixtures.
#include "support.h"

#define BYTES(literal)                                                                             \
  { literal, sizeof(literal) - 1 }
#define AS_1252                                                                                    \
  ": this isn't UTF-8, so it is read as Windows-1252; if letters look wrong, save the file as "    \
  "UTF-8"

static void odd_files_give_the_names_that_were_meant(void **state) {
  (void)state;
  static const struct {
    const char *filename;
    namegen_text bytes;
    const char *names, *warnings;
  } CASES[] = {
      {"a.txt", BYTES("Ann\rBo\r\nCy\n\rDi"), "Ann|Bo|Cy|Di", ""},
      {"a.txt", BYTES("\xc2\xa0 Ann\t\xc2\xa0\n\xc2\xa0\n\t# Note"), "Ann", ""},
      {"a.txt", BYTES("\xef\xbb\xbfIda\n\xef\xbb\xbfJo\r\n\x1a"), "Ida|Jo", ""},
      {"a.txt", BYTES("Voil\xc3\xa0\n\xc3\x85"), "Voilà|Å", ""},
      {"a.txt", BYTES("Ann\nZo\xeb\n\x8aime O\x92Ryan\xa0"), "Ann|Zoë|Šime O’Ryan",
       "a.txt:2" AS_1252},
      {"a.txt", BYTES("Zo\xc3\xab\r\nRen\xe9"), "René|Zoë", "a.txt:2" AS_1252},
      {"a.txt", BYTES("prefix\nZo\nsuffix\n\xeb"), "Zoë", "a.txt:4" AS_1252},
      {"a.grammar", BYTES("main={\xe9}\n\xe9=Zo\xeb"), "Zoë", "a.grammar:1" AS_1252},
      {"a.markov", BYTES("M\xe1ria,D\xe1rio"), "Dária|Mário", "a.markov:1" AS_1252},
      {"a.dat", BYTES("name \"a\" {\rrules = \"Bj\xf6rn\" }"), "Björn", "a.dat:2" AS_1252},
      // A space at a line's end counts only if another alternative ends in one.
      {"a.grammar", BYTES("main=A{b}C\nb=x|y \t"), "AxC|AyC", ""},
      {"a.grammar", BYTES("main=A{b}C\nb=x |y \r\n"), "Ax C|Ay C", ""},
      {"a.grammar", BYTES("main=A{b}C\nb=x |y"), "Ax C|AyC", ""},
      {"a.grammar", BYTES("main=A{b}C\nb=x | "), "A C|Ax C", ""},
      {"a.grammar", BYTES("main=A{b}C\nb = x | y "), "AxC|AyC", ""},
  };
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    namegen *ng = bare_instance();
    const namegen_report *report;
    assert_ok(ng, namegen_load_string(ng, NULL, CASES[i].bytes, namegen_string(CASES[i].filename),
                                      &report));
    assert_string_equal(without_keep_lines(join(report->warnings, "\n")), CASES[i].warnings);
    assert_string_equal(join(every_name(ng, "a", NULL), "|"), CASES[i].names);
    namegen_free(report);
    namegen_close(ng);
  }
}

static void broken_bytes_are_escaped_and_placed(void **state) {
  (void)state;
  static const struct {
    const char *filename;
    namegen_text bytes;
    const char *error;
  } CASES[] = {
      {"a.txt", BYTES("Ann\rB\0o"), "a.txt:2: \"B\\x00o\" holds a control character"},
      {"a.txt", BYTES("\x1b[31mRed"), "a.txt:1: \"\\x1b[31mRed\" holds a control character"},
      {"a.txt", BYTES("Ann\x7f"), "a.txt:1: \"Ann\\x7f\" holds a control character"},
      {"a.txt", BYTES("Ann\xc2\x85"), "a.txt:1: \"Ann\\xc2\\x85\" holds a control character"},
      {"a.txt", BYTES("word\nprefix\nA\1"), "a.txt:3: \"A\\x01\" holds a control character"},
      {"a.grammar", BYTES("main=a|b\2"), "a.grammar:1: \"b\\x02\" holds a control character"},
      {"a.markov", BYTES("Ann,B\2o"), "a.markov:1: \"B\\x02o\" holds a control character"},
      {"a.cfg", BYTES("name \"a\" {\nrules = \"B\2o\" }"),
       "a.cfg:2: \"B\\x02o\" holds a control character"},
      {"a.txt", BYTES("\xff\xfeZ\0\n\0\0\xd8Z\0"),
       "a.txt:2: this UTF-16 text holds half of a character"},
      {"a.txt", BYTES("\xfe\xff\0Z\0"), "a.txt:1: this UTF-16 text holds half of a character"},
      {"a.txt", BYTES(""), "a.txt: this file has no entries"},
      {"a.txt", BYTES("\xff\xfe"), "a.txt: this file has no entries"},
      {" .txt", BYTES("Ann"), " .txt: the file's name gives no id"},
  };
  namegen *ng = bare_instance();
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    namegen_text filename = namegen_string(CASES[i].filename);
    assert_fails(ng, namegen_load_string(ng, NULL, CASES[i].bytes, filename, NULL), NAMEGEN_SYNTAX,
                 CASES[i].error);
  }
  namegen_close(ng);
}

static void binary_files_are_named_for_what_they_are(void **state) {
  (void)state;
  static const struct {
    namegen_text bytes;
    const char *looks;
  } CASES[] = {
      {BYTES("PK\3\4\x14"), "a binary file (a zip archive, or a Word or Excel document)"},
      {BYTES("\xd0\xcf\x11\xe0\xa1"), "a binary file (a Word or Excel document)"},
      {BYTES("\x89PNG\r\n\x1a\n"), "a binary file (a PNG image)"},
      {BYTES("%PDF-1.4\n"), "a binary file (a PDF document)"},
      {BYTES("A\0n\0n\0\n\0"), "a binary file, or UTF-16 without its byte order mark"},
      {BYTES("\1\2\3\4\5\6\0\0"), "a binary file"},
  };
  namegen *ng = bare_instance();
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    assert_fails(ng, namegen_load_string(ng, NULL, CASES[i].bytes, namegen_string("a.txt"), NULL),
                 NAMEGEN_SYNTAX, NULL);
    const char *start = format("a.txt:1: this looks like %s, not a name file", CASES[i].looks);
    assert_memory_equal(namegen_error(ng).bytes, start, strlen(start));
  }
  namegen_close(ng);
}

static void a_slip_on_every_line_is_no_binary_file(void **state) {
  (void)state;
  namegen *ng = bare_instance();
  namegen_text text = namegen_string("A\1\nB\1\nC\1\nD\1\n");
  assert_fails(ng, namegen_load_string(ng, NULL, text, namegen_string("a.txt"), NULL),
               NAMEGEN_SYNTAX,
               "a.txt:1: \"A\\x01\" holds a control character (at least 4 lines have this: 1, 2, 3 "
               "and so on)");
  namegen_close(ng);
}

// A search for the partner of each would look like a hang.
static void a_modifier_may_have_millions_of_open_brackets(void **state) {
  (void)state;
  enum { LENGTH = 16 * 1024 * 1024 };
  char *line = memset(temporary(LENGTH), '[', LENGTH);
  line[0] = 'a';
  namegen *ng = bare_instance();
  assert_fails(ng,
               namegen_load_string(ng, NULL, (namegen_text){line, LENGTH},
                                   namegen_string("a.modifier"), NULL),
               NAMEGEN_SYNTAX, NULL);
  assert_non_null(strstr(namegen_error(ng).bytes, "has no ="));
  namegen_close(ng);
}

static void a_spec_is_held_to_the_rules_of_a_file(void **state) {
  (void)state;
  static const char *const CASES[][2] = {
      {" ", "a: an entry is empty"},
      {"Zo\xeb", "a: \"Zo\\xeb\" isn't UTF-8"},
      {"Ann\nBo", "a: \"Ann\\x0aBo\" holds a control character"},
      {"Ann}", "a: \"Ann}\" has a } with no { before it; write {)} for a plain }"},
  };
  namegen *ng = bare_instance();
  namegen_text id = namegen_string("a");
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    namegen_spec spec = {.entries = LIST("Fine", CASES[i][0])};
    assert_fails(ng, namegen_define(ng, NULL, id, &spec), NAMEGEN_SYNTAX, CASES[i][1]);
  }
  assert_fails(ng, namegen_define(ng, NULL, id, &(namegen_spec){0}), NAMEGEN_SYNTAX,
               "a: the list is empty");
  assert_false(namegen_has(ng, id));
  define_list(ng, "a", LIST(" Zoe\xcc\x88\t"));
  assert_string_equal(generate(ng, "a", NULL), "Zoë");
  namegen_close(ng);
}

static void ids_match_in_any_case_and_normal_form(void **state) {
  (void)state;
  namegen *ng = instance_with("Straße Zoe\xcc\x88.txt", "Ann");
  assert_string_equal(generate(ng, "STRASSE ZOË", NULL), "Ann");
  assert_fails(ng, try_generate(ng, "Strasse Zoe", NULL), NAMEGEN_UNKNOWN,
               "there is no generator \"Strasse Zoe\"; did you mean \"Straße Zoë\"?");
  namegen_close(ng);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(odd_files_give_the_names_that_were_meant),
      cmocka_unit_test(broken_bytes_are_escaped_and_placed),
      cmocka_unit_test(binary_files_are_named_for_what_they_are),
      cmocka_unit_test(a_slip_on_every_line_is_no_binary_file),
      cmocka_unit_test(a_modifier_may_have_millions_of_open_brackets),
      cmocka_unit_test(a_spec_is_held_to_the_rules_of_a_file),
      cmocka_unit_test(ids_match_in_any_case_and_normal_form),
  };
  return RUN_TESTS(tests);
}
