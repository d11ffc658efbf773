// What a reader's language makes a difference to.
#ifndef NG_CATALOG_LANGUAGE_H
#define NG_CATALOG_LANGUAGE_H

#include "store/symbol.h"

// None if nothing is shown otherwise for that tag, which may be absent. It points to the tag.
ng_language ng_language_of_reader(namegen *ng, namegen_text tag);
// The instance's choice. A script has none.
ng_language ng_language_of_requests(namegen *ng);
// The tag of the nearest translation that the language sees. Absent if it sees none.
namegen_text ng_translation_tag(namegen *ng, ng_language language);

// A hash of all that the names of a generator are shown with, or 0 if that is all own text. For a
// faction or a pattern it takes the root, and `symbol` is NULL.
uint64_t ng_translation_version(namegen *ng, ng_language language, const ng_symbol *symbol,
                                const ng_node *root);

#endif
