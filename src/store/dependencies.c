#include "store/dependencies.h"

#include "base/random.h"
#include "store/call.h"
#include "store/pack.h"

typedef struct ng_needed_packs {
  ng_pool *pool;
  ng_texts keys;
  uint64_t hash; // Of the keys. 0 if there are none.
} ng_needed_packs;

static uint64_t hash_of(const ng_texts *keys) {
  uint64_t hash = 0;
  for (size_t i = 0; i < keys->count; i++) hash = ng_hash(hash, keys->items[i]);
  return hash;
}

static const ng_needed_packs *copy_of(namegen *ng, ng_pack *pack, const ng_texts *keys) {
  static const ng_needed_packs NONE;
  if (keys->count == 0) return &NONE;
  ng_pool *pool = ng_pool_new(ng->journal.pending);
  ng_needed_packs *copy = NG_NEW(pool, ng_needed_packs);
  *copy = (ng_needed_packs){pool, .hash = hash_of(keys)};
  for (size_t i = 0; i < keys->count; i++) NG_PUSH(pool, copy->keys, ng_copy(pool, keys->items[i]));
  ng_keep(&ng->journal, pool, pack->pool);
  return copy;
}

void ng_set_dependencies(namegen *ng, ng_pack *pack, const ng_texts *keys) {
  const ng_needed_packs *old = pack->dependencies;
  if (old && keys ? old->hash == hash_of(keys) : !old && !keys) return;
  if (old && old->pool) ng_drop(&ng->journal, old->pool);
  NG_SET(&ng->journal, pack->dependencies, keys ? copy_of(ng, pack, keys) : NULL);
  ng->scope.epoch++;
}

bool ng_is_mod_or_stock(const ng_pack *pack) {
  return pack && (pack->dependencies || pack->kind == NG_STOCK_PACK);
}

bool ng_depends_on(namegen *ng, const ng_pack *mod, const ng_pack *other) {
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  ng_map seen = {0};
  NG_ARRAY(const ng_pack *) reached = {0};
  NG_PUSH(pool, reached, mod);
  bool is_found = false;
  for (size_t m = 0; m < reached.count && !is_found; m++) {
    const ng_needed_packs *own = reached.items[m]->dependencies;
    for (size_t i = 0; own && i < own->keys.count; i++) {
      const ng_pack *needed = ng_find_pack(ng, own->keys.items[i]);
      is_found |= needed == other;
      if (needed && ng_map_add(pool, &seen, needed->key)) NG_PUSH(pool, reached, needed);
    }
  }
  ng_pool_free(pool);
  return is_found;
}

bool ng_can_see(namegen *ng, const ng_pack *pack, const ng_pack *other) {
  return !ng_is_mod_or_stock(pack) || pack == other || ng_depends_on(ng, pack, other);
}

uint64_t ng_hash_dependencies(const namegen *ng) {
  uint64_t hash = 0;
  NG_EACH(const ng_pack, pack, *ng_all_packs(ng)) {
    if (pack->dependencies && pack->dependencies->hash)
      hash = ng_hash(hash ^ pack->dependencies->hash, pack->key);
  }
  return hash;
}
