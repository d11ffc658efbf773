// Language tags, such as "pt-BR". They compare without letter case, and `_` is `-`.
#ifndef NG_LANGUAGE_H
#define NG_LANGUAGE_H

#include "base/letter_case.h"
#include "base/text.h"

bool ng_is_language_tag(namegen_text text);
// Whether text in `broad` will do for a reader of `narrow`, as "pt" does for "pt-BR" and for "pt".
bool ng_language_covers(namegen_text broad, namegen_text narrow);
// The same for all spellings of one tag.
namegen_text ng_language_key(ng_pool *pool, namegen_text tag);
// The common one for absent text.
ng_casing ng_casing_of(namegen_text tag);

#endif
