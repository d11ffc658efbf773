// Tables: lists whose entries have weights and columns, as spreadsheets save them.
#include "format/document/readers.h"
#include "format/document/title.h"
#include "format/document/wording.h"
#include "format/lines/marks.h"
#include "format/table/header.h"
#include "format/table/number.h"
#include "format/table/rows.h"

// Those of a spreadsheet's error values that don't show it by a `/`, `!` or `?`.
static const char *const BARE_ERRORS[] = {
    "#NV", "#YOK", "#HI\xc3\x81NYZIK", "#NEN\xc3\x8d_K_DISPOZICI", "#GETTING_DATA",
};

typedef struct {
  ng_reader *reader;
  ng_definition *list;
  ng_table_header header;
  ng_text_row row;
  bool has_sought_mark;
  ng_decimal_mark mark;
  size_t split_rows; // In a table of one column: how many look as if they had more.
  uint32_t first_split_line;
  size_t nameless_rows;
  bool has_percentage;
  uint32_t fraction_line; // Of the first weight below 1 that is no percentage.
} parser;

static bool has_tab_after_title(const ng_reader *reader) {
  for (ng_lines lines = ng_lines_after_title(ng_lines_of(reader->text)); ng_next_entry(&lines);) {
    if (ng_holds_any(lines.text, "\t")) return true;
  }
  return false;
}

// Word puts a tab after a bullet or a number.
static bool is_item_from_word(namegen_text line) {
  namegen_text rest = ng_after_bullet(line);
  if (!rest.bytes) rest = ng_list_number_of(line).rest;
  return ng_holds_any(line, "\t") && rest.length > 0 && !ng_holds_any(rest, "\t") &&
         !ng_is_number(rest);
}

// One such line may be a table's title.
static bool is_list_from_word(const ng_reader *reader) {
  ng_lines lines = ng_lines_after_title(ng_lines_of(reader->text));
  if (ng_keeps(reader, NG_WARN_NUMBERS)) return false;
  return ng_next_entry(&lines) && is_item_from_word(lines.text) && ng_next_entry(&lines) &&
         is_item_from_word(lines.text);
}

// A row whose last cell is empty has its tab at the end. So may each line of a list, which only a
// tab inside an entry rules out.
bool ng_holds_table(ng_reader *reader) {
  if (is_list_from_word(reader)) return false;
  for (ng_lines lines = ng_lines_of(reader->text); ng_next_entry(&lines);) {
    if (!ng_holds_any(lines.line, "\t")) return false;
  }
  return has_tab_after_title(reader);
}

// ---- Weights ----

// The marks that cells of the column can only be read with.
static ng_decimal_mark marks_in_use(const parser *p) {
  unsigned marks = NG_NO_MARK;
  ng_text_row *row = NG_NEW(p->reader->scratch, ng_text_row);
  for (ng_row_cursor cursor = p->header.body;
       ng_skip_comment(&cursor) || ng_read_row(&cursor, row);) {
    ng_decimal_mark own = ng_marks_of(ng_cell_at(row, p->header.columns.weights));
    if (own != NG_EITHER_MARK) marks |= own;
  }
  return (ng_decimal_mark)marks;
}

// If no cell says what the point in 1.234 is, the separator is the only clue: locales that put a
// point between thousands write `;`, and tabs are written everywhere.
static ng_decimal_mark mark_for(parser *p, namegen_text weight) {
  if (!ng_is_ambiguous(weight)) return NG_DECIMAL_POINT;
  bool is_first = !p->has_sought_mark;
  if (is_first) p->mark = marks_in_use(p);
  p->has_sought_mark = true;
  char separator = p->header.body.separator;
  if (p->mark != NG_NO_MARK || ng_holds_any(weight, ",") || separator == ';') return p->mark;
  if (is_first && separator != ',') {
    NG_WARN(p->reader, NG_WARN_WEIGHTS, p->row.line,
            "the weight %q is read with a decimal point; if that is between thousands, remove it, "
            "and if not, add a 0 to the decimals",
            weight);
  }
  return NG_DECIMAL_POINT;
}

static void note_scale(parser *p, namegen_text weight) {
  if (ng_ends_with(weight, NG_TEXT("%"))) {
    p->has_percentage = true;
  } else if (p->fraction_line == 0 &&
             (ng_starts_with(weight, NG_TEXT("0.")) || ng_starts_with(weight, NG_TEXT("0,"))) &&
             ng_holds_any(weight, "123456789")) {
    p->fraction_line = p->row.line;
  }
}

// ---- Rows that hold no name ----

// Such as #N/A, #REF! and #NAME? in any language, and LibreOffice's Err:502.
static bool is_error_value(namegen_text cell) {
  if (ng_starts_with(cell, NG_TEXT("Err:")))
    return cell.length == 7 && ng_is_number(ng_skip(cell, 4));
  if (cell.length < 3 || cell.bytes[0] != '#') return false;
  for (size_t i = 0; i < NG_COUNT_OF(BARE_ERRORS); i++) {
    if (ng_equal(cell, namegen_string(BARE_ERRORS[i]))) return true;
  }
  if (ng_holds_any(cell, " abcdefghijklmnopqrstuvwxyz123456789")) return false;
  return ng_holds_any(cell, "/!?");
}

static bool repeats_header(const parser *p) {
  const ng_columns *columns = &p->header.columns;
  for (size_t i = 0; i < columns->count; i++) {
    if (!ng_equal(ng_cell_at(&p->row, i), columns->titles[i])) return false;
  }
  return true;
}

static bool check_name(parser *p, namegen_text name) {
  uint32_t line = p->row.line;
  if (name.length == 0) {
    p->nameless_rows++;
    NG_WARN(p->reader, NG_WARN_SKIPPED, line, "this row has no name, so it is skipped");
  } else if (is_error_value(name)) {
    NG_WARN(p->reader, NG_WARN_SKIPPED, line, "%q is a spreadsheet's error, so this row is skipped",
            name);
  } else if (ng_starts_with(name, NG_TEXT("```"))) {
    NG_WARN(p->reader, NG_WARN_SKIPPED, line, "%q is a fence from Markdown, so it is skipped",
            name);
  } else if (repeats_header(p)) {
    NG_WARN(p->reader, NG_WARN_SKIPPED, line, "this row repeats the header, so it is skipped");
  } else if (p->row.cells[p->header.columns.names].had_line_break) {
    NG_SYNTAX(p->reader, line,
              "the name %q runs over several lines; put each name on one line, in a row of its own",
              name);
  } else {
    return true;
  }
  return false;
}

// Programs that number their rows leave the first column without a title.
static bool has_column(const ng_columns *columns, size_t i, namegen_text cell) {
  if (i >= columns->count) return false;
  return columns->titles[i].length > 0 || i == columns->names || i == columns->weights ||
         (i == 0 && ng_is_number(cell));
}

static bool check_width(const parser *p) {
  for (size_t i = 0; i < p->row.count; i++) {
    namegen_text cell = p->row.cells[i].text;
    if (cell.length == 0 || has_column(&p->header.columns, i, cell)) continue;
    NG_SYNTAX(p->reader, p->row.line,
              "the header has no column for %q; add one, or put quotes around a cell that holds %q",
              cell, (namegen_text){&p->header.body.separator, 1});
    return false;
  }
  return true;
}

// ---- Rows that load, but may not mean what they say ----

static void review_name(const parser *p, namegen_text name) {
  const ng_table *table = p->list->sections.items[0];
  const ng_columns *columns = &p->header.columns;
  if (ng_equal(name, NG_TEXT("0")) && table->count > 0 && ng_starts_as_word(ng_entry(table, 0))) {
    NG_WARN(p->reader, NG_WARN_STRAY, p->row.line,
            "\"0\" is read as a name; if a formula gave it for an empty cell, remove the row");
  } else if (columns->weights == NG_NO_COLUMN && columns->names == 0 && p->row.count > 2 &&
             ng_is_word(name, "weight") && ng_is_number(ng_cell_at(&p->row, 1))) {
    NG_WARN(p->reader, NG_WARN_COLUMNS, p->row.line,
            "%q is read as a name, since this table lies on its side; give each name a row, with "
            "\"name\" and \"weight\" at the top",
            name);
  }
}

static void review_cells(parser *p) {
  const ng_columns *columns = &p->header.columns;
  for (size_t i = 0; i < p->row.count; i++) {
    namegen_text cell = p->row.cells[i].text;
    if (i == columns->weights || !is_error_value(cell)) continue;
    NG_WARN(p->reader, NG_WARN_STRAY, p->row.line,
            "%q is a spreadsheet's error, and is read as text; mend or empty the cell", cell);
  }
  const ng_text_cell *name = &p->row.cells[columns->names];
  if (p->header.line == 0 && ng_is_word(name->text, "name")) {
    NG_WARN(p->reader, NG_WARN_HEADER, p->row.line,
            "%q is read as a name; if it is the header, remove the rows above it", name->text);
  }
  review_name(p, name->text);
  if (p->header.body.separator != NG_NO_SEPARATOR || name->is_quoted) return;
  if (ng_holds_any(name->text, ",;") && p->split_rows++ == 0) p->first_split_line = p->row.line;
}

// With words in them, such columns aren't meant as weights: "common", "rare".
static void review_odds(const parser *p) {
  static const char *const TITLES[] = {"rarity", "odds", "likelihood", "freq", "commonness"};
  const ng_columns *columns = &p->header.columns;
  for (size_t i = 0; columns->weights == NG_NO_COLUMN && i < NG_COUNT_OF(TITLES); i++) {
    size_t column = ng_find_column(columns, TITLES[i]);
    if (column == NG_NO_COLUMN || !ng_is_number(ng_cell_at(&p->row, column))) continue;
    NG_WARN(p->reader, NG_WARN_COLUMNS, p->header.line,
            "the column %q gives no weights, so all rows are equally likely; for weights, call it "
            "\"weight\", with the highest numbers for the commonest names",
            columns->titles[column]);
    return;
  }
}

static void review_table(const parser *p, const ng_table *table) {
  namegen_text title = p->header.columns.titles[p->header.columns.names];
  if (table->count == 0 && p->nameless_rows > 0 && title.length > 0) {
    NG_SYNTAX(p->reader, p->header.line,
              "the names come from the column %q, which is empty; fill it in, or put \"name\" over "
              "the right one instead",
              title);
  }
  if (p->has_percentage && p->fraction_line) {
    NG_WARN(p->reader, NG_WARN_WEIGHTS, p->fraction_line,
            "this weight is a fraction among percentages, and 0.5 counts as 0.5%%, not 50%%; write "
            "all the weights in one way");
  }
  if (p->split_rows > 1 && p->split_rows + 1 >= table->count) {
    NG_WARN(p->reader, NG_WARN_COLUMNS, p->first_split_line,
            "the first row has one cell, so each line is read as one name; for "
            "columns, " NG_ADD_A_HEADER);
  }
  if (table->count == 0 || p->header.columns.weights == NG_NO_COLUMN) return;
  namegen_text last = ng_entry(table, table->count - 1);
  if (ng_is_word(last, "total") || ng_is_word(last, "sum")) {
    NG_WARN(p->reader, NG_WARN_STRAY, ng_entry_origin(table, table->count - 1).line,
            "%q is read as a name; if this row adds up the others, remove it", last);
  }
}

// ---- The table ----

static void read_row(parser *p) {
  const ng_columns *columns = &p->header.columns;
  if (!check_width(p) || !check_name(p, ng_cell_at(&p->row, columns->names))) return;
  review_cells(p);
  if (p->list->sections.items[0]->count == 0) review_odds(p);
  namegen_text cells[NAMEGEN_MAX_COLUMNS], weight = ng_cell_at(&p->row, columns->weights);
  for (size_t i = 0; i < columns->count; i++) cells[i] = ng_cell_at(&p->row, i);
  note_scale(p, weight);
  ng_add_row(p->reader, p->list, columns, cells,
             ng_read_weight(p->reader, weight, mark_for(p, weight), p->row.line), p->row.line);
}

// Even a broken table has its definition, by which a folder sees whether its id is taken.
void ng_read_table(ng_reader *reader) {
  ng_document *document = reader->document;
  parser *p = NG_NEW(reader->scratch, parser);
  p->reader = reader;
  p->list = ng_add_definition(document, reader->id, NAMEGEN_LIST, 0);
  const ng_table *table = ng_add_section(document, p->list, NG_TEXT(""));
  if (ng_read_header(reader, &p->header) &&
      ng_begin_rows(reader, p->list, &p->header.columns, p->header.line)) {
    document->has_header = p->header.line != 0;
    for (ng_row_cursor cursor = p->header.body; ng_next_row(reader, &cursor, &p->row);) read_row(p);
    ng_end_rows(reader, p->list);
    review_table(p, table);
  }
  if (table->count == 0 && document->diagnostics.status == NAMEGEN_OK)
    document->definitions.count = 0;
}
