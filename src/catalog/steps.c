#include "catalog/steps.h"

#include "catalog/cache.h"
#include "catalog/columns.h"
#include "catalog/modifiers.h"
#include "catalog/suggest.h"
#include "common/prices.h"
#include "generator/node/rules.h"
#include "store/call.h"

ng_nodes ng_tables_of_source(namegen *ng, const ng_node *source) {
  const ng_node *target = ng_target_of_source(&ng->scope, source);
  return target ? ng_tables_under(&ng->scope, target) : (ng_nodes){0};
}

void ng_suggest_column(namegen *ng, const ng_node *source, ng_speller *speller) {
  if (!ng_may_suggest(ng)) return;
  uint64_t work = ng->scope.meter.work;
  ng_nodes tables = ng_tables_of_source(ng, source);
  *ng_letters_compared(ng) += (ng->scope.meter.work - work) * NG_COMPARED_LETTERS_PER_STEP;
  for (size_t t = 0; t < tables.count; t++) {
    const ng_table *table = tables.items[t]->table;
    for (size_t i = 0; i < table->columns.count; i++)
      ng_consider_id(ng, speller, table->columns.items[i].name);
  }
  const ng_node *target = ng_target_of_source(&ng->scope, source);
  ng_nodes grammars = target ? ng_grammars_under(&ng->scope, target) : (ng_nodes){0};
  for (size_t g = 0; g < grammars.count && ng_may_suggest(ng); g++) {
    const ng_rules *rules = ng_rules_of(grammars.items[g]);
    for (size_t i = 0; i < rules->count; i++) ng_consider_id(ng, speller, rules->tables[i]->name);
  }
}

bool ng_source_has_column(namegen *ng, const ng_node *source, namegen_text key) {
  ng_nodes tables = ng_tables_of_source(ng, source);
  for (size_t t = 0; t < tables.count; t++) {
    if (ng_has_column(tables.items[t]->table, key)) return true;
  }
  const ng_node *target = ng_target_of_source(&ng->scope, source);
  return target && ng_may_have_form(ng_scratch(ng), &ng->scope, target, key);
}

static bool needs_column(namegen *ng, const ng_step *step) {
  return step->kind == NG_NAMED_STEP && !ng_has_modifier(ng, step->key);
}

const char *ng_describe_unknown_step(namegen *ng, const ng_node *node, const ng_step *step) {
  ng_speller speller = ng_speller_for(step->spelling);
  ng_suggest_column(ng, node->children[0], &speller);
  ng_suggest_modifier(ng, &speller);
  ng_consider(&speller, NG_TEXT("word 1"));
  return ng_format(ng_scratch(ng),
                   "the step %q is no modifier, and no column or form of the pick%s",
                   step->spelling, ng_suggestion(ng_scratch(ng), &speller))
      .bytes;
}

const char *ng_unknown_step(namegen *ng, const ng_node *node) {
  for (size_t i = 0; node->kind == NG_CHANGE_NODE && i < node->steps.count; i++) {
    const ng_step *step = &node->steps.items[i];
    if (needs_column(ng, step) && !ng_source_has_column(ng, node->children[0], step->key))
      return ng_describe_unknown_step(ng, node, step);
  }
  return NULL;
}

ng_map ng_find_unknown_steps(namegen *ng, ng_nodes changes) {
  typedef struct {
    const ng_node **node;
    ng_step *step;
  } asker;
  ng_pool *scratch = ng_scratch(ng);
  NG_ARRAY(ng_column_query) queries = {0};
  NG_ARRAY(asker) askers = {0}; // One for each query.
  for (size_t n = 0; n < changes.count; n++) {
    const ng_node *node = changes.items[n];
    for (size_t i = 0; i < node->steps.count; i++) {
      ng_step *step = &node->steps.items[i];
      if (!needs_column(ng, step)) continue;
      NG_PUSH(
          scratch, queries,
          (ng_column_query){ng_target_of_source(&ng->scope, node->children[0]), .key = step->key});
      NG_PUSH(scratch, askers, (asker){&changes.items[n], step});
    }
  }
  ng_find_columns(ng, queries.items, queries.count);
  ng_map unknown = {0};
  for (size_t i = 0; i < queries.count; i++) {
    if (queries.items[i].is_found) continue;
    void **first = ng_map_at(scratch, &unknown, NG_BYTES_OF(*askers.items[i].node));
    if (!*first) *first = askers.items[i].step;
  }
  return unknown;
}
