// Tarjan's search for strongly connected components. A variable is circular if its component holds
// anything else.
#include "generator/circles.h"

#include "common/prices.h"
#include "generator/reach.h"

typedef struct {
  const ng_node *node;
  size_t order, lowest; // When it was found, and the earliest open vertex that it leads back to.
  ng_nodes successors;  // Those that are left to visit.
  bool is_open;         // Its component isn't complete yet.
} vertex;

typedef struct {
  ng_pool *pool;
  ng_scope *scope;
  ng_map by_node;
  NG_ARRAY(vertex *) path, open;
  ng_nodes circular;
} search;

static void visit(search *s, const ng_node *node) {
  bool is_new;
  vertex *v = ng_memo(s->pool, &s->by_node, NG_BYTES_OF(node), sizeof *v, &is_new);
  if (is_new) {
    *v = (vertex){node, s->by_node.count, s->by_node.count, .is_open = true};
    if (ng_own_nodes(node, NULL)) ng_add_successors(s->pool, s->scope, node, &v->successors);
    NG_PUSH(s->pool, s->path, v);
    NG_PUSH(s->pool, s->open, v);
    s->scope->work += NG_PRICE_OF_A_CHECKED_NODE;
  } else if (v->is_open) {
    vertex *parent = s->path.items[s->path.count - 1];
    if (v->order < parent->lowest) parent->lowest = v->order;
  }
}

static void close_component(search *s, const vertex *root) {
  bool is_circle = s->open.items[s->open.count - 1] != root;
  for (vertex *member = NULL; member != root;) {
    member = s->open.items[--s->open.count];
    member->is_open = false;
    if (is_circle && member->node->kind == NG_VARIABLE_NODE)
      NG_PUSH(s->pool, s->circular, member->node);
  }
}

static void leave(search *s) {
  const vertex *v = s->path.items[--s->path.count];
  if (v->lowest == v->order) {
    close_component(s, v);
  } else if (v->lowest < s->path.items[s->path.count - 1]->lowest) {
    s->path.items[s->path.count - 1]->lowest = v->lowest;
  }
}

ng_nodes ng_find_circular_variables(ng_pool *pool, ng_scope *scope, ng_nodes roots) {
  search s = {.pool = pool, .scope = scope};
  for (size_t i = 0; i < roots.count; i++) {
    for (visit(&s, roots.items[i]); s.path.count > 0;) {
      ng_nodes *successors = &s.path.items[s.path.count - 1]->successors;
      if (successors->count > 0) {
        visit(&s, successors->items[--successors->count]);
      } else {
        leave(&s);
      }
    }
  }
  return s.circular;
}
