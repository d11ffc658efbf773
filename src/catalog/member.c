#include "catalog/member.h"

#include "catalog/cache.h"
#include "catalog/catalog.h"
#include "catalog/hats.h"
#include "catalog/prepare.h"
#include "common/prices.h"
#include "generator/node/gender.h"
#include "store/call.h"

// The generators that hats lead to, in order of first use, and how likely each is.
typedef struct {
  ng_pool *pool;
  ng_nodes nodes;
  NG_ARRAY(uint64_t) weights;
  ng_map indexes;
} tally;

static size_t add_slot(namegen *ng, const ng_placement *faction, namegen_text name,
                       ng_member_slot *found) {
  const ng_placement *slot = name.bytes ? ng_find_slot(ng, faction, name) : NULL;
  if (!slot || !ng_is_name_slot(faction, slot)) return 0;
  *found = (ng_member_slot){slot->definition->id, ng_slot_name(faction, slot)};
  return 1;
}

size_t ng_member_slots(namegen *ng, const ng_placement *faction, namegen_text hat,
                       ng_member_slot slots[2]) {
  if (add_slot(ng, faction, hat, slots)) return 1;
  if (add_slot(ng, faction, NG_TEXT("default"), slots)) return 1;
  size_t count = add_slot(ng, faction, NG_TEXT("male"), slots);
  count += add_slot(ng, faction, NG_TEXT("female"), slots + count);
  if (count > 0) return count;
  const ng_symbol *own =
      hat.bytes ? ng_resolve(ng, ng_join(ng_scratch(ng), NG_HAT_PREFIX, "", hat)) : NULL;
  slots[0] = (ng_member_slot){own ? ng_winner(ng, own)->definition->id : NG_GENERIC, NG_NO_TEXT};
  return 1;
}

static void count_hat(namegen *ng, const ng_placement *faction, tally *t, namegen_text hat,
                      uint64_t weight) {
  ng_member_slot slots[2];
  size_t count = ng_member_slots(ng, faction, hat, slots);
  for (size_t i = 0; i < count; i++) {
    bool is_new;
    size_t *index = ng_memo(ng_scratch(ng), &t->indexes, slots[i].id, sizeof *index, &is_new);
    if (is_new) {
      *index = t->nodes.count;
      NG_PUSH(t->pool, t->nodes, ng_reference_node(t->pool, slots[i].id));
      NG_PUSH(t->pool, t->weights, 0);
    }
    t->weights.items[*index] += weight * 2 / count;
  }
  ng->scope.meter.work += NG_PRICE_OF_A_HAT;
}

// Its hat is one of those without a number. Hats that are too many to list are too many to have
// slots or files, and count as none.
const ng_node *ng_member_node(namegen *ng, ng_pool *pool, const ng_placement *faction) {
  ng_searcher searcher = ng_searcher_of(ng);
  const ng_placement *slot = ng_find_slot(ng, faction, NG_HATS);
  const ng_listing *hats =
      slot ? ng_listing_of(&searcher,
                           ng_other_hats(ng, slot, ng_prepare_generator(ng, pool, slot->symbol)))
           : NULL;
  if (hats && hats->failure.outcome == NG_MISSING) {
    return ng_reference_node(pool, ng_copy(pool, hats->failure.detail));
  }
  tally t = {.pool = pool};
  for (size_t i = 0; hats && i < hats->names->count; i++) {
    uint64_t weight = (ng_listed_weight(hats, i) >> 32) + 1; // Small enough to add and scale.
    count_hat(ng, faction, &t, ng_entry(hats->names, i), weight);
  }
  if (t.nodes.count == 0) count_hat(ng, faction, &t, NG_NO_TEXT, 1);
  ng_pair_genders(pool, t.nodes.items, &(ng_view){.options.count = t.nodes.count});
  return ng_pick_node(pool, t.nodes, t.weights.items);
}
