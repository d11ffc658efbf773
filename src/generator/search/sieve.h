// Picks among the combinations of a listing that pass a filter, by their weights.
//
// A sieve is cached, so that draining a listing isn't quadratic. It follows the taken names
// exactly, as they come and go, so it picks what a new one would.
#ifndef NG_SIEVE_H
#define NG_SIEVE_H

#include "generator/search/avoided.h"
#include "generator/search/filter.h"

// Gives the name's index in the listing, which is a cached one. It doesn't look at parts.
ng_result ng_sieve_pick(ng_scope *scope, const ng_listing *listing, const ng_filter *filter,
                        uint64_t random, size_t *index);
// The same with the avoided parts, and with other dice. The roll has the listing, and gets the
// index.
ng_outcome ng_sieve_second_pick(const ng_searcher *searcher, const ng_prepared_node *prepared,
                                const ng_filter *filter, ng_roll *roll);

#endif
