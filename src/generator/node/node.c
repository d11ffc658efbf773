#include "generator/node/node.h"

#include "base/unicode.h"

static ng_node *new_node(ng_pool *pool, ng_node_kind kind, ng_nodes children) {
  ng_node *node = NG_NEW(pool, ng_node);
  node->kind = kind;
  node->children = children.items;
  node->child_count = children.count;
  return node;
}

ng_node *ng_leaf_node(ng_pool *pool, ng_node_kind kind, const ng_table *table, size_t entry) {
  ng_node *node = new_node(pool, kind, (ng_nodes){0});
  node->table = table;
  node->entry = (uint32_t)entry;
  return node;
}

ng_node *ng_wrapper_node(ng_pool *pool, ng_node_kind kind, const ng_node *child) {
  const ng_node **only = NG_NEW(pool, const ng_node *);
  *only = child;
  return new_node(pool, kind, (ng_nodes){only, 1, 1});
}

const ng_node *ng_text_node(ng_pool *pool, namegen_text text, const ng_table *table, size_t entry) {
  ng_node *node = ng_leaf_node(pool, NG_TEXT_NODE, table, entry);
  node->text = text;
  return node;
}

const ng_node *ng_sequence_node(ng_pool *pool, ng_nodes children) {
  return children.count == 1 ? children.items[0] : new_node(pool, NG_SEQUENCE_NODE, children);
}

const ng_node *ng_pick_node(ng_pool *pool, ng_nodes children, uint64_t *weights) {
  if (children.count == 1) return children.items[0];
  for (size_t i = 1; i < children.count; i++) weights[i] += weights[i - 1];
  ng_node *node = new_node(pool, NG_PICK_NODE, children);
  node->totals = weights;
  for (size_t i = 0; i < children.count; i++) {
    const ng_node *child = children.items[i];
    node->hash = ng_hash(node->hash + weights[i],
                         child->kind == NG_REFERENCE_NODE ? child->link->key : NG_TEXT(""));
  }
  return node;
}

const ng_node *ng_repeat_node(ng_pool *pool, const ng_node *child, const uint32_t *weights,
                              size_t most) {
  ng_node *node = ng_wrapper_node(pool, NG_REPEAT_NODE, child);
  uint64_t total = 0, fewer = 0, *thresholds = NG_NEW_MANY(pool, uint64_t, most);
  for (size_t i = 0; i <= most; i++) total += weights[i];
  for (size_t i = 0; i < most; i++) {
    fewer += weights[i];
    thresholds[i] = UINT64_MAX / total * fewer;
  }
  node->repeat.most = most;
  node->repeat.thresholds = thresholds;
  return node;
}

const ng_node *ng_empty_node(ng_pool *pool, namegen_text id) {
  ng_node *node = ng_leaf_node(pool, NG_EMPTY_NODE, NULL, 0);
  node->text = id;
  return node;
}

const ng_node *ng_reference_node(ng_pool *pool, namegen_text id) {
  ng_node *node = ng_leaf_node(pool, NG_REFERENCE_NODE, NULL, 0);
  node->link = NG_NEW(pool, ng_link);
  node->link->name = id;
  node->link->key = ng_fold_copy(pool, id);
  return node;
}

const ng_node *ng_chain_node(ng_pool *pool, const struct ng_chain *chain, const ng_table *samples) {
  ng_node *node = ng_leaf_node(pool, NG_CHAIN_NODE, samples, 0);
  node->chain = chain;
  return node;
}

const ng_node *ng_guard_node(ng_pool *pool, const ng_node *child, const struct ng_guard *guard) {
  ng_node *node = ng_wrapper_node(pool, NG_GUARD_NODE, child);
  node->guard = guard;
  return node;
}

const ng_node *ng_steps_node(ng_pool *pool, ng_node_kind kind, const ng_node *child, ng_steps steps,
                             ng_row at) {
  if (steps.count == 0) return child;
  ng_node *node = ng_wrapper_node(pool, kind, child);
  node->table = at.table;
  node->entry = (uint32_t)at.index;
  node->steps = steps;
  return node;
}

static const ng_node *behind_guard(const ng_node *root) {
  return root->kind == NG_GUARD_NODE ? root->children[0] : root;
}

const ng_variable_set ng_no_variables = {{0}, {0}};

const ng_variable_set *ng_variables_of(const ng_node *root) {
  root = behind_guard(root);
  return root->kind == NG_VARIABLES_NODE ? root->variables : &ng_no_variables;
}

// A table's only pattern stands in its place.
const ng_node *ng_pattern_of(const ng_link *link, size_t entry) {
  const ng_node *body = ng_body_of(behind_guard(link->target));
  if (body->kind == NG_TABLE_NODE) return ng_pattern_at(body, entry);
  return body->kind == NG_EMPTY_NODE ? NULL : body;
}

const ng_node *ng_lone_reference(const ng_node *pattern) {
  if (pattern && pattern->kind == NG_NARROW_NODE) pattern = pattern->children[0];
  return pattern && pattern->kind == NG_REFERENCE_NODE ? pattern : NULL;
}

const ng_node *ng_target_of_source(ng_scope *scope, const ng_node *source) {
  if (source->kind == NG_NARROW_NODE) source = source->children[0];
  if (source->kind == NG_VARIABLE_NODE) source = ng_reference_of(scope, source->variable);
  return source->kind == NG_REFERENCE_NODE ? ng_follow(scope, source) : NULL;
}

static void add_present(ng_pool *pool, ng_nodes *nodes, const ng_node *node) {
  if (node) NG_PUSH(pool, *nodes, node);
}

void ng_add_successors(ng_pool *pool, ng_scope *scope, const ng_node *node, ng_nodes *successors) {
  for (size_t i = 0; i < node->child_count; i++) add_present(pool, successors, node->children[i]);
  switch (node->kind) {
  case NG_REFERENCE_NODE: add_present(pool, successors, ng_follow(scope, node)); break;
  case NG_VARIABLE_NODE:
    add_present(pool, successors, ng_reference_of(scope, node->variable));
    break;
  case NG_NARROW_NODE:
  case NG_CHANGE_NODE:
    for (size_t i = 0; i < node->steps.count; i++) {
      add_present(pool, successors, node->steps.items[i].variable);
    }
    break;
  case NG_TEXT_NODE:
  case NG_TABLE_NODE:
  case NG_PICK_NODE:
  case NG_SEQUENCE_NODE:
  case NG_REPEAT_NODE:
  case NG_CHAIN_NODE:
  case NG_GUARD_NODE:
  case NG_NUMBER_NODE:
  case NG_EMPTY_NODE:
  case NG_VARIABLES_NODE: break;
  }
}

ng_origin ng_origin_of(const ng_node *node) {
  if (!node->table) return (ng_origin){0};
  ng_origin origin = ng_entry_origin(node->table, node->entry);
  if (node->kind == NG_CHAIN_NODE) origin.line = 0; // A chain's name comes from all of its lines.
  return origin;
}
