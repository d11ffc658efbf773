#include "check/lint.h"

#include "base/spelling.h"
#include "catalog/cache.h"
#include "catalog/catalog.h"
#include "catalog/target.h"
#include "check/variables.h"
#include "format/formats.h"
#include "request/failure.h"
#include "store/call.h"
#include "store/symbol.h"

static void lint_hat(ng_change *change, const ng_placement *faction, namegen_text hat,
                     ng_place place) {
  namegen *ng = change->ng;
  namegen_text id = ng_join(ng_scratch(ng), NG_HAT_PREFIX, "", hat);
  if (ng_winner(ng, ng_find_symbol(ng, id)) || (faction && ng_find_slot(ng, faction, hat))) return;
  ng_speller speller = ng_speller_for(hat);
  const ng_placements *all = ng_winners(ng);
  for (size_t i = 0; i < all->count; i++) {
    const ng_definition *other = all->items[i]->definition;
    if (ng_traits_of(other)->is_hat)
      ng_consider(&speller, ng_skip(other->id, NG_HAT_PREFIX.length));
  }
  if (speller.distance != 1) return;
  ng_warn(&change->diagnostics, place, "the hat %q has no file; did you mean %q?", hat,
          speller.nearest);
}

static void lint_hats(ng_change *change, const ng_placement *placement) {
  const ng_definition *hats = placement->definition;
  if (!ng_traits_of(hats)->is_list || !ng_equal(ng_extension(hats->key), NG_HATS)) return;
  const ng_placement *faction = ng_find_faction(change->ng, ng_stem(hats->id));
  const ng_table *table = hats->sections.items[0];
  for (size_t i = 0; i < table->count; i++) {
    ng_place place = ng_place_in(placement->document, hats->id, table->lines.items[i]);
    lint_hat(change, faction, ng_entry(table, i), place);
  }
}

static void lint_id(ng_change *change, const ng_definition *definition, ng_place place) {
  namegen *ng = change->ng;
  namegen_text slot = ng_extension(definition->id);
  if (slot.length == 0 || ng_traits_of(definition)->is_hat) return;
  ng_speller speller = ng_speller_for(slot);
  ng_consider(&speller, NG_TEAM_NAMES);
  ng_consider(&speller, NG_HATS);
  ng_consider(&speller, NG_TEXT("default"));
  namegen_text meant = ng_join(ng_scratch(ng), ng_stem(definition->id), ".", speller.nearest);
  const ng_placement *real = ng_winner(ng, ng_find_symbol(ng, meant));
  if (speller.distance != 1 || (real && !real->definition->is_default)) return;
  ng_warn(&change->diagnostics, place, "%q is read as a slot of names; did you mean %q?", slot,
          speller.nearest);
}

static const char *misspelled_keyword(namegen_text entry) {
  static const char *const KEYWORDS[][2] = {
      {"prefix", "prefixes"}, {"syllable", "syllables"}, {"suffix", "suffixes"}};
  for (size_t i = 0; i < NG_COUNT_OF(KEYWORDS); i++) {
    ng_speller speller = ng_speller_for(entry);
    ng_consider(&speller, namegen_string(KEYWORDS[i][0]));
    if (speller.distance == 1 || ng_is_word(entry, KEYWORDS[i][1])) return KEYWORDS[i][0];
  }
  return NULL;
}

// A list that starts with "word" was meant to be a word file.
static bool is_misread_word_file(const ng_definition *definition) {
  if (!ng_traits_of(definition)->is_list) return false;
  const ng_table *entries = definition->sections.items[0];
  return entries->count > 0 && ng_equal(ng_entry(entries, 0), NG_TEXT("word"));
}

static void lint_words(ng_change *change, const ng_placement *placement) {
  const ng_definition *definition = placement->definition;
  bool is_misread = is_misread_word_file(definition);
  if (!ng_traits_of(definition)->has_words && !is_misread) return;
  for (size_t s = 0; s < definition->sections.count; s++) {
    const ng_table *table = definition->sections.items[s];
    for (size_t i = 0; i < table->count; i++) {
      namegen_text entry = ng_entry(table, i);
      ng_place place = ng_place_in(placement->document, definition->id, table->lines.items[i]);
      const char *keyword = misspelled_keyword(entry);
      if (keyword) {
        ng_warn(&change->diagnostics, place, "%q is read as an entry; did you mean \"%s\"?", entry,
                keyword);
      } else if (!is_misread && ng_holds_any(entry, "{")) {
        ng_warn(&change->diagnostics, place,
                "%q keeps its braces: only lists and grammars use other generators", entry);
      }
    }
  }
}

static void lint_output(ng_change *change, const ng_definition *definition, ng_place place) {
  namegen *ng = change->ng;
  ng_limit_cache(ng);
  ng_searcher searcher = ng_searcher_of(ng);
  namegen_name name;
  ng_result result = ng_search(&searcher, ng_target_of(ng, definition->id)->prepared,
                               &(ng_filter){0}, &(ng_roll){.dice = NG_GOLDEN}, &name);
  if (result.outcome == NG_FOUND || ng_is_fault(result.outcome)) return;
  ng_warn(&change->diagnostics, place, "%t", ng_describe_failure(ng, definition->id, result));
}

void ng_lint(ng_change *change) {
  for (size_t i = 0; i < change->placed.count; i++) {
    const ng_placement *placement = change->placed.items[i];
    const ng_definition *definition = placement->definition;
    ng_place place = ng_place_in(placement->document, definition->id, definition->line);
    if (ng_traits_of(definition)->is_modifier || placement->document->removes) continue;
    ng_lint_variables(change, placement);
    lint_hats(change, placement);
    lint_words(change, placement);
    lint_id(change, definition, place);
    if (ng_winner(change->ng, placement->symbol) == placement)
      lint_output(change, definition, place);
  }
}
