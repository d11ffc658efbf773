// Hands a mod's script to the host's runner, and serves the calls that only a script makes.
#ifndef NG_SCRIPT_H
#define NG_SCRIPT_H

#include "loader/report.h"

void ng_run_script(const struct ng_build *build, ng_path script);
// What `load` does in a script: the files join the script's own pack.
void ng_load_for_script(ng_change *change, const namegen_caller *caller, namegen_text path);

#endif
