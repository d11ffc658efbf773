#include "generator/draw/sample.h"

#include "generator/draw/stable.h"
#include "generator/draw/steps.h"
#include "generator/draw/variables.h"
#include "generator/node/guard.h"
#include "generator/table/view.h"

static ng_outcome sample(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path);

// ---- Tables, picks, sequences and chains ----

static void add_row(ng_sampler *s, size_t start, const ng_node *table, size_t index) {
  ng_row_chain rows = {.table = table->table, .index = index};
  if (ng_pattern_at(table, index)) {
    ng_value value = ng_value_since(s, start);
    const ng_row_chain *inner = ng_value_rows(s->scope, &value);
    if (inner) rows.inner = memcpy(NG_NEW(s->pool, ng_row_chain), inner, sizeof *inner);
  }
  ng_set_rows(s, start, rows);
}

// The node is the nth of several alternatives.
static ng_outcome sample_steered(ng_sampler *s, const ng_node *node, size_t index, uint64_t dice,
                                 uint64_t path) {
  uint64_t context = s->context;
  s->context = ng_derive(context, index);
  ng_outcome outcome = sample(s, node, dice, ng_child_path(path, 0));
  s->context = context;
  return outcome;
}

static inline ng_outcome sample_entry(ng_sampler *s, const ng_node *node, size_t index,
                                      uint64_t dice, uint64_t path) {
  const ng_node *pattern = ng_pattern_at(node, index);
  if (pattern && s->steering) return sample_steered(s, pattern, index, dice, path);
  if (pattern) return sample(s, pattern, dice, ng_child_path(path, 0));
  namegen_text text = ng_entry(node->table, index);
  if (s->trace) ng_trace_text(s->trace, text, ng_entry_origin(node->table, index));
  return ng_emit(s, text);
}

// Adding a second entry must not change the first's path. So a sequence keeps the table's path, as
// it does where it is the only entry and has no table.
static ng_outcome sample_stably(ng_sampler *s, const ng_node *node, const ng_view *view,
                                uint64_t dice, uint64_t path, size_t *index) {
  if (s->steering || view->options.count == 1) {
    *index = ng_viewed_row(view, ng_make_choice(s, &view->options, dice, path));
  } else {
    s->choices++;
    *index = ng_stable_row(s->scope, node, view, dice * path);
  }
  const ng_node *pattern = ng_pattern_at(node, *index);
  if (pattern && pattern->kind == NG_SEQUENCE_NODE) return sample(s, pattern, dice, path);
  return sample_entry(s, node, *index, dice, path);
}

static inline ng_outcome sample_row(ng_sampler *s, const ng_node *node, const ng_view *view,
                                    uint64_t dice, uint64_t path, size_t *index) {
  if (s->draw->is_stable) return sample_stably(s, node, view, dice, path, index);
  *index = ng_viewed_row(view, ng_make_choice(s, &view->options, dice, path));
  return sample_entry(s, node, *index, dice, path);
}

static ng_outcome sample_view(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  const ng_setting *culprit = NULL;
  s->draw->work += s->step_settings;
  if (s->settings) ng_trim_cache(s->scope->cache); // One draw can narrow without end.
  const ng_view *view = ng_view_of(s->scope, node, s->settings, &culprit);
  if (view->options.count == 0) {
    return culprit ? ng_fail_draw(s, NG_UNSATISFIED, culprit->spelling)
                   : ng_fail_draw(s, NG_REFUSED, NG_TEXT("has the weight 0"));
  }
  size_t start = s->name->length, index;
  ng_outcome outcome = sample_row(s, node, view, dice, path, &index);
  if (outcome == NG_FOUND && node->table->columns.count > 0) add_row(s, start, node, index);
  return outcome;
}

static ng_outcome sample_table(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (node->views) return sample_view(s, node, dice, path);
  size_t count = node->table->count, index;
  if (s->draw->is_stable)
    return sample_stably(s, node, &(ng_view){.options.count = count}, dice, path, &index);
  return sample_entry(s, node, ng_choose_evenly(s, count, dice, path), dice, path);
}

static ng_outcome try_pick(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  ng_options options = {.count = node->child_count, .totals = node->totals};
  size_t index = ng_make_choice(s, &options, dice, path);
  return sample_steered(s, node->children[index], index, dice, path);
}

// A child whose guard gives up is dropped, and the pick is made again among the others. For a
// stable key, the children stand in the order of their tree.
static ng_outcome sample_pick(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (ng_explorer_of(s)) return ng_explore_attempt(s, try_pick, node, path, NG_REFUSED);
  if (s->steering) return try_pick(s, node, dice, path);
  const ng_hash_tree *tree = s->draw->is_stable ? ng_tree_of_pick(s->scope, node) : NULL;
  const uint64_t *totals = tree ? tree->totals : node->totals;
  size_t dropped[NG_MOST_DROPPED_CHILDREN], dropped_count = 0;
  uint64_t weight_left = totals[node->child_count - 1];
  ng_mark start = ng_mark_of(s);
  s->choices++;
  while (weight_left > 0 && dropped_count < NG_MOST_DROPPED_CHILDREN) {
    uint64_t rerolled = ng_reroll(dice, path, dropped_count);
    uint64_t point = ng_below(rerolled * path, weight_left);
    size_t slot = 0;
    for (; slot < dropped_count && ng_total_before(totals, dropped[slot]) <= point; slot++) {
      point += ng_weight_at(totals, dropped[slot]);
    }
    size_t index = tree && dropped_count == 0 ? ng_choose_leaf(tree, dice * path)
                                              : ng_index_at(point, totals, node->child_count);
    const ng_node *child = node->children[tree ? tree->options[index] : index];
    ng_outcome outcome = sample(s, child, rerolled, ng_child_path(path, 0));
    if (outcome != NG_REFUSED) return outcome;
    memmove(dropped + slot + 1, dropped + slot, (dropped_count++ - slot) * sizeof *dropped);
    dropped[slot] = index;
    weight_left -= ng_weight_at(totals, index);
    start.expansions = s->expansions; // A dropped child's still count.
    ng_undo_since(s, start);
  }
  return NG_REFUSED;
}

static ng_outcome sample_sequence(ng_sampler *s, const ng_node *node, uint64_t dice,
                                  uint64_t path) {
  ng_outcome outcome = NG_FOUND;
  for (size_t i = 0; i < node->child_count && outcome == NG_FOUND; i++) {
    outcome = sample(s, node->children[i], dice, ng_child_path(path, i));
  }
  return outcome;
}

static size_t choose_times(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  size_t times = 0, most = node->repeat.most;
  s->choices++;
  if (!s->steering) {
    while (times < most && dice * path >= node->repeat.thresholds[times]) times++;
    return times;
  }
  uint64_t totals[NG_MOST_REPEATS + 1];
  ng_options options = ng_repeat_options(node, totals);
  return ng_steer(s, &options, NULL, dice, path);
}

static ng_outcome sample_repeat(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  ng_outcome outcome = NG_FOUND;
  for (size_t i = 0, times = choose_times(s, node, dice, path); i < times && outcome == NG_FOUND;
       i++) {
    outcome = sample(s, node->children[0], dice, ng_child_path(path, i));
  }
  return outcome;
}

// For a draw that is steered or stable.
static size_t choose_move(ng_sampler *s, const ng_chain *chain, const ng_state *state,
                          uint64_t dice, uint64_t path) {
  if (!s->steering) return ng_stable_move(s->scope, chain, state, dice * path);
  ng_options moves = ng_move_options(chain, state);
  return ng_steer(s, &moves, NULL, dice, path);
}

// Stops one letter past the longest sample, which the guard above then refuses. It is inlined once
// for each value of `is_by_dice`, which keeps those tests out of the usual loop.
static inline ng_outcome walk_chain(ng_sampler *s, const ng_chain *chain, uint64_t dice,
                                    uint64_t path, bool is_by_dice) {
  const ng_state *state = ng_chain_start(chain);
  for (size_t i = 0; i <= chain->longest; i++, s->draw->work++) {
    if (!is_by_dice && i + state->fewest_to_end > chain->longest &&
        (ng_explorer_of(s) || s->draw->guide))
      return NG_REFUSED;
    uint64_t own = ng_child_path(path, i);
    size_t index = is_by_dice
                       ? ng_weighted(dice * own, ng_move_totals(chain, state), ng_move_count(state))
                       : choose_move(s, chain, state, dice, own);
    ng_move move = ng_move_at(chain, state, index);
    if (move.letter.length == 0) break;
    if (ng_emit(s, move.letter) != NG_FOUND) return NG_TOO_LONG;
    state = move.to;
  }
  return NG_FOUND;
}

static ng_outcome sample_chain(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  size_t start = s->name->length;
  s->choices++;
  ng_outcome outcome = s->steering || s->draw->is_stable
                           ? walk_chain(s, node->chain, dice, path, false)
                           : walk_chain(s, node->chain, dice, path, true);
  if (s->trace) ng_trace_text(s->trace, ng_text_since(s, start), ng_origin_of(node));
  return outcome;
}

static ng_outcome sample_number(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  const ng_range *range = &node->range;
  size_t number = range->low + (s->draw->guide ? ng_steer(s, &(ng_options){.count = range->count},
                                                          range, dice, path)
                                               : ng_choose_evenly(s, range->count, dice, path));
  ng_digit_space digits;
  return ng_emit_from(s, ng_write_number(number, range->width, &digits), node);
}

// ---- Guards ----

static void tidy_since(ng_sampler *s, ng_mark start) {
  ng_value value = ng_value_since(s, start.length);
  s->name->length = start.length + ng_tidy(s->name->text + start.length, value.text.length);
  if (s->name->length - start.length == value.text.length) return;
  ng_set_rows(s, start.length, value.rows);
  if (s->trace) ng_trace_tidying(s->trace, start.pieces, ng_text_since(s, start.length));
}

// Returns what is wrong with the text since `start`, or NULL.
static const char *test_since(ng_sampler *s, const ng_guard *guard, ng_mark start) {
  s->draw->work += ng_guard_work(guard, s->name->length - start.length);
  if (guard->tidies) tidy_since(s, start);
  const char *refusal = ng_refusal(guard, ng_text_since(s, start.length));
  if (refusal) ng_fail_draw(s, NG_REFUSED, namegen_string(refusal));
  return refusal;
}

static ng_outcome try_guard(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  ng_mark start = ng_mark_of(s);
  ng_outcome outcome = sample(s, node->children[0], dice, path);
  return outcome == NG_FOUND && test_since(s, node->guard, start) ? NG_REFUSED : outcome;
}

static ng_outcome sample_guard(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (ng_explorer_of(s)) return ng_explore_attempt(s, try_guard, node, path, NG_REFUSED);
  ng_mark start = ng_mark_of(s);
  for (size_t i = 0; i < (s->draw->tries_once ? 1 : NG_GUARD_TRIES); i++) {
    uint64_t rerolled = ng_reroll(dice, ~path, i);
    if (i > 0) ng_undo_since(s, start);
    ng_outcome outcome = sample(s, node->children[0], rerolled, path);
    if (s->trace) s->trace->accepted_dice = rerolled;
    if (outcome != NG_FOUND || !test_since(s, node->guard, start)) return outcome;
  }
  return NG_REFUSED;
}

// ---- Any node ----

static ng_outcome sample(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (++s->draw->work > s->draw->most_work) return NG_OUT_OF_BUDGET;
  switch (node->kind) {
  case NG_TEXT_NODE: return ng_emit_from(s, node->text, node);
  case NG_TABLE_NODE: return sample_table(s, node, dice, path);
  case NG_PICK_NODE: return sample_pick(s, node, dice, path);
  case NG_SEQUENCE_NODE: return sample_sequence(s, node, dice, path);
  case NG_REPEAT_NODE: return sample_repeat(s, node, dice, path);
  case NG_REFERENCE_NODE:
    return s->settings || s->trace ? ng_sample_reference(s, node, dice, path)
                                   : ng_expand(s, node, dice, path);
  case NG_CHAIN_NODE: return sample_chain(s, node, dice, path);
  case NG_NUMBER_NODE: return sample_number(s, node, dice, path);
  case NG_VARIABLE_NODE: return ng_sample_variable(s, node);
  case NG_NARROW_NODE: return ng_sample_narrowed(s, node, dice, path);
  case NG_CHANGE_NODE: return ng_sample_changed(s, node, dice, path);
  case NG_VARIABLES_NODE: return ng_sample_with_variables(s, node, dice, path);
  case NG_EMPTY_NODE: return ng_fail_draw(s, NG_EMPTIED, node->text);
  case NG_GUARD_NODE: break;
  }
  return sample_guard(s, node, dice, path);
}

// What a trace points to must outlast the next draw.
static inline ng_sampler sampler_for(ng_draw *draw, const ng_steering *steered) {
  ng_pool *pool = draw->scope->draw_pool;
  if (pool->blocks || pool->first_child) ng_pool_clear(pool);
  draw->name->length = 0;
  return (ng_sampler){sample,
                      draw,
                      draw->scope,
                      draw->name,
                      draw->trace ? draw->trace->pool : pool,
                      draw->scope->casing,
                      .settings = draw->settings,
                      .steering = draw->recipe || draw->guide ? steered : NULL,
                      .trace = draw->trace,
                      .finished = SIZE_MAX};
}

static ng_result finish(const ng_sampler *s, ng_outcome outcome) {
  ng_charge_for_draw(&s->scope->meter, s->draw->work - s->draw->charged);
  if (s->trace) {
    s->trace->whole = ng_value_since(s, 0);
    ng_value_rows(s->scope, &s->trace->whole);
  }
  // If refusals used up the budget, they are the cause to report.
  if (outcome == NG_OUT_OF_BUDGET && s->failure.outcome >= NG_REFUSED) return s->failure;
  return (ng_result){outcome, s->failure.detail};
}

ng_result ng_sample(ng_draw *draw, const ng_node *node, uint64_t dice, uint64_t path) {
  ng_steering steering = {draw->recipe, .guide = draw->guide};
  ng_sampler s = sampler_for(draw, &steering);
  return finish(&s, sample(&s, node, dice, path));
}

static ng_frame first_frame(const ng_sampler *s, const ng_node *root, uint64_t dice,
                            uint64_t path) {
  static const ng_map NO_VARIABLES;
  return ng_frame_for(s, root->kind == NG_VARIABLES_NODE ? root->variables : &NO_VARIABLES, dice,
                      path);
}

ng_result ng_sample_entry(ng_draw *draw, const ng_node *list, size_t index, uint64_t dice,
                          uint64_t path) {
  ng_sampler s = sampler_for(draw, NULL);
  ng_frame f = first_frame(&s, list, dice, path);
  s.frame = &f;
  return finish(&s, sample_entry(&s, ng_body_of(list), index, dice, path));
}

ng_result ng_sample_rule(ng_draw *draw, const ng_node *grammar, const ng_node *reference,
                         uint64_t dice, uint64_t path) {
  ng_steering by_recipe = {.recipe = draw->recipe};
  ng_sampler s = sampler_for(draw, &by_recipe);
  ng_frame f = first_frame(&s, grammar->children[0], dice, path);
  s.frame = &f;
  ng_mark start = ng_mark_of(&s);
  ng_outcome outcome = ng_emit_variable(&s, reference);
  tidy_since(&s, start);
  return finish(&s, outcome);
}

const ng_listing *ng_explore(ng_draw *draw, const ng_node *node, uint64_t path, ng_pool *pool,
                             size_t most) {
  ng_sampler s = sampler_for(draw, NULL);
  return ng_explore_from(&s, node, path, pool, most);
}
