#include "generator/search/sieve.h"

#include "base/random.h"
#include "base/skeleton.h"
#include "common/prices.h"
#include "generator/table/urn.h"

// A name that passes all but the test of whether it is taken.
typedef struct {
  uint32_t listed; // Its index in the listing.
  uint32_t hash;   // As the set of taken names has it. With a distance, its outline.
  uint32_t next;   // With the same bucket, from 1. 0 after the last.
  bool is_taken;
  bool is_own_text; // Of the candidate before it. It has no weight, and is only there for its hash.
} candidate;

typedef struct {
  ng_pool *pool;
  const ng_listing *listing;
  uint64_t listing_serial, blocked_version, taken_serial;
  NG_ARRAY(candidate) candidates;
  ng_urn urn; // Of those that aren't taken.
  ng_result failure;
  // With taken names: the candidates by their hashes, and how far the set has been followed.
  uint32_t *buckets;
  size_t bucket_mask;
  uint64_t salt, removals;
  size_t position;
  // With a distance, in place of the buckets: the candidates that aren't taken, in any order.
  bool keeps_distance;
  NG_ARRAY(uint32_t) untaken;
  ng_meter *meter;
} ng_sieve;

static void set_taken(ng_sieve *sieve, candidate *c, bool is_taken) {
  if (c->is_taken == is_taken) return;
  c->is_taken = is_taken;
  (is_taken ? ng_take_from_urn : ng_put_in_urn)(&sieve->urn, (size_t)(c - sieve->candidates.items),
                                                ng_listed_weight(sieve->listing, c->listed));
}

static void fill_urn(ng_sieve *sieve) {
  uint64_t *weights = NG_NEW_MANY(sieve->pool, uint64_t, sieve->candidates.count);
  for (size_t i = 0; i < sieve->candidates.count; i++) {
    const candidate *c = &sieve->candidates.items[i];
    weights[i] = c->is_taken || c->is_own_text ? 0 : ng_listed_weight(sieve->listing, c->listed);
  }
  sieve->urn = ng_urn_of(weights, sieve->candidates.count);
}

static void index_by_hash(ng_sieve *sieve) {
  size_t size = 1;
  while (size < sieve->candidates.count) size *= 2;
  sieve->buckets = NG_NEW_MANY(sieve->pool, uint32_t, size);
  sieve->bucket_mask = size - 1;
  for (uint32_t i = 0; i < sieve->candidates.count; i++) {
    uint32_t *first = &sieve->buckets[sieve->candidates.items[i].hash & sieve->bucket_mask];
    sieve->candidates.items[i].next = *first;
    *first = i + 1;
  }
}

static candidate *owner_of(candidate *c) {
  return c->is_own_text ? c - 1 : c;
}

static void list_untaken(ng_sieve *sieve) {
  sieve->untaken.count = 0;
  for (uint32_t i = 0; i < sieve->candidates.count; i++) {
    if (!owner_of(&sieve->candidates.items[i])->is_taken) NG_PUSH(sieve->pool, sieve->untaken, i);
  }
}

static bool has_folded(const ng_sieve *sieve, const ng_name_set *taken, namegen_text folded) {
  return ng_name_set_has(taken, folded) ||
         (sieve->keeps_distance && ng_name_set_has_near(taken, folded, sieve->meter));
}

static bool has(const ng_sieve *sieve, const ng_name_set *taken, namegen_text name) {
  ng_fold_space space;
  return name.length > 0 && has_folded(sieve, taken, ng_fold(name, &space));
}

static uint32_t hash_of(const ng_sieve *sieve, const ng_name_set *taken, namegen_text folded) {
  return sieve->keeps_distance ? ng_outline_of(folded) : ng_name_set_hash(taken, folded);
}

static void add_own_text(ng_sieve *sieve, uint32_t listed, const ng_name_set *taken) {
  namegen_text own = ng_listed_own_text(sieve->listing, listed);
  if (own.length == 0) return;
  ng_fold_space space;
  sieve->candidates.items[sieve->candidates.count - 1].is_taken |= has(sieve, taken, own);
  NG_PUSH(sieve->pool, sieve->candidates,
          (candidate){listed, hash_of(sieve, taken, ng_fold(own, &space)), .is_own_text = true});
}

static void fill(ng_sieve *sieve, const ng_filter *filter) {
  const ng_listing *listing = sieve->listing;
  sieve->failure = listing->failure;
  for (uint32_t i = 0; i < listing->names->count; i++) {
    ng_fold_space space;
    namegen_text folded = NG_NO_TEXT;
    ng_outcome outcome = ng_filter_name(filter, ng_entry(listing->names, i), &space, &folded);
    if (outcome > sieve->failure.outcome) sieve->failure.outcome = outcome;
    if (outcome != NG_FOUND) continue;
    candidate c = {.listed = i};
    if (filter->taken) {
      sieve->failure.outcome = NG_TAKEN; // What to report once no candidate is left.
      c.hash = hash_of(sieve, filter->taken, folded);
      c.is_taken = has_folded(sieve, filter->taken, folded);
    }
    NG_PUSH(sieve->pool, sieve->candidates, c);
    if (filter->taken) add_own_text(sieve, i, filter->taken);
  }
  fill_urn(sieve);
  if (!filter->taken) return;
  (sieve->keeps_distance ? list_untaken : index_by_hash)(sieve);
  sieve->salt = filter->taken->salt;
  sieve->removals = filter->taken->removals;
  sieve->position = filter->taken->log.count;
}

// ---- Following the taken names ----

static void ask_again(ng_sieve *sieve, const ng_name_set *taken, candidate *c) {
  set_taken(sieve, owner_of(c),
            has(sieve, taken, ng_entry(sieve->listing->names, c->listed)) ||
                has(sieve, taken, ng_listed_own_text(sieve->listing, c->listed)));
}

// Asks the set again about each candidate with this hash.
static void refresh(ng_sieve *sieve, const ng_name_set *taken, uint32_t hash) {
  for (uint32_t i = sieve->buckets[hash & sieve->bucket_mask]; i > 0;
       i = sieve->candidates.items[i - 1].next) {
    candidate *c = &sieve->candidates.items[i - 1];
    if (c->hash == hash) ask_again(sieve, taken, c);
  }
}

// Returns the next removal's index among those that the set keeps.
static size_t pass_removal(ng_sieve *sieve, const ng_name_set *taken) {
  size_t i = sieve->removals++ % NG_REMOVALS_KEPT;
  if (taken->removed[i].log_kept < sieve->position) sieve->position = taken->removed[i].log_kept;
  return i;
}

static void catch_up(ng_sieve *sieve, const ng_name_set *taken) {
  while (sieve->removals < taken->removals)
    refresh(sieve, taken, taken->removed[pass_removal(sieve, taken)].hash);
  for (namegen_text name; ng_name_set_next(taken, &sieve->position, &name);) {
    refresh(sieve, taken, ng_name_set_hash(taken, name));
  }
}

// Of names that have come or gone. If they are more than it holds, any candidate may be near one.
typedef struct {
  uint32_t items[NG_REMOVALS_KEPT];
  size_t count;
} outlines;

static bool may_be_near(const outlines *all, const ng_name_set *taken, const candidate *c) {
  for (size_t i = 0; i < all->count; i++) {
    if (i == NG_COUNT_OF(all->items) || ng_may_be_nearer(all->items[i], c->hash, taken->distance))
      return true;
  }
  return false;
}

static void free_near_removed(ng_sieve *sieve, const ng_name_set *taken) {
  outlines gone = {.count = 0};
  while (sieve->removals < taken->removals)
    gone.items[gone.count++] = taken->removed[pass_removal(sieve, taken)].outline;
  ng_charge(sieve->meter, sieve->candidates.count * gone.count / NG_SKIMMED_NAMES_PER_STEP);
  for (size_t i = 0; i < sieve->candidates.count; i++) {
    candidate *c = &sieve->candidates.items[i];
    if (owner_of(c)->is_taken && may_be_near(&gone, taken, c)) ask_again(sieve, taken, c);
  }
  list_untaken(sieve);
}

static void take_near_added(ng_sieve *sieve, const ng_name_set *taken) {
  outlines come = {.count = 0};
  for (namegen_text name;
       come.count <= NG_COUNT_OF(come.items) && ng_name_set_next(taken, &sieve->position, &name);
       come.count++) {
    if (come.count < NG_COUNT_OF(come.items)) come.items[come.count] = ng_outline_of(name);
  }
  sieve->position = taken->log.count;
  ng_charge(sieve->meter, sieve->untaken.count * come.count / NG_SKIMMED_NAMES_PER_STEP);
  size_t kept = 0;
  for (size_t i = 0; i < sieve->untaken.count; i++) {
    candidate *c = &sieve->candidates.items[sieve->untaken.items[i]];
    if (may_be_near(&come, taken, c)) ask_again(sieve, taken, c);
    if (!owner_of(c)->is_taken) sieve->untaken.items[kept++] = sieve->untaken.items[i];
  }
  sieve->untaken.count = kept;
}

// A failure halfway leaves a sieve that is for no listing.
static void catch_up_at_a_distance(ng_sieve *sieve, const ng_name_set *taken) {
  sieve->listing_serial = 0;
  if (sieve->removals < taken->removals) free_near_removed(sieve, taken);
  if (sieve->position < taken->log.count) take_near_added(sieve, taken);
  sieve->listing_serial = sieve->listing->serial;
}

// ---- Picks ----

static bool can_follow(const ng_sieve *sieve, const ng_name_set *taken) {
  return sieve->salt == taken->salt && taken->removals - sieve->removals <= NG_REMOVALS_KEPT;
}

static bool is_for(const ng_sieve *sieve, const ng_listing *listing, const ng_filter *filter) {
  return sieve->listing_serial == listing->serial &&
         sieve->blocked_version == filter->blocked_version &&
         sieve->taken_serial == filter->taken_serial &&
         (!filter->taken || can_follow(sieve, filter->taken));
}

static ng_sieve *sieve_for(ng_scope *scope, const ng_listing *listing, const ng_filter *filter) {
  ng_cache *cache = ng_cache_of(scope);
  ng_key key;
  ng_start_key(&key, scope->draw_pool);
  ng_add_number_to_key(&key, listing->key);
  ng_add_number_to_key(&key, (listing->recipes ? 2 : 0) + (uint64_t)ng_keeps_distance(filter));
  ng_add_filter_to_key(&key, filter);
  ng_sieve *sieve = ng_cache_find(cache, NG_CACHED_SIEVE, ng_key_text(&key));
  if (sieve && is_for(sieve, listing, filter)) {
    if (filter->taken)
      (sieve->keeps_distance ? catch_up_at_a_distance : catch_up)(sieve, filter->taken);
    return sieve;
  }
  ng_charge(&scope->meter,
            listing->names->count + listing->names->text.count / NG_FILTERED_BYTES_PER_STEP);
  ng_pool *pool = ng_cache_draft(cache);
  sieve = NG_NEW(pool, ng_sieve);
  *sieve = (ng_sieve){pool,
                      listing,
                      listing->serial,
                      filter->blocked_version,
                      .taken_serial = filter->taken_serial,
                      .keeps_distance = ng_keeps_distance(filter),
                      .meter = &scope->meter};
  fill(sieve, filter);
  return ng_cache_keep(cache, NG_CACHED_SIEVE, ng_key_text(&key), pool, sieve);
}

ng_result ng_sieve_pick(ng_scope *scope, const ng_listing *listing, const ng_filter *filter,
                        uint64_t random, size_t *index) {
  if (ng_is_fault(listing->failure.outcome)) return listing->failure;
  ng_sieve *sieve = sieve_for(scope, listing, filter);
  if (sieve->urn.total == 0) return sieve->failure;
  *index = sieve->candidates.items[ng_pick_from_urn(&sieve->urn, random)].listed;
  return (ng_result){NG_FOUND, NG_NO_TEXT};
}

// Why none is left, once all that aren't taken have proved to be avoided.
static ng_outcome blame(const ng_searcher *searcher, const ng_prepared_node *prepared,
                        ng_avoided *avoided, const ng_sieve *sieve) {
  for (size_t i = 0; i < sieve->candidates.count; i++) {
    const candidate *c = &sieve->candidates.items[i];
    if (c->is_taken &&
        !ng_is_listed_name_avoided(searcher, prepared, avoided, sieve->listing, c->listed))
      return NG_TAKEN;
  }
  return NG_FILTERED;
}

// Each request avoids other parts, and tracing is slow. So only the names that come up are tested,
// and they are taken out of a copy of the urn.
ng_outcome ng_sieve_second_pick(const ng_searcher *searcher, const ng_prepared_node *prepared,
                                const ng_filter *filter, ng_roll *roll) {
  const ng_listing *listing = roll->listing;
  const ng_sieve *sieve = sieve_for(searcher->scope, listing, filter);
  ng_avoided *avoided = filter->avoided;
  ng_urn urn = sieve->urn;
  ng_pool *pool = avoided && urn.total > 0 ? ng_pool_new(searcher->scratch) : NULL;
  if (pool) {
    ng_charge(sieve->meter, urn.count / NG_SKIMMED_NAMES_PER_STEP);
    urn.sums =
        memcpy(NG_NEW_MANY(pool, uint64_t, urn.count), urn.sums, urn.count * sizeof *urn.sums);
  }
  for (uint64_t i = 0; urn.total > 0; i++) {
    ng_charge(sieve->meter, NG_PRICE_OF_A_DRAW);
    size_t item = ng_pick_from_urn(&urn, ng_derive(roll->dice, NG_SECOND_PICK_DICE + i));
    roll->index = sieve->candidates.items[item].listed;
    if (!avoided || !ng_is_listed_name_avoided(searcher, prepared, avoided, listing, roll->index))
      break;
    ng_take_from_urn(&urn, item, ng_listed_weight(listing, roll->index));
  }
  ng_pool_free(pool);
  if (urn.total > 0) return NG_FOUND;
  return avoided ? blame(searcher, prepared, avoided, sieve) : NG_TAKEN;
}
