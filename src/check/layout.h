// Warns of files and folders that are passed over or misread because of a slip in their names.
#ifndef NG_LAYOUT_H
#define NG_LAYOUT_H

#include "loader/report.h"

// `path` is what the change loaded: a folder of mods, or one pack.
void ng_lint_layout(ng_change *change, ng_path path, bool holds_mods);

#endif
