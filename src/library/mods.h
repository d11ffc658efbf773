// Keeps the packs of a folder of mods in step with the folder.
#ifndef NG_MODS_H
#define NG_MODS_H

#include "library/rebuild.h"

// Reads the folder again. It adds, removes and moves its packs, and marks those that are due.
void ng_rescan(ng_change *change, ng_pack *folder, ng_occasion occasion);
// As ng_rebuild, for any pack. A mod fails if its mod.conf is wrong or a dependency isn't there.
void ng_rebuild_pack(ng_change *change, ng_pack *pack, ng_occasion occasion);
// Reads a mod again, and its folder of mods too if its mod.conf or its entries have changed.
void ng_reload_mod(ng_change *change, ng_pack *mod);
// Whether a folder of mods holds the pack's path, even if the pack was loaded by itself.
bool ng_is_among_mods(const namegen *ng, const ng_pack *pack);
// `opened` is the pack that asks, or NULL for the game.
void ng_load_mods(ng_change *change, const ng_pack *opened, ng_path path,
                  const namegen_load_options *options);
// Removes the folders of mods that were loaded through an opened pack.
void ng_remove_mods_of(ng_change *change, const ng_pack *opened);

#endif
