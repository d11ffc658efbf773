#include "generator/analysis/reach.h"

#include "base/numbering.h"
#include "common/prices.h"
#include "generator/node/gender.h"
#include "generator/node/rules.h"

bool ng_own_nodes(const ng_node *node, const void *data) {
  (void)data;
  return node->kind != NG_REFERENCE_NODE || node->link->is_rule;
}

static void reverse_from(ng_nodes *nodes, size_t first) {
  for (size_t last = nodes->count; first + 1 < last; first++) {
    const ng_node *swapped = nodes->items[--last];
    nodes->items[last] = nodes->items[first];
    nodes->items[first] = swapped;
  }
}

static ng_nodes walk(ng_pool *pool, ng_scope *scope, ng_nodes roots, ng_passage *passes,
                     const void *data, bool takes_rules) {
  ng_pool *scratch = ng_pool_new(pool);
  ng_nodes reached = {0}, stack = {0};
  ng_numbering seen = {0};
  for (size_t i = roots.count; i-- > 0;) NG_PUSH(scratch, stack, roots.items[i]);
  while (stack.count > 0) {
    const ng_node *node = stack.items[--stack.count];
    if (node->kind == NG_TEXT_NODE) continue;
    bool is_new;
    ng_number_of(scratch, &seen, node, &is_new);
    if (!is_new) continue;
    NG_PUSH(pool, reached, node);
    size_t first = stack.count;
    if (!passes || passes(node, data)) ng_add_successors(scratch, scope, node, &stack);
    const ng_rules *rules = takes_rules ? ng_rules_of(node) : NULL;
    for (size_t i = 0; rules && i < rules->count; i++) NG_PUSH(scratch, stack, rules->nodes[i]);
    reverse_from(&stack, first);
    scope->meter.work += NG_PRICE_OF_A_CHECKED_NODE + node->child_count;
  }
  ng_pool_free(scratch);
  return reached;
}

ng_nodes ng_reach(ng_pool *pool, ng_scope *scope, ng_nodes roots, ng_passage *passes,
                  const void *data) {
  return walk(pool, scope, roots, passes, data, false);
}

static bool may_ask_for_form(ng_scope *scope, const ng_node *node) {
  for (size_t i = 0; node->kind == NG_CHANGE_NODE && i < node->steps.count; i++) {
    ng_step *step = &node->steps.items[i];
    if (step->kind == NG_NAMED_STEP && !ng_modifier_of(scope, step)) return true;
  }
  return node->kind == NG_VARIABLE_NODE && ng_gives_cell(scope, node->variable);
}

ng_nodes ng_reach_with_forms(ng_pool *pool, ng_scope *scope, const ng_node *root) {
  ng_nodes nodes = ng_reach(pool, scope, ng_one_node(&root), NULL, NULL);
  bool asks = false, has_grammar = false;
  for (size_t i = 0; i < nodes.count; i++) {
    asks |= may_ask_for_form(scope, nodes.items[i]);
    has_grammar |= i > 0 && ng_rules_of(nodes.items[i]);
  }
  return asks && has_grammar ? walk(pool, scope, ng_one_node(&root), NULL, NULL, true) : nodes;
}

static bool has_key(const ng_node *node, namegen_text key) {
  return node->kind == NG_REFERENCE_NODE
             ? ng_equal(node->link->key, key)
             : node->kind == NG_TABLE_NODE && ng_has_column(node->table, key);
}

bool ng_uses_key(ng_nodes nodes, namegen_text key) {
  for (size_t i = 0; i < nodes.count; i++) {
    const ng_node *node = nodes.items[i];
    if (has_key(node, key)) return true;
    if (node->kind == NG_REFERENCE_NODE && node->opposite && ng_equal(key, NG_GENDER)) return true;
  }
  return false;
}

bool ng_uses_settings(ng_nodes nodes, const ng_setting *settings) {
  for (size_t i = 0; settings && i < nodes.count; i++) {
    const ng_node *node = nodes.items[i];
    if (node->kind == NG_REFERENCE_NODE && ng_is_of_other_gender(node, settings)) return true;
    for (const ng_setting *setting = settings; setting; setting = setting->outer) {
      if (has_key(node, setting->key)) return true;
    }
  }
  return false;
}

bool ng_sets_key(const ng_node *node, namegen_text key) {
  for (size_t i = 0; node->kind == NG_NARROW_NODE && i < node->steps.count; i++) {
    const ng_step *step = &node->steps.items[i];
    if (step->kind == NG_SET_STEP && ng_equal(step->key, key)) return true;
  }
  return false;
}

bool ng_is_fallback(const ng_node *node, size_t step) {
  const ng_step *own = &node->steps.items[step], *next = own + 1;
  return step + 1 < node->steps.count && own->kind == NG_SET_STEP && next->kind == NG_SET_STEP &&
         ng_equal(own->key, next->key);
}

void ng_add_step_keys(ng_pool *pool, ng_nodes nodes, ng_map *keys) {
  for (size_t n = 0; n < nodes.count; n++) {
    const ng_node *node = nodes.items[n];
    for (size_t i = 0; node->kind == NG_NARROW_NODE && i < node->steps.count; i++) {
      const ng_step *step = &node->steps.items[i];
      if (step->kind == NG_SET_STEP) ng_map_add(pool, keys, step->key);
    }
  }
}
