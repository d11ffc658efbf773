// Tells the author of a removal what it doesn't do.
#ifndef NG_LOADER_REMOVALS_H
#define NG_LOADER_REMOVALS_H

#include "store/records.h"

// A message if there is no generator to remove from, and otherwise NULL.
const char *ng_removal_fault(namegen *ng, const ng_definition *removal);
// Warns of that, or of entries that their generator doesn't have, for each removal among these.
void ng_review_removals(namegen *ng, const ng_placements *placements, ng_diagnostics *diagnostics);

#endif
