// Loads a file, a folder, a text or a folder of mods, and unloads it again.
#ifndef NG_LOAD_H
#define NG_LOAD_H

#include "loader/report.h"

// `original` is the instance that this one is a trial copy of, or NULL. Its packs count as
// dependencies here.
struct ng_mods *ng_mods_new(namegen *ng, const namegen *original);

// Errors go into the change. If they fail the pack, the caller must not let the call succeed.
// `opened` is the pack that asks, or NULL for the game.
void ng_load_path(ng_change *change, ng_pack *opened, ng_path path,
                  const namegen_load_options *options);
void ng_load_mods(ng_change *change, const ng_pack *opened, ng_path path,
                  const namegen_load_options *options);

// The problems in the mod.conf of the mod at this path. NULL if there is no mod there.
const ng_diagnostics *ng_manifest_problems_at(namegen *ng, ng_path path);
// Whether the path looks like a folder of mods, rather than one pack.
bool ng_holds_mods(namegen *ng, ng_path folder);

#endif
