// What a modifier's name means now: the packs' lines, over our English ones and our functions.
#ifndef NG_MODIFIERS_H
#define NG_MODIFIERS_H

#include "base/spelling.h"
#include "generator/modifier/modifier.h"
#include "store/records.h"

// These three are for an instance's scope.
const ng_modifier *ng_find_modifier(ng_scope *scope, namegen_text key);
const ng_modifier *ng_find_modifier_for(ng_scope *scope, const ng_author *author, namegen_text key);
uint64_t ng_modifier_version(ng_scope *scope, namegen_text key);

// The built-in `respell` with its extensions. A pack's own of that name may be for something else,
// so it takes over only the step.
ng_modifier ng_respelling(namegen *ng);

// The lines that packs give a named step. Returns true if a pack replaces the modifier.
bool ng_add_packs_lines(namegen *ng, ng_pool *pool, namegen_text key, ng_modifier *modifier);
// The lines that a step in `pack` reaches if a variable names it. Returns the pack that defines
// that modifier, or NULL if it reaches none.
const ng_pack *ng_add_lines_in_reach(namegen *ng, ng_pool *pool, const ng_pack *pack,
                                     const ng_symbol *symbol, ng_modifier *modifier);

bool ng_has_modifier(const namegen *ng, namegen_text key);
void ng_consider_modifiers(namegen *ng, ng_speller *speller);
// Adds the packs' modifiers to a fingerprint. With none, it stays as it is.
uint64_t ng_hash_modifiers(namegen *ng, uint64_t hash);

#endif
