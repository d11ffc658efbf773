// The choices of a stable key, which depend on the text of entries and not on their places. Each
// has a tree of hashes, which is cached.
#ifndef NG_STABLE_H
#define NG_STABLE_H

#include "generator/draw/hash_tree.h"
#include "generator/markov/chain.h"
#include "generator/node/node.h"
#include "generator/table/view.h"

// The index of an entry in the view, which has two or more.
size_t ng_stable_row(ng_scope *scope, const ng_node *table, const ng_view *view, uint64_t random);
// The index of one of the state's moves.
size_t ng_stable_move(ng_scope *scope, const ng_chain *chain, const ng_state *state,
                      uint64_t random);
// Its options are the pick's children.
const ng_hash_tree *ng_tree_of_pick(ng_scope *scope, const ng_node *pick);

#endif
