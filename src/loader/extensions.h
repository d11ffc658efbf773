// Tells the author of an extension why it doesn't fit its generator.
#ifndef NG_LOADER_EXTENSIONS_H
#define NG_LOADER_EXTENSIONS_H

#include "store/records.h"

// Why an extension adds nothing, or less than it says, or NULL.
const char *ng_extension_fault(namegen *ng, const ng_definition *extension);

#endif
