#include "catalog/prepare.h"

const ng_prepared_node *ng_prepare(namegen *ng, ng_pool *pool, ng_prepared_node wanted,
                                   bool is_planned) {
  wanted.serial = ng_next_serial(ng);
  wanted.id_hash ^= ng->scope.language.id;
  wanted.plan = ng_plan_new(pool, &ng->scope, wanted.node, wanted.path, NULL);
  if (is_planned) ng_flatten_plan(wanted.plan);
  return memcpy(NG_NEW(pool, ng_prepared_node), &wanted, sizeof wanted);
}

static ng_prepared_node part_of(const ng_assembled *owner, const ng_node *node, uint64_t path) {
  return (ng_prepared_node){node, path, .id_hash = ng_hash(0, owner->definition->key),
                            .version = owner->serial, .entries = owner->generator.entries};
}

// What an alias stands for has a listing that serves for both.
const ng_prepared_node *ng_prepare_generator(namegen *ng, ng_pool *pool, ng_symbol *symbol) {
  const ng_assembled *own = ng_assembled_of(ng, symbol), *behind = ng_behind_aliases(ng, symbol);
  ng_prepared_node whole = part_of(own, own->generator.root, NG_ROOT_PATH);
  if (behind != own && behind->generator.root->kind != NG_REFERENCE_NODE)
    whole.base = ng_prepare(ng, pool, part_of(behind, behind->generator.root, NG_ROOT_PATH), false);
  return ng_prepare(ng, pool, whole, true);
}

// A word keeps the path that it has in the whole name, so one key gives both in agreement.
const ng_prepared_node *ng_prepare_word(namegen *ng, ng_pool *pool, const ng_assembled *owner,
                                        size_t index) {
  uint64_t path = ng_child_path(NG_ROOT_PATH, 2 * (uint64_t)index); // Spaces lie between.
  return ng_prepare(ng, pool, part_of(owner, owner->generator.parts.items[index], path), true);
}
