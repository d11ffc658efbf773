// Lays out what only a grown plan has.
#ifndef NG_STRUCTURE_H
#define NG_STRUCTURE_H

#include "generator/plan/flatten.h"

bool ng_flatten_structure(ng_flattener *f, const ng_node *node, uint64_t path, ng_gate when);

#endif
