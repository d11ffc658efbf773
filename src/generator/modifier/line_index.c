#include "generator/modifier/line_index.h"

#include "base/letter_case.h"
#include "base/unicode.h"
#include "generator/modifier/modifier_line.h"

static uint64_t bucket_of(int32_t letter, size_t place) {
  return UINT64_C(1) << (place * NG_END_BUCKETS + (uint32_t)letter % NG_END_BUCKETS);
}

ng_ends ng_ends_of(namegen_text text) {
  ng_ends ends = {0};
  for (size_t i = 0, start = 0, end = text.length; i < NG_END_LETTERS && end > 0; i++) {
    ends.head |= bucket_of(ng_caseless(ng_next_code_point(text, &start)), i);
    ends.tail |= bucket_of(ng_caseless(ng_previous_code_point(text, &end)), i);
  }
  return ends;
}

// From a `*` on, any letter may come.
static uint64_t letters_at_end(namegen_text left, bool is_tail) {
  uint64_t letters = 0;
  bool is_in_class = false;
  for (size_t place = 0, at = is_tail ? left.length : 0; place < NG_END_LETTERS;) {
    int32_t c = at == (is_tail ? 0 : left.length) ? NG_ANY_TEXT
                : is_tail                         ? ng_previous_code_point(left, &at)
                                                  : ng_next_code_point(left, &at);
    if (c == NG_ANY_TEXT) return letters | UINT64_MAX << place * NG_END_BUCKETS;
    if (c == NG_CLASS_START || c == NG_CLASS_END) {
      is_in_class = !is_in_class;
    } else {
      letters |= bucket_of(c, place);
    }
    place += !is_in_class;
  }
  return letters;
}

static ng_ends ends_of_line(namegen_text line) {
  if (line.bytes[NG_LINE_SIGN] != '=' && line.bytes[NG_LINE_SIGN] != '~')
    return (ng_ends){UINT64_MAX, UINT64_MAX};
  namegen_text left = ng_left_side(line);
  return (ng_ends){letters_at_end(left, false), letters_at_end(left, true)};
}

static void note_line(uint16_t next[NG_END_BUCKETS], char wanted, size_t line) {
  next[(unsigned char)wanted % NG_END_BUCKETS] = (uint16_t)line;
  for (size_t i = 0; ng_fits_any_byte(wanted) && i < NG_END_BUCKETS; i++) next[i] = (uint16_t)line;
}

const ng_indexed_line *ng_index_lines(ng_pool *pool, const ng_table *table) {
  ng_indexed_line *lines = NG_NEW_MANY(pool, ng_indexed_line, table->count), later;
  note_line(later.by_first, NG_ANY_TEXT, table->count);
  note_line(later.by_last, NG_ANY_TEXT, table->count);
  for (size_t i = table->count; i-- > 0;) {
    namegen_text line = ng_entry(table, i);
    later.ends = ends_of_line(line);
    note_line(later.by_first, line.bytes[NG_LINE_FIRST], i);
    note_line(later.by_last, line.bytes[NG_LINE_LAST], i);
    lines[i] = later;
  }
  return lines;
}
