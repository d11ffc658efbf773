#include "format/table/header.h"

#include "format/document/title.h"
#include "format/document/wording.h"
#include "format/table/number.h"

enum { ROWS_TO_SEARCH = 10 };

typedef struct {
  ng_reader *reader;
  ng_table_header *header;
  bool is_separator_given;
  ng_text_row row;
} finder;

// ---- Header words ----

static size_t find_word_for_names(const ng_columns *columns) {
  size_t found = ng_find_column(columns, "name");
  for (size_t i = 0; i < columns->count && found == NG_NO_COLUMN; i++) {
    if (ng_is_title_for_names(columns->titles[i])) found = i;
  }
  return found;
}

// Fills in `columns` if the row is a header.
static bool read_titles(const ng_reader *reader, const ng_text_row *row, ng_columns *columns) {
  if (row->fault || row->filled < 2) return false;
  ng_columns found = {.count = row->count};
  bool counts_hats = false;
  for (size_t i = 0; i < row->count; i++) {
    found.titles[i] = row->cells[i].text;
    if (ng_is_number(found.titles[i])) return false;
    counts_hats |= ng_means_exactly(reader, found.titles[i]);
  }
  found.names = find_word_for_names(&found);
  found.weights = ng_find_weights(&found);
  if (found.names == NG_NO_COLUMN && found.weights == NG_NO_COLUMN && !counts_hats) return false;
  *columns = found;
  return true;
}

// ---- The separator ----

// Excel's `sep=;`, which another program may have quoted or padded.
static bool read_separator_line(ng_row_cursor *cursor) {
  ng_lines lines = ng_lines_of(cursor->text);
  do {
    if (!ng_next_line(&lines)) return false;
  } while (ng_is_comment(lines.text));
  namegen_text line = ng_skip(lines.text, ng_starts_with(lines.text, NG_TEXT("\"")));
  size_t at = strlen("sep=");
  if (line.length <= at || !ng_is_word(ng_slice(line, 0, at), "sep=")) return false;
  if (!ng_holds_any(ng_slice(line, at, at + 1), "\t;,|:^~ ")) return false;
  cursor->separator = line.bytes[at];
  ng_skip_past(cursor, &lines);
  return true;
}

// Reads a row by whichever separator splits it.
static bool try_row(finder *f, ng_row_cursor *cursor) {
  if (!f->is_separator_given) cursor->separator = ng_separator_ahead(cursor);
  return ng_read_row(cursor, &f->row);
}

static bool try_filled_row(finder *f, ng_row_cursor *cursor) {
  do {
    while (ng_skip_comment(cursor)) continue;
    if (!try_row(f, cursor)) return false;
  } while (f->row.filled == 0 && !f->row.fault);
  return true;
}

// A title such as "Names, by region" looks like a header, but the row under it is split otherwise.
static bool splits_next_row(finder *f, ng_row_cursor cursor) {
  ng_row_cursor next = cursor;
  if (!try_filled_row(f, &next) || f->row.count < 2) return true;
  while (ng_skip_comment(&cursor) || (ng_read_row(&cursor, &f->row) && f->row.filled == 0))
    continue;
  return f->row.count > 1 || next.separator == cursor.separator;
}

// ---- With a header ----

// Takes the row that was just read, up to `cursor`.
static bool take_header(finder *f, ng_row_cursor cursor) {
  uint32_t line = f->row.line;
  ng_columns columns;
  if (!read_titles(f->reader, &f->row, &columns) || !splits_next_row(f, cursor)) return false;
  *f->header = (ng_table_header){cursor, columns, line};
  return true;
}

// A column of row numbers is often called `#`, and with a tab after it that looks like a comment.
static bool find_numbered_header(finder *f) {
  ng_row_cursor cursor = f->header->body, below = cursor;
  while (!ng_starts_with(ng_skip(cursor.text, cursor.at), NG_TEXT("#\t"))) {
    if (!ng_skip_comment(&cursor)) return false;
  }
  if (!try_filled_row(f, &below) || !ng_is_number(ng_cell_at(&f->row, 0))) return false;
  return try_row(f, &cursor) && take_header(f, cursor);
}

static bool find_header(finder *f) {
  ng_row_cursor cursor = f->header->body;
  uint32_t title_line = 0;
  for (size_t i = 0; i < ROWS_TO_SEARCH && try_filled_row(f, &cursor); i++) {
    if (i == 0) title_line = f->row.line;
    if (!take_header(f, cursor)) continue;
    if (i > 0) {
      NG_WARN(f->reader, NG_WARN_TITLE, title_line,
              "the header is on line %z, so what is above it is skipped as a title",
              (size_t)f->header->line);
    }
    return true;
  }
  return false;
}

static bool find_first_text_column(finder *f) {
  ng_columns *columns = &f->header->columns;
  ng_row_cursor cursor = f->header->body;
  bool has_rows = false;
  while (ng_next_row(f->reader, &cursor, &f->row)) {
    has_rows = true;
    for (size_t i = 0; i < f->row.count && i < columns->count && i < columns->names; i++) {
      namegen_text cell = f->row.cells[i].text;
      if (i != columns->weights && cell.length > 0 && !ng_is_number(cell)) columns->names = i;
    }
  }
  if (f->row.fault) return false;
  if (has_rows && columns->names == NG_NO_COLUMN) {
    NG_SYNTAX(f->reader, f->header->line,
              "every column holds numbers; put \"name\" over the one with the names");
  }
  return columns->names != NG_NO_COLUMN;
}

// ---- Without one ----

static void choose_separator(finder *f) {
  ng_row_cursor *body = &f->header->body, first = *body;
  if (!try_filled_row(f, &first)) return;
  if (f->is_separator_given ? f->row.count == 1 : first.separator == NG_NO_SEPARATOR) {
    ng_lines lines = {.rest = ng_skip(body->text, body->at), .number = body->line - 1};
    lines = ng_skip_title(f->reader, lines);
    ng_skip_past(body, &lines);
    first = *body;
    try_filled_row(f, &first);
  }
  body->separator = first.separator;
}

// Titles of columns that are lists of their own, and what to make of such a table.
static const struct {
  const char *left, *right, *advice;
} SIDE_BY_SIDE[] = {
    {"prefix", "suffix",
     "a table can't join parts; put them in a word file: a .txt with the line \"prefix\" over the "
     "prefixes, then \"suffix\" over the suffixes"},
    {"male", "female",
     "a table has one column of names; put them all under \"name\", with male or female beside "
     "each under \"gender\", or make a male.txt and a female.txt"},
    {"first", "last",
     "a table can't join names; put each column in a file of its own, and write {first} {last} in "
     "a third"},
};

static bool has_title(const ng_text_row *row, const char *word) {
  for (size_t i = 0; i < row->count; i++) {
    if (!ng_starts_like(row->cells[i].text, namegen_string(word))) continue;
    namegen_text ending = ng_skip(row->cells[i].text, strlen(word));
    if (ending.length == 0 || ng_is_word(ending, "s") || ng_is_word(ending, "es")) return true;
  }
  return false;
}

// Returns true if the table, which has been found unreadable, is one that a new header wouldn't
// mend.
static bool refuse_layout(finder *f) {
  ng_row_cursor cursor = f->header->body;
  if (!try_filled_row(f, &cursor)) return false;
  uint32_t line = f->row.line;
  for (size_t i = 0; i < NG_COUNT_OF(SIDE_BY_SIDE); i++) {
    if (!has_title(&f->row, SIDE_BY_SIDE[i].left) || !has_title(&f->row, SIDE_BY_SIDE[i].right))
      continue;
    NG_SYNTAX(f->reader, line, "%s", SIDE_BY_SIDE[i].advice);
    return true;
  }
  for (size_t i = 0; i < f->row.count; i++) {
    if (ng_is_number(f->row.cells[i].text)) return false;
  }
  for (size_t i = 0; i < f->row.count; i++) {
    if (ng_judge_foreign_header(f->row.cells[i].text) != NG_LIKELY_TITLE) continue;
    NG_SYNTAX(f->reader, line,
              "%q is known as a header only over a lone column; write \"name\" in its place",
              f->row.cells[i].text);
    return true;
  }
  if (f->row.filled < 3 || try_filled_row(f, &cursor)) return false;
  NG_SYNTAX(f->reader, line, "this table is one row; put each name in a row of its own");
  return true;
}

// Takes a filled column for the names or the weights, left to right. False if it is a third.
static bool claim_column(ng_columns *columns, size_t i) {
  if (i == columns->names || i == columns->weights) return true;
  if (columns->weights != NG_NO_COLUMN) return false;
  columns->weights = i > columns->names ? i : columns->names;
  if (i < columns->names) columns->names = i;
  if (i >= columns->count) columns->count = i + 1;
  return true;
}

static bool find_filled_columns(finder *f) {
  ng_columns *columns = &f->header->columns;
  for (ng_row_cursor cursor = f->header->body; ng_next_row(f->reader, &cursor, &f->row);) {
    for (size_t i = 0; i < f->row.count; i++) {
      if (f->row.cells[i].text.length == 0 || claim_column(columns, i)) continue;
      uint32_t line = f->row.line;
      if (refuse_layout(f)) return false;
      NG_SYNTAX(f->reader, line,
                "this table has more than two columns, and no header; " NG_ADD_A_HEADER);
      return false;
    }
  }
  return !f->row.fault && columns->names != NG_NO_COLUMN;
}

// Whether the second column has numbers, and nothing else under its first row.
static bool check_second_column(finder *f) {
  ng_row_cursor cursor = f->header->body;
  namegen_text stray = NG_NO_TEXT;
  uint32_t line = 0;
  for (size_t i = 0; ng_next_row(f->reader, &cursor, &f->row); i++) {
    namegen_text cell = ng_cell_at(&f->row, f->header->columns.weights);
    if (cell.length == 0) continue;
    bool is_number = ng_is_number(cell);
    stray = is_number ? NG_NO_TEXT : cell;
    line = f->row.line;
    if (!is_number && i > 0) break;
  }
  if (!stray.bytes) return true;
  stray = ng_copy(f->reader->scratch, stray); // Reading another row may overwrite it.
  if (refuse_layout(f)) return false;
  NG_SYNTAX(f->reader, line, "%q is no weight, and no header says what it is; " NG_ADD_A_HEADER,
            stray);
  return false;
}

// The first row may still be a header: of one column, or in another language.
static void skip_unrecognised_header(finder *f) {
  ng_table_header *header = f->header;
  ng_row_cursor cursor = header->body;
  ng_next_row(f->reader, &cursor, &f->row);
  uint32_t line = f->row.line;
  namegen_text name = ng_cell_at(&f->row, header->columns.names);
  namegen_text weight = ng_cell_at(&f->row, header->columns.weights);
  bool has_weights = header->columns.weights != NG_NO_COLUMN;
  ng_title_verdict verdict =
      ng_is_title_for_names(name) ? NG_LIKELY_TITLE : ng_judge_foreign_header(name);
  if (has_weights ? ng_is_number(weight) : verdict == NG_NO_TITLE) return;
  if (!has_weights && !ng_is_title_for_names(name)) {
    ng_row_cursor below = cursor;
    if (ng_keeps(f->reader, NG_WARN_TITLE) || !ng_next_row(f->reader, &below, &f->row)) return;
    if (verdict == NG_POSSIBLE_TITLE)
      ng_warn_of_title(f->reader, &(ng_lines){.text = name, .number = line});
  } else if (weight.length == 0 && verdict != NG_LIKELY_TITLE) {
    if (ng_keeps(f->reader, NG_WARN_HEADER) && !f->reader->document->facts.kept.is_all) return;
    NG_WARN(f->reader, NG_WARN_HEADER, line,
            "%q has no weight, so it is skipped as a header; if it is a name, give it one", name);
  }
  header->body = cursor;
  header->line = line;
  header->columns.titles[header->columns.names] = name;
}

static bool guess_columns(finder *f) {
  choose_separator(f);
  if (!find_filled_columns(f)) return false;
  if (f->header->columns.weights != NG_NO_COLUMN && !check_second_column(f)) return false;
  skip_unrecognised_header(f);
  return true;
}

bool ng_read_header(ng_reader *reader, ng_table_header *header) {
  *header = (ng_table_header){.body = ng_rows_of(reader),
                              .columns = {.names = NG_NO_COLUMN, .weights = NG_NO_COLUMN}};
  finder *f = NG_NEW(reader->scratch, finder);
  f->reader = reader;
  f->header = header;
  f->is_separator_given = read_separator_line(&header->body);
  if (!find_numbered_header(f) && !find_header(f)) return guess_columns(f);
  return header->columns.names != NG_NO_COLUMN || find_first_text_column(f);
}
