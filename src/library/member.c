#include "library/member.h"

#include "base/random.h"
#include "library/call.h"
#include "library/catalog.h"
#include "library/merge.h"

// The sources that hats lead to, in the order that they first do.
typedef struct {
  ng_nodes nodes;
  NG_ARRAY(uint64_t) weights;
  ng_map indexes;
} tally;

static size_t add_slot(namegen *ng, const ng_placement *faction, namegen_text name,
                       ng_member_source *source) {
  const ng_placement *slot = name.bytes ? ng_find_slot(ng, faction, name) : NULL;
  if (!slot || !ng_is_name_slot(faction, slot)) return 0;
  *source = (ng_member_source){slot->definition->id, ng_slot_name(faction, slot)};
  return 1;
}

size_t ng_member_sources(namegen *ng, const ng_placement *faction, namegen_text hat,
                         ng_member_source sources[2]) {
  if (add_slot(ng, faction, hat, sources)) return 1;
  if (add_slot(ng, faction, NG_TEXT("default"), sources)) return 1;
  size_t count = add_slot(ng, faction, NG_TEXT("male"), sources);
  count += add_slot(ng, faction, NG_TEXT("female"), sources + count);
  if (count > 0) return count;
  const ng_symbol *own =
      hat.bytes ? ng_resolve(ng, ng_join(ng_scratch(ng), NG_HAT_PREFIX, "", hat)) : NULL;
  sources[0] =
      (ng_member_source){own ? ng_winner(ng, own)->definition->id : NG_GENERIC, NG_NO_TEXT};
  return 1;
}

static void count_hat(namegen *ng, const ng_placement *faction, tally *t, namegen_text hat,
                      uint64_t weight) {
  ng_member_source sources[2];
  size_t count = ng_member_sources(ng, faction, hat, sources);
  for (size_t i = 0; i < count; i++) {
    bool is_new;
    size_t *index = ng_memo(ng_scratch(ng), &t->indexes, sources[i].id, sizeof *index, &is_new);
    if (is_new) {
      *index = t->nodes.count;
      NG_PUSH(&ng->cache_pool, t->nodes, ng_reference_node(&ng->cache_pool, sources[i].id));
      NG_PUSH(&ng->cache_pool, t->weights, 0);
    }
    t->weights.items[*index] += weight * 2 / count;
  }
  ng->scope.work += 64;
}

// Hats that are too many to list are too many to have slots or files, and count as none.
const ng_node *ng_member_node(namegen *ng, const ng_placement *faction) {
  // ng_searcher_of could empty the cache, which the request under way is using.
  ng_searcher searcher = {&ng->scope, ng_scratch(ng), &ng->cache_pool, &ng->cache.sieves};
  const ng_placement *slot = ng_find_slot(ng, faction, NG_HATS);
  const ng_node *root = slot ? ng_assembled_of(ng, slot->symbol)->generator.root : NULL;
  const ng_listing *hats =
      root ? ng_listing_of(&searcher, ng_subject_of(ng, root, NG_ROOT_PATH)) : NULL;
  if (hats && hats->loss.outcome == NG_MISSING) {
    return ng_reference_node(&ng->cache_pool, hats->loss.detail);
  }
  tally t = {0};
  for (size_t i = 0; hats && i < hats->names->count; i++) {
    uint64_t weight = (ng_listed_weight(hats, i) >> 32) + 1; // Small enough to add and scale.
    count_hat(ng, faction, &t, ng_entry(hats->names, i), weight);
  }
  if (t.nodes.count == 0) count_hat(ng, faction, &t, NG_NO_TEXT, 1);
  return ng_pick_node(&ng->cache_pool, t.nodes, t.weights.items);
}
