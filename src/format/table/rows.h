// Builds a list from rows, wherever they come from.
#ifndef NG_ROWS_H
#define NG_ROWS_H

#include "format/table/columns.h"

// The list has one section, which is empty. Returns false after an error in the titles, which are
// at `line`.
bool ng_begin_rows(ng_reader *reader, ng_definition *list, const ng_columns *columns,
                   uint32_t line);
// Takes a cell for each column.
void ng_add_row(ng_reader *reader, ng_definition *list, const ng_columns *columns,
                const namegen_text *cells, ng_weight weight, uint32_t line);
void ng_end_rows(ng_reader *reader, ng_definition *list);

#endif
