#include "library/target.h"

#include "library/call.h"
#include "library/catalog.h"
#include "library/member.h"
#include "library/merge.h"

// An alias has the words of whatever it stands for.
static const ng_assembled *behind_aliases(namegen *ng, ng_symbol *symbol) {
  const ng_assembled *assembled = ng_assembled_of(ng, symbol);
  for (size_t depth = 0; depth < NAMEGEN_MAX_DEPTH; depth++) {
    const ng_node *root = assembled->generator.root;
    if (assembled->definition->kind != NAMEGEN_ALIAS || root->kind != NG_REFERENCE_NODE) break;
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

  ng_target *target = NG_NEW(&ng->cache_pool, ng_target);
  target->spelling = ng_copy(&ng->cache_pool, id);
  target->hash = ng_hash(0, ng_fold_copy(ng_scratch(ng), id));
  target->subject = ng_subject_of(ng, root, NG_ROOT_PATH);
  target->plan = target->subject->plan;
  const ng_assembled *behind = symbol ? behind_aliases(ng, symbol) : NULL;
  if (behind && behind->definition->kind == NAMEGEN_WORDS) target->words = behind->generator.parts;
  *ng_map_at(&ng->cache_pool, &ng->cache.targets, target->spelling) = target;
  return target;
}

const ng_target *ng_target_of(namegen *ng, namegen_text id) {
  const ng_target *target = ng_recent_target(ng, id);
  if (target) return target;
  target = ng_map_get(&ng_current_cache(ng)->targets, id);
  if (!target) target = new_target(ng, id);
  return ng->cache.recent[ng_recent_slot(id)] = target;
}

uint32_t ng_word_count(const ng_target *target) {
  return target->words.count ? (uint32_t)target->words.count : 1;
}

// A word keeps the path that it has in the whole name, so one key gives both in agreement.
ng_subject *ng_subject_for_word(namegen *ng, const ng_target *target, uint32_t word) {
  uint32_t count = ng_word_count(target);
  if (word > count) {
    ng_fail(ng, NAMEGEN_UNKNOWN, "%q has no word %z; its last is word %z", target->spelling,
            (size_t)word, (size_t)count);
  }
  if (word == 0 || count == 1) return target->subject;
  uint64_t path = ng_child_path(NG_ROOT_PATH, 2 * ((uint64_t)word - 1)); // Spaces lie between.
  return ng_subject_of(ng, target->words.items[word - 1], path);
}

// Each message takes the id, then the result's detail.
static const struct {
  namegen_status status;
  const char *message;
} FAILURES[] = {
    [NG_MISSING] = {NAMEGEN_UNKNOWN, "%q needs the generator %q, which is gone"},
    [NG_TIRED] = {NAMEGEN_LIMIT, "%q gives no name within the limit of 10000 expansions"},
    [NG_TOO_MANY_EXPANSIONS] = {NAMEGEN_LIMIT,
                                "%q gives no name within the limit of 10000 expansions"},
    [NG_TOO_DEEP] = {NAMEGEN_LIMIT,
                     "%q gives no name within the limit of 64 on the depth of references"},
    [NG_TOO_LONG] = {NAMEGEN_LIMIT, "%q gives no name within the limit of 1024 bytes"},
    [NG_REFUSED] = {NAMEGEN_NO_MATCH, "%q gives no name: each is refused, such as one that %t"},
    [NG_FILTERED] = {NAMEGEN_NO_MATCH, "no name of %q passes the filters%t"},
    [NG_BLOCKED] = {NAMEGEN_NO_MATCH, "every name of %q that would do holds blocked text%t"},
    [NG_TAKEN] = {NAMEGEN_EXHAUSTED, "every name of %q that would do is taken%t"},
};

namegen_text ng_describe_failure(namegen *ng, namegen_text id, ng_result result) {
  return ng_format(ng_scratch(ng), FAILURES[result.outcome].message, id, result.detail);
}

void ng_require_name(namegen *ng, namegen_text id, ng_result result) {
  if (result.outcome == NG_FOUND) return;
  if (result.outcome == NG_MISSING && ng_equal(result.detail, NG_GENERIC)) {
    ng_fail_unknown_id(ng, NG_GENERIC, false);
  }
  ng_fail(ng, FAILURES[result.outcome].status, "%s", ng_describe_failure(ng, id, result).bytes);
}
