// Builds a list from rows, wherever they come from.
#ifndef NG_ROWS_H
#define NG_ROWS_H

#include "format/document/reader.h"

#define NG_NO_COLUMN SIZE_MAX

// What each cell of a row is for.
typedef struct {
  namegen_text titles[NAMEGEN_MAX_COLUMNS]; // Empty for a column that is left out.
  size_t count;
  size_t names, weights; // There may be no weights.
} ng_columns;

// Such as "surname" or "ship_names".
bool ng_is_title_for_names(namegen_text title);
// These give NG_NO_COLUMN if there is none. The word is in lower case.
size_t ng_find_column(const ng_columns *columns, const char *word);
size_t ng_find_weights(const ng_columns *columns);
// Whether the table is a faction's hats, and the title is "exactly" or a slip for it.
bool ng_means_exactly(const ng_reader *reader, namegen_text title);

// The list has one section, which is empty. Returns false after an error in the titles, which are
// at `line`.
bool ng_begin_rows(ng_reader *reader, ng_definition *list, const ng_columns *columns,
                   uint32_t line);
// Takes a cell for each column.
void ng_add_row(ng_reader *reader, ng_definition *list, const ng_columns *columns,
                const namegen_text *cells, ng_weight weight, uint32_t line);
void ng_end_rows(ng_reader *reader, ng_definition *list);

#endif
