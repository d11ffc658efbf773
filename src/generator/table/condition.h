// Decides whether a cell fits a setting.
#ifndef NG_CONDITION_H
#define NG_CONDITION_H

#include "generator/table/setting.h"

// Takes `<`, `<=`, `>` or `>=` off the start of `rest`, and gives its bits, or 0.
unsigned ng_take_relation(namegen_text *rest);

// One of a cell's items, between its commas.
typedef struct {
  namegen_text text; // Trimmed, and without its `!`.
  bool is_negated, is_any;
  ng_comparison bounds[2]; // Of a range.
  size_t bound_count;
} ng_cell_item;

// The column is folded.
bool ng_means_any(namegen_text column, namegen_text trimmed);
ng_cell_item ng_read_item(namegen_text column, namegen_text text);
// Whether it can fit more than its own text.
static inline bool ng_is_condition(const ng_cell_item *item) {
  return item->is_negated || item->is_any || item->bound_count > 0;
}

// Walks what a cell may be matched as: the whole of it, then each item. `*item` starts absent.
bool ng_next_item(namegen_text cell, namegen_text *rest, namegen_text *item);

bool ng_cell_fits(namegen_text cell, const ng_setting *setting);

#endif
