// Warns of variables and settings that are legal, but likely a slip.
#ifndef NG_CHECK_VARIABLES_H
#define NG_CHECK_VARIABLES_H

#include "loader/report.h"

void ng_lint_variables(ng_change *change, const ng_placement *placement);

#endif
