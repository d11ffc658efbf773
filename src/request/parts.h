// A name's parts: what each rule, generator and input that it used gave.
#ifndef NG_PARTS_H
#define NG_PARTS_H

#include "identity/person.h"

// Fails if there are too many.
void ng_limit_rules(namegen *ng, namegen_list rules);
// With those of the grammar's `rules` that can be drawn. They live in the call's result pool.
namegen_pairs ng_parts_of(namegen *ng, const ng_person *person, ng_rendering shown,
                          namegen_list rules);
bool ng_is_blocked_text(namegen *ng, namegen_text text);

#endif
