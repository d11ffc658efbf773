// A text that was picked, with the rows that it is the name of, and what steps make of it.
#ifndef NG_VALUE_H
#define NG_VALUE_H

#include "common/frozen.h"
#include "generator/node/node.h"
#include "generator/table/setting.h"

// This column of any text is the text itself.
#define NG_NAME_COLUMN NG_TEXT("name")

// An entry such as `{noun}` gives a text that has the noun's row, besides its own.
typedef struct ng_row_chain {
  const ng_table *table; // NULL if there is no row.
  size_t index;
  const struct ng_row_chain *inner;
  const struct ng_row_chain *original; // That it translates. It has the columns that these lack.
  // For a setting's text, whose row is yet to be found: what it stands in for, and among which
  // settings.
  const ng_node *home;
  const ng_setting *settings;
} ng_row_chain;

typedef struct {
  namegen_text text;
  ng_row_chain rows;
} ng_value;

// Outermost first. NULL if it has none.
const ng_row_chain *ng_value_rows(ng_scope *scope, ng_value *value);
// The first filled cell in the column of this key, or empty text.
namegen_text ng_value_cell(ng_scope *scope, ng_value *value, namegen_text key);
typedef struct {
  const ng_column *column;
  namegen_text text;
} ng_filled_cell;
typedef NG_ARRAY(ng_filled_cell) ng_filled_cells;

// That cell for each of its columns. Its rows must have been looked for.
ng_filled_cells ng_cells_of_value(ng_pool *pool, const ng_value *value);
// The line of its row, once that has been looked for.
ng_origin ng_origin_of_value(const ng_value *value);
bool ng_is_same_name(namegen_text a, namegen_text b);

// What any step on this text costs, in nodes. A modifier adds its own.
static inline size_t ng_step_work(namegen_text text) {
  return NG_NODES_PER_STEP + text.length / NG_CHANGED_BYTES_PER_NODE;
}

typedef enum { NG_STEP_APPLIED, NG_STEP_UNKNOWN, NG_STEP_TOO_LONG } ng_step_effect;

// Applies a step that changes text. `argument` is the text of its variable, if it has one. A new
// text is made in `pool`. A step is unknown if it names no filled cell and no modifier.
ng_step_effect ng_apply_step(ng_scope *scope, ng_pool *pool, ng_step *step, namegen_text argument,
                             ng_value *value, size_t *work);

#endif
