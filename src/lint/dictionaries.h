// The words that a check looks for misspellings of. Each dictionary is made when it is first asked
// for, and lasts as long as ng_call_memo's records do.
#ifndef NG_LINT_DICTIONARIES_H
#define NG_LINT_DICTIONARIES_H

#include "base/dictionary.h"
#include "format/document/document.h"

ng_dictionary *ng_id_dictionary(namegen *ng);
// Empty for a kind without rules.
ng_dictionary *ng_rule_dictionary(namegen *ng, const ng_definition *definition);
// A column's cells, and the items between their commas.
ng_dictionary *ng_value_dictionary(namegen *ng, const ng_table *table, namegen_text key);

#endif
