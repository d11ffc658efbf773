#include "format/table/cells.h"

ng_row_cursor ng_rows_of(ng_reader *reader) {
  namegen_text text = reader->text;
  char *unquoted =
      ng_holds_any(text, "\"") ? ng_resize(reader->scratch, NULL, 0, text.length) : NULL;
  return (ng_row_cursor){text, unquoted, .line = 1, .separator = NG_NO_SEPARATOR};
}

void ng_skip_past(ng_row_cursor *cursor, const ng_lines *lines) {
  cursor->at = cursor->text.length - lines->rest.length;
  cursor->line = lines->number + 1;
}

static bool is_line_end(char c) {
  return c == '\n' || c == '\r';
}

static bool ends_cell(const ng_row_cursor *cursor, size_t at) {
  if (at == cursor->text.length) return true;
  return cursor->text.bytes[at] == cursor->separator || is_line_end(cursor->text.bytes[at]);
}

static size_t skip_blanks(const ng_row_cursor *cursor, size_t at) {
  for (size_t size; !ends_cell(cursor, at) && (size = ng_blank_length(ng_skip(cursor->text, at)));)
    at += size;
  return at;
}

static bool is_at(namegen_text text, size_t at, char byte) {
  return at < text.length && text.bytes[at] == byte;
}

// The text's length if there is none.
static size_t closing_quote(namegen_text text, size_t opening) {
  for (size_t at = opening + 1;; at += 2) {
    at += ng_find(ng_skip(text, at), '"');
    if (!is_at(text, at + 1, '"')) return at;
  }
}

char ng_separator_ahead(const ng_row_cursor *cursor) {
  namegen_text text = cursor->text;
  char separator = NG_NO_SEPARATOR;
  bool starts_cell = true;
  for (size_t at = cursor->at; at < text.length && !is_line_end(text.bytes[at]); at++) {
    char c = text.bytes[at];
    if (c == '\t') return c;
    if (c == ';' || (c == ',' && separator != ';')) separator = c;
    if (c == '"' && starts_cell) at = closing_quote(text, at);
    if (c != ' ') starts_cell = c == ';' || c == ',';
  }
  return separator;
}

static uint32_t count_line_ends(namegen_text text) {
  uint32_t count = 0;
  for (size_t i = 0; i < text.length; i++) count += ng_ends_line(text, i);
  return count;
}

// Doubled quotes become one, and each line end or tab becomes a space.
static ng_text_cell unquote(const ng_row_cursor *cursor, namegen_text inside) {
  if (!ng_holds_any(inside, "\"\t\r\n")) return (ng_text_cell){ng_trim(inside), true, false};
  char *start = cursor->unquoted + (inside.bytes - cursor->text.bytes), *end = start;
  size_t filled_lines = 0;
  for (ng_lines lines = ng_lines_of(inside); ng_next_line(&lines);) {
    namegen_text line = ng_trim(lines.text);
    if (line.length > 0 && filled_lines++ > 0) *end++ = ' ';
    for (size_t i = 0; i < line.length; i += line.bytes[i] == '"' ? 2 : 1) {
      *end++ = (char)(line.bytes[i] == '\t' ? ' ' : line.bytes[i]);
    }
  }
  return (ng_text_cell){{start, (size_t)(end - start)}, true, filled_lines > 1};
}

// Takes the text from `start` as it stands. No separator before `at` counts.
static void read_unquoted_cell(ng_row_cursor *cursor, size_t start, size_t at, ng_text_cell *cell) {
  while (!ends_cell(cursor, at)) at++;
  *cell = (ng_text_cell){.text = ng_trim(ng_slice(cursor->text, start, at))};
  cursor->at = at;
}

// Text after the closing quote makes the quotes part of the cell, as in `"Doc" Holliday`. If they
// are on different lines, the first was left open and the second belongs to another cell.
static bool read_quoted_cell(ng_row_cursor *cursor, size_t opening, ng_text_cell *cell) {
  size_t closing = closing_quote(cursor->text, opening);
  if (closing == cursor->text.length) return false;
  namegen_text inside = ng_slice(cursor->text, opening + 1, closing);
  uint32_t line_ends = count_line_ends(inside);
  size_t end = skip_blanks(cursor, closing + 1);
  if (!ends_cell(cursor, end)) {
    read_unquoted_cell(cursor, opening, end, cell);
    return line_ends == 0;
  }
  *cell = unquote(cursor, inside);
  cursor->at = end;
  cursor->line += line_ends;
  return true;
}

// Returns false at a quote that isn't closed.
static bool read_cell(ng_row_cursor *cursor, ng_text_cell *cell) {
  size_t start = skip_blanks(cursor, cursor->at);
  if (is_at(cursor->text, start, '"')) return read_quoted_cell(cursor, start, cell);
  read_unquoted_cell(cursor, start, start, cell);
  return true;
}

static void read_cells(ng_row_cursor *cursor, ng_text_row *row) {
  for (size_t column = 0;; column++, cursor->at++) {
    ng_text_cell spare, *cell = column < NAMEGEN_MAX_COLUMNS ? &row->cells[column] : &spare;
    if (!read_cell(cursor, cell)) {
      row->fault = NG_UNCLOSED_QUOTE;
      row->line = cursor->line;
    } else if (cell->text.length > 0 && cell == &spare) {
      row->fault = NG_TOO_MANY_CELLS;
    } else if (cell->text.length > 0) {
      row->count = column + 1;
      row->filled++;
    }
    if (row->fault || cursor->at == cursor->text.length) return;
    if (is_line_end(cursor->text.bytes[cursor->at])) return;
  }
}

// Steps past the rest of the line and any empty ones after it, and gives that rest.
static namegen_text take_line(ng_row_cursor *cursor) {
  ng_lines lines = {.rest = ng_skip(cursor->text, cursor->at), .number = cursor->line - 1};
  if (ng_next_line(&lines)) ng_skip_past(cursor, &lines);
  size_t start = cursor->at;
  while (cursor->at < cursor->text.length && is_line_end(cursor->text.bytes[cursor->at]))
    cursor->at++;
  cursor->line += count_line_ends(ng_slice(cursor->text, start, cursor->at));
  return lines.text;
}

bool ng_skip_comment(ng_row_cursor *cursor) {
  size_t start = skip_blanks(cursor, cursor->at);
  if (!is_at(cursor->text, start, '#') && !is_at(cursor->text, start, '/') &&
      !ng_starts_with(ng_skip(cursor->text, start), NG_QUOTED_KEEP))
    return false;
  ng_row_cursor after = *cursor;
  if (!ng_is_comment(ng_trim(take_line(&after)))) return false;
  *cursor = after;
  return true;
}

bool ng_read_row(ng_row_cursor *cursor, ng_text_row *row) {
  if (cursor->at == cursor->text.length) return false;
  row->fault = NG_SOUND_ROW;
  row->line = cursor->line;
  row->count = row->filled = 0;
  read_cells(cursor, row);
  if (row->fault) cursor->at = cursor->text.length;
  take_line(cursor);
  // A spreadsheet quotes and pads a comment as it does any other cell.
  if (row->count == 1 && ng_is_comment(row->cells[0].text)) row->count = row->filled = 0;
  return true;
}

static void report_fault(ng_reader *reader, const ng_text_row *row) {
  if (row->fault == NG_UNCLOSED_QUOTE) {
    NG_SYNTAX(reader, row->line,
              "a quote opens a cell here, and none closes it; add one, and write \"\" for a quote "
              "inside the cell");
  } else {
    NG_REFUSE(reader, NAMEGEN_LIMIT, row->line,
              "this row is over the limit of %z columns; put each name in a row of its own",
              (size_t)NAMEGEN_MAX_COLUMNS);
  }
}

bool ng_next_row(ng_reader *reader, ng_row_cursor *cursor, ng_text_row *row) {
  do {
    while (ng_skip_comment(cursor)) continue;
    if (!ng_read_row(cursor, row)) return false;
  } while (!row->fault && row->filled == 0);
  if (row->fault) report_fault(reader, row);
  return !row->fault;
}
