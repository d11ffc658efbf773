// Draws one name by walking the nodes. This walk defines which name a seed gives.
#ifndef NG_SAMPLE_H
#define NG_SAMPLE_H

#include "generator/node.h"

typedef enum {
  NG_FOUND,
  NG_MISSING, // A reference leads nowhere.
  // When draws fail in several of the ways below, the last in this list is reported.
  NG_OUT_OF_BUDGET,
  NG_TOO_MANY_EXPANSIONS,
  NG_TOO_DEEP,
  NG_TOO_LONG,
  NG_REFUSED,  // By a guard.
  NG_FILTERED, // By the request's filters.
  NG_BLOCKED,
  NG_TAKEN,
} ng_outcome;

typedef struct {
  ng_outcome outcome;
  namegen_text detail; // The missing id, the guard's refusal, or a note that a search gave up.
} ng_result;

typedef struct {
  ng_scope *scope;
  namegen_name *name;
  size_t most_work;
  size_t work; // Roughly, nodes visited.
} ng_draw;

// The name doesn't end in a NUL yet.
ng_result ng_sample(ng_draw *draw, const ng_node *node, uint64_t dice, uint64_t path);

#endif
