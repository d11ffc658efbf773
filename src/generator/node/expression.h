// Reads what stands between braces: `source | step | step`.
#ifndef NG_EXPRESSION_H
#define NG_EXPRESSION_H

#include "base/text.h"

typedef enum {
  NG_SET_STEP,          // k = text, or k = $x
  NG_NOT_STEP,          // not $x
  NG_COMPARING_STEP,    // k <= 9, or k <= $x
  NG_ALLITERATING_STEP, // alliterates $x
  NG_FOR_STEP,          // for a, b: there is one for each source.
  NG_NAMED_STEP,        // A column or a modifier.
  NG_WORD_STEP,         // word 2
  NG_COLUMN_STEP,       // $x, whose text names a column or a modifier.
  // Only a family's rules have these.
  NG_OR_STEP,      // A further rule of the action before it.
  NG_POP_STEP,     // Takes back the latest setting of its key.
  NG_REPLACE_STEP, // Puts its text wherever its key stands.
} ng_step_kind;

static inline bool ng_narrows(ng_step_kind kind) {
  return kind < NG_NAMED_STEP;
}

enum { NG_MOST_RANGE_DIGITS = 9 };

typedef struct {
  uint32_t low, count, width;
} ng_range;

typedef struct {
  ng_step_kind kind;
  namegen_text spelling; // The whole step.
  namegen_text name;     // A setting's key, the column or modifier, or what `for` picks from.
  namegen_text text;     // A setting's, unless it has a variable.
  namegen_text variable; // Without its $. Absent if it has none.
  int32_t word;
  bool takes_rest;  // As `word 2+` does.
  uint8_t relation; // A comparison's.
  ng_range range;   // Of `for`. Its count is 0 if it has none.
} ng_written_step;

typedef struct {
  enum { NG_FRESH_PICK, NG_VARIABLE, NG_RANGE } source;
  namegen_text name; // Of the rule, generator or variable.
  ng_range range;
  NG_ARRAY(ng_written_step) steps;
  const char *fault; // What is wrong with it, in words that follow it in quotes. NULL if nothing.
} ng_expression;

// False for text that can only be the name of a rule or a generator.
bool ng_is_expression(namegen_text text);
// The result points into `text`.
ng_expression ng_read_expression(ng_pool *pool, namegen_text text);
// The end of a message about an unknown name, if the expression has it after `for`. Else NULL.
const char *ng_hint_for_argument(ng_pool *pool, namegen_text text, namegen_text name);
// Splits `a.b` at its last dot. Returns false if there is none.
bool ng_split_variable(namegen_text name, namegen_text *stem, namegen_text *column);

// A name that may be a rule's or a generator's.
typedef struct {
  namegen_text name;
  bool is_variable;
} ng_mention;

typedef NG_ARRAY(ng_mention) ng_mentions;

// None if the expression has a fault.
ng_mentions ng_mentions_in(ng_pool *pool, namegen_text text);

#endif
