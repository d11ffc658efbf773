// Keeps the meaning of data whose ids look like expressions, such as `{1-9}` beside a 1-9.txt.
#ifndef NG_ID_EXPRESSIONS_H
#define NG_ID_EXPRESSIONS_H

#include "format/document/document.h"

// A copy in which each expression in the set `ids` is an ordinary reference.
const ng_definition *ng_with_ids_as_references(ng_pool *pool, const ng_definition *definition,
                                               const ng_map *ids);

#endif
