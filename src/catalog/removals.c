#include "catalog/removals.h"

#include "catalog/family.h"
#include "common/prices.h"
#include "format/removal.h"
#include "store/extensions.h"

static void add_removal(ng_removals *r, const ng_placement *removal) {
  const ng_table *entries = removal->definition->sections.items[0];
  for (size_t i = 0; i < entries->count; i++) {
    ng_fold_space space;
    namegen_text key =
        ng_entry_key(r->scratch, &r->key, r->winner->definition, ng_entry(entries, i), &space);
    bool is_new;
    uint64_t *rank = ng_memo(r->scratch, &r->ranks, key, sizeof *rank, &is_new);
    if (*rank < removal->source->pack->rank) *rank = removal->source->pack->rank;
  }
}

static void add_removals(namegen *ng, ng_removals *removals, const ng_symbol *symbol) {
  ng_extensions all = ng_extensions_in_effect(ng, symbol);
  NG_EACH_EXTENSION(placement, all) {
    if (!placement->document->removes) continue;
    add_removal(removals, placement);
    ng->scope.work +=
        NG_PRICE_OF_A_COMPILED_BYTE * placement->definition->sections.items[0]->text.count;
  }
}

ng_removals ng_removals_of(namegen *ng, ng_pool *scratch, const ng_placement *winner) {
  ng_removals removals = {.scratch = scratch, .winner = winner};
  add_removals(ng, &removals, winner->symbol);
  const ng_symbol *family = ng_family_of(ng, winner);
  if (family) add_removals(ng, &removals, family);
  return removals;
}

// A removal reaches the winner wherever that stands, but no extension of a later pack.
static bool is_removed(ng_removals *r, const ng_placement *owner, namegen_text entry) {
  ng_fold_space space;
  namegen_text written = ng_written_entry(r->scratch, &r->written, owner->definition, entry);
  const uint64_t *rank =
      ng_map_get(&r->ranks, ng_entry_key(r->scratch, &r->key, owner->definition, written, &space));
  return rank && (owner == r->winner || owner->source->pack->rank <= *rank);
}

const ng_table *ng_prune(ng_pool *pool, ng_removals *removals, const ng_placement *owner,
                         const ng_table *section) {
  if (removals->ranks.count == 0 || !ng_gives_text(owner->definition, section)) return section;
  size_t first = 0;
  while (first < section->count && !is_removed(removals, owner, ng_entry(section, first))) first++;
  if (first == section->count) return section;
  ng_table *left = ng_table_like(pool, section);
  left->pruned_id = removals->winner->definition->id;
  for (size_t i = 0; i < section->count; i++) {
    if (i < first || !is_removed(removals, owner, ng_entry(section, i)))
      ng_table_copy_row(pool, left, (ng_row){section, i});
  }
  return left;
}
