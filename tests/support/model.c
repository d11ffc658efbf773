#include "model.h"

#include <stdlib.h>

enum { MOST_COMBINATIONS = 800, MOST_NESTED = 2, MOST_SAMPLES = 4, LONGEST_SAMPLE = 6 };

static const char LETTERS[] = "aabbAxXyz";

typedef struct {
  namegen *ng;
  uint64_t random_state;
  size_t files, depth;
  const char *source;
  bool is_unusable; // Too large, or with a generator that has no name.
} builder;

// Text for a file, and what it can become.
typedef struct {
  const char *text;
  ways ways;
} piece;

static piece make(builder *b, namegen_kind kind);

// ---- Making files ----

static ways bounded_product(builder *b, ways first, ways second) {
  b->is_unusable |= first.combinations * second.combinations > MOST_COMBINATIONS;
  return b->is_unusable ? one_way("") : product(first, second);
}

static size_t random_between(builder *b, size_t least, size_t most) {
  return least + random_below(&b->random_state, most - least + 1);
}

static char *random_letters(builder *b, size_t count) {
  char *letters = temporary(count + 1);
  for (size_t i = 0; i < count; i++)
    letters[i] = LETTERS[random_below(&b->random_state, strlen(LETTERS))];
  return letters;
}

static piece plain(const char *text) {
  return (piece){to_unicode(text), one_way(text)};
}

static piece letters(builder *b) {
  return plain(random_letters(b, random_between(b, 1, 3)));
}

static piece joined(builder *b, piece first, piece second) {
  return (piece){format("%s%s", first.text, second.text),
                 bounded_product(b, first.ways, second.ways)};
}

static piece braced(piece p) {
  return (piece){format("{%s}", p.text), p.ways};
}

static piece other_generator(builder *b) {
  return make(b, (namegen_kind)random_below(&b->random_state, KIND_COUNT));
}

static piece choice(builder *b, size_t count, const char *separator, piece (*entry)(builder *)) {
  piece all = {.text = ""};
  for (size_t i = 0; i < count; i++) {
    piece next = entry(b);
    all = (piece){format("%s%s%s", all.text, i ? separator : "", next.text),
                  either(all.ways, next.ways, 1 / (double)count)};
  }
  return count ? all : plain("");
}

static piece list_entry(builder *b) {
  piece entry = letters(b);
  while (b->depth <= MOST_NESTED && random_between(b, 0, 3) == 0) {
    entry = joined(b, entry, plain(repeat(" ", random_between(b, 0, 2))));
    entry = joined(b, entry, braced(other_generator(b)));
  }
  return entry;
}

static piece make_word(builder *b) {
  size_t prefixes = random_between(b, 0, 3), syllables = random_between(b, 0, 2);
  piece prefix = choice(b, prefixes, "\n", letters), syllable = choice(b, syllables, "\n", letters);
  piece suffix = choice(b, random_between(b, prefixes == 0, 2), "\n", letters);
  ways middle = {0}, run = one_way("");
  for (size_t times = 0; times <= (syllables ? 3 : 0); times++) {
    middle = either(middle, run, (double)(4 - times));
    run = bounded_product(b, run, syllable.ways);
  }
  return (piece){
      format("word\nprefix\n%s\nsyllable\n%s\nsuffix\n%s\n", prefix.text, syllable.text,
             suffix.text),
      bounded_product(b, bounded_product(b, prefix.ways, normalized(middle)), suffix.ways)};
}

static piece make_words(builder *b) {
  piece words = make_word(b);
  while (random_between(b, 0, 1))
    words = joined(b, joined(b, words, (piece){"", one_way(" ")}), make_word(b));
  return words;
}

static piece alternative(builder *b, const piece *rules, size_t rule_count) {
  piece text = plain("");
  for (size_t parts = random_between(b, 0, 4); parts > 0; parts--) {
    size_t sort = random_between(b, 0, 9);
    if (sort < 4 && rule_count > 0) {
      text = joined(b, text, rules[random_below(&b->random_state, rule_count)]);
    } else if (sort == 4 && b->depth <= MOST_NESTED) {
      text = joined(b, text, braced(other_generator(b)));
    } else {
      text = joined(b, text, sort < 7 ? plain(" ") : letters(b));
    }
  }
  return text;
}

// Each alternative has a line to itself. It ends in an empty rule, so that a space at its end isn't
// trimmed from the line.
static piece make_grammar(builder *b) {
  static const char *const NAMES[] = {"inner", "outer", "main"};
  piece rules[COUNT_OF(NAMES)];
  const char *text = "none=\n";
  for (size_t r = 0; r < COUNT_OF(NAMES); r++) {
    ways all = {0};
    for (size_t n = random_between(b, 1, 3); n > 0; n--) {
      piece next = alternative(b, rules, r);
      text = format("%s%s=%s{none}\n", text, NAMES[r], next.text);
      all = either(all, next.ways, 1);
    }
    rules[r] = braced((piece){NAMES[r], normalized(all)});
  }
  return (piece){text, valid_names(rules[COUNT_OF(NAMES) - 1].ways, NULL)};
}

typedef struct {
  const char *text; // Each sample as ^^sample$.
  size_t shortest, longest, order;
} samples;

static double occurrences(const char *text, const char *part) {
  double count = 0;
  for (; (text = strstr(text, part)) != NULL; text++) count++;
  return count;
}

// Every name that the Markov chain can complete from `start`, which begins with ^^ as samples do.
static ways walks_from(const samples *s, const char *start) {
  ways all = {0};
  size_t length = strlen(start) - 2, context = length + 2 - s->order;
  const char *followers = "$abAxXyz";
  double total = 0;
  for (const char *next = followers; *next; next++)
    total += occurrences(s->text, format("%s%c", start + context, *next));
  for (const char *next = followers; *next; next++) {
    const char *longer = format("%s%c", start, *next);
    double odds = occurrences(s->text, longer + context) / total;
    if (odds == 0) continue;
    if (*next != '$' && length < s->longest) {
      all = either(all, walks_from(s, longer), odds);
    } else if (*next == '$' && length >= s->shortest) {
      all = either(all, strstr(s->text, longer) ? (ways){.combinations = 1} : one_way(start + 2),
                   odds);
    }
  }
  return all;
}

static piece make_markov(builder *b) {
  samples s = {"", LONGEST_SAMPLE, 0, 2};
  piece given = {.text = ""};
  size_t count = random_between(b, 2, MOST_SAMPLES), short_ones = 0;
  for (size_t n = 0; n < count; n++) {
    size_t length = random_between(b, 2, LONGEST_SAMPLE);
    char *sample = random_letters(b, length);
    short_ones += length <= 3;
    for (size_t i = 0; i < length; i++) { // Mostly two letters, so that samples overlap.
      if (random_between(b, 0, 2)) sample[i] = "ax"[random_between(b, 0, 1)];
    }
    s = (samples){format("%s^^%s$", s.text, sample), length < s.shortest ? length : s.shortest,
                  length > s.longest ? length : s.longest, s.order};
    given = (piece){format("%s%s,", given.text, to_unicode(sample)),
                    either(given.ways, one_way(sample), 1)};
  }
  ways walks = walks_from(&s, "^^");
  if (walks.count == 0 && 2 * short_ones > count) {
    s.order = 1;
    walks = walks_from(&s, "^^");
    if (walks.count < count) walks = (ways){0};
  }
  return (piece){given.text, normalized(walks.count > 0 ? walks : given.ways)};
}

static piece set_entry(builder *b) {
  piece entry = letters(b);
  return random_between(b, 0, 4) ? entry : joined(b, entry, (piece){"_", one_way(" ")});
}

static piece rule_part(builder *b, const piece fields[3]) {
  size_t sort = random_between(b, 0, 5), chance = random_between(b, 1, 4) * 25;
  if (sort > 3) return sort == 4 ? letters(b) : (piece){"_", one_way(" ")};
  ways all = sort < 3 ? fields[sort].ways : normalized(either(fields[1].ways, fields[2].ways, 1));
  if (chance == 100) return (piece){format("$%c", "svc?"[sort]), all};
  return (piece){format("$%zu%c", chance, "svc?"[sort]),
                 normalized(either(one_way(""), all, (double)chance / (double)(100 - chance)))};
}

static piece make_set(builder *b, const char *id) {
  piece fields[3], rules = {.text = ""};
  for (size_t i = 0; i < 3; i++) fields[i] = choice(b, random_between(b, 1, 4), ", ", set_entry);
  const char *illegal = random_letters(b, 2);
  for (size_t n = random_between(b, 1, 3); n > 0; n--) {
    size_t weight = random_between(b, 1, 150);
    piece rule = plain("");
    for (size_t parts = random_between(b, 1, 4); parts > 0; parts--) {
      rule = joined(b, rule, rule_part(b, fields));
    }
    ways passing = valid_names(rule.ways, illegal);
    b->is_unusable |= passing.count == 0; // A rule that never passes would slow every draw.
    rules = (piece){format("%s%%%zu%s ", rules.text, weight, rule.text),
                    either(rules.ways, passing, (double)weight)};
  }
  return (piece){format("name \"%s\" { syllablesStart = \"%s\" phonemesVocals = \"%s\"\n"
                        "phonemesConsonants = \"%s\" illegal = \"%s\" rules = \"%s\" }",
                        id, fields[0].text, fields[1].text, fields[2].text, to_unicode(illegal),
                        rules.text),
                 normalized(rules.ways)};
}

static piece make_file(builder *b, namegen_kind kind, const char *id) {
  switch (kind) {
  case NAMEGEN_LIST: return choice(b, random_between(b, 1, 6), "\n", list_entry);
  case NAMEGEN_WORDS: return make_words(b);
  case NAMEGEN_HAT: return choice(b, random_between(b, 1, 3), "\n", other_generator);
  case NAMEGEN_ALIAS: return other_generator(b);
  case NAMEGEN_GRAMMAR: return make_grammar(b);
  case NAMEGEN_MARKOV: return make_markov(b);
  default: return make_set(b, id);
  }
}

// The piece's text is the new generator's id.
static piece make(builder *b, namegen_kind kind) {
  static const char *const EXTENSIONS[] = {"txt", "txt", "cfg", "", "grammar", "markov", "dat"};
  if (b->depth >= MOST_NESTED && (kind == NAMEGEN_HAT || kind == NAMEGEN_ALIAS))
    kind = NAMEGEN_LIST;
  const char *id = format("g%zu", b->files++), *filename = format("%s.%s", id, EXTENSIONS[kind]);
  b->depth++;
  piece file = make_file(b, kind, id);
  b->depth--;
  b->source = format("%s==> %s\n%s\n", b->source, filename, file.text);
  b->is_unusable |= file.ways.count == 0 || file.ways.combinations > MOST_COMBINATIONS;
  if (b->is_unusable) return plain("unusable");
  if (kind == NAMEGEN_ALIAS) {
    namegen_spec alias = {.kind = kind, .entries = LIST(file.text)};
    assert_ok(b->ng, namegen_define(b->ng, NULL, namegen_string(id), &alias));
  } else {
    load_text(b->ng, filename, file.text);
  }
  return (piece){kind == NAMEGEN_HAT ? format("hat.%s", id) : id, file.ways};
}

// ---- Models ----

static int compare_names(const void *a, const void *b) {
  return strcmp(((const model_name *)a)->name, ((const model_name *)b)->name);
}

// Converts the names to Unicode, sorts them, and sums the odds of equal ones. Returns how many
// remain.
static size_t merge_duplicates(ways all) {
  for (model_name *n = all.items; n < all.items + all.count; n++) {
    *n = (model_name){to_unicode(n->name), lower(n->name), n->odds};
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
  for (uint64_t random_state = seed * KIND_COUNT + kind;;) {
    builder b = {
        .ng = instance_with("generic.txt", "Unused"), .random_state = random_state, .source = ""};
    piece top = make(&b, kind);
    if (!b.is_unusable) {
      size_t count = merge_duplicates(top.ways);
      return (model){b.ng, top.text, b.source, top.ways.items, count, top.ways.combinations};
    }
    namegen_close(b.ng);
    random_state = b.random_state;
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
