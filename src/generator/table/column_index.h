// Finds the rows of a table whose cells in one column fit a setting.
#ifndef NG_COLUMN_INDEX_H
#define NG_COLUMN_INDEX_H

#include "base/meter.h"
#include "generator/table/setting.h"
#include "generator/table/table.h"

typedef NG_ARRAY(uint32_t) ng_row_list; // In order.
typedef struct ng_column_index ng_column_index;

// The rows that a setting lets through are those in either list.
typedef struct {
  const ng_row_list *empty, *matching;
} ng_fitting_rows;

// It leaves out the rows without weight. `totals` is NULL if all have some.
ng_column_index *ng_column_index_new(ng_pool *pool, const ng_table *table, const uint64_t *totals,
                                     namegen_text column);
// Adds what stands for the setting here. Two that add the same let the same rows through, as all
// ages between two ranges' ends do.
void ng_add_to_view_key(ng_column_index *index, const ng_setting *setting, ng_buffer *key,
                        ng_meter *meter);
// Any list that it has to make lives in `scratch`.
ng_fitting_rows ng_rows_that_fit(const ng_column_index *index, const ng_setting *setting,
                                 ng_pool *scratch, ng_meter *meter);

#endif
