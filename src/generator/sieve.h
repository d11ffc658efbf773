// Picks among the combinations of a listing that pass a filter, by their weights.
//
// A sieve is kept between requests so that draining a pool isn't quadratic. It follows the taken
// names exactly, so it picks what a new one would.
#ifndef NG_SIEVE_H
#define NG_SIEVE_H

#include "generator/filter.h"
#include "generator/listing.h"

typedef struct ng_sieve ng_sieve;

// The most recently used first, since a game alternates between a few pools. Zeroed, it is empty.
typedef struct {
  ng_sieve *recent[8];
} ng_sieves;

// Gives the name's index in the listing. Sieves are kept in `pool`, as long as the listings live.
ng_result ng_sieve_pick(ng_pool *pool, ng_scope *scope, ng_sieves *sieves,
                        const ng_listing *listing, const ng_filter *filter, uint64_t random,
                        size_t *index);

#endif
