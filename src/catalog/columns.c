// One walk finds the graph under all the queries. Each wanted column then spreads from its tables
// back to whatever leads to them, as one bit among 64 that spread together.
#include "catalog/columns.h"

#include "base/numbering.h"
#include "base/unicode.h"
#include "generator/analysis/reach.h"
#include "generator/node/rules.h"
#include "store/call.h"

enum { KEYS_IN_A_PASS = 64 };

typedef NG_ARRAY(uint32_t) vertices; // A vertex is a node's number.

typedef struct {
  vertices tables; // That have it.
  NG_ARRAY(ng_column_query *) queries;
} column;

typedef struct {
  ng_pool *pool;
  ng_scope *scope;
  ng_numbering nodes;
  size_t count;
  vertices *predecessors; // By vertex, like the next two.
  uint64_t *bits;         // The columns of this pass that it reaches.
  bool *is_queued;
  vertices queue;
  ng_map by_key;
  NG_ARRAY(column *) columns; // Those that are wanted, and that some table has.
} graph;

static uint32_t vertex_of(graph *g, const ng_node *node) {
  bool is_new;
  return ng_number_of(g->pool, &g->nodes, node, &is_new);
}

static void note(graph *g, namegen_text key, uint32_t vertex) {
  column *wanted = ng_map_get(&g->by_key, key);
  if (!wanted) return;
  if (wanted->tables.count == 0) NG_PUSH(g->pool, g->columns, wanted);
  NG_PUSH(g->pool, wanted->tables, vertex);
}

static void note_columns(graph *g, const ng_table *table, uint32_t vertex) {
  for (size_t i = 0; i < table->columns.count; i++) {
    if (!table->columns.items[i].is_borrowed) note(g, table->columns.items[i].key, vertex);
  }
}

// A family's keys aren't listed anywhere, so each that is wanted is looked up.
static void note_rules(graph *g, ng_rules *rules, uint32_t vertex) {
  ng_fold_space space;
  for (size_t i = 0; i < rules->count; i++, g->scope->meter.work++)
    note(g, ng_fold(rules->tables[i]->name, &space), vertex);
  for (size_t i = 0; rules->family.bytes && i < g->by_key.capacity; i++, g->scope->meter.work++) {
    namegen_text key = g->by_key.slots[i].key;
    if (key.bytes && ng_link_to_rule(g->pool, g->scope, rules, key).target) note(g, key, vertex);
  }
}

static void add_nodes(graph *g, ng_nodes roots) {
  ng_nodes nodes = ng_reach(g->pool, g->scope, roots, NULL, NULL), successors = {0};
  g->count = nodes.count;
  g->predecessors = NG_NEW_MANY(g->pool, vertices, g->count);
  g->bits = NG_NEW_MANY(g->pool, uint64_t, g->count);
  g->is_queued = NG_NEW_MANY(g->pool, bool, g->count);
  for (size_t n = 0; n < nodes.count; n++) {
    const ng_node *node = nodes.items[n];
    uint32_t vertex = vertex_of(g, node);
    if (node->kind == NG_TABLE_NODE) note_columns(g, node->table, vertex);
    if (ng_rules_of(node)) note_rules(g, ng_rules_of(node), vertex);
    successors.count = 0;
    ng_add_successors(g->pool, g->scope, node, &successors);
    for (size_t i = 0; i < successors.count; i++) {
      if (successors.items[i]->kind == NG_TEXT_NODE) continue;
      vertices *predecessors = &g->predecessors[vertex_of(g, successors.items[i])];
      NG_PUSH(g->pool, *predecessors, vertex);
    }
  }
}

static void add_bits(graph *g, const vertices *to, uint64_t bits) {
  g->scope->meter.work += to->count;
  for (size_t i = 0; i < to->count; i++) {
    uint32_t vertex = to->items[i];
    if ((g->bits[vertex] & bits) == bits) continue;
    g->bits[vertex] |= bits;
    if (!g->is_queued[vertex]) NG_PUSH(g->pool, g->queue, vertex);
    g->is_queued[vertex] = true;
  }
}

static void run_pass(graph *g, column *const *columns, size_t count) {
  for (size_t c = 0; c < count; c++) add_bits(g, &columns[c]->tables, UINT64_C(1) << c);
  for (size_t i = 0; i < g->queue.count; i++) {
    uint32_t vertex = g->queue.items[i];
    g->is_queued[vertex] = false;
    add_bits(g, &g->predecessors[vertex], g->bits[vertex]);
  }
  for (size_t c = 0; c < count; c++) {
    for (size_t i = 0; i < columns[c]->queries.count; i++) {
      ng_column_query *query = columns[c]->queries.items[i];
      query->is_found = g->bits[vertex_of(g, query->from)] >> c & 1;
    }
  }
  while (g->queue.count > 0) g->bits[g->queue.items[--g->queue.count]] = 0;
}

void ng_find_columns(namegen *ng, ng_column_query *queries, size_t count) {
  if (count == 0) return;
  graph g = {ng_pool_new(ng_scratch(ng)), .scope = &ng->scope};
  ng_nodes roots = {0};
  for (size_t i = 0; i < count; i++) {
    ng_column_query *query = &queries[i];
    query->is_found = false;
    if (!query->from || query->from->kind == NG_TEXT_NODE) continue;
    bool is_new;
    column *wanted = ng_memo(g.pool, &g.by_key, query->key, sizeof *wanted, &is_new);
    NG_PUSH(g.pool, wanted->queries, query);
    NG_PUSH(g.pool, roots, query->from);
  }
  add_nodes(&g, roots);
  for (size_t first = 0; first < g.columns.count; first += KEYS_IN_A_PASS) {
    size_t left = g.columns.count - first;
    run_pass(&g, &g.columns.items[first], left < KEYS_IN_A_PASS ? left : KEYS_IN_A_PASS);
  }
  ng_pool_free(g.pool);
}
