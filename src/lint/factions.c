// A faction's files and hats whose names keep them from being used.
#include "base/dictionary.h"
#include "catalog/catalog.h"
#include "catalog/member.h"
#include "catalog/merge.h"
#include "format/document/wording.h"
#include "lint/private.h"
#include "store/call.h"

enum { MOST_HATS = 100000 }; // A longer list is too slow to go through on every load.

// What is kept from one definition to the next.
typedef struct {
  ng_diagnostics *diagnostics;
  namegen *ng;
  ng_map factions; // To the slot_usage of each.
  ng_texts hat_files;
  ng_dictionary *hat_dictionary; // Of those. NULL until they have been gathered.
} findings;

// What a faction's hats say about its slots.
typedef struct {
  bool is_known;   // False if the hats are patterns, which could give anything.
  bool falls_back; // Some members draw from `generic`.
  ng_map used;     // The ids that members draw from.
  ng_texts hats_without_slots;
  // Of those. Both are made once a slot turns out to be unused.
  ng_dictionary *dictionary;
  ng_map by_stem;
} slot_usage;

static const char *const SYNONYMS[][2] = {
    {"men", "male"},     {"man", "male"},     {"males", "male"},     {"boys", "male"},
    {"women", "female"}, {"woman", "female"}, {"females", "female"}, {"girls", "female"},
};

// Absent unless one of the words is a single letter off.
static namegen_text near_miss(namegen_text word, namegen_list words) {
  ng_speller speller = ng_speller_within(word, 1);
  for (size_t i = 0; i < words.count; i++) ng_consider(&speller, words.items[i]);
  return speller.distance == 1 ? speller.nearest : NG_NO_TEXT;
}

// The same, among any number of words.
static namegen_text near_miss_in(ng_dictionary *words, namegen_text word) {
  ng_speller speller = ng_speller_for(word);
  ng_consider_near(&speller, words, 1);
  return speller.distance == 1 ? speller.nearest : NG_NO_TEXT;
}

static bool has_hat_files(findings *f) {
  if (f->hat_dictionary) return f->hat_files.count > 0;
  size_t cursor = 0;
  for (const ng_placement *winner; (winner = ng_next_winner(f->ng, &cursor));) {
    if (ng_traits_of(winner->definition)->is_hat)
      NG_PUSH(ng_scratch(f->ng), f->hat_files,
              ng_skip(winner->definition->id, NG_HAT_PREFIX.length));
  }
  f->hat_dictionary = ng_dictionary_new(ng_scratch(f->ng), ng_as_list(&f->hat_files));
  return f->hat_files.count > 0;
}

static void lint_hats(findings *f, const ng_placement *faction, const ng_placement *placement) {
  const ng_definition *hats = placement->definition;
  if (!ng_traits_of(hats)->is_list || !has_hat_files(f)) return;
  const ng_table *table = hats->sections.items[0];
  for (size_t i = 0; i < table->count && i < MOST_HATS; i++) {
    namegen_text hat = ng_entry(table, i);
    namegen_text id = ng_join(ng_scratch(f->ng), NG_HAT_PREFIX, "", hat);
    if (hat.length == 0 || ng_is_among(ng_last_byte(hat), NG_DIGITS)) continue; // One of a series.
    if (ng_winner(f->ng, ng_find_symbol(f->ng, id)) || ng_find_slot(f->ng, faction, hat)) continue;
    namegen_text meant = near_miss_in(f->hat_dictionary, hat);
    if (!meant.bytes) continue;
    ng_warn(f->diagnostics, NG_WARN_FACTION,
            ng_place_in(placement->document, hats->id, table->lines.items[i]),
            "the hat %q has no file; did you mean %q?", hat, meant);
  }
}

static void add_member(namegen *ng, slot_usage *o, const ng_placement *faction, namegen_text hat) {
  ng_member_slot slots[2];
  size_t count = ng_member_slots(ng, faction, hat, slots);
  for (size_t i = 0; i < count; i++) ng_map_add(ng_scratch(ng), &o->used, slots[i].id);
  o->falls_back |= ng_equal(slots[0].id, NG_GENERIC);
  if (hat.bytes && !ng_find_slot(ng, faction, hat))
    NG_PUSH(ng_scratch(ng), o->hats_without_slots, hat);
}

static slot_usage *slot_usage_of(findings *f, const ng_placement *faction) {
  namegen *ng = f->ng;
  bool is_new;
  slot_usage *o =
      ng_memo(ng_scratch(ng), &f->factions, faction->definition->key, sizeof *o, &is_new);
  if (!is_new) return o;
  const ng_placement *hats = ng_find_slot(ng, faction, NG_HATS);
  if (!hats) add_member(ng, o, faction, NG_NO_TEXT);
  o->is_known = !hats;
  if (!hats || !ng_traits_of(hats->definition)->is_list) return o;
  const ng_table *table = ng_merge(ng, ng_scratch(ng), hats->symbol)->sections.items[0];
  o->is_known = !table->has_references && table->count < MOST_HATS;
  for (size_t i = 0; o->is_known && i < table->count; i++)
    add_member(ng, o, faction, ng_entry(table, i));
  return o;
}

static const char *slot_meant_by(namegen_text name) {
  for (size_t i = 0; i < NG_COUNT_OF(SYNONYMS); i++) {
    if (ng_is_word(name, SYNONYMS[i][0])) return SYNONYMS[i][1];
  }
  return "default";
}

// Absent unless the name is nearly that of one of a faction's own files, which it lacks.
static namegen_text own_file_meant_by(findings *f, const ng_placement *faction, namegen_text name) {
  const namegen_text own[] = {NG_HATS, NG_TEXT("default"), NG_TEXT("male"), NG_TEXT("female")};
  namegen_text meant = near_miss(name, (namegen_list){own, NG_COUNT_OF(own)});
  const ng_placement *real = meant.bytes ? ng_find_slot(f->ng, faction, meant) : NULL;
  return real && !real->definition->is_default ? NG_NO_TEXT : meant;
}

// A hat may have been written with an extension, as its picture has.
static void index_hats(ng_pool *pool, slot_usage *o) {
  o->dictionary = ng_dictionary_new(pool, ng_as_list(&o->hats_without_slots));
  for (size_t i = o->hats_without_slots.count; i-- > 0;) {
    namegen_text *hat = &o->hats_without_slots.items[i];
    namegen_text stem = ng_stem(*hat);
    if (stem.length > 0) *ng_map_at(pool, &o->by_stem, stem) = hat;
  }
}

static bool is_hidden_by_default(const findings *f, const ng_placement *faction,
                                 const ng_placement *slot) {
  namegen_text name = ng_slot_name(faction, slot);
  if (!ng_is_word(name, "male") && !ng_is_word(name, "female")) return false;
  const ng_placement *winner = ng_find_slot(f->ng, faction, NG_TEXT("default"));
  return winner && winner->source == slot->source && winner->definition->references.count == 0;
}

static void lint_slot(findings *f, const ng_placement *faction, const ng_placement *slot,
                      ng_place place) {
  slot_usage *o = slot_usage_of(f, faction);
  if (!o->is_known || ng_map_get(&o->used, slot->definition->id)) return;
  namegen_text name = ng_slot_name(faction, slot);
  if (!o->dictionary) index_hats(ng_scratch(f->ng), o);
  namegen_text meant = near_miss_in(o->dictionary, name);
  if (!meant.bytes) meant = own_file_meant_by(f, faction, name);
  const namegen_text *hat = ng_map_get(&o->by_stem, name);
  if (hat) {
    ng_warn(
        f->diagnostics, NG_WARN_FACTION, place,
        "no member of %q draws from %q, since the hat is called %q; write it without the extension",
        ng_faction_id(faction), name, *hat);
  } else if (is_hidden_by_default(f, faction, slot)) {
    ng_warn(f->diagnostics, NG_WARN_FACTION, place,
            "no member of %q draws from %q, since \"default\" comes first; move its names here, "
            "and remove it",
            ng_faction_id(faction), name);
  } else if (meant.bytes) {
    ng_warn(f->diagnostics, NG_WARN_FACTION, place,
            "no member of %q draws from %q; did you mean %q?", ng_faction_id(faction), name, meant);
  } else if (o->falls_back) {
    ng_warn(f->diagnostics, NG_WARN_FACTION, place,
            "no member of %q draws from %q, and some get generic names; call it \"%s\", or name it "
            "after one of the faction's hats",
            ng_faction_id(faction), name, slot_meant_by(name));
  }
}

// Without its team names, a folder is no faction.
static void lint_team_names(findings *f, const ng_definition *definition, ng_place place) {
  namegen_text name = ng_extension(definition->id), meant = NG_TEAM_NAMES;
  if (ng_equal(definition->key, meant)) {
    ng_warn(f->diagnostics, NG_WARN_FACTION, place,
            "these team names belong to no faction; move the file into a faction's folder, such "
            "as names/pirates/");
  } else if (name.length > 0 && ng_ascii_lower(name.bytes[0]) == 't' &&
             near_miss(name, (namegen_list){&meant, 1}).bytes) {
    ng_warn(f->diagnostics, NG_WARN_FACTION, place, "%q makes no faction; did you mean %q?", name,
            meant);
  }
}

static void lint_placement(findings *f, const ng_placement *placement) {
  const ng_definition *definition = placement->definition;
  if (ng_traits_of(definition)->is_modifier || ng_traits_of(definition)->is_hat) return;
  namegen_text name = ng_extension(definition->key);
  const ng_placement *faction =
      name.length ? ng_find_faction(f->ng, ng_stem(definition->id)) : NULL;
  if (faction && ng_equal(name, NG_HATS)) lint_hats(f, faction, placement);
  // A game's own calls may make slots that it asks for by id.
  if (!placement->document->author.file.bytes || placement->document->line) return;
  if (ng_winner(f->ng, placement->symbol) != placement || ng_is_referred_to(placement->symbol))
    return;
  ng_place place = ng_place_in(placement->document, definition->id, definition->line);
  if (!faction) {
    lint_team_names(f, definition, place);
  } else if (ng_is_name_slot(faction, placement)) {
    lint_slot(f, faction, placement, place);
  }
}

void ng_lint_faction(ng_linter *l) {
  findings *f = ng_lint_memo(l, "factions", sizeof *f);
  f->ng = l->ng;
  f->diagnostics = l->diagnostics;
  lint_placement(f, l->placement);
}
