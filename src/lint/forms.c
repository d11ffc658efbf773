// A form that picks again what the name has picked, and so is about somebody else.
#include "base/unicode.h"
#include "generator/node/expression.h"
#include "generator/node/pattern.h"
#include "lint/private.h"
#include "store/symbol.h"

enum { MOST_ROWS_COMPARED = 64 };

// One pair of braces.
typedef struct {
  namegen_text name;
  uint32_t line;
  bool is_variable;
  ng_texts narrowed_by; // The keys of its settings, and an empty text for each `not`.
} mention;

typedef struct {
  NG_ARRAY(mention) mentions;
  bool has_choice;
  bool is_used;
  enum { UNTRIED, FIXED, VARYING } text; // Once the variables have been drawn.
} rule;

typedef struct {
  namegen *ng;
  ng_pool *pool;
  ng_map rules;
} grammar;

static mention mention_in(ng_pool *pool, ng_fragment fragment, uint32_t line) {
  if (fragment.kind == NG_REFERENCE) return (mention){fragment.text, .line = line};
  ng_expression expression = ng_read_expression(pool, fragment.text);
  if (expression.fault || expression.source == NG_RANGE) return (mention){0};
  mention m = {expression.name, line, .is_variable = expression.source == NG_VARIABLE};
  for (size_t i = 0; i < expression.steps.count; i++) {
    const ng_written_step *step = &expression.steps.items[i];
    if (!ng_narrows(step->kind)) continue;
    NG_PUSH(pool, m.narrowed_by,
            step->kind == NG_SET_STEP ? ng_fold_copy(pool, step->name) : NG_TEXT(""));
  }
  return m;
}

static rule *read_rule(ng_pool *pool, const ng_table *table) {
  rule *r = NG_NEW(pool, rule);
  r->has_choice = table->count > 1;
  for (size_t i = 0; table->has_references && i < table->count; i++) {
    ng_fragment fragment;
    for (namegen_text rest = ng_entry(table, i); ng_next_fragment(&rest, &fragment);) {
      if (fragment.kind == NG_PLAIN_TEXT) continue;
      mention m = mention_in(pool, fragment, ng_entry_origin(table, i).line);
      if (m.name.bytes) NG_PUSH(pool, r->mentions, m);
    }
  }
  return r;
}

// Whether it is a table in which two rows have the same cells, as King and Duke have one gender.
static bool narrowing_leaves_choice(const grammar *g, const mention *pick) {
  const ng_placement *winner = ng_winner(g->ng, ng_find_symbol(g->ng, pick->name));
  if (!winner || !ng_traits_of(winner->definition)->is_list) return false;
  const ng_table *table = winner->definition->sections.items[0];
  uint64_t hashes[MOST_ROWS_COMPARED] = {0};
  for (size_t row = 0; row < table->count && row < MOST_ROWS_COMPARED; row++) {
    for (size_t i = 0; i < pick->narrowed_by.count; i++)
      hashes[row] = ng_hash(hashes[row], ng_cell((ng_row){table, row}, pick->narrowed_by.items[i]));
    for (size_t other = 0; other < row; other++) {
      if (hashes[other] == hashes[row]) return true;
    }
  }
  return false;
}

// Another generator is taken to vary, unless it is narrowed.
static bool varies(grammar *g, const mention *pick, size_t depth) {
  rule *r = ng_map_get(&g->rules, pick->name);
  if (pick->narrowed_by.count > 0) return !r && narrowing_leaves_choice(g, pick);
  if (!r || r->has_choice || depth == NAMEGEN_MAX_DEPTH) return true;
  if (r->text != UNTRIED) return r->text == VARYING;
  r->text = FIXED;
  for (size_t i = 0; i < r->mentions.count && r->text == FIXED; i++) {
    const mention *m = &r->mentions.items[i];
    if (!m->is_variable && varies(g, m, depth + 1)) r->text = VARYING;
  }
  return r->text == VARYING;
}

// A form with both `$x` and `x` means two picks.
static const mention *second_pick(grammar *g, const rule *form, const ng_map *in_name) {
  ng_map variables = {0};
  for (size_t i = 0; i < form->mentions.count; i++) {
    const mention *m = &form->mentions.items[i];
    if (m->is_variable) ng_map_add(g->pool, &variables, m->name);
  }
  for (size_t i = 0; i < form->mentions.count; i++) {
    const mention *m = &form->mentions.items[i];
    if (!m->is_variable && m->narrowed_by.count == 0 && ng_map_get(in_name, m->name) &&
        !ng_map_get(&variables, m->name) && varies(g, m, 0))
      return m;
  }
  return NULL;
}

static void blame(ng_linter *l, namegen_text form, const mention *m) {
  if (ng_equal(m->name, NG_MAIN)) {
    ng_slip(l, NG_WARN_VARIABLES, m->line,
            "the rule %q draws main again, and may not get the same name; give each pick in main a "
            "rule of its own, and write it there as a variable, with a $",
            form);
  } else {
    ng_slip(l, NG_WARN_VARIABLES, m->line,
            "the rule %q picks %q again, and may not get the one in the name; write {$%t} both "
            "here and in main",
            form, m->name, m->name);
  }
}

static void doubt_grammar(ng_linter *l, grammar *g, const rule *main_rule) {
  const ng_definition *definition = l->definition;
  ng_map in_name = {0};
  ng_map_add(g->pool, &in_name, NG_MAIN);
  for (size_t i = 0; i < main_rule->mentions.count; i++)
    ng_map_add(g->pool, &in_name, main_rule->mentions.items[i].name);
  for (size_t i = 0; i < definition->sections.count; i++) {
    namegen_text name = definition->sections.items[i]->name;
    const rule *form = ng_map_get(&g->rules, name);
    const mention *m = form == main_rule || form->is_used ? NULL : second_pick(g, form, &in_name);
    if (!m) continue;
    blame(l, name, m);
    return;
  }
}

// A form is a rule that no other uses.
void ng_doubt_forms(ng_linter *l) {
  const ng_definition *definition = l->definition;
  grammar g = {l->ng, .pool = ng_pool_new(l->scratch)};
  for (size_t i = 0; i < definition->sections.count; i++) {
    const ng_table *table = definition->sections.items[i];
    *ng_map_at(g.pool, &g.rules, table->name) = read_rule(g.pool, table);
  }
  for (size_t i = 0; i < definition->sections.count; i++) {
    const rule *r = ng_map_get(&g.rules, definition->sections.items[i]->name);
    for (size_t m = 0; m < r->mentions.count; m++) {
      rule *used = ng_map_get(&g.rules, r->mentions.items[m].name);
      if (used) used->is_used = true;
    }
  }
  const rule *main_rule = ng_map_get(&g.rules, NG_MAIN);
  if (main_rule) doubt_grammar(l, &g, main_rule);
  ng_pool_free(g.pool);
}
