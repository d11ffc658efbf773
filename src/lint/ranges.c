// Cells that were meant as conditions, and fit something else.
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

// Where a comma stands between two digits, or the cell's length.
static size_t comma_in_number(namegen_text cell) {
  size_t at = 1;
  while (at < cell.length && !ng_is_comma_in_number(cell, at)) at++;
  return at;
}

// As in "brave; !child".
static bool has_inner_exception(namegen_text item) {
  size_t at = ng_find_last(item, '!');
  if (at == 0 || at + 1 >= item.length || ng_is_among(item.bytes[at + 1], " !?\"')")) return false;
  return ng_is_among(item.bytes[at - 1], " ;") ||
         ng_ends_with(ng_slice(item, 0, at), NG_TEXT("，"));
}

// Whether, as in ">15, <61", each number passes one or the other.
static bool leave_no_gap(ng_comparison a, ng_comparison b) {
  int order = ng_compare_decimals(a.number, b.number);
  return (a.relation & NG_ABOVE && b.relation & NG_BELOW && order < 0) ||
         (a.relation & NG_BELOW && b.relation & NG_ABOVE && order > 0);
}

typedef struct {
  const char *text;
  namegen_text cell;
  uint32_t line;
} fault;

typedef struct {
  bool has_range;
  fault sure, among_ranges; // The first of each. The second may be a label in any other column.
} column;

static void note(fault *first, fault found, const char *text) {
  found.text = text;
  if (!first->text) *first = found;
}

static void test_item(column *c, fault at, const ng_cell_item *item) {
  bool runs_back = item->bound_count == 2 &&
                   ng_compare_decimals(item->bounds[0].number, item->bounds[1].number) > 0;
  c->has_range |= item->bound_count > 0 && !runs_back;
  if (has_inner_exception(item->text))
    note(&c->sure, at, "is one item; put a plain comma before the !");
  if (runs_back)
    note(&c->among_ranges, at,
         "runs from high to low; write both numbers in full, the lower first");
  if (item->bound_count > 0 || !ng_holds_any(item->text, NG_DIGITS) ||
      ng_read_decimal(item->text, &(ng_decimal){0}))
    return;
  note(&c->among_ranges, at,
       is_date(item->text) ? "looks like a date, which a spreadsheet makes of 1-5; write 1 to 5"
                           : "fits no number; write a range like 0 to 15, 60+ or <16");
}

static void test_cell(column *c, fault at) {
  size_t comma = comma_in_number(at.cell);
  ng_comparison last = {0};
  if (ng_starts_with(ng_skip(at.cell, comma), NG_TEXT(",000")))
    note(&c->among_ranges, at, "is split at its commas; write each number without them");
  for (namegen_text rest = at.cell, text; ng_split(&rest, ',', &text);) {
    ng_cell_item item = ng_read_item(NG_TEXT(""), text);
    if (item.bound_count > 0 && comma < at.cell.length) {
      note(&c->sure, at,
           "is split at its commas; write a number like 1.5 or 1000, and a space after a comma "
           "that parts two");
    }
    test_item(c, at, &item);
    if (item.bound_count != 1 || item.is_negated) continue;
    if (leave_no_gap(last, item.bounds[0]))
      note(&c->sure, at,
           "fits every number, since a comma means \"or\"; write a range like 16 to 60");
    last = item.bounds[0];
  }
}

void ng_lint_ranges(ng_linter *l) {
  const ng_table *table = l->table;
  if (!table->cells || !ng_holds_any(ng_buffer_text(&table->cells->text), NG_DIGITS "!")) return;
  column *columns = NG_NEW_MANY(l->scratch, column, table->columns.count);
  for (size_t row = 0; row < table->count; row++) {
    column *c = columns;
    for (namegen_text rest = ng_cells((ng_row){table, row}), cell; ng_next_cell(&rest, &cell);
         c++) {
      if (ng_holds_any(cell, NG_DIGITS "!"))
        test_cell(c, (fault){NULL, cell, table->lines.items[row]});
    }
  }
  for (const column *c = columns; c < columns + table->columns.count; c++) {
    const fault *f = &c->among_ranges;
    if (c->sure.text) {
      ng_slip(l, NG_WARN_RANGES, c->sure.line, "the cell %q %s", c->sure.cell, c->sure.text);
    } else if (c->has_range && f->text) {
      ng_slip(l, NG_WARN_RANGES, f->line, "%q stands among ranges, but %s", f->cell, f->text);
    }
  }
}
