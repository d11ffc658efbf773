#include "catalog/removals.h"

#include "catalog/family.h"
#include "common/prices.h"
#include "format/formats.h"
#include "format/removal.h"
#include "store/call.h"
#include "store/extensions.h"

// One more than the rank of the last pack, or 0.
typedef struct {
  uint64_t in_any, in_translation;
} reach;

static void add_removal(ng_removals *r, const ng_placement *removal) {
  const ng_table *entries = removal->definition->sections.items[0];
  for (size_t i = 0; i < entries->count; i++) {
    ng_fold_space space;
    namegen_text key =
        ng_entry_key(r->scratch, &r->key, r->winner->definition, ng_entry(entries, i), &space);
    bool is_new;
    reach *last = ng_memo(r->scratch, &r->ranks, key, sizeof *last, &is_new);
    uint64_t end = removal->source->pack->rank + 1;
    if (last->in_any < end) last->in_any = end;
    if (removal->source->translation && last->in_translation < end) last->in_translation = end;
  }
}

static void add_removals(namegen *ng, ng_removals *removals, const ng_symbol *symbol) {
  ng_extensions all = ng_extensions_in_effect(ng, symbol);
  NG_EACH_EXTENSION(placement, all) {
    if (!placement->document->removes) continue;
    add_removal(removals, placement);
    ng->scope.meter.work +=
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

static reach reach_of(ng_removals *r, const ng_placement *owner, namegen_text entry) {
  ng_fold_space space;
  namegen_text written = ng_written_entry(r->scratch, &r->written, owner->definition, entry);
  const reach *found =
      ng_map_get(&r->ranks, ng_entry_key(r->scratch, &r->key, owner->definition, written, &space));
  return found ? *found : (reach){0};
}

// A removal reaches the winner wherever that stands, but no extension of a later pack.
static bool reaches(const ng_removals *r, uint64_t end, const ng_placement *owner) {
  return end > (owner == r->winner ? 0 : owner->source->pack->rank);
}

static bool is_removed(ng_removals *r, const ng_placement *owner, namegen_text entry) {
  return reaches(r, reach_of(r, owner, entry).in_any, owner);
}

// An untranslated removal only takes a translated entry's odds. It may still be the translation of
// one that has stayed.
const ng_table *ng_prune(ng_pool *pool, ng_removals *removals, const ng_placement *owner,
                         const ng_table *section) {
  if (removals->ranks.count == 0 || !ng_gives_text(owner->definition, section)) return section;
  size_t first = 0;
  while (first < section->count && !is_removed(removals, owner, ng_entry(section, first))) first++;
  if (first == section->count) return section;
  ng_table *left = ng_table_like(pool, section);
  left->pruned_id = &removals->winner->definition->id;
  const ng_traits *traits = ng_traits_of(owner->definition);
  bool may_stay = owner->source->translation && (traits->is_list || traits->has_rules);
  for (size_t i = 0; i < section->count; i++) {
    reach last = i < first ? (reach){0} : reach_of(removals, owner, ng_entry(section, i));
    if (reaches(removals, may_stay ? last.in_translation : last.in_any, owner)) continue;
    ng_table_copy_row(pool, left, (ng_row){section, i});
    if (reaches(removals, last.in_any, owner)) ng_table_set_weight(pool, left, NG_NO_WEIGHT);
  }
  return left;
}

// ---- Loops ----
// A section finishes as it did before if it refers to nothing, loses nothing, or keeps plain text.

typedef struct {
  namegen *ng;
  ng_removals own; // Of the one removal.
  ng_removals all; // Gathered when they are first needed.
} exit_search;

typedef struct {
  bool loses_entry, keeps_text;
} section_fate;

static bool is_text(const ng_table *section, size_t index) {
  static const char STARTS[] = {NG_REFERENCE_START, NG_EXPRESSION_START, NG_DIRECTIVE_START, 0};
  return !ng_holds_any(ng_entry(section, index), STARTS) &&
         ng_entry_weight(section, index) != NG_NO_WEIGHT;
}

static bool is_kept(exit_search *search, const ng_placement *owner, namegen_text entry) {
  if (search->all.winner != search->own.winner)
    search->all = ng_removals_of(search->ng, search->own.scratch, search->own.winner);
  return !is_removed(&search->all, owner, entry);
}

static void follow_section(exit_search *search, const ng_placement *owner, const ng_table *section,
                           section_fate *fate) {
  for (size_t i = 0; i < section->count && !fate->keeps_text; i++) {
    namegen_text entry = ng_entry(section, i);
    search->ng->scope.meter.work += 1 + entry.length;
    if (is_removed(&search->own, owner, entry)) {
      fate->loses_entry = true;
    } else if (is_text(section, i) && is_kept(search, owner, entry)) {
      fate->keeps_text = true;
    }
  }
}

// The winner, and what is added to it.
static ng_placements parts_of(namegen *ng, ng_pool *pool, const ng_placement *winner) {
  ng_placements parts = {0};
  NG_PUSH(pool, parts, (ng_placement *)winner);
  ng_extensions all = ng_extensions_in_effect(ng, winner->symbol);
  NG_EACH_EXTENSION(extension, all) {
    if (ng_adds_to(extension, winner)) NG_PUSH(pool, parts, (ng_placement *)extension);
  }
  return parts;
}

static bool may_lose_a_way_out(exit_search *search, const ng_placement *winner) {
  const ng_traits *traits = ng_traits_of(winner->definition);
  if (!traits->has_rules && !traits->is_list) return true;
  ng_pool *pool = search->own.scratch;
  search->own.winner = winner;
  ng_placements parts = parts_of(search->ng, pool, winner);
  ng_map fates = {0}; // Of the sections that have references, by name.
  for (size_t p = 0; p < parts.count; p++) {
    const ng_definition *part = parts.items[p]->definition;
    search->ng->scope.meter.work += part->sections.count;
    for (size_t i = 0; i < part->sections.count; i++) {
      const ng_table *section = part->sections.items[i];
      bool is_new;
      if (section->has_references)
        ng_memo(pool, &fates, section->name, sizeof(section_fate), &is_new);
    }
  }
  for (size_t p = 0; p < parts.count; p++) {
    const ng_definition *part = parts.items[p]->definition;
    for (size_t i = 0; i < part->sections.count; i++) {
      section_fate *fate = ng_map_get(&fates, part->sections.items[i]->name);
      if (fate) follow_section(search, parts.items[p], part->sections.items[i], fate);
    }
  }
  for (size_t i = 0; i < fates.capacity; i++) {
    const section_fate *fate = fates.slots[i].value;
    if (fate && fate->loses_entry && !fate->keeps_text) return true;
  }
  return false;
}

bool ng_may_take_a_way_out(namegen *ng, const ng_placement *removal) {
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  const ng_placement *winner = ng_winner(ng, removal->symbol);
  exit_search search = {ng, .own = {.scratch = pool, .winner = winner}};
  add_removal(&search.own, removal);
  bool may = may_lose_a_way_out(&search, winner);
  ng_placements keys = ng_keys_of(ng, pool, winner);
  for (size_t i = 0; i < keys.count && !may; i++) may = may_lose_a_way_out(&search, keys.items[i]);
  ng_pool_free(pool);
  return may;
}
