// Reads the data that is compiled in: the built-in pack, and the stock packs.
#ifndef NG_LOADER_EMBEDDED_H
#define NG_LOADER_EMBEDDED_H

#include "embed/embedded.h"
#include "store/records.h"

// Adds the files whose names start with `prefix`, which are laid out as in a mod's names/. Messages
// show them in the folder `root`. They aren't validated here, since a test does that.
ng_source *ng_add_embedded(namegen *ng, ng_pack *pack, namegen_text root,
                           const ng_embedded_file *files, namegen_text prefix);

#endif
