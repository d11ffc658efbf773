#include "generator/sample.h"

#include "generator/explorer.h"
#include "generator/guard.h"
#include "generator/reach.h"
#include "generator/view.h"

// What makes the choices in place of the dice. Each choice has a path of its own, so a recipe
// needn't follow the order of the walk, and the dice make any that it lacks.
typedef struct {
  const ng_recipe *recipe;
  ng_explorer *explorer;
} steering;

// One draw of a generator that has variables. A variable keeps no value: it is drawn anew wherever
// it stands, from what is saved here, and so comes out the same.
typedef struct frame {
  const ng_map *variables;
  uint64_t dice, path;
  const ng_setting *settings;
  const steering *steering;
  size_t level;
  uint64_t salt; // Tells it from an outer frame that has the same path.
  const struct frame *outer;
} frame;

typedef struct {
  ng_draw *draw;
  ng_scope *scope;
  namegen_name *name;
  ng_pool *pool;
  size_t depth, expansions, choices;
  ng_result failure; // The latest.
  const ng_setting *settings;
  const frame *frame;
  const steering *steering;
  ng_trace *trace;
  ng_row_chain rows; // The latest, and the stretch of the name that they belong to.
  size_t rows_start, rows_end;
} sampler;

// A point to go back to.
typedef struct {
  size_t length, expansions, pieces, uses;
} mark;

static ng_outcome sample(sampler *s, const ng_node *node, uint64_t dice, uint64_t path);

// ---- Choices, and the name so far ----

static ng_explorer *explorer_of(const sampler *s) {
  return s->steering ? s->steering->explorer : NULL;
}

static size_t steer(const steering *by, const ng_options *options, uint64_t dice, uint64_t path) {
  if (by->explorer) return ng_explore_choice(by->explorer, path, options);
  for (const ng_recipe *choice = by->recipe; choice; choice = choice->earlier) {
    if (choice->path == path) return choice->option;
  }
  return ng_choose(options, dice * path);
}

static inline size_t choose(sampler *s, const ng_options *options, uint64_t dice, uint64_t path) {
  s->choices += options->count > 1;
  return s->steering ? steer(s->steering, options, dice, path) : ng_choose(options, dice * path);
}

static ng_outcome fail(sampler *s, ng_outcome outcome, namegen_text detail) {
  s->failure = (ng_result){outcome, detail};
  return outcome;
}

static inline ng_outcome emit(sampler *s, namegen_text text) {
  namegen_name *name = s->name;
  if (text.length > NAMEGEN_MAX_NAME_BYTES - name->length) return NG_TOO_LONG;
  memcpy(name->text + name->length, text.bytes, text.length);
  name->length += text.length;
  return NG_FOUND;
}

static inline ng_outcome emit_from(sampler *s, namegen_text text, const ng_node *node) {
  if (s->trace) ng_trace_text(s->trace, text, ng_origin_of(node));
  return emit(s, text);
}

static mark mark_of(const sampler *s) {
  const ng_trace *trace = s->trace;
  return (mark){s->name->length, s->expansions, trace ? trace->pieces.count : 0,
                trace ? trace->uses.count : 0};
}

static namegen_text text_since(const sampler *s, size_t start) {
  return (namegen_text){s->name->text + start, s->name->length - start};
}

static void erase_since(sampler *s, mark start) {
  s->name->length = start.length;
  if (s->rows_end > start.length) s->rows_end = 0;
  if (s->trace) s->trace->pieces.count = start.pieces;
}

static void undo_since(sampler *s, mark start) {
  erase_since(s, start);
  s->expansions = start.expansions;
  if (s->trace) s->trace->uses.count = start.uses;
}

// ---- Rows ----

static void set_rows(sampler *s, size_t start, ng_row_chain rows) {
  if (s->name->length == start) return;
  s->rows = rows;
  s->rows_start = start;
  s->rows_end = s->name->length;
}

// Its text lies in the name.
static ng_value value_since(const sampler *s, size_t start) {
  bool is_whole_entry = s->rows_start == start && s->rows_end == s->name->length && s->rows_end > 0;
  return (ng_value){text_since(s, start), is_whole_entry ? s->rows : (ng_row_chain){0}};
}

static void add_row(sampler *s, size_t start, const ng_node *table, size_t index) {
  ng_row_chain rows = {.table = table->table, .index = index};
  if (ng_pattern_at(table, index)) {
    ng_value value = value_since(s, start);
    const ng_row_chain *inner = ng_value_rows(s->scope, &value);
    if (inner) rows.inner = memcpy(NG_NEW(s->pool, ng_row_chain), inner, sizeof *inner);
  }
  set_rows(s, start, rows);
}

// ---- Tables, picks, sequences and chains ----

static inline ng_outcome sample_entry(sampler *s, const ng_node *node, size_t index, uint64_t dice,
                                      uint64_t path) {
  const ng_node *pattern = ng_pattern_at(node, index);
  if (pattern) return sample(s, pattern, dice, ng_child_path(path, 0));
  namegen_text text = ng_entry(node->table, index);
  if (s->trace) ng_trace_text(s->trace, text, ng_entry_origin(node->table, index));
  return emit(s, text);
}

static ng_outcome sample_view(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  const ng_setting *culprit = NULL;
  const ng_view *view = ng_narrowed_view(node->views, s->settings, &culprit, &s->scope->work);
  if (view->options.count == 0) {
    return culprit ? fail(s, NG_UNSATISFIED, culprit->spelling)
                   : fail(s, NG_REFUSED, NG_TEXT("has the weight 0"));
  }
  size_t start = s->name->length,
         index = ng_viewed_row(view, choose(s, &view->options, dice, path));
  ng_outcome outcome = sample_entry(s, node, index, dice, path);
  if (outcome == NG_FOUND && node->table->columns.count > 0) add_row(s, start, node, index);
  return outcome;
}

static ng_outcome sample_table(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (node->views) return sample_view(s, node, dice, path);
  ng_options all = {.count = node->table->count};
  return sample_entry(s, node, choose(s, &all, dice, path), dice, path);
}

typedef ng_outcome attempt(sampler *s, const ng_node *node, uint64_t dice, uint64_t path);

// In place of drawing again after `failure`, it tells the explorer, which works out the same odds.
static ng_outcome explore_attempt(sampler *s, attempt *try_once, const ng_node *node, uint64_t path,
                                  ng_outcome failure) {
  size_t begun = ng_begin_attempt(explorer_of(s), node, path);
  ng_outcome outcome = try_once(s, node, 0, path);
  if (outcome == failure) ng_fail_attempt(explorer_of(s), begun);
  return outcome;
}

static ng_outcome try_pick(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  ng_options options = {.count = node->child_count, .totals = node->totals};
  return sample(s, node->children[choose(s, &options, dice, path)], dice, ng_child_path(path, 0));
}

// A child whose guard gives up is dropped, and the pick is made again among the others.
static ng_outcome sample_pick(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (explorer_of(s)) return explore_attempt(s, try_pick, node, path, NG_REFUSED);
  if (s->steering) return try_pick(s, node, dice, path);
  size_t dropped[NG_MOST_DROPPED_CHILDREN], dropped_count = 0;
  uint64_t weight_left = node->totals[node->child_count - 1];
  mark start = mark_of(s);
  s->choices++;
  while (weight_left > 0 && dropped_count < NG_MOST_DROPPED_CHILDREN) {
    uint64_t rerolled = ng_reroll(dice, path, dropped_count);
    uint64_t point = ng_below(rerolled * path, weight_left);
    size_t slot = 0;
    for (; slot < dropped_count && ng_total_before(node->totals, dropped[slot]) <= point; slot++) {
      point += ng_weight_at(node->totals, dropped[slot]);
    }
    size_t index = ng_index_at(point, node->totals, node->child_count);
    ng_outcome outcome = sample(s, node->children[index], rerolled, ng_child_path(path, 0));
    if (outcome != NG_REFUSED) return outcome;
    memmove(dropped + slot + 1, dropped + slot, (dropped_count++ - slot) * sizeof *dropped);
    dropped[slot] = index;
    weight_left -= ng_weight_at(node->totals, index);
    start.expansions = s->expansions; // A dropped child's still count.
    undo_since(s, start);
  }
  return NG_REFUSED;
}

static ng_outcome sample_sequence(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  ng_outcome outcome = NG_FOUND;
  for (size_t i = 0; i < node->child_count && outcome == NG_FOUND; i++) {
    outcome = sample(s, node->children[i], dice, ng_child_path(path, i));
  }
  return outcome;
}

static size_t choose_times(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  size_t times = 0, most = node->repeat.most;
  s->choices++;
  if (!s->steering) {
    while (times < most && dice * path >= node->repeat.thresholds[times]) times++;
    return times;
  }
  uint64_t totals[NG_MOST_REPEATS + 1];
  for (size_t i = 0; i <= most; i++)
    totals[i] = (i < most ? node->repeat.thresholds[i] : UINT64_MAX) / 4;
  return steer(s->steering, &(ng_options){.count = most + 1, .totals = totals}, dice, path);
}

static ng_outcome sample_repeat(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  ng_outcome outcome = NG_FOUND;
  for (size_t i = 0, times = choose_times(s, node, dice, path); i < times && outcome == NG_FOUND;
       i++) {
    outcome = sample(s, node->children[0], dice, ng_child_path(path, i));
  }
  return outcome;
}

// Stops one letter past the longest sample, which the guard above then refuses.
static ng_outcome sample_chain(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  const ng_chain *chain = node->chain;
  const ng_state *state = chain->states.items[0];
  size_t start = s->name->length;
  for (size_t i = 0; i <= chain->longest; i++, s->draw->work++) {
    if (explorer_of(s) && i + state->fewest_to_end > chain->longest) return NG_REFUSED;
    ng_options moves = {.count = state->moves.count, .totals = state->totals.items};
    ng_move move = state->moves.items[choose(s, &moves, dice, ng_child_path(path, i))];
    if (move.letter.length == 0) break;
    if (emit(s, move.letter) != NG_FOUND) return NG_TOO_LONG;
    state = move.to;
  }
  if (s->trace) ng_trace_text(s->trace, text_since(s, start), ng_origin_of(node));
  return NG_FOUND;
}

static ng_outcome sample_number(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  size_t number =
      node->range.low + choose(s, &(ng_options){.count = node->range.count}, dice, path);
  ng_digit_space digits;
  return emit_from(s, ng_write_number(number, node->range.width, &digits), node);
}

// ---- Guards ----

static void tidy_since(sampler *s, mark start) {
  ng_value value = value_since(s, start.length);
  s->name->length = start.length + ng_tidy(s->name->text + start.length, value.text.length);
  if (s->name->length - start.length == value.text.length) return;
  set_rows(s, start.length, value.rows);
  if (s->trace) ng_trace_tidying(s->trace, start.pieces, text_since(s, start.length));
}

// Returns what is wrong with the text since `start`, or NULL.
static const char *test_since(sampler *s, const ng_guard *guard, mark start) {
  s->draw->work += ng_guard_work(guard, s->name->length - start.length);
  if (guard->tidies) tidy_since(s, start);
  const char *refusal = ng_refusal(guard, text_since(s, start.length));
  if (refusal) fail(s, NG_REFUSED, namegen_string(refusal));
  return refusal;
}

static ng_outcome try_guard(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  mark start = mark_of(s);
  ng_outcome outcome = sample(s, node->children[0], dice, path);
  return outcome == NG_FOUND && test_since(s, node->guard, start) ? NG_REFUSED : outcome;
}

static ng_outcome sample_guard(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (explorer_of(s)) return explore_attempt(s, try_guard, node, path, NG_REFUSED);
  mark start = mark_of(s);
  for (size_t i = 0; i < NG_GUARD_TRIES; i++) {
    uint64_t rerolled = ng_reroll(dice, ~path, i);
    if (i > 0) undo_since(s, start);
    ng_outcome outcome = sample(s, node->children[0], rerolled, path);
    if (s->trace) s->trace->accepted_dice = rerolled;
    if (outcome != NG_FOUND || !test_since(s, node->guard, start)) return outcome;
  }
  return NG_REFUSED;
}

// ---- References and variables ----

static bool has_variable(ng_scope *scope, const frame *f, namegen_text key) {
  const ng_variables *candidates = ng_map_get(f->variables, key);
  for (size_t i = 0; candidates && i < candidates->count; i++) {
    if (ng_equal(ng_reference_of(scope, candidates->items[i])->link->key, key)) return true;
  }
  return false;
}

// The setting that stands in for this key, unless a variable of `f` or an outer frame has taken it.
static const ng_setting *stand_in(const sampler *s, const frame *f, namegen_text key) {
  const ng_setting *setting = ng_find_setting(s->settings, key);
  if (!setting || !setting->text.bytes) return NULL;
  for (; f && f->level > setting->level; f = f->outer) {
    if (has_variable(s->scope, f, key)) return NULL;
  }
  return setting;
}

static ng_outcome emit_setting(sampler *s, const ng_setting *setting, const ng_node *reference) {
  size_t start = s->name->length;
  ng_outcome outcome = emit_from(s, setting->text, reference);
  set_rows(s, start, (ng_row_chain){.home = ng_follow(s->scope, reference)});
  return outcome;
}

static inline ng_outcome expand(sampler *s, const ng_node *reference, uint64_t dice,
                                uint64_t path) {
  const ng_node *target = ng_follow(s->scope, reference);
  if (!target) return fail(s, NG_MISSING, reference->link->name);
  if (s->depth == NAMEGEN_MAX_DEPTH) return NG_TOO_DEEP;
  if (s->expansions++ == NAMEGEN_MAX_EXPANSIONS) return NG_TOO_MANY_EXPANSIONS;
  s->depth++;
  ng_outcome outcome = sample(s, target, dice, path);
  s->depth--;
  return outcome;
}

static void trace_use(sampler *s, const ng_node *reference, size_t start, bool is_variable) {
  ng_trace_use(s->trace, (ng_use){reference->link, value_since(s, start), s->depth, is_variable});
}

static ng_outcome sample_reference(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  size_t start = s->name->length;
  const ng_setting *setting = s->settings ? stand_in(s, s->frame, node->link->key) : NULL;
  ng_outcome outcome = setting ? emit_setting(s, setting, node) : expand(s, node, dice, path);
  if (s->trace) trace_use(s, node, start, false);
  return outcome;
}

static frame frame_for(const sampler *s, const ng_map *variables, uint64_t dice, uint64_t path) {
  const frame *outer = s->frame;
  return (frame){variables,
                 dice,
                 path,
                 s->settings,
                 s->steering,
                 .level = outer ? outer->level + 1 : 1,
                 .salt = outer && outer->path == path ? outer->salt + 1 : 0,
                 .outer = outer};
}

static ng_outcome sample_with_variables(sampler *s, const ng_node *node, uint64_t dice,
                                        uint64_t path) {
  frame f = frame_for(s, node->variables, dice, path);
  s->frame = &f;
  s->draw->work--; // It is free, so that a variable in a rule that no name uses changes no name.
  ng_outcome outcome = sample(s, node->children[0], dice, path);
  s->frame = f.outer;
  return outcome;
}

// Rules that differ only in letter case are different variables.
static uint64_t path_of_variable(const frame *f, const ng_link *link) {
  return ng_child_path(f->path, ng_hash(f->salt, link->is_rule ? link->name : link->key));
}

static ng_outcome draw_variable(sampler *s, const ng_node *reference) {
  const frame *f = s->frame;
  bool is_input = !ng_follow(s->scope, reference);
  const ng_setting *setting = stand_in(s, is_input ? NULL : f->outer, reference->link->key);
  if (setting) return emit_setting(s, setting, reference);
  if (is_input) return fail(s, NG_NO_INPUT, reference->link->name);
  return expand(s, reference, f->dice, path_of_variable(f, reference->link));
}

// As things stood when its generator was entered.
static ng_outcome emit_variable(sampler *s, const ng_node *reference) {
  const ng_setting *settings = s->settings;
  const steering *steered = s->steering;
  size_t start = s->name->length, choices = s->choices;
  s->settings = s->frame->settings;
  s->steering = s->frame->steering;
  ng_outcome outcome = draw_variable(s, reference);
  s->settings = settings;
  s->steering = steered;
  s->choices = choices; // Drawing again wouldn't make these anew.
  if (s->trace) trace_use(s, reference, start, true);
  return outcome;
}

static ng_outcome sample_variable(sampler *s, const ng_node *node) {
  mark start = mark_of(s);
  ng_outcome outcome = emit_variable(s, ng_reference_of(s->scope, node->variable));
  if (outcome != NG_FOUND || !ng_gives_cell(s->scope, node->variable)) return outcome;
  ng_value value = value_since(s, start.length);
  namegen_text cell = ng_value_cell(s->scope, &value, node->variable->column);
  if (cell.bytes == value.text.bytes) return NG_FOUND;
  erase_since(s, start);
  if (s->trace) ng_trace_text(s->trace, cell, ng_origin_of_value(&value));
  return emit(s, cell);
}

// ---- Steps ----

// The text of the step's variable, or its own. The name stays as it is.
static ng_outcome get_argument(sampler *s, const ng_step *step, namegen_text *text) {
  *text = step->text;
  if (!step->variable) return NG_FOUND;
  mark start = mark_of(s);
  ng_outcome outcome = sample(s, step->variable, 0, 0);
  *text = ng_copy(s->pool, text_since(s, start.length));
  erase_since(s, start);
  return outcome;
}

static ng_outcome change(sampler *s, ng_step *step, ng_value *value, size_t first_piece) {
  namegen_text argument, before = value->text;
  ng_outcome outcome = get_argument(s, step, &argument);
  if (outcome != NG_FOUND) return outcome;
  if (!ng_apply_step(s->scope, s->pool, step, argument, value, &s->draw->work)) return NG_TOO_LONG;
  if (s->trace) ng_trace_change(s->trace, first_piece, before, value->text);
  return NG_FOUND;
}

static ng_outcome sample_changed(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  mark start = mark_of(s);
  ng_outcome outcome = sample(s, node->children[0], dice, path);
  ng_value value = value_since(s, start.length);
  value.text = ng_copy(s->pool, value.text);
  s->name->length = start.length;
  for (size_t i = 0; i < node->steps.count && outcome == NG_FOUND; i++) {
    outcome = change(s, &node->steps.items[i], &value, start.pieces);
  }
  if (outcome == NG_FOUND) outcome = emit(s, value.text);
  set_rows(s, start.length, value.rows);
  return outcome;
}

static ng_outcome add_settings(sampler *s, const ng_node *node, const ng_setting **settings) {
  for (size_t i = 0; i < node->steps.count; i++) {
    const ng_step *step = &node->steps.items[i];
    if (step->kind != NG_SET_STEP) continue;
    namegen_text text;
    ng_outcome outcome = get_argument(s, step, &text);
    if (outcome != NG_FOUND) return outcome;
    if (text.length == 0) continue;
    ng_setting *setting = NG_NEW(s->pool, ng_setting);
    *setting =
        (ng_setting){step->key, text, step->spelling, s->frame ? s->frame->level : 0, *settings};
    *settings = setting;
  }
  return NG_FOUND;
}

static ng_outcome test_exclusions(sampler *s, const ng_node *node, size_t start) {
  for (size_t i = 0; i < node->steps.count; i++) {
    const ng_step *step = &node->steps.items[i];
    if (step->kind != NG_NOT_STEP) continue;
    ng_row_chain rows = value_since(s, start).rows;
    namegen_text other;
    ng_outcome outcome = get_argument(s, step, &other);
    if (outcome != NG_FOUND) return outcome;
    if (ng_is_same_name(text_since(s, start), other))
      return fail(s, NG_UNSATISFIED, step->spelling);
    set_rows(s, start, rows);
  }
  return NG_FOUND;
}

static ng_outcome try_narrowed(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  const ng_setting *outer = s->settings, *own = outer;
  size_t start = s->name->length;
  ng_outcome outcome = add_settings(s, node, &own);
  if (outcome != NG_FOUND) return outcome;
  s->settings = own;
  outcome = sample(s, node->children[0], dice, path);
  s->settings = outer;
  return outcome == NG_FOUND ? test_exclusions(s, node, start) : outcome;
}

// Variables keep their own odds, so their choices must come before the attempt's and not among
// them.
static ng_outcome explore_variables(sampler *s, const ng_node *node) {
  if (!s->frame) return NG_FOUND;
  ng_nodes own = ng_reach(s->pool, s->scope, ng_one_node(&node), ng_own_nodes, NULL);
  mark start = mark_of(s);
  s->draw->work += own.count;
  for (size_t i = 0; i < own.count; i++) {
    if (own.items[i]->kind != NG_VARIABLE_NODE) continue;
    ng_outcome outcome = sample(s, own.items[i], 0, 0);
    if (outcome != NG_FOUND && !ng_is_fault(outcome)) return outcome;
    undo_since(s, start);
  }
  return NG_FOUND;
}

static const ng_listing *explore(const sampler *s, const ng_node *node, uint64_t path,
                                 ng_pool *pool, size_t most) {
  steering exploring = {.explorer = ng_explorer_new(pool, most)};
  ng_pool *draw_pool = ng_pool_new(pool);
  size_t start = s->name->length;
  for (bool has_more = true; has_more; s->name->length = start) {
    sampler inner = *s;
    inner.pool = draw_pool;
    inner.steering = &exploring;
    inner.trace = NULL;
    ng_pool_clear(draw_pool);
    ng_outcome outcome = sample(&inner, node, 0, path);
    s->draw->work += (s->name->length - start) / NG_GUARDED_BYTES_PER_NODE;
    has_more = ng_explore_next(exploring.explorer, (ng_result){outcome, inner.failure.detail},
                               text_since(s, start));
  }
  return ng_explored_listing(exploring.explorer);
}

static ng_outcome sample_listed(sampler *s, const ng_node *node, const ng_listing *listing,
                                uint64_t dice, uint64_t path) {
  if (ng_is_fault(listing->failure.outcome) || listing->names->count == 0) {
    return fail(s, listing->failure.outcome, listing->failure.detail);
  }
  size_t index = ng_pick_listed(listing, ng_derive(dice ^ path, NG_EXPLORED_PICK_CHILD));
  const steering *outer = s->steering;
  s->steering = &(steering){.recipe = listing->recipes[index]};
  ng_outcome outcome = try_narrowed(s, node, dice, path);
  s->steering = outer;
  return outcome;
}

static bool is_stood_in_for(const sampler *s, const ng_node *node) {
  const ng_node *source = node->children[0];
  if (!s->settings || source->kind != NG_REFERENCE_NODE) return false;
  return !ng_sets_key(node, source->link->key) && stand_in(s, s->frame, source->link->key);
}

// Where little passes, more tries would still favour those values of the variables that let more
// through. So it soon explores the pick instead.
static ng_outcome sample_narrowed(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (is_stood_in_for(s, node)) return sample(s, node->children[0], dice, path);
  if (explorer_of(s)) {
    ng_outcome outcome = explore_variables(s, node);
    return outcome == NG_FOUND ? explore_attempt(s, try_narrowed, node, path, NG_UNSATISFIED)
                               : outcome;
  }
  mark start = mark_of(s);
  size_t choices = s->choices;
  for (size_t i = 0; i < NG_GUARD_TRIES; i++, undo_since(s, start)) {
    const ng_listing *listing = i == NG_NARROWING_TRIES
                                    ? explore(s, node, path, s->pool, NG_MOST_NARROWED_COMBINATIONS)
                                    : NULL;
    if (listing) return sample_listed(s, node, listing, dice, path);
    uint64_t rerolled = i > 0 ? ng_reroll(dice, ng_child_path(path, NG_NARROWING_CHILD), i) : dice;
    ng_outcome outcome = try_narrowed(s, node, rerolled, path);
    if (outcome != NG_UNSATISFIED || s->choices == choices) return outcome;
  }
  return NG_UNSATISFIED;
}

// ---- Any node ----

static ng_outcome sample(sampler *s, const ng_node *node, uint64_t dice, uint64_t path) {
  if (++s->draw->work > s->draw->most_work) return NG_OUT_OF_BUDGET;
  switch (node->kind) {
  case NG_TEXT_NODE: return emit_from(s, node->text, node);
  case NG_TABLE_NODE: return sample_table(s, node, dice, path);
  case NG_PICK_NODE: return sample_pick(s, node, dice, path);
  case NG_SEQUENCE_NODE: return sample_sequence(s, node, dice, path);
  case NG_REPEAT_NODE: return sample_repeat(s, node, dice, path);
  case NG_REFERENCE_NODE: return sample_reference(s, node, dice, path);
  case NG_CHAIN_NODE: return sample_chain(s, node, dice, path);
  case NG_NUMBER_NODE: return sample_number(s, node, dice, path);
  case NG_VARIABLE_NODE: return sample_variable(s, node);
  case NG_NARROW_NODE: return sample_narrowed(s, node, dice, path);
  case NG_CHANGE_NODE: return sample_changed(s, node, dice, path);
  case NG_VARIABLES_NODE: return sample_with_variables(s, node, dice, path);
  case NG_GUARD_NODE: break;
  }
  return sample_guard(s, node, dice, path);
}

// What a trace points to must outlast the next draw.
static inline sampler sampler_for(ng_draw *draw, const steering *steered) {
  ng_pool *pool = draw->scope->draw_pool;
  if (pool->blocks || pool->first_child) ng_pool_clear(pool);
  draw->name->length = 0;
  return (sampler){draw,
                   draw->scope,
                   draw->name,
                   draw->trace ? draw->trace->pool : pool,
                   .settings = draw->settings,
                   .steering = draw->recipe ? steered : NULL,
                   .trace = draw->trace};
}

static ng_result finish(const sampler *s, ng_outcome outcome) {
  if (s->trace) s->trace->whole = value_since(s, 0);
  // If refusals used up the budget, they are the cause to report.
  if (outcome == NG_OUT_OF_BUDGET && s->failure.outcome >= NG_REFUSED) return s->failure;
  return (ng_result){outcome, s->failure.detail};
}

ng_result ng_sample(ng_draw *draw, const ng_node *node, uint64_t dice, uint64_t path) {
  steering by_recipe = {.recipe = draw->recipe};
  sampler s = sampler_for(draw, &by_recipe);
  return finish(&s, sample(&s, node, dice, path));
}

static frame first_frame(const sampler *s, const ng_node *root, uint64_t dice, uint64_t path) {
  static const ng_map NO_VARIABLES;
  return frame_for(s, root->kind == NG_VARIABLES_NODE ? root->variables : &NO_VARIABLES, dice,
                   path);
}

ng_result ng_sample_entry(ng_draw *draw, const ng_node *list, size_t index, uint64_t dice,
                          uint64_t path) {
  sampler s = sampler_for(draw, NULL);
  frame f = first_frame(&s, list, dice, path);
  s.frame = &f;
  return finish(&s, sample_entry(&s, ng_body_of(list), index, dice, path));
}

ng_result ng_sample_rule(ng_draw *draw, const ng_node *grammar, const ng_node *reference,
                         uint64_t dice, uint64_t path) {
  steering by_recipe = {.recipe = draw->recipe};
  sampler s = sampler_for(draw, &by_recipe);
  frame f = first_frame(&s, grammar->children[0], dice, path);
  s.frame = &f;
  mark start = mark_of(&s);
  ng_outcome outcome = emit_variable(&s, reference);
  tidy_since(&s, start);
  return finish(&s, outcome);
}

const ng_listing *ng_explore(ng_draw *draw, const ng_node *node, uint64_t path, ng_pool *pool,
                             size_t most) {
  sampler s = sampler_for(draw, NULL);
  return explore(&s, node, path, pool, most);
}
