#include "generator/search/search.h"

#include "base/random.h"
#include "generator/search/leftovers.h"
#include "generator/search/seeker.h"
#include "generator/search/sieve.h"
#include "generator/search/unavoidable.h"

// A roll's attempt counts the draws, the tries of the exact search, the names that a seeker finds,
// and then a listing's names.
enum {
  FIRST_EXACT_ATTEMPT = NG_SEARCH_BUDGET,
  FIRST_SOUGHT_ATTEMPT = FIRST_EXACT_ATTEMPT + NG_EXACT_REDRAWS,
  FIRST_LISTED_ATTEMPT = FIRST_SOUGHT_ATTEMPT + NG_GUIDED_BUDGET,
  FIRST_EXPLORED_ATTEMPT = 1 << 27, // Where a listing that has no recipes wouldn't do.
  ATTEMPTS_OF_A_SEARCH = 1 << 28,   // Each search backward has as many again.
};

enum { DRAWS_BEFORE_LEFTOVERS = 3 };

// What the draws of one search have come to.
typedef struct {
  size_t spent;
  bool has_own_list;
  namegen_text own_text; // Of the last.
} tries;

static ng_result draw_once(ng_scope *scope, const ng_prepared_node *prepared, uint64_t dice,
                           bool is_stable, namegen_name *name, tries *t) {
  ng_result result = {NG_FOUND, NG_NO_TEXT};
  ng_plan *plan = is_stable ? NULL : prepared->plan;
  if (plan && ng_is_flat(plan) && ng_run_plan(plan, dice, name)) {
    ng_charge(&scope->meter, NG_PRICE_OF_A_DRAW);
  } else {
    ng_draw draw =
        ng_draw_of(scope, prepared, name, NG_MOST_WORK_OF_A_DRAW - t->spent * NG_NODES_PER_DRAW);
    draw.is_stable = is_stable;
    result = ng_sample(&draw, prepared->node, dice, prepared->path);
    if (draw.work > NG_FREE_NODES) t->spent += (draw.work - NG_FREE_NODES) / NG_NODES_PER_DRAW;
    t->has_own_list |= draw.has_own_list;
    t->own_text = draw.own_text;
  }
  t->spent += 1 + (t->own_text.bytes ? t->own_text.length : name->length) / NG_BYTES_PER_DRAW;
  scope->meter.work += name->length / NG_BYTES_PER_DRAW * NG_NODES_PER_DRAW;
  return result;
}

// Its choices must all be in the recipe. Adds its cost to `*work`.
static ng_result draw_by_recipe(const ng_searcher *searcher, const ng_prepared_node *prepared,
                                const ng_filter *filter, const ng_roll *roll, namegen_name *name,
                                size_t *work) {
  ng_draw draw = ng_draw_of(searcher->scope, prepared, name, NG_MOST_WORK_OF_A_DRAW);
  draw.recipe = roll->recipe;
  draw.tries_once = true;
  ng_result result = ng_sample(&draw, prepared->node, roll->dice, prepared->path);
  *work += draw.work;
  if (result.outcome == NG_FOUND)
    result.outcome = ng_accept_roll(searcher, prepared, filter, roll, name, NG_NO_TEXT, work);
  return result;
}

// ---- Listings ----

// As if there were no distance, and nothing to avoid.
static ng_result pick_passing(ng_scope *scope, const ng_filter *filter, ng_roll *roll) {
  ng_filter plain = *filter;
  plain.ignores_distance = true;
  ng_result result =
      ng_sieve_pick(scope, roll->listing, &plain, ng_derive(roll->dice, 0), &roll->index);
  if (result.outcome >= NG_FILTERED) result.detail = NG_NO_TEXT;
  return result;
}

// A generator that only turned out to be small is listed after the whole budget of draws, whatever
// is cached, since that decides the name. But if its listing shows that all would fail, they
// needn't be made.
static bool is_time_to_list(const ng_searcher *searcher, const ng_prepared_node *prepared,
                            const ng_filter *filter) {
  if (ng_is_small(searcher, prepared)) return ng_listing_of(searcher, prepared) != NULL;
  if (!ng_is_listed(searcher, prepared)) return false;
  ng_roll roll = {.listing = ng_listing_of(searcher, prepared)};
  return pick_passing(searcher->scope, filter, &roll).outcome >= NG_REFUSED;
}

// Copies its name, and returns its own text.
static namegen_text listed_name(const ng_roll *roll, namegen_name *name) {
  namegen_text text = ng_entry(roll->listing->names, roll->index);
  name->length = text.length;
  memcpy(name->text, text.bytes, text.length);
  return ng_listed_own_text(roll->listing, roll->index);
}

// One text may come in several ways, with other parts, and only exploring tells those apart.
static ng_result pick_again(const ng_searcher *searcher, const ng_prepared_node *prepared,
                            const ng_filter *filter, ng_roll *roll) {
  bool explores = filter->avoided && roll->listing->odds && !roll->listing->recipes;
  if (explores) roll->listing = ng_explored_listing_of(searcher, prepared);
  if (!roll->listing) return (ng_result){NG_FILTERED, NG_LIMITED_SEARCH};
  ng_outcome outcome = ng_sieve_second_pick(searcher, prepared, filter, roll);
  roll->attempt =
      (uint32_t)((explores ? FIRST_EXPLORED_ATTEMPT : FIRST_LISTED_ATTEMPT) + roll->index);
  return (ng_result){outcome, NG_NO_TEXT};
}

// The first pick stands unless a distance or its parts refuse it. A second, among those that pass
// all, leaves their odds in proportion.
static ng_result finish_from_listing(const ng_searcher *searcher, const ng_prepared_node *prepared,
                                     const ng_filter *filter, ng_roll *roll, namegen_name *name) {
  ng_result result = pick_passing(searcher->scope, filter, roll);
  if (result.outcome == NG_FOUND) {
    roll->attempt = (uint32_t)(FIRST_LISTED_ATTEMPT + roll->index);
    size_t work = 0;
    namegen_text own_text = listed_name(roll, name);
    if (ng_accept_roll(searcher, prepared, filter, roll, name, own_text, &work) == NG_FOUND)
      return result;
  } else if (result.outcome != NG_TAKEN || !filter->avoided) {
    return result;
  }
  result = pick_again(searcher, prepared, filter, roll);
  if (result.outcome == NG_FOUND)
    result.outcome = ng_accept_name(filter, name, listed_name(roll, name));
  return result;
}

// ---- Steered draws ----
// `best` is how the draws before them failed.

static ng_seeker seeker_for(ng_pool *pool, const ng_filter *filter, uint64_t dice) {
  return ng_seeker_for(pool, filter->shape, (ng_order){.dice = ng_derive(dice, NG_GUIDED_DICE)});
}

static ng_result seek(const ng_searcher *searcher, const ng_prepared_node *prepared,
                      const ng_filter *filter, ng_roll *roll, namegen_name *name, ng_result best) {
  ng_pool *pool = ng_pool_new(searcher->scratch);
  ng_seeker seeker = seeker_for(pool, filter, roll->dice);
  ng_result result;
  for (roll->attempt = FIRST_SOUGHT_ATTEMPT;; roll->attempt++) {
    result = ng_seek(&seeker, searcher->scope, prepared, NG_GUIDED_BUDGET, name);
    if (result.outcome != NG_FOUND) break;
    if (filter->avoided) roll->recipe = ng_guided_recipe(seeker.guide, pool);
    ng_outcome outcome =
        ng_accept_roll(searcher, prepared, filter, roll, name, NG_NO_TEXT, &seeker.work);
    roll->recipe = NULL;
    if (outcome == NG_FOUND) break;
    if (outcome > best.outcome) best = (ng_result){outcome, NG_NO_TEXT};
  }
  if (result.outcome == NG_FOUND) roll->recipe = ng_guided_recipe(seeker.guide, searcher->scratch);
  ng_pool_free(pool);
  if (result.outcome == NG_FOUND || ng_is_fault(result.outcome)) return result;
  if (result.outcome == NG_OUT_OF_BUDGET && best.outcome >= NG_FILTERED)
    best.detail = NG_LIMITED_SEARCH;
  return best;
}

static const ng_recipe *exact_recipe(ng_exact *exact, const ng_prepared_node *prepared,
                                     uint64_t dice, size_t try, size_t *work) {
  return ng_exact_pick(exact, ng_derive(dice, NG_EXACT_DICE + try), prepared->path, work);
}

static ng_result search_for_shape(const ng_searcher *searcher, const ng_prepared_node *prepared,
                                  const ng_filter *filter, ng_roll *roll, namegen_name *name,
                                  ng_result best) {
  ng_exact *exact = ng_exact_for(searcher, prepared, filter->shape);
  if (!exact) return seek(searcher, prepared, filter, roll, name, best);
  if (!ng_exact_has_names(exact)) return best;
  for (size_t i = 0, work = 0; i < NG_EXACT_REDRAWS && work < NG_EXACT_REDRAW_BUDGET; i++) {
    roll->recipe = exact_recipe(exact, prepared, roll->dice, i, &work);
    roll->attempt = (uint32_t)(FIRST_EXACT_ATTEMPT + i);
    ng_result result = draw_by_recipe(searcher, prepared, filter, roll, name, &work);
    if (result.outcome == NG_FOUND) return result;
    if (result.outcome > best.outcome) best = result;
  }
  if (best.outcome >= NG_FILTERED) best.detail = NG_LIMITED_SEARCH;
  return best;
}

// ---- Going backward ----

// The roll is of a name that the language has found.
static ng_outcome accept_backward(const ng_searcher *searcher, const ng_prepared_node *prepared,
                                  const ng_filter *filter, ng_roll *roll, namegen_name *name) {
  roll->is_backward = true;
  ng_draw draw = ng_draw_of(searcher->scope, prepared, name, NG_EXPLORING_BUDGET);
  ng_outcome outcome = ng_draw_roll(searcher, prepared, *roll, &draw).outcome;
  if (outcome != NG_FOUND) return outcome;
  return ng_accept_roll(searcher, prepared, filter, roll, name, draw.own_text, &draw.work);
}

static ng_result search_backward(const ng_searcher *searcher, const ng_prepared_node *prepared,
                                 const ng_filter *filter, ng_roll *roll, namegen_name *name,
                                 ng_result best) {
  ng_filter testing = *filter;
  testing.only_tests = true;
  uint64_t dice = roll->dice;
  for (uint32_t i = 0; i < NG_BACKWARD_TRIES; i++) {
    *roll = (ng_roll){.dice = ng_derive(dice, NG_BACKWARD_DICE + i)};
    ng_result result =
        ng_search(searcher, ng_enter_language(searcher->scope, prepared), &testing, roll, name);
    ng_leave_language(searcher->scope, prepared);
    if (result.outcome != NG_FOUND) return result.outcome >= best.outcome ? result : best;
    roll->attempt += (i + 1) * ATTEMPTS_OF_A_SEARCH;
    ng_outcome outcome = accept_backward(searcher, prepared, filter, roll, name);
    if (outcome == NG_FOUND) return result;
    if (outcome > best.outcome) best.outcome = outcome;
    if (best.outcome >= NG_FILTERED) best.detail = NG_LIMITED_SEARCH;
  }
  return best;
}

// ---- The whole search ----

// A translation that is blocked leaves own text, which its nodes know nothing of. Any translation
// may keep some of that text, so its nodes don't tell its length.
static bool may_have_shape(const ng_searcher *searcher, const ng_prepared_node *prepared,
                           const ng_filter *filter) {
  if (!prepared->edition) return ng_may_have_shape(searcher, prepared, filter->shape);
  ng_shape start = {.start = filter->shape.start};
  bool may = ng_may_have_shape(searcher, ng_enter_language(searcher->scope, prepared), start);
  ng_leave_language(searcher->scope, prepared);
  return may || (filter->blocked && ng_may_have_shape(searcher, prepared, start));
}

static bool has_no_leftovers(const ng_searcher *searcher, const ng_prepared_node *prepared,
                             const ng_filter *filter) {
  return ng_has_no_leftovers(searcher, prepared->edition ? prepared->in_language : prepared,
                             filter);
}

// Whether it is time to look, and plain that all further draws would fail as the best has.
static bool is_hopeless(const ng_searcher *searcher, const ng_prepared_node *prepared,
                        const ng_filter *filter, size_t draws, bool is_proof_due, ng_outcome best) {
  if (best == NG_TAKEN)
    return draws == DRAWS_BEFORE_LEFTOVERS && has_no_leftovers(searcher, prepared, filter);
  if (best == NG_FILTERED && draws == NG_DRAWS_BEFORE_LISTING && filter->avoided &&
      ng_is_unavoidable(searcher, prepared, filter->avoided))
    return true;
  bool is_time =
      is_proof_due || (draws == NG_DRAWS_BEFORE_LISTING && ng_is_small(searcher, prepared));
  return best == NG_FILTERED && is_time && !may_have_shape(searcher, prepared, filter);
}

// A grown plan can't tell a draw's work. So if its name is refused, the search draws that again.
static bool first_draw_passes(const ng_searcher *searcher, const ng_prepared_node *prepared,
                              const ng_filter *filter, ng_roll *roll, namegen_name *name) {
  if (!prepared->plan || roll->is_stable ||
      !ng_run_growing_plan(prepared->plan, searcher->scratch, roll->dice, name))
    return false;
  ng_roll drawn = {.dice = roll->dice};
  size_t work = 0;
  if (ng_accept_roll(searcher, prepared, filter, &drawn, name, NG_NO_TEXT, &work) != NG_FOUND)
    return false;
  *roll = drawn;
  return true;
}

ng_result ng_search(const ng_searcher *searcher, const ng_prepared_node *prepared,
                    const ng_filter *filter, ng_roll *roll, namegen_name *name) {
  if (first_draw_passes(searcher, prepared, filter, roll, name))
    return (ng_result){NG_FOUND, NG_NO_TEXT};
  ng_result best = {NG_OUT_OF_BUDGET, NG_NO_TEXT};
  tries t = {0};
  for (size_t draws = 0, spent_before = 0; t.spent < NG_SEARCH_BUDGET; draws++) {
    bool is_proof_due = spent_before < NG_DRAWS_BEFORE_PROOF && t.spent >= NG_DRAWS_BEFORE_PROOF;
    spent_before = t.spent;
    if (draws > 0 && is_hopeless(searcher, prepared, filter, draws, is_proof_due, best.outcome))
      return (ng_result){best.outcome, NG_NO_TEXT};
    if (draws == NG_DRAWS_BEFORE_LISTING && is_time_to_list(searcher, prepared, filter)) break;
    uint64_t dice = ng_reroll(roll->dice, 0, draws);
    ng_result result = draw_once(searcher->scope, prepared, dice, roll->is_stable, name, &t);
    ng_roll drawn = {dice, .is_stable = roll->is_stable, .attempt = (uint32_t)draws};
    size_t work = 0;
    if (result.outcome == NG_FOUND)
      result.outcome = ng_accept_roll(searcher, prepared, filter, &drawn, name, t.own_text, &work);
    t.spent += work / NG_NODES_PER_DRAW;
    if (result.outcome == NG_FOUND) *roll = drawn;
    if (result.outcome == NG_FOUND || ng_is_fault(result.outcome)) return result;
    if (result.outcome > best.outcome) best = result;
  }
  roll->is_stable = false;
  roll->listing = ng_listing_of(searcher, prepared);
  if (roll->listing) return finish_from_listing(searcher, prepared, filter, roll, name);
  bool has_shape = !ng_is_any_shape(filter->shape);
  if (best.outcome >= NG_FILTERED) best.detail = has_shape ? NG_NO_TEXT : NG_LIMITED_SEARCH;
  if (prepared->edition && (has_shape || t.has_own_list))
    return search_backward(searcher, prepared, filter, roll, name, best);
  return has_shape ? search_for_shape(searcher, prepared, filter, roll, name, best) : best;
}

ng_result ng_search_leftovers(const ng_searcher *searcher, const ng_prepared_node *prepared,
                              const ng_filter *filter, ng_result taken, ng_roll *roll,
                              namegen_name *name) {
  if (taken.detail.length == 0) return taken;
  const ng_prepared_node *walked = ng_enter_language(searcher->scope, prepared);
  *roll = (ng_roll){roll->dice, .recipe = ng_first_leftover(searcher, walked, filter)};
  ng_leave_language(searcher->scope, prepared);
  if (!roll->recipe)
    return has_no_leftovers(searcher, prepared, filter) ? (ng_result){NG_TAKEN, NG_NO_TEXT} : taken;
  size_t work = 0;
  ng_outcome outcome = prepared->edition
                           ? accept_backward(searcher, prepared, filter, roll, name)
                           : draw_by_recipe(searcher, prepared, filter, roll, name, &work).outcome;
  return outcome == NG_FOUND ? (ng_result){NG_FOUND, NG_NO_TEXT} : taken;
}

void ng_expect_no_leftovers(const ng_searcher *searcher, const ng_prepared_node *prepared,
                            const ng_filter *filter) {
  ng_look_for_leftovers(searcher, ng_enter_language(searcher->scope, prepared), filter);
  ng_leave_language(searcher->scope, prepared);
}

// ---- The same name again ----

ng_roll ng_roll_again(const ng_searcher *searcher, const ng_prepared_node *prepared,
                      const ng_filter *filter, uint64_t dice, uint32_t attempt) {
  ng_roll roll = {dice, .attempt = attempt};
  if (attempt >= ATTEMPTS_OF_A_SEARCH) {
    dice = ng_derive(dice, NG_BACKWARD_DICE + attempt / ATTEMPTS_OF_A_SEARCH - 1);
    roll = ng_roll_again(searcher, ng_enter_language(searcher->scope, prepared), filter, dice,
                         attempt % ATTEMPTS_OF_A_SEARCH);
    ng_leave_language(searcher->scope, prepared);
    roll.is_backward = true;
  } else if (attempt >= FIRST_EXPLORED_ATTEMPT) {
    roll.listing = ng_explored_listing_of(searcher, prepared);
    roll.index = attempt - FIRST_EXPLORED_ATTEMPT;
  } else if (attempt >= FIRST_LISTED_ATTEMPT) {
    roll.listing = ng_listing_of(searcher, prepared);
    roll.index = attempt - FIRST_LISTED_ATTEMPT;
  } else if (attempt >= FIRST_SOUGHT_ATTEMPT) {
    namegen_name name;
    ng_pool *pool = ng_pool_new(searcher->scratch);
    ng_seeker seeker = seeker_for(pool, filter, dice);
    for (size_t i = FIRST_SOUGHT_ATTEMPT; i <= attempt; i++)
      ng_seek(&seeker, searcher->scope, prepared, NG_GUIDED_BUDGET, &name);
    roll.recipe = ng_guided_recipe(seeker.guide, searcher->scratch);
    ng_pool_free(pool);
  } else if (attempt >= FIRST_EXACT_ATTEMPT) {
    size_t work = 0;
    roll.recipe = exact_recipe(ng_exact_for(searcher, prepared, filter->shape), prepared, dice,
                               attempt - FIRST_EXACT_ATTEMPT, &work);
  } else {
    roll.dice = ng_reroll(dice, 0, attempt);
  }
  return roll;
}
