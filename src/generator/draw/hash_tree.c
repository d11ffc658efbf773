#include "generator/draw/hash_tree.h"

enum { HASH_BITS = 64 };

// Each is followed by the forks on its left, one fewer than the leaves there, and then by those on
// its right.
typedef struct ng_fork {
  uint32_t left_leaves;
  uint32_t bit; // Past a hash's last, for a fork between equal ones.
} ng_fork;

typedef struct {
  uint64_t *hashes;
  uint32_t *options;
  size_t count;
} leaves;

// The first bit from this one on that the hashes don't all share.
static uint32_t first_differing_bit(leaves l, uint32_t bit) {
  uint64_t differences = 0;
  for (size_t i = 1; bit < HASH_BITS && i < l.count; i++) differences |= l.hashes[i] ^ l.hashes[0];
  while (bit < HASH_BITS && !(differences >> bit & 1)) bit++;
  return bit;
}

// Moves the leaves that lack the bit to the front, and returns their number.
static size_t partition(leaves l, uint32_t bit) {
  size_t left = 0;
  for (size_t i = 0; i < l.count; i++) {
    uint64_t hash = l.hashes[i];
    uint32_t option = l.options[i];
    l.hashes[i] = l.hashes[left];
    l.options[i] = l.options[left];
    l.hashes[left] = hash;
    l.options[left] = option;
    left += !(hash >> bit & 1);
  }
  return left;
}

// Each level uses up a bit or halves the leaves, so there are fewer than 100.
static void add_forks(ng_fork *fork, leaves l, uint32_t bit) {
  if (l.count < 2) return;
  bit = first_differing_bit(l, bit);
  size_t left = bit < HASH_BITS ? partition(l, bit) : l.count / 2;
  *fork = (ng_fork){(uint32_t)left, bit};
  add_forks(fork + 1, (leaves){l.hashes, l.options, left}, bit + 1);
  add_forks(fork + left, (leaves){l.hashes + left, l.options + left, l.count - left}, bit + 1);
}

ng_hash_tree ng_hash_tree_of(ng_pool *pool, const ng_options *options, uint64_t *hashes) {
  size_t count = options->count;
  uint32_t *order = NG_NEW_MANY(pool, uint32_t, count);
  ng_fork *forks = NG_NEW_MANY(pool, ng_fork, count - 1);
  uint64_t *totals = options->totals ? NG_NEW_MANY(pool, uint64_t, count) : NULL;
  for (uint32_t i = 0; i < count; i++) order[i] = i;
  add_forks(forks, (leaves){hashes, order, count}, 0);
  for (size_t i = 0; totals && i < count; i++) {
    totals[i] = ng_total_before(totals, i) + ng_weight_at(options->totals, order[i]);
  }
  return (ng_hash_tree){count, order, totals, forks};
}

static uint64_t weight_of(const ng_hash_tree *tree, size_t first, size_t count) {
  if (!tree->totals) return count;
  return tree->totals[first + count - 1] - ng_total_before(tree->totals, first);
}

// A mask takes the place of a branch, which would be mispredicted at every second fork.
size_t ng_choose_leaf(const ng_hash_tree *tree, uint64_t random) {
  const ng_fork *fork = tree->forks;
  size_t first = 0;
  for (size_t count = tree->count; count > 1;) {
    size_t left = fork->left_leaves;
    uint64_t point = ng_below(ng_derive(random, fork->bit), weight_of(tree, first, count));
    size_t if_right = 0 - (size_t)(point >= weight_of(tree, first, left));
    first += left & if_right;
    fork += 1 + ((left - 1) & if_right);
    count = left + ((count - 2 * left) & if_right);
  }
  return first;
}
