// Proves that no name has some length and prefix, in about one pass over the entries that could.
#ifndef NG_PROOF_H
#define NG_PROOF_H

#include "generator/listing/shape.h"
#include "generator/node/node.h"
#include "generator/table/setting.h"

// False if it can't tell. It ignores agreement and narrowing, and expects anything of a Markov
// chain, and of a step whose texts are too many to try.
bool ng_rules_out(ng_pool *scratch, ng_scope *scope, const ng_node *node,
                  const ng_setting *settings, ng_shape shape);

#endif
