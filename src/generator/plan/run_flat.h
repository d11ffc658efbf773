// Runs a flat plan. A lookup that the dice leave out adds no length, so in most rows there is no
// branch for the processor to guess wrong.
#ifndef NG_RUN_FLAT_H
#define NG_RUN_FLAT_H

#include "generator/plan/private.h"

bool ng_run_flat(const ng_layout *layout, uint64_t dice, namegen_name *name);

#endif
