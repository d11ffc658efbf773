#include "generator/search/sieve.h"

#include "base/random.h"
#include "common/prices.h"
#include "generator/table/urn.h"

// A name that passes all but the test of whether it is taken.
typedef struct {
  uint32_t listed; // Its index in the listing.
  uint32_t hash;   // As the set of taken names has it.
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
} ng_sieve;

static void set_taken(ng_sieve *sieve, candidate *c, bool is_taken) {
  if (c->is_taken == is_taken) return;
  c->is_taken = is_taken;
  (is_taken ? ng_take_from_urn : ng_put_in_urn)(&sieve->urn, (size_t)(c - sieve->candidates.items),
                                                ng_listed_weight(sieve->listing, c->listed));
}

static void add_up(ng_sieve *sieve, const ng_listing *listing) {
  uint64_t *weights = NG_NEW_MANY(sieve->pool, uint64_t, sieve->candidates.count);
  for (size_t i = 0; i < sieve->candidates.count; i++) {
    const candidate *c = &sieve->candidates.items[i];
    weights[i] = c->is_taken || c->is_own_text ? 0 : ng_listed_weight(listing, c->listed);
  }
  sieve->urn = ng_urn_of(weights, sieve->candidates.count);
}

static void index_by_hash(ng_sieve *sieve, const ng_name_set *taken) {
  size_t size = 1;
  while (size < sieve->candidates.count) size *= 2;
  sieve->buckets = NG_NEW_MANY(sieve->pool, uint32_t, size);
  sieve->bucket_mask = size - 1;
  for (uint32_t i = 0; i < sieve->candidates.count; i++) {
    uint32_t *first = &sieve->buckets[sieve->candidates.items[i].hash & sieve->bucket_mask];
    sieve->candidates.items[i].next = *first;
    *first = i + 1;
  }
  sieve->salt = taken->salt;
  sieve->removals = taken->removals;
  sieve->position = taken->log.count;
}

static bool has(const ng_name_set *taken, namegen_text name) {
  ng_fold_space space;
  return name.length > 0 && ng_name_set_has(taken, ng_fold(name, &space));
}

static void add_own_text(ng_sieve *sieve, uint32_t listed, const ng_name_set *taken) {
  namegen_text own = ng_listed_own_text(sieve->listing, listed);
  if (own.length == 0) return;
  ng_fold_space space;
  sieve->candidates.items[sieve->candidates.count - 1].is_taken |= has(taken, own);
  NG_PUSH(sieve->pool, sieve->candidates,
          (candidate){listed, ng_name_set_hash(taken, ng_fold(own, &space)), .is_own_text = true});
}

static void fill(ng_sieve *sieve, const ng_listing *listing, const ng_filter *filter) {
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
      c.hash = ng_name_set_hash(filter->taken, folded);
      c.is_taken = ng_name_set_has(filter->taken, folded);
    }
    NG_PUSH(sieve->pool, sieve->candidates, c);
    if (filter->taken) add_own_text(sieve, i, filter->taken);
  }
  add_up(sieve, listing);
  if (filter->taken) index_by_hash(sieve, filter->taken);
}

// Asks the set again about each candidate with this hash.
static void refresh(ng_sieve *sieve, const ng_name_set *taken, uint32_t hash) {
  for (uint32_t i = sieve->buckets[hash & sieve->bucket_mask]; i > 0;
       i = sieve->candidates.items[i - 1].next) {
    candidate *c = &sieve->candidates.items[i - 1];
    if (c->hash != hash) continue;
    set_taken(sieve, c->is_own_text ? c - 1 : c,
              has(taken, ng_entry(sieve->listing->names, c->listed)) ||
                  has(taken, ng_listed_own_text(sieve->listing, c->listed)));
  }
}

static void catch_up(ng_sieve *sieve, const ng_name_set *taken) {
  for (; sieve->removals < taken->removals; sieve->removals++) {
    size_t i = sieve->removals % NG_REMOVALS_KEPT;
    refresh(sieve, taken, taken->removed[i].hash);
    if (taken->removed[i].log_kept < sieve->position) sieve->position = taken->removed[i].log_kept;
  }
  for (namegen_text name; ng_name_set_next(taken, &sieve->position, &name);) {
    refresh(sieve, taken, ng_name_set_hash(taken, name));
  }
}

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
  ng_add_filter_to_key(&key, filter);
  ng_sieve *sieve = ng_cache_find(cache, NG_CACHED_SIEVE, ng_key_text(&key));
  if (sieve && is_for(sieve, listing, filter)) return sieve;
  ng_charge(&scope->meter,
            listing->names->count + listing->names->text.count / NG_FILTERED_BYTES_PER_STEP);
  ng_pool *pool = ng_cache_draft(cache);
  sieve = NG_NEW(pool, ng_sieve);
  *sieve = (ng_sieve){pool, listing, listing->serial, filter->blocked_version,
                      .taken_serial = filter->taken_serial};
  fill(sieve, listing, filter);
  return ng_cache_keep(cache, NG_CACHED_SIEVE, ng_key_text(&key), pool, sieve);
}

ng_result ng_sieve_pick(ng_scope *scope, const ng_listing *listing, const ng_filter *filter,
                        uint64_t random, size_t *index) {
  if (ng_is_fault(listing->failure.outcome)) return listing->failure;
  ng_sieve *sieve = sieve_for(scope, listing, filter);
  if (filter->taken) catch_up(sieve, filter->taken);
  if (sieve->urn.total == 0) return sieve->failure;
  *index = sieve->candidates.items[ng_pick_from_urn(&sieve->urn, random)].listed;
  return (ng_result){NG_FOUND, NG_NO_TEXT};
}
