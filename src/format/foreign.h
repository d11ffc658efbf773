// Spots files that are in some other format, and says how to get their names into one of ours.
#ifndef NG_FOREIGN_H
#define NG_FOREIGN_H

#include "namegen.h"

typedef struct {
  const char *name;   // Such as "JSON". NULL if the file isn't foreign.
  const char *advice; // NULL if there is none but to use a known format.
  bool may_be_list;   // If it loads as one, it has been read rightly.
} ng_foreign;

// A format that must never pass for a list of names. It takes the file both raw and decoded.
ng_foreign ng_foreign_format(namegen_text bytes, namegen_text text);
// A format that the text resembles. Such a text may still load, and then keeps its names.
ng_foreign ng_lookalike_format(namegen_text text);

#endif
