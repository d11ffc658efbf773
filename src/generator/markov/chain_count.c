// Counts the names that a chain can spell, length by length.
#include "generator/markov/chain.h"

#include "common/frozen.h"

// The names of one length that aren't over yet, counted by the state that they have reached.
typedef struct {
  double *ways; // By the state's index.
  NG_ARRAY(uint32_t) states;
} frontier;

static void reach(ng_pool *pool, frontier *next, size_t state, double ways) {
  if (next->ways[state] == 0) NG_PUSH(pool, next->states, (uint32_t)state);
  next->ways[state] += ways;
}

static double chance_of(const ng_chain *chain, const ng_state *state, size_t move) {
  const uint64_t *totals = ng_move_totals(chain, state);
  return (double)ng_weight_at(totals, move - state->first_move) /
         (double)totals[ng_move_count(state) - 1];
}

// With `by_chance`, each name counts for its chance.
static double add_up_names(ng_pool *scratch, const ng_chain *chain, double enough, bool by_chance) {
  frontier sides[2] = {{.ways = NG_NEW_MANY(scratch, double, chain->state_count)},
                       {.ways = NG_NEW_MANY(scratch, double, chain->state_count)}};
  reach(scratch, &sides[0], NG_START_STATE, 1);
  double count = 0;
  for (size_t length = 0, work = 0; length <= chain->longest && count <= enough; length++) {
    frontier *now = &sides[length % 2], *next = &sides[1 - length % 2];
    double unfinished = 0;
    for (size_t i = 0; i < now->states.count; i++) {
      const ng_state *state = &chain->states[now->states.items[i]];
      double ways = now->ways[now->states.items[i]];
      now->ways[now->states.items[i]] = 0;
      unfinished += ways;
      for (size_t m = state->first_move; m < state[1].first_move; m++, work++) {
        double share = by_chance ? ways * chance_of(chain, state, m) : ways;
        if (chain->targets[m] != NG_START_STATE && share > 0)
          reach(scratch, next, chain->targets[m], share);
        if (chain->targets[m] == NG_START_STATE && length >= chain->shortest) count += share;
      }
    }
    now->states.count = 0;
    if (work > NG_MOST_COUNTED_MOVES && unfinished > enough) return unfinished;
    if (by_chance && count + unfinished < enough) break;
  }
  return count;
}

static double count_names(ng_pool *scratch, const ng_chain *chain, double enough, bool by_chance) {
  ng_pool *own = ng_pool_new(scratch);
  double count = add_up_names(own, chain, enough, by_chance);
  ng_pool_free(own);
  return count;
}

double ng_chain_count(ng_pool *scratch, const ng_chain *chain, double enough) {
  return count_names(scratch, chain, enough, false);
}

double ng_chain_chance(ng_pool *scratch, const ng_chain *chain, double enough) {
  return count_names(scratch, chain, enough, true);
}
