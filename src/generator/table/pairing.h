// Finds an entry's translation: the entry at its place, in the translation of the file that it is
// written in. It works the same from a translation to its original.
#ifndef NG_PAIRING_H
#define NG_PAIRING_H

#include "generator/table/table.h"

typedef struct {
  enum {
    NG_SAME_ENTRY,
    NG_TRANSLATED_ENTRY,
    NG_UNTRANSLATED_ENTRY, // The other table has nothing for its file.
    NG_REMOVED_ENTRY,
    NG_OWN_LIST, // The other table has another number of entries.
  } kind;
  size_t index; // For the first two.
} ng_pair;

ng_pair ng_find_pair(const ng_table *from, size_t index, const ng_table *to);
// Whether each entry has its pair at its own index.
bool ng_lines_up(const ng_table *from, const ng_table *to);

// The table of a file that a part comes from.
static inline const ng_table *ng_written_table(const ng_table *part) {
  return part->source ? part->source->written : part;
}

// The index of the row at this place of the part's file, or SIZE_MAX if it has been removed.
size_t ng_row_from_place(const ng_table *part, size_t place);

#endif
