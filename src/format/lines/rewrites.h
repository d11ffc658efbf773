// Reads a modifier's rewrites, such as `p > b / V _ V`, and its classes, such as `V: a e i`.
#ifndef NG_FORMAT_REWRITES_H
#define NG_FORMAT_REWRITES_H

#include "format/document/reader.h"

// The classes of a file so far, from A to Z. Zeroed, there are none.
typedef struct {
  struct ng_class {
    bool is_named;  // Even by a line with a fault, so that its uses add no more errors.
    size_t members; // 0 after a fault.
    uint32_t index; // Of its line in the table.
    uint64_t letters;
  } named['Z' - 'A' + 1];
} ng_classes;

// Adds the line to the table, or reports its fault. Returns false if it is of neither kind.
bool ng_read_rewrite(ng_reader *reader, ng_table *table, ng_classes *classes, namegen_text line,
                     uint32_t number);

#endif
