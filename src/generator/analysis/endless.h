// Finds nodes that can never finish a name, because every way through them leads back in a loop.
#ifndef NG_ENDLESS_H
#define NG_ENDLESS_H

#include "generator/node/node.h"

// Gives one answer for each root. A reference that leads nowhere counts as finishing.
const bool *ng_find_endless(ng_pool *scratch, ng_scope *scope, ng_nodes roots);

#endif
