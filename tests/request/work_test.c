// Requests that could stall a game. The meter stands in for a clock.
#include <stdio.h>

#include "base/unicode.h"
#include "catalog/target.h"
#include "common/frozen.h"
#include "generator/search/proof.h"
#include "store/call.h"
#include "support.h"

enum { WORK_OF_A_SEARCH = NG_SEARCH_BUDGET * NG_NODES_PER_DRAW };

static uint64_t work_since(const namegen *ng, uint64_t *before) {
  uint64_t work = ng->scope.meter.work - *before;
  *before += work;
  return work;
}

static namegen *with_stock(const char *pack) {
  namegen *ng = namegen_new(NULL);
  namegen_seed(ng, namegen_string("1"));
  assert_ok(ng, namegen_use(ng, NULL, namegen_string(pack), NULL));
  return ng;
}

static namegen_status try_many(namegen *ng, const char *id, size_t count, namegen_request request) {
  const namegen_list *names;
  namegen_status status = namegen_generate_many(ng, namegen_string(id), count, &request, &names);
  namegen_free(names);
  return status;
}

static void narrowing_by_many_values_costs_what_one_does(void **state) {
  (void)state;
  enum { ROWS = 10000, LINE_BYTES = 20 };
  char *rows = temporary((size_t)ROWS * LINE_BYTES), *end = rows;
  for (int i = 0; i < ROWS; i++)
    end += snprintf(end, LINE_BYTES, "N%d,%d,%s\n", i, i % 2,
                    i % 4 < 2 ? "" : format("%d", i / 4 % 20));
  namegen *ng = instance_with("t.csv", format("name,g,r\n%s", rows));
  load_text(ng, "p.grammar", "main = {t | g = $sex | r = $land}\nsex = {0-1}\nland = {0-19}");
  uint64_t before = 0;
  assert_ok(ng, try_many(ng, "p", 2000, (namegen_request){0}));
  work_since(ng, &before);
  assert_ok(ng, try_many(ng, "p", 2000, (namegen_request){0}));
  assert_true(work_since(ng, &before) < (uint64_t)2000 * NG_FREE_NODES);
  assert_int_equal(try_generate(ng, "p", &(namegen_request){.starts_with = namegen_string("Q")}),
                   NAMEGEN_NO_MATCH);
  assert_true(work_since(ng, &before) < WORK_OF_A_SEARCH / 4);
  assert_int_equal(try_generate(ng, "p", &(namegen_request){.min_length = 6}), NAMEGEN_NO_MATCH);
  assert_true(work_since(ng, &before) < WORK_OF_A_SEARCH / 4);
  namegen_close(ng);
}

static void a_prefix_that_no_name_has_is_refused_soon(void **state) {
  (void)state;
  static const char *const IDS[] = {"culture.russian", "culture.indian", "culture.english",
                                    "{elf | upper}"};
  namegen *ng = with_stock("culture");
  uint64_t before = ng->scope.meter.work;
  for (size_t i = 0; i < COUNT_OF(IDS); i++) {
    assert_fails(ng,
                 try_generate(ng, IDS[i], &(namegen_request){.starts_with = namegen_string("Qx")}),
                 NAMEGEN_NO_MATCH, format("no name of \"%s\" passes the filters", IDS[i]));
    assert_true(work_since(ng, &before) < WORK_OF_A_SEARCH / 4);
  }
  namegen_close(ng);
}

static void the_proof_sees_through_modifiers(void **state) {
  (void)state;
  const namegen_request requests[] = {{.starts_with = namegen_string("Ivan Qx")},
                                      {.starts_with = namegen_string("Ivan Ivanovich Qx")},
                                      {.starts_with = namegen_string("Lev "), .min_length = 36},
                                      {.min_length = 45},
                                      {.max_length = 10},
                                      {.min_length = 25, .max_length = 24}};
  namegen *ng = with_stock("culture");
  uint64_t before = ng->scope.meter.work;
  for (size_t i = 0; i < COUNT_OF(requests); i++) {
    assert_fails(ng, try_generate(ng, "culture.russian", &requests[i]), NAMEGEN_NO_MATCH,
                 "no name of \"culture.russian\" passes the filters");
    assert_true(work_since(ng, &before) < WORK_OF_A_SEARCH);
  }
  namegen_close(ng);
}

static namegen_status prove(namegen *ng, namegen_text id, namegen_text name, bool *rules_out) {
  NG_ENTER(ng);
  ng_fold_space space;
  uint32_t length = (uint32_t)ng_count_code_points(name);
  *rules_out = ng_rules_out(ng_scratch(ng), &ng->scope, ng_target_of(ng, id)->prepared->node, NULL,
                            (ng_shape){length, length, ng_fold(name, &space)});
  return ng_leave(ng);
}

static void assert_no_name_is_ruled_out(namegen *ng, namegen_text id) {
  namegen_name name;
  for (size_t i = 0; i < 10 && namegen_generate(ng, id, NULL, &name) == NAMEGEN_OK; i++) {
    bool rules_out = false;
    assert_ok(ng, prove(ng, id, (namegen_text){name.text, name.length}, &rules_out));
    if (rules_out) give_up("%s: \"%s\"", id.bytes, name.text);
  }
}

static void the_proof_rules_out_no_name_that_is_drawn(void **state) {
  (void)state;
  static const char *const PATTERNS[] = {
      "{t | upper}",    "{t | form | upper}", "{t | upper | form}", "{$t.form}!",
      "{$t.name}",      "{t | $step}",        "{g | short}",        "{$g.short}",
      "{g | word 2}",   "{g | plural}",       "{007-120}{8-11}",    "{1-9 | roman}",
      "{many | upper}", "{g | t = Zed}",      "{in | t = Zed}",     "{t | not $t | form}"};
  namegen *ng = with_stock("culture");
  assert_ok(ng, namegen_use(ng, NULL, namegen_string("fantasy"), NULL));
  assert_ok(ng, namegen_use(ng, NULL, namegen_string("scifi"), NULL));
  load_text(ng, "g.grammar", "main = {gap} a  {gap} box {gap}\nshort = b\ngap = | x");
  load_text(ng, "t.csv", "name,form\nStraße,Weg\nAda,\n{g | word 1},");
  load_text(ng, "many.grammar", "main = ßßßß{1-99999}");
  define_list(ng, "step", LIST("form", "lower", "none"));
  define_list(ng, "in", LIST("{t | plural}"));
  for (size_t i = 0; i < COUNT_OF(PATTERNS); i++) {
    generate(ng, PATTERNS[i], NULL);
    assert_no_name_is_ruled_out(ng, namegen_string(PATTERNS[i]));
  }
  const namegen_list *ids;
  assert_ok(ng, namegen_list_ids(ng, &ids));
  for (size_t i = 0; i < ids->count; i++) assert_no_name_is_ruled_out(ng, ids->items[i]);
  namegen_free(ids);
  namegen_close(ng);
}

// Each pattern gives "Qx" once in a thousand draws, so the proof is tried first.
static void the_proof_refuses_no_prefix_that_a_name_has(void **state) {
  (void)state;
  static const char *const RARE[] = {
      "{t | form}", "{t | $column}",      "{t | $step}",  "{$t.form}",
      "{t | qx}",   "{words | word 2}",   "{t | t = qx}", "{q | upper}{blank}{x}",
      "{t | $set}", "{inner | set = qx}", "{$given}",     "{dotless | upper}"};
  namegen *ng = instance_with("t.csv", "name,form\nAda,Qx");
  load_text(ng, "qx.modifier", "* = Qx");
  const char *const lists[][2] = {
      {"column", "form"}, {"step", "qx"},  {"words", "a qx"},       {"q", "q"},
      {"x", "X"},         {"set", "none"}, {"inner", "{t | $set}"}, {"dotless", "qxı"}};
  for (size_t i = 0; i < COUNT_OF(lists); i++) define_list(ng, lists[i][0], LIST(lists[i][1]));
  load_text(ng, "blank.grammar", "main = \u0301");
  const namegen_pair with[] = {{namegen_string("given"), namegen_string("Qx")},
                               {namegen_string("set"), namegen_string("qx")}};
  for (size_t i = 0; i < COUNT_OF(RARE); i++) {
    load_text(ng, "rare.csv", format("name,weight\nBo,999\n%s,1", RARE[i]));
    const char *start = strstr(RARE[i], "blank")     ? "q\u0301x"
                        : strstr(RARE[i], "dotless") ? "qxi"
                                                     : "qx";
    namegen_request request = {.starts_with = namegen_string(start),
                               .with = {with, strstr(RARE[i], "inner") ? 1 : 2}};
    if (try_many(ng, "rare", 5, request) != NAMEGEN_OK)
      give_up("%s: %s", RARE[i], namegen_error(ng).bytes);
  }
  namegen_close(ng);
}

static void a_large_generator_drains_whole_and_then_overflows_at_once(void **state) {
  (void)state;
  namegen *ng = with_stock("culture");
  namegen_request request = {.stream = new_stream(ng, "1", true)};
  namegen_name name;
  size_t count = 0;
  while (namegen_generate(ng, namegen_string("culture.indian"), &request, &name) == NAMEGEN_OK)
    count++;
  assert_int_equal(count, 17552);
  assert_text(namegen_error(ng), "every name of \"culture.indian\" that would do is taken");
  uint64_t before = ng->scope.meter.work;
  request.overflow = namegen_string("{$name} {$number}");
  assert_ok(ng, try_many(ng, "culture.indian", 100, request));
  assert_true(work_since(ng, &before) < WORK_OF_A_SEARCH / 4);
  namegen_text numbered = namegen_string(generate(ng, "culture.indian", &request));
  assert_ok(ng, namegen_stream_release(ng, request.stream, numbered));
  generate(ng, "culture.indian", &request);
  assert_true(work_since(ng, &before) < WORK_OF_A_SEARCH / 4);

  static const char *const RELEASED[] = {"Nikhil Garg", "Abhay Agrawal", "Lalit Kulkarni"};
  namegen_request plain = {.stream = request.stream};
  for (size_t i = 0; i < COUNT_OF(RELEASED); i++) {
    assert_ok(ng, namegen_stream_release(ng, request.stream, namegen_string(RELEASED[i])));
    assert_string_equal(generate(ng, "culture.indian", &plain), RELEASED[i]);
    assert_fails(ng, try_generate(ng, "culture.indian", &plain), NAMEGEN_EXHAUSTED,
                 "every name of \"culture.indian\" that would do is taken");
  }
  namegen_stream_close(request.stream);
  namegen_close(ng);
}

static void rules_that_never_pass_share_a_budget_and_starve_no_other(void **state) {
  (void)state;
  const char *text = "main = x\nb = {c | not $w}\nc = {d | not $w}\nd = {1-99999 | word 5}z\nw = "
                     "z\ngood = {main}y";
  namegen_text rules[NAMEGEN_MAX_SETTINGS];
  for (size_t i = 0; i + 1 < COUNT_OF(rules); i++) {
    rules[i] = namegen_string(format("r%zu", i));
    text = format("%s\nr%zu = {b}", text, i);
  }
  rules[COUNT_OF(rules) - 1] = namegen_string("good");
  namegen *ng = instance_with("p.grammar", text);
  uint64_t before = ng->scope.meter.work;
  namegen_name name;
  const namegen_pairs *parts;
  assert_ok(ng, namegen_generate_parts(ng, namegen_string("p"),
                                       &(namegen_request){.rules = {rules, COUNT_OF(rules)}}, &name,
                                       &parts));
  assert_true(work_since(ng, &before) < NG_RULES_BUDGET + NG_RULES_BUDGET / 4);
  assert_text(parts->items[0].text, "xy");
  namegen_free(parts);
  namegen_close(ng);
}

static void a_budget_is_shared_and_owes_nothing_to_the_cache(void **state) {
  (void)state;
  namegen *ng = with_stock("culture");
  namegen_request rare = {.key = namegen_string("1"), .max_length = 8};
  uint64_t costs[2], before = 0;
  for (size_t i = 0; i < COUNT_OF(costs); i++) {
    assert_ok(ng, namegen_limit_work(ng, UINT64_MAX));
    work_since(ng, &before);
    generate(ng, "culture.english", &rare);
    costs[i] = work_since(ng, &before);
    assert_ok(ng, namegen_limit_work(ng, 0));
    generate(ng, "culture.english", &rare);
  }
  assert_int_equal(costs[0], costs[1]);
  assert_ok(ng, namegen_limit_work(ng, costs[0]));
  generate(ng, "culture.english", &rare);
  assert_int_equal(try_generate(ng, "culture.english", NULL), NAMEGEN_LIMIT);

  assert_ok(ng, namegen_limit_work(ng, NAMEGEN_MAX_CONSOLE_WORK));
  work_since(ng, &before);
  namegen_request mismatched = {.starts_with = namegen_string("Ivan Ivanovna")};
  assert_int_equal(try_generate(ng, "culture.russian", &mismatched), NAMEGEN_LIMIT);
  assert_true(work_since(ng, &before) < NAMEGEN_MAX_CONSOLE_WORK + NAMEGEN_MAX_CONSOLE_WORK / 10);
  namegen_close(ng);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(narrowing_by_many_values_costs_what_one_does),
      cmocka_unit_test(a_prefix_that_no_name_has_is_refused_soon),
      cmocka_unit_test(the_proof_sees_through_modifiers),
      cmocka_unit_test(the_proof_rules_out_no_name_that_is_drawn),
      cmocka_unit_test(the_proof_refuses_no_prefix_that_a_name_has),
      cmocka_unit_test(a_large_generator_drains_whole_and_then_overflows_at_once),
      cmocka_unit_test(rules_that_never_pass_share_a_budget_and_starve_no_other),
      cmocka_unit_test(a_budget_is_shared_and_owes_nothing_to_the_cache),
  };
  return RUN_TESTS(tests);
}
