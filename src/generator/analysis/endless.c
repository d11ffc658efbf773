// A pick can finish if one of its children can, and a sequence if all can. That is spread upwards
// from the leaves, and the nodes that it never reaches are endless. There is no recursion, since
// nothing has bounded the depth yet.
#include "generator/analysis/endless.h"

#include "base/numbering.h"
#include "common/prices.h"
#include "generator/analysis/reach.h"
#include "generator/table/view.h"

enum { NO_EDGE = 0 };

typedef struct {
  uint32_t waiting_for; // Children.
  uint32_t last_edge;   // Of the list of those that lead here.
} vertex;

typedef struct {
  uint32_t parent, previous;
} edge;

typedef struct {
  ng_pool *pool;
  ng_scope *scope;
  ng_numbering nodes;
  NG_ARRAY(vertex) vertices; // By the node's number.
  NG_ARRAY(edge) edges;
  NG_ARRAY(uint32_t) finishing;
  ng_nodes children; // Of the node at hand.
  ng_map action_keys;
} graph;

static uint32_t vertex_of(graph *g, const ng_node *node) {
  bool is_new;
  uint32_t number = ng_number_of(g->pool, &g->nodes, node, &is_new);
  if (is_new) NG_PUSH(g->pool, g->vertices, (vertex){0});
  return number;
}

// The patterns of the rows that can be picked. None if one of those is plain, and so finishes.
static void find_patterns(graph *g, const ng_node *table) {
  ng_view even = {.options.count = table->child_count};
  const ng_view *view = table->views && table->child_count ? ng_whole_view(table->views) : &even;
  for (size_t i = 0; i < view->options.count; i++) {
    const ng_node *pattern = table->children[ng_viewed_row(view, i)];
    if (!pattern) {
      g->children.count = 0;
      return;
    }
    NG_PUSH(g->pool, g->children, pattern);
  }
}

// Returns whether the node needs all of them to finish, rather than one.
static bool find_children(graph *g, const ng_node *node) {
  g->children.count = 0;
  switch (node->kind) {
  case NG_TEXT_NODE:
  case NG_CHAIN_NODE:
  case NG_NUMBER_NODE:
  case NG_EMPTY_NODE:
  case NG_REPEAT_NODE: break; // It may repeat no times.
  case NG_TABLE_NODE: find_patterns(g, node); return false;
  case NG_PICK_NODE: ng_add_successors(g->pool, g->scope, node, &g->children); return false;
  case NG_SEQUENCE_NODE:
  case NG_GUARD_NODE:
  case NG_REFERENCE_NODE:
  case NG_VARIABLE_NODE:
  case NG_NARROW_NODE:
  case NG_CHANGE_NODE:
  case NG_VARIABLES_NODE: ng_add_successors(g->pool, g->scope, node, &g->children); break;
  }
  return true;
}

// Returns false if the two were joined already.
static bool add_edge(graph *g, uint32_t parent, const ng_node *node) {
  uint32_t number = vertex_of(g, node);
  vertex *child = &g->vertices.items[number];
  if (child->last_edge != NO_EDGE && g->edges.items[child->last_edge].parent == parent)
    return false;
  NG_PUSH(g->pool, g->edges, (edge){parent, child->last_edge});
  child->last_edge = (uint32_t)g->edges.count - 1;
  return true;
}

// Half of a grammar's nodes are text, which no sequence need wait for.
static void add_children(graph *g, uint32_t parent) {
  const ng_node *node = g->nodes.pointers.items[parent];
  if (ng_has_actions(node)) ng_add_step_keys(g->pool, ng_one_node(&node), &g->action_keys);
  bool needs_all = find_children(g, node);
  uint32_t count = 0;
  for (size_t i = 0; i < g->children.count; i++) {
    const ng_node *child = g->children.items[i];
    if (!needs_all || child->kind != NG_TEXT_NODE) count += add_edge(g, parent, child);
  }
  g->vertices.items[parent].waiting_for = needs_all ? count : count > 0;
  if (count == 0) NG_PUSH(g->pool, g->finishing, parent);
}

// A key that an action has set needs none of its rules, as in "hero": "[hero:#name#]#hero#".
static void finish_set_keys(graph *g) {
  for (uint32_t i = 0; g->action_keys.count > 0 && i < g->vertices.count; i++) {
    const ng_node *node = g->nodes.pointers.items[i];
    if (node->kind != NG_REFERENCE_NODE || g->vertices.items[i].waiting_for == 0 ||
        !ng_map_get(&g->action_keys, node->link->key))
      continue;
    g->vertices.items[i].waiting_for = 0;
    NG_PUSH(g->pool, g->finishing, i);
  }
}

static void tell_parents(graph *g, uint32_t child) {
  for (uint32_t e = g->vertices.items[child].last_edge; e != NO_EDGE;
       e = g->edges.items[e].previous) {
    uint32_t parent = g->edges.items[e].parent;
    uint32_t *waiting_for = &g->vertices.items[parent].waiting_for;
    if (*waiting_for > 0 && --*waiting_for == 0) NG_PUSH(g->pool, g->finishing, parent);
  }
}

const bool *ng_find_endless(ng_pool *scratch, ng_scope *scope, ng_nodes roots) {
  graph g = {.pool = ng_pool_new(scratch), .scope = scope};
  NG_PUSH(g.pool, g.edges, (edge){0}); // In the place of NO_EDGE.
  for (size_t i = 0; i < roots.count; i++) vertex_of(&g, roots.items[i]);
  for (uint32_t i = 0; i < g.vertices.count; i++) add_children(&g, i);
  finish_set_keys(&g);
  while (g.finishing.count > 0) tell_parents(&g, g.finishing.items[--g.finishing.count]);
  bool *is_endless = NG_NEW_MANY(scratch, bool, roots.count);
  for (size_t i = 0; i < roots.count; i++) {
    uint32_t root = vertex_of(&g, roots.items[i]);
    is_endless[i] = g.vertices.items[root].waiting_for > 0;
  }
  scope->meter.work += g.vertices.count * NG_PRICE_OF_A_CHECKED_NODE;
  ng_pool_free(g.pool);
  return is_endless;
}
