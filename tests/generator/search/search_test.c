// Filters on generators that are too large to list, and what a change leaves of earlier work.
#include "base/name_set.h"
#include "store/instance.h"
#include "support.h"

static namegen_request shape(const char *start, uint32_t least, uint32_t most) {
  return (namegen_request){
      .starts_with = namegen_string(start), .min_length = least, .max_length = most};
}

static void assert_gives(namegen *ng, const char *id, namegen_request request, const char *name) {
  assert_string_equal(generate(ng, id, &request), name);
}

static void assert_none(namegen *ng, const char *id, namegen_request request) {
  assert_fails(ng, try_generate(ng, id, &request), NAMEGEN_NO_MATCH,
               format("no name of \"%s\" passes the filters", id));
}

static void every_built_in_name_can_be_asked_for(void **state) {
  (void)state;
  namegen *ng = namegen_new(NULL);
  namegen_seed(ng, namegen_string("1"));
  const char *const ids[] = {"elf", "dwarf", "orc", "town"};
  for (size_t i = 0; i < 5 * COUNT_OF(ids); i++) {
    const char *id = ids[i % COUNT_OF(ids)], *name = generate(ng, id, NULL);
    assert_gives(ng, id, shape(name, 0, (uint32_t)strlen(name)), name);
  }
  assert_none(ng, "elf", shape("Qqq", 0, 0));
  assert_none(ng, "elf", shape("", 0, 3));
  assert_none(ng, "elf", shape("", 2000, 0));
  namegen_close(ng);
}

static void recursion_is_followed_to_the_limit_on_depth(void **state) {
  (void)state;
  namegen *ng = instance_with("left.grammar", "main={main}a|{main}b|ß\n");
  load_text(ng, "right.grammar", "main=a {main}|b  {main} |c\n");
  const char *deepest = format("ß%s", repeat("ab", 32));
  assert_gives(ng, "left", shape(format("SS%s", repeat("AB", 32)), 0, 0), deepest);
  assert_none(ng, "left", shape("", 66, 0));
  assert_gives(ng, "right", shape(repeat("a b ", 15), 0, 61), format("%sc", repeat("a b ", 15)));
  assert_none(ng, "right", shape("a  b", 0, 0));
  namegen_close(ng);
}

static void numbers_weights_and_settings_count(void **state) {
  (void)state;
  namegen *ng = instance_with(
      "unit.csv",
      "name,kind,weight\nUnit {005-999999999},foot,1\nShip {1-999999999},sea,1e-20\nGhost,,0\n");
  assert_gives(ng, "unit", shape("unit 12345678", 0, 13), "Unit 12345678");
  assert_gives(ng, "unit", shape("unit 007", 0, 0), "Unit 007");
  assert_gives(ng, "unit", shape("ship 7", 0, 6), "Ship 7");
  assert_none(ng, "unit", shape("unit 004", 0, 0));
  assert_none(ng, "unit", shape("ghost", 0, 0));
  namegen_request on_foot = shape("ship", 0, 0);
  on_foot.with =
      (namegen_pairs){&(namegen_pair){namegen_string("kind"), namegen_string("foot")}, 1};
  assert_none(ng, "unit", on_foot);
  namegen_close(ng);
}

static void a_name_from_the_exact_search_has_its_parts(void **state) {
  (void)state;
  namegen *ng = instance_with("a.grammar", "main={x}-{y}\nx={1-99999}\ny={1-99999}\n");
  namegen_request request = shape("12345-54321", 0, 0);
  namegen_name name;
  const namegen_pairs *parts;
  assert_ok(ng, namegen_generate_parts(ng, namegen_string("a"), &request, &name, &parts));
  assert_int_equal(parts->count, 4);
  assert_text(parts->items[2].text, "12345");
  assert_text(parts->items[3].text, "54321");
  namegen_free(parts);
  namegen_close(ng);
}

// ---- Work that is kept. The work that a script would be charged for stands in for a clock. ----

static uint64_t work_of(namegen *ng, const char *id, const namegen_request *request,
                        namegen_status status) {
  uint64_t before = ng->scope.meter.work;
  assert_int_equal(try_generate(ng, id, request), status);
  return ng->scope.meter.work - before;
}

static namegen *with_pairs(void) {
  namegen *ng = bare_instance();
  const char *firsts = "", *lasts = "";
  for (int i = 0; i < 200; i++) {
    firsts = format("%sF%d\n", firsts, i);
    lasts = format("%sL%d\n", lasts, i);
  }
  load_text(ng, "first.txt", firsts);
  load_text(ng, "last.txt", lasts);
  return ng;
}

static void a_change_drops_only_the_listings_that_depend_on_it(void **state) {
  (void)state;
  const char *const patterns[] = {"{first} {last}", "{$first} {last | upper}"};
  for (size_t i = 0; i < COUNT_OF(patterns); i++) {
    namegen *ng = with_pairs();
    define_list(ng, "pair", LIST(patterns[i]));
    namegen_request none = shape("F1L", 0, 0); // The proof ignores spaces.
    uint64_t first = work_of(ng, "pair", &none, NAMEGEN_NO_MATCH);
    define_list(ng, "score", LIST("x"));
    assert_true(work_of(ng, "pair", &none, NAMEGEN_NO_MATCH) < first / 20);
    namegen_spec zed = {.entries = LIST("Zed")};
    assert_ok(ng, namegen_extend(ng, NULL, namegen_string("first"), &zed));
    namegen_request rare = shape("Zed L77", 0, 0);
    assert_string_equal(generate(ng, "pair", &rare), "Zed L77");
    assert_ok(ng, namegen_block(ng, NULL, LIST("l77")));
    assert_int_equal(try_generate(ng, "pair", &rare), NAMEGEN_NO_MATCH);
    namegen_close(ng);
  }
}

static void a_new_modifier_or_id_drops_the_listings_that_it_changes(void **state) {
  (void)state;
  namegen *ng = with_pairs();
  const char *pattern = "{last | upper}{$first.x}";
  assert_int_equal(try_generate(ng, pattern, &(namegen_request){.starts_with = NG_TEXT("L 1")}),
                   NAMEGEN_NO_MATCH);
  load_text(ng, "upper.modifier", "L77 = Longer\n");
  assert_gives(ng, pattern, shape("", 5, 0), "Longer");
  define_list(ng, "first.x", LIST("!"));
  assert_gives(ng, pattern, shape("", 7, 0), "Longer!");
  namegen_close(ng);
}

static void aliases_and_released_names_cost_no_second_pass(void **state) {
  (void)state;
  namegen *ng = with_pairs();
  define_list(ng, "pair", LIST("{first} {last}"));
  namegen_spec alias = {.kind = NAMEGEN_ALIAS, .entries = LIST("pair")};
  assert_ok(ng, namegen_define(ng, NULL, namegen_string("alias"), &alias));
  namegen_request request = {.stream = new_stream(ng, "1", true)};
  const namegen_list *names;
  assert_ok(ng, namegen_generate_many(ng, namegen_string("pair"), 200 * 200, &request, &names));
  assert_true(work_of(ng, "alias", &request, NAMEGEN_EXHAUSTED) < 2000);
  for (size_t i = 0; i < 200; i++) {
    assert_ok(ng, namegen_stream_release(ng, request.stream, names->items[i]));
    uint64_t before = ng->scope.meter.work;
    assert_string_equal(generate(ng, "pair", &request), names->items[i].bytes);
    assert_true(ng->scope.meter.work - before < 2000);
  }
  namegen_free(names);
  namegen_stream_close(request.stream);
  namegen_close(ng);
}

static void more_releases_than_a_sieve_can_follow_all_come_back(void **state) {
  (void)state;
  namegen *ng = with_pairs();
  namegen_text pair = namegen_string("{first} {last}");
  namegen_request request = {.stream = new_stream(ng, "1", true)};
  const namegen_list *names, *again;
  assert_ok(ng, namegen_generate_many(ng, pair, 200 * 200, &request, &names));
  size_t count = 2 * (size_t)NG_REMOVALS_KEPT;
  for (size_t i = 0; i < count; i++)
    assert_ok(ng, namegen_stream_release(ng, request.stream, names->items[i]));
  assert_ok(ng, namegen_generate_many(ng, pair, count, &request, &again));
  assert_int_equal(try_generate(ng, pair.bytes, &request), NAMEGEN_EXHAUSTED);
  namegen_free(again);
  namegen_free(names);
  namegen_stream_close(request.stream);
  namegen_close(ng);
}

// The second request with a setting gets a plan. Then steps narrow the table in so many ways that
// it drops its views.
static void a_plan_outlives_the_view_that_it_borrowed(void **state) {
  (void)state;
  const char *rows = "name,k\n";
  for (int i = 1; i <= 1000; i++) rows = format("%sN%d,%d\n", rows, i, i);
  namegen *ng = instance_with("t.csv", rows);
  load_text(ng, "any.grammar", "main={t | k = $n}\nn={1-1000}\n");
  namegen_request seventh = {
      .with = {&(namegen_pair){namegen_string("k"), namegen_string("7")}, 1}};
  for (size_t i = 0; i < 3; i++) assert_gives(ng, "t", seventh, "N7");
  for (size_t i = 0; i < 5000; i++) generate(ng, "any", NULL);
  assert_gives(ng, "t", seventh, "N7");
  namegen_close(ng);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_built_in_name_can_be_asked_for),
      cmocka_unit_test(recursion_is_followed_to_the_limit_on_depth),
      cmocka_unit_test(numbers_weights_and_settings_count),
      cmocka_unit_test(a_name_from_the_exact_search_has_its_parts),
      cmocka_unit_test(a_change_drops_only_the_listings_that_depend_on_it),
      cmocka_unit_test(a_new_modifier_or_id_drops_the_listings_that_it_changes),
      cmocka_unit_test(aliases_and_released_names_cost_no_second_pass),
      cmocka_unit_test(more_releases_than_a_sieve_can_follow_all_come_back),
      cmocka_unit_test(a_plan_outlives_the_view_that_it_borrowed),
  };
  return RUN_TESTS(tests);
}
