// Finds a generator's inputs: the variables that only a setting can give a text.
#ifndef NG_INPUTS_H
#define NG_INPUTS_H

#include "generator/node/node.h"

// The names of the inputs that a request must set, since no step on the way to them does.
ng_texts ng_find_inputs(ng_pool *pool, ng_scope *scope, const ng_node *root);
// NULL unless the node is a variable that is an input.
const ng_link *ng_input_of(ng_scope *scope, const ng_node *node);

#endif
