#include "generator/count.h"

#include <math.h>

#include "generator/chain.h"

typedef struct {
  ng_pool *pool;
  ng_scope *scope;
  double enough;
  size_t depth;
  ng_map counts; // Of the nodes that references lead to.
} counter;

static double count(counter *c, const ng_node *node);

static double count_alternatives(counter *c, const ng_node *node) {
  if (node->child_count == 0) return node->table->count;
  double sum = 0;
  for (size_t i = 0; i < node->child_count; i++) {
    sum += node->children[i] ? count(c, node->children[i]) : 1;
  }
  return sum;
}

static double count_sequence(counter *c, const ng_node *node) {
  double product = 1;
  for (size_t i = 0; i < node->child_count; i++) product *= count(c, node->children[i]);
  return product;
}

static double count_repeat(counter *c, const ng_node *node) {
  double each = count(c, node->children[0]), sum = 1;
  for (size_t i = 0; i < node->repeat.most; i++) sum = 1 + each * sum;
  return sum;
}

static double count_reference(counter *c, const ng_node *node) {
  const ng_node *target = ng_follow(c->scope, node);
  if (!target) return 1;
  if (c->depth == NAMEGEN_MAX_DEPTH) return INFINITY;
  bool is_new;
  double *known = ng_memo(c->pool, &c->counts, NG_BYTES_OF(target), sizeof *known, &is_new);
  if (is_new) {
    *known = INFINITY; // What a reference back to it will find.
    c->depth++;
    *known = count(c, target);
    c->depth--;
  }
  return *known;
}

static double count(counter *c, const ng_node *node) {
  c->scope->work++;
  switch (node->kind) {
  case NG_TEXT_NODE: return 1;
  case NG_TABLE_NODE:
  case NG_PICK_NODE: return count_alternatives(c, node);
  case NG_SEQUENCE_NODE: return count_sequence(c, node);
  case NG_REPEAT_NODE: return count_repeat(c, node);
  case NG_REFERENCE_NODE: return count_reference(c, node);
  case NG_CHAIN_NODE:
    c->scope->work += node->chain->states.count * node->chain->longest;
    return ng_chain_count(c->pool, node->chain, c->enough);
  case NG_GUARD_NODE: break;
  }
  return count(c, node->children[0]);
}

double ng_count(ng_pool *scratch, ng_scope *scope, const ng_node *node, double enough) {
  counter c = {.pool = scratch, .scope = scope, .enough = enough};
  return count(&c, node);
}
