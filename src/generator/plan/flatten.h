// Lays nodes out as a plan's rows. Each function returns false if its node doesn't fit in one.
#ifndef NG_FLATTEN_H
#define NG_FLATTEN_H

#include "generator/plan/private.h"

enum { NG_MOST_GROWN_DEPTH = NG_MOST_LOAD / 2 }; // What lies deeper gets a tree.

typedef struct ng_flattener {
  ng_sampler at; // As a draw's would be at this node. It has the plan's pool.
  ng_layout *layout;
  ng_plan_row *row;
  size_t nodes;
  // For a grown plan: takes over the nodes that are no plain lookups.
  bool (*add_structure)(struct ng_flattener *f, const ng_node *node, uint64_t path, ng_gate when);
  // For a translation's: takes over the patterns.
  bool (*translate)(struct ng_flattener *f, const ng_node *own, const ng_node *shown,
                    uint64_t path);
  ng_language language;
} ng_flattener;

bool ng_count_node(ng_flattener *f);
bool ng_flatten_text(ng_flattener *f, namegen_text text, ng_gate when);
// It has the odds of `own`, which is the node itself unless that is a translation.
bool ng_flatten_table(ng_flattener *f, const ng_node *own, const ng_node *node, uint64_t path,
                      ng_gate when);
// A row for each of the node's children that `next` may choose.
bool ng_flatten_forks(ng_flattener *f, const ng_node *own, const ng_node *node, ng_lookup next);
// What a reference leads to, one level further down.
bool ng_flatten_target(ng_flattener *f, const ng_node *reference, uint64_t path, ng_gate when);
bool ng_flatten(ng_flattener *f, const ng_node *node, uint64_t path, ng_gate when);
// The same for a row of its own, which may have a guard.
bool ng_flatten_row(ng_flattener *f, const ng_node *node, uint64_t path);
// All of a flat plan.
bool ng_flatten_top(ng_flattener *f, const ng_node *node);

#endif
