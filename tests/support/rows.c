#include "rows.h"

#include <inttypes.h>

#include "format/formats.h"
#include "format/spec.h"

static char *describe_row(const ng_table *table, size_t index, uint64_t weight) {
  char *row = string_of(ng_entry(table, index));
  if (table->weights.count > 0) row = format("%s*%" PRIu64, row, weight);
  for (size_t i = 0; i < table->columns.count; i++) {
    namegen_text key = table->columns.items[i].key, cell = ng_cell(ng_row_at(table, index), key);
    if (cell.length > 0) row = format("%s %s=%s", row, string_of(key), string_of(cell));
  }
  return row;
}

static char *describe_table(const ng_table *table) {
  uint64_t *weights = temporary(table->count * sizeof *weights);
  namegen_text *rows = temporary(table->count * sizeof *rows);
  for (size_t i = 0; i < table->count; i++) weights[i] = ng_entry_weight(table, i);
  ng_scale_weights(weights, table->count);
  for (size_t i = 0; i < table->count; i++)
    rows[i] = namegen_string(describe_row(table, i, weights[i]));
  return join((namegen_list){rows, table->count}, "|");
}

static char *describe_and_clear(ng_pool *pool, const ng_document *document) {
  char *text = document->diagnostics.errors.count > 0
                   ? string_of(ng_join_errors(pool, &document->diagnostics))
                   : describe_table(document->definitions.items[0]->sections.items[0]);
  ng_pool_clear(pool);
  return text;
}

static ng_pool *new_pool(void) {
  ng_pool *pool = temporary(sizeof *pool);
  ng_pool_init(pool, temporary(sizeof(ng_heap)));
  return pool;
}

char *rows_of_file(const char *filename, namegen_text bytes) {
  ng_pool *pool = new_pool();
  namegen_text name = namegen_string(filename);
  ng_file file = {.author.file = name, .name = name, .id_prefix = NG_TEXT("")};
  return describe_and_clear(pool, ng_read_document(pool, pool, &file, bytes));
}

char *rows_of_spec(const namegen_spec *spec) {
  ng_pool *pool = new_pool();
  ng_document *document = ng_document_new(pool, (ng_author){0}, false);
  ng_read_spec(document, pool, NG_TEXT("a"), spec);
  return describe_and_clear(pool, document);
}
