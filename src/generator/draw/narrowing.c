#include "generator/draw/narrowing.h"

#include "base/lines.h"
#include "base/unicode.h"
#include "generator/analysis/reach.h"
#include "generator/draw/actions.h"
#include "generator/draw/pins.h"
#include "generator/draw/uses.h"
#include "generator/draw/variables.h"
#include "generator/table/condition.h"

// As `unisex` does in a cell, and not in a setting.
static bool is_cell_for_any(ng_scope *scope, const ng_step *step, namegen_text text) {
  const ng_variable *variable = step->variable ? step->variable->variable : NULL;
  return variable && variable->stem && ng_means_any(variable->column, ng_trim(text)) &&
         ng_gives_cell(scope, variable);
}

static ng_outcome add_comparison(ng_sampler *s, const ng_step *step, namegen_text text) {
  ng_comparison *comparison = NG_NEW(s->pool, ng_comparison);
  *comparison = (ng_comparison){step->relation, .column = step->key};
  if (!ng_read_decimal(text, &comparison->number))
    return ng_fail_draw(s, NG_NO_NUMBER, step->spelling);
  if (++s->step_settings > NAMEGEN_MAX_SETTINGS) return NG_TOO_MANY_SETTINGS;
  ng_setting *setting = NG_NEW(s->pool, ng_setting);
  *setting =
      (ng_setting){.spelling = step->spelling, .outer = s->settings, .comparison = comparison};
  s->settings = setting;
  return NG_FOUND;
}

// The step before it is drawn only if this one sets nothing, and it is a fallback.
static ng_outcome add_setting(ng_sampler *s, const ng_node *node, size_t index) {
  for (;; index--) {
    const ng_step *step = &node->steps.items[index];
    namegen_text text;
    ng_outcome outcome = ng_get_argument(s, step, &text);
    if (outcome != NG_FOUND) return outcome;
    if (text.length > 0 && !is_cell_for_any(s->scope, step, text)) {
      return step->kind == NG_SET_STEP ? ng_add_setting(s, step, &text, 1)
                                       : add_comparison(s, step, text);
    }
    if (index == 0 || !ng_is_fallback(node, index - 1)) return NG_FOUND;
  }
}

// A variable has its frame's settings, so it doesn't see those before it.
static ng_outcome add_settings(ng_sampler *s, const ng_node *node) {
  ng_outcome outcome = NG_FOUND;
  for (size_t i = 0; i < node->steps.count && outcome == NG_FOUND; i++) {
    ng_step_kind kind = node->steps.items[i].kind;
    if (kind == NG_COMPARING_STEP || (kind == NG_SET_STEP && !ng_is_fallback(node, i)))
      outcome = add_setting(s, node, i);
  }
  return outcome;
}

// A text without a letter asks for none.
static bool passes(const ng_step *step, namegen_text text, namegen_text other) {
  if (step->kind == NG_NOT_STEP) return !ng_is_same_name(text, other);
  int32_t letter = ng_bare_initial(other);
  return letter == 0 || letter == ng_bare_initial(text);
}

// Two people stay two, even if a language has one name for both, or gives them other initials. The
// other is still among the parts.
static ng_outcome test_text(ng_sampler *s, const ng_node *node, size_t start, bool is_paired) {
  for (size_t i = 0; i < node->steps.count; i++) {
    const ng_step *step = &node->steps.items[i];
    if (step->kind != NG_NOT_STEP && step->kind != NG_ALLITERATING_STEP) continue;
    namegen_text other;
    ng_outcome outcome = ng_get_argument(s, step, &other);
    if (is_paired) continue;
    if (outcome != NG_FOUND) return outcome;
    if (!passes(step, ng_text_since(s, start), other))
      return ng_fail_draw(s, NG_UNSATISFIED, step->spelling);
  }
  return NG_FOUND;
}

static ng_outcome try_narrowed(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (ng_has_actions(node)) return ng_sample_actions(s, node, dice, path);
  ng_settings_mark outer = ng_mark_settings(s);
  size_t start = s->name->length;
  size_t choices = s->trace ? s->trace->free_choices : 0;
  ng_outcome outcome = add_settings(s, node);
  if (outcome == NG_FOUND) outcome = s->sample(s, node->children[0], dice, path);
  ng_restore_settings(s, outer);
  bool is_paired =
      s->trace && s->trace->replay == NG_TRANSLATING && s->trace->free_choices == choices;
  return outcome == NG_FOUND ? test_text(s, node, start, is_paired) : outcome;
}

// Variables keep their own odds, so their choices must come before the attempt's and not among
// them. One that fails is passed over, since the pick may not use it.
static ng_outcome explore_variables(ng_sampler *s, const ng_node *node) {
  if (!s->frame) return NG_FOUND;
  ng_nodes own = ng_reach(s->pool, s->scope, ng_one_node(&node), ng_own_nodes, NULL);
  ng_mark start = ng_mark_of(s);
  s->draw->work += own.count * NG_NODES_PER_STEP;
  for (size_t i = 0; i < own.count; i++) {
    if (own.items[i]->kind != NG_VARIABLE_NODE) continue;
    ng_outcome outcome = s->sample(s, own.items[i], 0, 0);
    if (outcome == NG_OUT_OF_BUDGET || ng_has_failed_attempt(ng_explorer_of(s))) return outcome;
    ng_undo_since(s, start);
  }
  return NG_FOUND;
}

static ng_outcome sample_listed(ng_sampler *s, const ng_node *node, const ng_listing *listing,
                                uint64_t dice, uint64_t path) {
  if (ng_is_fault(listing->failure.outcome) || listing->names->count == 0) {
    return ng_fail_draw(s, listing->failure.outcome, listing->failure.detail);
  }
  size_t index = ng_pick_listed(listing, ng_derive(dice ^ path, NG_EXPLORED_PICK_CHILD));
  const ng_steering *outer = s->steering;
  ng_steering *by_recipe = NG_NEW(s->pool, ng_steering);
  by_recipe->recipe = listing->recipes[index];
  s->steering = by_recipe;
  ng_outcome outcome = try_narrowed(s, node, dice, path);
  s->steering = outer;
  return outcome;
}

// Returns false if the pick has too many combinations.
static bool sample_explored(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path,
                            ng_outcome *outcome) {
  ng_pool *pool = ng_pool_new(s->pool);
  const ng_listing *listing =
      ng_explore_from(s, s->sample, node, path, pool, NG_MOST_NARROWED_COMBINATIONS);
  if (listing) *outcome = sample_listed(s, node, listing, dice, path);
  if (!listing || !s->trace) ng_pool_free(pool); // A pick's frame keeps its recipe.
  return listing != NULL;
}

static bool is_stood_in_for(const ng_sampler *s, const ng_node *node) {
  const ng_node *source = node->children[0];
  if (ng_has_actions(node)) return false;
  if (s->trace && s->pick->is_setting) return true;
  if (!s->settings || source->kind != NG_REFERENCE_NODE) return false;
  return !ng_sets_key(node, source->link->key) && ng_stand_in(s, s->frame, source->link->key);
}

static uint64_t reroll(uint64_t dice, uint64_t path, size_t try) {
  return try > 0 ? ng_reroll(dice, ng_child_path(path, NG_NARROWING_CHILD), try) : dice;
}

// A revision gives up the model's pick if that doesn't pass.
static ng_outcome replay_narrowed(ng_sampler *s, const ng_node *node, uint64_t dice,
                                  uint64_t path) {
  ng_trace *trace = s->trace;
  ng_pick before = *s->pick;
  ng_mark start = ng_mark_of(s);
  uint64_t record_dice = trace->dice;
  ng_outcome outcome = NG_UNSATISFIED;
  for (size_t i = 0; i < NG_GUARD_TRIES && outcome == NG_UNSATISFIED; i++) {
    size_t choices = trace->free_choices;
    ng_undo_since(s, start);
    trace->dice = reroll(record_dice, path, i);
    outcome = try_narrowed(s, node, reroll(dice, path, i), path);
    if (trace->free_choices == choices && (i > 0 || trace->replay == NG_TRANSLATING)) break;
    if (trace->replay == NG_REVISING) s->pick->model = s->pick->lender = s->pick->region = NULL;
  }
  trace->dice = record_dice;
  s->pick->model = before.model;
  s->pick->lender = before.lender;
  s->pick->region = before.region;
  return outcome;
}

// Where little passes, more tries would still favour those values of the variables that let more
// through. So it soon explores the pick instead.
static ng_outcome sample_until_it_passes(ng_sampler *s, const ng_node *node, uint64_t dice,
                                         uint64_t path) {
  if (ng_explorer_of(s)) {
    ng_outcome outcome = explore_variables(s, node);
    return outcome == NG_FOUND ? ng_explore_attempt(s, try_narrowed, node, path, NG_UNSATISFIED)
                               : outcome;
  }
  if (ng_tries_once(s)) return try_narrowed(s, node, dice, path);
  if (ng_is_replaying(s)) return replay_narrowed(s, node, dice, path);
  ng_mark start = ng_mark_of(s);
  size_t choices = s->choices;
  for (size_t i = 0; i < NG_GUARD_TRIES; i++, ng_undo_since(s, start)) {
    ng_outcome outcome;
    if (i == NG_NARROWING_TRIES && sample_explored(s, node, dice, path, &outcome)) return outcome;
    outcome = try_narrowed(s, node, reroll(dice, path, i), path);
    if (outcome != NG_UNSATISFIED || s->choices == choices) return outcome;
  }
  return NG_UNSATISFIED;
}

ng_outcome ng_sample_narrowed(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (is_stood_in_for(s, node)) return s->sample(s, node->children[0], dice, path);
  if (!ng_has_pin(node)) return sample_until_it_passes(s, node, dice, path);
  ng_outcome outcome = ng_explorer_of(s) ? explore_variables(s, node) : NG_FOUND;
  return outcome == NG_FOUND ? ng_sample_pinned(s, sample_until_it_passes, node, dice, path)
                             : outcome;
}
