#include "generator/analysis/inputs.h"

#include "generator/analysis/reach.h"

const ng_link *ng_input_of(ng_scope *scope, const ng_node *node) {
  if (node->kind != NG_VARIABLE_NODE) return NULL;
  const ng_node *reference = ng_reference_of(scope, node->variable);
  return ng_follow(scope, reference) ? NULL : reference->link;
}

static bool leaves_key_unset(const ng_node *node, const void *key) {
  return !ng_sets_key(node, *(const namegen_text *)key);
}

static bool is_input_of_key(ng_scope *scope, const ng_node *node, namegen_text key) {
  const ng_link *input = node ? ng_input_of(scope, node) : NULL;
  return input && ng_equal(input->key, key);
}

// A step's setting doesn't reach the step's own variables, as in `name = $name`.
static bool needs_from_request(ng_pool *scratch, ng_scope *scope, const ng_node *root,
                               namegen_text key) {
  ng_pool *pool = ng_pool_new(scratch);
  ng_nodes nodes = ng_reach(pool, scope, ng_one_node(&root), leaves_key_unset, &key);
  bool is_needed = false;
  for (size_t n = 0; n < nodes.count; n++) {
    const ng_node *node = nodes.items[n];
    is_needed |= is_input_of_key(scope, node, key);
    for (size_t i = 0; node->kind == NG_NARROW_NODE && i < node->steps.count; i++) {
      is_needed |= is_input_of_key(scope, node->steps.items[i].variable, key);
    }
  }
  ng_pool_free(pool);
  return is_needed;
}

// Such an action may set its key for any node.
static void add_keys_of_lasting_actions(ng_pool *pool, ng_nodes nodes, ng_map *keys) {
  for (size_t n = 0; n < nodes.count; n++) {
    for (size_t i = 0; ng_has_actions(nodes.items[n]) && i < nodes.items[n]->steps.count; i++) {
      const ng_step *step = &nodes.items[n]->steps.items[i];
      if (step->kind == NG_SET_STEP && !step->is_undone) ng_map_add(pool, keys, step->key);
    }
  }
}

// Each input that some step sets takes a walk of its own. Past a few, they are all listed.
ng_texts ng_find_inputs(ng_pool *pool, ng_scope *scope, const ng_node *root) {
  enum { MOST_WALKS = 64 };
  ng_nodes nodes = ng_reach(pool, scope, ng_one_node(&root), NULL, NULL);
  ng_map step_keys = {0}, seen = {0};
  ng_add_step_keys(pool, nodes, &step_keys);
  add_keys_of_lasting_actions(pool, nodes, &seen);
  ng_texts inputs = {0};
  for (size_t i = 0, walks = 0; i < nodes.count; i++) {
    const ng_link *input = ng_input_of(scope, nodes.items[i]);
    if (!input || !ng_map_add(pool, &seen, input->key)) continue;
    bool may_be_set = ng_map_get(&step_keys, input->key) && walks++ < MOST_WALKS;
    if (!may_be_set || needs_from_request(pool, scope, root, input->key))
      NG_PUSH(pool, inputs, input->name);
  }
  return inputs;
}
