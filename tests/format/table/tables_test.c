// What the fixtures of tables can't show: each spelling of a number, sizes, and rows from a call.
#include "rows.h"

#define CELL(key, text)                                                                            \
  { namegen_string(key), namegen_string(text) }
#define ROW(...)                                                                                   \
  { (namegen_pair[]){__VA_ARGS__}, COUNT_OF(((namegen_pair[]){__VA_ARGS__})) }
#define ROWS(...)                                                                                  \
  &(namegen_spec) {                                                                                \
    .kind = NAMEGEN_LIST, .rows = (namegen_pairs[]){__VA_ARGS__},                                  \
    .row_count = COUNT_OF(((namegen_pairs[]){__VA_ARGS__}))                                        \
  }

static char *rows_of(const char *text) {
  return rows_of_file("a.csv", namegen_string(text));
}

static char *beside_one(const char *weight) {
  return rows_of(format("name;weight\nA;%s\nB;1\n", weight));
}

static void weights_are_read_as_any_locale_writes_them(void **state) {
  (void)state;
  static const char *const CASES[][2] = {
      {"+3", "A*3|B*1"},
      {"-0", "A*0|B*1"},
      {".5", "A*5|B*10"},
      {"0,250", "A*25|B*100"},
      {"12 %", "A*12|B*1"},
      {"%12", "A*12|B*1"},
      {"1,2E+06", "A*1200000|B*1"},
      {"1,234e3", "A*1234|B*1"},
      {"1e-05", "A*1|B*100000"},
      {"4,840,833", "A*4840833|B*1"},
      {"4.840.833", "A*4840833|B*1"},
      {"48,40,833", "A*4840833|B*1"},
      {"1 234", "A*1234|B*1"},
      {"1\u00a0234,5", "A*12345|B*10"},
      {"1\u202f234", "A*1234|B*1"},
      {"1'234.5", "A*12345|B*10"},
      {"1’234", "A*1234|B*1"},
      {"1.234,5", "A*12345|B*10"},
      {"1,234.5", "A*12345|B*10"},
      {"1234,567", "A*1234567|B*1000"},
      {"2.000000000000000000000000001", "A*2|B*1"},
  };
  for (size_t i = 0; i < COUNT_OF(CASES); i++)
    assert_string_equal(beside_one(CASES[i][0]), CASES[i][1]);
}

static void what_is_nearly_a_number_is_refused(void **state) {
  (void)state;
  static const char *const CASES[] = {"1.2.3", "1 2", "1,23,4", "1 234'567", "1e",  "e5", "-",  ".",
                                      "%",     "1/2", "0x10",   "inf",       "nan", "$5", "%5%"};
  for (size_t i = 0; i < COUNT_OF(CASES); i++)
    assert_non_null(strstr(beside_one(CASES[i]), "isn't a number"));
}

static void only_filled_columns_count_towards_the_limit(void **state) {
  (void)state;
  char *header = format("name");
  for (int i = 1; i < NAMEGEN_MAX_COLUMNS; i++) header = format("%s,c%d", header, i);
  assert_string_equal(rows_of(format("%s\nA%s", header, repeat(",", 1000000))), "A");
  namegen *ng = bare_instance();
  assert_fails(
      ng, try_load(ng, "a.csv", format("%s,more\nA", header)), NAMEGEN_LIMIT,
      "a.csv:1: this row is over the limit of 256 columns; put each name in a row of its own");
  assert_fails(ng, try_load(ng, "a.csv", repeat("\"A\",", 1000000)), NAMEGEN_LIMIT, NULL);
  namegen_close(ng);
}

static void a_table_of_names_alone_is_the_same_as_a_list(void **state) {
  (void)state;
  namegen *list = instance_with("a.txt", "Ada\nBo, Jr\n");
  namegen *table = instance_with("a.csv", "Name,Weight\nAda,1\n\"Bo, Jr\",\n");
  assert_string_equal(fingerprint_of(list), fingerprint_of(table));
  namegen_close(list);
  namegen_close(table);
}

static void the_order_of_a_rows_keys_doesnt_matter(void **state) {
  (void)state;
  const char *expected = "Ada*1125 age=9 rank=jarl|Bo*1000 rank=thrall";
  assert_string_equal(rows_of_spec(ROWS(ROW(CELL("Rank", "jarl"), CELL("name", " Ada "),
                                            CELL("age", "9"), CELL("weight", "1.125")),
                                        ROW(CELL("NAME", "Bo"), CELL("rank", "thrall")))),
                      expected);
  assert_string_equal(rows_of_spec(ROWS(ROW(CELL("weight", "1.125"), CELL("age", "9"),
                                            CELL("name", "Ada"), CELL("rank", "jarl")),
                                        ROW(CELL("RANK", "thrall"), CELL("name", "Bo")))),
                      expected);
}

static void count_is_the_weights_unless_a_row_has_a_weight(void **state) {
  (void)state;
  assert_string_equal(
      rows_of_spec(ROWS(ROW(CELL("name", "A"), CELL("count", "3")), ROW(CELL("name", "B")))),
      "A*3|B*1");
  assert_string_equal(rows_of_spec(ROWS(ROW(CELL("name", "A"), CELL("count", "3")),
                                        ROW(CELL("name", "B"), CELL("weight", "2")))),
                      "A*1 count=3|B*2");
}

static void a_broken_row_is_refused(void **state) {
  (void)state;
  assert_string_equal(rows_of_spec(ROWS(ROW(CELL("name", "A")), ROW(CELL("rank", "jarl")))),
                      "a: row 2 has no \"name\"");
  assert_string_equal(rows_of_spec(ROWS(ROW(CELL("name", "A"), CELL("Name", "B")))),
                      "a: row 1 has the key \"name\" twice, in one letter case or another");
  assert_string_equal(rows_of_spec(ROWS(ROW(CELL("name", "A"), CELL(" ", "B")))),
                      "a: a row has an empty key");
  assert_non_null(strstr(rows_of_spec(ROWS(ROW(CELL("name", "A"), CELL("x", "\xff")))), "UTF-8"));
  assert_non_null(strstr(rows_of_spec(ROWS(ROW(CELL("name", "A"), CELL("x", "a\tb")))), "a tab"));
  assert_non_null(
      strstr(rows_of_spec(ROWS(ROW(CELL("name", "A"), CELL("weight", "0")))), "weight 0"));
}

static void rows_have_the_limit_on_columns_between_them(void **state) {
  (void)state;
  namegen_pair cells[NAMEGEN_MAX_COLUMNS][2];
  namegen_pairs rows[NAMEGEN_MAX_COLUMNS];
  for (int i = 0; i < NAMEGEN_MAX_COLUMNS; i++) {
    cells[i][0] = (namegen_pair)CELL("name", "A");
    cells[i][1] = (namegen_pair)CELL(format("c%d", i), "x");
    rows[i] = (namegen_pairs){cells[i], 2};
  }
  namegen *ng = bare_instance();
  namegen_text id = namegen_string("a");
  namegen_spec spec = {.kind = NAMEGEN_LIST, .rows = rows, .row_count = NAMEGEN_MAX_COLUMNS - 1};
  assert_ok(ng, namegen_define(ng, NULL, id, &spec));
  spec.row_count++;
  assert_fails(ng, namegen_define(ng, NULL, id, &spec), NAMEGEN_LIMIT, NULL);
  spec.entries = LIST("A");
  assert_fails(ng, namegen_define(ng, NULL, id, &spec), NAMEGEN_MISUSE, NULL);
  namegen_close(ng);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(weights_are_read_as_any_locale_writes_them),
      cmocka_unit_test(what_is_nearly_a_number_is_refused),
      cmocka_unit_test(only_filled_columns_count_towards_the_limit),
      cmocka_unit_test(a_table_of_names_alone_is_the_same_as_a_list),
      cmocka_unit_test(the_order_of_a_rows_keys_doesnt_matter),
      cmocka_unit_test(count_is_the_weights_unless_a_row_has_a_weight),
      cmocka_unit_test(a_broken_row_is_refused),
      cmocka_unit_test(rows_have_the_limit_on_columns_between_them),
  };
  return RUN_TESTS(tests);
}
