// Reads a folder of mods: which folders are in it, what each is called, and what each needs.
#ifndef NG_SCAN_H
#define NG_SCAN_H

#include "mods/private.h"

// It lasts for this call unless it is kept. Its diagnostics have a status only if the folder itself
// can't be read.
ng_scan *ng_scan_folder(namegen *ng, const ng_mod_folder *folder);
// A mod by itself, for this call. NULL if the path is no mod.
const ng_mod_info *ng_scan_mod(namegen *ng, ng_path path);
// The same for any folder, even if it is no mod, with a watch of what was read.
const ng_mod_info *ng_watch_mod(namegen *ng, ng_path folder, ng_watch **watch);
// The source that was loaded from the mod's folder, by `load_mods` or by `load`. NULL if none was.
ng_source *ng_source_of_mod(namegen *ng, const ng_mod_info *mod);

#endif
