// A translated generator that no player will see.
#include "base/unicode.h"
#include "catalog/catalog.h"
#include "catalog/merge.h"
#include "catalog/suggest.h"
#include "lint/private.h"
#include "store/call.h"
#include "store/symbol.h"

// A modifier may be one of ours, and a family may have keys that nothing uses.
static bool may_stand_alone(const ng_definition *definition) {
  return ng_traits_of(definition)->is_modifier || ng_traits_of(definition)->is_in_family;
}

static void lint_unused(ng_linter *l, const ng_placement *translation) {
  namegen *ng = l->ng;
  const ng_definition *definition = translation->definition;
  if (may_stand_alone(definition) || ng_is_referred_to(translation->symbol)) return;
  ng_show_language(ng, NG_NO_TEXT);
  const char *advice = ng_hint_for_id(ng, definition->id);
  if (!advice) {
    ng_speller speller = ng_speller_for(definition->id);
    ng_consider_ids(ng, &speller);
    advice = ng_suggestion(ng_scratch(ng), &speller);
  }
  ng_slip(l, NG_WARN_TRANSLATION, definition->line,
          "there is no generator %q to translate, and nothing uses it%s", definition->id,
          *advice ? advice : "; a translated file keeps the name of the original");
}

static void lint_replaced(ng_linter *l, const ng_placement *translation,
                          const ng_placement *original) {
  const ng_pack *owner = original->source->pack;
  if (owner->rank <= translation->source->pack->rank || !owner->mod) return;
  ng_slip(l, NG_WARN_TRANSLATION, translation->definition->line,
          "this is not used, since the mod %q loads later and replaces %q; add that mod to "
          "`depends` or `optional_depends` in mod.conf",
          owner->name, translation->definition->id);
}

void ng_lint_translation(ng_linter *l) {
  const ng_placement *translation = l->placement;
  if (!translation->source->translation || l->document->extends) return;
  const ng_ring *stack = ng_definitions_of(translation->symbol);
  const ng_placement *first = ng_ring_after(stack, stack);
  const ng_placement *winner = ng_winner(l->ng, translation->symbol);
  if (!first) {
    lint_unused(l, translation);
  } else if (winner == first) {
    lint_replaced(l, translation, first);
  }
}
