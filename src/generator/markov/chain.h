// A Markov chain over code points, built from sample names.
#ifndef NG_CHAIN_H
#define NG_CHAIN_H

#include "base/name_set.h"
#include "generator/table/odds.h"
#include "generator/table/table.h"

// The last few letters of a name. Every move to a state spells the same letter, so it is kept here.
typedef struct ng_state {
  uint32_t first_move;    // Its moves end where the next state's begin.
  uint16_t fewest_to_end; // Letters.
  uint8_t letter_length;
  char letter[4];
} ng_state;

typedef struct {
  namegen_text letter; // Empty for the move that ends the name.
  const ng_state *to;
} ng_move;

typedef struct {
  uint16_t order;                  // How many letters decide the next.
  uint16_t min_length, max_length; // In code points. 0 leaves it to the samples.
} ng_chain_shape;

// Why a name is refused.
#define NG_OUTSIDE_LENGTHS "is outside the lengths that are set for its samples"

static inline bool ng_has_lengths(ng_chain_shape shape) {
  return shape.min_length > 0 || shape.max_length > 0;
}

enum { NG_START_STATE = 0 }; // A name starts at this one, and ends by moving back to it.

typedef struct ng_chain {
  ng_state *states;
  size_t state_count;
  // For each move. A state's moves are in the order that the samples first make them.
  uint32_t *targets;
  uint64_t *totals;         // Each state's running totals of how often they do.
  size_t shortest, longest; // Of its names, in code points.
  bool has_own_lengths;     // Rather than those of the samples.
  size_t fitting_samples;   // The distinct ones of such a length.
  const ng_table *samples;
  ng_name_set distinct_samples;
} ng_chain;

static inline const ng_state *ng_chain_start(const ng_chain *chain) {
  return &chain->states[NG_START_STATE];
}

// Below `state_count`.
static inline size_t ng_state_index(const ng_chain *chain, const ng_state *state) {
  return (size_t)(state - chain->states);
}

static inline size_t ng_move_count(const ng_state *state) {
  return state[1].first_move - state->first_move;
}

static inline const uint64_t *ng_move_totals(const ng_chain *chain, const ng_state *state) {
  return chain->totals + state->first_move;
}

static inline ng_options ng_move_options(const ng_chain *chain, const ng_state *state) {
  return (ng_options){.count = ng_move_count(state), .totals = ng_move_totals(chain, state)};
}

static inline ng_move ng_move_at(const ng_chain *chain, const ng_state *state, size_t index) {
  const ng_state *to = chain->states + chain->targets[state->first_move + index];
  return (ng_move){{to->letter, to->letter_length}, to};
}

static inline bool ng_is_sample(const ng_chain *chain, namegen_text name) {
  return ng_name_set_has(&chain->distinct_samples, name);
}

// The table must outlive the chain. The order is 1 or more.
const ng_chain *ng_chain_new(ng_pool *pool, ng_pool *scratch, const ng_table *samples,
                             ng_chain_shape shape);
// An upper bound on the memory that these samples add to a chain.
uint64_t ng_chain_bytes(const ng_table *samples);
// How many names of its lengths the chain can spell, the samples among them. It may stop at
// any number above `enough`, and for a huge chain does so once that many names have been begun.
double ng_chain_count(ng_pool *scratch, const ng_chain *chain, double enough);
// The chance that a walk has such a length. It may stop at any number above `enough`.
double ng_chain_chance(ng_pool *scratch, const ng_chain *chain, double enough);
// The state after `letter`, or NULL. For an empty letter, non-NULL if the name may end here.
const ng_state *ng_chain_next(const ng_chain *chain, const ng_state *state, namegen_text letter);

#endif
