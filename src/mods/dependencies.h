// Whether a mod has what its mod.conf asks for.
#ifndef NG_DEPENDENCIES_H
#define NG_DEPENDENCIES_H

#include "mods/private.h"

// What keeps the mod from loading, apart from its name files.
ng_diagnostics ng_check_manifest(namegen *ng, const ng_pack *mod);
// Directly, or through other mods.
bool ng_depends_on(namegen *ng, const ng_pack *mod, const ng_pack *other);
// Whether the scan finds a new folder without names, which a failed mod may be waiting for.
bool ng_meets_new_dependency(const namegen *ng, const ng_scan *scan);

#endif
