// Checks that newly placed definitions fit with the visible ones.
#ifndef NG_VALIDATE_H
#define NG_VALIDATE_H

#include "store/records.h"

// These take the placements from `first` on.
void ng_check_references(namegen *ng, const ng_placements *placements, size_t first,
                         ng_diagnostics *diagnostics);
// Also checks their steps. The placements' documents must have no errors.
void ng_check_loops(namegen *ng, const ng_placements *placements, size_t first,
                    ng_diagnostics *diagnostics);

// Whether a reference names a rule that another file gives to the same grammar.
bool ng_names_a_rule(namegen *ng, const ng_placement *placement, const ng_reference *reference);
// Why an extension adds nothing, or less than it says, or NULL.
const char *ng_extension_fault(namegen *ng, const ng_definition *extension);

#endif
