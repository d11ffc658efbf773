#include "loader/removals.h"

#include "catalog/family.h"
#include "catalog/suggest.h"
#include "common/prices.h"
#include "format/formats.h"
#include "format/removal.h"
#include "generator/node/directive.h"
#include "store/call.h"
#include "store/extensions.h"
#include "store/symbol.h"

enum { MOST_NAMED_ENTRIES = 10 }; // Of one removal. The rest are only counted.

// What a call's removals from one generator look for. Each definition is searched once for all.
typedef struct {
  namegen *ng;
  ng_pool *pool;
  const ng_definition *winner; // One of them, if languages differ. It decides how keys are made.
  ng_map holders;              // From a wanted key to the candidates' placements that have it.
  ng_map searched;
  ng_buffer text, key;
} entry_search;

// A placement whose entries the removals of these ranks could have meant, whether or not another
// has taken them out already.
typedef struct {
  const ng_placement *placement;
  uint64_t first_rank, end_rank;
} candidate;

// A generator as one language shows it.
typedef struct {
  const ng_placement *winner;
  entry_search *search;
  NG_ARRAY(candidate *) candidates;
  ng_map by_placement;
} target;

typedef NG_ARRAY(const ng_placement *) holders;

// Of a family with this id and no origin. The first, so that the message is always the same.
static namegen_text first_key_of(namegen *ng, namegen_text family) {
  namegen_text first = NG_NO_TEXT;
  size_t cursor = 0;
  for (const ng_placement *winner; ng_may_suggest(ng) && (winner = ng_next_winner(ng, &cursor));) {
    const ng_definition *key = winner->definition;
    ng_fold_space space;
    if (ng_traits_of(key)->is_in_family && ng_equal(ng_fold(key->family->id, &space), family) &&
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

// ---- Candidates ----

static uint64_t rank_of(const ng_placement *placement) {
  return placement->source->pack->rank;
}

static void add_candidate(target *t, const ng_placement *placement, uint64_t first_rank,
                          uint64_t end_rank) {
  ng_pool *pool = t->search->pool;
  bool is_new;
  candidate *added =
      ng_memo(pool, &t->by_placement, NG_BYTES_OF(placement), sizeof *added, &is_new);
  if (!is_new) return;
  *added = (candidate){placement, first_rank, end_rank};
  NG_PUSH(pool, t->candidates, added);
}

// If a later pack has replaced the generator, the one that the author saw counts too.
static void add_generator(target *t, const ng_placement *winner) {
  add_candidate(t, winner, 0, UINT64_MAX);
  uint64_t end_rank = UINT64_MAX;
  NG_EACH_BACKWARDS(const ng_placement, seen, *ng_definitions_of(winner->symbol)) {
    add_candidate(t, seen, rank_of(seen), end_rank);
    end_rank = rank_of(seen);
  }
  ng_extensions all = ng_extensions_in_effect(t->search->ng, winner->symbol);
  NG_EACH_EXTENSION(extension, all) {
    if (ng_adds_to(extension, t->winner))
      add_candidate(t, extension, rank_of(extension), UINT64_MAX);
  }
}

static bool could_mean(const ng_placement *removal, const candidate *c) {
  return c && c->first_rank <= rank_of(removal) && rank_of(removal) < c->end_rank;
}

// ---- Their entries ----

typedef struct {
  const ng_definition *definition;
  size_t section, index;
} entry_cursor;

// Gives each entry that can be removed, as it was written. That lasts until the next.
static bool next_entry(entry_search *s, entry_cursor *at, namegen_text *written) {
  const ng_definition *definition = at->definition;
  for (; at->section < definition->sections.count; at->section++, at->index = 0) {
    const ng_table *section = definition->sections.items[at->section];
    while (at->index < section->count && ng_gives_text(definition, section)) {
      namegen_text entry = ng_entry(section, at->index++);
      s->ng->scope.meter.work += NG_PRICE_OF_A_COMPILED_BYTE * entry.length;
      if (ng_traits_of(definition)->is_in_family && ng_directives_bytes(entry) > 0) continue;
      *written = ng_trim(ng_written_entry(s->pool, &s->text, definition, entry));
      return true;
    }
  }
  return false;
}

static void want_entries(entry_search *s, const ng_table *entries) {
  for (size_t i = 0; i < entries->count; i++) {
    ng_fold_space space;
    namegen_text key = ng_entry_key(s->pool, &s->key, s->winner, ng_entry(entries, i), &space);
    bool is_new;
    if (key.length > 0) ng_memo(s->pool, &s->holders, key, sizeof(holders), &is_new);
  }
}

// NULL unless the entry is wanted.
static holders *holders_of(entry_search *s, namegen_text written) {
  ng_fold_space space;
  return ng_map_get(&s->holders, ng_entry_key(s->pool, &s->key, s->winner, written, &space));
}

static void search_candidate(entry_search *s, const candidate *c) {
  if (!ng_map_add(s->pool, &s->searched, NG_BYTES_OF(c->placement))) return;
  entry_cursor cursor = {c->placement->definition, 0, 0};
  for (namegen_text written; next_entry(s, &cursor, &written);) {
    holders *found = holders_of(s, written);
    if (found && (found->count == 0 || found->items[found->count - 1] != c->placement))
      NG_PUSH(s->pool, *found, c->placement);
  }
}

// ---- Warnings ----

static bool is_known(const target *t, const ng_placement *removal, namegen_text entry) {
  const holders *found = holders_of(t->search, entry);
  for (size_t i = 0; found && i < found->count; i++) {
    if (could_mean(removal, ng_map_get(&t->by_placement, NG_BYTES_OF(found->items[i]))))
      return true;
  }
  return false;
}

static void consider_entries(entry_search *s, ng_speller *speller, const ng_placement *placement) {
  entry_cursor cursor = {placement->definition, 0, 0};
  for (namegen_text written; ng_may_suggest(s->ng) && next_entry(s, &cursor, &written);) {
    if (written.length == 0) continue;
    ng_consider_id(s->ng, speller, written);
    if (speller->nearest.bytes == written.bytes) speller->nearest = ng_copy(s->pool, written);
  }
}

static const char *advice_for(const target *t, const ng_placement *removal, namegen_text entry) {
  if (ng_traits_of(t->winner->definition)->is_in_family && ng_holds_any(entry, "#[")) {
    return "; only a Tracery rule of plain text can be removed, so replace the whole key with a "
           "file in names/";
  }
  ng_speller speller = ng_speller_for(entry);
  for (size_t i = 0; i < t->candidates.count && ng_may_suggest(t->search->ng); i++) {
    const candidate *c = t->candidates.items[i];
    if (could_mean(removal, c)) consider_entries(t->search, &speller, c->placement);
  }
  const char *suggestion = ng_suggestion(t->search->pool, &speller);
  if (*suggestion) return suggestion;
  return "; write each entry as its file does, or use `block` for a name that is put together from "
         "parts";
}

static void warn_of_unknown(const target *t, const ng_placement *removal,
                            ng_diagnostics *diagnostics) {
  const ng_table *entries = removal->definition->sections.items[0];
  size_t unknown = 0;
  ng_place place = {0};
  for (size_t i = 0; i < entries->count; i++) {
    namegen_text entry = ng_entry(entries, i);
    if (is_known(t, removal, entry) || ++unknown > MOST_NAMED_ENTRIES + 1) continue;
    place = ng_line_of(removal, entries->lines.items[i]);
    if (unknown > MOST_NAMED_ENTRIES) continue;
    ng_warn(diagnostics, NG_WARN_REMOVAL, place, "%q has no entry %q to remove%s",
            t->winner->definition->id, entry, advice_for(t, removal, entry));
  }
  if (unknown <= MOST_NAMED_ENTRIES) return;
  ng_warn(diagnostics, NG_WARN_REMOVAL, place,
          "%q lacks %z more of the entries from here on; check the id", t->winner->definition->id,
          unknown - MOST_NAMED_ENTRIES);
}

// ---- A call's removals ----

typedef struct {
  namegen *ng;
  ng_pool *pool;
  ng_map searches, targets;
  NG_ARRAY(const target *) in_order;
} review;

static entry_search *search_for(review *r, const ng_placement *winner) {
  uintptr_t key[] = {(uintptr_t)winner->symbol, winner->definition->kind};
  bool is_new;
  entry_search *search = ng_memo(r->pool, &r->searches, NG_BYTES_OF(key), sizeof *search, &is_new);
  if (is_new) *search = (entry_search){r->ng, r->pool, .winner = winner->definition};
  return search;
}

// Shows the removal's language. NULL if there is no generator to remove from.
static const target *target_of(review *r, const ng_placement *removal) {
  namegen_text language = ng_language_of(removal->source);
  ng_show_language(r->ng, language);
  const ng_placement *winner = ng_winner(r->ng, removal->symbol);
  if (!winner) return NULL;
  bool is_new;
  namegen_text key = ng_join(r->pool, NG_BYTES_OF(winner), "", language);
  target *t = ng_memo(r->pool, &r->targets, key, sizeof *t, &is_new);
  if (!is_new) return t;
  *t = (target){.winner = winner, .search = search_for(r, winner)};
  add_generator(t, winner);
  ng_placements keys = ng_keys_of(r->ng, r->pool, winner);
  for (size_t i = 0; i < keys.count; i++) add_generator(t, keys.items[i]);
  NG_PUSH(r->pool, r->in_order, t);
  return t;
}

static bool is_removal(const ng_placement *placement) {
  return placement->is_linked && placement->document->removes;
}

void ng_review_removals(namegen *ng, const ng_placements *placements, ng_diagnostics *diagnostics) {
  review r = {ng, .pool = ng_pool_new(ng_scratch(ng))};
  for (size_t i = 0; i < placements->count; i++) {
    const ng_placement *removal = placements->items[i];
    const target *t = is_removal(removal) ? target_of(&r, removal) : NULL;
    if (t) want_entries(t->search, removal->definition->sections.items[0]);
  }
  for (size_t i = 0; i < r.in_order.count; i++) {
    const target *t = r.in_order.items[i];
    for (size_t c = 0; c < t->candidates.count; c++)
      search_candidate(t->search, t->candidates.items[c]);
  }
  for (size_t i = 0; i < placements->count; i++) {
    const ng_placement *removal = placements->items[i];
    if (!is_removal(removal)) continue;
    const target *t = target_of(&r, removal);
    if (t) {
      warn_of_unknown(t, removal, diagnostics);
    } else {
      ng_warn(diagnostics, NG_WARN_REMOVAL, ng_line_of(removal, 0), "%s",
              ng_removal_fault(ng, removal->definition));
    }
  }
  ng_show_language(ng, NG_NO_TEXT);
  ng_pool_free(r.pool);
}
