// An automaton can't grow, so the matcher is a stack of them, each far smaller than the one below.
// New strings are merged only with the layers near their own size. So n calls of `block` take
// O(n log n) work in all, and a name passes through O(log n) layers.
#include "catalog/blocked.h"

#include "common/prices.h"
#include "store/call.h"

enum { LAYER_RATIO = 16 };

// A layer. The top one is kept with the blocked symbol.
struct ng_blocked {
  ng_pool *pool; // Keeps the layer below alive.
  const ng_blocked *below;
  ng_texts strings;
  size_t bytes;
  const ng_matcher *matcher; // Of this layer and all below.
  // Hiding packs changes no stack, so this records what was visible.
  const ng_placement *last_extension;
};

static void add_strings(ng_pool *pool, ng_texts *strings, const ng_table *table) {
  NG_RESERVE(pool, *strings, table->count);
  for (size_t i = 0; i < table->count; i++) NG_PUSH(pool, *strings, ng_entry(table, i));
}

static ng_texts visible_strings(namegen *ng, ng_pool *pool) {
  ng_texts strings = {0};
  NG_EACH(const ng_placement, placement, *ng_extensions_of(ng_blocked_symbol(ng))) {
    if (!ng_is_visible(ng, placement)) break;
    const ng_table *table = placement->definition->sections.items[0];
    add_strings(pool, &strings, table);
    ng->scope.work += 1 + NG_PRICE_OF_A_COMPILED_BYTE * table->text.count;
  }
  return strings;
}

ng_texts ng_blocked_strings(namegen *ng) {
  return visible_strings(ng, ng_scratch(ng));
}

static ng_blocked *new_layer(namegen *ng, const ng_blocked *below) {
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  ng_blocked *layer = NG_NEW(pool, ng_blocked);
  *layer =
      (ng_blocked){pool, below, .last_extension = ng_last_extension(ng, ng_blocked_symbol(ng))};
  return layer;
}

static void merge_with_below(ng_blocked *layer) {
  const ng_blocked *below = layer->below;
  for (size_t i = 0; i < below->strings.count; i++)
    NG_PUSH(layer->pool, layer->strings, below->strings.items[i]);
  layer->bytes += below->bytes;
  layer->below = below->below;
}

static const ng_matcher *keep(namegen *ng, ng_blocked *layer) {
  for (size_t i = 0; i < layer->strings.count; i++) layer->bytes += layer->strings.items[i].length;
  while (layer->below && layer->below->bytes / LAYER_RATIO <= layer->bytes) merge_with_below(layer);
  const ng_blocked *below = layer->below;
  if (below) ng_pool_share(layer->pool, below->pool);
  layer->matcher = ng_matcher_over(layer->pool, &layer->strings, below ? below->matcher : NULL);
  ng_set_product(ng, ng_blocked_symbol(ng), layer, layer->pool);
  return layer->matcher;
}

const ng_blocked *ng_kept_blocked(const namegen *ng) {
  const ng_symbol *symbol = ng_blocked_symbol(ng);
  const ng_blocked *top = ng_product_of(symbol);
  return top && top->last_extension == ng_last_extension(ng, symbol) ? top : NULL;
}

const ng_matcher *ng_blocked_matcher(namegen *ng) {
  const ng_blocked *top = ng_kept_blocked(ng);
  if (top) return top->matcher;
  ng_blocked *layer = new_layer(ng, NULL);
  layer->strings = visible_strings(ng, layer->pool);
  return keep(ng, layer);
}

void ng_add_blocked(namegen *ng, const ng_blocked *before, const ng_table *added) {
  if (!before) {
    ng_blocked_matcher(ng);
    return;
  }
  ng_blocked *layer = new_layer(ng, before);
  add_strings(layer->pool, &layer->strings, added);
  keep(ng, layer);
}
