// Loads a file, a folder or a text as a pack, or into one.
#ifndef NG_LOAD_H
#define NG_LOAD_H

#include "library/report.h"

// Errors go into the change. If they refuse the pack, the caller must not let the call succeed.
void ng_load_path(ng_change *change, ng_pack *opened, ng_path path,
                  const namegen_load_options *options);

#endif
