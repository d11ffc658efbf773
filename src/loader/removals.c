#include "loader/removals.h"

#include "catalog/family.h"
#include "catalog/suggest.h"
#include "common/prices.h"
#include "format/removal.h"
#include "generator/node/directive.h"
#include "store/call.h"
#include "store/extensions.h"
#include "store/symbol.h"

enum { MOST_NAMED_ENTRIES = 10 }; // Of one removal. The rest are only counted.

// All that a removal could have meant, whether or not another has taken it out already.
typedef struct {
  namegen *ng;
  ng_pool *pool;
  const ng_definition *winner;
  ng_map keys;
  ng_texts written;
  ng_buffer text, key;
} known_entries;

// Of a Tracery file with this id and no origin. The first, so that the message is always the same.
static namegen_text first_key_of(namegen *ng, namegen_text family) {
  namegen_text first = NG_NO_TEXT;
  size_t cursor = 0;
  for (const ng_placement *winner; ng_may_suggest(ng) && (winner = ng_next_winner(ng, &cursor));) {
    const ng_definition *key = winner->definition;
    ng_fold_space space;
    if (key->family && ng_equal(ng_fold(key->family->id, &space), family) &&
        (!first.bytes || ng_compare(key->id, first) < 0))
      first = key->id;
  }
  return first;
}

const char *ng_removal_fault(namegen *ng, const ng_definition *removal) {
  if (ng_winner(ng, ng_find_symbol(ng, removal->key))) return NULL;
  namegen_text key = first_key_of(ng, removal->key);
  if (key.bytes) {
    return ng_format(
               ng_scratch(ng),
               "%q has no origin, so it is no generator; remove from one of its keys, such as %q",
               removal->id, key)
        .bytes;
  }
  ng_speller speller = ng_speller_for(removal->id);
  ng_consider_ids(ng, &speller);
  return ng_format(ng_scratch(ng), "there is no generator %q to remove from%s", removal->id,
                   ng_suggestion(ng_scratch(ng), &speller))
      .bytes;
}

static void add_entries(known_entries *k, const ng_definition *definition) {
  for (size_t s = 0; s < definition->sections.count; s++) {
    const ng_table *section = definition->sections.items[s];
    if (!ng_gives_text(definition, section)) continue;
    k->ng->scope.work += NG_PRICE_OF_A_COMPILED_BYTE * section->text.count;
    for (size_t i = 0; i < section->count; i++) {
      ng_fold_space space;
      if (definition->family && ng_directives_bytes(ng_entry(section, i)) > 0) continue;
      namegen_text written = ng_written_entry(k->pool, &k->text, definition, ng_entry(section, i));
      namegen_text key = ng_entry_key(k->pool, &k->key, k->winner, written, &space);
      if (key.length > 0 && ng_map_add(k->pool, &k->keys, ng_copy(k->pool, key)))
        NG_PUSH(k->pool, k->written, ng_copy(k->pool, ng_trim(written)));
    }
  }
}

static bool is_up_to(const ng_placement *placement, const ng_placement *removal) {
  return placement->source->pack->rank <= removal->source->pack->rank;
}

// If a later pack has replaced the generator, the one that the author saw counts too.
static void add_generator(known_entries *k, const ng_placement *removal,
                          const ng_placement *winner) {
  add_entries(k, winner->definition);
  NG_EACH_BACKWARDS(const ng_placement, seen, *ng_definitions_of(winner->symbol)) {
    if (!is_up_to(seen, removal)) continue;
    if (seen != winner) add_entries(k, seen->definition);
    break;
  }
  ng_extensions all = ng_extensions_in_effect(k->ng, winner->symbol);
  NG_EACH_EXTENSION(extension, all) {
    if (!extension->document->removes && is_up_to(extension, removal) &&
        extension->definition->kind == k->winner->kind)
      add_entries(k, extension->definition);
  }
}

static bool is_known(known_entries *k, namegen_text entry) {
  ng_fold_space space;
  return ng_map_get(&k->keys, ng_entry_key(k->pool, &k->key, k->winner, entry, &space));
}

static const char *advice_for(const known_entries *k, namegen_text entry) {
  if (k->winner->family && ng_holds_any(entry, "#[")) {
    return "; only a Tracery rule of plain text can be removed, so replace the whole key with a "
           "file in names/";
  }
  ng_speller speller = ng_speller_for(entry);
  for (size_t i = 0; i < k->written.count && ng_may_suggest(k->ng); i++)
    ng_consider_id(k->ng, &speller, k->written.items[i]);
  const char *suggestion = ng_suggestion(k->pool, &speller);
  if (*suggestion) return suggestion;
  return "; write each entry as its file does, or use `block` for a name that is put together from "
         "parts";
}

static void warn_of_unknown(known_entries *k, const ng_placement *removal,
                            ng_diagnostics *diagnostics) {
  const ng_table *entries = removal->definition->sections.items[0];
  size_t unknown = 0;
  ng_place place = {0};
  for (size_t i = 0; i < entries->count; i++) {
    namegen_text entry = ng_entry(entries, i);
    if (is_known(k, entry) || ++unknown > MOST_NAMED_ENTRIES + 1) continue;
    place = ng_line_of(removal, entries->lines.items[i]);
    if (unknown > MOST_NAMED_ENTRIES) continue;
    ng_warn(diagnostics, place, "%q has no entry %q to remove%s", k->winner->id, entry,
            advice_for(k, entry));
  }
  if (unknown <= MOST_NAMED_ENTRIES) return;
  ng_warn(diagnostics, place, "%q lacks %z more of the entries from here on; check the id",
          k->winner->id, unknown - MOST_NAMED_ENTRIES);
}

// A script may remove from one generator many times, so its entries are gathered once for a pack.
static known_entries *entries_for(namegen *ng, ng_pool *pool, ng_map *gathered,
                                  const ng_placement *removal) {
  const void *key[] = {removal->symbol, removal->source->pack};
  bool is_new;
  known_entries *known = ng_memo(pool, gathered, NG_BYTES_OF(key), sizeof *known, &is_new);
  if (!is_new) return known;
  const ng_placement *winner = ng_winner(ng, removal->symbol);
  *known = (known_entries){.ng = ng, .pool = pool, .winner = winner->definition};
  add_generator(known, removal, winner);
  ng_placements keys = ng_keys_of(ng, pool, winner);
  for (size_t i = 0; i < keys.count; i++) add_generator(known, removal, keys.items[i]);
  return known;
}

void ng_review_removals(namegen *ng, const ng_placements *placements, ng_diagnostics *diagnostics) {
  ng_pool *pool = NULL;
  ng_map gathered = {0};
  for (size_t i = 0; i < placements->count; i++) {
    const ng_placement *removal = placements->items[i];
    if (!removal->is_linked || !removal->document->removes) continue;
    const char *fault = ng_removal_fault(ng, removal->definition);
    if (fault) {
      ng_warn(diagnostics, ng_line_of(removal, 0), "%s", fault);
      continue;
    }
    if (!pool) pool = ng_pool_new(ng_scratch(ng));
    warn_of_unknown(entries_for(ng, pool, &gathered, removal), removal, diagnostics);
  }
  ng_pool_free(pool);
}
