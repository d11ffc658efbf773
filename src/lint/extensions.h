// Warns of extensions that fit their generator, but don't do what they seem to.
#ifndef NG_LINT_EXTENSIONS_H
#define NG_LINT_EXTENSIONS_H

#include "loader/report.h"

void ng_lint_extension(ng_change *change, const ng_placement *extension);

#endif
