// Reads the names that systems give their locales, such as "sr_RS.UTF-8@latin".
#ifndef NG_SYSTEM_LOCALE_H
#define NG_SYSTEM_LOCALE_H

#include "base/text.h"

// The locale's language tag: the text itself if it is one, and not a name such as "koreana". Empty
// for a locale without a language, such as "C", and absent for text that is no locale.
namegen_text ng_tag_of_locale(ng_pool *pool, namegen_text locale);

#endif
