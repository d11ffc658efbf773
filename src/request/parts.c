#include "request/parts.h"

#include <stdlib.h>

#include "base/lines.h"
#include "base/unicode.h"
#include "catalog/cache.h"
#include "common/prices.h"
#include "format/formats.h"
#include "generator/draw/translate.h"
#include "generator/node/guard.h"
#include "identity/show.h"
#include "store/call.h"

// Of two for one key, the one of the lower rank wins, or else the first.
typedef struct {
  namegen_text key, text;
  const ng_pick *pick; // NULL for a cell.
  size_t rank;         // SIZE_MAX while it has no text.
} part;

typedef struct {
  namegen *ng;
  ng_pool *pool;
  NG_ARRAY(part *) parts;
  ng_map by_key;
  size_t work_left; // For cells.
} collection;

enum {
  RANK_OF_THE_NAME,
  RANK_OF_A_RULE_ASKED_FOR,
  RANK_OF_A_USE,
  RANK_OF_A_LATER_DRAW = RANK_OF_A_USE + 16 * NAMEGEN_MAX_DEPTH,
  RANK_OF_A_CELL = INT32_MAX / 2, // Plus the length of its owner's key.
};

enum { USUAL_PARTS = 12 };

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

static part *part_at(collection *c, namegen_text key) {
  void **slot = ng_map_at(c->pool, &c->by_key, key);
  if (*slot) return *slot;
  part *fresh = *slot = NG_QUICK_NEW(c->pool, part);
  *fresh = (part){key, .rank = SIZE_MAX};
  NG_PUSH(c->pool, c->parts, fresh);
  return fresh;
}

static part *part_named(collection *c, namegen_text name) {
  return part_at(c, ng_lower_copy(c->pool, name));
}

static void add(collection *c, namegen_text name, const ng_pick *pick, size_t rank) {
  part *kept = part_named(c, name);
  if (rank < kept->rank) *kept = (part){kept->key, pick->value.text, pick, rank};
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
  if (kept->pick == form || kept->rank <= RANK_OF_A_RULE_ASKED_FOR) return;
  *kept =
      (part){kept->key, ng_tidy_copy(c->pool, form->value.text), form, RANK_OF_A_RULE_ASKED_FOR};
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

static void add_cells(collection *c, const part *owner) {
  ng_filled_cells cells = ng_cells_of_value(c->pool, &owner->pick->value);
  size_t rank = RANK_OF_A_CELL + owner->key.length;
  for (size_t i = 0; i < cells.count; i++) {
    namegen_text column = cells.items[i].column->name, text = cells.items[i].text;
    ng_spend(c->ng, cells.count);
    size_t work =
        NG_PRICE_OF_A_PAIR + cells.count + owner->key.length + column.length + text.length;
    if (work > c->work_left)
      ng_fail(c->ng, NAMEGEN_LIMIT, "the record's parts have too many cells");
    c->work_left -= work;
    if (ng_is_blocked_text(c->ng, text)) continue;
    part *kept = part_at(c, ng_join(c->pool, owner->key, ".", ng_lower_copy(c->pool, column)));
    if (rank < kept->rank) *kept = (part){kept->key, text, NULL, rank};
  }
}

// A part that is blocked has no cells, but still has its key to itself.
static void add_all_cells(collection *c) {
  for (size_t i = 0, count = c->parts.count; i < count; i++) {
    part *owner = c->parts.items[i];
    if (!owner->pick) continue;
    if (ng_is_blocked_text(c->ng, owner->text)) {
      owner->text = NG_NO_TEXT;
    } else {
      add_cells(c, owner);
    }
  }
}

static int compare_keys(const void *a, const void *b) {
  return ng_compare((*(part *const *)a)->key, (*(part *const *)b)->key);
}

static namegen_text put_with_nul(char **end, namegen_text text) {
  char *start = *end;
  *end = ng_copy_to(start, text) + 1;
  return (namegen_text){start, text.length};
}

static namegen_pairs as_pairs(collection *c) {
  size_t count = 0, bytes = 0;
  for (size_t i = 0; i < c->parts.count; i++) {
    part *each = c->parts.items[i];
    if (!each->text.bytes) continue;
    c->parts.items[count++] = each;
    bytes += each->key.length + each->text.length;
  }
  ng_spend(c->ng, count * NG_PRICE_OF_A_PAIR + bytes);
  qsort((void *)c->parts.items, count, sizeof(part *), compare_keys);
  namegen_pair *pairs = ng_alloc(ng_result_pool(c->ng), 1, count * (sizeof *pairs + 2) + bytes);
  char *end = (char *)(pairs + count);
  for (size_t i = 0; i < count; i++) {
    pairs[i].key = put_with_nul(&end, c->parts.items[i]->key);
    pairs[i].text = put_with_nul(&end, c->parts.items[i]->text);
  }
  return (namegen_pairs){pairs, count};
}

// Those of a name that overflowed are its base's, and then the pattern's.
namegen_pairs ng_parts_of(namegen *ng, const ng_person *person, ng_rendering shown,
                          namegen_list rules) {
  collection c = {ng, .pool = shown.trace->pool,
                  .work_left = person->is_from_record ? MOST_WORK_FOR_RECORDED_CELLS : SIZE_MAX};
  NG_RESERVE(c.pool, c.parts, USUAL_PARTS);
  ng_map_reserve(c.pool, &c.by_key, USUAL_PARTS);
  add_whole(&c, person, shown.root);
  add_uses(&c, shown.root, RANK_OF_A_USE);
  if (shown.root != person->root) add_own_variables(&c, person, shown);
  size_t spare = NG_RULES_BUDGET - rules.count * NG_LEAST_RULE_BUDGET;
  for (size_t i = 0; i < rules.count; i++) {
    spare += NG_LEAST_RULE_BUDGET;
    add_rule(&c, shown, ng_trim(rules.items[i]), &spare);
  }
  if (shown.overflow) add_uses(&c, shown.overflow, RANK_OF_A_LATER_DRAW);
  add_all_cells(&c);
  return as_pairs(&c);
}
