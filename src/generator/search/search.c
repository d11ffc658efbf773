#include "generator/search/search.h"

#include "base/random.h"
#include "generator/search/seeker.h"

// A roll's attempt counts the draws, the tries of the exact search, the names that a seeker finds,
// and then a listing's names.
enum {
  FIRST_EXACT_ATTEMPT = NG_SEARCH_BUDGET,
  FIRST_SOUGHT_ATTEMPT = FIRST_EXACT_ATTEMPT + NG_EXACT_REDRAWS,
  FIRST_LISTED_ATTEMPT = FIRST_SOUGHT_ATTEMPT + NG_GUIDED_BUDGET,
};

ng_outcome ng_accept_name(const ng_filter *filter, namegen_name *name) {
  ng_fold_space space;
  namegen_text folded = NG_NO_TEXT;
  name->text[name->length] = '\0';
  ng_outcome outcome =
      ng_filter_name(filter, (namegen_text){name->text, name->length}, &space, &folded);
  if (outcome != NG_FOUND || !filter->taken) return outcome;
  return ng_name_set_add(filter->taken, folded) ? NG_FOUND : NG_TAKEN;
}

static ng_result draw_once(ng_scope *scope, const ng_prepared_node *prepared, uint64_t dice,
                           struct ng_stable_trees *stable, namegen_name *name, size_t *spent) {
  ng_result result = {NG_FOUND, NG_NO_TEXT};
  size_t cost = 1;
  if (stable || !prepared->plan || !ng_plan_run(prepared->plan, dice, name)) {
    ng_draw draw = {scope, name, NG_MOST_WORK_OF_A_DRAW - *spent * NG_NODES_PER_DRAW,
                    .settings = prepared->settings, .stable = stable};
    result = ng_sample(&draw, prepared->node, dice, prepared->path);
    if (draw.work > NG_FREE_NODES) cost += (draw.work - NG_FREE_NODES) / NG_NODES_PER_DRAW;
  }
  cost += name->length / NG_BYTES_PER_DRAW;
  *spent += cost;
  scope->work += cost * NG_NODES_PER_DRAW;
  return result;
}

static ng_result pick_passing(const ng_searcher *searcher, const ng_prepared_node *prepared,
                              const ng_filter *filter, ng_roll *roll) {
  ng_cache *cache = ng_listing_cache(prepared);
  ng_result result = ng_sieve_pick(cache->pool, searcher->scope, &cache->sieves, roll->listing,
                                   filter, ng_derive(roll->dice, 0), &roll->index);
  if (result.outcome >= NG_FILTERED) result.detail = NG_NO_TEXT;
  return result;
}

// A generator that only turned out to be small is listed after the whole budget of draws, whatever
// is cached, since that decides the name. But if its listing shows that all would fail, they
// needn't be made.
static bool is_time_to_list(const ng_searcher *searcher, ng_prepared_node *prepared,
                            const ng_filter *filter) {
  if (ng_is_small(searcher, prepared)) return ng_listing_of(searcher, prepared) != NULL;
  if (!ng_is_listed(prepared)) return false;
  ng_roll roll = {.listing = ng_listing_of(searcher, prepared)};
  return pick_passing(searcher, prepared, filter, &roll).outcome >= NG_REFUSED;
}

static ng_result finish_from_listing(const ng_searcher *searcher, ng_prepared_node *prepared,
                                     const ng_filter *filter, ng_roll *roll, namegen_name *name) {
  ng_result result = pick_passing(searcher, prepared, filter, roll);
  if (result.outcome != NG_FOUND) return result;
  roll->attempt = (uint32_t)(FIRST_LISTED_ATTEMPT + roll->index);
  namegen_text text = ng_entry(roll->listing->names, roll->index);
  name->length = text.length;
  memcpy(name->text, text.bytes, text.length);
  return (ng_result){ng_accept_name(filter, name), NG_NO_TEXT};
}

static const ng_recipe *exact_recipe(ng_exact *exact, const ng_prepared_node *prepared,
                                     uint64_t dice, size_t try, size_t *work) {
  return ng_exact_pick(exact, ng_derive(dice, NG_EXACT_DICE + try), prepared->path, work);
}

static ng_seeker seeker_for(ng_pool *pool, ng_scope *scope, const ng_prepared_node *prepared,
                            const ng_filter *filter, uint64_t dice, namegen_name *name) {
  return ng_seeker_for(pool, (ng_draw){scope, name, .settings = prepared->settings}, prepared->node,
                       prepared->path, filter, ng_derive(dice, NG_GUIDED_DICE));
}

// In this and the next, `best` is how the draws before it failed.
static ng_result seek(const ng_searcher *searcher, const ng_prepared_node *prepared,
                      const ng_filter *filter, ng_roll *roll, namegen_name *name, ng_result best) {
  ng_pool *pool = ng_pool_new(searcher->scratch);
  ng_seeker seeker = seeker_for(pool, searcher->scope, prepared, filter, roll->dice, name);
  ng_result result;
  for (roll->attempt = FIRST_SOUGHT_ATTEMPT; (result = ng_seek(&seeker)).outcome == NG_FOUND;
       roll->attempt++) {
    ng_outcome outcome = ng_accept_name(filter, name);
    if (outcome == NG_FOUND) break;
    if (outcome > best.outcome) best = (ng_result){outcome, NG_NO_TEXT};
  }
  if (result.outcome == NG_FOUND)
    roll->recipe = ng_guided_recipe(seeker.draw.guide, searcher->scratch);
  ng_pool_free(pool);
  if (result.outcome == NG_FOUND || ng_is_fault(result.outcome)) return result;
  if (result.outcome == NG_OUT_OF_BUDGET && best.outcome >= NG_FILTERED)
    best.detail = NG_LIMITED_SEARCH;
  return best;
}

static ng_result search_exactly(const ng_searcher *searcher, const ng_prepared_node *prepared,
                                const ng_filter *filter, ng_roll *roll, namegen_name *name,
                                ng_result best) {
  ng_exact *exact = ng_has_shape(filter) ? ng_exact_for(searcher, prepared, filter) : NULL;
  if (exact && !ng_exact_has_names(exact)) return best;
  if (!exact && ng_has_shape(filter)) return seek(searcher, prepared, filter, roll, name, best);
  size_t work = 0;
  for (size_t i = 0; exact && i < NG_EXACT_REDRAWS && work < NG_EXACT_REDRAW_BUDGET; i++) {
    const ng_recipe *recipe = exact_recipe(exact, prepared, roll->dice, i, &work);
    ng_draw draw = {searcher->scope,        name,
                    NG_MOST_WORK_OF_A_DRAW, .settings = prepared->settings,
                    .recipe = recipe,       .tries_once = true};
    ng_result result = ng_sample(&draw, prepared->node, roll->dice, prepared->path);
    work += draw.work;
    if (result.outcome == NG_FOUND) result.outcome = ng_accept_name(filter, name);
    if (result.outcome == NG_FOUND || result.outcome > best.outcome) best = result;
    roll->recipe = recipe;
    roll->attempt = (uint32_t)(FIRST_EXACT_ATTEMPT + i);
    if (result.outcome == NG_FOUND) break;
  }
  searcher->scope->work += work;
  if (best.outcome >= NG_FILTERED) best.detail = NG_LIMITED_SEARCH;
  return best;
}

ng_result ng_search(const ng_searcher *searcher, ng_prepared_node *prepared,
                    const ng_filter *filter, ng_roll *roll, namegen_name *name) {
  ng_result best = {NG_OUT_OF_BUDGET, NG_NO_TEXT};
  for (size_t draws = 0, spent = 0; spent < NG_SEARCH_BUDGET; draws++) {
    if (draws == NG_DRAWS_BEFORE_LISTING && is_time_to_list(searcher, prepared, filter)) break;
    uint64_t dice = ng_reroll(roll->dice, 0, draws);
    ng_result result = draw_once(searcher->scope, prepared, dice, roll->stable, name, &spent);
    if (result.outcome == NG_FOUND) result.outcome = ng_accept_name(filter, name);
    if (result.outcome == NG_FOUND)
      *roll = (ng_roll){dice, .stable = roll->stable, .attempt = (uint32_t)draws};
    if (result.outcome == NG_FOUND || ng_is_fault(result.outcome)) return result;
    if (result.outcome > best.outcome) best = result;
  }
  roll->stable = NULL;
  roll->listing = ng_listing_of(searcher, prepared);
  if (roll->listing) return finish_from_listing(searcher, prepared, filter, roll, name);
  if (best.outcome >= NG_FILTERED) best.detail = NG_NO_TEXT;
  return search_exactly(searcher, prepared, filter, roll, name, best);
}

ng_roll ng_roll_again(const ng_searcher *searcher, ng_prepared_node *prepared,
                      const ng_filter *filter, uint64_t dice, uint32_t attempt) {
  ng_roll roll = {dice, .attempt = attempt};
  if (attempt >= FIRST_LISTED_ATTEMPT) {
    roll.listing = ng_listing_of(searcher, prepared);
    roll.index = attempt - FIRST_LISTED_ATTEMPT;
  } else if (attempt >= FIRST_SOUGHT_ATTEMPT) {
    namegen_name name;
    ng_pool *pool = ng_pool_new(searcher->scratch);
    ng_seeker seeker = seeker_for(pool, searcher->scope, prepared, filter, dice, &name);
    for (size_t i = FIRST_SOUGHT_ATTEMPT; i <= attempt; i++) ng_seek(&seeker);
    roll.recipe = ng_guided_recipe(seeker.draw.guide, searcher->scratch);
    ng_pool_free(pool);
  } else if (attempt >= FIRST_EXACT_ATTEMPT) {
    size_t work = 0;
    roll.recipe = exact_recipe(ng_exact_for(searcher, prepared, filter), prepared, dice,
                               attempt - FIRST_EXACT_ATTEMPT, &work);
    searcher->scope->work += work;
  } else {
    roll.dice = ng_reroll(dice, 0, attempt);
  }
  return roll;
}

bool ng_repeat_draw(const ng_searcher *searcher, ng_prepared_node *prepared, ng_roll roll,
                    ng_draw *draw) {
  *draw = (ng_draw){searcher->scope, .most_work = NG_EXPLORING_BUDGET,
                    .settings = prepared->settings, .recipe = roll.recipe, .stable = roll.stable};
  if (!roll.listing) return true;
  if (roll.listing->recipes) {
    draw->recipe = roll.listing->recipes[roll.index];
    return true;
  }
  namegen_text name = ng_entry(roll.listing->names, roll.index);
  return ng_find_recipe(searcher, prepared, name, &draw->recipe).outcome == NG_FOUND;
}
