// Hashes and random numbers. Stored seeds and keys depend on every constant and step here.
//
// No state advances. A request hashes its seed and step, or its seed, id and key, into 64 bits: its
// dice. Each choice in a generator has a path, which hashes the way down to it from the root, and
// its random number is the dice times that path. So a choice costs one multiplication, and doesn't
// depend on which choices were made or skipped before it.
#ifndef NG_RANDOM_H
#define NG_RANDOM_H

#include "common/frozen.h"
#include "namegen.h"

// SplitMix64's finaliser: one-to-one, and each input bit flips half of the output's.
static inline uint64_t ng_mix(uint64_t x) {
  x = (x ^ (x >> 30)) * NG_FIRST_MIXER;
  x = (x ^ (x >> 27)) * NG_SECOND_MIXER;
  return x ^ (x >> 31);
}

// The nth of a series of unrelated numbers that `origin` stands for.
static inline uint64_t ng_derive(uint64_t origin, uint64_t n) {
  return ng_mix(origin + (n + 1) * NG_GOLDEN);
}

// Odd, so that multiplying by it is one-to-one and each single choice is exactly uniform.
static inline uint64_t ng_child_path(uint64_t path, uint64_t child) {
  return ng_derive(path, child) | 1;
}

// The dice for the nth try of the node at `path`. The first try keeps those that it was given.
static inline uint64_t ng_reroll(uint64_t dice, uint64_t path, uint64_t n) {
  return n == 0 ? dice : ng_derive(dice ^ path, n);
}

// The top half of a 128-bit product: scales a random number to below `bound`.
static inline uint64_t ng_below(uint64_t random, uint64_t bound) {
#ifdef __SIZEOF_INT128__
  __extension__ typedef unsigned __int128 wide;
  return (uint64_t)(((wide)random * bound) >> 64);
#else
  uint64_t a = random >> 32, b = random & UINT32_MAX, c = bound >> 32, d = bound & UINT32_MAX;
  uint64_t middle = a * d + ((b * d) >> 32);
  return a * c + (middle >> 32) + ((b * c + (middle & UINT32_MAX)) >> 32);
#endif
}

// Weights are kept as running totals: `totals[i]` is their sum up to and including the ith.
static inline uint64_t ng_total_before(const uint64_t *totals, size_t index) {
  return index ? totals[index - 1] : 0;
}

static inline uint64_t ng_weight_at(const uint64_t *totals, size_t index) {
  return totals[index] - ng_total_before(totals, index);
}

// The index whose weight covers `point`, when the weights are laid end to end.
static inline size_t ng_index_at(uint64_t point, const uint64_t *totals, size_t count) {
  size_t first = 0;
  while (count > 1) {
    size_t half = count / 2;
    first += totals[first + half - 1] <= point ? half : 0;
    count -= half;
  }
  return first;
}

static inline size_t ng_weighted(uint64_t random, const uint64_t *totals, size_t count) {
  return ng_index_at(ng_below(random, totals[count - 1]), totals, count);
}

// Little-endian on every machine. Compilers make this one load.
static inline uint64_t ng_load64(const char *bytes) {
  const unsigned char *b = (const unsigned char *)bytes;
  return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
         (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
}

// Passing one hash as the next one's `seed` hashes a series of texts.
static inline uint64_t ng_hash(uint64_t seed, namegen_text text) {
  uint64_t hash = ng_derive(seed, text.length), tail = 0;
  if (text.length < 8) {
    for (size_t i = 0; i < text.length; i++) tail = tail << 8 | (unsigned char)text.bytes[i];
    return ng_mix(hash ^ tail);
  }
  for (size_t i = 0; i + 8 < text.length; i += 8) hash = ng_mix(hash ^ ng_load64(text.bytes + i));
  return ng_mix(hash ^ ng_load64(text.bytes + text.length - 8));
}

#endif
