#include "format/table/rows.h"

bool ng_begin_rows(ng_reader *reader, ng_definition *list, const ng_columns *columns,
                   uint32_t line) {
  if (!ng_check_columns(reader, columns, line)) return false;
  for (size_t i = 0; i < columns->count; i++) {
    if (ng_holds_cells(columns, i))
      ng_table_add_column(reader->document->pool, list->sections.items[0], columns->titles[i]);
  }
  return true;
}

void ng_add_row(ng_reader *reader, ng_definition *list, const ng_columns *columns,
                const namegen_text *cells, ng_weight weight, uint32_t line) {
  namegen_text kept[NAMEGEN_MAX_COLUMNS];
  for (size_t i = 0, count = 0; i < columns->count; i++) {
    if (!ng_holds_cells(columns, i)) continue;
    kept[count++] = ng_check_entry(reader, cells[i], line) ? cells[i] : NG_TEXT("");
  }
  ng_table *table = list->sections.items[0];
  uint32_t before = table->count;
  ng_add_pattern(reader, list, table, cells[columns->names], line);
  if (table->count == before) return;
  ng_table_set_weight(reader->document->pool, table, weight);
  ng_table_set_cells(reader->document->pool, table, kept);
}

static bool has_any_weight(const ng_table *table) {
  for (size_t i = 0; i < table->count; i++) {
    if (ng_entry_weight(table, i) != NG_NO_WEIGHT) return true;
  }
  return false;
}

void ng_end_rows(ng_reader *reader, ng_definition *list) {
  ng_table *table = list->sections.items[0];
  ng_table_trim(reader->document->pool, table);
  if (table->count == 0 || has_any_weight(table)) return;
  NG_SYNTAX(reader, ng_entry_origin(table, 0).line,
            "every row has the weight 0, so no name can come; give one a weight above 0");
}
