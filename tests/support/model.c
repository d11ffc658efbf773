#include "model.h"

#include <stdlib.h>

enum { MOST_COMBINATIONS = 800, MOST_NESTED = 2, MOST_SAMPLES = 4, LONGEST_SAMPLE = 6 };

static const char LETTERS[] = "aabbAxXyz";

typedef struct {
  namegen *ng;
  uint64_t dice;
  size_t files, depth;
  const char *source;
  bool is_unfit; // Too large, or with a generator that has no name.
} maker;

// Text for a file, and what it can become.
typedef struct {
  const char *text;
  ways ways;
} piece;

static piece make(maker *k, namegen_kind kind);

// ---- Making files ----

static ways then(maker *k, ways first, ways second) {
  k->is_unfit |= first.combinations * second.combinations > MOST_COMBINATIONS;
  return k->is_unfit ? only("") : product(first, second);
}

static size_t between(maker *k, size_t least, size_t most) {
  return least + roll(&k->dice, most - least + 1);
}

static char *random_letters(maker *k, size_t count) {
  char *letters = temporary(count + 1);
  for (size_t i = 0; i < count; i++) letters[i] = LETTERS[roll(&k->dice, strlen(LETTERS))];
  return letters;
}

static piece plain(const char *text) {
  return (piece){spell(text), only(text)};
}

static piece letters(maker *k) {
  return plain(random_letters(k, between(k, 1, 3)));
}

static piece joined(maker *k, piece first, piece second) {
  return (piece){format("%s%s", first.text, second.text), then(k, first.ways, second.ways)};
}

static piece braced(piece p) {
  return (piece){format("{%s}", p.text), p.ways};
}

static piece other_generator(maker *k) {
  return make(k, (namegen_kind)roll(&k->dice, KIND_COUNT));
}

static piece choice(maker *k, size_t count, const char *separator, piece (*entry)(maker *)) {
  piece all = {.text = ""};
  for (size_t i = 0; i < count; i++) {
    piece next = entry(k);
    all = (piece){format("%s%s%s", all.text, i ? separator : "", next.text),
                  either(all.ways, next.ways, 1 / (double)count)};
  }
  return count ? all : plain("");
}

static piece list_entry(maker *k) {
  piece entry = letters(k);
  while (k->depth <= MOST_NESTED && between(k, 0, 3) == 0) {
    entry = joined(k, entry, plain(repeat(" ", between(k, 0, 2))));
    entry = joined(k, entry, braced(other_generator(k)));
  }
  return entry;
}

static piece make_word(maker *k) {
  size_t prefixes = between(k, 0, 3), syllables = between(k, 0, 2);
  piece prefix = choice(k, prefixes, "\n", letters), syllable = choice(k, syllables, "\n", letters);
  piece suffix = choice(k, between(k, prefixes == 0, 2), "\n", letters);
  ways middle = {0}, run = only("");
  for (size_t times = 0; times <= (syllables ? 3 : 0); times++) {
    middle = either(middle, run, (double)(4 - times));
    run = then(k, run, syllable.ways);
  }
  return (piece){format("word\nprefix\n%s\nsyllable\n%s\nsuffix\n%s\n", prefix.text, syllable.text,
                        suffix.text),
                 then(k, then(k, prefix.ways, normalized(middle)), suffix.ways)};
}

static piece make_words(maker *k) {
  piece words = make_word(k);
  while (between(k, 0, 1))
    words = joined(k, joined(k, words, (piece){"", only(" ")}), make_word(k));
  return words;
}

static piece alternative(maker *k, const piece *rules, size_t rule_count) {
  piece text = plain("");
  for (size_t parts = between(k, 0, 4); parts > 0; parts--) {
    size_t sort = between(k, 0, 9);
    if (sort < 4 && rule_count > 0) {
      text = joined(k, text, rules[roll(&k->dice, rule_count)]);
    } else if (sort == 4 && k->depth <= MOST_NESTED) {
      text = joined(k, text, braced(other_generator(k)));
    } else {
      text = joined(k, text, sort < 7 ? plain(" ") : letters(k));
    }
  }
  return text;
}

// Each alternative has a line to itself, and ends in an empty rule that shields a last space.
static piece make_grammar(maker *k) {
  static const char *const NAMES[] = {"inner", "outer", "main"};
  piece rules[COUNT_OF(NAMES)];
  const char *text = "none=\n";
  for (size_t r = 0; r < COUNT_OF(NAMES); r++) {
    ways all = {0};
    for (size_t n = between(k, 1, 3); n > 0; n--) {
      piece next = alternative(k, rules, r);
      text = format("%s%s=%s{none}\n", text, NAMES[r], next.text);
      all = either(all, next.ways, 1);
    }
    rules[r] = braced((piece){NAMES[r], normalized(all)});
  }
  return (piece){text, finished(rules[COUNT_OF(NAMES) - 1].ways, NULL)};
}

typedef struct {
  const char *text; // Each sample as ^^sample$.
  size_t shortest, longest;
} samples;

static double occurrences(const char *text, const char *part) {
  double count = 0;
  for (; (text = strstr(text, part)) != NULL; text++) count++;
  return count;
}

// `start` begins with ^^ too.
static ways walks_from(const samples *s, const char *start) {
  ways all = {0};
  size_t length = strlen(start) - 2;
  for (const char *next = "$abAxXyz"; *next; next++) {
    const char *longer = format("%s%c", start, *next);
    double odds = occurrences(s->text, longer + length) / occurrences(s->text, start + length);
    if (odds == 0) continue;
    if (*next != '$' && length < s->longest) {
      all = either(all, walks_from(s, longer), odds);
    } else if (*next == '$' && length >= s->shortest) {
      all =
          either(all, strstr(s->text, longer) ? (ways){.combinations = 1} : only(start + 2), odds);
    }
  }
  return all;
}

static piece make_markov(maker *k) {
  samples s = {"", LONGEST_SAMPLE, 0};
  piece given = {.text = ""};
  for (size_t n = between(k, 2, MOST_SAMPLES); n > 0; n--) {
    size_t length = between(k, 2, LONGEST_SAMPLE);
    char *sample = random_letters(k, length);
    for (size_t i = 0; i < length; i++) {
      if (between(k, 0, 2)) sample[i] = "ax"[between(k, 0, 1)]; // So that samples overlap.
    }
    s = (samples){format("%s^^%s$", s.text, sample), length < s.shortest ? length : s.shortest,
                  length > s.longest ? length : s.longest};
    given =
        (piece){format("%s%s,", given.text, spell(sample)), either(given.ways, only(sample), 1)};
  }
  ways walks = walks_from(&s, "^^");
  return (piece){given.text, normalized(walks.count > 0 ? walks : given.ways)};
}

static piece set_entry(maker *k) {
  piece entry = letters(k);
  return between(k, 0, 4) ? entry : joined(k, entry, (piece){"_", only(" ")});
}

static piece rule_part(maker *k, const piece fields[3]) {
  size_t sort = between(k, 0, 5), chance = between(k, 1, 4) * 25;
  if (sort > 3) return sort == 4 ? letters(k) : (piece){"_", only(" ")};
  ways all = sort < 3 ? fields[sort].ways : normalized(either(fields[1].ways, fields[2].ways, 1));
  if (chance == 100) return (piece){format("$%c", "svc?"[sort]), all};
  return (piece){format("$%zu%c", chance, "svc?"[sort]),
                 normalized(either(only(""), all, (double)chance / (double)(100 - chance)))};
}

static piece make_set(maker *k, const char *id) {
  piece fields[3], rules = {.text = ""};
  for (size_t i = 0; i < 3; i++) fields[i] = choice(k, between(k, 1, 4), ", ", set_entry);
  const char *illegal = random_letters(k, 2);
  for (size_t n = between(k, 1, 3); n > 0; n--) {
    size_t weight = between(k, 1, 150);
    piece rule = plain("");
    for (size_t parts = between(k, 1, 4); parts > 0; parts--) {
      rule = joined(k, rule, rule_part(k, fields));
    }
    ways passing = finished(rule.ways, illegal);
    k->is_unfit |= passing.count == 0; // A rule that never passes would slow every draw.
    rules = (piece){format("%s%%%zu%s ", rules.text, weight, rule.text),
                    either(rules.ways, passing, (double)weight)};
  }
  return (piece){format("name \"%s\" { syllablesStart = \"%s\" phonemesVocals = \"%s\"\n"
                        "phonemesConsonants = \"%s\" illegal = \"%s\" rules = \"%s\" }",
                        id, fields[0].text, fields[1].text, fields[2].text, spell(illegal),
                        rules.text),
                 normalized(rules.ways)};
}

static piece make_file(maker *k, namegen_kind kind, const char *id) {
  switch (kind) {
  case NAMEGEN_LIST: return choice(k, between(k, 1, 6), "\n", list_entry);
  case NAMEGEN_WORDS: return make_words(k);
  case NAMEGEN_HAT: return choice(k, between(k, 1, 3), "\n", other_generator);
  case NAMEGEN_ALIAS: return other_generator(k);
  case NAMEGEN_GRAMMAR: return make_grammar(k);
  case NAMEGEN_MARKOV: return make_markov(k);
  default: return make_set(k, id);
  }
}

// The piece's text is the new generator's id.
static piece make(maker *k, namegen_kind kind) {
  static const char *const EXTENSIONS[] = {"txt", "txt", "cfg", "", "grammar", "markov", "dat"};
  if (k->depth >= MOST_NESTED && (kind == NAMEGEN_HAT || kind == NAMEGEN_ALIAS))
    kind = NAMEGEN_LIST;
  const char *id = format("g%zu", k->files++), *filename = format("%s.%s", id, EXTENSIONS[kind]);
  k->depth++;
  piece file = make_file(k, kind, id);
  k->depth--;
  k->source = format("%s==> %s\n%s\n", k->source, filename, file.text);
  k->is_unfit |= file.ways.count == 0 || file.ways.combinations > MOST_COMBINATIONS;
  if (k->is_unfit) return plain("unfit");
  if (kind == NAMEGEN_ALIAS) {
    namegen_spec alias = {.kind = kind, .entries = LIST(file.text)};
    assert_ok(k->ng, namegen_define(k->ng, NULL, namegen_string(id), &alias));
  } else {
    load_text(k->ng, filename, file.text);
  }
  return (piece){kind == NAMEGEN_HAT ? format("hat.%s", id) : id, file.ways};
}

// ---- Models ----

static int compare_names(const void *a, const void *b) {
  return strcmp(((const model_name *)a)->name, ((const model_name *)b)->name);
}

static size_t spell_and_merge(ways all) {
  for (model_name *n = all.items; n < all.items + all.count; n++) {
    *n = (model_name){spell(n->name), lower(n->name), n->odds};
  }
  qsort(all.items, all.count, sizeof *all.items, compare_names);
  size_t count = 1;
  for (size_t i = 1; i < all.count; i++) {
    if (compare_names(&all.items[i], &all.items[count - 1]) == 0) {
      all.items[count - 1].odds += all.items[i].odds;
    } else {
      all.items[count++] = all.items[i];
    }
  }
  return count;
}

model random_model(namegen_kind kind, uint64_t seed) {
  for (uint64_t dice = seed * KIND_COUNT + kind;;) {
    maker k = {.ng = instance_with("generic.txt", "Unused"), .dice = dice, .source = ""};
    piece top = make(&k, kind);
    if (!k.is_unfit) {
      size_t count = spell_and_merge(top.ways);
      return (model){k.ng, top.text, k.source, top.ways.items, count, top.ways.combinations};
    }
    namegen_close(k.ng);
    dice = k.dice;
  }
}

size_t model_index(const model *m, const char *name) {
  model_name key = {.name = name};
  const model_name *found = bsearch(&key, m->names, m->count, sizeof key, compare_names);
  if (!found) give_up("%s shouldn't give \"%s\":\n%s", m->id, name, m->source);
  return (size_t)(found - m->names);
}

void assert_model_odds(const model *m, const size_t *counts, const double *odds) {
  size_t *pooled = temporary((m->count + 1) * sizeof *pooled), pools = 0;
  double *weights = temporary((m->count + 1) * sizeof *weights), draws = 0, total = 0;
  for (size_t i = 0; i < m->count; i++) {
    draws += (double)counts[i];
    total += odds[i];
    if (odds[i] == 0) assert_int_equal(counts[i], 0);
  }
  for (size_t i = 0; i < m->count; i++) {
    pooled[pools] += counts[i];
    weights[pools] += odds[i];
    pools += weights[pools] / total * draws >= 20;
  }
  pooled[0] += pooled[pools];
  weights[0] += weights[pools];
  if (pools > 1) assert_odds(pooled, weights, pools);
}
