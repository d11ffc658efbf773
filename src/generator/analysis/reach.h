// Finds the nodes that a draw may come to. There is no recursion, since nothing bounds the depth.
#ifndef NG_REACH_H
#define NG_REACH_H

#include "generator/node/node.h"
#include "generator/table/setting.h"

// Says whether a walk goes on past a node.
typedef bool ng_passage(const ng_node *node, const void *data);

// Passes all but the references to other generators, so it keeps to one generator's own nodes.
ng_passage ng_own_nodes;

// Each node once, but for plain text; each before its successors and from left to right. Without
// `passes`, it passes all.
ng_nodes ng_reach(ng_pool *pool, ng_scope *scope, ng_nodes roots, ng_passage *passes,
                  const void *data);

// All that a draw of the node may come to, with the other rules of grammars if a step may be a
// form.
ng_nodes ng_reach_with_forms(ng_pool *pool, ng_scope *scope, const ng_node *root);

static inline ng_nodes ng_one_node(const ng_node **node) {
  return (ng_nodes){node, 1, 1};
}

// Whether a setting of this key stands in for one of the nodes, or narrows one.
bool ng_uses_key(ng_nodes nodes, namegen_text key);
// Whether any of these settings makes a difference to them.
bool ng_uses_settings(ng_nodes nodes, const ng_setting *settings);

// Adds the key of each setting that the nodes' steps make to a set.
void ng_add_step_keys(ng_pool *pool, ng_nodes nodes, ng_map *keys);
// Whether the node has a step that makes a setting of this key.
bool ng_sets_key(const ng_node *node, namegen_text key);
// Whether the next step sets the same key as this one, and so wins unless it sets nothing.
bool ng_is_fallback(const ng_node *node, size_t step);

#endif
