// Lua gives a table's keys in an order that differs from run to run. So the columns are sorted, and
// so is each row before it is read, and neither the table nor its errors depend on that order.
#include "format/table/records.h"

#include <stdlib.h>

#include "base/unicode.h"
#include "format/table/number.h"
#include "format/table/rows.h"

typedef struct {
  ng_reader *reader;
  ng_definition *list;
  const uint32_t *lines;
  uint32_t line; // Of the present row.
  ng_columns columns;
  ng_map column_of; // From a key as it is spelled, to a `column`.
  namegen_pair pairs[NAMEGEN_MAX_COLUMNS];
} parser;

typedef struct {
  namegen_text key; // Folded.
  size_t index;
} column;

static int compare_pairs(const void *a, const void *b) {
  return ng_compare(((const namegen_pair *)a)->key, ((const namegen_pair *)b)->key);
}

static bool refuse_width(parser *p) {
  NG_REFUSE(p->reader, NAMEGEN_LIMIT, p->line, "the rows are over the limit of %z different keys",
            (size_t)NAMEGEN_MAX_COLUMNS);
  return false;
}

// Into the parser's `pairs`.
static bool sort_row(parser *p, namegen_pairs row) {
  if (row.count > NAMEGEN_MAX_COLUMNS) return refuse_width(p);
  for (size_t i = 0; i < row.count; i++) {
    p->pairs[i] = row.items[i];
    if (!p->pairs[i].key.bytes) p->pairs[i].key = NG_TEXT("");
  }
  qsort(p->pairs, row.count, sizeof *p->pairs, compare_pairs);
  return true;
}

// Gives text as a file's reader would see it, or absent text after an error.
static namegen_text decoded(ng_reader *reader, namegen_text text) {
  if (text.length == 0) return NG_TEXT("");
  if (ng_is_utf8(text)) return ng_normalize(reader->scratch, ng_trim(text));
  NG_SYNTAX(reader, 0, "%q isn't UTF-8", text);
  return NG_NO_TEXT;
}

static bool add_key(parser *p, ng_map *keys, namegen_text spelling) {
  ng_reader *reader = p->reader;
  bool is_new;
  column *found = ng_memo(reader->scratch, &p->column_of, spelling, sizeof *found, &is_new);
  if (!is_new) return true;
  namegen_text title = decoded(reader, spelling);
  if (title.bytes && title.length == 0) NG_SYNTAX(reader, p->line, "a row has an empty key");
  if (title.length == 0 || !ng_check_entry(reader, title, p->line)) return false;
  *found = (column){ng_fold_copy(reader->scratch, title), NG_NO_COLUMN};
  if (!ng_map_add(reader->scratch, keys, found->key)) return true;
  if (p->columns.count == NAMEGEN_MAX_COLUMNS) return refuse_width(p);
  p->columns.titles[p->columns.count++] = found->key;
  return true;
}

static bool find_columns(parser *p, const namegen_pairs *rows, size_t count) {
  ng_map keys = {0};
  for (size_t r = 0; r < count; r++) {
    p->line = p->lines ? p->lines[r] : 0;
    if (!sort_row(p, rows[r])) return false;
    for (size_t i = 0; i < rows[r].count; i++) {
      if (!add_key(p, &keys, p->pairs[i].key)) return false;
    }
  }
  ng_sort_distinct(&(ng_texts){p->columns.titles, p->columns.count, p->columns.count});
  p->columns.names = ng_find_column(&p->columns, "name");
  p->columns.weights = ng_find_weights(&p->columns);
  return true;
}

static size_t index_of(parser *p, namegen_text spelling) {
  column *found = ng_map_get(&p->column_of, spelling);
  for (size_t i = 0; found->index == NG_NO_COLUMN; i++) {
    if (ng_equal(p->columns.titles[i], found->key)) found->index = i;
  }
  return found->index;
}

static bool fill_cells(parser *p, namegen_pairs row, size_t number, namegen_text *cells) {
  for (size_t i = 0; i < p->columns.count; i++) cells[i] = NG_NO_TEXT;
  sort_row(p, row);
  for (size_t i = 0; i < row.count; i++) {
    size_t index = index_of(p, p->pairs[i].key);
    if (cells[index].bytes) {
      NG_SYNTAX(p->reader, p->line, "row %z has the key %q twice, in one letter case or another",
                number, p->columns.titles[index]);
      return false;
    }
    cells[index] = decoded(p->reader, p->pairs[i].text);
    if (!cells[index].bytes) return false;
  }
  return true;
}

static void read_record(parser *p, namegen_pairs row, size_t number) {
  const ng_columns *columns = &p->columns;
  namegen_text cells[NAMEGEN_MAX_COLUMNS];
  p->line = p->lines ? p->lines[number - 1] : 0;
  if (!fill_cells(p, row, number, cells)) return;
  if (columns->names >= columns->count || cells[columns->names].length == 0) {
    NG_SYNTAX(p->reader, p->line, "row %z has no \"name\"", number);
    return;
  }
  namegen_text weight = columns->weights < columns->count ? cells[columns->weights] : NG_TEXT("");
  ng_decimal_mark mark = ng_holds_any(weight, ",") ? NG_NO_MARK : NG_DECIMAL_POINT;
  ng_add_row(p->reader, p->list, columns, cells, ng_read_weight(p->reader, weight, mark, p->line),
             p->line);
}

void ng_read_records(ng_reader *reader, ng_definition *list, const namegen_pairs *rows,
                     const uint32_t *lines, size_t count) {
  parser *p = NG_NEW(reader->scratch, parser);
  p->reader = reader;
  p->list = list;
  p->lines = lines;
  if (!find_columns(p, rows, count) || !ng_begin_rows(reader, list, &p->columns, 0)) return;
  for (size_t i = 0; i < count; i++) read_record(p, rows[i], i + 1);
  ng_end_rows(reader, list);
}
