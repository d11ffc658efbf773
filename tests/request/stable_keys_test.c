// Stable keys: their odds, and what an edit of the data does to their names.
#include "game.h"

enum { KEYS = 4000, MOST_ENTRIES = 5 };

// A file of the generator `x`, whose entries may stand in any order.
typedef struct {
  const char *file, *head, *between, *tail;
  const char *entries[MOST_ENTRIES + 1];
  const char *id; // Default: "x".
} shape;

#define SET_HEAD                                                                                   \
  "name \"x\" { syllablesStart = \"Av Der\" syllablesEnd = \"on ick\" illegal = \"q\" "

static const shape SHAPES[] = {
    {"x.txt", "", "\n", "", .entries = {"Ann", "Bo", "Bo", "Cy", "Bo"}},
    {"x.txt", "", "\n", "", .entries = {"{a} {b}", "{a}", "{b | upper}-{1-3}", "Zed"}},
    {"x.csv", "name,weight\n", "\n", "", .entries = {"Ann,2.5", "Bo,1", "Cy,0", "Ann,1", "{a},4"}},
    {"x.csv",
     "name,sex\n",
     "\n",
     "",
     {"Kim,f", "Kim,m", "Bo,m", "Kim,", "Ann,f"},
     "{$x} {$x.sex}."},
    {"x.csv",
     "name,weight,sex\n",
     "\n",
     "",
     {"Ann,3,f", "Bo,1,m", "Cy,2,m", "Kim,1,", "Di,1,f"},
     "{x | sex = m}"},
    {"x.txt", "", "\n", "", {"Ann", "Bo", "Cy", "Di"}, "{$x} and {x | not $x}"},
    {"x.txt", "prefix\n", "\n", "\nsyllable\na\nsuffix\nk\nm", .entries = {"Gr", "Br", "Gr", "Z"}},
    {"x.grammar", "end=n|r\nmain=", "|", "", .entries = {"A{end}", "{a}{end}", "{$b}{$b}", "O"}},
    {"x.json", "{\"c\": [\"p\", \"q\"], \"origin\": [\"", "\", \"", "\"]}",
     .entries = {"#c.s#", "[d:#c#]#d##d#", "r", "#c#!"}},
    {"x.json", "{\"", ", \"", "}", .entries = {"Hoy\": 2", "Rum\": 1", "Eigg\": 5"}},
    {"x.cfg", SET_HEAD "rules = \"", ", ", "\" }",
     .entries = {"$s$e", "%30Old_$s", "$s$50e", "$e$s"}},
    {"x.cfg", SET_HEAD "rules = \"", ", ", "\" }", .entries = {"$s$e", "%20q", "%40$s", "%70$e"}},
    {"x.cfg", "name \"x\" { rules = \"$s\" syllablesStart = \"", " ", "\" }",
     .entries = {"Av", "Der", "Av", "Ul"}},
    {"x.cfg", "", "\n", "", {"a", "b", "a", "generic"}, "hat.x"},
    {"x.markov", "", "\n", "", .entries = {"Maria", "Marin", "Darin", "Karia", "Dario"}},
    {"types.txt", "[x]\nReds\n=====\n", "\n", "\n*END*", .entries = {"cap", "fez", "cap", "hood"}},
};

static namegen_list names_of(const char *id, namegen_request request) {
  namegen_text *names = temporary(KEYS * sizeof *names);
  request.stable = true;
  for (size_t i = 0; i < KEYS; i++) {
    request.key = namegen_string(format("%zu", i));
    names[i] = namegen_string(generate(ng, id, &request));
  }
  return (namegen_list){names, KEYS};
}

static namegen_list stable_names(const char *id) {
  return names_of(id, (namegen_request){0});
}

static size_t renamed(namegen_list before, namegen_list after) {
  size_t count = 0;
  for (size_t i = 0; i < KEYS; i++)
    count += strcmp(before.items[i].bytes, after.items[i].bytes) != 0;
  return count;
}

// Returns the id to ask for.
static const char *load_shape(const shape *s, bool is_reversed) {
  restart_game(FRESH_REVISIONS);
  define_list(ng, "generic", LIST("Gus"));
  define_list(ng, "a", is_reversed ? LIST("Al", "Art") : LIST("Art", "Al"));
  define_list(ng, "b", LIST("Bea", "Bim"));
  load_text(ng, "cap.cfg", "a");
  load_text(ng, "fez.cfg", "b");
  namegen_list entries = list_of(s->entries);
  const char *text = s->head;
  for (size_t i = 0; i < entries.count; i++) {
    text = format("%s%s%s", text, i ? s->between : "",
                  s->entries[is_reversed ? entries.count - 1 - i : i]);
  }
  load_text(ng, s->file, format("%s%s", text, s->tail));
  return s->id ? s->id : "x";
}

static void reordering_renames_nobody(void **state) {
  (void)state;
  for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
    namegen_list before = stable_names(load_shape(&SHAPES[i], false));
    size_t count = renamed(before, stable_names(load_shape(&SHAPES[i], true)));
    if (count > 0) give_up("shape %zu renames %zu", i, count);
  }
}

static void count_name(namegen_list all, const char *name, size_t *counts) {
  size_t i = 0;
  while (i < all.count && strcmp(all.items[i].bytes, name) != 0) i++;
  assert_true(i < all.count);
  counts[i]++;
}

// Many more plain names stand in for the true odds.
static void the_odds_are_those_of_plain_names(void **state) {
  (void)state;
  for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
    const char *id = load_shape(&SHAPES[i], false);
    namegen_seed(ng, namegen_string("1"));
    namegen_list all = every_name(ng, id, NULL), stable = stable_names(id);
    size_t *counts = temporary(all.count * sizeof *counts),
           *plain = temporary(all.count * sizeof *plain);
    double *weights = temporary(all.count * sizeof *weights);
    for (size_t k = 0; k < KEYS; k++) count_name(all, stable.items[k].bytes, counts);
    for (size_t k = 0; k < (size_t)10 * KEYS; k++) {
      namegen_name name;
      assert_ok(ng, namegen_generate(ng, namegen_string(id), NULL, &name));
      count_name(all, name.text, plain);
    }
    for (size_t k = 0; k < all.count; k++) weights[k] = (double)plain[k];
    assert_odds(counts, weights, all.count);
  }
}

static namegen_list numbered(size_t first, size_t count) {
  namegen_text *names = temporary(count * sizeof *names);
  for (size_t i = 0; i < count; i++) names[i] = namegen_string(format("N%zu", first + i));
  return (namegen_list){names, count};
}

static void five_more_in_219_rename_at_most_a_tenth(void **state) {
  (void)state;
  for (size_t first = 0; first < 10000; first += 1000) {
    restart_game(FRESH_REVISIONS);
    define_list(ng, "x", numbered(first, 219));
    namegen_list before = stable_names("x");
    assert_ok(ng, namegen_extend(ng, NULL, namegen_string("x"),
                                 &(namegen_spec){.entries = numbered(first + 219, 5)}));
    namegen_list extended = stable_names("x");
    assert_in_range(renamed(before, extended), KEYS / 50, KEYS / 10);
    assert_ok(ng, namegen_remove(ng, NULL, namegen_string("x"), numbered(first + 219, 5)));
    assert_int_equal(renamed(before, stable_names("x")), 0);
    restart_game(FRESH_REVISIONS);
    define_list(ng, "x", numbered(first, 224));
    assert_int_equal(renamed(extended, stable_names("x")), 0);
  }
}

static void weights_repeats_and_cells_are_only_ways_to_write_a_list(void **state) {
  (void)state;
  static const char *const FILES[] = {"name,weight\nBo,2\nAnn,1\nCy,1\nDi,0",
                                      "name,weight\nBo,0.5\nAnn,0.25\nCy,0.25",
                                      "name,home\nAnn,Rye\nBo,Ely\nCy,\nBo,Wem"};
  define_list(ng, "x", LIST("Ann", "Bo", "Bo", "Cy"));
  namegen_list expected = stable_names("x");
  for (size_t i = 0; i < COUNT_OF(FILES); i++) {
    load_text(ng, "x.csv", FILES[i]);
    assert_int_equal(renamed(expected, stable_names("x")), 0);
  }
}

static void a_lone_pattern_keeps_its_names_when_it_gets_company(void **state) {
  (void)state;
  define_list(ng, "a", numbered(0, 50));
  define_list(ng, "x", LIST("{a} {a}"));
  namegen_list before = stable_names("x");
  define_list(ng, "x", LIST("{a} {a}", "Zed"));
  namegen_list after = stable_names("x");
  for (size_t i = 0; i < KEYS; i++) {
    if (strcmp(after.items[i].bytes, "Zed") != 0)
      assert_text(before.items[i], after.items[i].bytes);
  }
  assert_in_range(renamed(before, after), KEYS * 4 / 10, KEYS * 6 / 10);
}

// So many settings make the table drop its views, and put new ones at their addresses.
static void a_narrowed_pick_is_a_pick_among_the_rows_that_fit(void **state) {
  (void)state;
  enum { HOMES = 600 };
  const char *text = "name,home\n";
  for (size_t i = 0; i < HOMES; i++)
    text =
        format("%sA%zu,h%zu\nB%zu,h%zu\n%s", text, i, i, i, i, i < 20 ? format("C%zu,\n", i) : "");
  load_text(ng, "x.csv", text);
  const char *first[HOMES];
  for (size_t n = 0; n < (size_t)2 * HOMES; n++) {
    size_t i = n < HOMES ? n : 2 * HOMES - 1 - n;
    namegen_pair home = {namegen_string("home"), namegen_string(format("h%zu", i))};
    const char *name =
        generate(ng, "x", &(namegen_request){.key = home.text, .stable = true, .with = {&home, 1}});
    if (name[0] != 'C') assert_string_equal(name + 1, home.text.bytes + 1);
    if (n < HOMES) first[i] = name;
    assert_string_equal(name, first[i]);
  }
}

static void words_filters_and_blocked_text_work_as_with_any_key(void **state) {
  (void)state;
  load_text(ng, "x.txt", "prefix\nAl\nBe\nCo\nword\nprefix\nDun\nEy\n");
  namegen_list whole = stable_names("x"), first = names_of("x", (namegen_request){.word = 1}),
               second = names_of("x", (namegen_request){.word = 2}),
               brief = names_of("x", (namegen_request){.max_length = 5});
  assert_ok(ng, namegen_block(ng, NULL, LIST("dun")));
  assert_int_equal(renamed(brief, stable_names("x")), 0);
  for (size_t i = 0; i < KEYS; i++) {
    assert_text(whole.items[i], format("%s %s", first.items[i].bytes, second.items[i].bytes));
    assert_int_equal(brief.items[i].length, 5);
    if (whole.items[i].length == 5) assert_text(brief.items[i], whole.items[i].bytes);
  }
}

// Few draws pass the prefix of `y` or the `not` step of `x`, so most of those names come from a
// listing.
static void parts_are_those_of_the_name(void **state) {
  (void)state;
  define_list(ng, "a", numbered(1000, 300));
  load_text(ng, "b.csv", "name,weight\nOx,1000\n{a} Elk,1\n");
  load_text(ng, "x.grammar", "main={$a} {$b} {c}|{$a} {$b} {c}\nc={b | not $b}\nshort={$a}\n");
  load_text(ng, "y.txt", "{a} {b}\n{a} {b}\n");
  for (size_t i = 0; i < 300; i++) {
    namegen_request request = {
        .key = namegen_string(format("%zu", i)), .stable = true, .rules = LIST("short")};
    const char *id = i % 3 ? "y" : "x";
    if (i % 3 == 1) request.starts_with = namegen_string("N1007");
    namegen_name name;
    const namegen_pairs *parts;
    assert_ok(ng, namegen_generate_parts(ng, namegen_string(id), &request, &name, &parts));
    assert_string_equal(name.text, generate(ng, id, &request));
    assert_true(parts->count >= 3);
    for (size_t k = 0; k < parts->count; k++)
      assert_non_null(strstr(name.text, parts->items[k].text.bytes));
    namegen_free(parts);
  }
}

static void it_needs_a_key(void **state) {
  (void)state;
  define_list(ng, "x", LIST("Ann"));
  generate(ng, "x", NULL);
  const namegen_request request = {.stable = true};
  const namegen_list *names;
  assert_fails(ng, try_generate(ng, "x", &request), NAMEGEN_MISUSE, "stable needs a key");
  assert_fails(ng, namegen_generate_many(ng, namegen_string("x"), 2, &request, &names),
               NAMEGEN_MISUSE, "stable needs a key");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(reordering_renames_nobody),
      GAME_TEST(the_odds_are_those_of_plain_names),
      GAME_TEST(five_more_in_219_rename_at_most_a_tenth),
      GAME_TEST(weights_repeats_and_cells_are_only_ways_to_write_a_list),
      GAME_TEST(a_lone_pattern_keeps_its_names_when_it_gets_company),
      GAME_TEST(a_narrowed_pick_is_a_pick_among_the_rows_that_fit),
      GAME_TEST(words_filters_and_blocked_text_work_as_with_any_key),
      GAME_TEST(parts_are_those_of_the_name),
      GAME_TEST(it_needs_a_key),
  };
  return RUN_TESTS(tests);
}
