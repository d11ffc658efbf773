// Finds the brackets round a list that was copied from code.
#ifndef NG_ARRAY_LINES_H
#define NG_ARRAY_LINES_H

#include "base/lines.h"

// If the lines still to come are one array of two names or more, such as `names = ["Ada", "Bo"];`,
// it narrows them to what is between its brackets.
bool ng_enter_array(ng_lines *lines);

#endif
