#include "catalog/target.h"

#include "catalog/cache.h"
#include "catalog/catalog.h"
#include "catalog/member.h"
#include "catalog/merge.h"
#include "catalog/pattern.h"
#include "catalog/private.h"
#include "catalog/suggest.h"
#include "format/formats.h"
#include "store/call.h"

static ng_target *target_named(namegen *ng, ng_pool *pool, namegen_text id) {
  ng_target *target = NG_NEW(pool, ng_target);
  target->spelling = ng_copy(pool, id);
  target->hash = ng_hash(NG_NAME_KEY_SALT, ng_fold_copy(ng_scratch(ng), id));
  return target;
}

// NULL if the id is neither a generator's nor a faction's.
static const ng_target *new_target(namegen *ng, namegen_text id) {
  // Any id that starts with `hat.` leads somewhere, but one with a brace is meant as a pattern.
  ng_symbol *symbol = ng_holds_any(id, "{") ? ng_find_symbol(ng, id) : ng_resolve(ng, id);
  if (!ng_winner(ng, symbol)) symbol = NULL;
  const ng_placement *faction = symbol ? NULL : ng_find_faction(ng, id);
  if (!symbol && !faction) return NULL;
  ng_pool *pool = ng->catalog->pool;
  ng_target *target = target_named(ng, pool, id);
  target->prepared = symbol ? ng_prepare_generator(ng, symbol)
                            : ng_prepare_node(ng, NULL, ng_member_node(ng, faction), NG_ROOT_PATH);
  if (!ng_blocked_text(ng)) target->plain_plan = target->prepared->plan;
  target->assembled = symbol ? ng_behind_aliases(ng, symbol) : NULL;
  if (symbol && ng_traits_of(target->assembled->definition)->has_words) {
    target->words = target->assembled->generator.parts;
  }
  return *ng_map_at(pool, &ng->catalog->targets, target->spelling) = target;
}

// A pattern has no plan, since it may never come again.
static const ng_target *new_pattern_target(namegen *ng, namegen_text pattern) {
  enum { BYTES_OF_A_PATTERN = 2048, GROWTH_OF_ITS_TEXT = 64 };
  ng_request_cache *requests = &ng->catalog->requests;
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  uint64_t version;
  const ng_node *root = ng_read_request_pattern(ng, pool, pattern, &version);
  ng_target *target = target_named(ng, pool, pattern);
  target->is_pattern = true;
  target->prepared = NG_NEW(pool, ng_prepared_node);
  *target->prepared = (ng_prepared_node){root, NG_ROOT_PATH, .cache = &ng->catalog->request_cache,
                                         .id_hash = ng_hash(1, pattern), .version = version};
  *ng_map_at(requests->pool, &requests->patterns, target->spelling) = target;
  ng_pool_move(pool, requests->pool);
  requests->bytes += BYTES_OF_A_PATTERN + pattern.length * GROWTH_OF_ITS_TEXT;
  return target;
}

static const ng_target *look_up(namegen *ng, namegen_text id) {
  ng_catalog *catalog = ng_current_catalog(ng);
  const ng_target *target = ng_map_get(&catalog->targets, id);
  if (!target) target = ng_map_get(&catalog->requests.patterns, id);
  if (!target) target = new_target(ng, id);
  if (!target && !ng_holds_any(id, "{")) ng_fail_unknown_id(ng, id, true);
  return target ? target : new_pattern_target(ng, id);
}

const ng_target *ng_target_of(namegen *ng, namegen_text id) {
  const ng_target *target = ng_recent_target(ng, id);
  if (target) return target;
  target = look_up(ng, id);
  if (target->is_pattern) return target; // It may go before the epoch ends.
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
  return ng_prepare_node(ng, target->assembled, target->words.items[word - 1], path);
}
