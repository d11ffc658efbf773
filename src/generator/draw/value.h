// A text that was picked, with the rows that it is the name of, and what steps make of it.
#ifndef NG_VALUE_H
#define NG_VALUE_H

#include "generator/node/node.h"
#include "generator/table/setting.h"

// This column of any text is the text itself.
#define NG_NAME_COLUMN NG_TEXT("name")

// An entry such as `{noun}` gives a text that has the noun's row, besides its own.
typedef struct ng_row_chain {
  const ng_table *table; // NULL if there is no row.
  size_t index;
  const struct ng_row_chain *inner;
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
// The line of its row, once that has been looked for.
ng_origin ng_origin_of_value(const ng_value *value);
bool ng_is_same_name(namegen_text a, namegen_text b);

// Applies a step that changes text. `argument` is the text of its variable, if it has one. A new
// text is made in `pool`. Returns false if that would be too long.
bool ng_apply_step(ng_scope *scope, ng_pool *pool, ng_step *step, namegen_text argument,
                   ng_casing casing, ng_value *value, size_t *work);

#endif
