#include "generator/table/urn.h"

static size_t lowest_bit(size_t n) {
  return n & (~n + 1);
}

ng_urn ng_urn_of(uint64_t *weights, size_t count) {
  ng_urn urn = {weights, count, 0};
  for (size_t i = 0; i < count; i++) urn.total += weights[i];
  for (size_t i = 1; i <= count; i++) {
    if (i + lowest_bit(i) <= count) weights[i + lowest_bit(i) - 1] += weights[i - 1];
  }
  return urn;
}

void ng_put_in_urn(ng_urn *urn, size_t item, uint64_t weight) {
  for (size_t i = item + 1; i <= urn->count; i += lowest_bit(i)) urn->sums[i - 1] += weight;
  urn->total += weight;
}

void ng_take_from_urn(ng_urn *urn, size_t item, uint64_t weight) {
  ng_put_in_urn(urn, item, 0 - weight);
}

size_t ng_pick_from_urn(const ng_urn *urn, uint64_t random) {
  uint64_t point = ng_below(random, urn->total);
  size_t item = 0, span = 1;
  while (span <= urn->count / 2) span *= 2;
  for (; span > 0; span /= 2) {
    if (item + span > urn->count || urn->sums[item + span - 1] > point) continue;
    item += span;
    point -= urn->sums[item - 1];
  }
  return item;
}
