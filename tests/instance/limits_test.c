// Just under and just over each limit, and data that would never end. A cap on memory stands in for
// a clock: work without bound would pass it, or the test's timeout.
#include <stdlib.h>

#include "support.h"

#define MEBIBYTE ((size_t)1 << 20)
#define NO_NAME "\"a\" gives no name within the limit of "

typedef struct {
  namegen *ng;
  size_t used, cap;
} capped;

static void *reallocate(void *user, void *block, size_t old_size, size_t new_size) {
  capped *c = user;
  if (c->used - old_size + new_size > c->cap) return NULL;
  void *moved = NULL;
  if (new_size == 0) {
    free(block);
  } else if ((moved = realloc(block, new_size)) == NULL) {
    return NULL;
  }
  c->used = c->used - old_size + new_size;
  return moved;
}

static int open_capped(void **state) {
  capped *c = *state = temporary(sizeof *c);
  c->cap = 16 * MEBIBYTE;
  c->ng = namegen_new(&(namegen_options){.no_builtin = true, .allocator = {reallocate, c}});
  namegen_seed(c->ng, namegen_string("limits"));
  return 0;
}

static int close_capped(void **state) {
  capped *c = *state;
  namegen_close(c->ng);
  return c->used != 0;
}

static namegen *instance(void **state, size_t mebibytes) {
  capped *c = *state;
  c->cap = mebibytes * MEBIBYTE;
  return c->ng;
}

static void a_file(void **state) {
  namegen *ng = instance(state, 200);
  char *text = temporary(NAMEGEN_MAX_FILE_BYTES + 2);
  memset(text, '#', NAMEGEN_MAX_FILE_BYTES + 1);
  memcpy(text, "Ann\n# ", sizeof "Ann\n# " - 1); // NOLINT(bugprone-not-null-terminated-result)
  assert_fails(ng, try_load(ng, "a.txt", text), NAMEGEN_LIMIT,
               "a.txt: this text is over the limit of 64 MiB");
  text[NAMEGEN_MAX_FILE_BYTES] = '\0';
  load_text(ng, "a.txt", text);
  assert_string_equal(generate(ng, "a", NULL), "Ann");
}

static void an_entry_of_each_format(void **state) {
  static const char *const FILES[][3] = {
      {"a.txt", "", ""},
      {"a.txt", "prefix\n", "\nsuffix"},
      {"a.grammar", "main=", ""},
      {"a.markov", "", ""},
      {"a.cfg", "name \"a\" { rules = \"Ann\" syllablesStart = \"", "\" }"},
  };
  namegen *ng = instance(state, 4);
  const char *longest = repeat("é", NAMEGEN_MAX_NAME_BYTES / 2);
  for (size_t i = 0; i < COUNT_OF(FILES); i++) {
    const char *const *file = FILES[i];
    assert_fails(ng, try_load(ng, file[0], format("%s%sx%s", file[1], longest, file[2])),
                 NAMEGEN_LIMIT,
                 format("%s:%d: \"%s...\" has 1025 bytes, over the limit of 1024", file[0],
                        i == 1 ? 2 : 1, repeat("é", 60)));
    load_text(ng, file[0], format("%s%s%s", file[1], longest, file[2]));
    assert_string_equal(generate(ng, "a", NULL), i == 4 ? "Ann" : longest);
  }
}

static void a_generated_name(void **state) {
  namegen *ng = instance(state, 4);
  const char *half = repeat("x", NAMEGEN_MAX_NAME_BYTES / 2);
  load_text(ng, "half.txt", half);
  load_text(ng, "a.txt", "{half}{half}");
  for (size_t i = 0; i < 2; i++) assert_string_equal(generate(ng, "a", NULL), repeat(half, 2));
  load_text(ng, "a.txt", "{half} {half}");
  assert_fails(ng, try_generate(ng, "a", NULL), NAMEGEN_LIMIT, NO_NAME "1024 bytes");
  load_text(ng, "a.txt", format("%sAnn", repeat("{half} {half}\n", 2000)));
  assert_string_equal(generate(ng, "a", NULL), "Ann");
}

// Each of these letters takes three times its bytes when folded.
static void a_name_that_swells_when_folded(void **state) {
  namegen *ng = instance(state, 4);
  const char *id = repeat("ΐ", NAMEGEN_MAX_NAME_BYTES / 2);
  define_list(ng, id, LIST(id));
  assert_ok(ng, namegen_block(ng, NULL, LIST("x")));
  namegen_request request = {.starts_with = namegen_string(id)};
  assert_string_equal(join(every_name(ng, id, &request), "|"), id);
}

static void the_depth_of_references(void **state) {
  namegen *ng = instance(state, 4);
  define_list(ng, "0", LIST("Ann"));
  for (int depth = 1; depth <= NAMEGEN_MAX_DEPTH; depth++) {
    define_list(ng, format("%d", depth), LIST(format("{%d}", depth - 1)));
  }
  assert_string_equal(join(every_name(ng, "64", NULL), "|"), "Ann");
  define_list(ng, "a", LIST("{64}"));
  for (size_t i = 0; i < 2; i++) {
    assert_fails(ng, try_generate(ng, "a", NULL), NAMEGEN_LIMIT,
                 NO_NAME "64 on the depth of references");
  }
}

// A grammar in which each rule is `times` of the next, down to `last`.
static char *tower(int height, size_t times, const char *last) {
  char *text = format("r%d=%s\n", height, last);
  for (int i = height - 1; i > 0; i--) {
    text = format("r%d=%s\n%s", i, repeat(format("{r%d}", i + 1), times), text);
  }
  return format("main=Ann{r1}\n%s", text);
}

static void the_depth_of_a_grammar(void **state) {
  namegen *ng = instance(state, 16);
  load_text(ng, "a.grammar", tower(NAMEGEN_MAX_DEPTH, 1, "a"));
  assert_string_equal(generate(ng, "a", NULL), "Anna");
  for (int height = NAMEGEN_MAX_DEPTH + 1; height < 2000; height *= 20) {
    load_text(ng, "a.grammar", tower(height, 1, "a"));
    assert_fails(ng, try_generate(ng, "a", NULL), NAMEGEN_LIMIT,
                 NO_NAME "64 on the depth of references");
  }
}

static void expansions_in_one_draw(void **state) {
  namegen *ng = instance(state, 4);
  const char *rules = format("%s\nb=%s\nc=", repeat("{b}", 100), repeat("{c}", 99));
  load_text(ng, "a.grammar", format("main=Ann%s", rules));
  assert_string_equal(generate(ng, "a", NULL), "Ann");
  load_text(ng, "a.grammar", format("main=Ann{c}%s", rules));
  assert_fails(ng, try_generate(ng, "a", NULL), NAMEGEN_LIMIT, NO_NAME "10000 expansions");
  load_text(ng, "a.grammar", format("main=Bo|Ann{c}%s", rules));
  for (size_t i = 0; i < 8; i++) assert_string_equal(generate(ng, "a", NULL), "Bo");
}

static void rules_that_double(void **state) {
  namegen *ng = instance(state, 16);
  load_text(ng, "a.grammar", tower(60, 2, "ha"));
  assert_fails(ng, try_generate(ng, "a", NULL), NAMEGEN_LIMIT, NO_NAME "1024 bytes");
  for (size_t i = 0; i < 2; i++) {
    load_text(ng, "a.grammar", tower(60, 2, i ? "|" : ""));
    assert_fails(ng, try_generate(ng, "a", NULL), NAMEGEN_LIMIT, NO_NAME "10000 expansions");
  }
}

static void recursion_that_seldom_ends(void **state) {
  namegen *ng = instance(state, 64);
  load_text(ng, "a.grammar", "main=x|{main}{main}|{main}{main}{main}");
  for (size_t i = 0; i < 200; i++) {
    const char *name = generate(ng, "a", NULL);
    assert_in_range(strspn(name, "x"), 1, NAMEGEN_MAX_NAME_BYTES);
  }
  assert_fails(ng, try_generate(ng, "a", &(namegen_request){.starts_with = namegen_string("y")}),
               NAMEGEN_NO_MATCH, NULL);
  const namegen_explanation *how;
  namegen_text id = namegen_string("a"), near_miss = namegen_string(format("%sy", repeat("x", 60)));
  assert_fails(ng, namegen_explain(ng, id, near_miss, &how), NAMEGEN_NO_MATCH, NULL);
}

static void sets_whose_every_name_is_refused(void **state) {
  static const char *const CASES[][2] = {
      {"rules = \"$s$s$s$s$s$s$s\" illegal = \"a b c d e f g h\"", "holds an `illegal` entry"},
      {"rules = \"$s-zzz\"", "has one character three times running"},
      {"rules = \"$s-nonono\"", "repeats a syllable"},
      {"rules = \"_\"", "is empty"},
  };
  namegen *ng = instance(state, 4);
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    load_text(ng, "a.cfg",
              format("name \"a\" { syllablesStart = \"a b c d e f g h\" %s }", CASES[i][0]));
    assert_fails(ng, try_generate(ng, "a", NULL), NAMEGEN_NO_MATCH,
                 format("\"a\" gives no name: each is refused, such as one that %s", CASES[i][1]));
  }
}

static void one_good_rule_among_hopeless_ones(void **state) {
  namegen *ng = instance(state, 4);
  load_text(ng, "a.cfg", format("name \"a\" { rules = \"%s %%1Ann\" }", repeat("zzz ", 100)));
  assert_string_equal(generate(ng, "a", NULL), "Ann");
}

static void failure_is_exact_up_to_100000_combinations(void **state) {
  namegen *ng = instance(state, 64);
  load_text(ng, "digit.txt", "0\n1\n2\n3\n4\n5\n6\n7\n8\n9");
  load_text(ng, "a.txt", repeat("{digit}", 5));
  for (int i = 0; i < 3; i++) {
    const char *name = format("%05d", i * 49999);
    assert_string_equal(generate(ng, "a", &(namegen_request){.starts_with = namegen_string(name)}),
                        name);
  }
  load_text(ng, "a.txt", format("%sAnn", repeat("x\n", 500000)));
  assert_string_equal(generate(ng, "a", &(namegen_request){.min_length = 2}), "Ann");
  load_text(ng, "a.txt", repeat("{digit}", 20));
  assert_fails(ng, try_generate(ng, "a", &(namegen_request){.max_length = 19}), NAMEGEN_NO_MATCH,
               NULL);
}

static void names_in_one_call(void **state) {
  namegen *ng = instance(state, 1);
  load_text(ng, "a.txt", "A");
  namegen_text id = namegen_string("a");
  const namegen_list *names;
  assert_fails(ng, namegen_generate_many(ng, id, NAMEGEN_MAX_NAMES + 1, NULL, &names),
               NAMEGEN_LIMIT, "the limit is 10 million (10000000) names in one call");
  // Drawing them all takes too long under a sanitizer, so this call ends at its second name.
  assert_fails(ng,
               namegen_generate_many(instance(state, 200), id, NAMEGEN_MAX_NAMES,
                                     &(namegen_request){.unique = true}, &names),
               NAMEGEN_EXHAUSTED, NULL);
}

static void members_of_a_team(void **state) {
  namegen *ng = instance(state, 8);
  load_text(ng, "generic.txt", "Ann\nBo");
  load_text(ng, "types.txt", "Reds\n=====\ncap\n*END*");
  const namegen_team *team;
  namegen_team_request request = {.size = NAMEGEN_MAX_TEAM_SIZE};
  assert_ok(ng, namegen_generate_team(ng, &request, &team));
  assert_int_equal(team->size, request.size++);
  namegen_free(team);
  assert_fails(ng, namegen_generate_team(ng, &request, &team), NAMEGEN_LIMIT,
               "the limit is 10000 members in a team");
}

static void the_order_of_a_chain(void **state) {
  namegen *ng = instance(state, 1);
  namegen_spec spec = {
      .kind = NAMEGEN_MARKOV, .entries = LIST("Ann"), .order = NAMEGEN_MAX_MARKOV_ORDER};
  assert_ok(ng, namegen_define(ng, NULL, namegen_string("a"), &spec));
  spec.order++;
  assert_fails(ng, namegen_define(ng, NULL, namegen_string("a"), &spec), NAMEGEN_MISUSE,
               "order is at most 16");
}

static void errors_in_one_file(void **state) {
  namegen *ng = instance(state, 16);
  assert_fails(ng, try_load(ng, "a.txt", repeat("Ann}\n", 20000)), NAMEGEN_SYNTAX, NULL);
  assert_string_equal(strrchr(namegen_error(ng).bytes, '\n'),
                      "\na.txt:1001: there are more problems from here on than can be listed");
}

static void text_that_a_step_lengthens(void **state) {
  namegen *ng = instance(state, 4);
  load_text(ng, "twice.modifier", "* = &&");
  load_text(ng, "x.txt", "x");
  assert_string_equal(generate(ng, format("{x%s}", repeat("|twice", 10)), NULL),
                      repeat("x", NAMEGEN_MAX_NAME_BYTES));
  load_text(ng, "a.txt", format("{x%s}", repeat("|twice", 100)));
  assert_fails(ng, try_generate(ng, "a", NULL), NAMEGEN_LIMIT, NO_NAME "1024 bytes");
}

static void the_text_of_a_setting(void **state) {
  namegen *ng = instance(state, 4);
  const char *longest = repeat("x", NAMEGEN_MAX_NAME_BYTES);
  namegen_pair setting = {namegen_string("k"), namegen_string(longest)};
  namegen_request request = {.with = {&setting, 1}};
  assert_string_equal(generate(ng, "{$k}", &request), longest);
  assert_fails(ng, try_generate(ng, "{$k}!", &request), NAMEGEN_LIMIT, NULL);
  setting.text = namegen_string(format("%sx", longest));
  assert_fails(ng, try_generate(ng, "{$k | initial}", &request), NAMEGEN_SYNTAX,
               format("the text \"%s...\" of the setting \"k\" is over the limit of 1024 bytes",
                      repeat("x", 120)));
}

static void variables_that_double(void **state) {
  namegen *ng = instance(state, 16);
  const char *text = "main=Ann{$r0}\nr40=";
  for (int i = 0; i < 40; i++) text = format("%s\nr%d={$r%d}{$r%d}", text, i, i + 1, i + 1);
  load_text(ng, "a.grammar", text);
  assert_fails(ng, try_generate(ng, "a", NULL), NAMEGEN_LIMIT, NO_NAME "10000 expansions");
}

static void narrowed_picks_within_each_other_that_nothing_passes(void **state) {
  namegen *ng = instance(state, 16);
  const char *text = "main={r0}\nx=a\nr30=a|A";
  for (int i = 0; i < 30; i++) text = format("%s\nr%d={r%d | not $x}", text, i, i + 1);
  load_text(ng, "a.grammar", text);
  assert_fails(ng, try_generate(ng, "a", NULL), NAMEGEN_NO_MATCH, NULL);
  assert_non_null(strstr(namegen_error(ng).bytes, "not $x"));
}

static void ever_new_patterns_and_settings(void **state) {
  namegen *ng = instance(state, 2);
  load_text(ng, "a.csv", "name,home\nAnn,\nBo,Ely");
  for (int i = 0; i < 20000; i++) {
    const char *number = format("%d", i);
    namegen_pair setting = {namegen_string("home"), namegen_string(number)};
    namegen_request request = {.with = {&setting, 1}};
    assert_string_equal(generate(ng, "a", &request), "Ann");
    setting.key = namegen_string(format("x%d", i));
    const char *pattern = format("{a | home = %d}{$x%d}", i, i);
    assert_string_equal(generate(ng, pattern, &request), format("Ann%d", i));
  }
}

#define CAPPED(test) cmocka_unit_test_setup_teardown(test, open_capped, close_capped)

int main(void) {
  const struct CMUnitTest tests[] = {
      CAPPED(a_file),
      CAPPED(an_entry_of_each_format),
      CAPPED(a_generated_name),
      CAPPED(a_name_that_swells_when_folded),
      CAPPED(the_depth_of_references),
      CAPPED(the_depth_of_a_grammar),
      CAPPED(expansions_in_one_draw),
      CAPPED(rules_that_double),
      CAPPED(recursion_that_seldom_ends),
      CAPPED(sets_whose_every_name_is_refused),
      CAPPED(one_good_rule_among_hopeless_ones),
      CAPPED(failure_is_exact_up_to_100000_combinations),
      CAPPED(names_in_one_call),
      CAPPED(members_of_a_team),
      CAPPED(the_order_of_a_chain),
      CAPPED(errors_in_one_file),
      CAPPED(text_that_a_step_lengthens),
      CAPPED(the_text_of_a_setting),
      CAPPED(variables_that_double),
      CAPPED(narrowed_picks_within_each_other_that_nothing_passes),
      CAPPED(ever_new_patterns_and_settings),
  };
  return RUN_TESTS(tests);
}
