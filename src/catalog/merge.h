// Joins the definition that wins an id with its extensions.
#ifndef NG_MERGE_H
#define NG_MERGE_H

#include "store/symbol.h"

// The symbol must have a winner. It is that winner's own definition if nothing is added to it.
const ng_definition *ng_merge(namegen *ng, ng_pool *pool, const ng_symbol *symbol);
// Changes whenever the result might, unless that leaves out lines that name no generator.
uint64_t ng_merge_version(const namegen *ng, const ng_symbol *symbol);
bool ng_drops_missing(const namegen *ng, const ng_placement *winner);

#endif
