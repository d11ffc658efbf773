// A pick can finish if one of its children can, and a sequence if all can. That is spread upwards
// from the leaves, and the nodes that it never reaches are endless. There is no recursion, since
// nothing has bounded the depth yet.
#include "generator/endless.h"

#include "base/map.h"
#include "common/prices.h"

typedef struct vertex {
  const ng_node *node;
  size_t waiting_for;
  NG_ARRAY(struct vertex *) parents;
} vertex;

typedef struct {
  ng_pool *pool;
  ng_scope *scope;
  ng_map by_node;
  NG_ARRAY(vertex *) all, finishing;
} graph;

static vertex *vertex_of(graph *g, const ng_node *node) {
  bool is_new;
  vertex *v = ng_memo(g->pool, &g->by_node, NG_BYTES_OF(node), sizeof *v, &is_new);
  v->node = node;
  if (is_new) NG_PUSH(g->pool, g->all, v);
  return v;
}

static bool has_plain_entry(const ng_node *table) {
  for (size_t i = 0; i < table->child_count; i++) {
    if (!table->children[i]) return true;
  }
  return false;
}

static void wait_for(graph *g, vertex *v, const ng_node *const *children, size_t count,
                     size_t needed) {
  for (size_t i = 0; i < count; i++) {
    vertex *child = vertex_of(g, children[i]);
    NG_PUSH(g->pool, child->parents, v);
  }
  v->waiting_for = count > 0 ? needed : 0;
}

static void add_children(graph *g, vertex *v) {
  const ng_node *node = v->node;
  switch (node->kind) {
  case NG_TEXT_NODE:
  case NG_CHAIN_NODE:
  case NG_REPEAT_NODE: break; // It may repeat no times.
  case NG_TABLE_NODE:
  case NG_PICK_NODE:
    if (!has_plain_entry(node)) wait_for(g, v, node->children, node->child_count, 1);
    break;
  case NG_SEQUENCE_NODE:
  case NG_GUARD_NODE: wait_for(g, v, node->children, node->child_count, node->child_count); break;
  case NG_REFERENCE_NODE: {
    const ng_node *target = ng_follow(g->scope, node);
    if (target) wait_for(g, v, &target, 1, 1);
  }
  }
  if (v->waiting_for == 0) NG_PUSH(g->pool, g->finishing, v);
}

const bool *ng_find_endless(ng_pool *scratch, ng_scope *scope, ng_nodes roots) {
  graph g = {.pool = ng_pool_new(scratch), .scope = scope};
  for (size_t i = 0; i < roots.count; i++) vertex_of(&g, roots.items[i]);
  for (size_t i = 0; i < g.all.count; i++) add_children(&g, g.all.items[i]);
  for (size_t i = 0; i < g.finishing.count; i++) {
    const vertex *child = g.finishing.items[i];
    for (size_t p = 0; p < child->parents.count; p++) {
      vertex *parent = child->parents.items[p];
      if (parent->waiting_for > 0 && --parent->waiting_for == 0) {
        NG_PUSH(g.pool, g.finishing, parent);
      }
    }
  }
  bool *is_endless = NG_NEW_MANY(scratch, bool, roots.count);
  for (size_t i = 0; i < roots.count; i++) {
    is_endless[i] = vertex_of(&g, roots.items[i])->waiting_for > 0;
  }
  scope->work += g.all.count * NG_PRICE_OF_A_CHECKED_NODE;
  ng_pool_free(g.pool);
  return is_endless;
}
