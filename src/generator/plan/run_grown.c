#include "generator/plan/run_grown.h"

#include "generator/modifier/modifier.h"

enum { MOST_GUARD_TRIES = 16 };

typedef struct {
  const ng_layout *layout;
  ng_pool *scratch;
  namegen_name *name;
  size_t cost;
  size_t longest_row; // Of the texts that have rows, since the innermost steps began.
  namegen_name spare;
} runner;

static bool run_row(runner *r, const ng_plan_row *row, uint64_t dice);

static namegen_text text_since(const runner *r, size_t start) {
  return (namegen_text){r->name->text + start, r->name->length - start};
}

static bool spend(runner *r, size_t cost) {
  return (r->cost += cost) <= NG_MOST_COST;
}

// The text has NG_TABLE_SLACK after its start.
static inline bool emit(runner *r, namegen_text text) {
  char *end = r->name->text + r->name->length;
  if ((r->name->length += text.length) > NG_MOST_PLANNED_BYTES) return false;
  memcpy(end, text.bytes, NG_TABLE_SLACK);
  if (text.length > NG_TABLE_SLACK) memcpy(end, text.bytes, text.length);
  return true;
}

static bool emit_spare(runner *r, size_t length) {
  return emit(r, (namegen_text){r->spare.text, length});
}

static void note_rows(runner *r, size_t length) {
  if (length > r->longest_row) r->longest_row = length;
}

static bool run_number(runner *r, const ng_range *range, uint64_t random) {
  ng_digit_space digits;
  namegen_text text =
      ng_write_number(range->low + (size_t)ng_below(random, range->count), range->width, &digits);
  memcpy(r->spare.text, text.bytes, text.length);
  return emit_spare(r, text.length);
}

// A grammar's guard gets one try, since it seldom refuses, and its variables have the first dice.
static bool run_guard(runner *r, const ng_plan_row *row, uint64_t dice, uint64_t path) {
  const ng_guard *guard = row->guard;
  size_t start = r->name->length;
  for (size_t i = 0; i < MOST_GUARD_TRIES; i++) {
    uint64_t rerolled = ng_reroll(dice, ~path, i);
    r->name->length = start;
    if (row->chain ? !emit_spare(r, ng_walk_flat_chain(row->chain, rerolled, r->spare.text))
                   : !run_row(r, row, rerolled))
      return false;
    size_t length = r->name->length - start;
    if (guard->tidies && row->has_spaces)
      r->name->length = start + ng_tidy(r->name->text + start, length);
    if (!spend(r, row->work + (length + ng_guard_work(guard, length)) / NG_NODES_PER_COST))
      return false;
    if (!ng_refusal(guard, text_since(r, start))) return true;
    if (guard->rules) break;
  }
  return false;
}

// A cell comes before a modifier, so the sampler gets any text that may be a whole entry.
static bool run_modifiers(runner *r, const ng_structure *change, uint64_t dice, uint64_t path) {
  size_t start = r->name->length, outer = r->longest_row;
  const ng_plan_row *row = change->inner;
  r->longest_row = 0;
  if (!(row->guard ? run_guard(r, row, dice, path) : run_row(r, row, dice)) ||
      r->longest_row >= r->name->length - start)
    return false;
  r->longest_row = outer;
  for (size_t i = 0; i < change->node->steps.count; i++) {
    namegen_text text = text_since(r, start);
    size_t work = ng_step_work(text);
    r->name->length = start;
    if (!ng_apply_modifier(change->node->steps.items[i].modifier, text, r->layout->casing,
                           &r->spare, &work) ||
        !emit_spare(r, r->spare.length) || !spend(r, 1 + work / NG_NODES_PER_COST))
      return false;
  }
  return true;
}

static bool run_tree(runner *r, const ng_structure *other, uint64_t dice, uint64_t path) {
  const ng_answer *answer = ng_known_answer(other->tree, dice);
  if (!answer && !ng_is_full(r->layout->forest)) {
    if (!r->scratch) return false;
    answer = ng_learn_answer(r->layout->forest, r->scratch, other->tree, dice);
    if (ng_is_stale(r->layout)) return false; // The sampler may have trimmed the cache.
  }
  if (!answer || !answer->text.bytes) return other->inner && run_modifiers(r, other, dice, path);
  ng_extent extent = {other->extent.depth, other->extent.settings, r->name->length};
  if (answer->has_rows) note_rows(r, answer->text.length);
  return ng_load_of(extent) + answer->load <= NG_MOST_LOAD && spend(r, answer->cost) &&
         emit(r, answer->text);
}

static bool run_lookup(runner *r, const ng_lookup *s, uint64_t dice) {
  const ng_structure *other = s->other;
  if (other) {
    if (other->tree) return run_tree(r, other, dice, s->path);
    return other->inner ? run_guard(r, other->inner, dice, s->path)
                        : run_number(r, &other->node->range, dice * s->path);
  }
  size_t option = ng_option_of(s, dice);
  if (s->forks) return run_row(r, &s->forks[option], dice);
  const uint32_t *start = s->starts + (s->view ? ng_viewed_row(s->view, option) : option);
  return emit(r, (namegen_text){s->text + start[0], start[1] - start[0]});
}

static bool run_row(runner *r, const ng_plan_row *row, uint64_t dice) {
  for (size_t i = 0; i < row->lookups.count; i++) {
    const ng_lookup *s = &row->lookups.items[i];
    size_t start = r->name->length;
    if (dice * s->gate.path < s->gate.threshold) continue;
    if (!run_lookup(r, s, dice)) return false;
    if (s->has_rows) note_rows(r, r->name->length - start);
  }
  return true;
}

bool ng_run_grown(const ng_layout *layout, ng_pool *scratch, uint64_t dice, namegen_name *name) {
  runner r;
  r.layout = layout;
  r.scratch = scratch;
  r.name = name;
  r.cost = r.longest_row = name->length = 0;
  return run_row(&r, layout->rows, dice);
}
