// Tells which lines of a long modifier may fit a text, by the letters at its two ends.
#ifndef NG_LINE_INDEX_H
#define NG_LINE_INDEX_H

#include "generator/table/table.h"

// It keeps only the low bits of a byte or a letter, so a line that passes may still not fit.
enum { NG_END_BUCKETS = 32, NG_END_LETTERS = 2 };

// For each end, a set of buckets for each of its outermost letters.
typedef struct {
  uint64_t head, tail;
} ng_ends;

typedef struct {
  ng_ends ends;
  // By a text's first and last byte: the next line from this one on that it may fit.
  uint16_t by_first[NG_END_BUCKETS], by_last[NG_END_BUCKETS];
} ng_indexed_line;

// One for each line, of which the table has fewer than 65,536.
const ng_indexed_line *ng_index_lines(ng_pool *pool, const ng_table *table);
ng_ends ng_ends_of(namegen_text text);

// The table's count if there is none.
static inline size_t ng_next_candidate(const ng_indexed_line *line, char first, char last) {
  size_t by_first = line->by_first[(unsigned char)first % NG_END_BUCKETS];
  size_t by_last = line->by_last[(unsigned char)last % NG_END_BUCKETS];
  return by_first > by_last ? by_first : by_last;
}

static inline bool ng_may_have_ends(const ng_indexed_line *line, ng_ends text) {
  return !((text.head & ~line->ends.head) | (text.tail & ~line->ends.tail));
}

#endif
