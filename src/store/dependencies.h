// Which packs a mod builds on, as its mod.conf says.
#ifndef NG_STORE_DEPENDENCIES_H
#define NG_STORE_DEPENDENCIES_H

#include "store/records.h"

// Makes the pack a mod that depends on the packs of these keys. With NULL, it is no mod.
void ng_set_dependencies(namegen *ng, ng_pack *pack, const ng_texts *keys);
// False for NULL.
bool ng_is_mod_or_stock(const ng_pack *pack);
// Directly or through other mods, and optionally or not.
bool ng_depends_on(namegen *ng, const ng_pack *mod, const ng_pack *other);
// A mod sees itself and what it depends on. The game's packs see all, and so does NULL.
bool ng_can_see(namegen *ng, const ng_pack *pack, const ng_pack *other);
// It changes whenever an answer above might.
uint64_t ng_hash_dependencies(const namegen *ng);

#endif
