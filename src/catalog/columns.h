// Finds out which nodes can reach a column or a form of a given name, for many at once. A walk from
// each would be quadratic, since a huge grammar's rules share most of what they reach.
#ifndef NG_CATALOG_COLUMNS_H
#define NG_CATALOG_COLUMNS_H

#include "store/instance.h"

typedef struct {
  const ng_node *from; // NULL reaches nothing.
  namegen_text key;
  bool is_found;
} ng_column_query;

// Sets `is_found` in each.
void ng_find_columns(namegen *ng, ng_column_query *queries, size_t count);

#endif
