#include "generator/plan.h"

#include "base/random.h"
#include "generator/guard.h"

enum { MOST_ROWS = 64, LONGEST_TABLE_TO_SEARCH = 64 * 1024 };

// Makes a step optional: its text is kept only if the dice times `path` reach `threshold`.
typedef struct {
  uint64_t path, threshold;
} gate;

typedef struct {
  const char *text;
  const uint32_t *starts;
  uint64_t count, path;
  gate gate;
} step;

typedef struct {
  NG_ARRAY(step) steps;
  size_t longest, work;
  bool has_long_entries, has_spaces;
  const ng_guard *guard;
} row;

struct ng_plan {
  const ng_node *pick; // NULL with one row.
  uint64_t pick_path, row_path;
  size_t work; // To reach a row.
  row *rows;
};

typedef struct {
  ng_pool *pool;
  ng_scope *scope;
  row *row;
} flattener;

static bool add_step(flattener *f, const ng_table *table, uint64_t path, gate when) {
  namegen_text text = ng_buffer_text(&table->text);
  NG_PUSH(f->pool, f->row->steps,
          (step){text.bytes, table->starts.items, table->count, path, when});
  f->row->longest += table->longest;
  f->row->has_long_entries |= table->longest > NG_TABLE_SLACK;
  f->row->has_spaces |= text.length > LONGEST_TABLE_TO_SEARCH || ng_holds_any(text, " ");
  return f->row->longest <= NAMEGEN_MAX_NAME_BYTES;
}

static bool flatten(flattener *f, const ng_node *node, uint64_t path, gate when) {
  if (!node || ++f->row->work > NG_FREE_NODES) return false;
  switch (node->kind) {
  case NG_TEXT_NODE: {
    ng_table *table = NG_NEW(f->pool, ng_table);
    ng_table_add(f->pool, table, node->text, 0);
    return add_step(f, table, path, when);
  }
  case NG_TABLE_NODE:
    return node->child_count == 0 && node->table->weights.count == 0 &&
           add_step(f, node->table, path, when);
  case NG_REFERENCE_NODE: return flatten(f, ng_follow(f->scope, node), path, when);
  case NG_SEQUENCE_NODE:
    for (size_t i = 0; i < node->child_count; i++) {
      if (!flatten(f, node->children[i], ng_child_path(path, i), when)) return false;
    }
    return true;
  case NG_REPEAT_NODE:
    for (size_t i = 0; i < node->repeat.most; i++) {
      gate inner = {path, node->repeat.thresholds[i]};
      if (when.path || !flatten(f, node->children[0], ng_child_path(path, i), inner)) return false;
    }
    return true;
  case NG_PICK_NODE:
  case NG_CHAIN_NODE:
  case NG_GUARD_NODE:
  case NG_NUMBER_NODE:
  case NG_VARIABLE_NODE:
  case NG_NARROW_NODE:
  case NG_CHANGE_NODE:
  case NG_VARIABLES_NODE: break;
  }
  return false;
}

static bool flatten_row(flattener f, const ng_node *node, uint64_t path) {
  if (node->kind == NG_GUARD_NODE) {
    f.row->guard = node->guard;
    node = node->children[0];
  }
  return flatten(&f, node, path, (gate){0, 0});
}

const ng_plan *ng_plan_new(ng_pool *pool, ng_scope *scope, const ng_node *node, uint64_t path) {
  ng_plan plan = {.pick_path = path, .row_path = path, .work = 2}; // The pick and the guard.
  while (node && node->kind == NG_REFERENCE_NODE && ++plan.work < NG_FREE_NODES) {
    node = ng_follow(scope, node);
  }
  if (!node) return NULL;
  if (node->kind == NG_PICK_NODE) {
    plan.pick = node;
    plan.row_path = ng_child_path(path, 0);
  }
  size_t count = plan.pick ? node->child_count : 1;
  if (count > MOST_ROWS) return NULL;
  plan.rows = NG_NEW_MANY(pool, row, count);
  for (size_t i = 0; i < count; i++) {
    flattener f = {pool, scope, &plan.rows[i]};
    if (!flatten_row(f, plan.pick ? node->children[i] : node, plan.row_path)) return NULL;
    if (plan.work + f.row->work > NG_FREE_NODES) return NULL;
  }
  return memcpy(NG_NEW(pool, ng_plan), &plan, sizeof plan);
}

static inline size_t run_steps(const row *r, uint64_t dice, char *text, bool has_long_entries) {
  char *end = text;
  for (const step *s = r->steps.items, *last = s + r->steps.count; s < last; s++) {
    const uint32_t *start = s->starts + ng_below(dice * s->path, s->count);
    const char *entry = s->text + start[0];
    uint32_t length = start[1] - start[0];
    uint32_t all_or_nothing = 0U - (dice * s->gate.path >= s->gate.threshold);
    memcpy(end, entry, NG_TABLE_SLACK);
    if (has_long_entries && length > NG_TABLE_SLACK) memcpy(end, entry, length);
    end += length & all_or_nothing;
  }
  return (size_t)(end - text);
}

static size_t run_row(const row *r, uint64_t dice, char *text) {
  if (r->steps.count == 0) return 0;
  return r->has_long_entries ? run_steps(r, dice, text, true) : run_steps(r, dice, text, false);
}

static bool run_guarded(const ng_plan *plan, const row *r, uint64_t dice, namegen_name *name) {
  for (size_t i = 0, work = plan->work;; i++) {
    size_t length = run_row(r, ng_reroll(dice, ~plan->row_path, i), name->text);
    work += r->work + ng_guard_work(r->guard, length);
    if (work > NG_FREE_NODES) return false;
    name->length = r->guard->tidies && r->has_spaces ? ng_tidy(name->text, length) : length;
    if (!ng_refusal(r->guard, (namegen_text){name->text, name->length})) return true;
  }
}

bool ng_plan_run(const ng_plan *plan, uint64_t dice, namegen_name *name) {
  const row *r = plan->rows;
  if (plan->pick)
    r += ng_weighted(dice * plan->pick_path, plan->pick->totals, plan->pick->child_count);
  if (r->guard) return run_guarded(plan, r, dice, name);
  name->length = run_row(r, dice, name->text);
  return true;
}
