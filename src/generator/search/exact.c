#include "generator/search/exact.h"

#include "generator/draw/sampler.h"
#include "generator/search/tally.h"

static bool passes(const ng_exact *e, ng_ending end) {
  return end.progress.matched == e->prefix.length && end.length >= e->min_length;
}

static ng_chance chance_of_passing(ng_exact *e) {
  const ng_tally *t = ng_tally_of(e, e->root);
  ng_chance sum = {0};
  for (ng_cursor c = {0}; ng_next_ending(t, &c);) {
    if (passes(e, c.end)) sum = ng_chance_sum(sum, c.chance);
  }
  return sum;
}

ng_exact *ng_exact_new(ng_pool *pool, ng_scope *scope, const ng_node *node,
                       const ng_setting *settings, ng_shape shape) {
  ng_exact *e = NG_NEW(pool, ng_exact);
  *e = (ng_exact){pool,
                  ng_pool_new(pool),
                  scope,
                  settings,
                  ng_decompose_prefix(pool, shape.start),
                  shape.min_length,
                  shape.max_length,
                  ng_item_for(node, (ng_item){0}),
                  .most_work = NG_EXACT_BUDGET};
  if (node->kind == NG_GUARD_NODE) e->root.part = 0; // Scaling all names alike changes nothing.
  if (e->max_length >= NAMEGEN_MAX_NAME_BYTES) e->max_length = 0;
  bool is_possible = e->min_length <= (e->max_length ? e->max_length : NAMEGEN_MAX_NAME_BYTES);
  if (is_possible) e->passing = chance_of_passing(e);
  ng_charge(&scope->meter, e->work);
  e->most_work = SIZE_MAX;
  return e->has_given_up ? NULL : e;
}

bool ng_exact_has_names(const ng_exact *e) {
  return e->passing.digits != 0;
}

// An item whose ending is settled, and whose way there is still to be chosen.
typedef struct {
  ng_item item;
  ng_ending end;
  uint64_t path;
} goal;

static ng_ending choose_ending(ng_exact *e, uint64_t random) {
  const ng_tally *t = ng_tally_of(e, e->root);
  ng_chance point = ng_chance_below(random, e->passing), sum = {0};
  ng_ending chosen = {0};
  for (ng_cursor c = {0}; !ng_is_likelier(sum, point) && ng_next_ending(t, &c);) {
    if (!passes(e, c.end)) continue;
    sum = ng_chance_sum(sum, c.chance);
    chosen = c.end;
  }
  return chosen;
}

static ng_way choose_way(ng_exact *e, goal g, uint64_t random) {
  const ng_tally *t = ng_tally_of(e, g.item);
  size_t row = 0;
  while (!ng_is_same_progress(t->rows.items[row].progress, g.end.progress)) row++;
  ng_sink s = {.wanted = g.end,
               .point = ng_chance_below(random, t->rows.items[row].by_length.items[g.end.length])};
  ng_offer_ways(e, &s, g.item);
  return s.chosen;
}

static uint64_t path_under(uint64_t path, uint32_t child) {
  return child == NG_NONE ? path : ng_child_path(path, child);
}

const ng_recipe *ng_exact_pick(ng_exact *e, uint64_t dice, uint64_t path, size_t *work) {
  ng_pool *pool = e->recipe_pool;
  ng_pool_clear(pool);
  const ng_recipe *recipe = NULL;
  NG_ARRAY(goal) goals = {0};
  NG_PUSH(pool, goals, (goal){e->root, choose_ending(e, ng_derive(dice, 0)), path});
  e->work = 0;
  // A draw that needs more goals than it may visit nodes would fail anyway.
  for (size_t i = 1; goals.count > 0 && i < NG_MOST_WORK_OF_A_DRAW && e->work < NG_EXACT_BUDGET;
       i++) {
    goal g = goals.items[--goals.count];
    uint64_t random = ng_derive(dice, i);
    ng_way w = choose_way(e, g, random);
    if (w.option_count > 0) {
      ng_recipe *choice = NG_NEW(pool, ng_recipe);
      *choice = (ng_recipe){path_under(g.path, w.choice_child),
                            w.option + (size_t)ng_below(ng_mix(random), w.option_count), recipe};
      recipe = choice;
    }
    if (w.first.node) NG_PUSH(pool, goals, (goal){w.first, w.first_end, g.path});
    if (w.second.node)
      NG_PUSH(pool, goals, (goal){w.second, w.second_end, path_under(g.path, w.second_child)});
  }
  *work += e->work;
  ng_charge(&e->scope->meter, e->work);
  return recipe;
}
