// A grown plan gives what the sampler gives, or leaves the draw to it.
#include "catalog/cache.h"
#include "catalog/settings.h"
#include "catalog/target.h"
#include "store/call.h"
// Last, since the parameters in those would shadow its `ng`.
#include "starve.h"

#define WITH(key, text) ((namegen_pairs){&(namegen_pair){NG_TEXT(key), NG_TEXT(text)}, 1})

enum { DRAWS = 600, WAIT_WITH_SETTINGS = 512 };

static const namegen_pairs NONE;

static bool is_planned_rightly(namegen *instance, const ng_prepared_node *prepared, uint64_t dice) {
  namegen_name fast, again, slow;
  if (!ng_run_growing_plan(prepared->plan, ng_scratch(instance), dice, &fast)) return false;
  ng_draw draw = ng_draw_of(&instance->scope, prepared, &slow, NG_MOST_WORK_OF_A_DRAW);
  assert_int_equal(ng_sample(&draw, prepared->node, dice, prepared->path).outcome, NG_FOUND);
  assert_string_equal(string_of((namegen_text){fast.text, fast.length}),
                      string_of((namegen_text){slow.text, slow.length}));
  if (ng_run_plan(prepared->plan, dice, &again)) {
    assert_int_equal(again.length, fast.length);
    assert_memory_equal(again.text, fast.text, fast.length);
  }
  return true;
}

static namegen_status compare(namegen *instance, const char *id, namegen_pairs with, size_t draws,
                              size_t *planned) {
  NG_ENTER(instance);
  const ng_target *target = ng_target_of(instance, namegen_string(id));
  const ng_prepared_node *prepared = ng_with_settings(instance, target->prepared, with);
  if (with.count > 0) draws += WAIT_WITH_SETTINGS;
  for (size_t i = 0; i < draws; i++)
    *planned += is_planned_rightly(instance, prepared, ng_derive(draws, i));
  return ng_leave(instance);
}

// How many of the draws the plan made.
static size_t planned_draws(namegen *instance, const char *id, namegen_pairs with, size_t draws) {
  size_t planned = 0;
  assert_ok(instance, compare(instance, id, with, draws, &planned));
  return planned;
}

static namegen *with_stock_packs(void) {
  namegen *instance = namegen_new(NULL);
  const char *packs[] = {"culture", "fantasy", "scifi", "tongues"};
  for (size_t i = 0; i < COUNT_OF(packs); i++)
    assert_ok(instance, namegen_use(instance, NULL, namegen_string(packs[i]), NULL));
  return instance;
}

static void every_stock_generator_keeps_its_names(void **state) {
  (void)state;
  namegen *instance = with_stock_packs();
  const namegen_list *ids;
  assert_ok(instance, namegen_list_ids(instance, &ids));
  size_t planned = 0;
  for (size_t i = 0; i < ids->count; i += stride()) {
    const char *id = ids->items[i].bytes;
    planned += planned_draws(instance, id, NONE, DRAWS);
    planned += planned_draws(instance, id, WITH("gender", "female"), DRAWS);
    planned += planned_draws(instance, id, WITH("given", "Kim"), DRAWS);
    planned += planned_draws(instance, id, WITH("tongue", "Khaz"), DRAWS);
  }
  assert_true(planned > 100 * DRAWS / stride());
  namegen_free(ids);
  namegen_close(instance);
}

static void the_usual_shapes_are_planned(void **state) {
  (void)state;
  namegen *instance = with_stock_packs();
  const char *ids[] = {"culture.english",
                       "culture.russian",
                       "{human.surname | plural}",
                       "{human | upper} {1-9999}",
                       "{culture.polish | gender = female}",
                       "{culture.russian.town} {human.surname | for 1-9}"};
  for (size_t i = 0; i < COUNT_OF(ids); i++) {
    size_t planned = planned_draws(instance, ids[i], NONE, 2000);
    if (planned < 1700) give_up("%s has only %zu planned draws", ids[i], planned);
  }
  namegen_close(instance);
}

// ---- Random data ----

#define ONE_OF(dice, ...)                                                                          \
  ((const char *[]){__VA_ARGS__})[random_below(dice, COUNT_OF(((const char *[]){__VA_ARGS__})))]

// A rule uses only those before it.
static const char *any_source(uint64_t *dice, size_t rules, bool is_outer) {
  if (rules > 0 && random_below(dice, 2)) return format("r%zu", random_below(dice, rules));
  if (is_outer && random_below(dice, 3) == 0) return "inner";
  return ONE_OF(dice, "noun", "noun", "noun", "word", "word", "wide", "chain", "syllables", "long");
}

static const char *any_step(uint64_t *dice, size_t rules, bool is_outer) {
  const char *step = ONE_OF(dice, "upper", "plural", "plural", "a", "kind = x", "kind = y",
                            "word = Set", "r0 = Set", "word 1", "name", "r0", "age <= 2", "not $",
                            "alliterates $", "for $", "for ", "kind = $", "$");
  char last = step[strlen(step) - 1];
  if (last != '$' && last != ' ') return is_outer || strcmp(step, "r0") != 0 ? step : "lower";
  return format("%s%s%s", step, any_source(dice, rules, is_outer),
                last == '$' ? ONE_OF(dice, "", ".kind") : "");
}

static const char *any_piece(uint64_t *dice, size_t rules, bool is_outer) {
  if (random_below(dice, 6) == 0) return ONE_OF(dice, " ", "-", "the ", "{1-3}", "{0001-9999}");
  const char *piece = any_source(dice, rules, is_outer);
  if (random_below(dice, 2)) piece = format("$%s%s", piece, ONE_OF(dice, "", "", "", ".kind"));
  for (size_t i = 0; i < 2 && random_below(dice, 3) == 0; i++) {
    const char *step = any_step(dice, rules, is_outer);
    piece = format("%s | %s", piece, step);
  }
  return format("{%s}", piece);
}

static const char *any_grammar(uint64_t *dice, bool is_outer) {
  const char *text = "";
  for (size_t rule = 0; rule < 4; rule++) {
    for (size_t ways = 1 + random_below(dice, 2); ways > 0; ways--) {
      text = format("%s\n%s = ", text, rule == 3 ? "main" : format("r%zu", rule));
      for (size_t pieces = 1 + random_below(dice, 2); pieces > 0; pieces--)
        text = format("%s%s", text, any_piece(dice, rule, is_outer));
    }
  }
  return text;
}

static namegen *with_sources(void) {
  namegen *instance = instance_with("word.txt", "Ash\nox\nbox\n");
  load_text(instance, "noun.csv",
            "name,kind,plural,age,weight\n"
            "ox,x,oxen,1,3\nox,y,,2,1\nant,upper,,3,2\n"
            "bee,,swarm,,1\n{word},y,words,2,1\n");
  load_text(instance, "wide.txt", "{word}{1-9999}\nox\n");
  load_text(instance, "long.txt", format("a\nb\nc\n%s\n", repeat("long", 75)));
  load_text(instance, "y.modifier", "* = &y\n");
  load_text(instance, "chain.markov", "Anna\nAnnabel\nBella\nHanna\nIsabel\n");
  load_text(instance, "syllables.txt", read_file(source_path("tests/bench/data/ranger.txt")).bytes);
  return instance;
}

static void random_grammars_keep_their_names(void **state) {
  (void)state;
  enum { WORLDS = 1500 };
  size_t planned = 0;
  for (uint64_t seed = 0; seed < WORLDS; seed += stride()) {
    uint64_t dice = seed;
    namegen *instance = with_sources();
    if (try_load(instance, "inner.grammar", any_grammar(&dice, false)) == NAMEGEN_OK &&
        try_load(instance, "outer.grammar", any_grammar(&dice, true)) == NAMEGEN_OK) {
      planned += planned_draws(instance, "inner", NONE, DRAWS);
      planned += planned_draws(instance, "outer", NONE, DRAWS);
      planned += planned_draws(instance, "outer", WITH("kind", "y"), DRAWS);
      planned += planned_draws(instance, "outer", WITH("noun", "ox"), DRAWS);
    }
    namegen_close(instance);
    free_temporaries(NULL);
  }
  assert_true(planned > WORLDS * DRAWS / 2 / stride());
}

// ---- What a text doesn't show ----

static void assert_planned(const char *file, const char *text, size_t least, size_t most) {
  namegen *instance = with_sources();
  load_text(instance, "inner.grammar", "main = {$word}\nshort = {$word | initial}");
  load_text(instance, file, text);
  assert_in_range(planned_draws(instance, "it", NONE, DRAWS), least, most);
  namegen_close(instance);
}

static void equal_texts_may_differ_in_cells_or_forms(void **state) {
  (void)state;
  assert_planned("it.grammar", "main = {$x | plural}\nx = {noun}|{word}", 500, DRAWS);
  assert_planned("it.grammar", "main = {$x | short}.\nx = {inner}|{same}\nsame = {$word}", 500,
                 DRAWS);
  assert_planned("it.grammar", "main = {y | plural}\ny = {noun}{$x.no}\nx = {noun}|{word}", 500,
                 DRAWS);
}

static void a_variable_without_rows_leaves_an_entry_its_cells_each_time(void **state) {
  (void)state;
  namegen *instance = instance_with("bee.csv", "name,plural\nbee,swarm");
  load_text(instance, "it.grammar",
            "main = {one | plural} {one | plural}\none = {bee}{$word.none}\nword = a|b");
  assert_string_equal(generate(instance, "it", NULL), "swarm swarm");
  namegen_name name;
  const namegen_pairs *parts;
  assert_ok(instance, namegen_generate_parts(instance, NG_TEXT("it"), NULL, &name, &parts));
  assert_non_null(strstr(spell_parts(*parts), " main=swarm swarm"));
  namegen_free(parts);
  namegen_close(instance);
}

static void so_does_an_empty_pick_of_a_record(void **state) {
  (void)state;
  namegen *instance = instance_with("bee.csv", "name,plural\nbee,swarm");
  load_text(instance, "it.grammar",
            "main = {one | plural}\none = {bee}{$none}\nnone = {word | word 2}{word | word 2}\n"
            "word = a|b\nagain = {one | plural}");
  const namegen_recorded *recorded;
  namegen_name name;
  assert_ok(instance, namegen_record(instance, NG_TEXT("it"), NULL, &recorded));
  assert_ok(instance, namegen_recall(instance, recorded->record,
                                     &(namegen_recall_options){.rule = NG_TEXT("again")}, &name));
  assert_string_equal(name.text, "swarm");
  namegen_free(recorded);
  namegen_close(instance);
}

static void a_variable_may_come_to_use_itself(void **state) {
  (void)state;
  namegen *instance = instance_with("y.k.txt", "k");
  load_text(instance, "it.grammar", "main = {$x | upper}\nx = a|b|c|{$y.k}\ny = d|{$x}");
  assert_ok(instance, namegen_unload(instance, NG_TEXT("y.k.txt"), NULL));
  assert_in_range(planned_draws(instance, "it", NONE, DRAWS), 300, DRAWS - 100);
  namegen_close(instance);
}

static void learning_may_drop_a_view_that_the_plan_borrowed(void **state) {
  (void)state;
  const char *years = "name,year";
  for (size_t i = 1; i <= 3000; i++) years = format("%s\ne,%zu", years, i);
  namegen *instance = instance_with("event.csv", years);
  load_text(instance, "given.csv", "name,gender\nAnn,female\nBo,male\nCy,female");
  load_text(instance, "it.grammar",
            "main = {event | year = $y} {given | gender = female}\ny = {1-3000}");
  assert_in_range(planned_draws(instance, "it", NONE, 3000), 1000, 2900);
  namegen_close(instance);
  free_temporaries(NULL);
}

static void an_action_reaches_later_keys(void **state) {
  (void)state;
  assert_planned("it.json",
                 "{\"origin\": [\"#set# #x#\", \"#x.s#\"], \"set\": [\"[x:#y#]\"], "
                 "\"x\": [\"a\"], \"y\": [\"b\", \"c\"]}",
                 1, DRAWS);
}

// Half of the draws fail, though each piece by itself has a short text.
static void a_draw_that_passes_a_limit_is_left_to_the_sampler(void **state) {
  (void)state;
  assert_planned("it.grammar",
                 format("main = {pad}{$x | initial}\npad = a|%s\nx = {$y | initial}\ny = %s",
                        repeat("a", 500), repeat("b", 600)),
                 0, DRAWS / 2);
  const char *deep = "d0 = {$word | upper}";
  for (size_t i = 1; i <= 63; i++) deep = format("%s\nd%zu = {d%zu}", deep, i, i - 1);
  assert_planned("it.grammar", format("%s\nmain = {d63}|{d20}", deep), 100, DRAWS / 2);
  assert_planned("it.grammar",
                 format("main = {pad}{x | word 1}\npad = a|%s\nx = x %s{$y.none}\ny = %s",
                        repeat("a", 500), repeat("b", 300), repeat("b", 210)),
                 100, DRAWS / 2);
}

static void a_budget_never_meets_a_grown_plan(void **state) {
  (void)state;
  namegen *instance = with_sources();
  assert_true(planned_draws(instance, "{word | upper}", NONE, DRAWS) > 0);
  instance->scope.meter.limit = UINT64_MAX - 1;
  assert_int_equal(planned_draws(instance, "{word | upper}", NONE, DRAWS), 0);
  namegen_close(instance);
}

// ---- Memory ----

static void load_a_grammar(void) {
  load_text(ng, "noun.csv", "name,kind,weight\nox,x,2\nant,y,1\n");
  load_text(ng, "it.grammar", "main = {$noun | upper} {noun | kind = $noun.kind}{noun | kind = x}");
}

static namegen_status call_for_many(void) {
  const namegen_list *names;
  namegen_status status = namegen_generate_many(ng, namegen_string("it"), 100, NULL, &names);
  if (names) outcome = join(*names, " ");
  namegen_free(names);
  return status;
}

static void growing_survives_each_refused_allocation(void **state) {
  (void)state;
  starve((trial){load_a_grammar, call_for_many});
}

static void a_plan_stops_growing(void **state) {
  (void)state;
  load_text(ng, "it.txt", repeat("{1000-8999 | roman} ", 20));
  size_t before = memory.bytes;
  assert_true(planned_draws(ng, "it", NONE, 5000) > 0);
  assert_in_range(memory.peak - before, 1000 * 1000, 1500 * 1000);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_stock_generator_keeps_its_names),
      cmocka_unit_test(the_usual_shapes_are_planned),
      cmocka_unit_test(random_grammars_keep_their_names),
      cmocka_unit_test(equal_texts_may_differ_in_cells_or_forms),
      cmocka_unit_test(a_variable_without_rows_leaves_an_entry_its_cells_each_time),
      cmocka_unit_test(so_does_an_empty_pick_of_a_record),
      cmocka_unit_test(a_variable_may_come_to_use_itself),
      cmocka_unit_test(learning_may_drop_a_view_that_the_plan_borrowed),
      cmocka_unit_test(an_action_reaches_later_keys),
      cmocka_unit_test(a_draw_that_passes_a_limit_is_left_to_the_sampler),
      cmocka_unit_test(a_budget_never_meets_a_grown_plan),
      GAME_TEST(growing_survives_each_refused_allocation),
      GAME_TEST(a_plan_stops_growing),
  };
  return RUN_TESTS(tests);
}
