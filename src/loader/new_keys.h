// Lets an extension of a family bring keys of its own.
#ifndef NG_NEW_KEYS_H
#define NG_NEW_KEYS_H

#include "store/records.h"

// Empty defaults for the new keys that the document both picks and gives rules to, which it then
// extends as it does any other. Place them just before it. NULL if it has none.
const ng_document *ng_new_keys_of(namegen *ng, const ng_document *document);

#endif
