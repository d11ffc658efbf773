// A translated generator that no player will see, or that strays from its original.
#include "base/unicode.h"
#include "catalog/catalog.h"
#include "catalog/merge.h"
#include "catalog/suggest.h"
#include "lint/private.h"
#include "store/call.h"
#include "store/symbol.h"

// A list whose length is further from the original's is taken for a new one, written on purpose.
enum { MOST_STRAY_LINES = 3, LINES_PER_STRAY_LINE = 10 };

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

// A hat picks its wearer's slot, and the game's picture.
static void lint_hats(ng_linter *l, const ng_placement *translation, const ng_table *original) {
  const ng_table *hats = translation->definition->sections.items[0];
  if (hats->has_references || original->has_references) return;
  ng_pool *scratch = ng_scratch(l->ng);
  ng_map known = {0};
  for (size_t i = 0; i < original->count; i++)
    ng_map_add(scratch, &known, ng_fold_copy(scratch, ng_entry(original, i)));
  for (size_t i = 0; i < hats->count; i++) {
    ng_fold_space space;
    if (ng_map_get(&known, ng_fold(ng_entry(hats, i), &space))) continue;
    ng_slip(l, NG_WARN_TRANSLATION, hats->lines.items[i],
            "the original has no hat %q; hats are labels that the game and the faction's files "
            "go by, so leave this file out of the translation",
            ng_entry(hats, i));
    return;
  }
}

static void lint_length(ng_linter *l, const ng_placement *translation, size_t original) {
  size_t own = translation->definition->sections.items[0]->count;
  size_t stray = own > original ? own - original : original - own;
  if (stray == 0 || stray > MOST_STRAY_LINES || stray > original / LINES_PER_STRAY_LINE) return;
  ng_slip(l, NG_WARN_TRANSLATION, translation->definition->line,
          "this has %z entries and the original has %z, so players of the two languages get "
          "different ones; give it one for each of the original's, in the same order",
          own, original);
}

static void compare_lists(ng_linter *l, const ng_placement *translation) {
  namegen *ng = l->ng;
  const ng_definition *definition = translation->definition;
  ng_show_language(ng, NG_NO_TEXT);
  const ng_placement *original = ng_winner(ng, translation->symbol);
  if (!ng_traits_of(definition)->is_list || !ng_traits_of(original->definition)->is_list) return;
  if (ng_equal(ng_extension(definition->key), NG_HATS) &&
      ng_find_faction(ng, ng_stem(definition->id))) {
    lint_hats(l, translation, ng_merge(ng, ng_scratch(ng), original->symbol)->sections.items[0]);
  } else {
    lint_length(l, translation, original->definition->sections.items[0]->count);
  }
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
  } else if (winner == translation) {
    compare_lists(l, translation);
  }
}
