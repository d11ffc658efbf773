// The few nodes that every format is built from. Sampling, counting, listing and explaining are
// each written once, against these. Each such walk switches over all kinds with no default, so the
// compiler names the walks that a new kind needs.
#ifndef NG_NODE_H
#define NG_NODE_H

#include "base/cache.h"
#include "base/language.h"
#include "base/meter.h"
#include "generator/node/expression.h"
#include "generator/table/view.h"

enum { NG_MOST_REPEATS = 3 };

typedef enum {
  NG_TEXT_NODE,
  NG_TABLE_NODE,     // One of a table's entries.
  NG_PICK_NODE,      // One of its children, by weight.
  NG_SEQUENCE_NODE,  // All of its children.
  NG_REPEAT_NODE,    // Its child, a random number of times.
  NG_REFERENCE_NODE, // A grammar's rule, or another generator.
  NG_CHAIN_NODE,     // A walk along a Markov chain.
  NG_GUARD_NODE,     // Its child, drawn again until the guard accepts it.
  NG_NUMBER_NODE,    // A whole number from a range.
  NG_VARIABLE_NODE,  // A reference that gives one pick wherever it stands, or a cell of that pick.
  NG_NARROW_NODE,    // Its child, with settings, and drawn again until it passes.
  NG_CHANGE_NODE,    // Its child, changed by steps.
  NG_VARIABLES_NODE, // Its child is a generator's text, whose variables last while it is drawn.
  NG_EMPTY_NODE, // Gives no name, since its entries were removed. Its text is its generator's id.
} ng_node_kind;

typedef struct ng_node ng_node;
typedef NG_ARRAY(const ng_node *) ng_nodes;

typedef struct {
  namegen_text name, key;  // As spelled, and folded.
  bool is_rule;            // A rule's target is fixed. A generator's is looked up in each epoch.
  bool needs_own_id;       // It doesn't lead to `generic`, as a hat without a file otherwise does.
  const ng_node *target;   // NULL if there is no such generator.
  const ng_table *entries; // That the target starts by picking among. NULL if it has no such list.
  uint64_t epoch;
  // For a family's key: the id that is looked up in place of its name, and which rule of that.
  namegen_text grammar;
  uint32_t section;
} ng_link;

// In `$a.b`, the variable is `a.b` if there is such a rule or generator, and otherwise `a`.
typedef struct ng_variable {
  const ng_node *whole, *stem; // References. There is no stem without a dot.
  namegen_text column;         // Folded.
} ng_variable;

typedef struct {
  ng_step_kind kind;
  int32_t word; // If a named step has one, it changes only the first.
  namegen_text spelling, key, text;
  const ng_node *variable; // NULL if it has none. For `for`, it may be any source.
  union {
    const struct ng_modifier *modifier; // Of that key, in this epoch. NULL if there is none.
    const ng_author *author;            // Of a step that a variable names. May be NULL.
    uint64_t salt;                      // For `for`: tells its pick's source from any other.
  };
  uint64_t epoch;
  uint8_t relation; // A comparison's.
  bool takes_rest;  // As `word 2+` does.
  bool is_action;   // Its `variable` is any node, drawn afresh each time. Without a key it sets
                    // nothing.
  bool is_undone;   // An action whose key is popped once its node's child is drawn.
} ng_step;

typedef struct {
  ng_step *items;
  size_t count;
} ng_steps;

struct ng_node {
  ng_node_kind kind;
  uint32_t entry; // Of `table`, for a node that is part of one entry.
  // A table's children are its patterns, with NULL for each plain entry. With no patterns it has
  // none.
  const ng_node *const *children;
  size_t child_count;
  const ng_table *table; // Holds a table node's entries, a chain's samples or the node's own text.
  union { // No member is larger than the first, since a grammar can have millions of nodes.
    namegen_text text;
    struct ng_views *views; // A table's, if it has weights or columns.
    struct {
      const uint64_t *totals; // A pick's running totals of weights.
      // Of those and of its references. It tells a request's pick from one that had its address.
      uint64_t hash;
    };
    struct {
      size_t most;
      const uint64_t *thresholds; // Time i+1 comes if the random number reaches the ith.
    } repeat;
    struct {
      ng_link *link;
      const ng_node *opposite; // NULL for most references: see gender.h.
    };
    const struct ng_chain *chain;
    const struct ng_guard *guard;
    ng_range range;
    const ng_variable *variable;
    ng_steps steps;
    const struct ng_variable_set *variables;
  };
};

typedef NG_ARRAY(const ng_variable *) ng_variables;

// Those of one generator.
typedef struct ng_variable_set {
  ng_variables all; // In the order that they are written.
  ng_map by_key;    // Each key that may be a variable's, to an array of those variables.
} ng_variable_set;

extern const ng_variable_set ng_no_variables;

// What walks ask of an instance. The epoch changes whenever an answer might.
typedef struct ng_scope {
  ng_meter meter; // First, so that it leads back to its instance.
  ng_cache *cache;
  void (*resolve)(struct ng_scope *scope, ng_link *link); // Sets its target and its entries.
  const struct ng_modifier *(*find_modifier)(struct ng_scope *scope, namegen_text key);
  // The same for a key that a variable gives, in this author's file. Fewer are in its reach.
  const struct ng_modifier *(*find_modifier_for)(struct ng_scope *scope, const ng_author *author,
                                                 namegen_text key);
  // The table nodes with columns that a link's target can reach, in order. They are kept by its
  // address, so a request's own nodes, which the cache may free, won't do.
  ng_nodes (*tables_under)(struct ng_scope *scope, const ng_node *target);
  // Likewise the roots of grammars.
  ng_nodes (*grammars_under)(struct ng_scope *scope, const ng_node *target);
  // These change whenever the link's target does, or the modifier of that key. The empty key
  // stands for any that a variable may give.
  uint64_t (*target_version)(struct ng_scope *scope, const ng_link *link);
  uint64_t (*modifier_version)(struct ng_scope *scope, namegen_text key);
  ng_pool *draw_pool; // Cleared before each draw.
  // All of the above answer for this one. Each language has nodes of its own, whose links must only
  // be followed while it is here. Between calls it is none.
  ng_language language;
  uint64_t epoch;
} ng_scope;

static inline ng_cache *ng_cache_of(const ng_scope *scope) {
  if (scope->cache->epoch != scope->epoch) ng_start_cache_epoch(scope->cache, scope->epoch);
  return scope->cache;
}

// For a table node that has views.
static inline const ng_view *ng_view_of(ng_scope *scope, const ng_node *table,
                                        const ng_setting *settings, const ng_setting **culprit) {
  if (!settings) return ng_whole_view(table->views);
  return ng_narrowed_view(table->views, settings, culprit, ng_cache_of(scope), &scope->meter);
}

static inline const ng_node *ng_follow(ng_scope *scope, const ng_node *reference) {
  ng_link *link = reference->link;
  if (!link->is_rule && link->epoch != scope->epoch) {
    scope->resolve(scope, link);
    link->epoch = scope->epoch;
  }
  return link->target;
}

// The reference that gives the variable's pick. If that leads nowhere, the variable is an input.
static inline const ng_node *ng_reference_of(ng_scope *scope, const ng_variable *variable) {
  return variable->stem && !ng_follow(scope, variable->whole) ? variable->stem : variable->whole;
}

static inline bool ng_gives_cell(ng_scope *scope, const ng_variable *variable) {
  return ng_reference_of(scope, variable) == variable->stem;
}

static inline const struct ng_modifier *ng_modifier_of(ng_scope *scope, ng_step *step) {
  if (step->epoch != scope->epoch) {
    step->modifier = scope->find_modifier(scope, step->key);
    step->epoch = scope->epoch;
  }
  return step->modifier;
}

// A node's steps are all actions, or none is.
static inline bool ng_has_actions(const ng_node *node) {
  return node->kind == NG_NARROW_NODE && node->steps.items[0].is_action;
}

// What a generator's root is, apart from its variables.
static inline const ng_node *ng_body_of(const ng_node *root) {
  return root->kind == NG_VARIABLES_NODE ? root->children[0] : root;
}

// Those of a generator's root. There may be none.
const ng_variable_set *ng_variables_of(const ng_node *root);
// The node for one of a link's entries, or NULL if the entry is plain text.
const ng_node *ng_pattern_of(const ng_link *link, size_t entry);
// The reference that is all of a pattern, but for steps that narrow it. NULL for any other.
const ng_node *ng_lone_reference(const ng_node *pattern);
// The rule or generator that a step's source picks from, or NULL.
const ng_node *ng_target_of_source(ng_scope *scope, const ng_node *source);

// A repeat's choice of how many times, with room for its totals.
static inline ng_options ng_repeat_options(const ng_node *repeat,
                                           uint64_t totals[NG_MOST_REPEATS + 1]) {
  size_t most = repeat->repeat.most;
  for (size_t i = 0; i <= most; i++)
    totals[i] = (i < most ? repeat->repeat.thresholds[i] : UINT64_MAX) / 4;
  return (ng_options){.count = most + 1, .totals = totals};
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
const ng_node *ng_empty_node(ng_pool *pool, namegen_text id);
const ng_node *ng_reference_node(ng_pool *pool, namegen_text id);
const ng_node *ng_chain_node(ng_pool *pool, const struct ng_chain *chain, const ng_table *samples);
const ng_node *ng_guard_node(ng_pool *pool, const ng_node *child, const struct ng_guard *guard);
// `kind` is NG_NARROW_NODE or NG_CHANGE_NODE.
const ng_node *ng_steps_node(ng_pool *pool, ng_node_kind kind, const ng_node *child, ng_steps steps,
                             ng_row at);
// These two leave the rest of the node to the caller.
ng_node *ng_leaf_node(ng_pool *pool, ng_node_kind kind, const ng_table *table, size_t entry);
ng_node *ng_wrapper_node(ng_pool *pool, ng_node_kind kind, const ng_node *child);

// Adds each node that a draw of this one may go on to: its children, its target and its variables.
void ng_add_successors(ng_pool *pool, ng_scope *scope, const ng_node *node, ng_nodes *successors);
// Where the node's own text was written.
ng_origin ng_origin_of(const ng_node *node);

#endif
