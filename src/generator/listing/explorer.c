#include "generator/listing/explorer.h"

#include "generator/listing/route.h"

#define NO_ATTEMPT SIZE_MAX

// A choice or an attempt on the way to the present combination.
typedef struct {
  size_t option, count; // An attempt has no options.
  size_t first_ending;  // Of those that lie under the present option.
  uint64_t share;       // The option's odds. 0 until a draw has taken it.
  ng_divisor total;
  const ng_recipe *recipe; // Up to here.
  bool is_hopeless;        // An attempt that has no way to succeed.
} branch;

// How one combination ended. Its weight starts at 1, and is scaled as each branch above it is left.
typedef struct {
  uint64_t weight;
  const ng_recipe *recipe;
  size_t failed_attempt;
  bool has_name;
} ending;

struct ng_explorer {
  ng_pool *pool;
  size_t most, draws;
  size_t probes_left;
  bool has_given_up;
  ng_route route;
  NG_ARRAY(branch) branches; // One for each stop.
  NG_ARRAY(ending) endings;
  ng_table names; // Of the endings that have one.
  ng_table own_texts;
  ng_result failure;
  size_t failed_attempt; // In the present draw.
};

static void start_draw(ng_explorer *e) {
  e->route.passed = 0;
  e->failed_attempt = NO_ATTEMPT;
}

ng_explorer *ng_explorer_new(ng_pool *pool, size_t most) {
  ng_explorer *e = NG_NEW(pool, ng_explorer);
  *e = (ng_explorer){.pool = pool, .most = most, .probes_left = NG_EXPLORING_PROBES};
  start_draw(e);
  return e;
}

static const ng_recipe *recipe_before(const ng_explorer *e, size_t index) {
  return index > 0 ? e->branches.items[index - 1].recipe : NULL;
}

static void drop_last_branch(ng_explorer *e) {
  e->branches.count--;
  ng_drop_last_stop(&e->route);
}

static size_t branch_at(ng_explorer *e, uint64_t path) {
  size_t index = ng_stop_at(e->pool, &e->route, path);
  if (index == e->branches.count) {
    NG_PUSH(e->pool, e->branches,
            (branch){.first_ending = e->endings.count, .recipe = recipe_before(e, index)});
  }
  return index;
}

size_t ng_explore_choice(ng_explorer *e, uint64_t path, const ng_options *options) {
  if (options->count == 1) return 0;
  size_t index = branch_at(e, path);
  branch *b = &e->branches.items[index];
  if (b->share > 0) return b->option;
  const uint64_t *totals = options->totals;
  if (e->probes_left > 0)
    b->option = (size_t)ng_below(ng_derive(path, e->probes_left), options->count);
  if (b->count == 0) b->total = ng_divisor_of(totals ? totals[options->count - 1] : options->count);
  b->count = options->count;
  b->share = ng_fixed_divide(totals ? ng_weight_at(totals, b->option) : 1, b->total);
  ng_recipe *recipe = NG_NEW(e->pool, ng_recipe);
  *recipe = (ng_recipe){path, b->option, recipe_before(e, index)};
  b->recipe = recipe;
  e->has_given_up |= options->count > e->most;
  return b->option;
}

// A choice's path is odd, so an even one is never taken for it.
size_t ng_begin_attempt(ng_explorer *e, const ng_node *node, uint64_t path) {
  return branch_at(e, ng_mix(path ^ (uintptr_t)node) << 1);
}

bool ng_is_hopeless(const ng_explorer *e, size_t attempt) {
  return e->branches.items[attempt].is_hopeless;
}

// Only the innermost would draw again.
void ng_fail_attempt(ng_explorer *e, size_t attempt) {
  if (e->failed_attempt == NO_ATTEMPT) e->failed_attempt = attempt;
}

bool ng_has_failed_attempt(const ng_explorer *e) {
  return e->failed_attempt != NO_ATTEMPT;
}

// Returns true if nothing passed. One more draw then finds out where its failure leads.
static bool leave_attempt(ng_explorer *e, size_t attempt) {
  branch *b = &e->branches.items[attempt];
  size_t kept = b->first_ending;
  uint64_t total = 0;
  for (size_t i = kept; i < e->endings.count; i++) {
    if (e->endings.items[i].failed_attempt == attempt) continue;
    total += e->endings.items[i].weight;
    e->endings.items[kept++] = e->endings.items[i];
  }
  if (kept == e->endings.count) return false;
  e->endings.count = kept;
  ng_divisor divisor = ng_divisor_of(total);
  for (size_t i = b->first_ending; i < kept; i++) {
    e->endings.items[i].weight = ng_fixed_divide(e->endings.items[i].weight, divisor);
  }
  return b->is_hopeless = total == 0;
}

// Returns true if the choice has another option, which it then takes.
static bool leave_option(ng_explorer *e, branch *b) {
  for (size_t i = b->first_ending; i < e->endings.count; i++) {
    e->endings.items[i].weight = ng_fixed_multiply(e->endings.items[i].weight, b->share);
  }
  b->first_ending = e->endings.count;
  b->share = 0;
  return ++b->option < b->count;
}

static bool backtrack(ng_explorer *e) {
  for (; e->branches.count > 0; drop_last_branch(e)) {
    branch *last = &e->branches.items[e->branches.count - 1];
    if (last->count == 0 ? leave_attempt(e, e->branches.count - 1) : leave_option(e, last))
      return true;
  }
  return false;
}

// The first draws take random ways, which spares a huge generator a long walk to the limit. The
// product of a way's numbers of options is, on average, the number of combinations.
static bool finish_probe(ng_explorer *e) {
  uint64_t ways = 1, hopeless = (uint64_t)e->most * NG_HOPELESS_FACTOR;
  for (size_t i = 0; i < e->branches.count && ways <= hopeless; i++) {
    if (e->branches.items[i].count > 0) ways *= e->branches.items[i].count;
  }
  e->has_given_up |= ways > hopeless && e->probes_left == 1;
  e->probes_left = ways > hopeless ? e->probes_left - 1 : 0;
  while (e->branches.count > 0) drop_last_branch(e);
  start_draw(e);
  return !e->has_given_up;
}

static void add_name(ng_explorer *e, namegen_text name, namegen_text own_text) {
  if (own_text.bytes) {
    while (e->own_texts.count < e->names.count)
      ng_table_add(e->pool, &e->own_texts, NG_TEXT(""), 0);
    ng_table_add(e->pool, &e->own_texts, own_text, 0);
  }
  ng_table_add(e->pool, &e->names, name, 0);
}

bool ng_explore_next(ng_explorer *e, ng_result result, namegen_text name, namegen_text own_text) {
  if (e->probes_left > 0) return finish_probe(e);
  if (ng_is_fault(result.outcome) || result.outcome > e->failure.outcome) e->failure = result;
  if (ng_is_fault(result.outcome)) return false;
  bool has_name = result.outcome == NG_FOUND;
  if (has_name) add_name(e, name, own_text);
  NG_PUSH(e->pool, e->endings,
          (ending){NG_CERTAIN, recipe_before(e, e->branches.count), e->failed_attempt, has_name});
  e->has_given_up |= result.outcome == NG_OUT_OF_BUDGET || e->names.count > e->most ||
                     ++e->draws > e->most * (1 + NG_FAILURES_PER_NAME);
  start_draw(e);
  return !e->has_given_up && backtrack(e);
}

const ng_listing *ng_explored_listing(ng_explorer *e) {
  if (e->has_given_up) return NULL;
  ng_odds *odds = NG_NEW_MANY(e->pool, ng_odds, e->names.count);
  const ng_recipe **recipes = NG_NEW_MANY(e->pool, const ng_recipe *, e->names.count);
  for (size_t i = 0, named = 0; i < e->endings.count; i++) {
    if (!e->endings.items[i].has_name) continue;
    odds[named].weight = e->endings.items[i].weight;
    recipes[named++] = e->endings.items[i].recipe;
  }
  ng_discard(e->pool, e->endings.items, e->endings.capacity * sizeof(ending));
  ng_listing *listing = NG_NEW(e->pool, ng_listing);
  *listing =
      (ng_listing){&e->names, odds, e->failure, .recipes = recipes, .own_texts = &e->own_texts};
  return listing;
}
