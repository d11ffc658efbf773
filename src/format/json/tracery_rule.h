// Splits one of Tracery's rules into text, picks and actions.
#ifndef NG_TRACERY_RULE_H
#define NG_TRACERY_RULE_H

#include "format/document/reader.h"
#include "generator/node/directive.h"

typedef struct {
  ng_directive directive; // NG_NO_DIRECTIVE for plain text.
  namegen_text text;      // Or the key that is picked, set or popped. An action may have none.
  namegen_text modifiers; // Of a pick, with dots between them. Absent if it has none.
} ng_rule_piece;

typedef NG_ARRAY(ng_rule_piece) ng_rule_pieces;

// Whether it has a `#key#`, or starts with an action that sets a key.
bool ng_has_tracery_marks(namegen_text rule);
// Adds the rule's pieces, which for a plain one are all text. Returns false, and adds none, after
// reporting why it is left out.
bool ng_split_rule(ng_reader *reader, namegen_text rule, bool is_plain, uint32_t line,
                   ng_rule_pieces *pieces);

#endif
