// The fields of a syllable set, and the rules that put them together, such as `%25Old_$s$30e`.
#ifndef NG_SET_RULE_H
#define NG_SET_RULE_H

#include "format/document/reader.h"

// A set's sections are named as its fields are.
#define NG_RULES NG_TEXT("rules")
#define NG_ILLEGAL NG_TEXT("illegal")

bool ng_is_set_field(namegen_text name);
const char *ng_suggest_set_field(ng_pool *pool, namegen_text name);

// Reports the slips in a set's rules. Returns false if no rule could ever be picked.
bool ng_check_rules(ng_reader *reader, const ng_definition *set);

#endif
