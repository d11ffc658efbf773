#include "generator/draw/stable.h"

#include "common/prices.h"

// The options of one choice, and what they belong to.
typedef struct choice {
  ng_options options;
  uint64_t (*hash)(const struct choice *c, size_t option);
  const void *owner, *part;
  uint64_t version; // For an owner that the cache may free, since another may get its address.
} choice;

// Its cost is the meter's and not the draw's, since what is cached must not decide a name.
static ng_hash_tree *new_tree(ng_scope *scope, ng_pool *pool, const choice *c) {
  size_t count = c->options.count;
  ng_charge(&scope->meter, count * NG_PRICE_OF_A_STABLE_ENTRY);
  uint64_t *hashes = NG_NEW_MANY(scope->draw_pool, uint64_t, count);
  for (size_t i = 0; i < count; i++) hashes[i] = c->hash(c, i);
  ng_hash_tree *tree = NG_NEW(pool, ng_hash_tree);
  *tree = ng_hash_tree_of(pool, &c->options, hashes);
  ng_discard(scope->draw_pool, hashes, count * sizeof *hashes);
  return tree;
}

// `view` is the serial of a narrowed one, or 0. Such views are endless, so their trees are only
// borrowed.
static const ng_hash_tree *tree_of(ng_scope *scope, const choice *c, uint64_t view) {
  ng_cache *cache = ng_cache_of(scope);
  uint64_t key[] = {(uintptr_t)c->owner, c->version, view};
  scope->meter.work += NG_PRICE_OF_A_STABLE_PICK;
  const ng_hash_tree *known =
      (view ? ng_cache_borrow : ng_cache_find)(cache, NG_CACHED_TREE, NG_BYTES_OF(key));
  if (known) return known;
  ng_pool *pool = ng_cache_draft(cache);
  return (view ? ng_cache_lend : ng_cache_keep)(cache, NG_CACHED_TREE, NG_BYTES_OF(key), pool,
                                                new_tree(scope, pool, c));
}

static size_t choose(const ng_hash_tree *tree, uint64_t random) {
  return tree->options[ng_choose_leaf(tree, random)];
}

// ---- Tables ----

// In any order of the columns.
static uint64_t hash_of_cells(ng_row row) {
  uint64_t sum = 0;
  namegen_text rest = ng_cells(row), cell;
  for (size_t i = 0; ng_next_cell(&rest, &cell); i++) {
    if (cell.length == 0) continue;
    sum += ng_hash(ng_hash(NG_STABLE_SALT, row.table->columns.items[i].key), cell);
  }
  return sum;
}

// Cells only reach the bits that the tree forks at last. So they tell rows of one name apart, and
// editing any other row's renames nobody.
static uint64_t hash_of_row(const choice *c, size_t option) {
  const ng_table *table = c->owner;
  size_t index = c->part ? ng_viewed_row(c->part, option) : option;
  uint64_t hash = ng_hash(NG_STABLE_SALT, ng_entry(table, index));
  if (table->columns.count == 0) return hash;
  return hash ^ hash_of_cells(ng_row_at(table, index)) << NG_STABLE_NAME_BITS;
}

size_t ng_stable_row(ng_scope *scope, const ng_node *table, const ng_view *view, uint64_t random) {
  choice c = {view->options, hash_of_row, table->table, .part = table->views ? view : NULL};
  return ng_viewed_row(view, choose(tree_of(scope, &c, view->serial), random));
}

// ---- Chains ----

static uint64_t hash_of_move(const choice *c, size_t option) {
  return ng_hash(NG_STABLE_SALT, ng_move_at(c->owner, c->part, option).letter);
}

// A chain has thousands of states, so their trees are one item.
typedef struct {
  ng_pool *pool;
  const ng_hash_tree **by_state;
} chain_trees;

static const chain_trees *trees_of(ng_scope *scope, const ng_chain *chain) {
  ng_cache *cache = ng_cache_of(scope);
  chain_trees *trees = ng_cache_find(cache, NG_CACHED_TREE, NG_BYTES_OF(chain));
  if (trees) return trees;
  ng_pool *pool = ng_cache_draft(cache);
  trees = NG_NEW(pool, chain_trees);
  *trees = (chain_trees){pool, NG_NEW_MANY(pool, const ng_hash_tree *, chain->state_count)};
  return ng_cache_keep(cache, NG_CACHED_TREE, NG_BYTES_OF(chain), pool, trees);
}

size_t ng_stable_move(ng_scope *scope, const ng_chain *chain, const ng_state *state,
                      uint64_t random) {
  ng_options moves = ng_move_options(chain, state);
  if (moves.count == 1) return 0;
  const chain_trees *trees = trees_of(scope, chain);
  const ng_hash_tree **tree = &trees->by_state[ng_state_index(chain, state)];
  if (!*tree)
    *tree = new_tree(scope, trees->pool, &(choice){moves, hash_of_move, chain, .part = state});
  scope->meter.work += NG_PRICE_OF_A_STABLE_PICK;
  return choose(*tree, random);
}

// ---- Picks ----

// A pick's child is a set's rule or a faction's slot, and has no text but what its nodes spell:
// literals, the names of fields, chances and ids.
static uint64_t hash_of_nodes(uint64_t hash, const ng_node *node) {
  if (node->kind == NG_TEXT_NODE) return ng_hash(hash, node->text);
  if (node->kind == NG_TABLE_NODE) return ng_hash(hash, node->table->name);
  if (node->kind == NG_REFERENCE_NODE) return ng_hash(hash, node->link->key);
  hash = ng_derive(hash,
                   node->kind == NG_REPEAT_NODE ? node->repeat.thresholds[0] : node->child_count);
  for (size_t i = 0; i < node->child_count; i++) hash = hash_of_nodes(hash, node->children[i]);
  return hash;
}

static uint64_t hash_of_child(const choice *c, size_t option) {
  const ng_node *pick = c->owner;
  return hash_of_nodes(NG_STABLE_SALT, pick->children[option]);
}

const ng_hash_tree *ng_tree_of_pick(ng_scope *scope, const ng_node *pick) {
  ng_options children = {.count = pick->child_count, .totals = pick->totals};
  return tree_of(scope, &(choice){children, hash_of_child, .owner = pick, .version = pick->hash},
                 0);
}
