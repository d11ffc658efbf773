// Names the packs that `load` makes, and keeps each name what a fresh start would give.
#ifndef NG_NAMING_H
#define NG_NAMING_H

#include "loader/rebuild.h"

// These make a pack. It is named by its stem if that is free, else by its path, else by that and a
// number. A mod's stem is what its mod.conf says.
ng_pack *ng_new_pack_for_path(namegen *ng, ng_path path);
ng_pack *ng_new_pack_for_text(namegen *ng, namegen_text filename);
// A name that the game chose never changes by itself.
void ng_fix_name(namegen *ng, ng_pack *pack, namegen_text name);

// Reads the mod.conf of a folder that was loaded by itself. Returns false if it is being saved.
bool ng_follow_manifest(ng_change *change, ng_pack *pack, ng_occasion occasion);
// Frees a name for `claimant`, or for a mod of the folder that it marks, if a later pack merely
// came by that name.
void ng_claim_name(ng_change *change, const ng_pack *claimant, namegen_text name);
// A mod is renamed in two steps, so that mods can swap names. The second returns false if another
// pack keeps the name, and the mod must then be removed.
void ng_give_up_name(ng_change *change, ng_pack *mod);
bool ng_take_name(ng_change *change, ng_pack *mod, namegen_text name);
// Gives a name that `owner` or its mod has given up to the first later pack that would have had it.
void ng_pass_name_on(ng_change *change, const ng_pack *owner, namegen_text key);

#endif
