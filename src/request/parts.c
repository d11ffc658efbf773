#include "request/parts.h"

#include <stdlib.h>

#include "base/lines.h"
#include "base/unicode.h"
#include "catalog/cache.h"
#include "common/prices.h"
#include "format/formats.h"
#include "generator/draw/translate.h"
#include "identity/show.h"
#include "store/call.h"

typedef struct {
  namegen *ng;
  ng_pool *pool;
  ng_map by_key;    // To a `part`.
  size_t work_left; // For cells.
} collection;

// Of two for one key, the one of the lower rank wins, or else the first.
typedef struct {
  const ng_pick *pick;
  namegen_text text;
  size_t rank;
} part;

enum {
  RANK_OF_THE_NAME,
  RANK_OF_A_RULE_ASKED_FOR,
  RANK_OF_A_USE,
  RANK_OF_A_LATER_DRAW = RANK_OF_A_USE + 16 * NAMEGEN_MAX_DEPTH
};

// A forged record can give thousands of parts the cells of one.
enum { MOST_WORK_FOR_RECORDED_CELLS = 4 * 1000 * 1000 };

void ng_limit_rules(namegen *ng, namegen_list rules) {
  if (rules.count <= NAMEGEN_MAX_SETTINGS) return;
  ng_fail(ng, NAMEGEN_LIMIT, "the limit is %z rules among the parts of one request",
          (size_t)NAMEGEN_MAX_SETTINGS);
}

bool ng_is_blocked_text(namegen *ng, namegen_text text) {
  return ng_holds_blocked_text(ng_unblocked_filter(ng).blocked, text);
}

// An id as its author spelled it, since folding changes more than the letter case.
static namegen_text name_of(const namegen *ng, const ng_link *link) {
  const ng_placement *winner = link->is_rule ? NULL : ng_winner(ng, ng_find_symbol(ng, link->name));
  return winner ? winner->definition->id : link->name;
}

static part *part_named(collection *c, namegen_text name) {
  bool is_new;
  return ng_memo(c->pool, &c->by_key, ng_lower_copy(c->pool, name), sizeof(part), &is_new);
}

static void add(collection *c, namegen_text name, const ng_pick *pick, size_t rank) {
  part *kept = part_named(c, name);
  if (!kept->pick || rank < kept->rank) *kept = (part){pick, pick->value.text, rank};
}

static void add_uses(collection *c, ng_pick *root, size_t first_rank) {
  ng_ranked_picks all = ng_rank_picks(c->pool, root, false);
  ng_spend(c->ng, all.count * NG_PRICE_OF_A_PAIR);
  for (size_t i = 1; i < all.count; i++) {
    const ng_pick *use = all.items[i].pick;
    if (ng_is_use(use)) add(c, name_of(c->ng, use->link), use, first_rank + all.items[i].rank);
  }
}

static void add_whole(collection *c, const ng_person *person, const ng_pick *root) {
  const ng_target *target = person->target;
  namegen_text id = root->link->name;
  bool is_hidden =
      target ? target->is_pattern || !ng_equal(id, target->spelling) : ng_holds_any(id, "{");
  if (!is_hidden) add(c, name_of(c->ng, root->link), root, RANK_OF_THE_NAME);
  if (target ? target->assembled && ng_traits_of(target->assembled->definition)->has_rules
             : root->variables.count > 0)
    add(c, NG_MAIN, root, RANK_OF_THE_NAME);
}

static void add_rule(collection *c, ng_rendering shown, namegen_text name, size_t *work_left) {
  ng_pick *form;
  ng_sample_form(&c->ng->scope, shown.trace, shown.root, name, work_left, &form);
  if (!form) return;
  part *kept = part_named(c, ng_is_inside_grammar(form) ? form->link->name : NG_MAIN);
  if (kept->pick == form || (kept->pick && kept->rank <= RANK_OF_A_RULE_ASKED_FOR)) return;
  *kept = (part){form, ng_tidy_copy(c->pool, form->value.text), RANK_OF_A_RULE_ASKED_FOR};
}

// A translation may show none of a variable, such as a gender, that the game still goes by.
static void add_own_variables(collection *c, const ng_person *person, ng_rendering shown) {
  ng_ranked_picks all = ng_rank_picks(c->pool, person->root, true);
  size_t work_left = NG_RULES_BUDGET;
  for (size_t i = 1; i < all.count; i++) {
    const ng_pick *use = all.items[i].pick;
    if (use->kind == NG_VARIABLE_PICK && use->link->is_rule &&
        !part_named(c, use->link->name)->pick)
      add_rule(c, shown, use->link->name, &work_left);
  }
}

// ---- As pairs ----

typedef NG_ARRAY(namegen_pair) pair_array;

static bool has_part(const collection *c, namegen_text key) {
  const part *found = ng_map_get(&c->by_key, key);
  return found && found->pick;
}

static void add_cells(collection *c, pair_array *pairs, ng_map *taken, namegen_text owner) {
  const part *found = ng_map_get(&c->by_key, owner);
  ng_filled_cells cells = ng_cells_of_value(c->pool, &found->pick->value);
  for (size_t i = 0; i < cells.count; i++) {
    ng_spend(c->ng, cells.count);
    size_t work = NG_PRICE_OF_A_PAIR + cells.count + owner.length +
                  cells.items[i].column->name.length + cells.items[i].text.length;
    if (work > c->work_left)
      ng_fail(c->ng, NAMEGEN_LIMIT, "the record's parts have too many cells");
    c->work_left -= work;
    if (ng_is_blocked_text(c->ng, cells.items[i].text)) continue;
    namegen_text key =
        ng_join(c->pool, owner, ".", ng_lower_copy(c->pool, cells.items[i].column->name));
    if (!has_part(c, key) && ng_map_add(c->pool, taken, key))
      NG_PUSH(c->pool, *pairs, (namegen_pair){key, cells.items[i].text});
  }
}

static int compare_keys(const void *a, const void *b) {
  return ng_compare(((const namegen_pair *)a)->key, ((const namegen_pair *)b)->key);
}

static void sort(pair_array *pairs) {
  if (pairs->count > 1) qsort(pairs->items, pairs->count, sizeof *pairs->items, compare_keys);
}

static namegen_pairs as_pairs(collection *c) {
  pair_array pairs = {0};
  for (size_t i = 0; i < c->by_key.capacity; i++) {
    const ng_map_slot *slot = &c->by_key.slots[i];
    const part *found = slot->value;
    if (found && found->pick && !ng_is_blocked_text(c->ng, found->text))
      NG_PUSH(c->pool, pairs, (namegen_pair){slot->key, found->text});
  }
  sort(&pairs);
  ng_map cell_keys = {0};
  for (size_t i = 0, count = pairs.count; i < count; i++)
    add_cells(c, &pairs, &cell_keys, pairs.items[i].key);
  sort(&pairs);
  ng_pool *result = ng_result_pool(c->ng);
  namegen_pair *copies = NG_NEW_MANY(result, namegen_pair, pairs.count);
  for (size_t i = 0; i < pairs.count; i++) {
    ng_spend(c->ng, NG_PRICE_OF_A_PAIR + pairs.items[i].key.length + pairs.items[i].text.length);
    copies[i] =
        (namegen_pair){ng_copy(result, pairs.items[i].key), ng_copy(result, pairs.items[i].text)};
  }
  return (namegen_pairs){copies, pairs.count};
}

// Those of a name that overflowed are its base's, and then the pattern's.
namegen_pairs ng_parts_of(namegen *ng, const ng_person *person, ng_rendering shown,
                          namegen_list rules) {
  collection c = {ng, .pool = shown.trace->pool,
                  .work_left = person->is_from_record ? MOST_WORK_FOR_RECORDED_CELLS : SIZE_MAX};
  add_whole(&c, person, shown.root);
  add_uses(&c, shown.root, RANK_OF_A_USE);
  if (shown.root != person->root) add_own_variables(&c, person, shown);
  size_t spare = NG_RULES_BUDGET - rules.count * NG_LEAST_RULE_BUDGET;
  for (size_t i = 0; i < rules.count; i++) {
    spare += NG_LEAST_RULE_BUDGET;
    add_rule(&c, shown, ng_trim(rules.items[i]), &spare);
  }
  if (shown.overflow) add_uses(&c, shown.overflow, RANK_OF_A_LATER_DRAW);
  return as_pairs(&c);
}
