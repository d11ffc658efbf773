#include "catalog/suggest.h"

#include "base/unicode.h"
#include "catalog/catalog.h"
#include "catalog/modifiers.h"
#include "catalog/only_list.h"
#include "common/prices.h"
#include "common/units.h"
#include "embed/embedded.h"
#include "format/formats.h"
#include "store/arguments.h"
#include "store/pack.h"
#include "store/symbol.h"

// Finding the nearest id takes a pass over all of them, so only a call's first errors get one.
enum { MOST_LETTERS_COMPARED = 50 * NG_MILLION };

bool ng_may_suggest(namegen *ng) {
  return *ng_letters_compared(ng) < MOST_LETTERS_COMPARED;
}

void ng_consider_id(namegen *ng, ng_speller *speller, namegen_text id) {
  size_t letters =
      NG_PRICE_OF_AN_ID +
      speller->length * (id.length < NG_SPELLING_LENGTH ? id.length : NG_SPELLING_LENGTH);
  *ng_letters_compared(ng) += letters;
  ng->scope.meter.work += letters / NG_COMPARED_LETTERS_PER_STEP;
  ng_consider(speller, id);
}

void ng_consider_ids(namegen *ng, ng_speller *speller) {
  if (!ng_may_suggest(ng)) return;
  size_t cursor = 0;
  for (const ng_placement *winner; (winner = ng_next_winner(ng, &cursor));) {
    ng_consider_id(ng, speller, winner->definition->id);
  }
}

void ng_suggest_modifier(namegen *ng, ng_speller *speller) {
  if (!ng_may_suggest(ng)) return;
  size_t count = 1 + ng_modifier_keys(ng, ng_scratch(ng)).count;
  *ng_letters_compared(ng) += count * (NG_PRICE_OF_AN_ID + speller->length * NG_SPELLING_LENGTH);
  ng_consider_modifiers(ng, speller);
}

void ng_consider_rules(namegen *ng, ng_speller *speller, const ng_definition *definition) {
  for (size_t i = 0; ng_traits_of(definition)->has_rules && i < definition->sections.count; i++) {
    ng_consider_id(ng, speller, definition->sections.items[i]->name);
  }
}

static const char *stock_hint(namegen *ng, namegen_text id) {
  ng_pool *scratch = ng_scratch(ng);
  namegen_text key = ng_fold_copy(scratch, id), name = ng_slice(key, 0, ng_find(key, '.'));
  if (name.length == key.length || ng_find_pack(ng, ng_format(scratch, "stock.%t", name)))
    return NULL;
  namegen_text folder = ng_format(scratch, "%t/", name);
  for (const ng_embedded_file *file = ng_stock_files; file->name; file++) {
    if (!ng_starts_with(namegen_string(file->name), folder)) continue;
    return ng_format(scratch,
                     "; for that stock pack, a mod needs `depends = stock.%t` in mod.conf, a game "
                     "calls use(%q), and the program takes --use %t",
                     name, name, name)
        .bytes;
  }
  return NULL;
}

static const char *list_hint(namegen *ng, namegen_text id) {
  const ng_symbol *list = ng_may_suggest(ng) ? ng_find_only_list(ng, id) : NULL;
  if (!list) return NULL;
  return ng_format(ng_scratch(ng), "; that file's list has the id %q", ng_key_of(list)).bytes;
}

static const char *faction_hint(namegen *ng, namegen_text id) {
  if (!ng_find_faction(ng, id)) return NULL;
  return ng_format(ng_scratch(ng),
                   "; that is a faction, whose generators have ids like \"%t.default\"", id)
      .bytes;
}

const char *ng_hint_for_id(namegen *ng, namegen_text id) {
  const char *hint = faction_hint(ng, id);
  if (!hint) hint = list_hint(ng, id);
  return hint ? hint : stock_hint(ng, id);
}

static void consider_factions(namegen *ng, ng_speller *speller) {
  const ng_placements *factions = ng_factions_unasked(ng);
  for (size_t i = 0; i < factions->count; i++)
    ng_consider_id(ng, speller, ng_faction_id(factions->items[i]));
}

_Noreturn void ng_fail_unknown_id(namegen *ng, namegen_text id, bool may_be_faction) {
  if (ng_is_record(id))
    ng_fail(ng, NAMEGEN_UNKNOWN, "this is a record, and no generator's id; recall gives its name");
  namegen_text key = ng_fold_copy(ng_scratch(ng), id);
  if (ng_equal(key, NG_GENERIC) ||
      (ng_starts_with(key, NG_HAT_PREFIX) && !ng_resolve(ng, NG_GENERIC))) {
    ng_fail(ng, NAMEGEN_UNKNOWN, "there is no generator %q, since no pack has a generic.txt", id);
  }
  const char *hint = ng_hint_for_id(ng, id);
  if (hint) ng_fail(ng, NAMEGEN_UNKNOWN, "there is no generator %q%s", id, hint);
  ng_speller speller = ng_speller_for(id);
  ng_consider_ids(ng, &speller);
  if (may_be_faction) consider_factions(ng, &speller);
  ng_fail(ng, NAMEGEN_UNKNOWN, "there is no generator %q%s", id,
          ng_suggestion(ng_scratch(ng), &speller));
}

_Noreturn void ng_fail_unknown_faction(namegen *ng, namegen_text id) {
  ng_speller speller = ng_speller_for(id);
  consider_factions(ng, &speller);
  ng_fail(ng, NAMEGEN_UNKNOWN, "there is no faction %q%s", id,
          speller.nearest.bytes ? ng_suggestion(ng_scratch(ng), &speller)
                                : ", and no pack has a types.txt or any other faction");
}
