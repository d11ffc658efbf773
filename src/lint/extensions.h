// Warns of plain names that extend a list of a few patterns, where each is as likely as a pattern.
#ifndef NG_LINT_EXTENSIONS_H
#define NG_LINT_EXTENSIONS_H

#include "loader/report.h"

void ng_lint_extension(ng_change *change, const ng_placement *extension);

#endif
