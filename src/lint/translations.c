// A translated generator that no player will see, or that strays from its original.
#include "catalog/suggest.h"
#include "lint/private.h"
#include "store/call.h"
#include "store/symbol.h"

// A list whose length is further from the original's is taken for a new one, written on purpose.
enum { MOST_STRAY_LINES = 3, LINES_PER_STRAY_LINE = 10, SHORTEST_STRAYING_LIST = 5 };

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

static bool strays(size_t own, size_t original) {
  size_t stray = own > original ? own - original : original - own;
  if (stray == 1) return original >= SHORTEST_STRAYING_LIST;
  return stray > 1 && stray <= MOST_STRAY_LINES && stray <= original / LINES_PER_STRAY_LINE;
}

static void lint_length(ng_linter *l, const ng_table *own, const ng_table *original) {
  if (!original || own->count == 0 || !strays(own->count, original->count)) return;
  bool is_whole_file = ng_traits_of(l->definition)->is_list;
  ng_slip(l, NG_WARN_TRANSLATION,
          is_whole_file ? l->definition->line : ng_entry_origin(own, 0).line,
          "this has %z entries and the original has %z, so players of the two languages get "
          "different ones; give it one for each of the original's, in the same order",
          (size_t)own->count, (size_t)original->count);
}

static void compare_lengths(ng_linter *l, const ng_placement *translation) {
  ng_show_language(l->ng, NG_NO_TEXT);
  const ng_definition *own = translation->definition;
  const ng_definition *original = ng_winner(l->ng, translation->symbol)->definition;
  const ng_traits *traits = ng_traits_of(own);
  if (traits->is_list && ng_traits_of(original)->is_list)
    lint_length(l, own->sections.items[0], original->sections.items[0]);
  if (traits != ng_traits_of(original) || (!traits->has_named_rules && !traits->has_words)) return;
  ng_pool *pool = ng_pool_new(l->scratch);
  ng_map sections = {0};
  for (size_t i = 0; i < original->sections.count; i++)
    *ng_map_at(pool, &sections, original->sections.items[i]->name) = original->sections.items[i];
  for (size_t i = 0; i < own->sections.count; i++)
    lint_length(l, own->sections.items[i], ng_map_get(&sections, own->sections.items[i]->name));
  ng_pool_free(pool);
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
    compare_lengths(l, translation);
  }
}
