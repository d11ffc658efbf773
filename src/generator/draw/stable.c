#include "generator/draw/stable.h"

#include "common/prices.h"
#include "common/units.h"

enum {
  MOST_WHOLE_BYTES = 192 * NG_MEBIBYTE,
  MOST_NARROWED_BYTES = 64 * NG_MEBIBYTE,
  BYTES_OF_A_RECORD = 192, // Of a tree in its map.
};

typedef struct {
  ng_pool *pool;
  ng_map trees;
  size_t bytes; // Roughly.
} tree_cache;

// Settings are endless, so the trees of narrowed views may have to go in the middle of a draw.
struct ng_stable_trees {
  ng_scope *scope;
  tree_cache whole, narrowed;
};

// The options of one choice, and what tells it from every other.
typedef struct choice {
  ng_options options;
  uint64_t (*hash)(const struct choice *c, size_t option);
  const void *owner, *part;
  uint64_t generation;
} choice;

ng_stable_trees *ng_stable_trees_new(ng_pool *pool, ng_scope *scope) {
  ng_stable_trees *trees = NG_NEW(pool, ng_stable_trees);
  trees->scope = scope;
  trees->whole.pool = ng_pool_new(pool);
  trees->narrowed.pool = ng_pool_new(pool);
  return trees;
}

static void limit(tree_cache *cache, size_t most_bytes) {
  if (cache->bytes <= most_bytes) return;
  ng_pool_clear(cache->pool);
  *cache = (tree_cache){.pool = cache->pool};
}

void ng_limit_stable_trees(ng_stable_trees *trees) {
  limit(&trees->whole, MOST_WHOLE_BYTES);
}

// Its cost is the scope's and not the draw's, since what is cached must not decide a name.
static ng_hash_tree new_tree(ng_scope *scope, tree_cache *cache, const choice *c) {
  size_t count = c->options.count;
  scope->work += count * NG_PRICE_OF_A_STABLE_ENTRY;
  cache->bytes += BYTES_OF_A_RECORD + ng_hash_tree_bytes(&c->options);
  uint64_t *hashes = NG_NEW_MANY(scope->draw_pool, uint64_t, count);
  for (size_t i = 0; i < count; i++) hashes[i] = c->hash(c, i);
  ng_hash_tree tree = ng_hash_tree_of(cache->pool, &c->options, hashes);
  ng_discard(scope->draw_pool, hashes, count * sizeof *hashes);
  return tree;
}

static const ng_hash_tree *tree_of(ng_scope *scope, tree_cache *cache, const choice *c) {
  uint64_t key[] = {(uintptr_t)c->owner, (uintptr_t)c->part, c->generation};
  scope->work += NG_PRICE_OF_A_STABLE_PICK;
  const ng_hash_tree *known = ng_map_get(&cache->trees, NG_BYTES_OF(key));
  if (known) return known;
  ng_hash_tree tree = new_tree(scope, cache, c);
  bool is_new;
  return memcpy(ng_memo(cache->pool, &cache->trees, NG_BYTES_OF(key), sizeof tree, &is_new), &tree,
                sizeof tree);
}

static size_t choose(ng_scope *scope, tree_cache *cache, const choice *c, uint64_t random) {
  const ng_hash_tree *tree = tree_of(scope, cache, c);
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

size_t ng_stable_row(ng_stable_trees *trees, const ng_node *table, const ng_view *view,
                     uint64_t random) {
  choice c = {view->options, hash_of_row, table->table, .part = table->views ? view : NULL};
  tree_cache *cache = &trees->whole;
  if (table->views && view != ng_whole_view(table->views)) {
    c.generation = ng_view_generation(table->views);
    cache = &trees->narrowed;
    limit(cache, MOST_NARROWED_BYTES);
  }
  return ng_viewed_row(view, choose(trees->scope, cache, &c, random));
}

// ---- Chains ----

static uint64_t hash_of_move(const choice *c, size_t option) {
  return ng_hash(NG_STABLE_SALT, ng_move_at(c->owner, c->part, option).letter);
}

size_t ng_stable_move(ng_stable_trees *trees, const ng_chain *chain, const ng_state *state,
                      uint64_t random) {
  ng_options moves = ng_move_options(chain, state);
  if (moves.count == 1) return 0;
  return choose(trees->scope, &trees->whole, &(choice){moves, hash_of_move, chain, .part = state},
                random);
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

const ng_hash_tree *ng_tree_of_pick(ng_stable_trees *trees, const ng_node *pick) {
  ng_options children = {.count = pick->child_count, .totals = pick->totals};
  return tree_of(trees->scope, &trees->whole, &(choice){children, hash_of_child, .owner = pick});
}
