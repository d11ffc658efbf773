// Reads a table whose rows each pair their own keys with cells, in any order.
#ifndef NG_FORMAT_RECORDS_H
#define NG_FORMAT_RECORDS_H

#include "format/document/reader.h"

// The list has one section, which is empty. `lines` has each row's, or is NULL.
void ng_read_records(ng_reader *reader, ng_definition *list, const namegen_pairs *rows,
                     const uint32_t *lines, size_t count);

#endif
