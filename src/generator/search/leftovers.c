#include "generator/search/leftovers.h"

#include "generator/search/seeker.h"

// No name before the seeker's passes the filter, as long as those that it has passed stay taken.
typedef struct {
  ng_seeker seeker;
  namegen_name name;
  ng_outcome outcome; // Of the latest ng_seek.
  ng_name_set passed;
  size_t checked; // Up to this position, they have been seen taken since the last removal.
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

// NULL if there is none.
static cursor *find(const ng_searcher *searcher, const ng_prepared_node *prepared,
                    const ng_filter *filter) {
  ng_key key;
  cursor *c = ng_cache_find(ng_cache_of(searcher->scope), NG_CACHED_LEFTOVERS,
                            key_for(&key, searcher, prepared, filter));
  return c && c->is_whole && c->taken_serial == filter->taken_serial ? c : NULL;
}

// Looking a name up costs far less than drawing it again.
static bool has_passed_a_free_name(cursor *c, const ng_name_set *taken, ng_meter *meter) {
  if (c->removals != taken->removals) c->checked = 0;
  c->removals = taken->removals;
  namegen_text name;
  for (size_t next = c->checked; ng_name_set_next(&c->passed, &next, &name); c->checked = next) {
    meter->work++;
    if (!ng_name_set_has(taken, name)) return true;
  }
  return false;
}

static cursor *start(const ng_searcher *searcher, const ng_prepared_node *prepared,
                     const ng_filter *filter) {
  ng_cache *cache = ng_cache_of(searcher->scope);
  ng_pool *pool = ng_cache_draft(cache);
  cursor *c = NG_NEW(pool, cursor);
  c->seeker = ng_seeker_for(pool, filter->shape, (ng_order){.tries_all = true});
  c->outcome = NG_OUT_OF_BUDGET;
  c->passed.pool = pool;
  c->taken_serial = filter->taken_serial;
  c->removals = filter->taken->removals;
  ng_key key;
  return ng_cache_keep(cache, NG_CACHED_LEFTOVERS, key_for(&key, searcher, prepared, filter), pool,
                       c);
}

// A name that is taken counts as passed from then on.
static bool is_at_a_leftover(cursor *c, const ng_filter *filter) {
  ng_fold_space space;
  namegen_text folded, name = {c->name.text, c->name.length};
  if (c->outcome != NG_FOUND || ng_filter_name(filter, name, &space, &folded) != NG_FOUND)
    return false;
  if (!ng_name_set_has(filter->taken, folded)) return true;
  ng_name_set_add(&c->passed, folded);
  return false;
}

static void move_on(cursor *c, const ng_searcher *searcher, const ng_prepared_node *prepared,
                    const ng_filter *filter, size_t work) {
  size_t most_work =
      c->seeker.work + work < NG_LEFTOVERS_BUDGET ? c->seeker.work + work : NG_LEFTOVERS_BUDGET;
  c->is_whole = false;
  while (c->outcome != NG_FILTERED && !ng_is_fault(c->outcome) && !is_at_a_leftover(c, filter)) {
    c->outcome = ng_seek(&c->seeker, searcher->scope, prepared, most_work, &c->name).outcome;
    if (c->outcome == NG_OUT_OF_BUDGET) break;
  }
  c->is_whole = true;
}

const ng_recipe *ng_first_leftover(const ng_searcher *searcher, const ng_prepared_node *prepared,
                                   const ng_filter *filter) {
  cursor *c = find(searcher, prepared, filter);
  if (!c || has_passed_a_free_name(c, filter->taken, &searcher->scope->meter))
    c = start(searcher, prepared, filter);
  move_on(c, searcher, prepared, filter, NG_LEFTOVERS_BUDGET);
  return c->outcome == NG_FOUND ? ng_guided_recipe(c->seeker.guide, searcher->scratch) : NULL;
}

void ng_look_for_leftovers(const ng_searcher *searcher, const ng_prepared_node *prepared,
                           const ng_filter *filter) {
  cursor *c = find(searcher, prepared, filter);
  if (!c) c = start(searcher, prepared, filter);
  if (!has_passed_a_free_name(c, filter->taken, &searcher->scope->meter))
    move_on(c, searcher, prepared, filter, NG_MOST_WORK_OF_A_DRAW);
}

bool ng_has_no_leftovers(const ng_searcher *searcher, const ng_prepared_node *prepared,
                         const ng_filter *filter) {
  cursor *c = find(searcher, prepared, filter);
  return c && c->outcome == NG_FILTERED &&
         !has_passed_a_free_name(c, filter->taken, &searcher->scope->meter);
}
