// What a modifier's name means now: the packs' lines, over our English ones and our functions.
#ifndef NG_MODIFIERS_H
#define NG_MODIFIERS_H

#include "base/spelling.h"
#include "generator/modifier/modifier.h"
#include "store/instance.h"

// These three are for an instance's scope.
const ng_modifier *ng_find_modifier(ng_scope *scope, namegen_text key);
const ng_modifier *ng_find_modifier_for(ng_scope *scope, const ng_author *author, namegen_text key);
uint64_t ng_modifier_version(ng_scope *scope, namegen_text key);

bool ng_has_modifier(const namegen *ng, namegen_text key);
void ng_consider_modifiers(namegen *ng, ng_speller *speller);
// Adds the packs' modifiers to a fingerprint. With none, it stays as it is.
uint64_t ng_hash_modifiers(namegen *ng, uint64_t hash);

#endif
