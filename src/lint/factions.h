// Warns of a faction's files and hats whose names keep them from being used.
#ifndef NG_LINT_FACTIONS_H
#define NG_LINT_FACTIONS_H

#include "loader/report.h"

// Looks at all that the change placed.
void ng_lint_factions(ng_change *change);

#endif
