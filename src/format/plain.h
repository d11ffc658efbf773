// Keeps the meaning of data whose ids look like expressions, such as `{1-9}` beside a 1-9.txt.
#ifndef NG_PLAIN_H
#define NG_PLAIN_H

#include "format/document/document.h"

// A copy in which each expression in the set `plain` is an ordinary reference.
const ng_definition *ng_with_plain_references(ng_pool *pool, const ng_definition *definition,
                                              const ng_map *plain);

#endif
