// What an instance offers in the present epoch: its generators, and the factions that they form.
#ifndef NG_CATALOG_H
#define NG_CATALOG_H

#include "base/spelling.h"
#include "library/state.h"

// Empties the cache first if it is from an earlier epoch.
ng_cache *ng_current_cache(namegen *ng);
// May empty the cache, so a request gets it first.
ng_searcher ng_searcher_of(namegen *ng);
ng_subject *ng_subject_of(namegen *ng, const ng_node *node, uint64_t path);

// The winning definition of each id, and of each faction's team names, in the order of their keys.
const ng_placements *ng_winners(namegen *ng);
const ng_placements *ng_factions(namegen *ng);

// A faction is known by the definition of its team names. NULL if there is no such faction.
const ng_placement *ng_find_faction(namegen *ng, namegen_text id);
namegen_text ng_faction_id(const ng_placement *faction);
// The generator `<faction>.<name>`, or NULL.
const ng_placement *ng_find_slot(namegen *ng, const ng_placement *faction, namegen_text name);
// As the slot's author spelled it.
namegen_text ng_slot_name(const ng_placement *faction, const ng_placement *slot);
bool ng_is_name_slot(const ng_placement *faction, const ng_placement *slot);

// False once this call has spent enough on suggestions. ng_consider_ids then considers none.
bool ng_may_suggest(namegen *ng);
void ng_consider_id(namegen *ng, ng_speller *speller, namegen_text id);
void ng_consider_ids(namegen *ng, ng_speller *speller);
void ng_consider_factions(namegen *ng, ng_speller *speller);
// The end of a message about a faction's id where a generator's belongs. NULL if it is no faction.
const char *ng_faction_hint(namegen *ng, namegen_text id);
_Noreturn void ng_fail_unknown_id(namegen *ng, namegen_text id, bool may_be_faction);
_Noreturn void ng_fail_unknown_faction(namegen *ng, namegen_text id);

#endif
