// The stock peoples in their own writing, for readers of their language. It is a translation that
// the data holds already: in the column `native`, and the rules whose names start so.
#ifndef NG_NATIVE_H
#define NG_NATIVE_H

#include "store/symbol.h"

// The language of a people that covers this tag, or absent text.
namegen_text ng_native_language_for(namegen_text tag);
// Whether the id is of the visible language's people.
bool ng_is_native(const namegen *ng, const ng_symbol *symbol);
// The result lives in `pool`.
const ng_definition *ng_in_native_writing(const namegen *ng, ng_pool *pool, const ng_symbol *symbol,
                                          const ng_definition *merged);

#endif
