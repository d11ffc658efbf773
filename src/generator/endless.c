// Each node waits for as many of its children as it needs: one for a pick, all for a sequence. News
// of those that can finish spreads upwards, and whatever still waits at the end is endless. There
// is no recursion, since nothing has bounded the depth yet.
#include "generator/endless.h"

#include "base/map.h"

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

static void add_children(graph *g, vertex *v) {
  const ng_node *node = v->node, *target = NULL;
  const ng_node *const *children = node->children;
  size_t count = node->child_count;
  if (node->kind == NG_REFERENCE_NODE) {
    target = ng_follow(g->scope, node);
    children = &target;
    count = target != NULL;
  }
  if (node->kind == NG_REPEAT_NODE || has_plain_entry(node)) count = 0;
  for (size_t i = 0; i < count; i++) {
    vertex *child = vertex_of(g, children[i]);
    NG_PUSH(g->pool, child->parents, v);
  }
  v->waiting_for = node->kind == NG_SEQUENCE_NODE ? count : count > 0;
  if (count == 0) NG_PUSH(g->pool, g->finishing, v);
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
  scope->work += g.all.count * 16;
  ng_pool_free(g.pool);
  return is_endless;
}
