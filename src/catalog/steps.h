// Whether a step can ever do anything, given the modifiers and the tables that there are.
#ifndef NG_CATALOG_STEPS_H
#define NG_CATALOG_STEPS_H

#include "base/spelling.h"
#include "store/instance.h"

// The tables with columns that a source of an expression can reach.
ng_nodes ng_tables_of_source(namegen *ng, const ng_node *source);
// Or a form of that name.
bool ng_source_has_column(namegen *ng, const ng_node *source, namegen_text key);
// Considers its columns and forms, within the budget for suggestions.
void ng_suggest_column(namegen *ng, const ng_node *source, ng_speller *speller);

// A message about the node's first step that is no modifier, column or form, or NULL. For a
// request's pattern, whose few sources are likely to be cached.
const char *ng_unknown_step(namegen *ng, const ng_node *node);
// The same test for many nodes with steps, in one walk. Maps the address of each that has such a
// step to its first.
ng_map ng_find_unknown_steps(namegen *ng, ng_nodes changes);
const char *ng_describe_unknown_step(namegen *ng, const ng_node *node, const ng_step *step);

#endif
