#include "generator/table/column_index.h"

#include <stdlib.h>

#include "base/lines.h"
#include "base/unicode.h"
#include "common/prices.h"
#include "generator/table/condition.h"
#include "generator/table/odds.h"

#define NO_CELL UINT32_MAX

// Conditions, lists and comparisons are held against each cell, but only once for each text.
typedef struct {
  ng_texts cells;
  uint32_t *of_rows;            // NO_CELL for a row that is empty or has no weight.
  NG_ARRAY(ng_decimal) numbers; // That cells have as their text or as a range's end. Sorted.
  ng_bill bill;
} distinct_cells;

struct ng_column_index {
  ng_pool *pool;
  const ng_table *table;
  const uint64_t *totals;
  namegen_text column;
  ng_row_list empty; // The rows whose cell is empty.
  ng_map by_text;    // Each folded cell, and each of its items with or without a !, to its rows.
  bool has_conditions;
  distinct_cells *distinct; // NULL until they are needed.
  ng_bill bill;
};

static const ng_row_list NO_ROWS;

static namegen_text cell_at(const ng_column_index *index, uint32_t row) {
  bool has_weight = !index->totals || ng_weight_at(index->totals, row) > 0;
  return has_weight ? ng_cell(ng_row_at(index->table, row), index->column) : NG_NO_TEXT;
}

// ---- By text ----

static void index_text(ng_column_index *index, uint32_t row, namegen_text text) {
  ng_fold_space space;
  text = ng_fold(ng_trim(text), &space);
  if (text.length == 0) return;
  bool is_new;
  ng_row_list *rows = ng_memo(index->pool, &index->by_text, text, sizeof *rows, &is_new);
  if (rows->count == 0 || rows->items[rows->count - 1] != row) NG_PUSH(index->pool, *rows, row);
}

ng_column_index *ng_column_index_new(ng_pool *pool, const ng_table *table, const uint64_t *totals,
                                     namegen_text column) {
  ng_column_index *index = NG_NEW(pool, ng_column_index);
  *index = (ng_column_index){pool, table, totals, ng_copy(pool, column),
                             .bill.work = (uint64_t)table->count * NG_PRICE_OF_AN_INDEXED_ROW};
  for (uint32_t row = 0; row < table->count; row++) {
    namegen_text cell = cell_at(index, row), rest, text = NG_NO_TEXT;
    if (cell.bytes && cell.length == 0) NG_PUSH(pool, index->empty, row);
    while (cell.length > 0 && ng_next_item(cell, &rest, &text)) {
      ng_cell_item item = ng_read_item(column, text);
      index_text(index, row, text);
      if (item.is_negated) index_text(index, row, item.text);
      index->has_conditions |= ng_is_condition(&item);
    }
  }
  return index;
}

static const ng_row_list *rows_with(const ng_column_index *index, namegen_text text) {
  ng_fold_space space;
  const ng_row_list *rows = ng_map_get(&index->by_text, ng_fold(ng_trim(text), &space));
  return rows ? rows : &NO_ROWS;
}

// ---- By distinct cells ----

static void add_numbers(ng_pool *pool, distinct_cells *d, namegen_text column, namegen_text cell) {
  ng_decimal number;
  if (ng_read_decimal(cell, &number)) NG_PUSH(pool, d->numbers, number);
  for (namegen_text text; ng_split(&cell, ',', &text);) {
    ng_cell_item item = ng_read_item(column, text);
    for (size_t i = 0; i < item.bound_count; i++) NG_PUSH(pool, d->numbers, item.bounds[i].number);
  }
}

static int compare_numbers(const void *a, const void *b) {
  return ng_compare_decimals(*(const ng_decimal *)a, *(const ng_decimal *)b);
}

static distinct_cells *find_distinct_cells(const ng_column_index *index) {
  ng_pool *pool = index->pool, *scratch = ng_pool_new(pool);
  distinct_cells *d = NG_NEW(pool, distinct_cells);
  d->of_rows = NG_NEW_MANY(pool, uint32_t, index->table->count);
  d->bill.work = index->bill.work;
  ng_map seen = {0};
  for (uint32_t row = 0; row < index->table->count; row++) {
    namegen_text cell = cell_at(index, row);
    d->of_rows[row] = NO_CELL;
    if (cell.length == 0) continue;
    bool is_new;
    uint32_t *number = ng_memo(scratch, &seen, cell, sizeof *number, &is_new);
    if (is_new) {
      *number = (uint32_t)d->cells.count;
      NG_PUSH(pool, d->cells, cell);
      add_numbers(pool, d, index->column, cell);
    }
    d->of_rows[row] = *number;
  }
  ng_pool_free(scratch);
  if (d->numbers.count > 1)
    qsort(d->numbers.items, d->numbers.count, sizeof(ng_decimal), compare_numbers);
  return d;
}

// The same for any two numbers that no cell tells apart. It is never 0.
static uint64_t rank_of(const distinct_cells *d, ng_decimal number) {
  size_t low = 0, high = d->numbers.count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (ng_compare_decimals(d->numbers.items[middle], number) < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  bool is_there = low < d->numbers.count && !ng_compare_decimals(d->numbers.items[low], number);
  return 1 + 2 * (uint64_t)low + is_there;
}

// ---- For a setting ----

static bool needs_distinct_cells(const ng_column_index *index, const ng_setting *setting) {
  return setting->comparison || setting->list.bytes ||
         (index->has_conditions && setting->text.bytes);
}

static void add_word(ng_pool *pool, ng_buffer *key, uint64_t word) {
  NG_RESERVE(pool, *key, sizeof word);
  memcpy(key->items + key->count, &word, sizeof word);
  key->count += sizeof word;
}

void ng_add_to_view_key(ng_column_index *index, const ng_setting *setting, ng_buffer *key,
                        ng_meter *meter) {
  ng_pool *pool = index->pool;
  namegen_list values = ng_values_of(setting);
  ng_pay(meter, &index->bill);
  add_word(pool, key, (uintptr_t)index);
  if (!needs_distinct_cells(index, setting)) {
    add_word(pool, key, values.count ? (uintptr_t)rows_with(index, setting->text) : 0);
    return;
  }
  if (!index->distinct) index->distinct = find_distinct_cells(index);
  ng_pay(meter, &index->distinct->bill);
  if (setting->comparison) {
    add_word(pool, key, setting->comparison->relation);
    add_word(pool, key, rank_of(index->distinct, setting->comparison->number));
  }
  for (size_t i = 0; i < values.count; i++, meter->work++) {
    const ng_row_list *rows = rows_with(index, values.items[i]);
    ng_decimal number;
    bool has_rank = index->distinct->numbers.count > 0 && ng_read_decimal(values.items[i], &number);
    if (rows == &NO_ROWS && !has_rank) continue;
    add_word(pool, key, (uintptr_t)rows);
    add_word(pool, key, has_rank ? rank_of(index->distinct, number) : 0);
  }
  add_word(pool, key, UINT64_MAX);
}

ng_fitting_rows ng_rows_that_fit(const ng_column_index *index, const ng_setting *setting,
                                 ng_pool *scratch, ng_meter *meter) {
  if (!needs_distinct_cells(index, setting))
    return (ng_fitting_rows){&index->empty,
                             setting->text.bytes ? rows_with(index, setting->text) : &NO_ROWS};
  const distinct_cells *d = index->distinct;
  ng_charge(meter, index->table->count + (uint64_t)d->cells.count * (1 + setting->text_count) *
                                             NG_PRICE_OF_AN_INDEXED_ROW);
  bool *fits = NG_NEW_MANY(scratch, bool, d->cells.count);
  for (size_t i = 0; i < d->cells.count; i++) fits[i] = ng_cell_fits(d->cells.items[i], setting);
  ng_row_list *rows = NG_NEW(scratch, ng_row_list);
  for (uint32_t row = 0; row < index->table->count; row++) {
    if (d->of_rows[row] != NO_CELL && fits[d->of_rows[row]]) NG_PUSH(scratch, *rows, row);
  }
  return (ng_fitting_rows){&index->empty, rows};
}
