// The nodes that one placement's text has become.
#ifndef NG_OWN_NODES_H
#define NG_OWN_NODES_H

#include "store/records.h"

// The nodes that hold the placement's text. There are none if that has no part in any generator.
ng_generator ng_nodes_of(namegen *ng, const ng_placement *placement);
// Each rule's node, or else the root.
ng_nodes ng_roots_of(ng_generator *generator);
// Returns false if the node's text is another placement's.
bool ng_place_of_node(const ng_placement *placement, const ng_node *node, ng_place *place);

#endif
