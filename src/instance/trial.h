// An instance to try data in, without changing the real one.
#ifndef NG_TRIAL_H
#define NG_TRIAL_H

#include "namegen.h"

// Has the original's options and no data. Its mods may depend on the original's packs. NULL if
// memory runs out.
namegen *ng_trial_new(const namegen *original);

#endif
