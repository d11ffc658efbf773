#ifndef NG_REQUEST_LANGUAGE_H
#define NG_REQUEST_LANGUAGE_H

#include "store/instance.h"

// The tags of the translations that are loaded, sorted, as the first pack with each spells it.
ng_texts ng_languages(namegen *ng);
// The tag of a tag or a locale, which is absent for none. Fails if the text is neither.
namegen_text ng_language_meant_by(namegen *ng, namegen_text locale);

#endif
