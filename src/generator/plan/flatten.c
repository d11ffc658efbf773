#include "generator/plan/flatten.h"

#include "generator/node/gender.h"

enum { MOST_ROWS = 64, MOST_NODES = 1024, LONGEST_TABLE_TO_SEARCH = 64 * 1024 };
enum { MOST_GROWN_NODES = 4096 };

static bool is_grown(const ng_flattener *f) {
  return f->add_structure != NULL;
}

static bool has_room(ng_flattener *f) {
  if (!is_grown(f)) return ++f->nodes <= MOST_NODES;
  return ++f->nodes <= MOST_GROWN_NODES && ng_pool_bytes(f->at.pool) < NG_MOST_PLAN_BYTES / 2;
}

bool ng_count_node(ng_flattener *f) {
  return (++f->row->work <= NG_FREE_NODES || is_grown(f)) && has_room(f);
}

static bool add_entries(ng_flattener *f, ng_lookup next, namegen_text all_text, size_t longest) {
  NG_PUSH(f->at.pool, f->row->lookups, next);
  f->row->longest += longest;
  f->row->has_long_entries |= longest > NG_TABLE_SLACK;
  f->row->has_spaces |= all_text.length > LONGEST_TABLE_TO_SEARCH || ng_holds_any(all_text, " ");
  f->row->has_views_or_forks |= next.view != NULL;
  return f->row->longest <= NAMEGEN_MAX_NAME_BYTES || is_grown(f);
}

bool ng_flatten_text(ng_flattener *f, namegen_text text, ng_gate when) {
  char *padded =
      memcpy(ng_alloc(f->at.pool, text.length + NG_TABLE_SLACK, 1), text.bytes, text.length);
  uint32_t *starts = NG_NEW_MANY(f->at.pool, uint32_t, 2);
  starts[1] = (uint32_t)text.length;
  return add_entries(f, (ng_lookup){padded, starts, .count = 1, .gate = when}, text, text.length);
}

static bool add_entry(ng_flattener *f, const ng_node *own, const ng_node *node, size_t index,
                      ng_lookup next) {
  const ng_node *pattern = node->children[index];
  if (!pattern) return ng_flatten_text(f, ng_entry(node->table, index), next.gate);
  uint64_t path = ng_child_path(next.path, 0);
  return f->translate ? f->translate(f, ng_pattern_at(own, index), pattern, path)
                      : ng_flatten(f, pattern, path, next.gate);
}

// Each fork starts from what its row has used so far, and the row goes on from the worst of them.
bool ng_flatten_forks(ng_flattener *f, const ng_node *own, const ng_node *node, ng_lookup next) {
  if (next.count > (is_grown(f) ? MOST_GROWN_NODES : MOST_ROWS)) return false;
  ng_plan_row *forks = NG_NEW_MANY(f->at.pool, ng_plan_row, (size_t)next.count);
  ng_plan_row *outer = f->row, before = *outer;
  for (size_t i = 0; i < next.count; i++) {
    size_t index = next.view ? ng_viewed_row(next.view, i) : i;
    f->row = &forks[i];
    *f->row = (ng_plan_row){.longest = before.longest, .work = before.work};
    if (!add_entry(f, own, node, index, next) || !has_room(f)) return false;
    if (forks[i].longest > outer->longest) outer->longest = forks[i].longest;
    if (forks[i].work > outer->work) outer->work = forks[i].work;
    outer->has_spaces |= forks[i].has_spaces;
  }
  f->row = outer;
  next.forks = forks;
  NG_PUSH(f->at.pool, f->row->lookups, next);
  outer->has_views_or_forks = true;
  return true;
}

static const ng_view *view_of(ng_flattener *f, const ng_node *table) {
  const ng_setting *culprit;
  const ng_view *view = ng_view_of(f->at.scope, table, f->at.settings, &culprit);
  if (view->serial) f->layout->lender = f->at.scope->cache;
  return view;
}

static bool add_other(ng_flattener *f, const ng_node *node, uint64_t path, ng_gate when) {
  return is_grown(f) && f->add_structure(f, node, path, when);
}

bool ng_flatten_table(ng_flattener *f, const ng_node *own, const ng_node *node, uint64_t path,
                      ng_gate when) {
  const ng_table *table = node->table;
  ng_lookup next = {table->text.items,
                    table->starts.items,
                    table->count,
                    path,
                    when,
                    .has_rows = table->columns.count > 0};
  if (own->views) {
    next.view = view_of(f, own);
    next.count = next.view->options.count;
  }
  if (next.count == 0) return add_other(f, node, path, when);
  if (node->child_count > 0) return ng_flatten_forks(f, own, node, next);
  return add_entries(f, next, ng_buffer_text(&table->text), table->longest);
}

bool ng_flatten_target(ng_flattener *f, const ng_node *reference, uint64_t path, ng_gate when) {
  f->at.depth++;
  bool fits = ng_flatten(f, ng_follow(f->at.scope, reference), path, when);
  f->at.depth--;
  return fits;
}

// A variable may hide a setting, and the setting's text may have a row. A tree knows of both.
static bool add_reference(ng_flattener *f, const ng_node *node, uint64_t path, ng_gate when) {
  if (ng_is_of_other_gender(node, f->at.settings)) return ng_flatten(f, node->opposite, path, when);
  const ng_setting *setting = ng_find_text_setting(f->at.settings, node->link->key);
  if (is_grown(f) && (setting || f->at.depth >= NG_MOST_GROWN_DEPTH))
    return add_other(f, node, path, when);
  return setting ? ng_flatten_text(f, setting->text, when) : ng_flatten_target(f, node, path, when);
}

bool ng_flatten(ng_flattener *f, const ng_node *node, uint64_t path, ng_gate when) {
  if (!node || !ng_count_node(f)) return false;
  switch (node->kind) {
  case NG_TEXT_NODE: return ng_flatten_text(f, node->text, when);
  case NG_TABLE_NODE: return ng_flatten_table(f, node, node, path, when);
  case NG_REFERENCE_NODE: return add_reference(f, node, path, when);
  case NG_SEQUENCE_NODE:
    for (size_t i = 0; i < node->child_count; i++) {
      if (!ng_flatten(f, node->children[i], ng_child_path(path, i), when)) return false;
    }
    return true;
  case NG_REPEAT_NODE:
    for (size_t i = 0; i < node->repeat.most; i++) {
      ng_gate inner = {path, node->repeat.thresholds[i]};
      if (when.path || !ng_flatten(f, node->children[0], ng_child_path(path, i), inner))
        return false;
    }
    return true;
  case NG_PICK_NODE:
  case NG_CHAIN_NODE:
  case NG_GUARD_NODE:
  case NG_NUMBER_NODE:
  case NG_EMPTY_NODE:
  case NG_VARIABLE_NODE:
  case NG_NARROW_NODE:
  case NG_CHANGE_NODE:
  case NG_VARIABLES_NODE: break;
  }
  return add_other(f, node, path, when);
}

static bool add_chain(ng_flattener *f, const ng_chain *chain, uint64_t path) {
  f->row->chain = ng_flatten_chain(f->at.pool, chain, path);
  f->row->work = 1;
  f->row->has_spaces = true;
  return f->row->chain != NULL;
}

bool ng_flatten_row(ng_flattener *f, const ng_node *node, uint64_t path) {
  if (node->kind == NG_GUARD_NODE) {
    f->row->guard = node->guard;
    node = node->children[0];
    if (node->kind == NG_CHAIN_NODE) return add_chain(f, node->chain, path);
  }
  return ng_flatten(f, node, path, NG_NO_GATE);
}

// A pick or a guard is only flat at the top, behind any references.
bool ng_flatten_top(ng_flattener *f, const ng_node *node) {
  ng_layout *layout = f->layout;
  layout->work = 2; // The pick and the guard.
  while (node && node->kind == NG_REFERENCE_NODE &&
         !ng_find_setting(f->at.settings, node->link->key) && ++layout->work < NG_FREE_NODES) {
    node = ng_follow(f->at.scope, node);
  }
  if (!node) return false;
  if (node->kind == NG_PICK_NODE) {
    layout->pick = node;
    layout->row_path = ng_child_path(layout->pick_path, 0);
  }
  size_t count = layout->pick ? node->child_count : 1;
  if (count > MOST_ROWS) return false;
  layout->rows = NG_NEW_MANY(f->at.pool, ng_plan_row, count);
  for (size_t i = 0; i < count; i++) {
    f->row = &layout->rows[i];
    if (!ng_flatten_row(f, layout->pick ? node->children[i] : node, layout->row_path)) return false;
    if (layout->work + f->row->work > NG_FREE_NODES) return false;
  }
  return true;
}
