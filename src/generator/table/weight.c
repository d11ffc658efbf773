#include "generator/table/weight.h"

#include "common/frozen.h"

// The digits stand above the exponent, which is offset so that it is never negative.
enum { EXPONENT_BITS = 11, EXPONENT_OFFSET = 1 << (EXPONENT_BITS - 1) };

static uint64_t digits_of(ng_weight weight) {
  return weight >> EXPONENT_BITS;
}

static int32_t exponent_of(ng_weight weight) {
  return (int32_t)(weight & ((1U << EXPONENT_BITS) - 1)) - EXPONENT_OFFSET;
}

static int32_t length_of(uint64_t number) {
  int32_t length = 1;
  for (; number >= 10; number /= 10) length++;
  return length;
}

static int32_t clamp(int32_t exponent) {
  if (exponent > NG_LARGEST_WEIGHT_EXPONENT) return NG_LARGEST_WEIGHT_EXPONENT;
  return exponent < -NG_LARGEST_WEIGHT_EXPONENT ? -NG_LARGEST_WEIGHT_EXPONENT : exponent;
}

ng_weight ng_weight_of(uint64_t digits, int32_t exponent) {
  if (digits == 0) return NG_NO_WEIGHT;
  exponent = clamp(exponent);
  for (; digits % 10 == 0 || length_of(digits) > NG_WEIGHT_DIGITS; digits /= 10) exponent++;
  return digits << EXPONENT_BITS | (uint64_t)(clamp(exponent) + EXPONENT_OFFSET);
}

// The power of ten to count in: that of the finest weight, unless the largest would be too long.
static int32_t unit_for(const ng_weight *weights, size_t count) {
  int32_t finest = NG_LARGEST_WEIGHT_EXPONENT, top = -NG_LARGEST_WEIGHT_EXPONENT;
  for (size_t i = 0; i < count; i++) {
    if (weights[i] == NG_NO_WEIGHT) continue;
    int32_t low = exponent_of(weights[i]), high = low + length_of(digits_of(weights[i]));
    if (low < finest) finest = low;
    if (high > top) top = high;
  }
  int32_t coarsest = top - (NG_TOTAL_WEIGHT_DIGITS - length_of(count));
  return finest > coarsest ? finest : coarsest;
}

void ng_scale_weights(uint64_t *weights, size_t count) {
  int32_t unit = unit_for(weights, count);
  for (size_t i = 0; i < count; i++) {
    if (weights[i] == NG_NO_WEIGHT) continue;
    uint64_t whole = digits_of(weights[i]);
    int32_t shift = exponent_of(weights[i]) - unit;
    for (; shift > 0; shift--) whole *= 10;
    for (; shift < 0 && whole > 0; shift++) whole /= 10;
    weights[i] = whole > 0 ? whole : 1;
  }
}
