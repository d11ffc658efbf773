// Finds a name that passes a filter. It draws again while that is likely to work, then picks among
// the combinations that pass. If there are too many to list, it draws for a fixed amount of work,
// and then turns to the exact search for a length or a prefix, or with steps to guided draws.
//
// Those two can't see through a translation. So for a name in a language, the last resort is to go
// backward: to search in the language's own nodes, and find an original for what they give.
#ifndef NG_SEARCH_H
#define NG_SEARCH_H

#include "generator/search/filter.h"
#include "generator/search/prepared.h"

// What gave a name, so that it can be drawn again with a trace.
typedef struct {
  uint64_t dice;
  const ng_listing *listing; // NULL unless it was picked from this one, at this index.
  size_t index;
  const ng_recipe *recipe; // NULL unless its draw was steered. It lasts until the next search.
  bool is_stable;          // Its picks are a stable key's.
  bool is_backward;        // All of the above is of a search in its language: see ng_draw.
  uint32_t attempt;        // With the request's dice, this tells all of the above but `is_stable`.
} ng_roll;

// The detail of a failure that a longer search might have avoided.
#define NG_LIMITED_SEARCH NG_TEXT(", as far as a search of limited length can tell")

// Tests a name against the filter. If it passes, it joins the filter's taken names. Either way it
// then ends in a NUL. If it is a translation, its own text must not be taken either.
ng_outcome ng_accept_name(const ng_filter *filter, namegen_name *name, namegen_text own_text);

// The roll has the request's dice, and gets those of the name, which is accepted. Only draws can be
// stable: a listing and a steered draw go by the places of entries.
ng_result ng_search(const ng_searcher *searcher, const ng_prepared_node *prepared,
                    const ng_filter *filter, ng_roll *roll, namegen_name *name);
// The least that the draws before the one that was found took, whatever was cached.
static inline size_t ng_work_of_search(const ng_roll *roll) {
  return roll->listing && !roll->is_backward
             ? 0
             : (size_t)(roll->attempt < NG_SEARCH_BUDGET ? roll->attempt : NG_SEARCH_BUDGET) *
                   NG_NODES_PER_DRAW;
}
// For after a search whose outcome was NG_TAKEN: if that gave up, this looks further.
ng_result ng_search_leftovers(const ng_searcher *searcher, const ng_prepared_node *prepared,
                              const ng_filter *filter, ng_result taken, ng_roll *roll,
                              namegen_name *name);
// For a caller that will do without them. Once it is known that none is left, later searches are
// spared their draws.
void ng_expect_no_leftovers(const ng_searcher *searcher, const ng_prepared_node *prepared,
                            const ng_filter *filter);
// The roll of an earlier search that had these dice and this shape of filter.
ng_roll ng_roll_again(const ng_searcher *searcher, const ng_prepared_node *prepared,
                      const ng_filter *filter, uint64_t dice, uint32_t attempt);

// Draws the name of that roll again, into the trace. That gets no root if there is no such draw,
// which only a generator that is too large to explore has.
void ng_trace_roll(const ng_searcher *searcher, const ng_prepared_node *prepared, ng_roll roll,
                   ng_trace *trace);

#endif
