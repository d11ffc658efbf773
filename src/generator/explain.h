// Finds how a generator can make a given name.
#ifndef NG_EXPLAIN_H
#define NG_EXPLAIN_H

#include "generator/sample.h"

typedef struct {
  namegen_text text;
  ng_origin origin;
} ng_piece;

typedef NG_ARRAY(ng_piece) ng_pieces;

// The outcome is NG_FOUND, NG_REFUSED, NG_MISSING, or NG_OUT_OF_BUDGET for a hugely ambiguous
// grammar. The name must be valid UTF-8 within the limit.
ng_result ng_explain(ng_pool *pool, ng_scope *scope, const ng_node *node, namegen_text name,
                     ng_pieces *pieces);

#endif
