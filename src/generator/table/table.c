#include "generator/table/table.h"

#include "base/unicode.h"

#define CELL_END '\t'

static void add_text(ng_pool *pool, ng_table *table, namegen_text entry) {
  if (table->text.count > UINT32_MAX - entry.length) ng_out_of_memory(pool);
  if (table->count == 0) NG_PUSH(pool, table->starts, 0);
  NG_RESERVE(pool, table->text, entry.length + NG_TABLE_SLACK);
  ng_append(pool, &table->text, entry);
  NG_PUSH(pool, table->starts, (uint32_t)table->text.count);
  if (entry.length > table->longest) table->longest = (uint32_t)entry.length;
  table->count++;
}

void ng_table_reserve(ng_pool *pool, ng_table *table, size_t count, size_t bytes) {
  NG_RESERVE(pool, table->text, bytes + NG_TABLE_SLACK);
  NG_RESERVE(pool, table->starts, count + 1);
  NG_RESERVE(pool, table->lines, count);
}

void ng_table_add(ng_pool *pool, ng_table *table, namegen_text entry, uint32_t line) {
  add_text(pool, table, entry);
  if (table->author) NG_PUSH(pool, table->lines, line);
}

void ng_table_append(ng_pool *pool, ng_table *table, const ng_table *more) {
  if (more->count == 0) return;
  if (table->text.count > UINT32_MAX - more->text.count) ng_out_of_memory(pool);
  NG_RESERVE(pool, table->text, more->text.count + NG_TABLE_SLACK);
  NG_RESERVE(pool, table->starts, more->count + 1);
  table->starts.count = table->count + more->count + 1;
  uint32_t *starts = table->starts.items + table->count, offset = (uint32_t)table->text.count;
  for (size_t i = 0; i <= more->count; i++) starts[i] = offset + more->starts.items[i];
  ng_append(pool, &table->text, ng_buffer_text(&more->text));
  if (more->longest > table->longest) table->longest = more->longest;
  table->count += more->count;
}

static bool add_column(ng_pool *pool, ng_table *table, ng_column column) {
  if (!table->column_keys) table->column_keys = NG_NEW(pool, ng_map);
  if (!ng_map_add(pool, table->column_keys, column.key)) return false;
  NG_PUSH(pool, table->columns, column);
  return true;
}

bool ng_table_add_column(ng_pool *pool, ng_table *table, namegen_text name) {
  if (!table->cells) table->cells = NG_NEW(pool, ng_table);
  return add_column(pool, table, (ng_column){ng_copy(pool, name), .key = ng_fold_copy(pool, name)});
}

void ng_table_set_weight(ng_pool *pool, ng_table *table, ng_weight weight) {
  if (weight == NG_UNIT_WEIGHT && table->weights.count < table->count) return;
  while (table->weights.count < table->count) NG_PUSH(pool, table->weights, NG_UNIT_WEIGHT);
  table->weights.items[table->count - 1] = weight;
}

void ng_table_set_cells(ng_pool *pool, ng_table *table, const namegen_text *cells) {
  ng_table *rows = table->cells;
  if (!rows) return;
  size_t count = table->columns.count;
  while (count > 0 && cells[count - 1].length == 0) count--;
  for (size_t i = 0; i < count; i++) {
    if (i > 0) NG_PUSH(pool, rows->text, CELL_END);
    ng_append(pool, &rows->text, cells[i]);
  }
  add_text(pool, rows, NG_TEXT("")); // It ends the entry that was just written.
}

void ng_table_join(ng_pool *pool, ng_table *table, const ng_table *more) {
  for (size_t i = 0; i < more->count; i++) {
    add_text(pool, table, ng_entry(more, i));
    if (i < more->weights.count) ng_table_set_weight(pool, table, more->weights.items[i]);
  }
  for (size_t i = 0; i < more->columns.count; i++) add_column(pool, table, more->columns.items[i]);
  table->has_references |= more->has_references;
  if (more->pruned_id) table->pruned_id = more->pruned_id;
  NG_PUSH(pool, table->joined, (ng_table_part){more, table->count - more->count});
}

ng_table *ng_table_like(ng_pool *pool, const ng_table *model) {
  ng_table *table = NG_NEW(pool, ng_table);
  *table = (ng_table){.name = model->name,
                      .has_references = model->has_references,
                      .author = model->author,
                      .columns = model->columns,
                      .column_keys = model->column_keys,
                      .cells = model->cells ? NG_NEW(pool, ng_table) : NULL,
                      .pruned_id = model->pruned_id,
                      .source = NG_NEW(pool, ng_table_source)};
  table->source->written = model->source ? model->source->written : model;
  table->source->original = model->source ? model->source->original : NULL;
  return table;
}

ng_table *ng_table_like_with(ng_pool *pool, const ng_table *model, namegen_text column) {
  ng_table *table = ng_table_like(pool, model);
  memset(&table->columns, 0, sizeof table->columns);
  table->column_keys = NULL;
  for (size_t i = 0; i < model->columns.count; i++)
    add_column(pool, table, model->columns.items[i]);
  ng_table_add_column(pool, table, column);
  return table;
}

void ng_table_add_for(ng_pool *pool, ng_table *table, ng_row row, namegen_text entry) {
  ng_table_add(pool, table, entry, ng_entry_origin(row.table, row.index).line);
  NG_PUSH(pool, table->source->places, (uint32_t)ng_written_row(row.table, row.index).index);
}

void ng_table_copy_row(ng_pool *pool, ng_table *table, ng_row row) {
  ng_table_add_for(pool, table, row, ng_entry(row.table, row.index));
  ng_table_set_weight(pool, table, ng_entry_weight(row.table, row.index));
  if (table->cells) add_text(pool, table->cells, ng_cells(row));
}

static void *shrink(ng_pool *pool, void *items, size_t *capacity, size_t needed, size_t size) {
  items = ng_resize(pool, items, *capacity * size, needed * size);
  *capacity = needed;
  return items;
}

void ng_table_trim(ng_pool *pool, ng_table *table) {
  enum { FEWEST_WORTH_TRIMMING = 256 };
  if (table->count < FEWEST_WORTH_TRIMMING) return;
  table->text.items =
      shrink(pool, table->text.items, &table->text.capacity, table->text.count + NG_TABLE_SLACK, 1);
  table->starts.items = shrink(pool, table->starts.items, &table->starts.capacity,
                               table->starts.count, sizeof(uint32_t));
  table->lines.items = shrink(pool, table->lines.items, &table->lines.capacity, table->lines.count,
                              sizeof(uint32_t));
  table->weights.items = shrink(pool, table->weights.items, &table->weights.capacity,
                                table->weights.count, sizeof(ng_weight));
  if (table->cells) ng_table_trim(pool, table->cells);
}

ng_row ng_row_at(const ng_table *table, size_t index) {
  if (table->joined.count == 0 || index >= table->count) return (ng_row){table, index};
  const ng_table_part *part = table->joined.items;
  for (size_t count = table->joined.count; count > 1; count -= count / 2) {
    if (part[count / 2].first <= index) part += count / 2;
  }
  return ng_row_at(part->table, index - part->first);
}

ng_row ng_written_row(const ng_table *table, size_t index) {
  ng_row row = ng_row_at(table, index);
  const ng_table_source *source = row.table->source;
  return source ? (ng_row){source->written, source->places.items[row.index]} : row;
}

size_t ng_part_count(const ng_table *table) {
  return table->joined.count > 0 ? table->joined.count : 1;
}

ng_table_part ng_part_at(const ng_table *table, size_t index) {
  return table->joined.count > 0 ? table->joined.items[index] : (ng_table_part){table, 0};
}

bool ng_is_emptied(const ng_table *table) {
  if (!table->pruned_id) return false;
  for (size_t i = 0; i < table->count; i++) {
    if (ng_entry_weight(table, i) != NG_NO_WEIGHT) return false;
  }
  return true;
}

ng_origin ng_entry_origin(const ng_table *table, size_t index) {
  ng_row row = ng_row_at(table, index);
  const ng_author *author = row.table->author;
  return (ng_origin){author, author ? row.table->lines.items[row.index] : 0};
}

ng_weight ng_entry_weight(const ng_table *table, size_t index) {
  return index < table->weights.count ? table->weights.items[index] : NG_UNIT_WEIGHT;
}

namegen_text ng_cells(ng_row row) {
  return row.table->cells ? ng_entry(row.table->cells, row.index) : NG_NO_TEXT;
}

bool ng_next_cell(namegen_text *rest, namegen_text *cell) {
  return ng_split(rest, CELL_END, cell);
}

const ng_column *ng_column_of(const ng_table *table, namegen_text key) {
  for (size_t i = 0; i < table->columns.count; i++) {
    if (ng_equal(table->columns.items[i].key, key)) return &table->columns.items[i];
  }
  return NULL;
}

namegen_text ng_cell(ng_row row, namegen_text key) {
  namegen_text rest = ng_cells(row), cell;
  for (size_t i = 0; ng_next_cell(&rest, &cell); i++) {
    if (ng_equal(row.table->columns.items[i].key, key)) return cell;
  }
  return NG_TEXT("");
}
