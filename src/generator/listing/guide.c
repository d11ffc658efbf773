#include "generator/listing/guide.h"

#include "base/unicode.h"
#include "generator/analysis/letters.h"
#include "generator/listing/route.h"
#include "generator/table/urn.h"

typedef NG_ARRAY(uint32_t) option_list;

typedef struct {
  uint64_t path;
  size_t option;
  size_t tries, most_tries;
  bool is_due; // For another option, which it takes when a draw next comes by.
  // After the first option come the guesses, and then all the others: out of the urn if they have
  // weights, and otherwise in strides from the first.
  option_list guesses;
  ng_urn urn;
  size_t first, stride;
  // While the choice has shown only through this cell, options that give it one text are alike.
  const ng_variable *cell;
  ng_map cell_texts;
  bool has_new_option;
} branch;

struct ng_guide {
  ng_pool *pool;
  uint32_t min_length, max_length;
  namegen_text prefix; // Its bare letters.
  ng_buffer letters;
  ng_order order;
  uint64_t rolls;
  ng_route route;
  NG_ARRAY(branch) branches;
  bool is_dead_end;
  // Of the present round.
  ng_pool *round_pool;
  ng_map visits; // How often each kind of draft has come to each choice.
  size_t width;  // How many of those visits try every option.
  bool has_left_out;
};

// ---- Drafts ----

static namegen_text letters_of(ng_guide *g, namegen_text text) {
  return ng_bare_letters(g->pool, &g->letters, text);
}

// How much of the start of `text` stands anywhere in the prefix.
static size_t likeness(const ng_guide *g, namegen_text text, size_t *work) {
  size_t longest = 0, compared = 0;
  for (size_t at = 0; longest < text.length && at + longest < g->prefix.length; at++) {
    size_t shared = ng_shared_length(ng_skip(g->prefix, at), text);
    compared += 1 + shared;
    if (shared > longest) longest = shared;
  }
  *work += compared / NG_GUARDED_BYTES_PER_NODE;
  return longest;
}

// A draft is unlikely if it can only pass once a step has changed its text.
typedef enum { HOPELESS, UNLIKELY, LIKELY } prospect;

// It also adds the draft's kind to the hash.
static prospect judge(ng_guide *g, const ng_draft *draft, uint64_t *kind) {
  namegen_text finished = ng_slice(draft->text, 0, draft->finished);
  *draft->work += 1 + draft->text.length / NG_GUARDED_BYTES_PER_NODE;
  if (g->max_length && ng_least_length(finished) > g->max_length) return HOPELESS;
  if (g->min_length || g->max_length) *kind = ng_derive(*kind, ng_count_code_points(draft->text));
  if (g->prefix.length == 0) return LIKELY;
  namegen_text letters = letters_of(g, finished);
  size_t matched = ng_shared_length(letters, g->prefix);
  *kind = ng_derive(*kind, matched);
  if (matched == g->prefix.length) return LIKELY;
  if (matched < letters.length) return HOPELESS;
  letters = letters_of(g, ng_skip(draft->text, draft->finished));
  size_t alike = likeness(g, letters, draft->work);
  *kind = ng_derive(*kind, alike);
  // Any text may start with the prefix's last letter, so it must cover half of what is left.
  bool runs_off_the_end = 2 * alike >= g->prefix.length - matched &&
                          ng_ends_with(g->prefix, ng_slice(letters, 0, alike));
  return alike == letters.length || runs_off_the_end ? LIKELY : UNLIKELY;
}

// Counts this one.
static size_t visits_of(ng_guide *g, uint64_t kind, size_t *work) {
  bool is_new;
  size_t *visits = ng_memo(g->round_pool, &g->visits, NG_BYTES_OF(kind), sizeof *visits, &is_new);
  if (is_new) *work += NG_NODES_PER_DRAW;
  return ++*visits;
}

// ---- The order of a choice's options ----

static uint64_t roll(ng_guide *g) {
  return ng_derive(g->order.dice, g->rolls++);
}

static void guess(ng_guide *g, branch *b, const ng_range *range, uint64_t number) {
  if (number >= range->low && number - range->low < range->count)
    NG_PUSH(g->round_pool, b->guesses, (uint32_t)(number - range->low));
}

// It may be followed by any digits.
static void guess_from(ng_guide *g, branch *b, const ng_range *range, uint64_t start) {
  uint64_t end = (uint64_t)range->low + range->count;
  for (uint64_t span = 1; start > 0 && start * span < end; span *= 10)
    guess(g, b, range, start * span + ng_below(roll(g), span));
}

// A long range can't be tried whole: so the numbers that the prefix spells, and one of each length.
static void guess_numbers(ng_guide *g, branch *b, const ng_range *range) {
  uint64_t end = (uint64_t)range->low + range->count;
  for (size_t start = 0; start < g->prefix.length; start++) {
    uint64_t number = 0;
    for (size_t at = start; at < g->prefix.length && at - start < NG_MOST_RANGE_DIGITS; at++) {
      unsigned digit = (unsigned)(g->prefix.bytes[at] - '0');
      if (digit > 9) break;
      number = number * 10 + digit;
      (at + 1 < g->prefix.length || number == 0 ? guess : guess_from)(g, b, range, number);
    }
  }
  guess(g, b, range, range->low);
  guess(g, b, range, end - 1);
  guess_from(g, b, range, 1);
}

static size_t common_divisor(size_t a, size_t b) {
  return b == 0 ? a : common_divisor(b, a % b);
}

// One that meets every option before it comes back.
static size_t random_stride(ng_guide *g, size_t count) {
  size_t stride = 1 + (size_t)ng_below(roll(g), count);
  while (common_divisor(stride, count) != 1) stride++;
  return stride;
}

static size_t next_by_weight(ng_guide *g, branch *b, const ng_options *options, size_t *work) {
  if (!b->urn.sums) {
    uint64_t *weights = NG_NEW_MANY(g->round_pool, uint64_t, options->count);
    for (size_t i = 0; i < options->count; i++) weights[i] = ng_weight_at(options->totals, i);
    b->urn = ng_urn_of(weights, options->count);
    *work += options->count / NG_NODES_PER_DRAW;
  }
  ng_take_from_urn(&b->urn, b->option, ng_weight_at(options->totals, b->option));
  return b->urn.total > 0 ? ng_pick_from_urn(&b->urn, roll(g)) : b->option;
}

static size_t next_option(ng_guide *g, branch *b, const ng_options *options, size_t *work) {
  if (options->totals && g->order.dice) return next_by_weight(g, b, options, work);
  if (b->tries <= b->guesses.count) return b->guesses.items[b->tries - 1];
  if (!b->stride) b->stride = g->order.dice ? random_stride(g, options->count) : 1;
  return (size_t)((b->first + (uint64_t)(b->tries - b->guesses.count) * b->stride) %
                  options->count);
}

// ---- Choices ----

static branch new_branch(ng_guide *g, const ng_draft *draft, uint64_t path,
                         const ng_options *options, const ng_range *range) {
  size_t first = g->order.dice ? ng_choose(options, roll(g)) : 0;
  branch b = {path,
              first,
              .tries = 1,
              .most_tries = 1,
              .first = first,
              .cell = draft->cell,
              .has_new_option = true};
  uint64_t kind = ng_derive(path ^ draft->context, options->count);
  prospect outlook = judge(g, draft, &kind);
  if (g->order.tries_all && outlook != HOPELESS) {
    b.most_tries = options->count;
    return b;
  }
  size_t width = outlook == LIKELY ? g->width : g->width / NG_GUIDED_DOUBT;
  g->is_dead_end = outlook == HOPELESS || width == 0;
  if (outlook == HOPELESS) return b;
  if (width > 0 && visits_of(g, kind, draft->work) <= width) b.most_tries = options->count;
  bool is_long = range && b.most_tries / NG_GUIDED_NUMBERS > g->width;
  g->has_left_out |= is_long || b.most_tries == 1;
  if (is_long) {
    guess_numbers(g, &b, range);
    b.most_tries = b.guesses.count + NG_GUIDED_NUMBERS * g->width;
  }
  return b;
}

ng_guide *ng_guide_new(ng_pool *pool, ng_shape shape, ng_order order) {
  ng_guide *g = NG_NEW(pool, ng_guide);
  *g = (ng_guide){pool, shape.min_length, shape.max_length, .order = order, .width = 1};
  g->round_pool = ng_pool_new(pool);
  g->prefix = ng_copy(pool, letters_of(g, shape.start));
  return g;
}

size_t ng_guided_choice(ng_guide *g, const ng_draft *draft, uint64_t path,
                        const ng_options *options, const ng_range *range) {
  if (options->count == 1 || g->is_dead_end) return 0;
  size_t index = ng_stop_at(g->pool, &g->route, path);
  if (index == g->branches.count)
    NG_PUSH(g->pool, g->branches, new_branch(g, draft, path, options, range));
  branch *b = &g->branches.items[index];
  if (b->is_due) {
    b->option = next_option(g, b, options, draft->work);
    b->tries++;
    b->is_due = false;
    b->has_new_option = true;
  }
  if (b->cell != draft->cell) b->cell = NULL;
  return b->option;
}

void ng_show_cell_to_guide(ng_guide *g, const ng_variable *cell, namegen_text text) {
  if (g->is_dead_end || g->route.passed == 0) return;
  branch *latest = &g->branches.items[g->route.passed - 1];
  if (latest->cell != cell || !latest->has_new_option) return;
  latest->has_new_option = false;
  g->is_dead_end = ng_map_get(&latest->cell_texts, text) != NULL;
  if (!g->is_dead_end) ng_map_add(g->round_pool, &latest->cell_texts, ng_copy(g->round_pool, text));
}

bool ng_is_dead_end(const ng_guide *g) {
  return g->is_dead_end;
}

const ng_recipe *ng_guided_recipe(const ng_guide *g, ng_pool *pool) {
  ng_recipe *recipe = NG_NEW_MANY(pool, ng_recipe, g->branches.count + 1);
  for (size_t i = 0; i < g->branches.count; i++)
    recipe[i + 1] = (ng_recipe){g->branches.items[i].path, g->branches.items[i].option, &recipe[i]};
  return &recipe[g->branches.count];
}

static bool start_round(ng_guide *g) {
  if (!g->has_left_out) return false;
  ng_pool_clear(g->round_pool);
  g->visits = (ng_map){0};
  g->width *= NG_GUIDED_WIDENING;
  g->has_left_out = false;
  return true;
}

bool ng_guide_next(ng_guide *g) {
  g->route.passed = 0;
  g->is_dead_end = false;
  for (; g->branches.count > 0; g->branches.count--, ng_drop_last_stop(&g->route)) {
    branch *last = &g->branches.items[g->branches.count - 1];
    last->is_due = last->tries < last->most_tries;
    if (last->is_due) return true;
    if (last->urn.sums)
      ng_discard(g->round_pool, last->urn.sums, last->urn.count * sizeof(uint64_t));
  }
  return start_round(g);
}
