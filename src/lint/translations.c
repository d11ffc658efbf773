#include "lint/translations.h"

#include "catalog/suggest.h"
#include "format/formats.h"
#include "store/call.h"
#include "store/symbol.h"

// A modifier may be one of ours, and a Tracery file may have keys that nothing uses.
static bool may_stand_alone(const ng_definition *definition) {
  return ng_traits_of(definition)->is_modifier || definition->tracery;
}

void ng_lint_translation(ng_change *change, const ng_placement *translation) {
  namegen *ng = change->ng;
  const ng_definition *definition = translation->definition;
  const ng_ring *stack = ng_definitions_of(translation->symbol);
  const ng_placement *original = ng_ring_after(stack, stack);
  ng_place place = ng_place_in(translation->document, definition->id, definition->line);
  if (original) {
    const ng_pack *owner = original->source->pack;
    bool is_replaced = ng_winner(ng, translation->symbol) == original;
    if (!is_replaced || owner->rank <= translation->source->pack->rank || !owner->mod) return;
    ng_warn(&change->diagnostics, place,
            "this is not used, since the mod %q loads later and replaces %q; add that mod to "
            "`depends` or `optional_depends` in mod.conf",
            owner->name, definition->id);
  } else if (!may_stand_alone(definition) && !ng_is_referred_to(translation->symbol)) {
    ng_speller speller = ng_speller_for(definition->id);
    ng_show_language(ng, NG_NO_TEXT);
    if (ng_may_suggest(ng)) ng_consider_ids(ng, &speller);
    const char *suggestion = ng_suggestion(ng_scratch(ng), &speller);
    ng_warn(&change->diagnostics, place,
            "there is no generator %q to translate, and nothing uses it%s", definition->id,
            *suggestion ? suggestion : "; a translated file keeps the name of the original");
  }
}
