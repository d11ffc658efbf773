// Warns of likely slips: data that loads as it stands, but hardly gives the names that were meant.
#ifndef NG_LINT_H
#define NG_LINT_H

#include "store/records.h"

typedef enum {
  NG_ON_READ,  // A file by itself. Its warnings are kept with it, until it changes.
  NG_ON_LOAD,  // A definition among the others, once the call has placed them all.
  NG_ON_CHECK, // The same, for tests that need its nodes, which a load doesn't build.
  NG_ON_DOUBT, // Last in `check`, for a file with no other warning: a correct one can earn these.
} ng_lint_stage;

typedef struct ng_linter ng_linter;

// The stage NG_ON_READ. The warnings go into the document.
void ng_lint_document(ng_document *document, ng_pool *scratch);

// It lasts for the call, and serves any number of placements.
ng_linter *ng_linter_new(namegen *ng, ng_diagnostics *diagnostics);
// Any later stage. A translation's language must be visible, and may not be afterwards.
void ng_lint_placement(ng_linter *linter, ng_lint_stage stage, const ng_placement *placement);

#endif
