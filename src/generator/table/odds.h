// Weighted choices, and odds as fixed-point fractions, since floating point differs between
// machines.
#ifndef NG_ODDS_H
#define NG_ODDS_H

#include <string.h>

#include "base/pool.h"
#include "base/random.h"

typedef struct {
  size_t count;
  const uint64_t *totals; // Running totals of weights above 0. NULL if all are even.
  // For many weights: the index that each of the lowest random numbers with some top bits chooses,
  // which leaves only a few to search. NULL for few.
  const uint32_t *guide;
  unsigned guide_shift;
} ng_options;

static inline size_t ng_choose(const ng_options *options, uint64_t random) {
  if (!options->totals) return (size_t)ng_below(random, options->count);
  if (!options->guide) return ng_weighted(random, options->totals, options->count);
  const uint32_t *bounds = options->guide + (random >> options->guide_shift);
  uint64_t point = ng_below(random, options->totals[options->count - 1]);
  return bounds[0] + ng_index_at(point, options->totals + bounds[0], bounds[1] - bounds[0] + 1);
}

// The copy has no guide.
static inline ng_options ng_copy_options(ng_pool *pool, const ng_options *options) {
  size_t count = options->count;
  if (!options->totals) return (ng_options){.count = count};
  uint64_t *totals = NG_NEW_MANY(pool, uint64_t, count);
  return (ng_options){count, .totals = memcpy(totals, options->totals, count * sizeof *totals)};
}

// a * b / 2^62, as the top half of 2a * 2b. It is at least 1, so that nothing becomes impossible.
static inline uint64_t ng_fixed_multiply(uint64_t a, uint64_t b) {
  uint64_t product = ng_below(a << 1, b << 1);
  return product ? product : 1;
}

// Divides by a total of at most 2^62, without a division for each weight.
typedef struct {
  unsigned shift;
  uint64_t inverse;
} ng_divisor;

// The total is shifted up to between 1/2 and 1. Its inverse, 2^124 / total, is then worked out from
// its top 32 bits as 2^63 / (total / 2^30 + 1) * 2^31. That rounds down, so no sum passes 1.
static inline ng_divisor ng_divisor_of(uint64_t total) {
  unsigned shift = 0;
  while (total > 0 && total << shift < NG_CERTAIN / 2) shift++;
  return (ng_divisor){shift, (NG_CERTAIN * 2 / ((total << shift >> 30) + 1)) << 31};
}

static inline uint64_t ng_fixed_divide(uint64_t weight, ng_divisor total) {
  return ng_fixed_multiply(weight << total.shift, total.inverse);
}

#endif
