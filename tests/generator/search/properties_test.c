// What holds for every generator, tried on random ones of every kind.
#include "catalog/target.h"
#include "generator/search/search.h"
#include "model.h"
#include "store/call.h"

enum { DRAWS = 3000 };

static void for_models(uint64_t seeds, void (*check)(const model *m, uint64_t *dice)) {
  for (size_t kind = 0; kind < KIND_COUNT; kind++) {
    for (uint64_t seed = 0; seed < seeds; seed += stride()) {
      model m = random_model((namegen_kind)kind, seed);
      uint64_t dice = seed;
      check(&m, &dice);
      namegen_close(m.ng);
      free_temporaries(NULL);
    }
  }
}

#define PROPERTY(name, seeds)                                                                      \
  static void check_##name(const model *m, uint64_t *dice);                                        \
  static void name(void **state) {                                                                 \
    (void)state;                                                                                   \
    for_models(seeds, check_##name);                                                               \
  }                                                                                                \
  static void check_##name(const model *m, uint64_t *dice)

static const model_name *any_name(const model *m, uint64_t *dice) {
  return &m->names[random_below(dice, m->count)];
}

// Filters, and the odds that they leave each of a model's names.
typedef struct {
  namegen_request request;
  double *odds;
} sifting;

static sifting random_shape(const model *m, uint64_t *dice) {
  const char *shape = any_name(m, dice)->shape;
  const char *start = format("%.*s", (int)random_below(dice, 4), shape);
  uint32_t least = (uint32_t)random_below(dice, strlen(shape) + 2), most = (uint32_t)strlen(shape);
  if (random_below(dice, 2)) most = 0;
  sifting s = {
      {.min_length = least, .max_length = most, .starts_with = namegen_string(to_unicode(start))},
      temporary(m->count * sizeof *s.odds)};
  for (size_t i = 0; i < m->count; i++) {
    shape = m->names[i].shape;
    bool passes = strlen(shape) >= least && (most == 0 || strlen(shape) <= most) &&
                  strncmp(shape, start, strlen(start)) == 0;
    s.odds[i] = passes ? m->names[i].odds : 0;
  }
  return s;
}

// May block text in the model's instance too.
static sifting random_sifting(const model *m, uint64_t *dice) {
  sifting s = random_shape(m, dice);
  const char *other = any_name(m, dice)->shape;
  const char *blocked =
      format("%.*s", (int)random_below(dice, 5), other + random_below(dice, strlen(other)));
  if (*blocked) assert_ok(m->ng, namegen_block(m->ng, NULL, LIST(to_unicode(blocked))));
  for (size_t i = 0; *blocked && i < m->count; i++) {
    if (strstr(m->names[i].shape, blocked)) s.odds[i] = 0;
  }
  return s;
}

static double *own_odds(const model *m) {
  double *odds = temporary(m->count * sizeof *odds);
  for (size_t i = 0; i < m->count; i++) odds[i] = m->names[i].odds;
  return odds;
}

static void assert_drains_to(const model *m, const sifting *s) {
  namegen_list given = every_name(m->ng, m->id, &s->request);
  namegen_text *shapes = temporary(given.count * sizeof *shapes);
  namegen_text *wanted = temporary(m->count * sizeof *wanted);
  for (size_t i = 0; i < given.count; i++) {
    shapes[i] = namegen_string(m->names[model_index(m, given.items[i].bytes)].shape);
  }
  size_t count = 0, distinct = 0;
  for (size_t i = 0; i < m->count; i++) {
    if (s->odds[i] > 0) wanted[count++] = namegen_string(m->names[i].shape);
  }
  sort_texts(shapes, given.count);
  sort_texts(wanted, count);
  for (size_t i = 0; i < count; i++) {
    if (i == 0 || !ng_equal(wanted[i], wanted[distinct - 1])) wanted[distinct++] = wanted[i];
  }
  const char *actual = join((namegen_list){shapes, given.count}, "|");
  const char *expected = join((namegen_list){wanted, distinct}, "|");
  if (strcmp(actual, expected) != 0) give_up("%s\ngave %s\n not %s", m->source, actual, expected);
}

PROPERTY(a_unique_stream_gives_each_name_once, 20) {
  assert_drains_to(m, &(sifting){.odds = own_odds(m)});
  sifting s = random_sifting(m, dice);
  assert_drains_to(m, &s);
}

PROPERTY(info_counts_the_combinations, 40) {
  (void)dice;
  const namegen_info *info;
  assert_ok(m->ng, namegen_get_info(m->ng, namegen_string(m->id), &info));
  if (info->count != m->combinations) {
    give_up("%s\nhas %g combinations, not %g", m->source, m->combinations, info->count);
  }
  namegen_free(info);
}

static void assert_drawn_by_odds(const model *m, const sifting *s) {
  size_t *counts = temporary(m->count * sizeof *counts);
  const namegen_list *names;
  if (namegen_generate_many(m->ng, namegen_string(m->id), DRAWS, &s->request, &names) !=
      NAMEGEN_OK) {
    for (size_t i = 0; i < m->count; i++) assert_true(s->odds[i] == 0);
    return;
  }
  for (size_t i = 0; i < DRAWS; i++) counts[model_index(m, names->items[i].bytes)]++;
  namegen_free(names);
  assert_model_odds(m, counts, s->odds);
}

PROPERTY(names_come_by_their_odds_filtered_or_not, 8) {
  assert_drawn_by_odds(m, &(sifting){.odds = own_odds(m)});
  sifting s = random_sifting(m, dice);
  assert_drawn_by_odds(m, &s);
}

static void assert_explained(const model *m, const char *name) {
  const namegen_explanation *how;
  if (namegen_explain(m->ng, namegen_string(m->id), namegen_string(name), &how) != NAMEGEN_OK) {
    give_up("%s\n%s", m->source, namegen_error(m->ng).bytes);
  }
  const char *whole = "";
  for (size_t i = 0; i < how->count; i++) {
    assert_true(how->parts[i].text.length > 0);
    whole = format("%s%s", whole, how->parts[i].text.bytes);
  }
  assert_string_equal(whole, name);
  namegen_free(how);
}

static bool is_given(const model *m, const char *name) {
  size_t i = 0;
  while (i < m->count && strcmp(m->names[i].name, name) != 0) i++;
  return i < m->count;
}

// These have no end of names, so no model can list them.
static void the_names_of_recursive_grammars_are_explained(void **state) {
  (void)state;
  static const char *const PARTS[] = {"{main}", "{a}", "{b}", "|", "|", " ", "x", "ж", "y x"};
  for (uint64_t seed = 0; seed < 200; seed++) {
    uint64_t dice = seed;
    model m = {.id = "g", .source = "main=x\na=\nb= y"};
    for (size_t line = 0; line < 3; line++) {
      m.source = format("%s\n%s=", m.source, line == 0 ? "main" : line == 1 ? "a" : "b");
      for (size_t n = random_below(&dice, 7); n > 0; n--) {
        m.source = format("%s%s", m.source, PARTS[random_below(&dice, COUNT_OF(PARTS))]);
      }
    }
    m.ng = instance_with("g.grammar", m.source);
    for (size_t i = 0; i < 5; i++) {
      assert_explained(&m, generate(m.ng, m.id, &(namegen_request){.max_length = 30}));
    }
    namegen_close(m.ng);
  }
}

// Near misses: a name with a character added, dropped or changed.
static char *mutant_of(const char *name, uint64_t *dice) {
  static const char *const EXTRAS[] = {"", " ", "a", "A", "ж"};
  size_t at = random_below(dice, strlen(name) + 1), end;
  while ((name[at] & 0xc0) == 0x80) at--;
  for (end = at + (name[at] && random_below(dice, 2)); (name[end] & 0xc0) == 0x80;) end++;
  return format("%.*s%s%s", (int)at, name, EXTRAS[random_below(dice, COUNT_OF(EXTRAS))],
                name + end);
}

PROPERTY(just_the_names_that_can_be_given_are_explained, 40) {
  for (size_t i = 0; i < 20; i++) {
    const char *name = any_name(m, dice)->name, *mutant = mutant_of(name, dice);
    assert_explained(m, name);
    assert_explained(m, generate(m->ng, m->id, NULL));
    const namegen_explanation *how;
    namegen_status status =
        namegen_explain(m->ng, namegen_string(m->id), namegen_string(mutant), &how);
    namegen_free(how);
    if (status != (is_given(m, mutant) ? NAMEGEN_OK : NAMEGEN_NO_MATCH)) {
      give_up("%s\n\"%s\": %s", m->source, mutant, namegen_status_name(status));
    }
  }
}

PROPERTY(a_key_ignores_the_sequence_and_leaves_it_alone, 10) {
  namegen_request keyed = {.key = namegen_string(format("%zu", random_below(dice, 1000)))};
  const char *name = generate(m->ng, m->id, &keyed);
  namegen_request own = {.stream = new_stream(m->ng, "tests", false)};
  for (size_t i = 0; i < 10; i++) {
    assert_string_equal(generate(m->ng, m->id, NULL), generate(m->ng, m->id, &own));
    assert_string_equal(generate(m->ng, m->id, &keyed), name);
  }
  keyed.stream = own.stream;
  assert_string_equal(generate(m->ng, m->id, &keyed), name);
  namegen_stream_close(own.stream);
}

// ---- Inside: the short cuts that must not show ----

static size_t planned_draws;

// A first request leaves the target ready, so that looking it up allocates nothing.
static const ng_prepared_node *prepared_of(const model *m) {
  generate(m->ng, m->id, NULL);
  return ng_recent_target(m->ng, namegen_string(m->id))->prepared;
}

static void check_plan(const model *m, uint64_t *dice) {
  const ng_prepared_node *prepared = prepared_of(m);
  for (size_t i = 0; ng_is_flat(prepared->plan) && i < 300; i++) {
    namegen_name fast, slow;
    random_below(dice, 1);
    if (!ng_run_plan(prepared->plan, *dice, &fast)) continue;
    ng_draw draw = {.scope = &m->ng->scope, .name = &slow, .most_work = NG_FREE_NODES};
    assert_int_equal(ng_sample(&draw, prepared->node, *dice, prepared->path).outcome, NG_FOUND);
    assert_int_equal(fast.length, slow.length);
    assert_memory_equal(fast.text, slow.text, slow.length);
    planned_draws++;
  }
}

static void a_plan_gives_what_the_sampler_gives_within_the_free_work(void **state) {
  (void)state;
  for_models(60, check_plan);
  assert_true(planned_draws > 30000 / stride());
}

static namegen_status make_listing(const model *m, const ng_listing **listing) {
  const ng_prepared_node *prepared = prepared_of(m);
  NG_ENTER(m->ng);
  *listing = ng_listing_of(&(ng_searcher){&m->ng->scope, ng_scratch(m->ng)}, prepared);
  return ng_leave(m->ng);
}

PROPERTY(a_listing_has_the_exact_odds, 40) {
  (void)dice;
  const ng_listing *listing = NULL;
  assert_ok(m->ng, make_listing(m, &listing));
  double *weights = temporary(m->count * sizeof *weights), total = 0;
  assert_non_null(listing);
  for (size_t i = 0; listing && i < listing->names->count; i++) {
    double weight = (double)ng_listed_weight(listing, i);
    weights[model_index(m, string_of(ng_entry(listing->names, i)))] += weight;
    total += weight;
  }
  for (size_t i = 0; i < m->count; i++) {
    double ratio = weights[i] / total / m->names[i].odds;
    if (ratio > 0.99999 && ratio < 1.00001) continue;
    give_up("%s\n\"%s\" has %g times its odds", m->source, m->names[i].name, ratio);
  }
}

// Small generators never get this far by themselves, so it is called directly.
static namegen_status count_exact_picks(const model *m, const sifting *s, size_t *counts) {
  const ng_prepared_node *prepared = prepared_of(m);
  NG_ENTER(m->ng);
  ng_fold_space space;
  ng_filter filter = {.shape = ng_shape_asked_by(&s->request)};
  filter.shape.start = ng_fold(filter.shape.start, &space);
  ng_pool *pool = ng_scratch(m->ng);
  ng_exact *exact = ng_exact_new(pool, &m->ng->scope, prepared->node, NULL, filter.shape);
  assert_non_null(exact);
  for (size_t i = 0, work = 0; ng_exact_has_names(exact) && i < DRAWS; i++) {
    namegen_name name;
    ng_draw draw = {&m->ng->scope, &name, SIZE_MAX, .tries_once = true,
                    .recipe = ng_exact_pick(exact, ng_mix(i), prepared->path, &work)};
    if (ng_sample(&draw, prepared->node, 0, prepared->path).outcome != NG_FOUND) continue;
    assert_int_equal(ng_accept_name(&filter, &name, NG_NO_TEXT), NG_FOUND);
    counts[model_index(m, name.text)]++;
  }
  return ng_leave(m->ng);
}

PROPERTY(the_exact_search_gives_just_what_passes_by_its_odds, 25) {
  sifting s = random_shape(m, dice);
  size_t *counts = temporary(m->count * sizeof *counts), found = 0;
  assert_ok(m->ng, count_exact_picks(m, &s, counts));
  for (size_t i = 0; i < m->count; i++) found += counts[i];
  bool has_names = false;
  for (size_t i = 0; i < m->count; i++) has_names |= s.odds[i] > 0;
  assert_int_equal(found > 0, has_names);
  // A set's refusals come on top, and shift its rules' odds.
  if (strstr(m->source, "rules = ")) return;
  assert_int_equal(found, has_names ? DRAWS : 0);
  if (has_names) assert_model_odds(m, counts, s.odds);
}

static namegen_stream *restored(namegen *ng, namegen_stream *stream) {
  const namegen_text *saved;
  assert_ok(ng, namegen_stream_save(ng, stream, &saved));
  namegen_stream_close(stream);
  assert_ok(ng, namegen_stream_restore(ng, *saved, &stream));
  namegen_free(saved);
  return stream;
}

// Does one thing to a stream, and tells what came of it.
static const char *act(const model *m, namegen_stream *stream, uint64_t dice) {
  namegen_text id = namegen_string(m->id), name = namegen_string(any_name(m, &dice)->name);
  size_t deed = random_below(&dice, 10),
         count = deed == 2 ? m->count + 1 : 1 + random_below(&dice, m->count / 8);
  if (deed == 0) return namegen_status_name(namegen_stream_reserve(m->ng, stream, name));
  if (deed == 1) return namegen_status_name(namegen_stream_release(m->ng, stream, name));
  namegen_request request = {.stream = stream, .min_length = deed == 3 ? 5 : 0};
  const namegen_list *names;
  namegen_status status = namegen_generate_many(m->ng, id, count, &request, &names);
  const char *result = names ? join(*names, "|") : namegen_status_name(status);
  namegen_free(names);
  return result;
}

// One stream keeps its sieve up to date. The other is restored, and so gets a new one, every time.
PROPERTY(a_restored_stream_goes_on_as_the_original_does, 6) {
  namegen_stream *kept = new_stream(m->ng, "1", true), *renewed = new_stream(m->ng, "1", true);
  for (size_t i = 0; i < 50; i++) {
    random_below(dice, 1);
    assert_string_equal(act(m, kept, *dice ^ *dice >> 31), act(m, renewed, *dice ^ *dice >> 31));
    renewed = restored(m->ng, renewed);
  }
  namegen_stream_close(kept);
  namegen_stream_close(renewed);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_unique_stream_gives_each_name_once),
      cmocka_unit_test(info_counts_the_combinations),
      cmocka_unit_test(names_come_by_their_odds_filtered_or_not),
      cmocka_unit_test(just_the_names_that_can_be_given_are_explained),
      cmocka_unit_test(the_names_of_recursive_grammars_are_explained),
      cmocka_unit_test(a_key_ignores_the_sequence_and_leaves_it_alone),
      cmocka_unit_test(a_plan_gives_what_the_sampler_gives_within_the_free_work),
      cmocka_unit_test(a_listing_has_the_exact_odds),
      cmocka_unit_test(the_exact_search_gives_just_what_passes_by_its_odds),
      cmocka_unit_test(a_restored_stream_goes_on_as_the_original_does),
  };
  return RUN_TESTS(tests);
}
