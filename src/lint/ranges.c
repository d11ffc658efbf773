// Cells among ranges that were meant as one, and fit no number.
#include "format/document/wording.h"
#include "generator/table/condition.h"
#include "lint/private.h"

enum { MOST_DATE_BYTES = 24 };

// In any country's order and language: 5-Jan, Jan-16, 01/05/2026, 2026-01-05, 05. Jan, 1月5日.
static bool is_date(namegen_text text) {
  if (text.length > MOST_DATE_BYTES || !ng_holds_any(text, NG_DIGITS)) return false;
  size_t marks = 0, numbers = 0;
  for (size_t i = 0; i < text.length; i++) {
    marks += i > 0 && ng_is_among(text.bytes[i], "-/.");
    numbers += ng_starts_with_digit(ng_skip(text, i)) &&
               !(i > 0 && ng_starts_with_digit(ng_skip(text, i - 1)));
  }
  bool has_month = ng_without_leading(text, NG_DIGITS "-/.: ").length > 0;
  if (has_month)
    return marks > 0 || ng_after_mark(text, (const char *const[]){"月", "월", NULL}).length > 0;
  return numbers >= 3 || ng_holds_any(text, "/");
}

static bool has_thousands(namegen_text cell) {
  for (size_t i = 1; i + 3 < cell.length; i++) {
    if (cell.bytes[i] == ',' && ng_starts_with_digit(ng_skip(cell, i - 1)) &&
        ng_starts_with(ng_skip(cell, i), NG_TEXT(",000")))
      return true;
  }
  return false;
}

typedef struct {
  bool has_range;
  const char *fault; // The first.
  namegen_text cell;
  uint32_t line;
} column;

static const char *fault_of(column *c, namegen_text cell) {
  const char *fault = NULL;
  for (namegen_text rest = cell, text; ng_split(&rest, ',', &text);) {
    ng_cell_item item = ng_read_item(NG_TEXT(""), text);
    bool runs_back = item.bound_count == 2 &&
                     ng_compare_decimals(item.bounds[0].number, item.bounds[1].number) > 0;
    c->has_range |= item.bound_count > 0 && !runs_back;
    if (runs_back) fault = "runs from high to low; write both numbers in full, the lower first";
    if (item.bound_count == 0 && is_date(item.text))
      fault = "looks like a date, which a spreadsheet makes of 1-5; write 1 to 5";
  }
  return has_thousands(cell) ? "is split at its commas; write each number without them" : fault;
}

void ng_lint_ranges(ng_linter *l) {
  const ng_table *table = l->table;
  if (!table->cells || !ng_holds_any(ng_buffer_text(&table->cells->text), NG_DIGITS)) return;
  column *columns = NG_NEW_MANY(l->scratch, column, table->columns.count);
  for (size_t row = 0; row < table->count; row++) {
    column *c = columns;
    for (namegen_text rest = ng_cells((ng_row){table, row}), cell; ng_next_cell(&rest, &cell);
         c++) {
      const char *fault = ng_holds_any(cell, NG_DIGITS) ? fault_of(c, cell) : NULL;
      if (fault && !c->fault) *c = (column){c->has_range, fault, cell, table->lines.items[row]};
    }
  }
  for (const column *c = columns; c < columns + table->columns.count; c++) {
    if (c->has_range && c->fault)
      ng_slip(l, NG_WARN_RANGES, c->line, "%q stands among ranges, but %s", c->cell, c->fault);
  }
}
