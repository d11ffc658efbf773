// Joins the definition that wins an id with its extensions, and makes nodes of the whole.
#ifndef NG_MERGE_H
#define NG_MERGE_H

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
// How an instance's scope resolves references, and tells when their targets change.
const ng_node *ng_resolve_node(ng_scope *scope, const ng_link *link);
uint64_t ng_target_version(ng_scope *scope, const ng_link *link);

// Assembles the symbol if it is an extended Markov chain; and each such that this call has changed.
void ng_assemble_chain(namegen *ng, const ng_symbol *symbol);
void ng_assemble_changed_chains(namegen *ng);
// Whether a call that is about to extend the symbol should assemble it ahead of any request. Of
// several in a row only the first does, or they would take quadratic time.
bool ng_wants_chain_at_once(const namegen *ng, const ng_symbol *symbol);
void ng_assemble_ahead(namegen *ng, ng_symbol *symbol);

#endif
