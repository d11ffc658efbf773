#include "generator/search.h"

#include "base/random.h"

const ng_listing *ng_listing_of(const ng_searcher *searcher, ng_prepared_node *prepared) {
  if (!prepared->has_tried_listing) {
    prepared->listing =
        ng_listing_new(searcher->cache, searcher->scratch, searcher->scope, prepared->node);
    prepared->has_tried_listing = true;
    const ng_listing *listing = prepared->listing;
    if (listing && listing->odds) {
      searcher->sieves->listed_bytes +=
          listing->names->text.count + listing->names->count * sizeof(ng_odds);
    }
  }
  return prepared->listing;
}

static ng_outcome accept(const ng_filter *filter, namegen_name *name) {
  ng_fold_space space;
  namegen_text folded = NG_NO_TEXT;
  name->text[name->length] = '\0';
  ng_outcome outcome =
      ng_filter_name(filter, (namegen_text){name->text, name->length}, &space, &folded);
  if (outcome != NG_FOUND || !filter->taken) return outcome;
  return ng_name_set_add(filter->taken, folded) ? NG_FOUND : NG_TAKEN;
}

static ng_result draw_once(ng_scope *scope, const ng_prepared_node *prepared, uint64_t dice,
                           namegen_name *name, size_t *spent) {
  ng_result result = {NG_FOUND, NG_NO_TEXT};
  size_t cost = 1;
  if (!prepared->plan || !ng_plan_run(prepared->plan, dice, name)) {
    ng_draw draw = {scope, name, NG_FREE_NODES + (NG_SEARCH_BUDGET - *spent) * NG_NODES_PER_DRAW,
                    0};
    result = ng_sample(&draw, prepared->node, dice, prepared->path);
    if (draw.work > NG_FREE_NODES) cost += (draw.work - NG_FREE_NODES) / NG_NODES_PER_DRAW;
  }
  cost += name->length / NG_BYTES_PER_DRAW;
  *spent += cost;
  scope->work += cost * NG_NODES_PER_DRAW;
  return result;
}

static ng_result pick_listed(const ng_searcher *searcher, const ng_listing *listing,
                             const ng_filter *filter, uint64_t random, namegen_name *name) {
  ng_result result =
      ng_sieve_pick(searcher->cache, searcher->scope, searcher->sieves, listing, filter, random);
  if (result.outcome != NG_FOUND) return result;
  name->length = result.detail.length;
  memcpy(name->text, result.detail.bytes, name->length);
  return (ng_result){accept(filter, name), NG_NO_TEXT};
}

ng_result ng_search(const ng_searcher *searcher, ng_prepared_node *prepared,
                    const ng_filter *filter, uint64_t dice, namegen_name *name) {
  ng_result best = {NG_OUT_OF_BUDGET, NG_NO_TEXT};
  for (size_t draws = 0, spent = 0; spent < NG_SEARCH_BUDGET; draws++) {
    if (draws == NG_DRAWS_BEFORE_LISTING && ng_listing_of(searcher, prepared)) break;
    ng_result result =
        draw_once(searcher->scope, prepared, ng_reroll(dice, 0, draws), name, &spent);
    if (result.outcome == NG_FOUND) result.outcome = accept(filter, name);
    if (result.outcome == NG_FOUND || result.outcome == NG_MISSING) return result;
    if (result.outcome > best.outcome) best = result;
  }
  const ng_listing *listing = ng_listing_of(searcher, prepared);
  if (listing) best = pick_listed(searcher, listing, filter, ng_derive(dice, 0), name);
  if (best.outcome >= NG_FILTERED) {
    best.detail = listing ? NG_NO_TEXT : NG_TEXT(", as far as a search of limited length can tell");
  }
  return best;
}
