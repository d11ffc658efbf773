// The choices of a stable key, which depend on the text of entries and not on their places. Each
// has a tree of hashes, made when it is first needed.
#ifndef NG_STABLE_H
#define NG_STABLE_H

#include "generator/draw/hash_tree.h"
#include "generator/markov/chain.h"
#include "generator/node/node.h"
#include "generator/table/view.h"

// It knows nodes by their addresses, so it must not outlast the scope's epoch.
typedef struct ng_stable_trees ng_stable_trees;

ng_stable_trees *ng_stable_trees_new(ng_pool *pool, ng_scope *scope);
// Empties it if it has grown too large. Not during a draw.
void ng_limit_stable_trees(ng_stable_trees *trees);

// The index of an entry in the view, which has two or more.
size_t ng_stable_row(ng_stable_trees *trees, const ng_node *table, const ng_view *view,
                     uint64_t random);
// The index of one of the state's moves.
size_t ng_stable_move(ng_stable_trees *trees, const ng_chain *chain, const ng_state *state,
                      uint64_t random);
// Its options are the pick's children.
const ng_hash_tree *ng_tree_of_pick(ng_stable_trees *trees, const ng_node *pick);

#endif
