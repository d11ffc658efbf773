// What a node depends on besides its own generator, so that work on it can outlast other changes.
#ifndef NG_NODE_DEPENDENCIES_H
#define NG_NODE_DEPENDENCIES_H

#include "generator/node/node.h"

typedef struct ng_node_dependency ng_node_dependency;
typedef NG_ARRAY(ng_node_dependency) ng_dependencies;

// Each generator and modifier that the reached nodes use, as it is now. They point to none of
// those.
ng_dependencies ng_dependencies_of(ng_pool *pool, ng_pool *scratch, ng_scope *scope,
                                   ng_nodes reached);
bool ng_dependencies_hold(ng_scope *scope, ng_dependencies dependencies);

#endif
