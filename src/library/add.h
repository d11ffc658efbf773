// Adds a document that a call brings, rather than a file, and checks it at once.
#ifndef NG_ADD_H
#define NG_ADD_H

#include "library/state.h"

// Places the document in the part, at the script's expense if one is running.
void ng_add_to(namegen *ng, ng_part *part, const ng_document *document);
// Checks the part's placements from `first` on, and fails if they or `diagnostics` have errors. A
// script's warnings go to its pack too.
void ng_accept(namegen *ng, ng_part *part, size_t first, ng_diagnostics *diagnostics);

#endif
