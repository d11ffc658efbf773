#include "generator/draw/steps.h"

#include "generator/analysis/reach.h"
#include "generator/draw/variables.h"

// The name stays as it is.
static ng_outcome draw_aside(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path,
                             namegen_text *text) {
  ng_sampler aside = *s; // It leaves the rows of the text so far alone.
  ng_mark start = ng_mark_of(s);
  ng_begin_draft(&aside);
  ng_outcome outcome = s->sample(&aside, node, dice, path);
  *text = ng_copy(s->pool, ng_text_since(s, start.length));
  ng_erase_since(&aside, start);
  s->draw->work += text->length / NG_GUARDED_BYTES_PER_NODE;
  s->expansions = aside.expansions;
  s->choices = aside.choices;
  s->failure = aside.failure;
  return outcome;
}

// The text of the step's variable, or its own.
static ng_outcome get_argument(ng_sampler *s, const ng_step *step, namegen_text *text) {
  *text = step->text;
  return step->variable ? draw_aside(s, step->variable, 0, 0, text) : NG_FOUND;
}

// An action sees those before it, which a variable doesn't. It counts as a level, as a reference
// does, since each takes room on the stack.
static ng_outcome run_action(ng_sampler *s, const ng_step *step, const ng_setting *settings,
                             uint64_t dice, uint64_t path, namegen_text *text) {
  if (s->depth == NAMEGEN_MAX_DEPTH) return NG_TOO_DEEP;
  s->settings = settings;
  s->depth++;
  ng_outcome outcome = draw_aside(s, step->variable, dice, path, text);
  s->depth--;
  return outcome;
}

static ng_outcome change(ng_sampler *s, ng_step *step, ng_value *value, size_t first_piece) {
  namegen_text argument, before = value->text;
  ng_outcome outcome = get_argument(s, step, &argument);
  if (outcome != NG_FOUND) return outcome;
  if (!ng_apply_step(s->scope, s->pool, step, argument, s->casing, value, &s->draw->work))
    return NG_TOO_LONG;
  if (s->trace) ng_trace_change(s->trace, first_piece, before, value->text);
  return NG_FOUND;
}

ng_outcome ng_sample_changed(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  ng_mark start = ng_mark_of(s);
  size_t finished = ng_begin_draft(s);
  ng_outcome outcome = s->sample(s, node->children[0], dice, path);
  s->finished = finished;
  ng_value value = ng_value_since(s, start.length);
  value.text = ng_copy(s->pool, value.text);
  s->name->length = start.length;
  if (s->rows_end > start.length) s->rows_end = 0;
  for (size_t i = 0; i < node->steps.count && outcome == NG_FOUND; i++) {
    outcome = change(s, &node->steps.items[i], &value, start.pieces);
  }
  if (outcome == NG_FOUND) outcome = ng_emit(s, value.text);
  ng_set_rows(s, start.length, value.rows);
  return outcome;
}

static ng_outcome add_settings(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path,
                               const ng_setting **settings) {
  for (size_t i = 0; i < node->steps.count; i++) {
    const ng_step *step = &node->steps.items[i];
    if (step->kind != NG_SET_STEP) continue;
    namegen_text text;
    ng_outcome outcome =
        step->is_action ? run_action(s, step, *settings, dice, ng_child_path(path, 1 + i), &text)
                        : get_argument(s, step, &text);
    if (outcome != NG_FOUND) return outcome;
    if (text.length == 0 && !step->is_action) continue;
    if (++s->step_settings > NAMEGEN_MAX_SETTINGS) return NG_TOO_MANY_SETTINGS;
    s->draw->work += 1 + s->step_settings / NG_SETTINGS_PER_NODE;
    ng_setting *setting = NG_NEW(s->pool, ng_setting);
    *setting =
        (ng_setting){step->key, text, step->spelling, s->frame ? s->frame->level : 0, *settings};
    *settings = setting;
  }
  return NG_FOUND;
}

static ng_outcome test_exclusions(ng_sampler *s, const ng_node *node, size_t start) {
  for (size_t i = 0; i < node->steps.count; i++) {
    const ng_step *step = &node->steps.items[i];
    if (step->kind != NG_NOT_STEP) continue;
    namegen_text other;
    ng_outcome outcome = get_argument(s, step, &other);
    if (outcome != NG_FOUND) return outcome;
    if (ng_is_same_name(ng_text_since(s, start), other))
      return ng_fail_draw(s, NG_UNSATISFIED, step->spelling);
  }
  return NG_FOUND;
}

static ng_outcome try_narrowed(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  const ng_setting *outer = s->settings, *own = outer;
  size_t start = s->name->length, step_settings = s->step_settings;
  ng_outcome outcome = add_settings(s, node, dice, path, &own);
  s->settings = own;
  if (node->steps.items[0].is_action) path = ng_child_path(path, 0); // Apart from the actions'.
  if (outcome == NG_FOUND) outcome = s->sample(s, node->children[0], dice, path);
  s->step_settings = step_settings;
  s->settings = outer;
  return outcome == NG_FOUND ? test_exclusions(s, node, start) : outcome;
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
  s->steering = &(ng_steering){.recipe = listing->recipes[index]};
  ng_outcome outcome = try_narrowed(s, node, dice, path);
  s->steering = outer;
  return outcome;
}

// Returns false if the pick has too many combinations.
static bool sample_explored(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path,
                            ng_outcome *outcome) {
  ng_pool *pool = ng_pool_new(s->pool);
  const ng_listing *listing = ng_explore_from(s, node, path, pool, NG_MOST_NARROWED_COMBINATIONS);
  if (listing) *outcome = sample_listed(s, node, listing, dice, path);
  ng_pool_free(pool);
  return listing != NULL;
}

static bool is_stood_in_for(const ng_sampler *s, const ng_node *node) {
  const ng_node *source = node->children[0];
  if (!s->settings || source->kind != NG_REFERENCE_NODE) return false;
  return !ng_sets_key(node, source->link->key) && ng_stand_in(s, s->frame, source->link->key);
}

// Where little passes, more tries would still favour those values of the variables that let more
// through. So it soon explores the pick instead.
ng_outcome ng_sample_narrowed(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (is_stood_in_for(s, node)) return s->sample(s, node->children[0], dice, path);
  if (ng_explorer_of(s)) {
    ng_outcome outcome = explore_variables(s, node);
    return outcome == NG_FOUND ? ng_explore_attempt(s, try_narrowed, node, path, NG_UNSATISFIED)
                               : outcome;
  }
  if (s->draw->tries_once) return try_narrowed(s, node, dice, path);
  ng_mark start = ng_mark_of(s);
  size_t choices = s->choices;
  for (size_t i = 0; i < NG_GUARD_TRIES; i++, ng_undo_since(s, start)) {
    ng_outcome outcome;
    if (i == NG_NARROWING_TRIES && sample_explored(s, node, dice, path, &outcome)) return outcome;
    uint64_t rerolled = i > 0 ? ng_reroll(dice, ng_child_path(path, NG_NARROWING_CHILD), i) : dice;
    outcome = try_narrowed(s, node, rerolled, path);
    if (outcome != NG_UNSATISFIED || s->choices == choices) return outcome;
  }
  return NG_UNSATISFIED;
}
