// Proves that no name starts with some text, in about one pass over the entries that could.
#ifndef NG_PREFIX_H
#define NG_PREFIX_H

#include "generator/node/node.h"
#include "generator/table/setting.h"

// Only false is sure: it ignores agreement and narrowing, and expects anything of most steps.
bool ng_may_start_with(ng_pool *scratch, ng_scope *scope, const ng_node *node,
                       const ng_setting *settings, namegen_text start);

#endif
