// The warnings that a correct file could earn too. So only `check` gives them, and each says how to
// keep what it doubts.
#ifndef NG_CHECK_DOUBTS_H
#define NG_CHECK_DOUBTS_H

#include "loader/report.h"

// Call it last, since it leaves out the files that have a warning already.
void ng_raise_doubts(ng_change *change);

#endif
