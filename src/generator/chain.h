// A Markov chain over code points, built from sample names.
#ifndef NG_CHAIN_H
#define NG_CHAIN_H

#include "base/map.h"
#include "generator/table.h"

typedef struct {
  namegen_text letter; // Empty for the move that ends the name.
  const struct ng_state *to;
} ng_move;

typedef struct ng_state {
  NG_ARRAY(ng_move) moves;   // In the order that the samples first make them.
  NG_ARRAY(uint64_t) totals; // Running totals of how often they do.
  size_t index;
  size_t fewest_to_end; // Letters.
} ng_state;

typedef struct ng_chain {
  NG_ARRAY(ng_state *) states; // A name starts at the first.
  size_t shortest, longest;    // Of the samples, in code points.
  ng_map samples;
} ng_chain;

// The table must outlive the chain.
const ng_chain *ng_chain_new(ng_pool *pool, ng_pool *scratch, const ng_table *samples,
                             size_t order);
// How many names of a sample's length the chain can spell, the samples among them. It may stop at
// any number above `enough`, and for a huge chain does so once that many names have been begun.
double ng_chain_count(ng_pool *scratch, const ng_chain *chain, double enough);
// The state after `letter`, or NULL. For an empty letter, non-NULL if the name may end here.
const ng_state *ng_chain_next(const ng_state *state, namegen_text letter);

#endif
