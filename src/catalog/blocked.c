// An automaton can't grow, so the matcher is a stack of them, each far smaller than the one below.
// New strings are merged only with the layers near their own size. So n calls of `block` take
// O(n log n) work in all, and a name passes through O(log n) layers.
#include "catalog/blocked.h"

#include "base/blocking_form.h"
#include "common/prices.h"
#include "format/terms.h"
#include "store/call.h"

enum { LAYER_RATIO = 16 };
_Static_assert(LAYER_RATIO >= 1 << (64 / NG_MOST_MATCHER_LAYERS), "the stack could grow too deep");

// One of the few blocked terms whose lower case isn't their blocking form.
typedef struct {
  namegen_text form, lower;
} respelling;

// A layer. The top one is kept with the blocked symbol.
struct ng_blocked {
  ng_pool *pool; // Keeps the layer below alive.
  const ng_blocked *below;
  ng_terms terms; // Folded, as the fingerprint counts them.
  NG_ARRAY(respelling) respelled;
  size_t bytes;
  const ng_matcher *matcher; // Of this layer and all below.
  // Hiding packs changes no stack, so this records what was visible.
  const ng_placement *last_extension;
};

// A file's first line may start with a byte order mark, which is no part of its spelling.
static namegen_text without_mark(namegen_text text) {
  const namegen_text mark = NG_TEXT("\xef\xbb\xbf");
  while (text.length > mark.length && ng_starts_with(text, mark)) text = ng_skip(text, mark.length);
  return text;
}

static void add_respelled(ng_blocked *layer, namegen_text form, namegen_text lower) {
  NG_PUSH(layer->pool, layer->respelled, (respelling){ng_copy(layer->pool, form), lower});
}

static void add_table(ng_blocked *layer, const ng_table *table) {
  ng_term_kind kind = ng_kind_of_terms(table);
  ng_pool *scratch = ng_pool_new(layer->pool);
  NG_RESERVE(layer->pool, layer->terms.of_kind[kind], table->count);
  for (size_t i = 0; i < table->count; i++) {
    ng_term term = ng_term_at(table, i);
    NG_PUSH(layer->pool, layer->terms.of_kind[kind], term.folded);
    namegen_text form = ng_blocking_form_of_term(scratch, term.folded);
    namegen_text lower = without_mark(term.lower);
    if (kind != NG_ALLOWED && !ng_equal(form, lower)) add_respelled(layer, form, lower);
  }
  ng_pool_free(scratch);
  layer->bytes += table->text.count;
}

static void add_visible_tables(namegen *ng, ng_blocked *layer) {
  NG_EACH(const ng_placement, placement, *ng_extensions_of(ng_blocked_symbol(ng))) {
    if (!ng_is_visible(ng, placement)) break;
    const ng_table *table = placement->definition->sections.items[0];
    add_table(layer, table);
    ng->scope.meter.work += 1 + NG_PRICE_OF_A_COMPILED_BYTE * table->text.count;
  }
}

ng_terms ng_blocked_terms(namegen *ng) {
  ng_blocked all = {.pool = ng_scratch(ng)};
  add_visible_tables(ng, &all);
  return all.terms;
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
  for (ng_term_kind kind = 0; kind < NG_TERM_KINDS; kind++) {
    const ng_texts *more = &below->terms.of_kind[kind];
    for (size_t i = 0; i < more->count; i++)
      NG_PUSH(layer->pool, layer->terms.of_kind[kind], more->items[i]);
  }
  for (size_t i = 0; i < below->respelled.count; i++)
    add_respelled(layer, below->respelled.items[i].form, below->respelled.items[i].lower);
  layer->bytes += below->bytes;
  layer->below = below->below;
}

static ng_terms in_blocking_form(ng_pool *pool, const ng_terms *terms) {
  ng_terms forms = {0};
  for (ng_term_kind kind = 0; kind < NG_TERM_KINDS; kind++) {
    const ng_texts *folded = &terms->of_kind[kind];
    NG_RESERVE(pool, forms.of_kind[kind], folded->count);
    for (size_t i = 0; i < folded->count; i++)
      NG_PUSH(pool, forms.of_kind[kind], ng_blocking_form_of_term(pool, folded->items[i]));
  }
  return forms;
}

static const ng_blocked *keep(namegen *ng, ng_blocked *layer) {
  while (layer->below && layer->below->bytes / LAYER_RATIO <= layer->bytes) merge_with_below(layer);
  const ng_blocked *below = layer->below;
  if (below) ng_pool_share(layer->pool, below->pool);
  ng_pool *scratch = ng_pool_new(ng_scratch(ng));
  ng_terms forms = in_blocking_form(scratch, &layer->terms);
  layer->matcher = ng_matcher_over(layer->pool, &forms, below ? below->matcher : NULL);
  ng_pool_free(scratch);
  ng_set_product(ng, ng_blocked_symbol(ng), layer, layer->pool);
  return layer;
}

const ng_blocked *ng_kept_blocked(const namegen *ng) {
  const ng_symbol *symbol = ng_blocked_symbol(ng);
  const ng_blocked *top = ng_product_of(symbol);
  return top && top->last_extension == ng_last_extension(ng, symbol) ? top : NULL;
}

static const ng_blocked *top_layer(namegen *ng) {
  const ng_blocked *top = ng_kept_blocked(ng);
  if (top) return top;
  ng_blocked *layer = new_layer(ng, NULL);
  add_visible_tables(ng, layer);
  return keep(ng, layer);
}

const ng_matcher *ng_blocked_matcher(namegen *ng) {
  const ng_matcher *matcher = top_layer(ng)->matcher;
  return ng_can_match(matcher) ? matcher : NULL;
}

// Of several spellings it takes the first in byte order, so the order of calls doesn't matter.
namegen_text ng_blocked_spelling(namegen *ng, namegen_text match) {
  namegen_text found = NG_NO_TEXT;
  for (const ng_blocked *layer = top_layer(ng); layer; layer = layer->below) {
    ng_spend(ng, layer->respelled.count);
    for (size_t i = 0; i < layer->respelled.count; i++) {
      respelling term = layer->respelled.items[i];
      if (ng_equal(term.form, match) && (!found.bytes || ng_compare(term.lower, found) < 0))
        found = term.lower;
    }
  }
  return found.bytes ? found : match;
}

void ng_add_blocked(namegen *ng, const ng_blocked *before, const ng_table *added) {
  if (!before) {
    ng_blocked_matcher(ng);
    return;
  }
  ng_blocked *layer = new_layer(ng, before);
  add_table(layer, added);
  keep(ng, layer);
}
