// A weighted choice that depends on its options' hashes, and not on their order.
//
// The options are the leaves of a binary tree, which forks at each bit where their hashes differ. A
// choice goes down from the root, by the weight on either side and a random number for that bit. So
// each option keeps its odds, and a new one only shifts those of the forks above it.
#ifndef NG_HASH_TREE_H
#define NG_HASH_TREE_H

#include "base/pool.h"
#include "generator/table/odds.h"

typedef struct {
  size_t count;
  const uint32_t *options; // For each leaf.
  const uint64_t *totals;  // Of the leaves' weights. NULL if all are even.
  const struct ng_fork *forks;
} ng_hash_tree;

// For two options or more. It reorders `hashes`, which has one for each.
ng_hash_tree ng_hash_tree_of(ng_pool *pool, const ng_options *options, uint64_t *hashes);
size_t ng_choose_leaf(const ng_hash_tree *tree, uint64_t random);

#endif
