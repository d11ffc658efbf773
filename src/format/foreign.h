// Spots files that are plainly in some other format, so that they never pass for lists of names.
#ifndef NG_FOREIGN_H
#define NG_FOREIGN_H

#include "namegen.h"

// What the file looks like, such as "JSON", or NULL. It takes the file both raw and decoded.
const char *ng_foreign_format(namegen_text bytes, namegen_text text);

#endif
