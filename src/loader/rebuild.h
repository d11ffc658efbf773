// Reads a pack's files and puts them in place of the last ones, all or nothing. Then it does the
// same for each of the pack's translations, whose errors cost only themselves.
#ifndef NG_REBUILD_H
#define NG_REBUILD_H

#include "loader/report.h"

typedef enum {
  NG_LOADING,   // Reports the pack as loaded even if nothing has changed.
  NG_RELOADING, // Reads every file, and repeats a failure that it has reported before.
  NG_POLLING,   // Trusts stamps, reports a failure once, and waits out a save that is under way.
} ng_occasion;

typedef struct {
  ng_occasion occasion;
  ng_source *only;             // NULL for all of the pack's sources.
  const ng_diagnostics *known; // What is already known to be wrong with the pack, or NULL.
  ng_watch *folder_watch;      // For a mod: that of its folder of mods.
} ng_rebuild_options;

// Errors go into the change. Returns false if it stopped, since files are still being saved.
bool ng_rebuild(ng_change *change, ng_pack *pack, ng_rebuild_options options);

// For ng_record_failure. 0 if there are no errors.
uint64_t ng_hash_errors(uint64_t seed, const ng_diagnostics *diagnostics);

#endif
