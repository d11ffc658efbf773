// An entry among its neighbours, for the tests of what it looks like.
#ifndef NG_LIST_ENTRY_H
#define NG_LIST_ENTRY_H

#include "generator/table/table.h"

typedef struct {
  namegen_text text;      // Never empty.
  namegen_text neighbour; // The entry before it, or after the first. Empty if it is alone.
  namegen_text follower;  // The entry after it. Empty for the last.
  bool is_first;
} ng_list_entry;

static inline ng_list_entry ng_list_entry_at(const ng_table *table, size_t index) {
  ng_list_entry entry = {ng_entry(table, index), NG_TEXT(""), NG_TEXT(""), .is_first = index == 0};
  if (table->count > 1) entry.neighbour = ng_entry(table, index ? index - 1 : 1);
  if (index + 1 < table->count) entry.follower = ng_entry(table, index + 1);
  return entry;
}

#endif
