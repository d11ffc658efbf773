#include "request/overflow.h"

#include "catalog/cache.h"
#include "generator/analysis/count.h"
#include "generator/analysis/reach.h"
#include "generator/search/leftovers.h"
#include "store/call.h"

// The lowest number that each name may still have free, so that numbering many isn't quadratic.
// They only save work: they are dropped whenever a lower number could have become free.
typedef struct {
  ng_pool *pool;
  uint64_t taken_serial, removals;
  ng_map by_name;
} hints;

typedef struct {
  size_t next_number;
  size_t work; // That the numbers before it took, which counts whether or not they are drawn again.
} hint;

static namegen_text text_of(const namegen_name *name) {
  return (namegen_text){name->text, name->length};
}

static hints *hints_for(namegen *ng, const ng_overflow *o) {
  ng_cache *cache = ng_cache_of(&ng->scope);
  const ng_filter *filter = o->filter;
  ng_key key;
  ng_start_key(&key, ng_scratch(ng));
  ng_add_number_to_key(&key, ng_hash_prepared(o->pattern.prepared));
  ng_add_filter_to_key(&key, filter);
  if (filter->avoided) ng_add_number_to_key(&key, filter->avoided->hash ^ o->names->id_hash);
  hints *all = ng_cache_find(cache, NG_CACHED_NUMBERS, ng_key_text(&key));
  if (all && all->taken_serial == filter->taken_serial && all->removals == filter->taken->removals)
    return all;
  ng_pool *pool = ng_cache_draft(cache);
  all = NG_NEW(pool, hints);
  *all = (hints){pool, filter->taken_serial, .removals = filter->taken->removals};
  return ng_cache_keep(cache, NG_CACHED_NUMBERS, ng_key_text(&key), pool, all);
}

static hint *hint_for(namegen *ng, const ng_overflow *o) {
  hints *all = hints_for(ng, o);
  bool is_new;
  ng_key key;
  ng_start_key(&key, ng_scratch(ng));
  ng_add_text_to_key(&key, text_of(&o->base));
  if (o->names->edition) ng_add_text_to_key(&key, text_of(&o->own_base));
  hint *found = ng_memo(all->pool, &all->by_name, ng_key_text(&key), sizeof *found, &is_new);
  if (is_new) found->next_number = NG_FIRST_OVERFLOW_NUMBER;
  return found;
}

// The dice are the name's and the number's, so a number that was taken once stays so. The draw has
// its name, and may have a trace.
static ng_result draw_result(namegen *ng, const ng_overflow *o, ng_draw *draw) {
  const ng_prepared_node *pattern = o->pattern.prepared;
  ng_trace *trace = draw->trace;
  ng_overflow_settings own, shown;
  ng_edition edition;
  *draw = ng_draw_of(&ng->scope, pattern, draw->name, NG_MOST_WORK_OF_A_DRAW);
  draw->trace = trace;
  draw->settings = ng_set_overflow(&own, pattern->settings, text_of(&o->own_base), o->number);
  if (pattern->edition) {
    edition = *pattern->edition;
    edition.settings = ng_set_overflow(&shown, edition.settings, text_of(&o->base), o->number);
    draw->edition = &edition;
  }
  return ng_sample(draw, pattern->node,
                   ng_derive(ng_hash(o->seed, text_of(&o->own_base)), o->number), pattern->path);
}

// A pattern such as "New {$name}" has one result for each name, whatever the number.
static size_t last_number(namegen *ng, const ng_node *pattern) {
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  bool varies =
      ng_uses_key(ng_reach(pool, &ng->scope, ng_one_node(&pattern), NULL, NULL), NG_NUMBER_KEY) ||
      ng_take_census(pool, &ng->scope, pattern, 1).count > 1;
  ng_pool_free(pool);
  return varies ? NG_LAST_OVERFLOW_NUMBER : NG_FIRST_OVERFLOW_NUMBER;
}

static ng_result draw_unavoided(namegen *ng, const ng_overflow *o, ng_draw *draw) {
  ng_avoided *avoided = o->filter->avoided;
  if (!avoided) return draw_result(ng, o, draw);
  ng_trace *trace = draw->trace = ng_trace_to_test(avoided);
  ng_result result = draw_result(ng, o, draw);
  if (result.outcome == NG_FOUND && ng_has_avoided_part(&ng->scope, avoided, trace))
    result.outcome = NG_FILTERED;
  return result;
}

// The outcome is NG_TAKEN if the base has no number left.
static ng_result number_the_base(namegen *ng, ng_overflow *o, namegen_name *name, size_t *spent) {
  ng_filter filter = *o->filter;
  filter.shape.start = NG_NO_TEXT;
  hint *h = hint_for(ng, o);
  for (; h->next_number <= o->last_number && h->work < NG_OVERFLOW_BUDGET; h->next_number++) {
    o->number = h->next_number;
    ng_draw draw = {.name = name};
    ng_result result = draw_unavoided(ng, o, &draw);
    if (ng_is_fault(result.outcome)) return result;
    if (result.outcome == NG_FOUND &&
        ng_accept_name(&filter, name, o->has_own_list ? NG_NO_TEXT : draw.own_text) == NG_FOUND)
      return result;
    h->work += draw.work + NG_NODES_PER_STEP;
  }
  *spent += h->work + NG_FREE_NODES;
  return (ng_result){NG_TAKEN, NG_NO_TEXT};
}

// If the pattern gives no result at all, that is the cause to report.
static ng_result blame_pattern(namegen *ng, ng_overflow *o, ng_result failure, namegen_name *name) {
  o->number = NG_FIRST_OVERFLOW_NUMBER;
  ng_result result = draw_result(ng, o, &(ng_draw){.name = name});
  return result.outcome == NG_UNSATISFIED ? result : failure;
}

static void find_own_base(namegen *ng, ng_overflow *o, ng_roll roll) {
  ng_trace trace = {.pool = o->names->edition ? ng_pool_new(ng_scratch(ng)) : NULL};
  ng_searcher searcher = ng_searcher_of(ng);
  if (trace.pool) ng_trace_roll(&searcher, o->names, roll, &trace);
  namegen_text own = trace.root ? trace.root->value.text : text_of(&o->base);
  memcpy(o->own_base.text, own.bytes, o->own_base.length = own.length);
  o->has_own_list = trace.has_own_list;
  ng_pool_free(trace.pool);
}

// After the first base, those that were tried count as taken, which makes the search exact.
ng_result ng_find_overflow(namegen *ng, ng_overflow *o, ng_result taken, ng_roll *roll,
                           namegen_name *name) {
  if (!o->last_number) o->last_number = last_number(ng, o->pattern.prepared->node);
  ng_searcher searcher = ng_searcher_of(ng);
  // Once it is known that none is left, later names are spared the search.
  if (taken.detail.length > 0) ng_expect_no_leftovers(&searcher, o->names, o->filter);
  ng_name_set tried = {.pool = ng_pool_new(ng_scratch(ng))};
  ng_filter filter = *o->filter;
  filter.taken = NULL;
  filter.taken_serial = 0;
  ng_result result = {NG_TAKEN, NG_LIMITED_SEARCH};
  uint64_t dice = roll->dice;
  for (size_t i = 0, spent = 0; spent < NG_OVERFLOW_BUDGET; i++) {
    *roll = (ng_roll){.dice = ng_derive(dice, NG_OVERFLOW_DICE + i)};
    result = ng_search(&searcher, o->names, &filter, roll, &o->base);
    if (result.outcome != NG_FOUND) break;
    find_own_base(ng, o, *roll);
    spent += ng_work_of_search(roll);
    result = number_the_base(ng, o, name, &spent);
    if (result.outcome != NG_TAKEN) break;
    result.detail = NG_LIMITED_SEARCH;
    if (filter.taken) continue;
    filter.taken = &tried;
    filter.taken_serial = ng_next_serial(ng);
    ng_accept_name(&filter, &o->base, o->has_own_list ? NG_NO_TEXT : text_of(&o->own_base));
  }
  ng_pool_free(tried.pool);
  if (result.outcome == NG_TAKEN) result = blame_pattern(ng, o, result, name);
  return result;
}

void ng_add_overflow(namegen *ng, const ng_overflow *o, ng_drawing *drawing) {
  namegen_name name;
  ng_trace *trace = NG_NEW(drawing->pool, ng_trace);
  trace->pool = drawing->pool;
  draw_result(ng, o, &(ng_draw){.name = &name, .trace = trace});
  ng_name_root(trace->root, o->pattern.target);
  drawing->person.name = trace->root->value.text;
  drawing->person.overflow = trace->root;
  drawing->person.number = (uint32_t)o->number;
  drawing->shown.name = trace->shown->value.text;
  drawing->shown.overflow = trace->shown;
}
