// Reads a folder of mods: which folders are in it, what each is called, and what each needs.
#ifndef NG_ROSTER_H
#define NG_ROSTER_H

#include "library/state.h"

// In limbo. Its diagnostics have a status only if the folder itself can't be read.
ng_roster *ng_read_roster(namegen *ng, const ng_pack *folder);
bool ng_is_folder(namegen *ng, ng_path path);
bool ng_holds_mods(namegen *ng, ng_path folder);
// A mod by itself, in limbo. NULL if the path is no mod.
const ng_mod *ng_read_mod(namegen *ng, ng_path path);
// What a file or folder is called as a pack: a mod by its mod.conf, and all else by its own name.
namegen_text ng_natural_name(namegen *ng, ng_path path);

#endif
