// A grammar's rules by name. They are the forms of a pick that the grammar gives.
#ifndef NG_RULES_H
#define NG_RULES_H

#include "generator/node/guard.h"
#include "generator/node/node.h"

typedef struct ng_rules {
  ng_pool *pool;
  size_t count;
  ng_table *const *tables;
  const ng_node *const *nodes;
  namegen_text family; // The id of its file, if the other keys of that count as rules too.
  // To an item of `tables`. They are made when they are first needed.
  ng_map by_name, by_key;
  ng_bill bill;
} ng_rules;

// NULL unless the node is a grammar's root.
static inline ng_rules *ng_rules_of(const ng_node *node) {
  return node && node->kind == NG_GUARD_NODE ? node->guard->rules : NULL;
}

// The rule of this name, or else the first of that name in another letter case. The link has no
// target if there is none, and may point into `pool`.
ng_link ng_link_to_rule(ng_pool *pool, ng_scope *scope, ng_rules *rules, namegen_text name);
// Whether the node was written in one of the rules.
bool ng_stands_in(ng_scope *scope, ng_rules *rules, const ng_node *node);
// Whether a grammar that the node can reach has a rule of this key.
bool ng_may_have_form(ng_pool *pool, ng_scope *scope, const ng_node *node, namegen_text key);

#endif
