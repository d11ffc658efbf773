// Makes nodes of what an id means in the visible language, and keeps them until that changes.
#ifndef NG_ASSEMBLED_H
#define NG_ASSEMBLED_H

#include "store/symbol.h"

// A definition with its extensions, and the nodes that they give.
typedef struct {
  const ng_definition *definition;
  ng_generator generator;
  uint64_t serial; // No other assembly has it, even one that had its address.
} ng_assembled;

// The symbol must have a winner.
const ng_assembled *ng_assembled_of(namegen *ng, ng_symbol *symbol);
// The same for what an alias stands for.
const ng_assembled *ng_behind_aliases(namegen *ng, ng_symbol *symbol);

// How an instance's scope resolves references, and tells when their targets change.
void ng_resolve_link(ng_scope *scope, ng_link *link);
uint64_t ng_target_version(ng_scope *scope, const ng_link *link);

// Assembles the symbol if it is an extended Markov chain; and each such that this call has changed.
void ng_assemble_chain(namegen *ng, const ng_symbol *symbol);
void ng_assemble_changed_chains(namegen *ng);
// Whether a call that is about to extend the symbol should assemble it ahead of any request. Of
// several in a row only the first does, or they would take quadratic time.
bool ng_wants_chain_at_once(const namegen *ng, const ng_symbol *symbol);
void ng_assemble_ahead(namegen *ng, ng_symbol *symbol);

#endif
