#ifndef NG_REQUEST_LANGUAGE_H
#define NG_REQUEST_LANGUAGE_H

#include "store/instance.h"

// The tags of the translations that are loaded, sorted, as the first pack with each spells it.
ng_texts ng_languages(namegen *ng);

#endif
