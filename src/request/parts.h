// A name's parts: what each rule, generator and input that it used gave.
#ifndef NG_PARTS_H
#define NG_PARTS_H

#include "catalog/target.h"

// What a name was drawn from, and how.
typedef struct {
  const ng_target *target;
  const ng_prepared_node *prepared;
  ng_roll roll;
} ng_drawing;

typedef struct ng_parts ng_parts;

// Fails if there are too many.
void ng_limit_rules(namegen *ng, namegen_list rules);

// Draws the name again to find them, and then those of the grammar's `rules` that can be drawn.
ng_parts *ng_find_parts(namegen *ng, ng_drawing drawing, namegen_text name, namegen_list rules);
// A trace for one more draw, whose parts are added where there are none of their keys.
ng_trace *ng_parts_trace(ng_parts *parts);
// Frees them, and gives a copy in the call's result pool.
namegen_pairs ng_finish_parts(ng_parts *parts);

#endif
