// Says what an unknown id or faction may have been meant to be.
#ifndef NG_SUGGEST_H
#define NG_SUGGEST_H

#include "base/spelling.h"
#include "format/document/document.h"

// False once this call has spent enough on suggestions. ng_consider_ids then considers none. So
// these only word a message: whether there is one must rest on base/dictionary.h, or on no
// spelling.
bool ng_may_suggest(namegen *ng);
void ng_consider_id(namegen *ng, ng_speller *speller, namegen_text id);
void ng_consider_ids(namegen *ng, ng_speller *speller);
// ng_consider_modifiers, within the budget.
void ng_suggest_modifier(namegen *ng, ng_speller *speller);
void ng_consider_rules(namegen *ng, ng_speller *speller, const ng_definition *definition);
// The end of a message about an id that is a faction's, a file's with only one list, or of a stock
// pack that isn't loaded. NULL for any other.
const char *ng_hint_for_id(namegen *ng, namegen_text id);
_Noreturn void ng_fail_unknown_id(namegen *ng, namegen_text id, bool may_be_faction);
_Noreturn void ng_fail_unknown_faction(namegen *ng, namegen_text id);

#endif
