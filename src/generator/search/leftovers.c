#include "generator/search/leftovers.h"

#include "generator/search/seeker.h"

// No name before the seeker's passes the filter.
typedef struct {
  ng_seeker seeker;
  namegen_name name;
  ng_outcome outcome; // Of the latest ng_seek.
  uint64_t taken_serial, removals;
  bool is_whole; // False if a failure has cut a move short.
} cursor;

static namegen_text key_for(ng_key *key, const ng_searcher *searcher,
                            const ng_prepared_node *prepared, const ng_filter *filter) {
  ng_start_key(key, searcher->scratch);
  ng_add_number_to_key(key, ng_hash_prepared(prepared));
  ng_add_filter_to_key(key, filter);
  return ng_key_text(key);
}

// NULL if there is none, or a name before it may have been released.
static cursor *find(const ng_searcher *searcher, const ng_prepared_node *prepared,
                    const ng_filter *filter) {
  ng_key key;
  cursor *c = ng_cache_find(ng_cache_of(searcher->scope), NG_CACHED_LEFTOVERS,
                            key_for(&key, searcher, prepared, filter));
  return c && c->is_whole && c->taken_serial == filter->taken_serial &&
                 c->removals == filter->taken->removals
             ? c
             : NULL;
}

static cursor *start(const ng_searcher *searcher, const ng_prepared_node *prepared,
                     const ng_filter *filter) {
  ng_cache *cache = ng_cache_of(searcher->scope);
  ng_pool *pool = ng_cache_draft(cache);
  cursor *c = NG_NEW(pool, cursor);
  c->seeker = ng_seeker_for(pool, filter->shape, (ng_order){.tries_all = true});
  c->outcome = NG_OUT_OF_BUDGET;
  c->taken_serial = filter->taken_serial;
  c->removals = filter->taken->removals;
  ng_key key;
  return ng_cache_keep(cache, NG_CACHED_LEFTOVERS, key_for(&key, searcher, prepared, filter), pool,
                       c);
}

static bool is_at_a_leftover(const cursor *c, const ng_filter *filter) {
  ng_fold_space space;
  namegen_text folded, name = {c->name.text, c->name.length};
  return c->outcome == NG_FOUND && ng_filter_name(filter, name, &space, &folded) == NG_FOUND &&
         !ng_name_set_has(filter->taken, folded);
}

static cursor *move_on(const ng_searcher *searcher, const ng_prepared_node *prepared,
                       const ng_filter *filter, size_t work) {
  cursor *c = find(searcher, prepared, filter);
  if (!c) c = start(searcher, prepared, filter);
  size_t most_work =
      c->seeker.work + work < NG_LEFTOVERS_BUDGET ? c->seeker.work + work : NG_LEFTOVERS_BUDGET;
  c->is_whole = false;
  while (c->outcome != NG_FILTERED && !ng_is_fault(c->outcome) && !is_at_a_leftover(c, filter)) {
    c->outcome = ng_seek(&c->seeker, searcher->scope, prepared, most_work, &c->name).outcome;
    if (c->outcome == NG_OUT_OF_BUDGET) break;
  }
  c->is_whole = true;
  return c;
}

const ng_recipe *ng_first_leftover(const ng_searcher *searcher, const ng_prepared_node *prepared,
                                   const ng_filter *filter) {
  const cursor *c = move_on(searcher, prepared, filter, NG_LEFTOVERS_BUDGET);
  return c->outcome == NG_FOUND ? ng_guided_recipe(c->seeker.guide, searcher->scratch) : NULL;
}

void ng_look_for_leftovers(const ng_searcher *searcher, const ng_prepared_node *prepared,
                           const ng_filter *filter) {
  move_on(searcher, prepared, filter, NG_MOST_WORK_OF_A_DRAW);
}

bool ng_has_no_leftovers(const ng_searcher *searcher, const ng_prepared_node *prepared,
                         const ng_filter *filter) {
  const cursor *c = find(searcher, prepared, filter);
  return c && c->outcome == NG_FILTERED;
}
