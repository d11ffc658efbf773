#include "generator/chain.h"

#include "base/unicode.h"
#include "common/frozen.h"

typedef struct {
  ng_pool *pool, *scratch;
  ng_chain *chain;
  ng_map states; // By the letters that lead to them.
  ng_map moves;  // By state and code point, to the move's index.
} builder;

static ng_state *state_for(builder *b, namegen_text context) {
  void **slot = ng_map_at(b->scratch, &b->states, context);
  if (*slot) return *slot;
  ng_state *state = *slot = NG_NEW(b->pool, ng_state);
  state->index = b->chain->states.count;
  state->fewest_to_end = NAMEGEN_MAX_NAME_BYTES;
  NG_PUSH(b->pool, b->chain->states, state);
  return state;
}

static void count_move(builder *b, ng_state *from, int32_t code_point, ng_move move) {
  size_t key[] = {from->index, (size_t)code_point};
  bool is_new;
  size_t *index = ng_memo(b->scratch, &b->moves, NG_BYTES_OF(key), sizeof *index, &is_new);
  if (is_new) {
    *index = from->moves.count;
    NG_PUSH(b->pool, from->moves, move);
    NG_PUSH(b->pool, from->totals, 0);
  }
  from->totals.items[*index]++;
}

static void add_sample(builder *b, namegen_text sample, size_t order) {
  ng_state *state = b->chain->states.items[0];
  size_t length = 0;
  for (size_t context = 0, at = 0; at < sample.length;) {
    size_t start = at;
    int32_t code_point = ng_next_code_point(sample, &at);
    if (++length > order) ng_next_code_point(sample, &context);
    ng_state *next = state_for(b, ng_slice(sample, context, at));
    count_move(b, state, code_point, (ng_move){ng_slice(sample, start, at), next});
    state = next;
  }
  count_move(b, state, 0, (ng_move){NG_TEXT(""), state});
  if (length < b->chain->shortest) b->chain->shortest = length;
  if (length > b->chain->longest) b->chain->longest = length;
  ng_map_add(b->pool, &b->chain->samples, sample);
}

// States mostly lead to later ones, so going backwards settles in a few rounds.
static void measure_ways_to_end(ng_chain *chain) {
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (size_t i = chain->states.count; i-- > 0;) {
      ng_state *state = chain->states.items[i];
      for (size_t m = 0; m < state->moves.count; m++) {
        ng_move move = state->moves.items[m];
        size_t letters = move.letter.length ? move.to->fewest_to_end + 1 : 0;
        if (letters >= state->fewest_to_end) continue;
        state->fewest_to_end = letters;
        has_changed = true;
      }
    }
  }
}

const ng_chain *ng_chain_new(ng_pool *pool, ng_pool *scratch, const ng_table *samples,
                             size_t order) {
  builder b = {.pool = pool, .scratch = ng_pool_new(scratch), .chain = NG_NEW(pool, ng_chain)};
  b.chain->shortest = SIZE_MAX;
  state_for(&b, NG_TEXT(""));
  for (size_t i = 0; i < samples->count; i++) add_sample(&b, ng_entry(samples, i), order);
  ng_pool_free(b.scratch);
  for (size_t i = 0; i < b.chain->states.count; i++) {
    ng_state *state = b.chain->states.items[i];
    for (size_t m = 1; m < state->totals.count; m++) {
      state->totals.items[m] += state->totals.items[m - 1];
    }
  }
  measure_ways_to_end(b.chain);
  return b.chain;
}

// The names of one length that aren't over yet, counted by the state that they have reached.
typedef struct {
  double *ways; // By the state's index.
  NG_ARRAY(const ng_state *) states;
} frontier;

static void reach(ng_pool *pool, frontier *next, const ng_state *state, double ways) {
  if (next->ways[state->index] == 0) NG_PUSH(pool, next->states, state);
  next->ways[state->index] += ways;
}

double ng_chain_count(ng_pool *scratch, const ng_chain *chain, double enough) {
  frontier sides[2] = {{.ways = NG_NEW_MANY(scratch, double, chain->states.count)},
                       {.ways = NG_NEW_MANY(scratch, double, chain->states.count)}};
  reach(scratch, &sides[0], chain->states.items[0], 1);
  double count = 0;
  for (size_t length = 0, work = 0; length <= chain->longest && count <= enough; length++) {
    frontier *now = &sides[length % 2], *next = &sides[1 - length % 2];
    double unfinished = 0;
    for (size_t i = 0; i < now->states.count; i++) {
      const ng_state *state = now->states.items[i];
      double ways = now->ways[state->index];
      now->ways[state->index] = 0;
      unfinished += ways;
      for (size_t m = 0; m < state->moves.count; m++, work++) {
        ng_move move = state->moves.items[m];
        if (move.letter.length > 0) reach(scratch, next, move.to, ways);
        if (move.letter.length == 0 && length >= chain->shortest) count += ways;
      }
    }
    now->states.count = 0;
    if (work > NG_MOST_COUNTED_MOVES && unfinished > enough) return unfinished;
  }
  return count;
}

const ng_state *ng_chain_next(const ng_state *state, namegen_text letter) {
  for (size_t m = 0; m < state->moves.count; m++) {
    if (ng_equal(state->moves.items[m].letter, letter)) return state->moves.items[m].to;
  }
  return NULL;
}
