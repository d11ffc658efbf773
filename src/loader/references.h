// Checks that what newly placed definitions refer to is there.
#ifndef NG_LOADER_REFERENCES_H
#define NG_LOADER_REFERENCES_H

#include "store/records.h"

// Of the placements from `first` on. Also checks the syntax of their expressions.
void ng_check_references(namegen *ng, const ng_placements *placements, size_t first,
                         ng_diagnostics *diagnostics);
// Whether a reference names a rule that another file gives to the same grammar.
bool ng_names_a_rule(namegen *ng, const ng_placement *placement, const ng_reference *reference);

#endif
