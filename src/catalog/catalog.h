// What an instance offers in the present epoch: its generators, and the factions that they form.
#ifndef NG_CATALOG_H
#define NG_CATALOG_H

#include "store/records.h"

// The winning definition of each id, and of each faction's team names, in the order of their keys.
const ng_placements *ng_winners(namegen *ng);
const ng_placements *ng_factions(namegen *ng);
// The same, for a search that a script doesn't depend on. One that misspells an id hasn't asked
// about all the others.
const ng_placements *ng_winners_unasked(namegen *ng);
const ng_placements *ng_factions_unasked(namegen *ng);
// Those that a team of no given faction comes from: all but the built-in ones, if there are others.
const ng_placements *ng_default_factions(namegen *ng);
// The first index whose key isn't before `key`.
size_t ng_first_from(const ng_placements *sorted, namegen_text key);

// A faction is known by the definition of its team names. NULL if there is no such faction.
const ng_placement *ng_find_faction(namegen *ng, namegen_text id);
namegen_text ng_faction_id(const ng_placement *faction);
// The generator `<faction>.<name>`, or NULL.
const ng_placement *ng_find_slot(namegen *ng, const ng_placement *faction, namegen_text name);
// As the slot's author spelled it.
namegen_text ng_slot_name(const ng_placement *faction, const ng_placement *slot);
// False for the faction's team names and its hats.
bool ng_is_name_slot(const ng_placement *faction, const ng_placement *slot);

#endif
