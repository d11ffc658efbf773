// The modifiers' share of the fingerprint: their lines, and which of them each mod reaches.
#include "base/random.h"
#include "catalog/modifiers.h"
#include "generator/node/expression.h"
#include "store/call.h"
#include "store/dependencies.h"
#include "store/pack.h"
#include "store/symbol.h"

static uint64_t hash_lines(uint64_t hash, const ng_modifier *modifier) {
  for (size_t t = 0; t < modifier->tables.count; t++) {
    const ng_table *lines = modifier->tables.items[t];
    for (size_t i = 0; i < lines->count; i++) hash = ng_hash(hash, ng_entry(lines, i));
  }
  return hash;
}

static bool names_step_by_variable(ng_pool *pool, const ng_definition *definition) {
  for (size_t i = 0; i < definition->expressions.count; i++) {
    ng_expression expression = ng_read_expression(pool, definition->expressions.items[i].name);
    for (size_t k = 0; k < expression.steps.count; k++) {
      if (expression.steps.items[k].kind == NG_COLUMN_STEP) return true;
    }
  }
  return false;
}

static bool is_in_use(const namegen *ng, const ng_placement *placement) {
  return placement->document->extends ? ng_is_visible(ng, placement)
                                      : placement == ng_winner(ng, placement->symbol);
}

// Stored fingerprints depend on its being 0 in the usual cases: the pack reaches nothing, a stock
// pack's lines alone, or its own modifier as every named step has it.
static uint64_t hash_reached(namegen *ng, ng_pool *pool, const ng_pack *pack, namegen_text key) {
  ng_modifier reached = {.function = NULL}, shared = {.function = NULL};
  const ng_pack *owner =
      ng_add_lines_in_reach(ng, pool, pack, ng_find_modifier_symbol(ng, key), &reached);
  if (!owner || (owner->kind == NG_STOCK_PACK && reached.tables.count == 1)) return 0;
  ng_add_packs_lines(ng, pool, key, &shared);
  if (owner == pack && hash_lines(0, &reached) == hash_lines(0, &shared)) return 0;
  return hash_lines(ng_hash(0, key), &reached);
}

// It goes by the definitions that have such steps, and adds up, since neither the names of packs
// nor their order count.
static uint64_t hash_reach(namegen *ng, const ng_pack *pack, const ng_texts *keys) {
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  NG_ARRAY(const ng_definition *) users = {0};
  ng_placements all = ng_placements_of(ng, pack);
  for (size_t i = 0; i < all.count; i++) {
    const ng_definition *definition = all.items[i]->definition;
    if (is_in_use(ng, all.items[i]) && names_step_by_variable(pool, definition))
      NG_PUSH(pool, users, definition);
  }
  uint64_t reached = 0, sum = 0;
  for (size_t k = 0; users.count > 0 && k < keys->count; k++)
    reached += hash_reached(ng, pool, pack, keys->items[k]);
  for (size_t i = 0; reached && i < users.count; i++)
    sum += ng_derive(ng_definition_hash(users.items[i]), reached);
  ng_pool_free(pool);
  return sum;
}

uint64_t ng_hash_modifiers(namegen *ng, uint64_t hash) {
  ng_texts keys = ng_modifier_keys(ng, ng_scratch(ng));
  for (size_t k = 0; k < keys.count; k++) {
    if (!ng_has_modifier(ng, keys.items[k])) continue;
    ng_modifier modifier = {.function = NULL};
    bool replaces = ng_add_packs_lines(ng, ng_scratch(ng), keys.items[k], &modifier);
    if (modifier.tables.count == 0) continue; // Only a translation has it.
    hash = hash_lines(ng_hash(ng_derive(hash, replaces), keys.items[k]), &modifier);
  }
  NG_EACH(const ng_pack, pack, *ng_all_packs(ng)) {
    if (keys.count > 0 && ng_is_mod_or_stock(pack)) hash += hash_reach(ng, pack, &keys);
  }
  return hash;
}
