// Runs a grown plan, which must watch a draw's limits as it goes.
#ifndef NG_RUN_GROWN_H
#define NG_RUN_GROWN_H

#include "generator/plan/private.h"

// With a scratch pool, its trees learn what they lack.
bool ng_run_grown(const ng_layout *layout, ng_pool *scratch, uint64_t dice, namegen_name *name);

#endif
