// The few nodes that every format is built from. Sampling, counting, listing and explaining are
// each written once, against these. Each such walk switches over all kinds with no default, so the
// compiler names the walks that a new kind needs.
#ifndef NG_NODE_H
#define NG_NODE_H

#include "generator/table.h"

enum { NG_MOST_REPEATS = 3 };

typedef enum {
  NG_TEXT_NODE,
  NG_TABLE_NODE,     // One of a table's entries, evenly.
  NG_PICK_NODE,      // One of its children, by weight.
  NG_SEQUENCE_NODE,  // All of its children.
  NG_REPEAT_NODE,    // Its child, a random number of times.
  NG_REFERENCE_NODE, // A grammar's rule, or another generator.
  NG_CHAIN_NODE,     // A walk along a Markov chain.
  NG_GUARD_NODE,     // Its child, drawn again until the guard accepts it.
} ng_node_kind;

typedef struct ng_node ng_node;
typedef NG_ARRAY(const ng_node *) ng_nodes;

typedef struct {
  namegen_text name;
  bool is_rule;          // A rule's target is fixed. A generator's is looked up in each epoch.
  const ng_node *target; // NULL if there is no such generator.
  uint64_t epoch;
} ng_link;

struct ng_node {
  ng_node_kind kind;
  // A table's children are its patterns, with NULL for each plain entry. With no patterns it has
  // none.
  const ng_node *const *children;
  size_t child_count;
  const ng_table *table; // Holds a text node's text, a table node's entries or a chain's samples.
  union {
    struct {
      namegen_text bytes;
      size_t entry;
    } text;
    const uint64_t *totals; // A pick's running totals of weights.
    struct {
      size_t most;
      uint64_t thresholds[NG_MOST_REPEATS]; // Time i+1 comes if the random number reaches the ith.
    } repeat;
    ng_link *link;
    const struct ng_chain *chain;
    const struct ng_guard *guard;
  };
};

// Where references lead. The epoch changes whenever an answer might.
typedef struct ng_scope {
  const ng_node *(*resolve)(struct ng_scope *scope, namegen_text id);
  uint64_t epoch;
  uint64_t work; // Walks add their cost here, so that a script can be charged for it.
} ng_scope;

static inline const ng_node *ng_follow(ng_scope *scope, const ng_node *reference) {
  ng_link *link = reference->link;
  if (!link->is_rule && link->epoch != scope->epoch) {
    link->target = scope->resolve(scope, link->name);
    link->epoch = scope->epoch;
  }
  return link->target;
}

// The node for an entry of a table node, or NULL if the entry is plain text.
static inline const ng_node *ng_pattern_at(const ng_node *table, size_t index) {
  return table->child_count ? table->children[index] : NULL;
}

// Each of these gives the simplest node that does the job: a sequence of one is just that one.
// Arrays become the node's own. `table` and `entry` say where text is from, and `table` may be
// NULL.
const ng_node *ng_text_node(ng_pool *pool, namegen_text text, const ng_table *table, size_t entry);
const ng_node *ng_sequence_node(ng_pool *pool, ng_nodes children);
const ng_node *ng_pick_node(ng_pool *pool, ng_nodes children, uint64_t *weights);
// `weights[i]` is the weight of repeating i times, from 0 to `most`.
const ng_node *ng_repeat_node(ng_pool *pool, const ng_node *child, const uint32_t *weights,
                              size_t most);
const ng_node *ng_reference_node(ng_pool *pool, namegen_text id);
const ng_node *ng_chain_node(ng_pool *pool, const struct ng_chain *chain, const ng_table *samples);
const ng_node *ng_guard_node(ng_pool *pool, const ng_node *child, const struct ng_guard *guard);
// Adds each reference that it makes to `references`, unless that is NULL.
const ng_node *ng_table_node(ng_pool *pool, const ng_table *table, ng_nodes *references);

#endif
