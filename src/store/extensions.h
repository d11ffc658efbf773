// Walks the extensions and removals that count for a symbol, in pack order.
#ifndef NG_EXTENSIONS_H
#define NG_EXTENSIONS_H

#include "store/records.h"

typedef struct {
  const namegen *ng;
  const ng_ring *untranslated_ring, *translated_ring;
  const ng_placement *untranslated, *translated; // The next of each ring.
  uint64_t first_rank;                           // Untranslated extensions count from this pack on.
} ng_extensions;

ng_extensions ng_extensions_in_effect(const namegen *ng, const ng_symbol *symbol);
// NULL after the last.
const ng_placement *ng_next_extension(ng_extensions *all);

// False for a removal, and for an extension of another kind.
static inline bool ng_adds_to(const ng_placement *extension, const ng_placement *winner) {
  return !extension->document->removes && extension->definition->kind == winner->definition->kind;
}

// Whether it is an extension that refers to nothing, and so can't break what it extends.
bool ng_adds_only_text(const ng_placement *placement);

// NOLINTBEGIN(bugprone-macro-parentheses): this declares a variable.
#define NG_EACH_EXTENSION(item, all)                                                               \
  for (const ng_placement *item; (item = ng_next_extension(&(all)));)
// NOLINTEND(bugprone-macro-parentheses)

#endif
