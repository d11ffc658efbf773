// An Aho-Corasick automaton. States are numbered by depth. The shallow ones, where a search spends
// its time, each have a full row of transitions. The rest keep only their children, so memory stays
// in proportion to the strings.
#include "base/matcher.h"

enum { MAX_CELLS = 1 << 20, START = 0 };

#define MATCHED UINT32_MAX

typedef struct {
  uint32_t first_child, fallback;
  uint16_t child_count;
  uint8_t column; // Of the byte that leads here.
  bool is_match;
} state;

struct ng_matcher {
  uint8_t columns[256]; // Column 0 is for the bytes that are in no string.
  unsigned row_bits;
  uint32_t row_count;
  uint32_t *rows;
  NG_ARRAY(state) states;
  const ng_matcher *older;
};

// The sorted strings that pass through one state.
typedef struct {
  uint32_t first, end, depth;
} span;

typedef NG_ARRAY(span) spans;

static uint32_t next_state(const ng_matcher *matcher, uint32_t from, uint8_t column) {
  for (; from >= matcher->row_count; from = matcher->states.items[from].fallback) {
    const state *parent = &matcher->states.items[from];
    for (uint32_t i = parent->first_child; i < parent->first_child + parent->child_count; i++) {
      const state *child = &matcher->states.items[i];
      if (child->column == column) return child->is_match ? MATCHED : i;
    }
  }
  return matcher->rows[(size_t)from << matcher->row_bits | column];
}

// Returns an upper bound on the number of states. Some bytes never occur in UTF-8, so a column's
// number fits in a byte.
static size_t assign_columns(ng_matcher *matcher, const ng_texts *strings) {
  size_t columns = 1, bytes = 1;
  for (size_t i = 0; i < strings->count; i++) {
    for (size_t at = 0; at < strings->items[i].length; at++, bytes++) {
      uint8_t *column = &matcher->columns[(unsigned char)strings->items[i].bytes[at]];
      if (*column == 0) *column = (uint8_t)columns++;
    }
  }
  while ((size_t)1 << matcher->row_bits < columns) matcher->row_bits++;
  return bytes;
}

static void add_children(ng_pool *pool, ng_matcher *matcher, const ng_texts *strings, spans *queue,
                         uint32_t parent) {
  span all = queue->items[parent];
  matcher->states.items[parent].first_child = (uint32_t)matcher->states.count;
  for (uint32_t first = all.first, end = first; first < all.end; first = end) {
    char byte = strings->items[first].bytes[all.depth];
    while (end < all.end && strings->items[end].bytes[all.depth] == byte) end++;
    state child = {.column = matcher->columns[(unsigned char)byte]};
    if (parent != START) {
      child.fallback = next_state(matcher, matcher->states.items[parent].fallback, child.column);
    }
    child.is_match = child.fallback == MATCHED || strings->items[first].length == all.depth + 1;
    NG_PUSH(pool, matcher->states, child);
    NG_PUSH(pool, *queue, (span){first, end, all.depth + 1});
    matcher->states.items[parent].child_count++;
  }
}

// The state's fallback is shallower, so it has its row already.
static void add_row(ng_matcher *matcher) {
  const state *parent = &matcher->states.items[matcher->row_count];
  uint32_t *row = matcher->rows + ((size_t)matcher->row_count << matcher->row_bits);
  if (matcher->row_count != START && !parent->is_match) {
    memcpy(row, matcher->rows + ((size_t)parent->fallback << matcher->row_bits),
           sizeof *row << matcher->row_bits);
  }
  for (uint32_t i = parent->first_child; i < parent->first_child + parent->child_count; i++) {
    row[matcher->states.items[i].column] = matcher->states.items[i].is_match ? MATCHED : i;
  }
  matcher->row_count++;
}

const ng_matcher *ng_matcher_over(ng_pool *pool, ng_texts *strings, const ng_matcher *older) {
  if (strings->count == 0) return older;
  ng_sort_distinct(strings);
  ng_matcher *matcher = NG_NEW(pool, ng_matcher);
  matcher->older = older;
  size_t rows = assign_columns(matcher, strings);
  if (rows >= MATCHED) ng_out_of_memory(pool);
  size_t max_rows = (size_t)MAX_CELLS >> matcher->row_bits;
  if (rows > max_rows) rows = max_rows;
  matcher->rows = NG_NEW_MANY(pool, uint32_t, rows << matcher->row_bits);

  spans queue = {0};
  NG_PUSH(pool, queue, (span){0, (uint32_t)strings->count, 0});
  NG_PUSH(pool, matcher->states, (state){0});
  for (uint32_t i = START; i < matcher->states.count; i++) {
    if (!matcher->states.items[i].is_match) add_children(pool, matcher, strings, &queue, i);
    if (i < rows) add_row(matcher);
  }
  ng_discard(pool, queue.items, queue.capacity * sizeof *queue.items);
  return matcher;
}

const ng_matcher *ng_matcher_new(ng_pool *pool, ng_texts *strings) {
  return ng_matcher_over(pool, strings, NULL);
}

// Each byte may bring a state and a row.
uint64_t ng_matcher_bytes(size_t string_bytes) {
  uint64_t states = (uint64_t)string_bytes + 1, columns = states < 128 ? 2 * states : 256;
  uint64_t cells = states * columns < MAX_CELLS ? states * columns : MAX_CELLS;
  return sizeof(ng_matcher) + states * NG_MATCHER_BYTES_PER_BYTE + cells * sizeof(uint32_t);
}

bool ng_matches(const ng_matcher *matcher, namegen_text text) {
  uint32_t at = START;
  for (size_t i = 0; i < text.length && at != MATCHED; i++) {
    at = next_state(matcher, at, matcher->columns[(unsigned char)text.bytes[i]]);
  }
  return at == MATCHED || (matcher->older && ng_matches(matcher->older, text));
}
