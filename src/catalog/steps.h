// Whether a step can ever do anything, given the modifiers and the tables that there are.
#ifndef NG_CATALOG_STEPS_H
#define NG_CATALOG_STEPS_H

#include "base/spelling.h"
#include "store/instance.h"

// The tables with columns that a source of an expression can reach.
ng_nodes ng_tables_of_source(namegen *ng, const ng_node *source);
// A message about the node's first step that is neither a modifier nor a column, or NULL.
const char *ng_unknown_step(namegen *ng, const ng_node *node);
// Considers the tables' columns. Returns true if one has this key.
bool ng_consider_columns(ng_nodes tables, namegen_text key, ng_speller *speller);

#endif
