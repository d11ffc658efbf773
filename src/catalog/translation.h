// Gives a translation what it lacks of its original, so that a translator only has to write text:
// weights, columns, rules, and the entries that other mods have added.
#ifndef NG_TRANSLATION_H
#define NG_TRANSLATION_H

#include "store/symbol.h"

// Both definitions are merged. The result lives in `pool`, or is `translated` itself. It sets
// `*depends_on_ids` if another id's coming or going could change it.
const ng_definition *ng_complete_translation(namegen *ng, ng_pool *pool, const ng_symbol *symbol,
                                             const ng_definition *translated,
                                             const ng_definition *original, bool *depends_on_ids);

#endif
