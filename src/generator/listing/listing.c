// Each node's listing is made from its children's.
#include "generator/listing/listing.h"

#include "generator/node/guard.h"
#include "generator/table/odds.h"

typedef struct {
  ng_pool *pool;
  ng_table names;
  NG_ARRAY(ng_odds) odds;
} list;

typedef struct {
  ng_pool *pool;
  const ng_node *root;
  ng_pool *result_pool; // For the root's list.
  ng_scope *scope;
  ng_map lists; // Of the nodes that references lead to.
  size_t work;
  ng_result failure;
  namegen_name name;
} lister;

static const list *list_of(lister *l, const ng_node *node);

static uint64_t share_at(const uint64_t *totals, size_t count, size_t index) {
  return NG_CERTAIN / totals[count - 1] * ng_weight_at(totals, index);
}

static ng_pool *pool_for(const lister *l, const ng_node *node) {
  return node == l->root ? l->result_pool : l->pool;
}

static bool is_stopped(const lister *l) {
  return l->work > NG_LISTING_BUDGET || l->failure.outcome == NG_MISSING;
}

static void note_failure(lister *l, ng_outcome outcome, namegen_text detail) {
  if (l->failure.outcome == NG_MISSING) return;
  if (outcome == NG_MISSING || outcome > l->failure.outcome)
    l->failure = (ng_result){outcome, detail};
}

static void add(lister *l, list *to, namegen_text name, ng_odds odds) {
  l->work += NG_LISTING_WORK_OF_A_PART + name.length;
  if (odds.depth > NAMEGEN_MAX_DEPTH) {
    note_failure(l, NG_TOO_DEEP, NG_NO_TEXT);
  } else if (odds.expansions > NAMEGEN_MAX_EXPANSIONS) {
    note_failure(l, NG_TOO_MANY_EXPANSIONS, NG_NO_TEXT);
  } else if (!is_stopped(l)) {
    ng_table_add(to->pool, &to->names, name, 0);
    NG_PUSH(to->pool, to->odds, odds);
  }
}

static ng_odds combine(ng_odds odds, ng_odds extra) {
  return (ng_odds){ng_fixed_multiply(odds.weight, extra.weight), odds.expansions + extra.expansions,
                   odds.depth + extra.depth};
}

// Adds only the odds, and only if no limit leaves any out. The names can then go in one piece.
static bool add_all_odds(lister *l, list *to, const list *from, ng_odds extra) {
  size_t count = from->odds.count,
         work = count * NG_LISTING_WORK_OF_A_PART + from->names.text.count;
  if (is_stopped(l) || l->work + work > NG_LISTING_BUDGET) return false;
  NG_RESERVE(to->pool, to->odds, count);
  for (size_t i = 0; i < count; i++) {
    ng_odds odds = to->odds.items[to->odds.count + i] = combine(from->odds.items[i], extra);
    if (odds.depth > NAMEGEN_MAX_DEPTH || odds.expansions > NAMEGEN_MAX_EXPANSIONS) return false;
  }
  to->odds.count += count;
  l->work += work;
  return true;
}

static void add_all(lister *l, list *to, const list *from, ng_odds extra) {
  if (add_all_odds(l, to, from, extra)) {
    ng_table_append(to->pool, &to->names, &from->names);
    return;
  }
  for (size_t i = 0; i < from->odds.count; i++) {
    add(l, to, ng_entry(&from->names, i), combine(from->odds.items[i], extra));
  }
}

static void add_joined(lister *l, list *to, const list *const *parts, const size_t *picks,
                       size_t count, ng_odds odds) {
  l->name.length = 0;
  for (size_t i = 0; i < count; i++, l->work += NG_LISTING_WORK_OF_A_PART) {
    namegen_text text = ng_entry(&parts[i]->names, picks[i]);
    if (text.length > NAMEGEN_MAX_NAME_BYTES - l->name.length) {
      note_failure(l, NG_TOO_LONG, NG_NO_TEXT);
      return;
    }
    memcpy(l->name.text + l->name.length, text.bytes, text.length);
    l->name.length += text.length;
    ng_odds part = parts[i]->odds.items[picks[i]];
    odds = (ng_odds){ng_fixed_multiply(odds.weight, part.weight), odds.expansions + part.expansions,
                     part.depth > odds.depth ? part.depth : odds.depth};
  }
  add(l, to, (namegen_text){l->name.text, l->name.length}, odds);
}

// Every way to take one name from each part, counted off like an odometer.
static void add_products(lister *l, list *to, const list *const *parts, size_t count,
                         uint64_t weight) {
  size_t products = 1; // The count of the whole bounds it.
  for (size_t i = 0; i < count; i++) products *= parts[i]->odds.count;
  if (products == 0) return;
  NG_RESERVE(to->pool, to->odds, products);
  size_t *picks = NG_NEW_MANY(l->pool, size_t, count), wheel;
  do {
    add_joined(l, to, parts, picks, count, (ng_odds){.weight = weight});
    for (wheel = count; wheel > 0 && ++picks[wheel - 1] == parts[wheel - 1]->odds.count; wheel--) {
      picks[wheel - 1] = 0;
    }
  } while (wheel > 0 && !is_stopped(l));
}

// Scales the weights to add up to 1 again, as drawing again after a refusal does.
static void normalize(list *names) {
  uint64_t total = 0;
  for (size_t i = 0; i < names->odds.count; i++) total += names->odds.items[i].weight;
  ng_divisor divisor = ng_divisor_of(total);
  for (size_t i = 0; i < names->odds.count; i++) {
    names->odds.items[i].weight = ng_fixed_divide(names->odds.items[i].weight, divisor);
  }
}

static void list_table(lister *l, list *to, const ng_node *node) {
  ng_odds even = {.weight = NG_CERTAIN / node->table->count};
  for (size_t i = 0; i < node->table->count; i++) {
    const ng_node *pattern = ng_pattern_at(node, i);
    if (pattern) {
      add_all(l, to, list_of(l, pattern), even);
    } else {
      add(l, to, ng_entry(node->table, i), even);
    }
  }
}

static void list_pick(lister *l, list *to, const ng_node *node) {
  for (size_t i = 0; i < node->child_count; i++) {
    ng_odds odds = {.weight = share_at(node->totals, node->child_count, i)};
    add_all(l, to, list_of(l, node->children[i]), odds);
  }
  normalize(to);
}

static void list_sequence(lister *l, list *to, const ng_node *node) {
  const list **parts = NG_NEW_MANY(l->pool, const list *, node->child_count);
  for (size_t i = 0; i < node->child_count; i++) parts[i] = list_of(l, node->children[i]);
  add_products(l, to, parts, node->child_count, NG_CERTAIN);
}

static void list_repeat(lister *l, list *to, const ng_node *node) {
  const list *once = list_of(l, node->children[0]), *parts[NG_MOST_REPEATS] = {0};
  uint64_t from = 0;
  for (size_t times = 0; times <= node->repeat.most; times++) {
    uint64_t until = times < node->repeat.most ? node->repeat.thresholds[times] : UINT64_MAX;
    if (times > 0) parts[times - 1] = once;
    add_products(l, to, parts, times, (until - from) / 4);
    from = until;
  }
}

// Spells on from `state`, after the `letters` that `l->name` holds.
static void list_chain(lister *l, list *to, const ng_chain *chain, const ng_state *state,
                       size_t letters, uint64_t weight) {
  size_t length = l->name.length;
  for (size_t m = 0; m < ng_move_count(state) && !is_stopped(l);
       m++, l->work += NG_LISTING_WORK_OF_A_PART) {
    ng_move move = ng_move_at(chain, state, m);
    ng_odds odds = {.weight = ng_fixed_multiply(
                        weight, share_at(ng_move_totals(chain, state), ng_move_count(state), m))};
    if (move.letter.length == 0) {
      if (letters >= chain->shortest) add(l, to, (namegen_text){l->name.text, length}, odds);
    } else if (length + move.letter.length > NAMEGEN_MAX_NAME_BYTES) {
      note_failure(l, NG_TOO_LONG, NG_NO_TEXT);
    } else if (letters + 1 + move.to->fewest_to_end <= chain->longest) {
      memcpy(l->name.text + length, move.letter.bytes, move.letter.length);
      l->name.length = length + move.letter.length;
      list_chain(l, to, chain, move.to, letters + 1, odds.weight);
    }
  }
}

static void list_guard(lister *l, list *to, const ng_node *node) {
  const list *all = list_of(l, node->children[0]);
  for (size_t i = 0; i < all->odds.count && !is_stopped(l); i++) {
    namegen_text name = ng_entry(&all->names, i);
    l->work += NG_LISTING_WORK_OF_A_PART * ng_guard_work(node->guard, name.length);
    name.bytes = memcpy(l->name.text, name.bytes, name.length);
    if (node->guard->tidies) name.length = ng_tidy(l->name.text, name.length);
    const char *refusal = ng_refusal(node->guard, name);
    if (refusal) {
      note_failure(l, NG_REFUSED, namegen_string(refusal));
    } else {
      add(l, to, name, all->odds.items[i]);
    }
  }
  normalize(to);
}

// The count was finite, so no reference leads back to a node that is still being listed.
static const list *list_of_reference(lister *l, const ng_node *node) {
  const ng_node *target = ng_follow(l->scope, node);
  if (!target) note_failure(l, NG_MISSING, node->link->name);
  bool is_new;
  list *known = ng_memo(l->pool, &l->lists, NG_BYTES_OF(target), sizeof *known, &is_new);
  if (!is_new || !target) return known;
  const list *from = list_of(l, target);
  ng_odds one_deeper = {NG_CERTAIN, 1, 1};
  known->pool = pool_for(l, node);
  if (node != l->root && add_all_odds(l, known, from, one_deeper)) {
    known->names = from->names;
  } else {
    add_all(l, known, from, one_deeper);
  }
  return known;
}

static void list_text(lister *l, list *to, const ng_node *node) {
  add(l, to, node->text, (ng_odds){.weight = NG_CERTAIN});
}

static void list_nothing(lister *l, list *to, const ng_node *node) {
  (void)to;
  note_failure(l, NG_EMPTIED, node->text);
}

static void list_whole_chain(lister *l, list *to, const ng_node *node) {
  l->name.length = 0;
  list_chain(l, to, node->chain, ng_chain_start(node->chain), 0, NG_CERTAIN);
  if (to->names.count == 0) note_failure(l, NG_REFUSED, NG_TEXT(NG_OUTSIDE_LENGTHS));
}

static const list *new_list(lister *l, const ng_node *node,
                            void (*fill)(lister *l, list *to, const ng_node *node)) {
  list *to = NG_NEW(l->pool, list);
  to->pool = pool_for(l, node);
  fill(l, to, node);
  return to;
}

static const list *list_of(lister *l, const ng_node *node) {
  switch (node->kind) {
  case NG_TEXT_NODE: return new_list(l, node, list_text);
  case NG_TABLE_NODE: return new_list(l, node, list_table);
  case NG_PICK_NODE: return new_list(l, node, list_pick);
  case NG_SEQUENCE_NODE: return new_list(l, node, list_sequence);
  case NG_REPEAT_NODE: return new_list(l, node, list_repeat);
  case NG_CHAIN_NODE: return new_list(l, node, list_whole_chain);
  case NG_GUARD_NODE: return new_list(l, node, list_guard);
  case NG_REFERENCE_NODE: return list_of_reference(l, node);
  case NG_VARIABLES_NODE: return list_of(l, node->children[0]); // Only unused rules have any.
  case NG_EMPTY_NODE: return new_list(l, node, list_nothing);
  case NG_NUMBER_NODE:
  case NG_VARIABLE_NODE:
  case NG_NARROW_NODE:
  case NG_CHANGE_NODE: break;
  }
  l->work = NG_LISTING_BUDGET + 1; // These are structure.
  return NG_NEW(l->pool, list);
}

static const ng_listing *keep(ng_pool *pool, ng_listing listing) {
  return memcpy(NG_NEW(pool, ng_listing), &listing, sizeof listing);
}

size_t ng_pick_listed(const ng_listing *listing, uint64_t random) {
  uint64_t total = 0;
  for (size_t i = 0; i < listing->names->count; i++) total += ng_listed_weight(listing, i);
  size_t index = 0;
  for (uint64_t point = ng_below(random, total); point >= ng_listed_weight(listing, index);
       index++) {
    point -= ng_listed_weight(listing, index);
  }
  return index;
}

const ng_node *ng_lone_table(ng_scope *scope, const ng_node *node) {
  for (size_t depth = 0; node && node->kind == NG_REFERENCE_NODE; depth++) {
    node = depth < NAMEGEN_MAX_DEPTH ? ng_follow(scope, node) : NULL;
  }
  return node && node->kind == NG_TABLE_NODE && node->child_count == 0 ? node : NULL;
}

const ng_listing *ng_listing_new(ng_pool *pool, ng_pool *scratch, ng_scope *scope,
                                 const ng_node *node) {
  const ng_node *lone = ng_lone_table(scope, node);
  if (lone) return keep(pool, (ng_listing){.names = lone->table});

  lister *l = NG_NEW(scratch, lister);
  *l = (lister){ng_pool_new(scratch), ng_body_of(node), pool, .scope = scope};
  const list *all = list_of(l, node);
  ng_charge(&scope->meter, l->work / NG_LISTING_WORK_OF_A_PART);
  const ng_listing *listing = NULL;
  if (l->work <= NG_LISTING_BUDGET) {
    ng_table *names = NG_NEW(pool, ng_table);
    if (!is_stopped(l)) *names = all->names;
    listing = keep(pool, (ng_listing){names, all->odds.items, .failure = l->failure});
  }
  ng_pool_free(l->pool);
  return listing;
}
