#include "generator/node/rules.h"

#include "base/unicode.h"

// Backwards, so that the first of several with one key stays.
static void index_rules(ng_rules *rules) {
  ng_map by_name = {0}, by_key = {0};
  for (size_t i = rules->count; i-- > 0;) {
    namegen_text name = rules->tables[i]->name;
    *ng_map_at(rules->pool, &by_name, name) = (void *)&rules->tables[i];
    *ng_map_at(rules->pool, &by_key, ng_fold_copy(rules->pool, name)) = (void *)&rules->tables[i];
  }
  rules->by_name = by_name;
  rules->by_key = by_key;
  rules->bill.work = rules->count * NG_PRICE_OF_AN_INDEXED_ROW;
}

// NULL if there is none.
static ng_table *const *find(ng_scope *scope, ng_rules *rules, namegen_text name) {
  if (rules->by_name.count == 0) index_rules(rules);
  ng_pay(&scope->meter, &rules->bill);
  ng_table *const *exact = ng_map_get(&rules->by_name, name);
  ng_fold_space space;
  return exact ? exact : ng_map_get(&rules->by_key, ng_fold(name, &space));
}

ng_link ng_link_to_rule(ng_pool *pool, ng_scope *scope, ng_rules *rules, namegen_text name) {
  ng_table *const *table = find(scope, rules, name);
  ng_link link = {table ? (*table)->name : name, .is_rule = true};
  if (table) {
    link.target = rules->nodes[table - rules->tables];
    link.entries = *table;
  } else if (rules->family.bytes) {
    link.grammar = ng_join(pool, rules->family, ".", name);
    scope->resolve(scope, &link);
  }
  if (link.target) link.key = ng_fold_copy(pool, link.name);
  return link;
}

bool ng_stands_in(ng_scope *scope, ng_rules *rules, const ng_node *node) {
  ng_table *const *table = node->table ? find(scope, rules, node->table->name) : NULL;
  return table && *table == node->table;
}

bool ng_may_have_form(ng_pool *pool, ng_scope *scope, const ng_node *node, namegen_text key) {
  ng_nodes grammars = scope->grammars_under(scope, node);
  for (size_t i = 0; i < grammars.count; i++, scope->meter.work++) {
    if (ng_link_to_rule(pool, scope, ng_rules_of(grammars.items[i]), key).target) return true;
  }
  return false;
}
