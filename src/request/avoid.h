// The option `avoid`.
#ifndef NG_REQUEST_AVOID_H
#define NG_REQUEST_AVOID_H

#include "generator/search/avoided.h"

// NULL if there are none. Fails past a limit, and on a record.
ng_avoided *ng_read_avoided(namegen *ng, namegen_pairs avoid);
// For the names of that id, which is a key for all of one. So is the faction, if it is present.
void ng_avoid_for_id(ng_avoided *avoided, namegen_text id, namegen_text faction);

#endif
