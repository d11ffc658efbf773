// Warns of rules that load, but are unlikely to give the names that their author meant.
#ifndef NG_GRAMMAR_SLIPS_H
#define NG_GRAMMAR_SLIPS_H

#include "format/document/reader.h"

typedef struct {
  ng_table *table;
  bool is_reached; // From `main`.
} ng_grammar_rule;

// Call it once the references are recorded. `rules` leads from each name to its ng_grammar_rule.
void ng_detect_grammar_slips(ng_reader *reader, const ng_definition *grammar, const ng_map *rules);

#endif
