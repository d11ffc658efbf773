// Picks among the combinations of a listing that pass a filter, by their weights.
//
// A sieve is cached, so that draining a pool isn't quadratic. It follows the taken
// names exactly, as they come and go, so it picks what a new one would.
#ifndef NG_SIEVE_H
#define NG_SIEVE_H

#include "generator/listing/listing.h"
#include "generator/search/filter.h"

// Gives the name's index in the listing, which is a cached one.
ng_result ng_sieve_pick(ng_scope *scope, const ng_listing *listing, const ng_filter *filter,
                        uint64_t random, size_t *index);

#endif
