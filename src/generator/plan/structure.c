// A tree could stand for any node, but it has a way for each of that node's texts. So the nodes
// that are often around a whole name are taken apart.
#include "generator/plan/structure.h"

#include "generator/analysis/reach.h"
#include "generator/draw/variables.h"

static ng_structure *add_lookup(ng_flattener *f, const ng_node *node, uint64_t path, ng_gate when) {
  ng_structure *other = NG_NEW(f->at.pool, ng_structure);
  *other = (ng_structure){node, .extent = {f->at.depth, f->at.step_settings, 0}};
  NG_PUSH(f->at.pool, f->row->lookups, (ng_lookup){.path = path, .gate = when, .other = other});
  f->row->has_spaces = true;
  return other;
}

static ng_structure *add_tree(ng_flattener *f, const ng_node *node, uint64_t path, ng_gate when) {
  ng_structure *other = add_lookup(f, node, path, when);
  other->tree = ng_tree_for(f->layout->forest, &f->at, node, path);
  return other;
}

static bool add_inner_row(ng_flattener *f, ng_structure *other, const ng_node *node,
                          uint64_t path) {
  ng_plan_row *outer = f->row;
  other->inner = f->row = NG_NEW(f->at.pool, ng_plan_row);
  bool fits = ng_flatten_row(f, node, path);
  f->row = outer;
  return fits;
}

static bool add_pick(ng_flattener *f, const ng_node *node, uint64_t path, ng_gate when) {
  ng_view *view = NG_NEW(f->at.pool, ng_view);
  view->options = (ng_options){node->child_count, .totals = node->totals};
  return ng_flatten_forks(f, node, node,
                          (ng_lookup){.count = node->child_count, path, when, .view = view});
}

static bool add_frame(ng_flattener *f, const ng_node *node, uint64_t path, ng_gate when) {
  const ng_frame *outer = f->at.frame;
  ng_frame *frame = NG_NEW(f->at.pool, ng_frame);
  *frame = ng_frame_for(&f->at, node->variables, 0, path);
  f->at.frame = frame;
  bool fits = ng_flatten(f, node->children[0], path, when);
  f->at.frame = outer;
  return fits;
}

// ---- Variables ----

// One that no setting may stand in for is only a reference with a path of its own.
static bool is_plain_variable(const ng_flattener *f, const ng_node *node) {
  const ng_node *whole = node->variable->whole;
  return ng_follow(f->at.scope, whole) && f->at.depth < NG_MOST_GROWN_DEPTH &&
         !ng_find_text_setting(f->at.frame->settings, whole->link->key);
}

static bool add_variable(ng_flattener *f, const ng_node *whole, ng_gate when) {
  const ng_setting *settings = f->at.settings;
  f->at.settings = f->at.frame->settings;
  bool fits = ng_flatten_target(f, whole, ng_path_of_variable(f->at.frame, whole->link), when);
  f->at.settings = settings;
  return fits;
}

// ---- Steps ----

// Such as `gender = female`, on a source that nothing stands in for.
static bool has_only_fixed_settings(const ng_flattener *f, const ng_node *node) {
  const ng_node *source = node->children[0];
  bool is_fixed =
      ng_load_of((ng_extent){.settings = f->at.step_settings + node->steps.count}) <= NG_MOST_LOAD;
  for (size_t i = 0; i < node->steps.count; i++) {
    const ng_step *step = &node->steps.items[i];
    is_fixed &= step->kind == NG_SET_STEP && !step->is_action && step->text.length > 0 &&
                !step->variable && !ng_is_fallback(node, i);
  }
  return is_fixed && source->kind == NG_REFERENCE_NODE &&
         !ng_find_text_setting(f->at.settings, source->link->key);
}

static bool add_settings(ng_flattener *f, const ng_node *node, uint64_t path, ng_gate when) {
  ng_settings_mark outer = ng_mark_settings(&f->at);
  for (size_t i = 0; i < node->steps.count; i++)
    ng_add_setting(&f->at, &node->steps.items[i], &node->steps.items[i].text, 1);
  bool fits = ng_flatten(f, node->children[0], path, when);
  ng_restore_settings(&f->at, outer);
  return fits;
}

static bool has_only_modifiers(const ng_flattener *f, const ng_node *node) {
  for (size_t i = 0; i < node->steps.count; i++) {
    ng_step *step = &node->steps.items[i];
    if (step->kind != NG_NAMED_STEP || step->word || ng_equal(step->key, NG_NAME_COLUMN) ||
        !ng_modifier_of(f->at.scope, step))
      return false;
  }
  return true;
}

// Modifiers can also be run on each text, in case there are too many for a tree.
static bool add_change(ng_flattener *f, const ng_node *node, uint64_t path, ng_gate when) {
  ng_structure *other = add_tree(f, node, path, when);
  return !has_only_modifiers(f, node) || add_inner_row(f, other, node->children[0], path);
}

bool ng_flatten_structure(ng_flattener *f, const ng_node *node, uint64_t path, ng_gate when) {
  ng_node_kind kind = node->kind;
  if (kind == NG_NUMBER_NODE) return add_lookup(f, node, path, when);
  if (kind == NG_GUARD_NODE) return add_inner_row(f, add_lookup(f, node, path, when), node, path);
  if (kind == NG_PICK_NODE) return add_pick(f, node, path, when);
  if (kind == NG_VARIABLES_NODE) return add_frame(f, node, path, when);
  if (kind == NG_CHANGE_NODE) return add_change(f, node, path, when);
  if (kind == NG_VARIABLE_NODE && is_plain_variable(f, node))
    return add_variable(f, node->variable->whole, when);
  if (kind == NG_NARROW_NODE && has_only_fixed_settings(f, node))
    return add_settings(f, node, path, when);
  return add_tree(f, node, path, when);
}
