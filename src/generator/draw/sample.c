#include "generator/draw/sample.h"

#include "generator/draw/forms.h"
#include "generator/draw/narrowing.h"
#include "generator/draw/stable.h"
#include "generator/draw/steps.h"
#include "generator/draw/translate.h"
#include "generator/draw/uses.h"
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
  if (s->trace) s->pick->entry = index;
  if (pattern && s->steering) return sample_steered(s, pattern, index, dice, path);
  if (pattern) return sample(s, pattern, dice, ng_child_path(path, 0));
  namegen_text text = ng_entry(node->table, index);
  if (ng_wants_pieces(s)) ng_trace_text(s->trace, text, ng_entry_origin(node->table, index));
  return ng_emit(s, text);
}

// Adding a second entry must not change the first's path. So a sequence keeps the table's path, as
// it does where it is the only entry and has no table.
static ng_outcome sample_stable_entry(ng_sampler *s, const ng_node *node, size_t index,
                                      uint64_t dice, uint64_t path) {
  const ng_node *pattern = ng_pattern_at(node, index);
  if (!pattern || pattern->kind != NG_SEQUENCE_NODE)
    return sample_entry(s, node, index, dice, path);
  if (s->trace) s->pick->entry = index;
  return sample(s, pattern, dice, path);
}

static ng_outcome sample_stably(ng_sampler *s, const ng_node *node, const ng_view *view,
                                uint64_t dice, uint64_t path, size_t *index) {
  if (s->steering || view->options.count == 1) {
    *index = ng_viewed_row(view, ng_make_choice(s, &view->options, dice, path));
  } else {
    s->choices++;
    *index = ng_stable_row(s->scope, node, view, dice * path);
  }
  return sample_stable_entry(s, node, *index, dice, path);
}

static inline ng_outcome sample_row(ng_sampler *s, const ng_node *node, const ng_view *view,
                                    uint64_t dice, uint64_t path, size_t *index) {
  if (ng_picks_stably(s)) return sample_stably(s, node, view, dice, path, index);
  *index = ng_viewed_row(view, ng_make_choice(s, &view->options, dice, path));
  return sample_entry(s, node, *index, dice, path);
}

// A step such as `style = $style` only hands a setting on. The setting's own spelling has the
// value.
static namegen_text first_spelling_of(const ng_setting *setting) {
  const ng_setting *first = setting;
  for (const ng_setting *outer = setting->outer; outer && setting->text.bytes;
       outer = outer->outer) {
    if (ng_is_same_key(outer->key, setting->key) && ng_equal(outer->text, setting->text))
      first = outer;
  }
  return first->spelling;
}

static ng_outcome sample_view(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  const ng_setting *culprit = NULL;
  s->draw->work += s->step_settings;
  if (s->settings) ng_trim_cache(s->scope->cache); // One draw can narrow without end.
  const ng_view *view = ng_view_of(s->scope, node, s->settings, &culprit);
  if (view->options.count == 0) {
    return culprit ? ng_fail_draw(s, NG_UNSATISFIED, first_spelling_of(culprit))
                   : ng_fail_draw(s, NG_REFUSED, NG_TEXT("has the weight 0"));
  }
  size_t start = s->name->length, index;
  ng_outcome outcome = sample_row(s, node, view, dice, path, &index);
  if (outcome == NG_FOUND && node->table->columns.count > 0) add_row(s, start, node, index);
  return outcome;
}

static ng_outcome sample_given(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  size_t start = s->name->length, index = s->pick->entry;
  ng_outcome outcome =
      (ng_picks_stably(s) ? sample_stable_entry : sample_entry)(s, node, index, dice, path);
  if (outcome == NG_FOUND && node->table->columns.count > 0) add_row(s, start, node, index);
  return outcome;
}

// A table that no reference leads to is a pick by itself.
static ng_outcome sample_syllable(ng_sampler *s, const ng_node *node, uint64_t dice,
                                  uint64_t path) {
  ng_link *link = NG_NEW(s->pool, ng_link);
  *link = (ng_link){node->table->name, node->table->name, .target = node, .entries = node->table};
  s->draw->work--; // It is visited twice.
  return ng_sample_use(s, NG_SYLLABLE_PICK, link, (ng_maker){NULL, sample, node}, dice, path);
}

static ng_outcome sample_table(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (s->trace) {
    if (s->pick->link->entries != node->table) return sample_syllable(s, node, dice, path);
    if (s->pick->is_given) return sample_given(s, node, dice, path);
    s->trace->free_choices += node->table->count > 1;
  }
  if (node->views) return sample_view(s, node, dice, path);
  size_t count = node->table->count, index;
  if (ng_picks_stably(s))
    return sample_stably(s, node, &(ng_view){.options.count = count}, dice, path, &index);
  return sample_entry(s, node, ng_choose_evenly(s, count, dice, path), dice, path);
}

// NULL if it needs no pick: a reference is one already.
static ng_pick *option_of(ng_sampler *s, const ng_node *node) {
  if (!s->trace || node->children[0]->kind == NG_REFERENCE_NODE) return NULL;
  const ng_node *child = node->children[0];
  bool is_repeat = node->kind == NG_REPEAT_NODE;
  return ng_add_choice(s, NG_OPTION_PICK,
                       is_repeat && child->kind == NG_TABLE_NODE ? child->table->name : NG_TEXT(""),
                       is_repeat ? node->repeat.most + 1 : node->child_count);
}

static bool is_given(const ng_pick *choice) {
  return choice && choice->entry != NG_NO_ENTRY;
}

static size_t note_choice(ng_pick *choice, size_t option) {
  if (choice) choice->entry = option;
  return option;
}

static ng_outcome try_pick(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  ng_options options = {.count = node->child_count, .totals = node->totals};
  ng_pick *choice = option_of(s, node);
  size_t index = is_given(choice) ? choice->entry
                                  : note_choice(choice, ng_make_choice(s, &options, dice, path));
  return sample_steered(s, node->children[index], index, dice, path);
}

// A child whose guard gives up is dropped, and the pick is made again among the others. For a
// stable key, the children stand in the order of their tree.
static ng_outcome sample_pick(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (ng_explorer_of(s)) return ng_explore_attempt(s, try_pick, node, path, NG_REFUSED);
  if (s->steering) return try_pick(s, node, dice, path);
  ng_pick *choice = option_of(s, node);
  if (is_given(choice))
    return sample(s, node->children[choice->entry], dice, ng_child_path(path, 0));
  const ng_hash_tree *tree = ng_picks_stably(s) ? ng_tree_of_pick(s->scope, node) : NULL;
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
    const ng_node *child = node->children[note_choice(choice, tree ? tree->options[index] : index)];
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
  ng_spoil_transcript(s); // These options round the thresholds.
  uint64_t totals[NG_MOST_REPEATS + 1];
  ng_options options = ng_repeat_options(node, totals);
  return ng_steer(s, &options, NULL, dice, path);
}

static ng_outcome sample_repeat(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  ng_pick *choice = option_of(s, node);
  size_t times =
      is_given(choice) ? choice->entry : note_choice(choice, choose_times(s, node, dice, path));
  ng_outcome outcome = NG_FOUND;
  for (size_t i = 0; i < times && outcome == NG_FOUND; i++) {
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
        (ng_explorer_of(s) || ng_is_guided(s)))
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
  ng_outcome outcome = s->steering || ng_picks_stably(s)
                           ? walk_chain(s, node->chain, dice, path, false)
                           : walk_chain(s, node->chain, dice, path, true);
  if (s->trace) s->trace->free_choices++;
  if (ng_wants_pieces(s)) ng_trace_text(s->trace, ng_text_since(s, start), ng_origin_of(node));
  return outcome;
}

static ng_outcome sample_number(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  const ng_range *range = &node->range;
  bool is_kept = s->trace && !ng_is_pinned(s, NULL); // Its texts would give it again.
  ng_pick *choice = is_kept ? ng_add_choice(s, NG_NUMBER_PICK, NG_TEXT(""), range->count) : NULL;
  bool is_known = choice && is_given(choice);
  if (is_known && choice->options != range->count) return ng_emit_from(s, choice->value.text, node);
  size_t offset = is_known ? choice->entry
                  : ng_is_guided(s)
                      ? ng_steer(s, &(ng_options){.count = range->count}, range, dice, path)
                      : ng_choose_evenly(s, range->count, dice, path);
  ng_digit_space digits;
  namegen_text text =
      ng_write_number(range->low + note_choice(choice, offset), range->width, &digits);
  if (choice) choice->value.text = ng_copy(s->pool, text);
  return ng_emit_from(s, text, node);
}

// ---- Guards ----

static void tidy_since(ng_sampler *s, ng_mark start) {
  ng_value value = ng_value_since(s, start.length);
  s->name->length = start.length + ng_tidy(s->name->text + start.length, value.text.length);
  if (s->name->length - start.length == value.text.length) return;
  ng_set_rows(s, start.length, value.rows);
  if (ng_wants_pieces(s)) ng_trace_tidying(s->trace, start.pieces, ng_text_since(s, start.length));
}

// Returns what is wrong with the text since `start`, or NULL.
static const char *test_since(ng_sampler *s, const ng_guard *guard, ng_mark start) {
  s->draw->work += ng_guard_work(guard, s->name->length - start.length);
  if (guard->tidies) tidy_since(s, start);
  const char *refusal = ng_refusal(guard, ng_text_since(s, start.length));
  if (refusal) ng_fail_draw(s, NG_REFUSED, namegen_string(refusal));
  return refusal;
}

// A grammar without variables gets a frame too, for its forms. Its actions end with its name.
static ng_outcome sample_guarded(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (!node->guard->rules) return sample(s, node->children[0], dice, path);
  s->grammars++;
  if (s->trace && node->children[0]->kind != NG_VARIABLES_NODE)
    ng_open_frame(s, s->pick, node, dice, path);
  ng_settings_mark outer = ng_mark_settings(s);
  ng_outcome outcome = sample(s, node->children[0], dice, path);
  ng_restore_settings(s, outer);
  return outcome;
}

static ng_outcome try_guard(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  ng_mark start = ng_mark_of(s);
  ng_outcome outcome = sample_guarded(s, node, dice, path);
  return outcome == NG_FOUND && test_since(s, node->guard, start) ? NG_REFUSED : outcome;
}

static ng_outcome sample_guard(ng_sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (ng_explorer_of(s)) return ng_explore_attempt(s, try_guard, node, path, NG_REFUSED);
  ng_mark start = ng_mark_of(s);
  for (size_t i = 0; i < (ng_tries_once(s) ? 1 : NG_GUARD_TRIES); i++) {
    uint64_t rerolled = ng_reroll(dice, ~path, i);
    if (i > 0) ng_undo_since(s, start);
    size_t choices = s->trace ? s->trace->free_choices : 0;
    ng_outcome outcome = sample_guarded(s, node, rerolled, path);
    if (outcome != NG_FOUND || !test_since(s, node->guard, start)) return outcome;
    if (ng_is_replaying(s) && s->trace->free_choices == choices) break;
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

// ---- Whole draws ----

// What a trace points to must outlast the next draw.
ng_sampler ng_sampler_for(ng_draw *draw) {
  ng_pool *pool = draw->scope->draw_pool;
  if (pool->blocks || pool->first_child) ng_pool_reuse(pool);
  draw->name->length = 0;
  return (ng_sampler){sample,
                      draw,
                      draw->scope,
                      draw->name,
                      draw->trace ? draw->trace->pool : pool,
                      .settings = draw->settings,
                      .trace = draw->trace,
                      .finished = SIZE_MAX};
}

static ng_result finish(const ng_sampler *s, ng_outcome outcome) {
  ng_charge_for_draw(&s->scope->meter, s->draw->work - s->draw->charged);
  // If refusals used up the budget, they are the cause to report.
  if (outcome == NG_OUT_OF_BUDGET && s->failure.outcome >= NG_REFUSED) return s->failure;
  return (ng_result){outcome, s->failure.detail};
}

ng_result ng_sample(ng_draw *draw, const ng_node *node, uint64_t dice, uint64_t path) {
  ng_sampler s = ng_sampler_for(draw);
  if (draw->recipe || draw->guide) {
    ng_steering *steering = NG_NEW(s.pool, ng_steering);
    *steering = (ng_steering){draw->recipe, .guide = draw->guide};
    s.steering = steering;
  }
  if (draw->edition) return finish(&s, ng_sample_translated(&s, node, dice, path));
  if (s.trace) return finish(&s, ng_sample_root(&s, node, draw->entries, draw->model, dice, path));
  return finish(&s, sample(&s, node, dice, path));
}

ng_result ng_sample_entry(ng_draw *draw, const ng_node *list, size_t index, uint64_t dice,
                          uint64_t path) {
  ng_sampler s = ng_sampler_for(draw);
  ng_frame f = ng_frame_for(&s, ng_variables_of(list), dice, path);
  s.frame = &f;
  return finish(&s, sample_entry(&s, ng_body_of(list), index, dice, path));
}

static ng_draw further_draw(ng_scope *scope, ng_trace *trace, namegen_name *room, size_t work) {
  return (ng_draw){scope, room, work < NG_MOST_WORK_OF_A_DRAW ? work : NG_MOST_WORK_OF_A_DRAW,
                   .trace = trace, .is_stable = trace->is_stable};
}

static ng_result finish_further(const ng_sampler *s, ng_outcome outcome, size_t *work_left) {
  *work_left -= s->draw->work < *work_left ? s->draw->work : *work_left;
  return finish(s, outcome);
}

ng_result ng_sample_form(ng_scope *scope, ng_trace *trace, ng_pick *pick, namegen_text name,
                         size_t *work_left, ng_pick **form) {
  namegen_name room;
  ng_draw draw = further_draw(scope, trace, &room, *work_left);
  ng_sampler s = ng_sampler_for(&draw);
  return finish_further(&s, ng_find_form(&s, pick, name, NULL, form), work_left);
}

ng_pick *ng_sample_variable_of(ng_scope *scope, const ng_pick *owner, const ng_node *reference,
                               size_t *work_left) {
  namegen_name room;
  ng_draw draw = further_draw(scope, owner->frame->trace, &room, *work_left);
  ng_sampler s = ng_sampler_for(&draw);
  ng_pick *pick;
  finish_further(&s, ng_draw_variable_of(&s, owner->frame, reference, &pick), work_left);
  return pick;
}

void ng_sample_variables(ng_scope *scope, ng_pick *owner, size_t *work_left) {
  const ng_variables *all = &owner->frame->variables->all;
  for (size_t i = 0; *work_left > 0 && i < all->count; i++) {
    const ng_node *reference = ng_reference_of(scope, all->items[i]);
    if (!ng_find_variable(owner, reference->link))
      ng_sample_variable_of(scope, owner, reference, work_left);
  }
}

const ng_listing *ng_explore(ng_draw *draw, const ng_node *node, uint64_t path, ng_pool *pool,
                             size_t most) {
  ng_sampler s = ng_sampler_for(draw);
  return ng_explore_from(&s, draw->edition ? ng_sample_translated : sample, node, path, pool, most);
}
