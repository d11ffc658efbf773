// Ids, and the stacks of definitions and extensions that packs place on them.
#ifndef NG_SYMBOL_H
#define NG_SYMBOL_H

#include "store/records.h"

struct ng_symbols *ng_symbols_new(namegen *ng);

// ---- Finding symbols ----
// While a source is read, each look-up is noted as one of its questions.

// Folds the name first. NULL if there is none.
ng_symbol *ng_find_symbol(const namegen *ng, namegen_text name);
// The symbol whose generator an id stands for: its own, or `generic` for a hat without a file.
ng_symbol *ng_resolve(const namegen *ng, namegen_text id);
// Modifiers have symbols of their own. These take and give folded names, sorted.
ng_symbol *ng_find_modifier_symbol(const namegen *ng, namegen_text key);
ng_texts ng_modifier_keys(const namegen *ng, ng_pool *pool);
// Blocked text is kept as extensions of this symbol, whose id is empty.
ng_symbol *ng_blocked_symbol(const namegen *ng);
namegen_text ng_key_of(const ng_symbol *symbol);
size_t ng_symbol_count(const namegen *ng);
// Walks the winner of each id, in no order. `*cursor` starts at 0. NULL after the last.
ng_placement *ng_next_winner(const namegen *ng, size_t *cursor);

// ---- A symbol's stacks ----

// Rings of placements in pack order, hidden ones included.
const ng_ring *ng_definitions_of(const ng_symbol *symbol);
const ng_ring *ng_extensions_of(const ng_symbol *symbol);

// Each primary language has rings of its own, so that no look-up walks those of the others.
typedef struct {
  const ng_ring *definitions, *extensions;
} ng_translations;

// All that may cover this language, and all that may cover the visible one.
ng_translations ng_translations_into(const namegen *ng, const ng_symbol *symbol,
                                     namegen_text language);
ng_translations ng_translations_of(const namegen *ng, const ng_symbol *symbol);
// The first translated definition, of any language. NULL if there is none.
const ng_placement *ng_first_translation(const ng_symbol *symbol);

// In a pack, translations come last, and "pt" comes before "pt-BR".
bool ng_comes_before(const ng_placement *a, const ng_placement *b);
// NULL if the symbol has no visible definition, or is NULL itself.
ng_placement *ng_winner(const namegen *ng, const ng_symbol *symbol);
const ng_placement *ng_last_extension(const namegen *ng, const ng_symbol *symbol);
// Changes with the stacks, and with what is visible of them. 0 for NULL.
uint64_t ng_visible_version(const namegen *ng, const ng_symbol *symbol);
bool ng_is_referred_to(const ng_symbol *symbol);

// ---- What is visible ----

// A pack is built with later packs hidden, as it would be on a fresh start. NULL shows them again.
void ng_hide_packs_after(namegen *ng, const ng_pack *pack);
// The language that requests show their names in. Absent for none.
void ng_choose_language(namegen *ng, namegen_text tag);
namegen_text ng_chosen_language(const namegen *ng);
// Makes a language visible, or none, for loading or checking its files. It starts an epoch.
void ng_show_language(namegen *ng, namegen_text tag);
bool ng_is_visible(const namegen *ng, const ng_placement *placement);

// ---- Changing them ----

// Makes the symbol if need be. It goes again when the call is over, unless something uses it.
ng_symbol *ng_intern(namegen *ng, namegen_text key);
ng_symbol *ng_intern_definition(namegen *ng, const ng_definition *definition);
void ng_link_placement(namegen *ng, ng_placement *placement);
void ng_unlink_placement(namegen *ng, ng_placement *placement);
// Makes a hat leave out its lines that name no generator.
void ng_drop_missing_lines(namegen *ng, ng_placement *placement);
// Takes back the changes since the journal had `mark` records.
void ng_undo(namegen *ng, size_t mark);
// Ends a call: frees what its changes left unused.
void ng_sweep_symbols(namegen *ng);

// Walks the symbols that this call may have changed. NULL comes before the first and after the
// last.
const ng_symbol *ng_next_touched(const namegen *ng, const ng_symbol *symbol);
// Whether this call took away a generator that something still refers to.
bool ng_has_vanished(const namegen *ng, const ng_symbol *symbol);
// The serial of the latest change to this symbol's stacks, and to any symbol's.
uint64_t ng_revision_of(const ng_symbol *symbol);
uint64_t ng_latest_revision(const namegen *ng);

// ---- What is made from a symbol's stacks, such as its nodes ----

// NULL if there is none, or the stacks have changed since it was set.
const void *ng_product_of(const ng_symbol *symbol);
// The symbol takes over the pool that the product lives in, and frees the last one.
void ng_set_product(namegen *ng, ng_symbol *symbol, const void *product, ng_pool *pool);

#endif
