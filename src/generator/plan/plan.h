// A fast way to the name that ng_sample gives.
//
// A plan is the nodes flattened into rows of lookups, with their paths, references and settings
// worked out. Most lookups copy an entry, and a table of patterns forks into further rows.
//
// A *flat* plan has no more than that, and covers only draws of at most NG_FREE_NODES, which all
// cost a search the same. So it can make any draw of a search.
//
// Any other generator gets a *grown* plan once it has given many names. That one leaves variables
// and steps to decision trees. It can't tell a draw's exact work, so it only makes a search's first
// draw, and none under a budget.
#ifndef NG_PLAN_H
#define NG_PLAN_H

#include "generator/node/node.h"
#include "generator/table/setting.h"

typedef struct ng_plan ng_plan;

// It holds for the scope's present epoch, and has no rows yet.
ng_plan *ng_plan_new(ng_pool *pool, ng_scope *scope, const ng_node *node, uint64_t path,
                     const ng_setting *settings);
// Makes it flat, if it can be. It costs nothing once that has been tried.
void ng_flatten_plan(ng_plan *plan);
bool ng_is_flat(const ng_plan *plan);
// A plan that gives the same picks in a language, or NULL. The links lead to the two roots, and
// `original` is flat and has no settings. It is flat too, and lasts as long as
// `original`.
ng_plan *ng_translate_plan(ng_pool *pool, const ng_plan *original, ng_link own,
                           ng_language language, ng_link shown);

// These return false if they must leave the draw to ng_sample, as when a guard keeps refusing.
// The first never allocates. The second grows a plan that isn't flat.
bool ng_run_plan(ng_plan *plan, uint64_t dice, namegen_name *name);
bool ng_run_growing_plan(ng_plan *plan, ng_pool *scratch, uint64_t dice, namegen_name *name);

#endif
