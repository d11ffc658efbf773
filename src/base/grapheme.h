// What a reader takes for one letter, such as é or प्री. Releases of utf8proc differ on that.
#ifndef NG_GRAPHEME_H
#define NG_GRAPHEME_H

#include "base/text.h"

// The text is valid, and starts with a letter or a digit.
namegen_text ng_first_grapheme(namegen_text text);

#endif
