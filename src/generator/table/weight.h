// A row's weight: a decimal number, kept exactly so that every machine gets the same odds.
#ifndef NG_WEIGHT_H
#define NG_WEIGHT_H

#include "base/pool.h"

// Equal weights have equal values.
typedef uint64_t ng_weight;

enum { NG_WEIGHT_DIGITS = 15, NG_LARGEST_WEIGHT_EXPONENT = 999 };

#define NG_NO_WEIGHT ((ng_weight)0)
#define NG_UNIT_WEIGHT ng_weight_of(1, 0)

// digits * 10^exponent, cut to NG_WEIGHT_DIGITS. An exponent beyond the largest, up or down, counts
// as that.
ng_weight ng_weight_of(uint64_t digits, int32_t exponent);

// Replaces weights by whole numbers in the same proportions, whose sum is below 2^62. If they span
// too many digits for that, the small ones are rounded, but never to 0.
void ng_scale_weights(uint64_t *weights, size_t count);

#endif
