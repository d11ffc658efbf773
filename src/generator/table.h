// A table of entries, packed end to end, with the file and line of each.
#ifndef NG_TABLE_H
#define NG_TABLE_H

#include "base/text.h"

enum {
  // This many bytes may be read from the start of any entry, so that copying one needs no loop.
  NG_TABLE_SLACK = 16,
  // These enclose a reference inside an entry. No entry can hold a control character otherwise.
  NG_REFERENCE_START = 1,
  NG_REFERENCE_END = 2,
};

typedef struct {
  namegen_text pack, file; // Either may be absent.
} ng_author;

typedef struct {
  const ng_author *author;
  uint32_t line;
} ng_origin;

// Zeroed, it is empty.
typedef struct ng_table {
  namegen_text name;
  ng_buffer text;
  NG_ARRAY(uint32_t) starts; // One more than there are entries.
  uint32_t count, longest;
  bool has_references;
  // A table either has an author and lines of its own, or was joined from tables that do.
  const ng_author *author;
  NG_ARRAY(uint32_t) lines;
  NG_ARRAY(const struct ng_table *) joined;
} ng_table;

static inline namegen_text ng_entry(const ng_table *table, size_t index) {
  const uint32_t *start = table->starts.items + index;
  return (namegen_text){table->text.items + start[0], start[1] - start[0]};
}

void ng_table_add(ng_pool *pool, ng_table *table, namegen_text entry, uint32_t line);
// Adds all of `more`, which must outlive `table`.
void ng_table_join(ng_pool *pool, ng_table *table, const ng_table *more);
// Gives back the room that was kept for more entries.
void ng_table_trim(ng_pool *pool, ng_table *table);
ng_origin ng_entry_origin(const ng_table *table, size_t index);

#endif
