// Hands a mod's script to the host's runner, and sets the terms on which it may call back.
#ifndef NG_SCRIPT_H
#define NG_SCRIPT_H

#include "library/gather.h"

void ng_run_script(const ng_build *build, ng_path script);
// A path that a script gives. Fails if it leaves the pack.
ng_path ng_script_path(namegen *ng, const namegen_caller *caller, namegen_text given);

#endif
