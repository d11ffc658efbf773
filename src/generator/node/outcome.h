// How a draw or a search ends.
#ifndef NG_OUTCOME_H
#define NG_OUTCOME_H

#include "namegen.h"

typedef enum {
  NG_FOUND,
  NG_MISSING,        // A reference leads nowhere.
  NG_NO_INPUT,       // No setting supplies an input.
  NG_LIST_FOR_INPUT, // Its setting is a list, which only narrows.
  NG_NO_NUMBER,      // A step compares with other text.
  // When draws fail in several of the ways below, the last in this list is reported.
  NG_OUT_OF_BUDGET,
  NG_TOO_MANY_EXPANSIONS,
  NG_TOO_MANY_SETTINGS,
  NG_TOO_DEEP,
  NG_TOO_LONG,
  NG_REFUSED,     // By a guard.
  NG_EMPTIED,     // All of a table's entries have been removed.
  NG_UNSATISFIED, // Nothing passes a step or a setting that narrows.
  NG_FILTERED,    // By the request's filters.
  NG_BLOCKED,
  NG_TAKEN,
} ng_outcome;

typedef struct {
  ng_outcome outcome;
  namegen_text detail; // What is missing or refused it, or a note that a search gave up.
} ng_result;

// Whether the request must fail, since drawing again would only hide a fault.
static inline bool ng_is_fault(ng_outcome outcome) {
  return outcome == NG_MISSING || outcome == NG_NO_INPUT || outcome == NG_LIST_FOR_INPUT ||
         outcome == NG_NO_NUMBER;
}

#endif
