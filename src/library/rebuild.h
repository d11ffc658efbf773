// Reads a pack's files and puts them in place of the last ones, all or nothing.
#ifndef NG_REBUILD_H
#define NG_REBUILD_H

#include "library/report.h"

typedef enum {
  NG_LOADING,   // Reports the pack as loaded even if nothing has changed.
  NG_RELOADING, // Reads every file, and repeats a failure that it has reported before.
  NG_POLLING,   // Trusts stamps, reports a failure once, and waits out a save that is under way.
} ng_occasion;

// Takes all of the pack's sources, or just `only`. `prelude` holds what is already known to be
// wrong with it, and may be NULL. Errors go into the change.
void ng_rebuild(ng_change *change, ng_pack *pack, ng_part *only, ng_occasion occasion,
                const ng_diagnostics *prelude);

// Whether a failure's hash is unlike the pack's last, which it then becomes. 0 is for none. One
// that `may_pass` is tried again after a change to another pack.
bool ng_record_failure(namegen *ng, ng_pack *pack, uint64_t hash, bool may_pass);
uint64_t ng_hash_errors(uint64_t seed, const ng_diagnostics *diagnostics);

#endif
