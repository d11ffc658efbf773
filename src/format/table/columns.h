// What the titles of a table's columns mean.
#ifndef NG_COLUMNS_H
#define NG_COLUMNS_H

#include "format/document/reader.h"

#define NG_NO_COLUMN SIZE_MAX

// What each cell of a row is for.
typedef struct {
  namegen_text titles[NAMEGEN_MAX_COLUMNS]; // Empty for a column that is left out.
  size_t count;
  size_t names, weights; // There may be no weights.
} ng_columns;

// Whether its cells are kept beside the name and the weight.
static inline bool ng_holds_cells(const ng_columns *columns, size_t i) {
  return i != columns->names && i != columns->weights && columns->titles[i].length > 0;
}

// Such as "surname" or "ship_names".
bool ng_is_title_for_names(namegen_text title);
// These give NG_NO_COLUMN if there is none. The word is in lower case.
size_t ng_find_column(const ng_columns *columns, const char *word);
size_t ng_find_weights(const ng_columns *columns);
// Whether the table is a faction's hats, and the title is "exactly" or a slip for it.
bool ng_means_exactly(const ng_reader *reader, namegen_text title);

// Warns of titles that are likely slips. Returns false after an error.
bool ng_check_columns(ng_reader *reader, const ng_columns *columns, uint32_t line);

#endif
