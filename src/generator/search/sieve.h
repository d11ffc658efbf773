// Picks among the combinations of a listing that pass a filter, by their weights.
//
// A sieve is kept between requests so that draining a pool isn't quadratic. It follows the taken
// names exactly, as they come and go, so it picks what a new one would.
#ifndef NG_SIEVE_H
#define NG_SIEVE_H

#include "generator/listing/listing.h"
#include "generator/search/filter.h"

typedef struct ng_sieve ng_sieve;

// The most recently used first, since a game alternates between a few pools. Zeroed, it is empty.
typedef struct {
  ng_sieve *recent[8];
} ng_sieves;

// Gives the name's index in the listing. Sieves are kept in `pool`.
ng_result ng_sieve_pick(ng_pool *pool, ng_scope *scope, ng_sieves *sieves,
                        const ng_listing *listing, const ng_filter *filter, uint64_t random,
                        size_t *index);
// Frees the sieves of a listing that is about to go, or all of them if it is NULL.
void ng_drop_sieves(ng_sieves *sieves, const ng_listing *listing);

#endif
