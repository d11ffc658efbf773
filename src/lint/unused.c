// Generators and rules that nothing uses, where it looks as if something should.
#include "catalog/catalog.h"
#include "catalog/merge.h"
#include "generator/node/expression.h"
#include "generator/node/pattern.h"
#include "lint/dictionaries.h"
#include "lint/private.h"
#include "store/call.h"

// Shorter words are a letter off many others: "elk", "orb".
enum { SHORTEST_MISSPELLING = 4 };

// ---- Rules ----

static void note_mentions(ng_pool *pool, ng_map *mentioned, const ng_table *rule) {
  ng_fragment fragment;
  for (namegen_text rest = ng_buffer_text(&rule->text); ng_next_fragment(&rest, &fragment);) {
    if (fragment.kind == NG_PLAIN_TEXT) continue;
    ng_map_add(pool, mentioned, fragment.text);
    if (fragment.kind == NG_REFERENCE) continue;
    ng_mentions mentions = ng_mentions_in(pool, fragment.text);
    for (size_t i = 0; i < mentions.count; i++) ng_map_add(pool, mentioned, mentions.items[i].name);
  }
}

// A rule that a game asks for in `parts` is another form of the name, so it has references.
static void doubt_rules(ng_linter *l, const ng_placement *placement) {
  namegen *ng = l->ng;
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  const ng_definition *own = placement->definition, *whole = ng_merge(ng, pool, placement->symbol);
  ng_map mentioned = {0};
  ng_map_add(pool, &mentioned, NG_MAIN);
  for (size_t i = 0; i < whole->sections.count; i++)
    note_mentions(pool, &mentioned, whole->sections.items[i]);
  for (size_t i = 0; i < own->sections.count; i++) {
    const ng_table *rule = own->sections.items[i];
    if (rule->count == 0 || rule->has_references || ng_map_get(&mentioned, rule->name)) continue;
    ng_slip(l, NG_WARN_UNUSED, ng_entry_origin(rule, 0).line,
            "nothing uses the rule %q; write {%t} where it belongs", rule->name, rule->name);
    break;
  }
  ng_pool_free(pool);
}

// ---- Generators ----

static void doubt_slot(ng_linter *l, const ng_placement *faction, const ng_placement *slot) {
  namegen_text name = ng_slot_name(faction, slot);
  if (!ng_is_name_slot(faction, slot) || ng_find_slot(l->ng, faction, NG_HATS) ||
      ng_is_word(name, "default") || ng_is_word(name, "male") || ng_is_word(name, "female"))
    return;
  ng_slip(l, NG_WARN_FACTION, 0,
          "no member of %q draws from %q, since the faction has no hats; list it in a hats.txt "
          "here",
          ng_faction_id(faction), name);
}

// What a browser or a file manager adds to a name: "elf - Sheet1", "elf - Copy", "elf (1)".
static bool doubt_ending(ng_linter *l, const ng_placement *placement) {
  namegen_text key = placement->definition->key, id = placement->definition->id;
  size_t space = ng_find_last(key, ' ');
  if (space == key.length) return false;
  namegen_text last = ng_skip(key, space + 1);
  bool is_copy = last.length == 3 && last.bytes[0] == '(' && last.bytes[1] >= '1' &&
                 last.bytes[1] <= '9' && last.bytes[2] == ')';
  bool is_sheet = ng_ends_with(ng_slice(key, 0, space), NG_TEXT(" -")) &&
                  (ng_starts_with(last, NG_TEXT("sheet")) || ng_is_word(last, "copy"));
  if (!is_copy && !is_sheet) return false;
  ng_slip(l, NG_WARN_PATH, 0,
          "this file's id is %q, with the ending that it got when it was saved; rename it without "
          "that",
          id);
  return true;
}

// What the key would be as a plural, and as a singular.
static void add_other_numbers(ng_pool *pool, ng_texts *keys, namegen_text key) {
  static const char *const ENDINGS[][2] = {{"", "s"}, {"", "es"}, {"f", "ves"}};
  for (size_t i = 0; i < NG_COUNT_OF(ENDINGS); i++) {
    for (size_t from = 0; from < 2; from++) {
      namegen_text ending = namegen_string(ENDINGS[i][from]);
      if (!ng_ends_with(key, ending)) continue;
      namegen_text stem = ng_slice(key, 0, key.length - ending.length);
      NG_PUSH(pool, *keys, ng_join(pool, stem, ENDINGS[i][1 - from], NG_NO_TEXT));
    }
  }
}

// Sorted. Ids with digits come in series.
static ng_texts ids_like(namegen *ng, const ng_definition *definition) {
  ng_texts ids = {0};
  add_other_numbers(ng_scratch(ng), &ids, definition->key);
  if (definition->key.length >= SHORTEST_MISSPELLING &&
      !ng_holds_any(definition->key, "0123456789")) {
    ng_speller speller = ng_speller_for(definition->id);
    namegen_list near = ng_words_near(ng_id_dictionary(ng), &speller, 1);
    for (size_t i = 0; i < near.count; i++) {
      ng_speller measure = speller;
      ng_consider(&measure, near.items[i]);
      if (measure.distance == 1) NG_PUSH(ng_scratch(ng), ids, near.items[i]);
    }
  }
  ng_sort_distinct(&ids);
  return ids;
}

static void doubt_id(ng_linter *l, const ng_placement *placement) {
  const ng_definition *definition = placement->definition;
  if (ng_ring_before(ng_definitions_of(placement->symbol), &placement->ring)) return;
  ng_texts ids = ids_like(l->ng, definition);
  for (size_t i = 0; i < ids.count; i++) {
    const ng_placement *other = ng_winner(l->ng, ng_find_symbol(l->ng, ids.items[i]));
    if (!other || other->source->pack->rank >= placement->source->pack->rank) continue;
    ng_slip(l, NG_WARN_UNUSED, 0,
            "nothing uses %q, and it doesn't replace %q; for that, rename it to match",
            definition->id, other->definition->id);
    return;
  }
}

void ng_doubt_use(ng_linter *l) {
  const ng_placement *placement = l->placement;
  namegen *ng = l->ng;
  const ng_definition *definition = placement->definition;
  const ng_traits *traits = ng_traits_of(definition);
  const ng_placement *winner = ng_winner(ng, placement->symbol);
  if (!winner || (winner != placement && !placement->document->extends)) return;
  if (traits->has_named_rules && winner->definition->kind == definition->kind)
    doubt_rules(l, placement);
  bool is_key = traits->is_in_family && !ng_equal(definition->family->id, definition->id);
  if (winner != placement || is_key || traits->is_hat || traits->may_repeat_id ||
      ng_is_referred_to(placement->symbol) || doubt_ending(l, placement))
    return;
  const ng_placement *faction =
      ng_extension(definition->key).length ? ng_find_faction(ng, ng_stem(definition->id)) : NULL;
  if (faction) {
    doubt_slot(l, faction, placement);
  } else {
    doubt_id(l, placement);
  }
}
