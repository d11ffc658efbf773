#include "generator/markov/flat_chain.h"

#include "base/random.h"

enum { MOST_SAMPLE_BYTES = 8 * 1024 };

// A move, with what the next pick needs of the state that it leads to.
typedef struct {
  char letter[4];
  uint16_t letter_length;
  uint16_t first, count;
} flat_move;

struct ng_flat_chain {
  flat_move *moves;
  size_t move_count, start_count; // The first state's come first.
  uint64_t *paths;                // For each letter of a name.
  size_t most_letters;
};

static uint16_t times_left(const ng_chain *chain, const ng_state *state) {
  return (uint16_t)ng_move_totals(chain, state)[ng_move_count(state) - 1];
}

static void lay_out_moves(ng_pool *pool, const ng_chain *chain, ng_flat_chain *flat) {
  uint16_t *firsts = NG_NEW_MANY(pool, uint16_t, chain->state_count);
  for (size_t i = 0; i < chain->state_count; i++) {
    firsts[i] = (uint16_t)flat->move_count;
    flat->move_count += times_left(chain, &chain->states[i]);
  }
  flat_move *next = flat->moves = NG_NEW_MANY(pool, flat_move, flat->move_count);
  for (const ng_state *from = chain->states; from < chain->states + chain->state_count; from++) {
    for (size_t m = 0; m < ng_move_count(from); m++) {
      const ng_state *to = ng_move_at(chain, from, m).to;
      flat_move move = {
          {0}, to->letter_length, firsts[ng_state_index(chain, to)], times_left(chain, to)};
      memcpy(move.letter, to->letter, sizeof move.letter);
      for (uint64_t times = ng_weight_at(ng_move_totals(chain, from), m); times > 0; times--)
        *next++ = move;
    }
  }
  ng_discard(pool, firsts, chain->state_count * sizeof *firsts);
}

const ng_flat_chain *ng_flatten_chain(ng_pool *pool, const ng_chain *chain, uint64_t path) {
  size_t most_letters = chain->longest + 1; // As in the sampler.
  if (chain->samples->text.count > MOST_SAMPLE_BYTES) return NULL;
  if (most_letters * sizeof chain->states->letter > NAMEGEN_MAX_NAME_BYTES) return NULL;
  ng_flat_chain *flat = NG_NEW(pool, ng_flat_chain);
  flat->start_count = times_left(chain, ng_chain_start(chain));
  flat->most_letters = most_letters;
  flat->paths = NG_NEW_MANY(pool, uint64_t, most_letters);
  for (size_t i = 0; i < most_letters; i++) flat->paths[i] = ng_child_path(path, i);
  lay_out_moves(pool, chain, flat);
  return flat;
}

size_t ng_walk_flat_chain(const ng_flat_chain *flat, uint64_t dice, char *text) {
  flat_move move = {.count = (uint16_t)flat->start_count};
  size_t length = 0;
  for (size_t i = 0; i < flat->most_letters; i++) {
    move = flat->moves[move.first + ng_below(dice * flat->paths[i], move.count)];
    if (move.letter_length == 0) break;
    memcpy(text + length, move.letter, sizeof move.letter);
    length += move.letter_length;
  }
  return length;
}
