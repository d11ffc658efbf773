// Budgets of work: a script's, and the one that namegen_limit_work sets.
//
// Whoever has a budget gets an empty cache, so that no earlier request decides whether it suffices.
#ifndef NG_STORE_BUDGET_H
#define NG_STORE_BUDGET_H

#include "store/instance.h"

// What to go back to.
typedef struct {
  uint64_t limit;
  ng_cache *cache; // NULL while there is no budget.
} ng_budget;

void ng_begin_budget(namegen *ng, ng_budget *budget, uint64_t work);
// It does nothing if none has begun.
void ng_end_budget(namegen *ng, ng_budget *budget);

#endif
