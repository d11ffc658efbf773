// Warns of generators and rules that nothing uses, where it looks as if something should.
#ifndef NG_CHECK_UNUSED_H
#define NG_CHECK_UNUSED_H

#include "loader/report.h"

void ng_doubt_use(ng_change *change, const ng_placement *placement);

#endif
