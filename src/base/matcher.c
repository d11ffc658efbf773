// An Aho-Corasick automaton. States are numbered by depth. The shallow ones, where a search spends
// its time, each have a full row of transitions. The rest keep only their children, so memory stays
// in proportion to the terms.
//
// If any term is of whole words, the automaton reads an extra symbol at each edge of a word, and
// such a term starts and ends with that symbol. So every kind is found by the same single pass.
#include "base/matcher.h"

#include <stdlib.h>

#include "base/unicode.h"
#include "base/word_edges.h"

enum { MAX_CELLS = 1 << 20, START = 0, EDGE = 0xff }; // UTF-8 never has that byte.

enum {
  LOOK_AHEAD_BYTES = NG_MAX_FOLDED_BYTES + 1, // More than any term has.
  MOST_CROSSED_SOFT_EDGES = 32, // Inside a word that starts at one. It keeps a search linear.
};

// Set in a transition to a state where a match ends.
#define MATCHED (UINT32_C(1) << 31)

typedef struct {
  uint32_t first_child, fallback;
  uint16_t matched, allowed; // The length of the longest such term that ends here, or 0.
  uint16_t child_count;
  uint8_t column; // Of the byte that leads here.
} state;

struct ng_matcher {
  uint8_t columns[256]; // Column 0 is for the bytes that are in no term.
  uint8_t edge_column;  // 0 if it reads no edges.
  unsigned row_bits;
  uint32_t row_count;
  uint32_t *rows;
  NG_ARRAY(state) states;
  const ng_matcher *older;
  bool can_match, can_allow; // With the older layers.
};

static uint32_t transition_to(const ng_matcher *matcher, uint32_t index) {
  return matcher->states.items[index].matched ? index | MATCHED : index;
}

static inline uint32_t transition(const ng_matcher *matcher, uint32_t from, uint8_t column) {
  for (; from >= matcher->row_count; from = matcher->states.items[from].fallback) {
    const state *parent = &matcher->states.items[from];
    for (uint32_t i = parent->first_child; i < parent->first_child + parent->child_count; i++) {
      if (matcher->states.items[i].column == column) return transition_to(matcher, i);
    }
  }
  return matcher->rows[(size_t)from << matcher->row_bits | column];
}

static uint32_t next_state(const ng_matcher *matcher, uint32_t from, uint8_t column) {
  return transition(matcher, from, column) & ~MATCHED;
}

static uint8_t column_at(const ng_matcher *matcher, namegen_text text, size_t at) {
  return matcher->columns[(unsigned char)text.bytes[at]];
}

// ---- Building ----

// A term, as the automaton reads it.
typedef struct {
  namegen_text symbols;
  uint16_t length; // Of the term itself. No name is long enough to hold one that this cuts short.
  bool is_allowed;
} path;

typedef NG_ARRAY(path) paths;

// The sorted paths that go on from one state.
typedef struct {
  uint32_t first, end, depth;
} span;

static namegen_text with_edges(ng_pool *pool, namegen_text term, bool is_whole) {
  char *symbols = NG_NEW_MANY(pool, char, 2 * term.length + 1);
  size_t count = 0;
  for (size_t at = 0; at <= term.length; at++) {
    bool is_inside = at > 0 && at < term.length;
    if (is_inside ? ng_is_word_edge(term, at) : is_whole) symbols[count++] = (char)EDGE;
    if (at < term.length) symbols[count++] = term.bytes[at];
  }
  return (namegen_text){symbols, count};
}

static int compare_paths(const void *a, const void *b) {
  return ng_compare(((const path *)a)->symbols, ((const path *)b)->symbols);
}

static paths sorted_paths(ng_pool *pool, const ng_terms *terms) {
  bool reads_edges = terms->of_kind[NG_WHOLE_WORDS].count + terms->of_kind[NG_ALLOWED].count > 0;
  paths all = {0};
  for (ng_term_kind kind = 0; kind < NG_TERM_KINDS; kind++) {
    NG_RESERVE(pool, all, terms->of_kind[kind].count);
    for (size_t i = 0; i < terms->of_kind[kind].count; i++) {
      namegen_text term = terms->of_kind[kind].items[i];
      NG_PUSH(pool, all,
              (path){reads_edges ? with_edges(pool, term, kind != NG_ANYWHERE) : term,
                     term.length < UINT16_MAX ? (uint16_t)term.length : UINT16_MAX,
                     kind == NG_ALLOWED});
    }
  }
  if (all.count > 1) qsort(all.items, all.count, sizeof *all.items, compare_paths);
  return all;
}

// Returns the number of states. Some bytes never occur in UTF-8, so a column's number fits in a
// byte.
static size_t assign_columns(ng_matcher *matcher, const paths *all) {
  size_t columns = 1, states = 1;
  for (size_t i = 0; i < all->count; i++) {
    namegen_text symbols = all->items[i].symbols;
    size_t at = i > 0 ? ng_shared_length(all->items[i - 1].symbols, symbols) : 0;
    for (; at < symbols.length; at++, states++) {
      uint8_t *column = &matcher->columns[(unsigned char)symbols.bytes[at]];
      if (*column == 0) *column = (uint8_t)columns++;
    }
  }
  while ((size_t)1 << matcher->row_bits < columns) matcher->row_bits++;
  return states;
}

static void add_children(ng_matcher *matcher, const paths *all, span *queue, uint32_t parent) {
  state *states = matcher->states.items;
  span own = queue[parent];
  states[parent].first_child = (uint32_t)matcher->states.count;
  for (uint32_t first = own.first, end = first; first < own.end; first = end) {
    char byte = all->items[first].symbols.bytes[own.depth];
    while (end < own.end && all->items[end].symbols.bytes[own.depth] == byte) end++;
    state child = {.column = matcher->columns[(unsigned char)byte]};
    if (parent != START)
      child.fallback = next_state(matcher, states[parent].fallback, child.column);
    child.matched = states[child.fallback].matched;
    child.allowed = states[child.fallback].allowed;
    for (; first < end && all->items[first].symbols.length == own.depth + 1; first++)
      *(all->items[first].is_allowed ? &child.allowed : &child.matched) = all->items[first].length;
    queue[matcher->states.count] = (span){first, end, own.depth + 1};
    states[matcher->states.count++] = child;
    states[parent].child_count++;
  }
}

// The state's fallback is shallower, so it has its row already.
static void add_row(ng_matcher *matcher) {
  const state *parent = &matcher->states.items[matcher->row_count];
  uint32_t *row = matcher->rows + ((size_t)matcher->row_count << matcher->row_bits);
  if (matcher->row_count != START) {
    memcpy(row, matcher->rows + ((size_t)parent->fallback << matcher->row_bits),
           sizeof *row << matcher->row_bits);
  }
  for (uint32_t i = parent->first_child; i < parent->first_child + parent->child_count; i++)
    row[matcher->states.items[i].column] = transition_to(matcher, i);
  matcher->row_count++;
}

static void build(ng_pool *pool, ng_pool *scratch, ng_matcher *matcher, const paths *all) {
  size_t states = assign_columns(matcher, all);
  if (states >= MATCHED) ng_out_of_memory(pool);
  size_t max_rows = (size_t)MAX_CELLS >> matcher->row_bits;
  size_t rows = states < max_rows ? states : max_rows;
  matcher->rows = NG_NEW_MANY(pool, uint32_t, rows << matcher->row_bits);
  matcher->states.items = NG_NEW_MANY(pool, state, states);
  matcher->states.count = 1;
  span *queue = NG_NEW_MANY(scratch, span, states);
  queue[START] = (span){0, (uint32_t)all->count, 0};
  for (uint32_t i = START; i < states; i++) {
    add_children(matcher, all, queue, i);
    if (i < rows) add_row(matcher);
  }
  // That byte in a text is only an invalid one.
  matcher->edge_column = matcher->columns[EDGE];
  matcher->columns[EDGE] = 0;
}

const ng_matcher *ng_matcher_over(ng_pool *pool, const ng_terms *terms, const ng_matcher *older) {
  bool can_match = terms->of_kind[NG_ANYWHERE].count + terms->of_kind[NG_WHOLE_WORDS].count > 0;
  bool can_allow = terms->of_kind[NG_ALLOWED].count > 0;
  if (!can_match && !can_allow) return older;
  ng_matcher *matcher = NG_NEW(pool, ng_matcher);
  matcher->older = older;
  matcher->can_match = can_match || ng_can_match(older);
  matcher->can_allow = can_allow || (older && older->can_allow);
  ng_pool *scratch = ng_pool_new(pool);
  paths all = sorted_paths(scratch, terms);
  build(pool, scratch, matcher, &all);
  ng_pool_free(scratch);
  return matcher;
}

const ng_matcher *ng_matcher_new(ng_pool *pool, const ng_texts *strings) {
  return ng_matcher_over(pool, &(ng_terms){.of_kind[NG_ANYWHERE] = *strings}, NULL);
}

// Each byte may bring a state and a row.
uint64_t ng_matcher_bytes(size_t string_bytes) {
  uint64_t states = (uint64_t)string_bytes + 1, columns = states < 128 ? 2 * states : 256;
  uint64_t cells = states * columns < MAX_CELLS ? states * columns : MAX_CELLS;
  return sizeof(ng_matcher) + states * NG_MATCHER_BYTES_PER_BYTE + cells * sizeof(uint32_t);
}

// ---- Searching ----

bool ng_can_match(const ng_matcher *matcher) {
  return matcher && matcher->can_match;
}

// These two look at one layer, and pass over what is allowed.
static bool finds_without_edges(const ng_matcher *layer, namegen_text text) {
  uint32_t at = START;
  for (size_t i = 0; i < text.length && at < MATCHED; i++)
    at = transition(layer, at, column_at(layer, text, i));
  return at >= MATCHED;
}

static bool finds_with_edges(const ng_matcher *layer, namegen_text text) {
  uint32_t at = START;
  bool last_joins = false;
  for (size_t i = 0; i < text.length && at < MATCHED;) {
    size_t end = i;
    bool joins = ng_next_joins(text, &end);
    if (!last_joins || !joins) at = transition(layer, at, layer->edge_column);
    for (; i < end && at < MATCHED; i++) at = transition(layer, at, column_at(layer, text, i));
    last_joins = joins;
  }
  return at >= MATCHED || transition(layer, at, layer->edge_column) >= MATCHED;
}

bool ng_matches(const ng_matcher *matcher, namegen_text text) {
  for (const ng_matcher *layer = matcher; layer; layer = layer->older) {
    if (layer->edge_column ? finds_with_edges(layer, text) : finds_without_edges(layer, text))
      return !matcher->can_allow || ng_first_match(matcher, (ng_matched_text){.text = text}).bytes;
  }
  return false;
}

// The lengths of the longest terms that end at one offset.
typedef struct {
  size_t matched, allowed;
} ending;

static uint32_t advance(const ng_matcher *layer, uint32_t from, uint8_t column, ending *longest) {
  uint32_t to = next_state(layer, from, column);
  const state *reached = &layer->states.items[to];
  if (reached->matched > longest->matched) longest->matched = reached->matched;
  if (reached->allowed > longest->allowed) longest->allowed = reached->allowed;
  return to;
}

// START if no term goes on that way.
static uint32_t child_of(const ng_matcher *layer, uint32_t from, uint8_t column) {
  const state *parent = &layer->states.items[from];
  for (uint32_t i = parent->first_child; i < parent->first_child + parent->child_count; i++) {
    if (layer->states.items[i].column == column) return i;
  }
  return START;
}

// One pass can't both read a soft edge and leave it out. So it leaves them out, and the words that
// start at one are looked up beforehand. `ahead` takes their lengths, by where they end.
static void look_ahead(const ng_matcher *layer, ng_matched_text subject, size_t start,
                       uint16_t *ahead) {
  uint32_t at = child_of(layer, START, layer->edge_column);
  size_t crossed = 0, last = start + LOOK_AHEAD_BYTES - 1;
  for (size_t end = start + 1; at != START && end <= subject.text.length && end <= last; end++) {
    at = child_of(layer, at, column_at(layer, subject.text, end - 1));
    bool is_edge = ng_is_word_edge(subject.text, end);
    if (at == START || (!is_edge && !subject.is_soft_edge[end])) continue;
    uint32_t closed = child_of(layer, at, layer->edge_column);
    uint16_t *longest = &ahead[end % LOOK_AHEAD_BYTES];
    if (layer->states.items[closed].matched > *longest)
      *longest = layer->states.items[closed].matched;
    if (is_edge) at = closed;
    if (subject.is_soft_edge[end] && ++crossed > MOST_CROSSED_SOFT_EDGES) return;
  }
}

// Only the match that starts first need be kept: an allowed term that ends later and covers it
// covers the others too. An allowed term needs real edges, or it could be made to hide a match.
namegen_text ng_first_match(const ng_matcher *matcher, ng_matched_text subject) {
  namegen_text text = subject.text;
  uint32_t states[NG_MOST_MATCHER_LAYERS] = {START};
  uint16_t ahead[LOOK_AHEAD_BYTES];
  if (subject.is_soft_edge) memset(ahead, 0, sizeof ahead);
  size_t start = SIZE_MAX, end = 0;
  for (size_t at = 0; at <= text.length; at++) {
    bool is_edge = ng_is_word_edge(text, at);
    bool is_soft = subject.is_soft_edge && subject.is_soft_edge[at] && !is_edge;
    ending longest = {0, 0};
    if (subject.is_soft_edge) {
      longest.matched = ahead[at % LOOK_AHEAD_BYTES];
      ahead[at % LOOK_AHEAD_BYTES] = 0;
    }
    uint32_t *own = states;
    for (const ng_matcher *layer = matcher; layer; layer = layer->older, own++) {
      if (at > 0) *own = advance(layer, *own, column_at(layer, text, at - 1), &longest);
      if (is_edge && layer->edge_column) *own = advance(layer, *own, layer->edge_column, &longest);
      if (!is_soft || !layer->edge_column) continue;
      size_t matched = layer->states.items[next_state(layer, *own, layer->edge_column)].matched;
      if (matched > longest.matched) longest.matched = matched;
      look_ahead(layer, subject, at, ahead);
    }
    if (longest.matched && at - longest.matched <= start) {
      start = at - longest.matched;
      end = at;
    }
    if (longest.allowed && at - longest.allowed <= start) start = SIZE_MAX;
  }
  return start == SIZE_MAX ? NG_NO_TEXT : ng_slice(text, start, end);
}

void ng_each_match(const ng_matcher *matcher, namegen_text text,
                   void (*visit)(void *data, size_t start, size_t end), void *data) {
  const state *states = matcher->states.items;
  uint32_t at = START;
  for (size_t end = 1; end <= text.length; end++) {
    at = next_state(matcher, at, column_at(matcher, text, end - 1));
    for (const state *s = &states[at]; s->matched; s = &states[s->fallback]) {
      if (s->matched != states[s->fallback].matched) visit(data, end - s->matched, end);
    }
  }
}
