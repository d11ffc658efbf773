// A part of one person's name that is handed on to another, as a setting that keeps its picks.
#ifndef NG_HEIRLOOM_H
#define NG_HEIRLOOM_H

#include "base/spelling.h"
#include "identity/person.h"

// A setting without its key, in `pool`. Fails if the record is damaged or has no part of
// that name.
ng_person_setting ng_inherit(namegen *ng, ng_pool *pool, namegen_text record, namegen_text name);
// The root's variable or rule of this name, as it was recorded. NULL if it has none.
ng_pick *ng_recorded_rule(const ng_person *person, namegen_text name);
// Offers the speller the rules of its grammar.
void ng_consider_forms(namegen *ng, ng_speller *speller, const ng_person *person);

#endif
