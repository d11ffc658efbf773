// Finds how a generator of any size can make a given name, by parsing it. That is exact without
// variables, steps and settings. With them only a refusal is sure: it checks no agreement or
// narrowing, and takes any text for what a step changed.
#ifndef NG_EXPLAIN_H
#define NG_EXPLAIN_H

#include "generator/draw/trace.h"
#include "generator/node/outcome.h"
#include "generator/table/setting.h"

// The outcome is NG_FOUND, NG_REFUSED, a fault, or NG_OUT_OF_BUDGET for a hugely ambiguous grammar.
// The name must be valid UTF-8 within the limit. `*is_sure` tells whether the pieces can be
// trusted.
ng_result ng_explain(ng_pool *pool, ng_scope *scope, const ng_node *node,
                     const ng_setting *settings, namegen_text name, ng_pieces *pieces,
                     bool *is_sure);

#endif
