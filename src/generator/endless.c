// A pick can finish if one of its children can, and a sequence if all can. That is spread upwards
// from the leaves, and the nodes that it never reaches are endless. There is no recursion, since
// nothing has bounded the depth yet.
#include "generator/endless.h"

#include "base/map.h"
#include "common/prices.h"
#include "generator/view.h"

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

// The patterns of the rows that can be picked. None if one of those is plain, and so finishes.
static ng_nodes patterns_of(ng_pool *pool, const ng_node *table) {
  ng_view even = {.options.count = table->child_count};
  const ng_view *view = table->views && table->child_count ? ng_whole_view(table->views) : &even;
  ng_nodes patterns = {0};
  for (size_t i = 0; i < view->options.count; i++) {
    const ng_node *pattern = table->children[ng_viewed_row(view, i)];
    if (!pattern) return (ng_nodes){0};
    NG_PUSH(pool, patterns, pattern);
  }
  return patterns;
}

static void add_children(graph *g, vertex *v) {
  const ng_node *node = v->node;
  ng_nodes children = {0};
  bool needs_all = true;
  switch (node->kind) {
  case NG_TEXT_NODE:
  case NG_CHAIN_NODE:
  case NG_NUMBER_NODE:
  case NG_REPEAT_NODE: break; // It may repeat no times.
  case NG_TABLE_NODE:
    children = patterns_of(g->pool, node);
    needs_all = false;
    break;
  case NG_PICK_NODE:
    ng_add_successors(g->pool, g->scope, node, &children);
    needs_all = false;
    break;
  case NG_SEQUENCE_NODE:
  case NG_GUARD_NODE:
  case NG_REFERENCE_NODE:
  case NG_VARIABLE_NODE:
  case NG_NARROW_NODE:
  case NG_CHANGE_NODE:
  case NG_VARIABLES_NODE: ng_add_successors(g->pool, g->scope, node, &children); break;
  }
  for (size_t i = 0; i < children.count; i++) {
    vertex *child = vertex_of(g, children.items[i]);
    NG_PUSH(g->pool, child->parents, v);
  }
  v->waiting_for = needs_all ? children.count : children.count > 0;
  if (children.count == 0) NG_PUSH(g->pool, g->finishing, v);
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
