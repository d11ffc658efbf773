// Keeps the packs of a folder of mods in step with the folder.
#ifndef NG_FOLDER_H
#define NG_FOLDER_H

#include "loader/rebuild.h"
#include "mods/private.h"

typedef NG_ARRAY(ng_pack *) ng_mod_packs;

// Finds or makes the folder, and gives it these options. `opener` is NULL for the game.
ng_mod_folder *ng_open_mod_folder(namegen *ng, const ng_pack *opener, ng_path path,
                                  const namegen_load_options *options);
// Removes the folders that were loaded through an opened pack, and their mods.
void ng_close_mod_folders(ng_change *change, const ng_pack *opener);

// Reads the folder again. It adds, removes and moves its packs, and marks those that are due.
// Returns false if it did nothing, since files are still being saved.
bool ng_rescan(ng_change *change, ng_mod_folder *folder, ng_occasion occasion);
// In order.
ng_mod_packs ng_mods_of(namegen *ng, const ng_mod_folder *folder);
// Whether any folder of mods holds the pack's path, even if the pack was loaded by itself.
bool ng_is_among_mods(namegen *ng, const ng_pack *pack);

// As ng_rebuild, for any pack. A mod fails if its mod.conf is wrong or a dependency isn't there.
bool ng_rebuild_pack(ng_change *change, ng_pack *pack, ng_occasion occasion);
// Whether the faults of its mod.conf and its dependencies have changed since it was last read.
bool ng_have_faults_changed(namegen *ng, const ng_pack *mod);

#endif
