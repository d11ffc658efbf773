// The reading of a source, which its files and its script both add to.
#ifndef NG_LOADER_PRIVATE_H
#define NG_LOADER_PRIVATE_H

#include "store/records.h"

typedef struct ng_build {
  namegen *ng;
  ng_source *source;
  ng_watch *watch;                // Takes all that is read. The source still has its last one.
  struct ng_questions *questions; // Takes all that is asked about other packs.
  bool trusts_stamps;             // A file whose stamp is as before isn't read again.
  ng_path folder;                 // While a script runs: its mod's, with the boundary.
  ng_map loaded_files; // The paths of the optional files in the source's last good version.
  ng_diagnostics *diagnostics;
} ng_build;

#endif
