// Makes a new name out of a taken one, such as "Hood II", once all are taken.
#ifndef NG_OVERFLOW_H
#define NG_OVERFLOW_H

#include "request/drawing.h"

typedef struct {
  const ng_prepared_node *names;
  ng_subject pattern; // With the request's settings. It has an edition if the names do.
  const ng_filter *filter;
  uint64_t seed;
  size_t last_number; // 0 until it has been worked out.
  // What the last name was made from.
  namegen_name base, own_base;
  bool has_own_list; // A language picked the base for itself.
  size_t number;
} ng_overflow;

// `taken` is how the search for a plain name ended. The roll has the request's dice, and gets those
// of the base. The name is accepted.
ng_result ng_find_overflow(namegen *ng, ng_overflow *overflow, ng_result taken, ng_roll *roll,
                           namegen_name *name);
// Draws the last name again, and adds it to the drawing of its base.
void ng_add_overflow(namegen *ng, const ng_overflow *overflow, ng_drawing *drawing);

#endif
