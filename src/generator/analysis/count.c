#include "generator/analysis/count.h"

#include <math.h>

#include "generator/markov/chain.h"
#include "generator/table/view.h"

typedef struct {
  ng_pool *pool;
  ng_scope *scope;
  double enough;
  double empty_ways; // What an empty node counts as.
  size_t depth;
  ng_map counts;  // Of the nodes that references lead to.
  ng_map *widths; // For each key that an action gives several texts, the most that one does.
  bool has_structure, has_variables;
  // A variable may be counted wherever it stands, or once for its generator. Both give upper
  // bounds.
  bool counts_variables_once;
  ng_map variables;     // The present generator's that have been counted.
  double variable_ways; // Their product.
} counter;

static double count(counter *c, const ng_node *node);

// Nothing times infinity is nothing.
static double times(double a, double b) {
  return a > 0 && b > 0 ? a * b : 0;
}

static double count_alternatives(counter *c, const ng_node *node, const ng_view *view) {
  if (node->child_count == 0) return (double)view->options.count;
  double sum = 0;
  for (size_t i = 0; i < view->options.count; i++) {
    const ng_node *pattern = node->children[ng_viewed_row(view, i)];
    sum += pattern ? count(c, pattern) : 1;
  }
  return sum;
}

static double count_table(counter *c, const ng_node *node) {
  ng_view even = {.options.count = node->table->count};
  c->has_structure |= node->views != NULL;
  return count_alternatives(c, node, node->views ? ng_whole_view(node->views) : &even);
}

static double count_sequence(counter *c, const ng_node *node) {
  double product = 1;
  for (size_t i = 0; i < node->child_count; i++)
    product = times(product, count(c, node->children[i]));
  return product;
}

static double count_repeat(counter *c, const ng_node *node) {
  double each = count(c, node->children[0]), sum = 1;
  for (size_t i = 0; i < node->repeat.most; i++) sum = 1 + each * sum;
  return sum;
}

static double count_target(counter *c, const ng_node *node) {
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

static double count_reference(counter *c, const ng_node *node) {
  const double *width = c->widths->count > 0 ? ng_map_get(c->widths, node->link->key) : NULL;
  double ways = count_target(c, node);
  return width ? fmax(ways, *width) : ways;
}

static void note_width(counter *c, namegen_text key, size_t texts) {
  bool is_new;
  double *width = ng_memo(c->pool, c->widths, key, sizeof *width, &is_new);
  *width = fmax(*width, (double)texts);
}

static double count_variable(counter *c, const ng_node *node) {
  const ng_node *reference = ng_reference_of(c->scope, node->variable);
  c->has_structure = c->has_variables = true;
  if (!c->counts_variables_once) return count(c, reference);
  if (!ng_map_add(c->pool, &c->variables, reference->link->name)) return 1;
  double ways = count(c, reference);
  c->variable_ways = times(c->variable_ways, ways);
  return 1;
}

static double count_steps(counter *c, const ng_node *node) {
  c->has_structure = true;
  double product = count(c, node->children[0]);
  for (size_t i = 0; i < node->steps.count; i++) {
    if (node->steps.items[i].kind != NG_FOR_STEP) continue;
    c->has_variables = true;
    if (c->counts_variables_once) product = fmin(product, 1); // Only its texts and variables vary.
  }
  for (size_t i = 0, texts = 1; i < node->steps.count; i++) {
    const ng_step *step = &node->steps.items[i];
    if (step->variable) product = times(product, count(c, step->variable));
    texts = step->kind == NG_OR_STEP ? texts + 1 : 1;
    if (texts > 1) note_width(c, step->key, texts);
  }
  return product;
}

static double count_with_variables(counter *c, const ng_node *node) {
  ng_map outer = c->variables;
  double outer_ways = c->variable_ways;
  c->variables = (ng_map){0};
  c->variable_ways = 1;
  double product = count(c, node->children[0]);
  product = times(product, c->variable_ways);
  c->variables = outer;
  c->variable_ways = outer_ways;
  return product;
}

static double count(counter *c, const ng_node *node) {
  c->scope->meter.work++;
  switch (node->kind) {
  case NG_TEXT_NODE: return 1;
  case NG_TABLE_NODE: return count_table(c, node);
  case NG_PICK_NODE:
    return count_alternatives(c, node, &(ng_view){.options.count = node->child_count});
  case NG_SEQUENCE_NODE: return count_sequence(c, node);
  case NG_REPEAT_NODE: return count_repeat(c, node);
  case NG_REFERENCE_NODE: return count_reference(c, node);
  case NG_CHAIN_NODE:
    c->scope->meter.work += node->chain->state_count * node->chain->longest;
    return ng_chain_count(c->pool, node->chain, c->enough);
  case NG_NUMBER_NODE: c->has_structure = true; return node->range.count;
  case NG_VARIABLE_NODE: return count_variable(c, node);
  case NG_NARROW_NODE:
  case NG_CHANGE_NODE: return count_steps(c, node);
  case NG_VARIABLES_NODE: return count_with_variables(c, node);
  case NG_EMPTY_NODE: return c->empty_ways;
  case NG_GUARD_NODE: break;
  }
  return count(c, node->children[0]);
}

static ng_census take_census(counter c, const ng_node *node) {
  ng_map widths = {0};
  c.widths = &widths;
  counter again = c, once = c;
  once.counts_variables_once = true;
  double ways = count(&c, node);
  if (widths.count > 0) ways = count(&again, node); // A key may have come before its actions.
  // A variable with nothing to pick may stand in only some alternatives, so it bounds nothing.
  double bound = c.has_variables ? count(&once, node) : 0;
  if (bound > 0) ways = fmin(ways, bound);
  return (ng_census){ways, c.has_structure};
}

ng_census ng_take_census(ng_pool *scratch, ng_scope *scope, const ng_node *node, double enough) {
  return take_census((counter){.pool = scratch, .scope = scope, .enough = enough, .empty_ways = 1},
                     node);
}

double ng_count_names(ng_pool *scratch, ng_scope *scope, const ng_node *node) {
  return take_census((counter){.pool = scratch, .scope = scope, .enough = INFINITY}, node).count;
}
