// Warns of a translated generator that no player will see, or that strays from its original.
#ifndef NG_LINT_TRANSLATIONS_H
#define NG_LINT_TRANSLATIONS_H

#include "loader/report.h"

// Takes a translated definition, while its language is visible.
void ng_lint_translation(ng_change *change, const ng_placement *translation);

#endif
