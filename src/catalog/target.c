#include "catalog/target.h"

#include "catalog/cache.h"
#include "catalog/catalog.h"
#include "catalog/member.h"
#include "catalog/merge.h"
#include "catalog/private.h"
#include "catalog/suggest.h"
#include "format/formats.h"
#include "store/call.h"

// An alias has the words of whatever it stands for.
static const ng_assembled *behind_aliases(namegen *ng, ng_symbol *symbol) {
  const ng_assembled *assembled = ng_assembled_of(ng, symbol);
  for (size_t depth = 0; depth < NAMEGEN_MAX_DEPTH; depth++) {
    const ng_node *root = assembled->generator.root;
    if (!ng_traits_of(assembled->definition)->is_alias || root->kind != NG_REFERENCE_NODE) break;
    symbol = ng_resolve(ng, root->link->name);
    if (!symbol) break;
    assembled = ng_assembled_of(ng, symbol);
  }
  return assembled;
}

static const ng_target *new_target(namegen *ng, namegen_text id) {
  ng_symbol *symbol = ng_resolve(ng, id);
  const ng_placement *faction = symbol ? NULL : ng_find_faction(ng, id);
  if (!symbol && !faction) ng_fail_unknown_id(ng, id, true);
  const ng_node *root =
      symbol ? ng_assembled_of(ng, symbol)->generator.root : ng_member_node(ng, faction);

  ng_pool *pool = ng->catalog->pool;
  ng_target *target = NG_NEW(pool, ng_target);
  target->spelling = ng_copy(pool, id);
  target->hash = ng_hash(NG_NAME_KEY_SALT, ng_fold_copy(ng_scratch(ng), id));
  target->prepared = ng_prepare_node(ng, root, NG_ROOT_PATH);
  if (!ng_blocked_text(ng)) target->plain_plan = target->prepared->plan;
  const ng_assembled *behind = symbol ? behind_aliases(ng, symbol) : NULL;
  if (behind && ng_traits_of(behind->definition)->has_words)
    target->words = behind->generator.parts;
  *ng_map_at(pool, &ng->catalog->targets, target->spelling) = target;
  return target;
}

const ng_target *ng_target_of(namegen *ng, namegen_text id) {
  const ng_target *target = ng_recent_target(ng, id);
  if (target) return target;
  target = ng_map_get(&ng_current_catalog(ng)->targets, id);
  if (!target) target = new_target(ng, id);
  if (ng->targets->epoch != ng->scope.epoch) *ng->targets = (ng_targets){.epoch = ng->scope.epoch};
  return ng->targets->recent[ng_recent_slot(id)] = target;
}

uint32_t ng_word_count(const ng_target *target) {
  return target->words.count ? (uint32_t)target->words.count : 1;
}

// A word keeps the path that it has in the whole name, so one key gives both in agreement.
ng_prepared_node *ng_node_for_word(namegen *ng, const ng_target *target, uint32_t word) {
  uint32_t count = ng_word_count(target);
  if (word > count) {
    ng_fail(ng, NAMEGEN_UNKNOWN, "%q has no word %z; its last is word %z", target->spelling,
            (size_t)word, (size_t)count);
  }
  if (word == 0 || count == 1) return target->prepared;
  uint64_t path = ng_child_path(NG_ROOT_PATH, 2 * ((uint64_t)word - 1)); // Spaces lie between.
  return ng_prepare_node(ng, target->words.items[word - 1], path);
}
