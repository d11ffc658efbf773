// Questions about what an instance holds.
#include <math.h>

#include "base/files.h"
#include "generator/count.h"
#include "generator/explain.h"
#include "library/call.h"
#include "library/catalog.h"
#include "library/merge.h"
#include "library/target.h"

enum { WORK_OF_AN_ITEM = 32, FINGERPRINT_DIGITS = 16 };

bool namegen_has(namegen *ng, namegen_text id) {
  return ng_winner(ng, ng_find_symbol(ng, id)) != NULL;
}

static namegen_status list_placements(namegen *ng, bool of_factions, const namegen_list **list) {
  *list = NULL;
  NG_ENTER(ng);
  const ng_placements *all = of_factions ? ng_factions(ng) : ng_winners(ng);
  ng_spend(ng, all->count * WORK_OF_AN_ITEM);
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
  *packs = NULL;
  NG_ENTER(ng);
  ng_refuse_in_script(ng, "packs");
  ng_texts names = {0};
  NG_EACH(const ng_pack, pack, ng->packs) {
    if (pack->symbol && pack->is_live) NG_PUSH(ng_scratch(ng), names, pack->name);
  }
  return ng_leave_with_list(ng, &names, packs);
}

namegen_status namegen_get_info(namegen *ng, namegen_text id, const namegen_info **info) {
  *info = NULL;
  NG_ENTER(ng);
  const ng_placement *winner = ng_winner(ng, ng_find_symbol(ng, id));
  if (!winner) ng_fail_unknown_id(ng, id, false);
  const ng_target *target = ng_target_of(ng, winner->definition->id);
  namegen_info *result = NG_RESULT(ng, namegen_info);
  ng_pool *pool = ng_result_pool(ng);
  *result = (namegen_info){
      .id = ng_copy(pool, winner->definition->id),
      .pack = ng_copy(pool, winner->document->author.pack),
      .file = ng_copy(pool, winner->document->author.file),
      .kind = winner->definition->kind,
      .words = ng_word_count(target),
      .count = ng_count(ng_scratch(ng), &ng->scope, target->subject->node, INFINITY),
  };
  *info = result;
  return ng_leave(ng);
}

// The first index whose key isn't before `key`.
static size_t first_from(const ng_placements *sorted, namegen_text key) {
  size_t low = 0, high = sorted->count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (ng_compare(sorted->items[middle]->symbol->key, key) < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

namegen_status namegen_get_faction(namegen *ng, namegen_text id, const namegen_faction **faction) {
  *faction = NULL;
  NG_ENTER(ng);
  const ng_placement *found = ng_find_faction(ng, id);
  if (!found) ng_fail_unknown_faction(ng, id);
  namegen_faction *result = NG_RESULT(ng, namegen_faction);
  ng_pool *pool = ng_result_pool(ng);
  result->team_names = ng_copy(pool, found->definition->id);
  namegen_text prefix = found->symbol->key;
  prefix.length -= NG_TEAM_NAMES.length;
  const ng_placements *all = ng_winners(ng);
  ng_texts slots = {0}, ids = {0};
  for (size_t i = first_from(all, prefix); i < all->count; i++) {
    const ng_placement *slot = all->items[i];
    if (!ng_starts_with(slot->symbol->key, prefix)) break;
    ng_spend(ng, WORK_OF_AN_ITEM);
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

// The name as it stands comes first: parts that are each in NFC may join into a name that isn't.
static ng_pieces pieces_of(namegen *ng, namegen_text id, namegen_text name) {
  const ng_node *root = ng_target_of(ng, id)->subject->node;
  ng_pool *scratch = ng_scratch(ng);
  ng_pieces pieces = {0};
  ng_result result = {NG_REFUSED, NG_NO_TEXT};
  if (name.length > 0 && name.length <= NG_MAX_FOLDED_BYTES && ng_is_utf8(name)) {
    const namegen_text spellings[] = {name, ng_normalize(scratch, name)};
    for (size_t i = 0; i < 2 && result.outcome == NG_REFUSED; i++) {
      if (spellings[i].length > NAMEGEN_MAX_NAME_BYTES || (i > 0 && ng_equal(spellings[i], name)))
        continue;
      result = ng_explain(scratch, &ng->scope, root, spellings[i], &pieces);
    }
  }
  if (result.outcome == NG_REFUSED)
    ng_fail(ng, NAMEGEN_NO_MATCH, "%q can't make the name %q", id, name);
  if (result.outcome == NG_TIRED) {
    ng_fail(ng, NAMEGEN_LIMIT, "%q has too many ways to start %q, past the limit on work", id,
            name);
  }
  ng_require_name(ng, id, result);
  return pieces;
}

namegen_status namegen_explain(namegen *ng, namegen_text id, namegen_text name,
                               const namegen_explanation **explanation) {
  *explanation = NULL;
  NG_ENTER(ng);
  ng_refuse_in_script(ng, "explain");
  ng_pieces pieces = pieces_of(ng, id, name);
  namegen_explanation *result = NG_RESULT(ng, namegen_explanation);
  ng_pool *pool = ng_result_pool(ng);
  namegen_part *parts = NG_NEW_MANY(pool, namegen_part, pieces.count);
  for (size_t i = 0; i < pieces.count; i++) {
    ng_piece piece = pieces.items[i];
    ng_author author = piece.origin.author ? *piece.origin.author : (ng_author){0};
    parts[i] = (namegen_part){ng_copy(pool, piece.text), ng_copy(pool, author.pack),
                              ng_copy(pool, author.file), piece.origin.line};
  }
  *result = (namegen_explanation){parts, pieces.count};
  *explanation = result;
  return ng_leave(ng);
}

// A built-in faction yields to all others in a team of no faction, so being one is part of the
// data.
static uint64_t hash_generator(namegen *ng, const ng_placement *winner) {
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  uint64_t hash = ng_definition_hash(ng_merge(ng, pool, winner->symbol));
  ng_pool_free(pool);
  bool is_faction = ng_equal(ng_extension(winner->symbol->key), NG_TEAM_NAMES);
  return hash + (is_faction && winner->part->pack->role == NG_BUILTIN);
}

namegen_status namegen_fingerprint(namegen *ng, const namegen_text **fingerprint) {
  *fingerprint = NULL;
  NG_ENTER(ng);
  ng_refuse_in_script(ng, "fingerprint");
  const ng_placements *winners = ng_winners(ng);
  uint64_t hash = 0;
  for (size_t i = 0; i < winners->count; i++)
    hash = ng_derive(hash, hash_generator(ng, winners->items[i]));
  ng_texts blocked = ng_blocked_strings(ng);
  ng_sort_distinct(&blocked);
  for (size_t i = 0; i < blocked.count; i++) hash = ng_hash(hash, blocked.items[i]);
  ng_buffer digits = {0};
  ng_append_hex(ng_scratch(ng), &digits, hash, FINGERPRINT_DIGITS);
  return ng_leave_with_text(ng, ng_buffer_text(&digits), fingerprint);
}
