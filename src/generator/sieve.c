#include "generator/sieve.h"

#include "base/map.h"
#include "base/random.h"
#include "common/prices.h"

// One of the candidates that fold to the same name, and so are taken together.
typedef struct duplicate {
  size_t index;
  const struct duplicate *next;
} duplicate;

struct ng_sieve {
  ng_pool *pool;
  const ng_listing *listing; // NULL until the sieve is whole.
  ng_filter filter;
  uint64_t removals; // These two say how far it has followed the taken names.
  size_t position;
  NG_ARRAY(uint32_t) listed; // The candidates, as indexes in the listing.
  NG_ARRAY(uint64_t) sums;   // A Fenwick tree of their weights.
  uint64_t total;
  ng_map by_name;
  ng_result failure;
};

static size_t lowest_bit(size_t n) {
  return n & (~n + 1);
}

static void add_candidate(ng_sieve *sieve, const ng_listing *listing, size_t listed) {
  uint64_t weight = ng_listed_weight(listing, listed), sum = weight;
  size_t position = sieve->sums.count + 1;
  for (size_t span = 1; span < lowest_bit(position); span *= 2) {
    sum += sieve->sums.items[position - span - 1];
  }
  NG_PUSH(sieve->pool, sieve->listed, (uint32_t)listed);
  NG_PUSH(sieve->pool, sieve->sums, sum);
  sieve->total += weight;
}

static void drop_candidate(ng_sieve *sieve, size_t index) {
  uint64_t weight = ng_listed_weight(sieve->listing, sieve->listed.items[index]);
  for (size_t i = index + 1; i <= sieve->sums.count; i += lowest_bit(i)) {
    sieve->sums.items[i - 1] -= weight;
  }
  sieve->total -= weight;
}

static size_t candidate_at(const ng_sieve *sieve, uint64_t point) {
  size_t index = 0, span = 1;
  while (span <= sieve->sums.count / 2) span *= 2;
  for (; span > 0; span /= 2) {
    if (index + span > sieve->sums.count || sieve->sums.items[index + span - 1] > point) continue;
    index += span;
    point -= sieve->sums.items[index - 1];
  }
  return index;
}

static void index_next_candidate(ng_sieve *sieve, namegen_text folded) {
  bool is_new;
  duplicate **first = ng_memo(sieve->pool, &sieve->by_name, folded, sizeof(duplicate *), &is_new);
  duplicate *added = NG_NEW(sieve->pool, duplicate);
  *added = (duplicate){sieve->listed.count, *first};
  *first = added;
}

static void fill(ng_sieve *sieve, const ng_listing *listing, const ng_filter *filter) {
  sieve->filter = *filter;
  sieve->filter.start = ng_copy(sieve->pool, filter->start);
  sieve->failure = listing->failure;
  for (size_t i = 0; i < listing->names->count; i++) {
    ng_fold_space space;
    namegen_text folded = NG_NO_TEXT;
    ng_outcome outcome = ng_filter_name(filter, ng_entry(listing->names, i), &space, &folded);
    if (outcome == NG_FOUND && filter->taken) {
      sieve->failure.outcome = NG_TAKEN; // What to report once no candidate is left.
      if (ng_name_set_has(filter->taken, folded)) continue;
      index_next_candidate(sieve, folded);
    }
    if (outcome == NG_FOUND) add_candidate(sieve, listing, i);
    if (outcome > sieve->failure.outcome) sieve->failure.outcome = outcome;
  }
  if (filter->taken) {
    sieve->removals = filter->taken->removals;
    sieve->position = filter->taken->log.count;
  }
  sieve->listing = listing;
}

static void catch_up(ng_sieve *sieve, const ng_name_set *taken) {
  for (namegen_text name; ng_name_set_next(taken, &sieve->position, &name);) {
    duplicate *const *first = ng_map_get(&sieve->by_name, name);
    for (const duplicate *n = first ? *first : NULL; n; n = n->next)
      drop_candidate(sieve, n->index);
  }
}

static bool is_for(const ng_sieve *sieve, const ng_listing *listing, const ng_filter *filter) {
  const ng_filter *own = &sieve->filter;
  return sieve->listing == listing && own->min_length == filter->min_length &&
         own->max_length == filter->max_length && ng_equal(own->start, filter->start) &&
         own->blocked == filter->blocked && own->taken_serial == filter->taken_serial &&
         (!filter->taken || sieve->removals == filter->taken->removals);
}

static ng_sieve *sieve_for(ng_pool *pool, ng_scope *scope, ng_sieves *sieves,
                           const ng_listing *listing, const ng_filter *filter) {
  ng_sieve **recent = sieves->recent;
  size_t i = 0, last = NG_COUNT_OF(sieves->recent) - 1;
  while (i < last && recent[i] && !is_for(recent[i], listing, filter)) i++;
  if (!recent[i] || !is_for(recent[i], listing, filter)) {
    if (recent[i]) ng_pool_free(recent[i]->pool);
    recent[i] = NULL;
    ng_pool *own = ng_pool_new(pool);
    recent[i] = NG_NEW(own, ng_sieve);
    recent[i]->pool = own;
    fill(recent[i], listing, filter);
    scope->work += listing->names->count + listing->names->text.count / NG_FILTERED_BYTES_PER_STEP;
  }
  ng_sieve *sieve = recent[i];
  for (; i > 0; i--) recent[i] = recent[i - 1];
  return recent[0] = sieve;
}

ng_result ng_sieve_pick(ng_pool *pool, ng_scope *scope, ng_sieves *sieves,
                        const ng_listing *listing, const ng_filter *filter, uint64_t random,
                        size_t *index) {
  if (ng_is_fault(listing->failure.outcome)) return listing->failure;
  ng_sieve *sieve = sieve_for(pool, scope, sieves, listing, filter);
  if (filter->taken) catch_up(sieve, filter->taken);
  if (sieve->total == 0) return sieve->failure;
  *index = sieve->listed.items[candidate_at(sieve, ng_below(random, sieve->total))];
  return (ng_result){NG_FOUND, NG_NO_TEXT};
}
