// Joins the definition that wins an id with its extensions, and makes nodes of the whole.
#ifndef NG_MERGE_H
#define NG_MERGE_H

#include "base/matcher.h"
#include "store/symbol.h"

// A definition with its extensions, and the nodes that they give.
typedef struct {
  const ng_definition *definition;
  ng_generator generator;
  uint64_t serial; // No other assembly has it, even one that had its address.
} ng_assembled;

// The symbol must have a winner. It is that winner's own definition if nothing is added to it.
const ng_definition *ng_merge(namegen *ng, ng_pool *pool, const ng_symbol *symbol);
// Kept until the symbol changes. It must have a winner.
const ng_assembled *ng_assembled_of(namegen *ng, ng_symbol *symbol);
// The same for what an alias stands for.
const ng_assembled *ng_behind_aliases(namegen *ng, ng_symbol *symbol);
// How an instance's scope resolves references.
const ng_node *ng_resolve_node(ng_scope *scope, const ng_link *link);

// Each blocked string, folded.
ng_texts ng_blocked_strings(namegen *ng);
// Kept until the blocked text changes. NULL if there is none.
const ng_matcher *ng_blocked_matcher(namegen *ng);

#endif
