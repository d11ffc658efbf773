// Checks that newly placed definitions can finish a name.
#ifndef NG_LOADER_LOOPS_H
#define NG_LOADER_LOOPS_H

#include "store/records.h"

// Of the placements from `first` on, whose documents must have no errors. Also checks their steps.
void ng_check_loops(namegen *ng, const ng_placements *placements, size_t first,
                    ng_diagnostics *diagnostics);

#endif
