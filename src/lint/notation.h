// Warns of a generator's id that is written so that it stays plain text, as in `Sir (forename)`.
#ifndef NG_LINT_NOTATION_H
#define NG_LINT_NOTATION_H

#include "loader/report.h"

void ng_lint_notation(ng_change *change, const ng_placement *placement);

#endif
