// What a key's rule has besides text, as it is kept in an entry: picks of keys, and actions.
#ifndef NG_DIRECTIVE_H
#define NG_DIRECTIVE_H

#include "generator/node/node.h"

typedef enum {
  NG_NO_DIRECTIVE,
  NG_PICK_KEY = '#',
  NG_BEGIN_ACTION = '[', // Up to its end is the rule whose text it sets.
  NG_BEGIN_OR = ',',     // The same, for a further rule of the action before it.
  NG_POP_KEY = '-',
  NG_BEGIN_SCOPE = '(', // Up to its end are actions, and the one pick that they are for.
  NG_END = ')',
} ng_directive;

typedef struct {
  namegen_text name, setting; // The key as it is spelled, and as settings name it.
  namegen_text id;            // Of the grammar that holds it. Empty for an input.
  size_t section;             // In that grammar.
  ng_texts steps;
} ng_key_pick;

// The text of an action, or of a pop, is the key of its setting.
void ng_append_directive(ng_pool *pool, ng_buffer *entry, ng_directive directive,
                         namegen_text text);
void ng_append_key_pick(ng_pool *pool, ng_buffer *entry, const ng_key_pick *pick);

// The step that one of a pick's `steps` stands for. It points to that text.
ng_step ng_step_of_pick(ng_pool *pool, namegen_text spelling);
// For an entry of text and directives.
const ng_node *ng_directives_node(ng_pool *pool, ng_row at);
// Roughly what its nodes take. 0 for an entry without directives.
uint64_t ng_directives_bytes(namegen_text entry);

#endif
