// Tarjan's search for strongly connected components. A variable is circular if its component holds
// anything else.
#include "generator/analysis/circles.h"

#include "base/numbering.h"
#include "common/prices.h"
#include "generator/analysis/reach.h"

// A vertex is a node's number, so one that was found earlier is lower.
typedef struct {
  uint32_t vertex;
  uint32_t lowest;        // The earliest open vertex that it leads back to.
  size_t first_successor; // Its own that are left to visit start here.
} stop;

typedef struct {
  ng_pool *pool;
  ng_scope *scope;
  ng_numbering nodes;
  NG_ARRAY(bool) is_open; // By vertex: its component isn't complete yet.
  NG_ARRAY(uint32_t) open;
  NG_ARRAY(stop) path;
  ng_nodes successors; // A stack, for the whole path.
  ng_pool *result_pool;
  ng_nodes circular;
} search;

static void lead_back_to(search *s, uint32_t vertex) {
  stop *last = &s->path.items[s->path.count - 1];
  if (vertex < last->lowest) last->lowest = vertex;
}

static void visit(search *s, const ng_node *node) {
  if (node->kind == NG_TEXT_NODE) return;
  bool is_new;
  uint32_t vertex = ng_number_of(s->pool, &s->nodes, node, &is_new);
  if (is_new) {
    NG_PUSH(s->pool, s->is_open, true);
    NG_PUSH(s->pool, s->open, vertex);
    NG_PUSH(s->pool, s->path, (stop){vertex, vertex, s->successors.count});
    if (ng_own_nodes(node, NULL)) ng_add_successors(s->pool, s->scope, node, &s->successors);
    s->scope->meter.work += NG_PRICE_OF_A_CHECKED_NODE;
  } else if (s->is_open.items[vertex]) {
    lead_back_to(s, vertex);
  }
}

static void close_component(search *s, uint32_t root) {
  bool is_circle = s->open.items[s->open.count - 1] != root;
  for (uint32_t member = UINT32_MAX; member != root;) {
    member = s->open.items[--s->open.count];
    s->is_open.items[member] = false;
    const ng_node *node = s->nodes.pointers.items[member];
    if (is_circle && node->kind == NG_VARIABLE_NODE) NG_PUSH(s->result_pool, s->circular, node);
  }
}

static void leave(search *s) {
  stop last = s->path.items[--s->path.count];
  if (last.lowest == last.vertex) {
    close_component(s, last.vertex);
  } else {
    lead_back_to(s, last.lowest);
  }
}

ng_nodes ng_find_circular_variables(ng_pool *pool, ng_scope *scope, ng_nodes roots) {
  search s = {.pool = ng_pool_new(pool), .scope = scope, .result_pool = pool};
  for (size_t i = 0; i < roots.count; i++) {
    for (visit(&s, roots.items[i]); s.path.count > 0;) {
      if (s.successors.count > s.path.items[s.path.count - 1].first_successor) {
        visit(&s, s.successors.items[--s.successors.count]);
      } else {
        leave(&s);
      }
    }
  }
  ng_pool_free(s.pool);
  return s.circular;
}
