// `audit`: its figures, and the words that it finds.
#include "game.h"

static const namegen_audit_report *audit(const char *id, size_t count, const char *words) {
  const namegen_audit_report *report;
  if (words) save("words", words);
  namegen_audit_options options = {count, namegen_string(words ? "words" : NULL)};
  assert_ok(ng, namegen_audit(ng, namegen_string(id), &options, &report));
  return report;
}

// Each as "word place count: piece@line ...", for ten names.
static const char *findings(const char *id, const char *words) {
  static const char *const PLACES[] = {"whole", "inside", "across"};
  const namegen_audit_report *report = audit(id, 10, words);
  const char *text = "";
  for (size_t i = 0; i < report->finding_count; i++) {
    const namegen_finding *found = &report->findings[i];
    text = format("%s%s%s %s %zu:", text, i ? "\n" : "", found->word.bytes, PLACES[found->place],
                  found->count);
    for (size_t p = 0; p < found->lines.count; p++) {
      namegen_part part = found->lines.parts[p];
      text = format("%s %s@%u", text, part.text.bytes, (unsigned)part.line);
    }
  }
  namegen_free(report);
  return text;
}

static void it_knows_the_birthday_problem(void **state) {
  (void)state;
  const namegen_audit_report *report = audit("{1-365}", 0, NULL);
  assert_int_equal(report->count, 100000);
  assert_int_equal(report->different, 365);
  assert_int_equal(report->shortest, 1);
  assert_int_equal(report->longest, 3);
  assert_in_range(report->likely_repeat, 23, 24); // The exact answer lies just under 23.
  assert_int_equal(report->commonest_count, 5);
  namegen_free(report);
}

static void the_commonest_come_first(void **state) {
  (void)state;
  load_text(ng, "x.csv", "name,weight\nBo,1\nÉowyn,6\nAnn,3\nRat,50");
  assert_ok(ng, namegen_block_words(ng, NULL, LIST("rat")));
  const namegen_audit_report *report = audit("x", 10000, NULL);
  assert_int_equal(report->longest, 5);
  assert_int_equal(report->commonest_count, 3);
  const char *const names[] = {"Éowyn", "Ann", "Bo"};
  size_t counts[COUNT_OF(names)];
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    assert_text(report->commonest[i].name, names[i]);
    counts[i] = report->commonest[i].count;
  }
  assert_odds(counts, (double[]){6, 3, 1}, COUNT_OF(names));
  namegen_free(report);

  report = audit("x", 1, NULL);
  assert_int_equal(report->likely_repeat + report->commonest_count, 0);
  namegen_free(report);
}

static void a_word_has_its_place_and_only_its_own_lines(void **state) {
  (void)state;
  load_text(ng, "x.grammar", "main={a}{b} {c}-{d}\na=ẞẞor\nb=at\nc=Rat\nd=Tata");
  assert_string_equal(findings("x", "RAT\nrat\nat\ntrat\nßorat rat\nzebra\ntata\nratt"),
                      "rat whole 10: Rat@4\n"
                      "tata whole 10: Tata@5\n"
                      "at inside 10: at@3\n"
                      "rat inside 10: ẞẞor@2 at@3\n"
                      "ßorat rat inside 10: ẞẞor@2 at@3  @1 Rat@4\n"
                      "ratt across 10: Rat@4 -@1 Tata@5\n"
                      "trat across 10: at@3  @1 Rat@4");
}

static void a_list_is_read_however_it_was_saved(void **state) {
  (void)state;
  load_text(ng, "x.txt", "Zoë");
  const char *const lists[] = {"\xef\xbb\xbfzoë \r\n\r\n", "# Rude\r\tZOE\u0308", "zo\xeb\n"};
  for (size_t i = 0; i < COUNT_OF(lists); i++)
    assert_string_equal(findings("x", lists[i]), "zoë whole 10: Zoë@1");
}

static namegen_status try_audit(const char *id, size_t count, const char *path) {
  const namegen_audit_report *report;
  namegen_audit_options options = {count, namegen_string(path)};
  namegen_status status = namegen_audit(ng, namegen_string(id), &options, &report);
  assert_null(report);
  return status;
}

static void what_would_be_a_false_all_clear_is_an_error(void **state) {
  (void)state;
  load_text(ng, "x.txt", "Rat");
  save("lists/json", "[\n  \"rat\"\n]\n");
  save("lists/empty", "\n# Nothing\n");
  save("lists/table", "mouse\nrat\t3");
  assert_error(try_audit("x", 1, "lists/json"), NAMEGEN_SYNTAX,
               "lists/json: this looks like JSON*");
  assert_error(try_audit("x", 1, "lists/empty"), NAMEGEN_SYNTAX,
               "lists/empty: there are no words*");
  assert_error(try_audit("x", 1, "lists/table"), NAMEGEN_SYNTAX, "lists/table:2: *a tab*");
  assert_error(try_audit("x", 1, "lists"), NAMEGEN_IO, "lists: *a folder*");
  assert_error(try_audit("x", 1, "gone"), NAMEGEN_IO, "gone: *no such file");
  assert_error(try_audit("y", 1, NULL), NAMEGEN_UNKNOWN, "*\"y\"*");
  assert_error(try_audit("x", NAMEGEN_MAX_NAMES + 1, NULL), NAMEGEN_LIMIT, "*10 million*");
  assert_ok(ng, namegen_block_words(ng, NULL, LIST("rat")));
  assert_error(try_audit("x", 1, NULL), NAMEGEN_NO_MATCH, "*holds blocked text");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(it_knows_the_birthday_problem),
      GAME_TEST(the_commonest_come_first),
      GAME_TEST(a_word_has_its_place_and_only_its_own_lines),
      GAME_TEST(a_list_is_read_however_it_was_saved),
      GAME_TEST(what_would_be_a_false_all_clear_is_an_error),
  };
  return RUN_TESTS(tests);
}
