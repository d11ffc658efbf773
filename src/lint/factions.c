// A faction's files and hats whose names keep them from being used.
#include "base/dictionary.h"
#include "catalog/catalog.h"
#include "catalog/member.h"
#include "catalog/merge.h"
#include "format/document/wording.h"
#include "lint/private.h"
#include "store/call.h"

enum { MOST_HATS = 100000 }; // A longer list is too slow to go through on every load.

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

// The names of the hats that have files. NULL if there are none.
static ng_dictionary *hat_files(ng_linter *l) {
  struct {
    bool is_gathered;
    ng_dictionary *names;
  } *memo = ng_lint_memo(l, "hat files", sizeof *memo);
  if (memo->is_gathered) return memo->names;
  ng_texts names = {0};
  size_t cursor = 0;
  for (const ng_placement *winner; (winner = ng_next_winner(l->ng, &cursor));) {
    if (ng_traits_of(winner->definition)->is_hat)
      NG_PUSH(l->scratch, names, ng_skip(winner->definition->id, NG_HAT_PREFIX.length));
  }
  if (names.count > 0) memo->names = ng_dictionary_new(l->scratch, ng_as_list(&names));
  memo->is_gathered = true;
  return memo->names;
}

static void lint_hats(ng_linter *l, const ng_placement *faction) {
  ng_dictionary *files = ng_traits_of(l->definition)->is_list ? hat_files(l) : NULL;
  if (!files) return;
  const ng_table *table = l->table;
  for (size_t i = 0; i < table->count && i < MOST_HATS; i++) {
    namegen_text hat = ng_entry(table, i);
    namegen_text id = ng_join(l->scratch, NG_HAT_PREFIX, "", hat);
    if (hat.length == 0 || ng_is_among(ng_last_byte(hat), NG_DIGITS)) continue; // One of a series.
    if (ng_winner(l->ng, ng_find_symbol(l->ng, id)) || ng_find_slot(l->ng, faction, hat)) continue;
    namegen_text meant = near_miss_in(files, hat);
    if (!meant.bytes) continue;
    ng_slip(l, NG_WARN_FACTION, table->lines.items[i], "the hat %q has no file; did you mean %q?",
            hat, meant);
  }
}

static void add_member(namegen *ng, slot_usage *usage, const ng_placement *faction,
                       namegen_text hat) {
  ng_member_slot slots[2];
  size_t count = ng_member_slots(ng, faction, hat, slots);
  for (size_t i = 0; i < count; i++) ng_map_add(ng_scratch(ng), &usage->used, slots[i].id);
  usage->falls_back |= ng_equal(slots[0].id, NG_GENERIC);
  if (hat.bytes && !ng_find_slot(ng, faction, hat))
    NG_PUSH(ng_scratch(ng), usage->hats_without_slots, hat);
}

static slot_usage *slot_usage_of(ng_linter *l, const ng_placement *faction) {
  namegen *ng = l->ng;
  bool is_new;
  ng_map *usages = ng_lint_memo(l, "slot usages", sizeof *usages);
  slot_usage *usage = ng_memo(l->scratch, usages, faction->definition->key, sizeof *usage, &is_new);
  if (!is_new) return usage;
  const ng_placement *hats = ng_find_slot(ng, faction, NG_HATS);
  if (!hats) add_member(ng, usage, faction, NG_NO_TEXT);
  usage->is_known = !hats;
  if (!hats || !ng_traits_of(hats->definition)->is_list) return usage;
  const ng_table *table = ng_merge(ng, ng_scratch(ng), hats->symbol)->sections.items[0];
  usage->is_known = !table->has_references && table->count < MOST_HATS;
  for (size_t i = 0; usage->is_known && i < table->count; i++)
    add_member(ng, usage, faction, ng_entry(table, i));
  return usage;
}

static const char *slot_meant_by(namegen_text name) {
  for (size_t i = 0; i < NG_COUNT_OF(SYNONYMS); i++) {
    if (ng_is_word(name, SYNONYMS[i][0])) return SYNONYMS[i][1];
  }
  return "default";
}

// Absent unless the name is nearly that of one of a faction's own files, which it lacks.
static namegen_text own_file_meant_by(ng_linter *l, const ng_placement *faction,
                                      namegen_text name) {
  const namegen_text own[] = {NG_HATS, NG_TEXT("default"), NG_TEXT("male"), NG_TEXT("female")};
  namegen_text meant = near_miss(name, (namegen_list){own, NG_COUNT_OF(own)});
  const ng_placement *real = meant.bytes ? ng_find_slot(l->ng, faction, meant) : NULL;
  return real && !real->definition->is_default ? NG_NO_TEXT : meant;
}

// A hat may have been written with an extension, as its picture has.
static void index_hats(ng_pool *pool, slot_usage *usage) {
  usage->dictionary = ng_dictionary_new(pool, ng_as_list(&usage->hats_without_slots));
  for (size_t i = usage->hats_without_slots.count; i-- > 0;) {
    namegen_text *hat = &usage->hats_without_slots.items[i];
    namegen_text stem = ng_stem(*hat);
    if (stem.length > 0) *ng_map_at(pool, &usage->by_stem, stem) = hat;
  }
}

static bool is_hidden_by_default(const ng_linter *l, const ng_placement *faction,
                                 const ng_placement *slot) {
  namegen_text name = ng_slot_name(faction, slot);
  if (!ng_is_word(name, "male") && !ng_is_word(name, "female")) return false;
  const ng_placement *winner = ng_find_slot(l->ng, faction, NG_TEXT("default"));
  return winner && winner->source == slot->source && winner->definition->references.count == 0;
}

static void lint_slot(ng_linter *l, const ng_placement *faction) {
  const ng_placement *slot = l->placement;
  uint32_t line = l->definition->line;
  slot_usage *usage = slot_usage_of(l, faction);
  if (!usage->is_known || ng_map_get(&usage->used, slot->definition->id)) return;
  namegen_text name = ng_slot_name(faction, slot);
  if (!usage->dictionary) index_hats(l->scratch, usage);
  namegen_text meant = near_miss_in(usage->dictionary, name);
  if (!meant.bytes) meant = own_file_meant_by(l, faction, name);
  const namegen_text *hat = ng_map_get(&usage->by_stem, name);
  if (hat) {
    ng_slip(
        l, NG_WARN_FACTION, line,
        "no member of %q draws from %q, since the hat is called %q; write it without the extension",
        ng_faction_id(faction), name, *hat);
  } else if (is_hidden_by_default(l, faction, slot)) {
    ng_slip(l, NG_WARN_FACTION, line,
            "no member of %q draws from %q, since \"default\" comes first; move its names here, "
            "and remove it",
            ng_faction_id(faction), name);
  } else if (meant.bytes) {
    ng_slip(l, NG_WARN_FACTION, line, "no member of %q draws from %q; did you mean %q?",
            ng_faction_id(faction), name, meant);
  } else if (usage->falls_back) {
    ng_slip(l, NG_WARN_FACTION, line,
            "no member of %q draws from %q, and some get generic names; call it \"%s\", or name it "
            "after one of the faction's hats",
            ng_faction_id(faction), name, slot_meant_by(name));
  }
}

// Without its team names, a folder is no faction.
static void lint_team_names(ng_linter *l) {
  const ng_definition *definition = l->definition;
  uint32_t line = definition->line;
  namegen_text name = ng_extension(definition->id), meant = NG_TEAM_NAMES;
  if (ng_equal(definition->key, meant)) {
    ng_slip(l, NG_WARN_FACTION, line,
            "these team names belong to no faction; move the file into a faction's folder, such "
            "as names/pirates/");
  } else if (name.length > 0 && ng_ascii_lower(name.bytes[0]) == 't' &&
             near_miss(name, (namegen_list){&meant, 1}).bytes) {
    ng_slip(l, NG_WARN_FACTION, line, "%q makes no faction; did you mean %q?", name, meant);
  }
}

void ng_lint_faction(ng_linter *l) {
  const ng_placement *placement = l->placement;
  const ng_definition *definition = placement->definition;
  if (ng_traits_of(definition)->is_modifier || ng_traits_of(definition)->is_hat) return;
  namegen_text name = ng_extension(definition->key);
  const ng_placement *faction =
      name.length ? ng_find_faction(l->ng, ng_stem(definition->id)) : NULL;
  if (faction && ng_equal(name, NG_HATS)) lint_hats(l, faction);
  // A game's own calls may make slots that it asks for by id.
  if (!placement->document->author.file.bytes || placement->document->line) return;
  if (ng_winner(l->ng, placement->symbol) != placement || ng_is_referred_to(placement->symbol))
    return;
  if (!faction) {
    lint_team_names(l);
  } else if (ng_is_name_slot(faction, placement)) {
    lint_slot(l, faction);
  }
}
