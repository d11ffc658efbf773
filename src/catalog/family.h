// A family: the keys of one file, which are generators of their own but rules of one grammar.
#ifndef NG_FAMILY_H
#define NG_FAMILY_H

#include "store/symbol.h"

// The file's own id, if the placement is one of its keys and that id still starts at an origin.
// Otherwise NULL.
const ng_symbol *ng_family_of(const namegen *ng, const ng_placement *key);
// The other way round: the winners of the keys that came with this winner. Most have none.
ng_placements ng_keys_of(const namegen *ng, ng_pool *pool, const ng_placement *winner);
// Whether this is what a family's own id stands for.
bool ng_heads_a_family(const ng_definition *definition);

#endif
