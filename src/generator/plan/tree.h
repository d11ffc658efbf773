// A decision tree remembers what the sampler made of one node. It asks what the sampler asked, a
// choice or a variable at a time, and each way through it ends in the sampler's text. So it needn't
// know what any step means.
//
// Each variable has a tree of its own, and its readers branch only on what came of it. A surname
// that depends on the given name's gender has two ways, and not one for each given name.
#ifndef NG_TREE_H
#define NG_TREE_H

#include "generator/draw/sampler.h"

// A draw that passed a limit would fail. So trees learn with this much of each used up, and hold
// wherever a draw has used no more.
enum { NG_MOST_LOAD = NAMEGEN_MAX_DEPTH / 2, NG_BYTES_PER_LOAD = 16, NG_LOAD_OF_A_SETTING = 2 };
enum { NG_MOST_PLANNED_BYTES = NG_MOST_LOAD * NG_BYTES_PER_LOAD };
// A cost counts expansions, and nodes visited at the rate of their two limits.
enum { NG_NODES_PER_COST = 32, NG_MOST_COST = 2048 };

static inline size_t ng_load_of(ng_extent extent) {
  return extent.depth + extent.settings * NG_LOAD_OF_A_SETTING +
         (extent.length + NG_BYTES_PER_LOAD - 1) / NG_BYTES_PER_LOAD;
}

typedef struct {
  namegen_text text; // With NG_TABLE_SLACK after it. Absent if the draw is left to the sampler.
  uint32_t number;   // Tells it from a variable's other answers.
  uint16_t cost;
  uint8_t load; // That it adds before it comes to its deepest variable.
  bool has_rows;
} ng_answer;

typedef struct ng_tree ng_tree;

// The trees of one plan.
typedef struct {
  ng_pool *pool;
  ng_scope *scope;
  ng_map variables;
} ng_forest;

enum { NG_MOST_PLAN_BYTES = 1024 * 1024 };

// Then its trees learn no more.
static inline bool ng_is_full(const ng_forest *forest) {
  return ng_pool_bytes(forest->pool) > NG_MOST_PLAN_BYTES;
}

// For the node as the sampler would draw it now. Its frame and settings must outlast the forest.
ng_tree *ng_tree_for(ng_forest *forest, const ng_sampler *s, const ng_node *node, uint64_t path);
// NULL if it is yet to be learnt. It never allocates.
const ng_answer *ng_known_answer(const ng_tree *tree, uint64_t dice);
const ng_answer *ng_learn_answer(ng_forest *forest, ng_pool *scratch, ng_tree *tree, uint64_t dice);

#endif
