// Finds variables that need themselves.
#ifndef NG_CIRCLES_H
#define NG_CIRCLES_H

#include "generator/node/node.h"

// Those variables among one generator's own nodes that their own pick can come to.
ng_nodes ng_find_circular_variables(ng_pool *pool, ng_scope *scope, ng_nodes roots);

#endif
