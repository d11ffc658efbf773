// Ids, and the stacks of definitions and extensions that packs place on them.
#ifndef NG_SYMBOL_H
#define NG_SYMBOL_H

#include "library/state.h"

// A symbol's nodes, and what they were made from.
typedef struct ng_assembled {
  ng_pool *pool;
  uint64_t revision;
  const ng_placement *winner, *last_extension;
  uint64_t epoch; // 0 unless they hold for one epoch only.
  const ng_definition *definition;
  ng_generator generator;
} ng_assembled;

void ng_symbol_init(ng_symbol *symbol);
// Makes the symbol if need be. Call it before changing one, so that it is looked at afterwards.
ng_symbol *ng_intern(namegen *ng, namegen_text key);
void ng_touch(namegen *ng, ng_symbol *symbol);
// Frees what the call's changes left unused.
void ng_sweep_symbols(namegen *ng);

// Folds the name first. NULL if there is none.
ng_symbol *ng_find_symbol(const namegen *ng, namegen_text name);

bool ng_is_in_sight(const namegen *ng, const ng_placement *placement);
// NULL if the symbol has no definition, or is NULL itself.
ng_placement *ng_winner(const namegen *ng, const ng_symbol *symbol);
const ng_placement *ng_last_extension(const namegen *ng, const ng_symbol *symbol);
// The symbol whose generator an id stands for: its own, or `generic` for a hat without a file.
ng_symbol *ng_resolve(const namegen *ng, namegen_text id);

void ng_link_placement(namegen *ng, ng_placement *placement);
void ng_unlink_placement(namegen *ng, ng_placement *placement);
// Says that the symbol's generator may be different now.
void ng_revise(namegen *ng, ng_symbol *symbol);
// Puts the packs after `pack` out of sight, or none if it is NULL.
void ng_set_horizon(namegen *ng, const ng_pack *pack);
// Takes back the changes since the journal had `mark` records.
void ng_undo(namegen *ng, size_t mark);

#endif
