#ifndef NG_SHORT_PATH_H
#define NG_SHORT_PATH_H

#include "store/instance.h"

// A path, or a pack's name, for the caller to see. A script could put it into a name, so it gets
// what a player would.
namegen_text ng_path_for_caller(const namegen *ng, namegen_text path);

#endif
