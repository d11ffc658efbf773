// A hash of all the data that decides names, for players to compare.
#include "base/random.h"
#include "catalog/blocked.h"
#include "catalog/catalog.h"
#include "catalog/merge.h"
#include "catalog/modifiers.h"
#include "files/files.h"
#include "store/call.h"

enum { FINGERPRINT_DIGITS = 16 };

// `team` with no faction passes over built-in factions, so being built in changes what one gives.
static uint64_t hash_generator(namegen *ng, const ng_placement *winner) {
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  uint64_t hash = ng_definition_hash(ng_merge(ng, pool, winner->symbol));
  ng_pool_free(pool);
  bool is_faction = ng_equal(ng_extension(winner->definition->key), NG_TEAM_NAMES);
  return hash + (is_faction && winner->source->pack->kind == NG_BUILTIN_PACK);
}

// A kind that isn't used adds nothing, so stored fingerprints hold.
static uint64_t hash_blocked_text(namegen *ng, uint64_t hash) {
  ng_terms terms = ng_blocked_terms(ng);
  for (ng_term_kind kind = 0; kind < NG_TERM_KINDS; kind++) {
    ng_texts *texts = &terms.of_kind[kind];
    ng_sort_distinct(texts);
    if (kind != NG_ANYWHERE && texts->count > 0) hash = ng_derive(hash, kind);
    for (size_t i = 0; i < texts->count; i++) hash = ng_hash(hash, texts->items[i]);
  }
  return hash;
}

namegen_status namegen_fingerprint(namegen *ng, const namegen_text **fingerprint) {
  NG_ENTER_FOR(ng, fingerprint);
  ng_refuse_in_script(ng, "fingerprint");
  const ng_placements *winners = ng_winners(ng);
  uint64_t hash = 0;
  for (size_t i = 0; i < winners->count; i++)
    hash = ng_derive(hash, hash_generator(ng, winners->items[i]));
  hash = hash_blocked_text(ng, hash);
  hash = ng_hash_modifiers(ng, hash);
  ng_buffer digits = {0};
  ng_append_hex(ng_scratch(ng), &digits, hash, FINGERPRINT_DIGITS);
  return ng_leave_with_text(ng, ng_buffer_text(&digits), fingerprint);
}
