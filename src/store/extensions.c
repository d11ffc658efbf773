#include "store/extensions.h"

#include "base/language.h"
#include "store/symbol.h"

// A translated generator leaves out what earlier packs added in another language.
ng_extensions ng_extensions_in_effect(const namegen *ng, const ng_symbol *symbol) {
  const ng_ring *untranslated = ng_extensions_of(symbol),
                *translated = ng_translations_of(ng, symbol).extensions;
  const ng_placement *winner = ng_winner(ng, symbol);
  return (ng_extensions){ng,
                         untranslated,
                         translated,
                         ng_ring_first(untranslated),
                         ng_ring_first(translated),
                         winner && winner->source->translation ? winner->source->pack->rank : 0};
}

// Whether its pack has the same in a language that is nearer the reader's. That is still to come.
static bool has_stand_in(const ng_extensions *all, const ng_placement *extension) {
  const ng_source *own = extension->source;
  for (const ng_placement *other = all->translated; other && other->source->pack == own->pack;
       other = ng_ring_after(all->translated_ring, &other->ring)) {
    if (other->document->removes == extension->document->removes && ng_is_visible(all->ng, other) &&
        ng_language_depth(ng_language_of(other->source)) > ng_language_depth(ng_language_of(own)))
      return true;
  }
  return false;
}

static bool is_in_effect(const ng_extensions *all, const ng_placement *placement) {
  const ng_document *document = placement->document;
  if (!ng_is_visible(all->ng, placement)) return false;
  bool is_foreign = !placement->source->translation && !document->removes &&
                    placement->source->pack->rank < all->first_rank;
  return !is_foreign && !has_stand_in(all, placement);
}

static const ng_placement *take(const ng_placement **cursor, const ng_ring *ring) {
  const ng_placement *taken = *cursor;
  *cursor = ng_ring_after(ring, &taken->ring);
  return taken;
}

const ng_placement *ng_next_extension(ng_extensions *all) {
  while (all->untranslated || all->translated) {
    const ng_placement *next =
        all->untranslated &&
                (!all->translated || ng_comes_before(all->untranslated, all->translated))
            ? take(&all->untranslated, all->untranslated_ring)
            : take(&all->translated, all->translated_ring);
    if (is_in_effect(all, next)) return next;
  }
  return NULL;
}

bool ng_adds_only_text(const ng_placement *placement) {
  const ng_definition *definition = placement->definition;
  for (size_t i = 0; i < definition->sections.count; i++) {
    if (definition->sections.items[i]->has_references) return false;
  }
  return placement->document->extends;
}
