// A table of entries, packed end to end, with the file and line of each. An entry may have a
// weight, and cells under named columns.
#ifndef NG_TABLE_H
#define NG_TABLE_H

#include "base/map.h"
#include "generator/table/weight.h"

enum {
  // This many bytes may be read from the start of any entry, so that copying one needs no loop.
  NG_TABLE_SLACK = 16,
  // These enclose a reference inside an entry. No entry can hold a control character otherwise.
  NG_REFERENCE_START = 1,
  NG_REFERENCE_END = 2,
  NG_EXPRESSION_START = 3, // Starts one with variables, numbers or steps.
  NG_DIRECTIVE_START = 4,  // Starts a piece of a key's rule.
};

typedef struct {
  namegen_text pack, file; // Either may be absent.
} ng_author;

typedef struct {
  const ng_author *author;
  uint32_t line;
} ng_origin;

typedef struct {
  namegen_text name, key; // As spelled, and folded.
  bool is_borrowed;       // A translation lacks it, and has it from its original.
} ng_column;

typedef struct {
  const struct ng_table *table;
  size_t first; // The index of its first entry in the joined table.
} ng_table_part;

// Where a changed copy of a table is from.
typedef struct {
  const struct ng_table *written;  // The table of a file.
  NG_ARRAY(uint32_t) places;       // Of each row in that.
  const struct ng_table *original; // For a translation: the table of the file that it is of.
} ng_table_source;

// Zeroed, it is empty.
typedef struct ng_table {
  namegen_text name;
  ng_buffer text;
  NG_ARRAY(uint32_t) starts; // One more than there are entries.
  uint32_t count, longest;
  bool has_references;
  bool is_own_list; // It is a translation with entries that its original lacks.
  // A table either has an author and lines of its own, or was joined from tables that do.
  const ng_author *author;
  NG_ARRAY(uint32_t) lines;
  NG_ARRAY(ng_table_part) joined;
  NG_ARRAY(ng_weight) weights;   // Entries past the last of these weigh 1.
  NG_ARRAY(ng_column) columns;   // Other than the names and the weights.
  ng_map *column_keys;           // The same, as a set. NULL if there are none.
  struct ng_table *cells;        // An entry for each row. A joined table leaves them in its parts.
  const namegen_text *pruned_id; // Its generator's, if entries have been removed from it.
  ng_table_source *source;       // NULL unless it is such a copy.
} ng_table;

// An entry of a table that wasn't joined.
typedef struct {
  const ng_table *table;
  size_t index;
} ng_row;

static inline namegen_text ng_entry(const ng_table *table, size_t index) {
  const uint32_t *start = table->starts.items + index;
  return (namegen_text){table->text.items + start[0], start[1] - start[0]};
}

static inline bool ng_has_column(const ng_table *table, namegen_text key) {
  return table->column_keys && ng_map_get(table->column_keys, key);
}

// Makes room in an empty table that has an author, for this many entries with this much text.
void ng_table_reserve(ng_pool *pool, ng_table *table, size_t count, size_t bytes);
void ng_table_add(ng_pool *pool, ng_table *table, namegen_text entry, uint32_t line);
// Columns come before any entry. Returns false if the table has one with that key.
bool ng_table_add_column(ng_pool *pool, ng_table *table, namegen_text name);
// These two are for the latest entry. If the table has columns, each entry needs its cells, one for
// each column and without control characters.
void ng_table_set_weight(ng_pool *pool, ng_table *table, ng_weight weight);
void ng_table_set_cells(ng_pool *pool, ng_table *table, const namegen_text *cells);
// Adds only the text of its entries.
void ng_table_append(ng_pool *pool, ng_table *table, const ng_table *more);
// Adds all of `more`, which must outlive `table`.
void ng_table_join(ng_pool *pool, ng_table *table, const ng_table *more);
// An empty table with the same author and columns, for some of the model's rows in their order. The
// model wasn't joined, and must outlive it.
ng_table *ng_table_like(ng_pool *pool, const ng_table *model);
// The same, with one more column at the end, unless the model has it.
ng_table *ng_table_like_with(ng_pool *pool, const ng_table *model, namegen_text column);
void ng_table_copy_row(ng_pool *pool, ng_table *table, ng_row row);
// The same with another entry, but it leaves the weight and the cells to the caller.
void ng_table_add_for(ng_pool *pool, ng_table *table, ng_row row, namegen_text entry);
// Gives back the room that was kept for more entries.
void ng_table_trim(ng_pool *pool, ng_table *table);

// Whether removals have left nothing that can be picked.
bool ng_is_emptied(const ng_table *table);
ng_origin ng_entry_origin(const ng_table *table, size_t index);
ng_weight ng_entry_weight(const ng_table *table, size_t index);
ng_row ng_row_at(const ng_table *table, size_t index);
// The same row in the table that was written in a file, before any removal.
ng_row ng_written_row(const ng_table *table, size_t index);
// The table itself is the only part of one that wasn't joined.
size_t ng_part_count(const ng_table *table);
ng_table_part ng_part_at(const ng_table *table, size_t index);
// For a table that wasn't joined. NULL if it has none of this key.
const ng_column *ng_column_of(const ng_table *table, namegen_text key);
// The cell in the column of this key. Empty if there is none.
namegen_text ng_cell(ng_row row, namegen_text key);
// All of a row's cells but the empty ones at its end, for ng_next_cell to take off one by one.
namegen_text ng_cells(ng_row row);
bool ng_next_cell(namegen_text *rest, namegen_text *cell);

#endif
