// Modifiers change a text: by the lines of a .modifier file, or by a function written in C.
// Stored names depend on every result here, so none may change once it is released.
#ifndef NG_MODIFIER_H
#define NG_MODIFIER_H

#include "base/letter_case.h"
#include "generator/modifier/line_index.h"

typedef struct ng_modifier {
  NG_ARRAY(const ng_table *) tables;       // Of lines, tried in order.
  const struct ng_text_function *function; // Used if no line fits. May be NULL.
  const ng_table *english; // The built-in table among them, whose letters keep the common casing.
  const ng_indexed_line *english_index; // May be NULL.
  bool gives_way;                       // To a column of its name, even where the cell is empty.
} ng_modifier;

// The function with this folded name, or NULL.
const struct ng_text_function *ng_find_text_function(namegen_text key);
bool ng_changes_only_case(const ng_modifier *modifier);
// For suggestions. Absent after the last.
namegen_text ng_text_function_name(size_t index);

// The text is valid UTF-8, neither empty nor over the limit on names, and doesn't overlap `result`.
// Returns false if the result is over that limit, or if its lines took more work than any draw has.
// It may be empty, and ends in a NUL. Adds the cost in nodes to `*work`, the same on every machine.
// Never allocates.
bool ng_modify(const ng_modifier *modifier, namegen_text text, ng_casing casing,
               namegen_name *result, size_t *work);
// The same for a step. Its text may be empty, and the blanks around it stay outside, since a
// grammar's alternatives have some. The result has no NUL.
bool ng_apply_modifier(const ng_modifier *modifier, namegen_text text, ng_casing casing,
                       namegen_name *result, size_t *work);

// Words lie between spaces, and count from 1, or back from -1. Empty if there is no such word.
namegen_text ng_word_of(namegen_text text, int32_t number);

#endif
