#include "generator/table.h"

static void add_text(ng_pool *pool, ng_table *table, namegen_text entry) {
  if (table->text.count > UINT32_MAX - entry.length) ng_out_of_memory(pool);
  if (table->count == 0) NG_PUSH(pool, table->starts, 0);
  NG_RESERVE(pool, table->text, entry.length + NG_TABLE_SLACK);
  ng_append(pool, &table->text, entry);
  NG_PUSH(pool, table->starts, (uint32_t)table->text.count);
  if (entry.length > table->longest) table->longest = (uint32_t)entry.length;
  table->count++;
}

void ng_table_add(ng_pool *pool, ng_table *table, namegen_text entry, uint32_t line) {
  add_text(pool, table, entry);
  if (table->author) NG_PUSH(pool, table->lines, line);
}

void ng_table_join(ng_pool *pool, ng_table *table, const ng_table *more) {
  for (size_t i = 0; i < more->count; i++) add_text(pool, table, ng_entry(more, i));
  table->has_references |= more->has_references;
  NG_PUSH(pool, table->joined, more);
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
}

ng_origin ng_entry_origin(const ng_table *table, size_t index) {
  for (size_t i = 0; i < table->joined.count; i++) {
    const ng_table *part = table->joined.items[i];
    if (index < part->count) return ng_entry_origin(part, index);
    index -= part->count;
  }
  return (ng_origin){table->author, table->author ? table->lines.items[index] : 0};
}
