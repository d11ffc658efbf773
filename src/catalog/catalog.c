#include "catalog/catalog.h"

#include <stdlib.h>

#include "base/unicode.h"
#include "catalog/private.h"
#include "common/prices.h"
#include "store/questions.h"
#include "store/symbol.h"

#define FACTION_SUFFIX NG_TEXT(".team_names")

static int compare_keys(const void *a, const void *b) {
  return ng_compare((*(ng_placement *const *)a)->definition->key,
                    (*(ng_placement *const *)b)->definition->key);
}

static const ng_placements *sorted_winners(namegen *ng, ng_pool *pool) {
  ng_placements *winners = NG_NEW(pool, ng_placements);
  size_t cursor = 0;
  for (ng_placement *winner; (winner = ng_next_winner(ng, &cursor));)
    NG_PUSH(pool, *winners, winner);
  if (winners->count > 1) qsort(winners->items, winners->count, sizeof(void *), compare_keys);
  return winners;
}

const ng_placements *ng_winners_unasked(namegen *ng) {
  ng_visible_catalog *catalog = ng_visible_catalog_of(ng);
  if (!catalog->winners) catalog->winners = sorted_winners(ng, catalog->pool);
  catalog->winners_bill.work = catalog->winners->count * NG_PRICE_OF_AN_ID;
  ng_pay(&ng->scope.meter, &catalog->winners_bill);
  return catalog->winners;
}

const ng_placements *ng_winners(namegen *ng) {
  ng_ask_which_ids_exist(ng);
  return ng_winners_unasked(ng);
}

size_t ng_first_from(const ng_placements *sorted, namegen_text key) {
  size_t low = 0, high = sorted->count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (ng_compare(sorted->items[middle]->definition->key, key) < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

static const ng_placements *those_that(ng_pool *pool, const ng_placements *all,
                                       bool (*passes)(const ng_placement *placement)) {
  ng_placements *passing = NG_NEW(pool, ng_placements);
  for (size_t i = 0; i < all->count; i++) {
    if (passes(all->items[i])) NG_PUSH(pool, *passing, all->items[i]);
  }
  return passing;
}

static bool is_faction(const ng_placement *winner) {
  namegen_text key = winner->definition->key;
  return key.length > FACTION_SUFFIX.length && ng_ends_with(key, FACTION_SUFFIX);
}

const ng_placements *ng_factions_unasked(namegen *ng) {
  const ng_placements *winners = ng_winners_unasked(ng);
  ng_visible_catalog *catalog = ng_visible_catalog_of(ng);
  if (!catalog->factions) catalog->factions = those_that(catalog->pool, winners, is_faction);
  return catalog->factions;
}

const ng_placements *ng_factions(namegen *ng) {
  ng_ask_which_ids_exist(ng);
  return ng_factions_unasked(ng);
}

static bool is_added(const ng_placement *placement) {
  return placement->source->pack->kind != NG_BUILTIN_PACK;
}

const ng_placements *ng_default_factions(namegen *ng) {
  const ng_placements *all = ng_factions(ng);
  ng_visible_catalog *catalog = ng_visible_catalog_of(ng);
  if (catalog->default_factions) return catalog->default_factions;
  const ng_placements *added = those_that(catalog->pool, all, is_added);
  return catalog->default_factions = added->count > 0 ? added : all;
}

static const ng_placement *find_child(namegen *ng, namegen_text id, namegen_text name) {
  if (id.length == 0 || id.length + name.length > NG_MAX_FOLDED_BYTES) return NULL;
  char child[NG_MAX_FOLDED_BYTES + 1]; // A load asks this of every generator, so it keeps nothing.
  memcpy(child, id.bytes, id.length);
  child[id.length] = '.';
  if (name.length > 0) memcpy(child + id.length + 1, name.bytes, name.length);
  return ng_winner(ng, ng_find_symbol(ng, (namegen_text){child, id.length + 1 + name.length}));
}

const ng_placement *ng_find_faction(namegen *ng, namegen_text id) {
  return find_child(ng, id, NG_TEAM_NAMES);
}

namegen_text ng_faction_id(const ng_placement *faction) {
  return ng_stem(faction->definition->id);
}

const ng_placement *ng_find_slot(namegen *ng, const ng_placement *faction, namegen_text name) {
  return find_child(ng, ng_faction_id(faction), name);
}

// Two spellings of the faction may differ in length, but not in their number of dots.
namegen_text ng_slot_name(const ng_placement *faction, const ng_placement *slot) {
  namegen_text name = slot->definition->id, skipped;
  for (namegen_text rest = ng_faction_id(faction); ng_split(&rest, '.', &skipped);) {
    ng_split(&name, '.', &skipped);
  }
  return name;
}

bool ng_is_name_slot(const ng_placement *faction, const ng_placement *slot) {
  namegen_text name = ng_skip(slot->definition->key, ng_stem(faction->definition->key).length + 1);
  return slot != faction && !ng_equal(name, NG_HATS);
}
