// Warns of what is legal, but likely a slip.
#ifndef NG_LINT_H
#define NG_LINT_H

#include "loader/report.h"

// Looks at all that the change placed.
void ng_lint(ng_change *change);

#endif
