// Finds the last names that a unique stream lacks, in a generator that is too large to list.
//
// It goes through every combination once, and stops at each name that isn't taken. Its place is
// cached, so draining a generator takes one pass in all.
#ifndef NG_LEFTOVERS_H
#define NG_LEFTOVERS_H

#include "generator/search/filter.h"
#include "generator/search/prepared.h"

// The recipe of the first name that passes the filter, which has taken names. NULL if there is none
// within a fixed amount of work from the start.
const ng_recipe *ng_first_leftover(const ng_searcher *searcher, const ng_prepared_node *prepared,
                                   const ng_filter *filter);
// Goes on for no longer than a search's draws take.
void ng_look_for_leftovers(const ng_searcher *searcher, const ng_prepared_node *prepared,
                           const ng_filter *filter);
// Whether it has been through them all. This depends on the cache, so it may only save work.
bool ng_has_no_leftovers(const ng_searcher *searcher, const ng_prepared_node *prepared,
                         const ng_filter *filter);

#endif
