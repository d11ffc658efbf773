// Checks the expressions of a newly placed definition: their syntax, steps and variables.
#ifndef NG_EXPRESSIONS_H
#define NG_EXPRESSIONS_H

#include "catalog/assembled.h"

// Makes an ordinary reference of each whose whole text is an id.
void ng_turn_ids_into_references(namegen *ng, ng_placement *placement);
// Whether the placement extends a grammar that has this rule from another file.
bool ng_is_own_rule(namegen *ng, const ng_placement *placement, namegen_text name);

void ng_check_syntax(namegen *ng, const ng_placement *placement, ng_diagnostics *diagnostics);
// Of the placements from `first` on. This needs nodes, so their documents must have no errors.
void ng_check_steps(namegen *ng, const ng_placements *placements, size_t first,
                    ng_diagnostics *diagnostics);

// The generator's own nodes that a name can come to. They are found at the first question, since
// only a fault raises one.
typedef struct {
  const ng_generator *generator;
  ng_map used; // By their addresses.
} ng_usage;

bool ng_is_used(namegen *ng, ng_usage *usage, const ng_node *node);

#endif
