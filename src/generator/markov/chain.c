// Builds a chain in three passes over flat arrays: the samples become one long route through the
// states, its steps are sorted by the state that they leave, and equal steps merge into moves.
#include "generator/markov/chain.h"

#include "base/random.h"
#include "base/unicode.h"

enum { START = NG_START_STATE, FIRST_CAPACITY = 64 };

// The letters that lead to a state, where they first stand in the samples' text.
typedef struct {
  uint32_t start;
  uint16_t length, last_letter;
} context;

typedef struct {
  ng_pool *pool, *scratch;
  ng_chain *chain;
  NG_ARRAY(context) contexts; // By state.
  uint32_t *slots;            // A hash table of states by context. START marks an empty slot.
  size_t capacity;
  NG_ARRAY(uint32_t) route; // The state after each letter, and START after each sample.
} builder;

static namegen_text text_of(const builder *b, context c) {
  return (namegen_text){b->chain->samples->text.items + c.start, c.length};
}

// The salt is an address, which keeps a file from choosing contexts that collide.
static uint32_t *probe(const builder *b, context wanted) {
  namegen_text text = text_of(b, wanted);
  for (size_t i = (size_t)ng_hash((uintptr_t)b->slots, text);; i++) {
    uint32_t *slot = &b->slots[i & (b->capacity - 1)];
    if (*slot == START || ng_equal(text_of(b, b->contexts.items[*slot]), text)) return slot;
  }
}

static void grow_slots(builder *b) {
  ng_discard(b->scratch, b->slots, b->capacity * sizeof *b->slots);
  b->capacity = b->capacity ? b->capacity * 2 : FIRST_CAPACITY;
  b->slots = NG_NEW_MANY(b->scratch, uint32_t, b->capacity);
  for (uint32_t i = START + 1; i < b->contexts.count; i++) *probe(b, b->contexts.items[i]) = i;
}

static uint32_t state_for(builder *b, context c) {
  if (b->contexts.count >= b->capacity / 2) grow_slots(b);
  uint32_t *slot = probe(b, c);
  if (*slot == START) {
    *slot = (uint32_t)b->contexts.count;
    NG_PUSH(b->scratch, b->contexts, c);
  }
  return *slot;
}

static void add_sample(builder *b, namegen_text sample, size_t order) {
  ng_chain *chain = b->chain;
  size_t offset = (size_t)(sample.bytes - chain->samples->text.items), length = 0;
  for (size_t first = 0, at = 0; at < sample.length;) {
    size_t last = at;
    ng_next_code_point(sample, &at);
    if (++length > order) ng_next_code_point(sample, &first);
    context c = {(uint32_t)(offset + first), (uint16_t)(at - first), (uint16_t)(last - first)};
    NG_PUSH(b->scratch, b->route, state_for(b, c));
  }
  NG_PUSH(b->scratch, b->route, START);
  if (length < chain->shortest) chain->shortest = length;
  if (length > chain->longest) chain->longest = length;
}

// One more state follows the last, to end its moves.
static void make_states(builder *b) {
  ng_chain *chain = b->chain;
  ng_discard(b->scratch, b->slots, b->capacity * sizeof *b->slots);
  chain->state_count = b->contexts.count;
  chain->states = NG_NEW_MANY(b->pool, ng_state, chain->state_count + 1);
  for (size_t i = 0; i < chain->state_count; i++) {
    context c = b->contexts.items[i];
    ng_state *state = &chain->states[i];
    state->fewest_to_end = NAMEGEN_MAX_NAME_BYTES;
    state->letter_length = (uint8_t)(c.length - c.last_letter);
    if (i != START)
      memcpy(state->letter, text_of(b, c).bytes + c.last_letter, state->letter_length);
  }
  ng_discard(b->scratch, b->contexts.items, b->contexts.capacity * sizeof(context));
}

// A stable counting sort. Afterwards each state has a move for each time that the route leaves it.
static void sort_steps(builder *b) {
  ng_chain *chain = b->chain;
  const uint32_t *route = b->route.items;
  // The route is a circle, so it leaves each state as often as it comes there.
  for (size_t i = 0; i < b->route.count; i++) chain->states[route[i]].first_move++;
  for (size_t i = 1; i <= chain->state_count; i++) {
    chain->states[i].first_move += chain->states[i - 1].first_move;
  }
  chain->targets = NG_NEW_MANY(b->pool, uint32_t, b->route.count);
  for (size_t i = b->route.count; i-- > 0;) {
    ng_state *from = &chain->states[i > 0 ? route[i - 1] : START];
    chain->targets[--from->first_move] = route[i];
  }
  ng_discard(b->scratch, b->route.items, b->route.capacity * sizeof *route);
}

// Merges each state's equal moves in place. Returns how often each that is left was made.
static const uint32_t *merge_moves(builder *b) {
  ng_chain *chain = b->chain;
  uint32_t *after_latest = NG_NEW_MANY(b->scratch, uint32_t, chain->state_count); // By target.
  NG_ARRAY(uint32_t) times = {0};
  for (ng_state *state = chain->states; state < chain->states + chain->state_count; state++) {
    size_t step = state->first_move;
    state->first_move = (uint32_t)times.count;
    for (; step < state[1].first_move; step++) {
      uint32_t to = chain->targets[step];
      if (after_latest[to] <= state->first_move) {
        chain->targets[times.count] = to;
        NG_PUSH(b->scratch, times, 0);
        after_latest[to] = (uint32_t)times.count;
      }
      times.items[after_latest[to] - 1]++;
    }
  }
  chain->states[chain->state_count].first_move = (uint32_t)times.count;
  ng_discard(b->scratch, after_latest, chain->state_count * sizeof *after_latest);
  return times.items;
}

static void make_moves(builder *b) {
  ng_chain *chain = b->chain;
  sort_steps(b);
  const uint32_t *times = merge_moves(b);
  size_t count = chain->states[chain->state_count].first_move;
  chain->targets = ng_resize(b->pool, chain->targets, b->route.count * sizeof *chain->targets,
                             count * sizeof *chain->targets);
  chain->totals = NG_NEW_MANY(b->pool, uint64_t, count);
  for (size_t i = 0, m = 0; i < chain->state_count; i++) {
    for (uint64_t total = 0; m < chain->states[i + 1].first_move; m++) {
      chain->totals[m] = total += times[m];
    }
  }
}

// States mostly lead to later ones, so going backwards settles in a few rounds.
static void measure_ways_to_end(ng_chain *chain) {
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (size_t i = chain->state_count; i-- > 0;) {
      ng_state *state = &chain->states[i];
      for (size_t m = 0; m < ng_move_count(state); m++) {
        ng_move move = ng_move_at(chain, state, m);
        size_t letters = move.letter.length ? move.to->fewest_to_end + 1U : 0;
        if (letters >= state->fewest_to_end) continue;
        state->fewest_to_end = (uint16_t)letters;
        has_changed = true;
      }
    }
  }
}

// Where only one end is given, the samples' other end makes way for it.
static void set_lengths(ng_chain *chain, ng_chain_shape shape) {
  chain->has_own_lengths = ng_has_lengths(shape);
  if (shape.min_length) chain->shortest = shape.min_length;
  if (shape.max_length) chain->longest = shape.max_length;
  if (chain->shortest <= chain->longest) return;
  chain->shortest = chain->longest = shape.min_length ? shape.min_length : shape.max_length;
}

static bool has_fitting_length(const ng_chain *chain, namegen_text name) {
  size_t length = ng_count_code_points(name);
  return length >= chain->shortest && length <= chain->longest;
}

const ng_chain *ng_chain_new(ng_pool *pool, ng_pool *scratch, const ng_table *samples,
                             ng_chain_shape shape) {
  ng_chain *chain = NG_NEW(pool, ng_chain);
  *chain = (ng_chain){.shortest = SIZE_MAX, .samples = samples, .distinct_samples.pool = pool};
  builder b = {.pool = pool, .scratch = ng_pool_new(scratch), .chain = chain};
  NG_PUSH(b.scratch, b.contexts, (context){0});
  for (size_t i = 0; i < samples->count; i++) add_sample(&b, ng_entry(samples, i), shape.order);
  set_lengths(chain, shape);
  make_states(&b);
  make_moves(&b);
  ng_pool_free(b.scratch);
  measure_ways_to_end(chain);
  for (size_t i = 0; i < samples->count; i++) {
    size_t known = chain->distinct_samples.count;
    ng_name_set_add(&chain->distinct_samples, ng_entry(samples, i));
    chain->fitting_samples +=
        chain->distinct_samples.count > known && has_fitting_length(chain, ng_entry(samples, i));
  }
  return chain;
}

// Each letter may bring a state and a move, and each sample a move and an entry in the set.
uint64_t ng_chain_bytes(const ng_table *samples) {
  const uint64_t move = sizeof(uint32_t) + sizeof(uint64_t), entry = 24;
  uint64_t letters = ng_count_code_points(ng_buffer_text(&samples->text));
  return letters * (sizeof(ng_state) + move) + samples->count * (move + entry) +
         samples->text.count;
}

const ng_state *ng_chain_next(const ng_chain *chain, const ng_state *state, namegen_text letter) {
  for (size_t m = 0; m < ng_move_count(state); m++) {
    ng_move move = ng_move_at(chain, state, m);
    if (ng_equal(move.letter, letter)) return move.to;
  }
  return NULL;
}
