#include "generator/analysis/dependencies.h"

struct ng_node_dependency {
  ng_link link; // Only its name, and how that is looked up.
  bool is_modifier;
  uint64_t version;
};

typedef struct {
  ng_pool *pool, *scratch;
  ng_scope *scope;
  ng_dependencies dependencies;
  ng_map references, variables, modifiers; // The names that have one.
} collector;

static uint64_t version_of(ng_scope *scope, const ng_node_dependency *dependency) {
  return dependency->is_modifier ? scope->modifier_version(scope, dependency->link.name)
                                 : scope->target_version(scope, &dependency->link);
}

static void add(collector *c, ng_map *seen, ng_node_dependency dependency) {
  if (!ng_map_add(c->scratch, seen, dependency.link.name)) return;
  dependency.link.name = ng_copy(c->pool, dependency.link.name);
  dependency.version = version_of(c->scope, &dependency);
  NG_PUSH(c->pool, c->dependencies, dependency);
}

static void add_link(collector *c, const ng_link *link) {
  if (link->is_rule) return;
  ng_link grammar = {.name = link->grammar, .needs_own_id = true};
  if (link->grammar.bytes) link = &grammar;
  add(c, link->needs_own_id ? &c->variables : &c->references,
      (ng_node_dependency){.link = {.name = link->name, .needs_own_id = link->needs_own_id}});
}

// A variable's whole name counts even while it is no id, since it may become one.
ng_dependencies ng_dependencies_of(ng_pool *pool, ng_pool *scratch, ng_scope *scope,
                                   ng_nodes reached) {
  collector c = {.pool = pool, .scratch = scratch, .scope = scope};
  for (size_t n = 0; n < reached.count; n++) {
    const ng_node *node = reached.items[n];
    if (node->kind == NG_REFERENCE_NODE) add_link(&c, node->link);
    if (node->kind == NG_VARIABLE_NODE) add_link(&c, node->variable->whole->link);
    for (size_t i = 0; node->kind == NG_CHANGE_NODE && i < node->steps.count; i++) {
      const ng_step *step = &node->steps.items[i];
      if (step->kind == NG_WORD_STEP || step->kind == NG_REPLACE_STEP) continue;
      namegen_text key = step->kind == NG_NAMED_STEP ? step->key : NG_TEXT("");
      add(&c, &c.modifiers, (ng_node_dependency){.link.name = key, .is_modifier = true});
    }
  }
  return c.dependencies;
}

bool ng_dependencies_hold(ng_scope *scope, ng_dependencies dependencies) {
  scope->meter.work += dependencies.count;
  for (size_t i = 0; i < dependencies.count; i++) {
    if (version_of(scope, &dependencies.items[i]) != dependencies.items[i].version) return false;
  }
  return true;
}
