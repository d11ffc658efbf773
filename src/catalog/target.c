#include "catalog/target.h"

#include "catalog/assembled.h"
#include "catalog/cache.h"
#include "catalog/catalog.h"
#include "catalog/language.h"
#include "catalog/member.h"
#include "catalog/only_list.h"
#include "catalog/pattern.h"
#include "catalog/prepare.h"
#include "catalog/suggest.h"
#include "format/formats.h"
#include "store/call.h"

enum { PATTERN_SALT = 1, FACTION_SALT };

static void aim_at_generator(namegen *ng, ng_target *target, ng_symbol *symbol) {
  target->prepared = ng_prepare_generator(ng, target->pool, symbol);
  target->symbol = symbol;
  target->assembled = ng_behind_aliases(ng, symbol);
  if (!ng_traits_of(target->assembled->definition)->has_words) return;
  target->word_count = (uint32_t)target->assembled->generator.parts.count;
  target->words = NG_NEW_MANY(target->pool, const ng_prepared_node *, target->word_count);
}

// Any data may add a slot.
static void aim_at_faction(namegen *ng, ng_target *target, const ng_placement *faction) {
  ng_language language = ng->scope.language;
  ng->scope.language = NG_NO_LANGUAGE; // Hats are labels, and have no translation.
  const ng_node *node = ng_member_node(ng, target->pool, faction);
  ng->scope.language = language;
  ng_prepared_node members = {node, NG_ROOT_PATH,
                              .id_hash = ng_hash(FACTION_SALT, faction->definition->key),
                              .version = ng->scope.epoch};
  target->prepared = ng_prepare(ng, target->pool, members, true);
}

// Its plan waits, since it may never come again.
static void aim_at_pattern(namegen *ng, ng_target *target, bool must_be_sound) {
  ng_request_pattern read =
      ng_read_request_pattern(ng, target->pool, target->spelling, must_be_sound);
  ng_prepared_node whole = {read.generator.root, NG_ROOT_PATH,
                            .id_hash = ng_hash(PATTERN_SALT, target->spelling),
                            .version = read.version, .entries = read.generator.entries};
  target->prepared = ng_prepare(ng, target->pool, whole, false);
  target->is_pattern = true;
  target->flaw = read.flaw;
}

uint64_t ng_version_in(namegen *ng, const ng_target *target, ng_language language) {
  if (!language.id) return 0;
  uint64_t *known = ng_map_get(target->translation_versions, NG_BYTES_OF(language.id));
  if (known) return *known;
  uint64_t version = ng_translation_version(ng, language, target->symbol, target->prepared->node);
  bool is_new;
  known = ng_memo(target->pool, target->translation_versions, NG_BYTES_OF(language.id),
                  sizeof *known, &is_new);
  return *known = version;
}

static ng_plan *plan_in(namegen *ng, const ng_target *target, ng_language language) {
  const ng_prepared_node *own = target->prepared;
  if (!ng_is_flat(own->plan) || !target->symbol) return NULL;
  ng->scope.language = language;
  ng_symbol *symbol = ng_resolve(ng, target->spelling);
  if (!symbol) symbol = ng_find_only_list(ng, target->spelling);
  const ng_generator *shown = &ng_assembled_of(ng, symbol)->generator;
  ng->scope.language = NG_NO_LANGUAGE;
  return ng_translate_plan(target->pool, own->plan,
                           (ng_link){.target = own->node, .entries = own->entries}, language,
                           (ng_link){.target = shown->root, .entries = shown->entries});
}

static void plan_quick_answers(namegen *ng, ng_target *target) {
  if (ng->scope.language.id || target->flaw) return;
  ng_language language = ng_language_of_requests(ng);
  bool is_in_own_text = !ng_version_in(ng, target, language);
  if (is_in_own_text) target->first_plan = target->prepared->plan;
  if (ng_unblocked_filter(ng).blocked) return;
  target->is_plain = is_in_own_text;
  target->quick_plan = target->is_plain ? target->prepared->plan : plan_in(ng, target, language);
}

static ng_target *new_target(namegen *ng, namegen_text id, bool must_be_sound) {
  // Any id that starts with `hat.` leads somewhere, but one with a brace is meant as a pattern.
  bool has_brace = ng_holds_any(id, "{");
  ng_symbol *symbol = has_brace ? ng_find_symbol(ng, id) : ng_resolve(ng, id);
  if (!ng_winner(ng, symbol)) symbol = NULL;
  const ng_placement *faction = symbol ? NULL : ng_find_faction(ng, id);
  if (!symbol && !faction && !has_brace) symbol = ng_find_only_list(ng, id);
  if (!symbol && !faction && !has_brace) {
    if (must_be_sound) ng_fail_unknown_id(ng, id, true);
    return NULL;
  }
  ng_pool *pool = ng_cache_draft(ng->scope.cache);
  ng_target *target = NG_NEW(pool, ng_target);
  *target =
      (ng_target){ng_copy(pool, id), ng_hash(NG_NAME_KEY_SALT, ng_fold_copy(ng_scratch(ng), id)),
                  .word_count = 1, .translation_versions = NG_NEW(pool, ng_map), .pool = pool};
  if (symbol) {
    aim_at_generator(ng, target, symbol);
  } else if (faction) {
    aim_at_faction(ng, target, faction);
  } else {
    aim_at_pattern(ng, target, must_be_sound);
  }
  if (target->flaw == NG_BROKEN_PATTERN) return NULL;
  plan_quick_answers(ng, target);
  return target;
}

static const ng_target *find_target(namegen *ng, namegen_text id, bool must_be_sound) {
  ng_cache *cache = ng_cache_of(&ng->scope);
  ng_key key;
  ng_start_key(&key, ng_scratch(ng));
  ng_add_number_to_key(&key, ng->scope.language.id);
  ng_add_text_to_key(&key, id);
  const ng_target *target = ng_cache_find(cache, NG_CACHED_TARGET, ng_key_text(&key));
  if (!target || (must_be_sound && target->flaw)) {
    ng_target *fresh = new_target(ng, id, must_be_sound);
    if (!fresh) return NULL;
    target = ng_cache_keep(cache, NG_CACHED_TARGET, ng_key_text(&key), fresh->pool, fresh);
  }
  if (ng->scope.language.id) return target;
  if (!ng_are_targets_recent(ng))
    *ng->targets = (ng_targets){.epoch = ng->scope.epoch, .generation = cache->generation};
  return ng->targets->recent[ng_recent_slot(id)] = target;
}

const ng_target *ng_target_of(namegen *ng, namegen_text id) {
  return find_target(ng, id, true);
}

const ng_target *ng_find_target(namegen *ng, namegen_text id) {
  return find_target(ng, id, false);
}

const ng_prepared_node *ng_node_for_word(namegen *ng, const ng_target *target, uint32_t word) {
  if (word > target->word_count) {
    ng_fail(ng, NAMEGEN_UNKNOWN, "%q has no word %z; its last is word %z", target->spelling,
            (size_t)word, (size_t)target->word_count);
  }
  if (word == 0 || target->word_count == 1) return target->prepared;
  const ng_prepared_node **prepared = &target->words[word - 1];
  if (!*prepared) *prepared = ng_prepare_word(ng, target->pool, target->assembled, word - 1);
  return *prepared;
}
