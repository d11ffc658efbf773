// Makes nodes of a pattern that a request gives in place of an id.
#ifndef NG_CATALOG_PATTERN_H
#define NG_CATALOG_PATTERN_H

#include "format/document/document.h"

// They live in `pool`. Fails on a broken pattern, and on one that names what isn't there.
// Its version changes when an expression in it becomes an id, or stops being one.
const ng_node *ng_read_request_pattern(namegen *ng, ng_pool *pool, namegen_text pattern,
                                       uint64_t *version);
// The set of the definition's expressions whose whole text is an id, which makes them plain
// references.
ng_map ng_find_plain_expressions(namegen *ng, const ng_definition *definition);

#endif
