// Finds a name that passes a filter. It draws again while that is likely to work, then picks among
// the combinations that pass. If there are too many to list, it draws for a fixed amount of work,
// and then turns to the exact search for a length or a prefix, or with steps to guided draws.
//
// Those two can't see through a translation. So for a name in a language, the last resort is to go
// backward: to search in the language's own nodes, and find an original for what they give.
#ifndef NG_SEARCH_H
#define NG_SEARCH_H

#include "generator/search/accept.h"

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

#endif
