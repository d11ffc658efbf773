#include "generator/node.h"

static ng_node *new_node(ng_pool *pool, ng_node_kind kind, ng_nodes children) {
  ng_node *node = NG_NEW(pool, ng_node);
  node->kind = kind;
  node->children = children.items;
  node->child_count = children.count;
  return node;
}

static ng_node *new_leaf(ng_pool *pool, ng_node_kind kind, const ng_table *table) {
  ng_node *node = new_node(pool, kind, (ng_nodes){0});
  node->table = table;
  return node;
}

static ng_node *new_wrapper(ng_pool *pool, ng_node_kind kind, const ng_node *child) {
  ng_nodes children = {0};
  NG_PUSH(pool, children, child);
  return new_node(pool, kind, children);
}

const ng_node *ng_text_node(ng_pool *pool, namegen_text text, const ng_table *table, size_t entry) {
  ng_node *node = new_leaf(pool, NG_TEXT_NODE, table);
  node->text.bytes = text;
  node->text.entry = entry;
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
  return node;
}

const ng_node *ng_repeat_node(ng_pool *pool, const ng_node *child, const uint32_t *weights,
                              size_t most) {
  ng_node *node = new_wrapper(pool, NG_REPEAT_NODE, child);
  uint64_t total = 0, fewer = 0;
  for (size_t i = 0; i <= most; i++) total += weights[i];
  for (size_t i = 0; i < most; i++) {
    fewer += weights[i];
    node->repeat.thresholds[i] = UINT64_MAX / total * fewer;
  }
  node->repeat.most = most;
  return node;
}

const ng_node *ng_reference_node(ng_pool *pool, namegen_text id) {
  ng_node *node = new_leaf(pool, NG_REFERENCE_NODE, NULL);
  node->link = NG_NEW(pool, ng_link);
  node->link->name = id;
  return node;
}

const ng_node *ng_chain_node(ng_pool *pool, const struct ng_chain *chain, const ng_table *samples) {
  ng_node *node = new_leaf(pool, NG_CHAIN_NODE, samples);
  node->chain = chain;
  return node;
}

const ng_node *ng_guard_node(ng_pool *pool, const ng_node *child, const struct ng_guard *guard) {
  ng_node *node = new_wrapper(pool, NG_GUARD_NODE, child);
  node->guard = guard;
  return node;
}

static const ng_node *pattern_node(ng_pool *pool, const ng_table *table, size_t entry,
                                   ng_nodes *references) {
  namegen_text rest = ng_entry(table, entry), text, id;
  if (ng_find(rest, NG_REFERENCE_START) == rest.length) return NULL;
  ng_nodes parts = {0};
  while (ng_split(&rest, NG_REFERENCE_START, &text)) {
    if (text.length > 0) NG_PUSH(pool, parts, ng_text_node(pool, text, table, entry));
    if (!ng_split(&rest, NG_REFERENCE_END, &id)) break;
    NG_PUSH(pool, parts, ng_reference_node(pool, id));
    if (references) NG_PUSH(pool, *references, parts.items[parts.count - 1]);
  }
  return ng_sequence_node(pool, parts);
}

const ng_node *ng_table_node(ng_pool *pool, const ng_table *table, ng_nodes *references) {
  ng_nodes patterns = {0};
  for (size_t i = 0; table->has_references && i < table->count; i++) {
    NG_PUSH(pool, patterns, pattern_node(pool, table, i, references));
  }
  if (patterns.count == 1 && patterns.items[0]) return patterns.items[0];
  ng_node *node = new_node(pool, NG_TABLE_NODE, patterns);
  node->table = table;
  return node;
}
