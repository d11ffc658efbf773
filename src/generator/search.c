#include "generator/search.h"

#include "base/random.h"

// Stored seeds depend on all of these.
enum {
  REDRAWS = 64,
  BUDGET = 20000,      // In cheap draws. It comes to a few milliseconds.
  WORK_OF_A_DRAW = 16, // What a costly draw, or a long name, is counted in.
  BYTES_OF_A_DRAW = 32,
};

const ng_listing *ng_listing_of(const ng_searcher *searcher, ng_subject *subject) {
  if (!subject->has_tried_listing) {
    subject->listing =
        ng_listing_new(searcher->cache, searcher->scratch, searcher->scope, subject->node);
    subject->has_tried_listing = true;
    const ng_listing *listing = subject->listing;
    if (listing && listing->odds) {
      searcher->sieves->listed_bytes +=
          listing->names->text.count + listing->names->count * sizeof(ng_odds);
    }
  }
  return subject->listing;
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

static ng_result draw_once(ng_scope *scope, const ng_subject *subject, uint64_t dice,
                           namegen_name *name, size_t *spent) {
  ng_result result = {NG_FOUND, NG_NO_TEXT};
  size_t cost = 1;
  if (!subject->plan || !ng_plan_run(subject->plan, dice, name)) {
    ng_draw draw = {scope, name, NG_FREE_WORK + (BUDGET - *spent) * WORK_OF_A_DRAW, 0};
    result = ng_sample(&draw, subject->node, dice, subject->path);
    if (draw.work > NG_FREE_WORK) cost += (draw.work - NG_FREE_WORK) / WORK_OF_A_DRAW;
  }
  cost += name->length / BYTES_OF_A_DRAW;
  *spent += cost;
  scope->work += cost * WORK_OF_A_DRAW;
  return result;
}

static ng_result pick_listed(const ng_searcher *searcher, const ng_listing *listing,
                             const ng_filter *filter, uint64_t random, namegen_name *name) {
  ng_result result =
      ng_sift(searcher->cache, searcher->scope, searcher->sieves, listing, filter, random);
  if (result.outcome != NG_FOUND) return result;
  name->length = result.detail.length;
  memcpy(name->text, result.detail.bytes, name->length);
  return (ng_result){accept(filter, name), NG_NO_TEXT};
}

ng_result ng_search(const ng_searcher *searcher, ng_subject *subject, const ng_filter *filter,
                    uint64_t dice, namegen_name *name) {
  ng_result best = {NG_TIRED, NG_NO_TEXT};
  for (size_t draws = 0, spent = 0; spent < BUDGET; draws++) {
    if (draws == REDRAWS && ng_listing_of(searcher, subject)) break;
    ng_result result = draw_once(searcher->scope, subject, ng_reroll(dice, 0, draws), name, &spent);
    if (result.outcome == NG_FOUND) result.outcome = accept(filter, name);
    if (result.outcome == NG_FOUND || result.outcome == NG_MISSING) return result;
    if (result.outcome > best.outcome) best = result;
  }
  const ng_listing *listing = ng_listing_of(searcher, subject);
  if (listing) best = pick_listed(searcher, listing, filter, ng_derive(dice, 0), name);
  if (best.outcome >= NG_FILTERED) {
    best.detail = listing ? NG_NO_TEXT : NG_TEXT(", as far as a search of limited length can tell");
  }
  return best;
}
