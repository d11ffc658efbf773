// A fast way to the name that ng_sample gives, for the commonest shapes of generator: a row of
// tables, or a pick among such rows.
//
// A plan is the nodes flattened into steps. Every step runs for every name, and one that the dice
// leave out adds no length, so there is no branch for the processor to guess wrong.
//
// A plan covers only draws of at most NG_FREE_NODES, which all cost a search the same. So a search
// gives the same answer with a plan as without.
#ifndef NG_PLAN_H
#define NG_PLAN_H

#include "generator/node.h"

typedef struct ng_plan ng_plan;

// NULL for any other shape. The plan holds for the scope's present epoch.
const ng_plan *ng_plan_new(ng_pool *pool, ng_scope *scope, const ng_node *node, uint64_t path);
// Returns false if a guard kept refusing, which leaves the draw to ng_sample.
bool ng_plan_run(const ng_plan *plan, uint64_t dice, namegen_name *name);

#endif
