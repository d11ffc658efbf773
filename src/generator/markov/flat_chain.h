// A small Markov chain, laid out so that each letter takes one load and no search: a move stands
// there once for each time that the samples make it, so an even pick has the move's odds.
#ifndef NG_FLAT_CHAIN_H
#define NG_FLAT_CHAIN_H

#include "generator/markov/chain.h"

typedef struct ng_flat_chain ng_flat_chain;

// NULL if the chain is large, or its names might not fit in a namegen_name.
const ng_flat_chain *ng_flatten_chain(ng_pool *pool, const ng_chain *chain, uint64_t path);
// Writes what the sampler does for these dice, and returns its length.
size_t ng_walk_flat_chain(const ng_flat_chain *flat, uint64_t dice, char *text);

#endif
