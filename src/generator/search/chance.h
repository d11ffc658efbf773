// Odds that can be far too small for fixed point, such as those of one long name. They are floating
// point, made of integers so that every machine gets the same.
#ifndef NG_CHANCE_H
#define NG_CHANCE_H

#include "namegen.h"

// digits * 2^exponent. The top bit of the digits is set, unless they are 0.
typedef struct {
  uint32_t digits;
  int32_t exponent;
} ng_chance;

enum { NG_CHANCE_BITS = 32, NG_LEAST_CHANCE_EXPONENT = -(1 << 29) };

static inline ng_chance ng_chance_of(uint64_t digits, int32_t exponent) {
  if (digits == 0) return (ng_chance){0, 0};
  for (; digits >> NG_CHANCE_BITS; digits >>= 1) exponent++;
  for (; !(digits >> (NG_CHANCE_BITS - 1)); digits <<= 1) exponent--;
  return (ng_chance){(uint32_t)digits, exponent};
}

static inline ng_chance ng_chance_product(ng_chance a, ng_chance b) {
  ng_chance product = ng_chance_of((uint64_t)a.digits * b.digits >> (NG_CHANCE_BITS - 1),
                                   a.exponent + b.exponent + NG_CHANCE_BITS - 1);
  if (product.exponent < NG_LEAST_CHANCE_EXPONENT) product.exponent = NG_LEAST_CHANCE_EXPONENT;
  return product;
}

// `a` can't be 0.
static inline ng_chance ng_chance_inverse(ng_chance a) {
  return ng_chance_of((UINT64_C(1) << 63) / a.digits, -63 - a.exponent);
}

static inline bool ng_is_likelier(ng_chance a, ng_chance b) {
  if (a.digits == 0 || b.digits == 0 || a.exponent == b.exponent) return a.digits > b.digits;
  return a.exponent > b.exponent;
}

static inline ng_chance ng_chance_sum(ng_chance a, ng_chance b) {
  ng_chance more = ng_is_likelier(a, b) ? a : b, less = ng_is_likelier(a, b) ? b : a;
  if (less.digits == 0 || more.exponent - less.exponent >= NG_CHANCE_BITS) return more;
  return ng_chance_of((uint64_t)more.digits + (less.digits >> (more.exponent - less.exponent)),
                      more.exponent);
}

// A point below `total`, evenly.
static inline ng_chance ng_chance_below(uint64_t random, ng_chance total) {
  return ng_chance_product(ng_chance_of(random >> NG_CHANCE_BITS, -NG_CHANCE_BITS), total);
}

#endif
