#include "request/parts.h"

#include <stdlib.h>

#include "base/lines.h"
#include "catalog/cache.h"
#include "common/prices.h"
#include "format/formats.h"
#include "store/call.h"

struct ng_parts {
  namegen *ng;
  ng_pool *pool;
  ng_trace trace;
  ng_map by_key; // To a `part`.
};

// Of two for one key, the one of the lower rank wins, or else the first.
typedef struct {
  ng_value value;
  const ng_node *target;
  size_t rank;
} part;

enum {
  RANK_OF_THE_NAME,
  RANK_OF_A_RULE_ASKED_FOR,
  RANK_OF_A_USE,
  RANK_OF_A_LATER_DRAW = RANK_OF_A_USE + 4 * NAMEGEN_MAX_DEPTH
};

void ng_limit_rules(namegen *ng, namegen_list rules) {
  if (rules.count <= NAMEGEN_MAX_SETTINGS) return;
  ng_fail(ng, NAMEGEN_LIMIT, "the limit is %z rules among the parts of one request",
          (size_t)NAMEGEN_MAX_SETTINGS);
}

// An id as its author spelled it, since folding changes more than the letter case.
static namegen_text name_of(const namegen *ng, namegen_text id) {
  const ng_placement *winner = ng_winner(ng, ng_find_symbol(ng, id));
  return winner ? winner->definition->id : id;
}

static bool is_blocked(namegen *ng, namegen_text text) {
  ng_fold_space space;
  namegen_text folded;
  ng_filter filter = ng_unblocked_filter(ng);
  return ng_filter_name(&filter, text, &space, &folded) != NG_FOUND;
}

static void add(ng_parts *parts, namegen_text name, part candidate) {
  bool is_new;
  part *kept =
      ng_memo(parts->pool, &parts->by_key, ng_lower_copy(parts->pool, name), sizeof *kept, &is_new);
  if (is_new || candidate.rank < kept->rank) *kept = candidate;
}

static void add_uses(ng_parts *parts, size_t first_rank) {
  for (size_t i = 0; i < parts->trace.uses.count; i++) {
    const ng_use *use = &parts->trace.uses.items[i];
    const ng_link *link = use->link;
    add(parts, link->is_rule ? link->name : name_of(parts->ng, link->name),
        (part){use->value, link->target, first_rank + 2 * use->depth + !use->is_variable});
  }
  parts->trace.uses.count = 0;
}

// The rule of this name, or else the first of that name in another letter case.
static size_t find_rule(namegen *ng, const ng_definition *grammar, namegen_text name) {
  size_t found = SIZE_MAX;
  ng_spend(ng, grammar->sections.count);
  for (size_t i = grammar->sections.count; i-- > 0;) {
    if (ng_equal(grammar->sections.items[i]->name, name)) return i;
    if (ng_is_same_name(grammar->sections.items[i]->name, name)) found = i;
  }
  return found;
}

// The rules of a family are its keys. The link has no target if there is no such rule.
static ng_link link_to_rule(namegen *ng, const ng_assembled *grammar, namegen_text name) {
  const ng_definition *definition = grammar->definition;
  size_t index = find_rule(ng, definition, name);
  if (index != SIZE_MAX) {
    return (ng_link){definition->sections.items[index]->name,
                     .target = grammar->generator.parts.items[index]};
  }
  ng_link link = {.name = name};
  if (!ng_traits_of(definition)->is_in_family) return link;
  link.grammar = ng_join(ng_scratch(ng), definition->family->id, ".", name);
  link.target = ng->scope.resolve(&ng->scope, &link);
  return link;
}

// Returns the work that it took.
static size_t add_rule(ng_parts *parts, const ng_assembled *grammar, ng_draw draw, uint64_t dice,
                       namegen_text asked_for) {
  ng_link found = link_to_rule(parts->ng, grammar, ng_trim(asked_for));
  if (!found.target) return 0;
  namegen_text name = found.name;
  const ng_node *rule = found.target;
  const part *used = ng_map_get(&parts->by_key, ng_lower_copy(parts->pool, name));
  if (used && (used->target == rule || ng_equal(name, NG_MAIN))) return 0;

  const ng_node *reference = ng_reference_node(parts->pool, name);
  reference->link->is_rule = true;
  reference->link->target = rule;
  ng_result result = ng_sample_rule(&draw, grammar->generator.root, reference, dice, NG_ROOT_PATH);
  ng_value value = parts->trace.whole;
  parts->trace.uses.count = 0;
  if (result.outcome != NG_FOUND) return draw.work;
  value.text = ng_copy(parts->pool, value.text);
  add(parts, name, (part){value, rule, RANK_OF_A_RULE_ASKED_FOR});
  return draw.work;
}

ng_parts *ng_find_parts(namegen *ng, ng_drawing drawing, namegen_text name, namegen_list rules) {
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  ng_parts *parts = NG_NEW(pool, ng_parts);
  *parts = (ng_parts){ng, pool, .trace.pool = pool};
  ng_searcher searcher = ng_searcher_of(ng);
  namegen_name again;
  ng_draw draw;
  bool is_repeatable = ng_repeat_draw(&searcher, drawing.prepared, drawing.roll, &draw);
  draw.name = &again;
  ng_draw traced = draw;
  traced.trace = draw.trace = &parts->trace;
  if (is_repeatable)
    ng_sample(&traced, drawing.prepared->node, drawing.roll.dice, drawing.prepared->path);
  ng_spend(ng, parts->trace.uses.count * NG_PRICE_OF_A_PAIR);

  part whole = {{ng_copy(pool, name), parts->trace.whole.rows}, .rank = RANK_OF_THE_NAME};
  // Any bytes after `hat.` lead to a generator, even those that no id can hold.
  namegen_text id = drawing.target->spelling;
  if (!drawing.target->is_pattern && ng_is_printable(id)) add(parts, name_of(ng, id), whole);
  add_uses(parts, RANK_OF_A_USE);
  const ng_assembled *grammar = drawing.target->assembled;
  if (!grammar || !ng_traits_of(grammar->definition)->has_rules) return parts;
  add(parts, NG_MAIN, whole);
  uint64_t dice = parts->trace.accepted_dice;
  size_t spare = NG_RULES_BUDGET - rules.count * NG_LEAST_RULE_BUDGET;
  for (size_t i = 0; is_repeatable && i < rules.count; i++) {
    spare += NG_LEAST_RULE_BUDGET;
    draw.most_work = spare < NG_MOST_WORK_OF_A_DRAW ? spare : NG_MOST_WORK_OF_A_DRAW;
    size_t work = add_rule(parts, grammar, draw, dice, rules.items[i]);
    spare -= work < spare ? work : spare;
  }
  return parts;
}

ng_trace *ng_parts_trace(ng_parts *parts) {
  return &parts->trace;
}

typedef NG_ARRAY(namegen_pair) pair_array;

static void add_cells(ng_parts *parts, pair_array *pairs, ng_map *taken, namegen_pair owner,
                      ng_value *value) {
  ng_pool *pool = parts->pool;
  for (const ng_row_chain *rows = ng_value_rows(&parts->ng->scope, value); rows;
       rows = rows->inner) {
    ng_row row = ng_row_at(rows->table, rows->index);
    namegen_text rest = ng_cells(row), cell;
    for (size_t i = 0; ng_next_cell(&rest, &cell); i++) {
      if (cell.length == 0 || is_blocked(parts->ng, cell)) continue;
      namegen_text key =
          ng_join(pool, owner.key, ".", ng_lower_copy(pool, row.table->columns.items[i].name));
      if (!ng_map_get(&parts->by_key, key) && ng_map_add(pool, taken, key))
        NG_PUSH(pool, *pairs, (namegen_pair){key, cell});
    }
  }
}

static int compare_keys(const void *a, const void *b) {
  return ng_compare(((const namegen_pair *)a)->key, ((const namegen_pair *)b)->key);
}

static void sort(pair_array *pairs) {
  if (pairs->count > 1) qsort(pairs->items, pairs->count, sizeof *pairs->items, compare_keys);
}

namegen_pairs ng_finish_parts(ng_parts *parts) {
  add_uses(parts, RANK_OF_A_LATER_DRAW);
  pair_array pairs = {0};
  for (size_t i = 0; i < parts->by_key.capacity; i++) {
    const ng_map_slot *slot = &parts->by_key.slots[i];
    const part *found = slot->value;
    if (found && !is_blocked(parts->ng, found->value.text))
      NG_PUSH(parts->pool, pairs, (namegen_pair){slot->key, found->value.text});
  }
  sort(&pairs);
  ng_map cell_keys = {0};
  for (size_t i = 0, count = pairs.count; i < count; i++) {
    part *owner = ng_map_get(&parts->by_key, pairs.items[i].key);
    add_cells(parts, &pairs, &cell_keys, pairs.items[i], &owner->value);
  }
  sort(&pairs);

  ng_pool *result = ng_result_pool(parts->ng);
  namegen_pair *copies = NG_NEW_MANY(result, namegen_pair, pairs.count);
  for (size_t i = 0; i < pairs.count; i++) {
    ng_spend(parts->ng,
             NG_PRICE_OF_A_PAIR + pairs.items[i].key.length + pairs.items[i].text.length);
    copies[i] =
        (namegen_pair){ng_copy(result, pairs.items[i].key), ng_copy(result, pairs.items[i].text)};
  }
  ng_pool_free(parts->pool);
  return (namegen_pairs){copies, pairs.count};
}
