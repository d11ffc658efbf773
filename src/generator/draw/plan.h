// A fast way to the name that ng_sample gives, for small generators without variables or steps.
//
// A plan is the nodes flattened into rows of lookups, with their paths, references and settings
// worked out. Most lookups copy an entry, and one that the dice leave out adds no length, so there
// is no branch for the processor to guess wrong. Only a table of patterns forks into further rows.
//
// A plan covers only draws of at most NG_FREE_NODES, which all cost a search the same. So a search
// gives the same answer with a plan as without.
#ifndef NG_PLAN_H
#define NG_PLAN_H

#include "generator/node/node.h"
#include "generator/table/setting.h"

typedef struct ng_plan ng_plan;

// NULL for any other shape. The plan holds for the scope's present epoch.
const ng_plan *ng_plan_new(ng_pool *pool, ng_scope *scope, const ng_node *node, uint64_t path,
                           const ng_setting *settings);
// A plan that gives the same picks in a language, or NULL. The links lead to the two roots, and
// `original` has no settings.
const ng_plan *ng_translate_plan(ng_pool *pool, ng_scope *scope, const ng_plan *original,
                                 ng_link own, ng_language language, ng_link shown);
// Returns false if it must leave the draw to ng_sample, as when a guard keeps refusing.
bool ng_plan_run(const ng_plan *plan, uint64_t dice, namegen_name *name);
// Whether the cache may have dropped a view that it uses. It then never runs again.
bool ng_is_stale(const ng_plan *plan);

#endif
