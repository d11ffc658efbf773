// What many mods cost that change one generator, in memory and in counted work.
#include <stdio.h>

#include "store/symbol.h"

#include "game.h" // Last, since it declares `ng`.

enum { FEW_NAMES = 100, MANY_NAMES = 10000, MODS = 20 };

typedef struct {
  const char *file, *start, *between, *end;
} kind;

static const kind KINDS[] = {
    {"big.txt", "", "\n", ""},
    {"big.txt", "{big} II\n", "\n", ""},
    {"big.markov", "", "\n", ""},
    {"big.grammar", "main = {name} | {name} {main}\nname = ", " | ", ""},
    {"big.json", "{\"origin\": [\"#name#\"], \"name\": [\"", "\", \"", "\"]}"},
    {"big.cfg", "name \"big\" {\nrules = \"$s$e\"\nsyllablesEnd = \"a\"\nsyllablesStart = \"", ", ",
     "\"\n}"},
};

static const char *word(int number) {
  uint64_t state = (uint64_t)number;
  char *letters = format("N......");
  for (size_t i = 1; letters[i]; i++)
    letters[i] = (i % 2 ? "aeiou" : "klmnr")[random_below(&state, 5)];
  return letters;
}

static void save_big(const kind *k, int count) {
  char *names = temporary((size_t)count * 16), *end = names;
  for (int i = 0; i < count; i++) end += snprintf(end, 16, "%s%s", i ? k->between : "", word(i));
  save(format("mods/a/names/%s", k->file), format("%s%s%s", k->start, names, k->end));
}

// A file that each mod, or each language, has. Two letters take the place of `@@` in its path.
typedef struct {
  const kind *of;
  const char *path, *text, *edited_text;
} change;

typedef struct {
  int64_t bytes, work;
} cost;

static void save_each(const change *c, const char *text, int count) {
  for (int i = 0; i < count; i++) {
    char *path = format("%s", c->path);
    memset(strchr(path, '@'), 'a' + i, 2);
    save(format("mods/%s", path), text);
    const char *mod = format("%.*s", (int)strcspn(path, "/"), path);
    save(format("mods/%s/names/%s.txt", mod, mod), "Own");
  }
}

// Of a load, a poll and a reload.
static cost cost_of(const change *c, int count, int names) {
  restart_game(OLD_REVISIONS);
  memory.peak = memory.bytes;
  save_big(c->of, names);
  save_each(c, c->text, count);
  report_text report = load_mods("mods");
  assert_string_equal(report.errors, "");
  assert_string_equal(report.warnings, "");
  save_each(c, c->edited_text, count);
  assert_non_null(strchr(poll_for(SECOND).loaded, 'm'));
  save_each(c, c->text, count);
  assert_non_null(strchr(reload(NULL).loaded, 'm'));
  return (cost){(int64_t)memory.peak, (int64_t)ng->scope.meter.work};
}

static cost cost_of_more(const change *c, int names) {
  cost one = cost_of(c, 1, names), all = cost_of(c, MODS, names);
  return (cost){all.bytes - one.bytes, all.work - one.work};
}

static void assert_cost_ignores_size(change c) {
  cost small = cost_of_more(&c, FEW_NAMES), large = cost_of_more(&c, MANY_NAMES);
  if (large.bytes > small.bytes * 2 || large.work > small.work * 5 / 4)
    give_up("%s costs more with a larger %s", c.path, c.of->file);
}

static void a_removal_costs_what_it_removes(void **state) {
  (void)state;
  const char *paths[] = {"m@@/remove/big.txt", "m@@/languages/de/remove/big.txt",
                         "m/languages/q@@/remove/big.txt"};
  for (const kind *k = KINDS; k < KINDS + COUNT_OF(KINDS); k++) {
    for (size_t i = 0; i < COUNT_OF(paths); i++)
      assert_cost_ignores_size((change){k, paths[i], word(1), word(2)});
  }
}

static void names_for_a_grammar_cost_what_they_add(void **state) {
  (void)state;
  const kind grammar = {"big.grammar", "main = {name}\nname = ", " | ", ""};
  const char *paths[] = {"m@@/extend/big.grammar", "m@@/languages/de/extend/big.grammar",
                         "m/languages/q@@/extend/big.grammar"};
  for (size_t i = 0; i < COUNT_OF(paths); i++)
    assert_cost_ignores_size((change){&grammar, paths[i], "name = Al", "name = Bo"});
}

static size_t length_of(const ng_ring *ring) {
  size_t length = 0;
  NG_EACH(const ng_placement, placement, *ring) length++;
  return length;
}

static void a_look_up_walks_no_other_language_and_no_extension(void **state) {
  (void)state;
  save("mods/a/names/orc.txt", "Ag");
  save("mods/a/languages/pt/names/orc.txt", "Ague");
  save("mods/a/languages/pt-BR/extend/orc.txt", "Bo");
  save("mods/a/languages/pl/names/orc.txt", "Agz");
  save("mods/b/languages/pt/extend/orc.txt", "Ci");
  save("mods/b/mod.conf", "");
  load_mods("mods");
  const ng_symbol *orc = ng_find_symbol(ng, namegen_string("orc"));
  ng_translations walked = ng_translations_into(ng, orc, namegen_string("pt_PT"));
  assert_int_equal(length_of(walked.definitions), 1);
  assert_int_equal(length_of(walked.extensions), 2);
  assert_int_equal(length_of(ng_translations_of(ng, orc).definitions), 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(a_removal_costs_what_it_removes),
      GAME_TEST(names_for_a_grammar_cost_what_they_add),
      GAME_TEST(a_look_up_walks_no_other_language_and_no_extension),
  };
  return RUN_TESTS(tests);
}
