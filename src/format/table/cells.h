// Splits a table's text into rows and cells, quoted as in RFC 4180.
#ifndef NG_CELLS_H
#define NG_CELLS_H

#include "format/document/reader.h"

// With this as the separator, each line is one cell.
#define NG_NO_SEPARATOR '\n'

typedef struct {
  namegen_text text; // Trimmed, without its quotes, and on one line.
  bool is_quoted, had_line_break;
} ng_text_cell;

typedef struct {
  enum { NG_SOUND_ROW, NG_UNCLOSED_QUOTE, NG_TOO_MANY_CELLS } fault;
  uint32_t line;
  size_t count; // Up to the last filled cell, since spreadsheets pad rows with empty ones.
  size_t filled;
  ng_text_cell cells[NAMEGEN_MAX_COLUMNS];
} ng_text_row;

// Copy it to look ahead.
typedef struct {
  namegen_text text;
  char *unquoted; // As long as the text. A rewritten cell goes here, at its own offset.
  size_t at;
  uint32_t line; // Of `at`.
  char separator;
} ng_row_cursor;

ng_row_cursor ng_rows_of(ng_reader *reader);
// Moves the cursor to just after this line.
void ng_skip_past(ng_row_cursor *cursor, const ng_lines *lines);

// The first of a tab, `;` and `,` that the next line has outside quotes, or NG_NO_SEPARATOR.
char ng_separator_ahead(const ng_row_cursor *cursor);
// Steps past the next line if it is a comment.
bool ng_skip_comment(ng_row_cursor *cursor);
// Reads the next row, whatever it holds. A row with a fault is the last.
bool ng_read_row(ng_row_cursor *cursor, ng_text_row *row);
// The same, but skips comments and empty rows. It reports a fault, and then returns false.
bool ng_next_row(ng_reader *reader, ng_row_cursor *cursor, ng_text_row *row);

static inline namegen_text ng_cell_at(const ng_text_row *row, size_t column) {
  return column < row->count ? row->cells[column].text : NG_TEXT("");
}

#endif
