// What a node depends on besides its own generator, so that work on it can outlast other changes.
#ifndef NG_PREMISES_H
#define NG_PREMISES_H

#include "generator/node/node.h"

typedef struct ng_premise ng_premise;
typedef NG_ARRAY(ng_premise) ng_premises;

// Each generator and modifier that the reached nodes use, as it is now. They point to none of
// those.
ng_premises ng_premises_of(ng_pool *pool, ng_pool *scratch, ng_scope *scope, ng_nodes reached);
bool ng_premises_hold(ng_scope *scope, ng_premises premises);

#endif
