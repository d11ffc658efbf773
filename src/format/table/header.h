// Works out a table's separator, its header, and which columns hold the names and the weights.
#ifndef NG_HEADER_H
#define NG_HEADER_H

#include "format/table/cells.h"
#include "format/table/columns.h"

#define NG_ADD_A_HEADER "add a first row that names each column, with \"name\" over the names"

typedef struct {
  ng_row_cursor body; // At the first row of names.
  ng_columns columns;
  uint32_t line; // 0 if the table has no header.
} ng_table_header;

// Returns false after an error, or if there are no rows.
bool ng_read_header(ng_reader *reader, ng_table_header *header);

#endif
