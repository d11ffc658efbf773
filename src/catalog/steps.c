#include "catalog/steps.h"

#include "catalog/cache.h"
#include "catalog/modifiers.h"
#include "catalog/suggest.h"
#include "common/prices.h"
#include "store/call.h"

ng_nodes ng_tables_of_source(namegen *ng, const ng_node *source) {
  if (source->kind == NG_NARROW_NODE) source = source->children[0];
  if (source->kind == NG_VARIABLE_NODE) source = ng_reference_of(&ng->scope, source->variable);
  const ng_node *target = source->kind == NG_REFERENCE_NODE ? ng_follow(&ng->scope, source) : NULL;
  return target ? ng_tables_under(&ng->scope, target) : (ng_nodes){0};
}

bool ng_consider_columns(ng_nodes tables, namegen_text key, ng_speller *speller) {
  for (size_t t = 0; t < tables.count; t++) {
    if (ng_has_column(tables.items[t]->table, key)) return true;
  }
  for (size_t t = 0; t < tables.count; t++) {
    const ng_table *table = tables.items[t]->table;
    for (size_t i = 0; i < table->columns.count; i++)
      ng_consider(speller, table->columns.items[i].name);
  }
  return false;
}

const char *ng_unknown_step(namegen *ng, const ng_node *node) {
  for (size_t i = 0; node->kind == NG_CHANGE_NODE && i < node->steps.count; i++) {
    const ng_step *step = &node->steps.items[i];
    if (step->kind != NG_NAMED_STEP || ng_has_modifier(ng, step->key)) continue;
    if (!ng_may_suggest(ng)) return NULL; // Each source takes a walk, and a huge grammar has many.
    uint64_t work = ng->scope.work;
    ng_nodes tables = ng_tables_of_source(ng, node->children[0]);
    *ng_letters_compared(ng) += (ng->scope.work - work) * NG_COMPARED_LETTERS_PER_STEP;
    ng_speller speller = ng_speller_for(step->spelling);
    if (ng_consider_columns(tables, step->key, &speller)) continue;
    ng_consider_modifiers(ng, &speller);
    ng_consider(&speller, NG_TEXT("word 1"));
    return ng_format(ng_scratch(ng),
                     "the step %q is neither a modifier nor a column of the pick's tables%s",
                     step->spelling, ng_suggestion(ng_scratch(ng), &speller))
        .bytes;
  }
  return NULL;
}
