// Questions about what an instance holds.
#include <math.h>

#include "catalog/catalog.h"
#include "catalog/language.h"
#include "catalog/suggest.h"
#include "catalog/target.h"
#include "common/prices.h"
#include "generator/analysis/count.h"
#include "generator/analysis/inputs.h"
#include "store/arguments.h"
#include "store/pack.h"
#include "store/short_path.h"
#include "store/symbol.h"

bool namegen_has(namegen *ng, namegen_text id) {
  if (!ng || !NG_IS_VALID(id)) return false;
  const ng_symbol *symbol = ng_find_symbol(ng, id);
  if (!symbol || ng_winner(ng, symbol) || ng->depth > 0) return ng_winner(ng, symbol);
  ng->scope.language = ng_language_for(ng_chosen_language(ng));
  bool is_in_language = ng_winner(ng, symbol);
  ng->scope.language = NG_NO_LANGUAGE;
  return is_in_language;
}

static namegen_status list_placements(namegen *ng, bool of_factions, const namegen_list **list) {
  NG_ENTER_FOR(ng, list);
  if (!of_factions) ng->scope.language = ng_language_of_requests(ng);
  const ng_placements *all = of_factions ? ng_factions(ng) : ng_winners(ng);
  ng_spend(ng, all->count * NG_PRICE_OF_AN_ID);
  ng_texts ids = {0};
  for (size_t i = 0; i < all->count; i++) {
    const ng_placement *item = all->items[i];
    NG_PUSH(ng_scratch(ng), ids, of_factions ? ng_faction_id(item) : item->definition->id);
  }
  ng_sort_distinct(&ids);
  return ng_leave_with_list(ng, &ids, list);
}

namegen_status namegen_list_ids(namegen *ng, const namegen_list **ids) {
  return list_placements(ng, false, ids);
}

namegen_status namegen_list_factions(namegen *ng, const namegen_list **factions) {
  return list_placements(ng, true, factions);
}

namegen_status namegen_list_packs(namegen *ng, const namegen_list **packs) {
  NG_ENTER_FOR(ng, packs);
  ng_refuse_in_script(ng, "packs");
  ng_texts names = {0};
  NG_EACH(const ng_pack, pack, *ng_all_packs(ng)) {
    if (pack->name.bytes && pack->state == NG_LIVE) NG_PUSH(ng_scratch(ng), names, pack->name);
  }
  return ng_leave_with_list(ng, &names, packs);
}

static namegen_list lower_and_sorted(namegen *ng, ng_texts names) {
  for (size_t i = 0; i < names.count; i++)
    names.items[i] = ng_lower_copy(ng_scratch(ng), names.items[i]);
  ng_sort_distinct(&names);
  ng_spend(ng, names.count * NG_PRICE_OF_AN_ID);
  return ng_copy_list(ng_result_pool(ng), ng_as_list(&names));
}

static ng_texts columns_of(namegen *ng, const ng_definition *definition) {
  const ng_table *table = definition->sections.items[0];
  ng_texts names = {0};
  for (size_t i = 0; i < table->columns.count; i++)
    NG_PUSH(ng_scratch(ng), names, table->columns.items[i].name);
  return names;
}

namegen_status namegen_get_info(namegen *ng, namegen_text id, const namegen_info **info) {
  NG_ENTER_FOR(ng, info);
  NG_CHECK_ARGUMENTS(ng, id);
  ng->scope.language = ng_language_of_requests(ng);
  const ng_placement *winner = ng_winner(ng, ng_find_symbol(ng, id));
  if (!winner) ng_fail_unknown_id(ng, id, false);
  const ng_target *target = ng_target_of(ng, winner->definition->id);
  namegen_info *result = NG_RESULT(ng, namegen_info);
  ng_pool *pool = ng_result_pool(ng);
  *result = (namegen_info){
      .id = ng_copy(pool, winner->definition->id),
      .pack = ng_copy(pool, ng_path_for_caller(ng, winner->document->author.pack)),
      .file = ng_copy(pool, ng_path_for_caller(ng, winner->document->author.file)),
      .kind = winner->definition->kind,
      .words = target->word_count,
      .count = ng_count_names(ng_scratch(ng), &ng->scope, target->prepared->node),
      .inputs =
          lower_and_sorted(ng, ng_find_inputs(ng_scratch(ng), &ng->scope, target->prepared->node)),
      .columns = lower_and_sorted(ng, columns_of(ng, target->assembled->definition)),
  };
  *info = result;
  return ng_leave(ng);
}

namegen_status namegen_get_faction(namegen *ng, namegen_text id, const namegen_faction **faction) {
  NG_ENTER_FOR(ng, faction);
  NG_CHECK_ARGUMENTS(ng, id);
  const ng_placement *found = ng_find_faction(ng, id);
  if (!found) ng_fail_unknown_faction(ng, id);
  namegen_faction *result = NG_RESULT(ng, namegen_faction);
  ng_pool *pool = ng_result_pool(ng);
  result->team_names = ng_copy(pool, found->definition->id);
  namegen_text prefix = found->definition->key;
  prefix.length -= NG_TEAM_NAMES.length;
  const ng_placements *all = ng_winners(ng);
  ng_texts slots = {0}, ids = {0};
  for (size_t i = ng_first_from(all, prefix); i < all->count; i++) {
    const ng_placement *slot = all->items[i];
    if (!ng_starts_with(slot->definition->key, prefix)) break;
    ng_spend(ng, NG_PRICE_OF_AN_ID);
    if (ng_is_name_slot(found, slot)) {
      NG_PUSH(pool, slots, ng_copy(pool, ng_slot_name(found, slot)));
      NG_PUSH(pool, ids, ng_copy(pool, slot->definition->id));
    } else if (slot != found) {
      result->hats = ng_copy(pool, slot->definition->id);
    }
  }
  result->slots = ng_as_list(&slots);
  result->ids = ng_as_list(&ids);
  *faction = result;
  return ng_leave(ng);
}
