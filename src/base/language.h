// Language tags, such as "pt-BR", and which of them will do for a reader of which.
#ifndef NG_LANGUAGE_H
#define NG_LANGUAGE_H

#include "base/letter_case.h"
#include "base/text.h"

// A language that data is read in. Zeroed, it is none, and leaves the mods' own text.
typedef struct {
  namegen_text tag; // Translations that cover this are visible. May be absent.
  uint64_t id;      // Two with the same id see the same data.
  ng_casing casing;
} ng_language;

#define NG_NO_LANGUAGE ((ng_language){.id = 0})

// None for absent text. It points to the tag.
ng_language ng_language_for(namegen_text tag);

// Subtags of letters and digits, with `-` or `_` between them.
bool ng_is_language_tag(namegen_text text);

// The same for all ways to write one tag, such as "zh_TW" and "zh-Hant-TW". It is a path: the keys
// of the languages that the tag falls back to are its beginnings, up to a `-`.
namegen_text ng_language_key(ng_pool *pool, namegen_text tag);
// Whether text in `broad` will do for a reader of `narrow`, as "pt" does for "pt-BR" and for "pt".
bool ng_language_covers(namegen_text broad, namegen_text narrow);
// A hash of the language alone. A tag has the same as all that it covers.
uint64_t ng_primary_language(namegen_text tag);
// Of two tags that cover a third, the one that is nearer to it has more. 0 for absent text.
size_t ng_language_depth(namegen_text tag);

// With codes for names and for old codes, in the usual letter case: "pt-BR" for "brazilian".
namegen_text ng_standard_tag(ng_pool *pool, namegen_text tag);
// Whether we know the word as a language, such as "German"; and as a country or a script.
bool ng_is_language_name(namegen_text word);
bool ng_is_subtag_name(namegen_text word);

// The common one for absent text.
ng_casing ng_casing_of(namegen_text tag);

#endif
