// The odds that the manual promises, and the independence of everything that should be unrelated.
#include "support.h"

enum { DRAWS = 20000, MOST_OUTCOMES = 16 };

#define ODDS(...) ((const double[]){__VA_ARGS__})

static size_t index_in(namegen_list list, const char *name) {
  for (size_t i = 0; i < list.count; i++) {
    if (strcmp(list.items[i].bytes, name) == 0) return i;
  }
  give_up("\"%s\" shouldn't come up", name);
}

static void assert_name_odds(namegen *ng, const char *id, const namegen_request *request,
                             namegen_list names, const double *odds) {
  size_t counts[MOST_OUTCOMES] = {0};
  for (size_t i = 0; i < DRAWS / 4; i++) counts[index_in(names, generate(ng, id, request))]++;
  assert_odds(counts, odds, names.count);
}

static void assert_file_odds(const char *filename, const char *text, namegen_list names,
                             const double *odds) {
  namegen *ng = instance_with(filename, text);
  assert_name_odds(ng, "a", NULL, names, odds);
  namegen_close(ng);
}

static void each_format_has_its_odds(void **state) {
  (void)state;
  assert_file_odds("a.txt", "Ann\nBo\nAnn\nCy", LIST("Ann", "Bo", "Cy"), ODDS(2, 1, 1));
  assert_file_odds("a.txt", "prefix\nA\nsyllable\nb", LIST("A", "Ab", "Abb", "Abbb"),
                   ODDS(4, 3, 2, 1));
  assert_file_odds("a.grammar", "main={b}{b}\nb=x|y\nb=", LIST("x", "y", "xx", "xy", "yx", "yy"),
                   ODDS(2, 2, 1, 1, 1, 1));
  assert_file_odds("a.markov", "Maria, Maria, Dario", LIST("Mario", "Daria"), ODDS(2 * 1, 1 * 2));
  assert_file_odds("a.markov", "Maria, Maria, Dario, Karin",
                   LIST("Mario", "Marin", "Daria", "Darin", "Karia", "Kario"),
                   ODDS(2, 2, 2, 1, 2, 1));
  assert_file_odds("a.cfg", "name \"a\" { syllablesEnd = \"b\" rules = \"A$30e %25C\" }",
                   LIST("A", "Ab", "C"), ODDS(70, 30, 25));
  assert_file_odds(
      "a.cfg", "name \"a\" { phonemesVocals = \"a\" phonemesConsonants = \"b c\" rules = \"$?\" }",
      LIST("a", "b", "c"), ODDS(2, 1, 1));
}

static void a_refused_name_is_redrawn_from_its_rule_and_a_hopeless_rule_is_dropped(void **state) {
  (void)state;
  assert_file_odds("a.cfg",
                   "name \"a\" { syllablesStart = \"A xxx yyy\" rules = \"$s %10zzz %50B\" }",
                   LIST("A", "B"), ODDS(2, 1));
}

static void a_hat_picks_a_line_whatever_its_size(void **state) {
  (void)state;
  namegen *ng = instance_with("generic.txt", "Ann\nBo\nCy");
  load_text(ng, "one.txt", "Di");
  load_text(ng, "cap.cfg", "generic\none");
  assert_name_odds(ng, "hat.cap", NULL, LIST("Ann", "Bo", "Cy", "Di"), ODDS(1, 1, 1, 3));
  namegen_close(ng);
}

// About one draw in a hundred passes, so half of these names come from redraws and half from the
// walk through all combinations.
static namegen *with_rare_names(void) {
  namegen *ng = instance_with("common.txt", repeat("x\n", 3));
  load_text(ng, "rare.txt", "prefix\nAnn\nsyllable\na");
  load_text(ng, "a.txt", format("{rare}\nAmy\n%s", repeat("{common}\n", 198)));
  return ng;
}

#define RARE_NAMES LIST("Ann", "Anna", "Annaa", "Annaaa", "Amy"), ODDS(4, 3, 2, 1, 10)

static void filters_keep_the_odds_of_rare_names(void **state) {
  (void)state;
  namegen *ng = with_rare_names();
  assert_name_odds(ng, "a", &(namegen_request){.starts_with = namegen_string("a")}, RARE_NAMES);
  assert_ok(ng, namegen_block(ng, NULL, LIST("X")));
  assert_name_odds(ng, "a", NULL, RARE_NAMES);
  namegen_close(ng);
}

static void the_last_free_names_keep_their_odds(void **state) {
  (void)state;
  namegen *ng = with_rare_names();
  namegen_list names = LIST("Ann", "Anna", "Annaa", "Annaaa", "Amy");
  namegen_request request = {.stream = new_stream(ng, "1", true)};
  assert_ok(ng, namegen_stream_reserve(ng, request.stream, namegen_string("x")));
  size_t counts[MOST_OUTCOMES] = {0};
  for (size_t i = 0; i < DRAWS / 10; i++) {
    const char *name = generate(ng, "a", &request);
    counts[index_in(names, name)]++;
    assert_ok(ng, namegen_stream_release(ng, request.stream, namegen_string(name)));
  }
  assert_odds(counts, ODDS(4, 3, 2, 1, 10), names.count);
  namegen_stream_close(request.stream);
  namegen_close(ng);
}

static void teams_have_their_odds(void **state) {
  (void)state;
  namegen *ng = instance_with("generic.txt", "Someone");
  load_text(ng, "types.txt", "[a]\nA1\nA2\n=====\ncap\ncap\nfez\n=====\n[b]\nB\n=====\n*END*");
  load_text(ng, "a.male.txt", "Al\nBo\nCy");
  load_text(ng, "a.female.txt", "Di");
  namegen_list outcomes =
      LIST("A1 cap male", "A1 cap female", "A1 fez male", "A1 fez female", "A2 cap male",
           "A2 cap female", "A2 fez male", "A2 fez female", "B (absent) (absent)");
  size_t counts[MOST_OUTCOMES] = {0};
  for (size_t i = 0; i < DRAWS / 4; i++) {
    const namegen_team *team;
    assert_ok(ng, namegen_generate_team(ng, &(namegen_team_request){.size = 3}, &team));
    namegen_member last = team->members[2];
    counts[index_in(outcomes, format("%s %s %s", team->name.bytes, string_of(last.hat),
                                     string_of(last.slot)))]++;
    namegen_free(team);
  }
  assert_odds(counts, ODDS(2, 2, 1, 1, 2, 2, 1, 1, 12), outcomes.count);
  assert_name_odds(ng, "a", NULL, LIST("Al", "Bo", "Cy", "Di"), ODDS(1, 1, 1, 3));
  namegen_close(ng);
}

// ---- Independence ----

enum { SIDES = 16, CELLS = SIDES * SIDES, PICKS = 24 };

static namegen *with_dice(void) {
  namegen *ng = instance_with("die.txt", "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl\nm\nn\no\np");
  load_text(ng, "other.txt", "{die}");
  load_text(ng, "row.txt", repeat("{die}", PICKS));
  return ng;
}

static size_t face(namegen *ng, const char *id, const namegen_request *request) {
  namegen_name name;
  assert_ok(ng, namegen_generate(ng, namegen_string(id), request, &name));
  return (size_t)(name.text[0] - 'a');
}

static void assert_even(const size_t *counts, size_t cells) {
  double *odds = temporary(cells * sizeof *odds);
  for (size_t i = 0; i < cells; i++) odds[i] = 1;
  assert_odds(counts, odds, cells);
}

// All picks of a name are products of one random number, which must not show.
static void the_picks_of_a_name_are_independent(void **state) {
  (void)state;
  namegen *ng = with_dice();
  const namegen_list *rows;
  assert_ok(ng, namegen_generate_many(ng, namegen_string("row"), DRAWS, NULL, &rows));
  for (size_t first = 0; first < PICKS; first++) {
    for (size_t second = first + 1; second < PICKS; second++) {
      size_t counts[CELLS] = {0};
      for (size_t i = 0; i < DRAWS; i++) {
        const char *row = rows->items[i].bytes;
        counts[(row[first] - 'a') * SIDES + row[second] - 'a']++;
      }
      assert_even(counts, CELLS);
    }
  }
  for (size_t bit = 0; bit < 4; bit++) {
    size_t counts[1 << 10] = {0};
    for (size_t i = 0; i < DRAWS; i++) {
      size_t cell = 0;
      for (size_t at = 0; at < 10; at++) {
        cell = cell * 2 + ((size_t)(rows->items[i].bytes[at] - 'a') >> bit & 1);
      }
      counts[cell]++;
    }
    assert_even(counts, COUNT_OF(counts));
  }
  namegen_free(rows);
  namegen_close(ng);
}

static void assert_unrelated(size_t (*draw)(namegen *ng, size_t n)) {
  namegen *ng = with_dice();
  size_t counts[CELLS] = {0};
  for (size_t n = 0; n < DRAWS; n += 2) {
    size_t first = draw(ng, n);
    counts[first * SIDES + draw(ng, n + 1)]++;
  }
  assert_even(counts, CELLS);
  namegen_close(ng);
}

static namegen_text decimal(size_t n) {
  return namegen_string(format("%zu", n));
}

static size_t by_step(namegen *ng, size_t n) {
  (void)n;
  return face(ng, "die", NULL);
}

static size_t by_seed(namegen *ng, size_t n) {
  namegen_seed(ng, decimal(n));
  return face(ng, "die", NULL);
}

static size_t by_key(namegen *ng, size_t n) {
  return face(ng, "die", &(namegen_request){.key = decimal(n)});
}

static size_t by_long_key(namegen *ng, size_t n) {
  return face(ng, "die", &(namegen_request){.key = namegen_string(format("unit %zu of ours", n))});
}

static size_t by_seed_of_one_key(namegen *ng, size_t n) {
  namegen_seed(ng, decimal(n));
  return by_key(ng, 7);
}

static size_t by_swapped_seed_and_key(namegen *ng, size_t n) {
  namegen_seed(ng, decimal(n));
  return by_key(ng, n ^ 1);
}

static size_t by_id_of_one_key(namegen *ng, size_t n) {
  return face(ng, n % 2 ? "die" : "other", &(namegen_request){.key = decimal(n / 2)});
}

static void neighbouring_steps_seeds_keys_and_ids_are_unrelated(void **state) {
  (void)state;
  assert_unrelated(by_step);
  assert_unrelated(by_seed);
  assert_unrelated(by_key);
  assert_unrelated(by_long_key);
  assert_unrelated(by_seed_of_one_key);
  assert_unrelated(by_swapped_seed_and_key);
  assert_unrelated(by_id_of_one_key);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_format_has_its_odds),
      cmocka_unit_test(a_refused_name_is_redrawn_from_its_rule_and_a_hopeless_rule_is_dropped),
      cmocka_unit_test(a_hat_picks_a_line_whatever_its_size),
      cmocka_unit_test(filters_keep_the_odds_of_rare_names),
      cmocka_unit_test(the_last_free_names_keep_their_odds),
      cmocka_unit_test(teams_have_their_odds),
      cmocka_unit_test(the_picks_of_a_name_are_independent),
      cmocka_unit_test(neighbouring_steps_seeds_keys_and_ids_are_unrelated),
  };
  return RUN_TESTS(tests);
}
