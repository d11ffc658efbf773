// Whether a mod has what its mod.conf asks for.
#ifndef NG_DEPENDENCIES_H
#define NG_DEPENDENCIES_H

#include "mods/private.h"

// What keeps the mod from loading, apart from its name files.
ng_diagnostics ng_check_manifest(namegen *ng, const ng_pack *mod);
// With `only`, dependencies are the game's business, so this only warns of those that are lacking.
void ng_review_selection(namegen *ng, ng_scan *scan);
// Records what the pack's mod.conf asks for. The scan is NULL for a folder that was loaded alone.
void ng_note_dependencies(namegen *ng, ng_pack *pack, const ng_mod_info *mod, const ng_scan *scan);
// Whether the scan finds a new folder without names, which a failed mod may be waiting for.
bool ng_meets_new_dependency(const namegen *ng, const ng_scan *scan);

#endif
