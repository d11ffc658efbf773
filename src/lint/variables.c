// Variables and settings that are legal, but likely a slip.
#include "base/unicode.h"
#include "catalog/own_nodes.h"
#include "catalog/steps.h"
#include "generator/analysis/inputs.h"
#include "generator/analysis/reach.h"
#include "generator/draw/value.h"
#include "generator/table/condition.h"
#include "lint/dictionaries.h"
#include "lint/private.h"
#include "store/call.h"

enum { SHORTEST_MISSPELT_VALUE = 4, SHORTEST_MISSPELT_INPUT = 3, LETTERS_PER_SLIP = 5 };
enum { RULES_TO_SEE = 256 }; // A grammar may have many inputs and many rules.

// How one generator uses each name.
typedef struct {
  namegen *ng;
  ng_diagnostics *diagnostics;
  const ng_placement *placement;
  // Sets of keys.
  ng_map variables, shown; // All, and those that stand outside steps.
  ng_map fresh;            // Picked as {x}.
} uses;

static const ng_link *link_of(const uses *u, const ng_node *variable) {
  return ng_reference_of(&u->ng->scope, variable->variable)->link;
}

// A step's variable is no child of its node, so this sees only what stands in the text.
static void note_text(uses *u, const ng_node *node) {
  if (!node) return;
  if (node->kind == NG_REFERENCE_NODE) ng_map_add(ng_scratch(u->ng), &u->fresh, node->link->key);
  if (node->kind == NG_VARIABLE_NODE)
    ng_map_add(ng_scratch(u->ng), &u->shown, link_of(u, node)->key);
}

static void note_uses(uses *u, ng_nodes roots, ng_nodes own) {
  for (size_t i = 0; i < roots.count; i++) note_text(u, roots.items[i]);
  for (size_t n = 0; n < own.count; n++) {
    const ng_node *node = own.items[n];
    for (size_t i = 0; i < node->child_count; i++) note_text(u, node->children[i]);
    if (node->kind == NG_VARIABLE_NODE)
      ng_map_add(ng_scratch(u->ng), &u->variables, link_of(u, node)->key);
  }
}

// The id or rule that the name misspells, or absent text. A short word is a letter off many others.
static namegen_text meant_by(uses *u, namegen_text name) {
  ng_speller speller = ng_speller_for(name);
  size_t distance = (speller.length + 1) / LETTERS_PER_SLIP;
  if (distance > NG_MOST_DICTIONARY_DISTANCE) distance = NG_MOST_DICTIONARY_DISTANCE;
  ng_consider_near(&speller, ng_id_dictionary(u->ng), distance);
  ng_consider_near(&speller, ng_rule_dictionary(u->ng, u->placement->definition), distance);
  return speller.nearest;
}

// A rule that no name uses is a likely partner even for a short word.
static namegen_text idle_rule_near(const uses *u, namegen_text name) {
  const bool *is_reached = u->placement->document->is_reached;
  const ng_definition *grammar = u->placement->definition;
  ng_speller speller = ng_speller_within(name, 1);
  if (!is_reached || speller.length < SHORTEST_MISSPELT_INPUT) return NG_NO_TEXT;
  for (size_t i = 0; i < grammar->sections.count && i < RULES_TO_SEE; i++) {
    if (!is_reached[i]) ng_consider(&speller, grammar->sections.items[i]->name);
  }
  return speller.nearest;
}

static void lint_input(uses *u, const ng_node *node, ng_place place) {
  namegen_text name = node->variable->whole->link->name, meant = meant_by(u, name);
  if (!meant.bytes) meant = idle_rule_near(u, name);
  if (!meant.bytes && node->variable->stem) {
    name = node->variable->stem->link->name;
    meant = meant_by(u, name);
  }
  if (!meant.bytes) return;
  ng_warn(u->diagnostics, NG_WARN_VARIABLES, place,
          "%q is no rule or generator, so it is an input that the game must set; did you mean %q?",
          name, meant);
}

static void lint_column(uses *u, const ng_node *node, ng_place place) {
  namegen_text column = node->variable->column;
  if (ng_equal(column, NG_NAME_COLUMN) || ng_source_has_column(u->ng, node, column)) return;
  ng_speller speller = ng_speller_for(column);
  ng_suggest_column(u->ng, node, &speller);
  ng_warn(u->diagnostics, NG_WARN_VARIABLES, place,
          "$%t is always empty, since %q has no column %q%s", node->variable->whole->link->name,
          link_of(u, node)->name, column, ng_suggestion(ng_scratch(u->ng), &speller));
}

static void lint_variable(uses *u, const ng_node *node, ng_place place) {
  const ng_link *link = link_of(u, node);
  if (ng_input_of(&u->ng->scope, node)) lint_input(u, node, place);
  if (ng_gives_cell(&u->ng->scope, node->variable)) lint_column(u, node, place);
  if (ng_map_get(&u->fresh, link->key) && !ng_map_get(&u->shown, link->key)) {
    ng_warn(u->diagnostics, NG_WARN_VARIABLES, place,
            "$%t stands only in steps, and {%t} is another pick; to show the one that the steps "
            "use, write {$%t}",
            link->name, link->name, link->name);
  }
}

static void lint_unused_setting(uses *u, const ng_node *source, const ng_step *step,
                                ng_place place) {
  ng_pool *pool = ng_pool_new(ng_scratch(u->ng));
  bool is_used =
      ng_uses_key(ng_reach(pool, &u->ng->scope, ng_one_node(&source), NULL, NULL), step->key);
  ng_pool_free(pool);
  if (is_used) return;
  ng_speller speller = ng_speller_for(step->key);
  ng_suggest_column(u->ng, source, &speller);
  ng_warn(u->diagnostics, NG_WARN_STEPS, place,
          "the step %q does nothing, since the pick has no column, rule or input %q%s",
          step->spelling, step->key, ng_suggestion(ng_scratch(u->ng), &speller));
}

// A value that no row has may be meant for the empty cells, so only a near miss is a slip.
static void lint_value(uses *u, const ng_node *source, const ng_step *step, ng_place place) {
  ng_speller speller = ng_speller_within(step->text, 1);
  if (speller.length < SHORTEST_MISSPELT_VALUE) return;
  ng_nodes tables = ng_tables_of_source(u->ng, source);
  for (size_t i = 0; i < tables.count; i++) {
    const ng_table *table = tables.items[i]->table;
    if (ng_has_column(table, step->key))
      ng_consider_near(&speller, ng_value_dictionary(u->ng, table, step->key), 1);
  }
  if (speller.distance != 1) return;
  ng_warn(u->diagnostics, NG_WARN_STEPS, place, "no row has %q in the column %q; did you mean %q?",
          step->text, step->key, speller.nearest);
}

// The text may be a variable's name with a column after it.
static bool names_a_variable(const uses *u, namegen_text text) {
  namegen_text key = ng_fold_copy(ng_scratch(u->ng), text), stem, column;
  return ng_map_get(&u->variables, key) ||
         (ng_split_variable(key, &stem, &column) && ng_map_get(&u->variables, stem));
}

enum { ROWS_TO_SEE = 256 }; // A grammar may have many such steps on one large table.

static void lint_comparison(uses *u, const ng_node *source, const ng_step *step, ng_place place) {
  ng_nodes tables = ng_tables_of_source(u->ng, source);
  namegen_text odd = NG_NO_TEXT;
  bool has_column = false;
  for (size_t t = 0; t < tables.count; t++) {
    const ng_table *table = tables.items[t]->table;
    if (!ng_has_column(table, step->key)) continue;
    has_column = true;
    for (size_t i = 0; i < table->count && i < ROWS_TO_SEE && !odd.bytes; i++) {
      namegen_text cell = ng_cell(ng_row_at(table, i), step->key);
      if (cell.length > 0 && !ng_read_decimal(cell, &(ng_decimal){0}) &&
          !ng_means_any(step->key, cell))
        odd = cell;
    }
  }
  if (odd.bytes) {
    ng_warn(u->diagnostics, NG_WARN_STEPS, place,
            "the step %q never picks the row with %q, since it compares only plain numbers; for "
            "ranges, write = in the step",
            step->spelling, odd);
  } else if (!has_column) {
    ng_speller speller = ng_speller_for(step->key);
    ng_suggest_column(u->ng, source, &speller);
    ng_warn(u->diagnostics, NG_WARN_STEPS, place,
            "the step %q does nothing, since the pick has no column %q%s", step->spelling,
            step->key, ng_suggestion(ng_scratch(u->ng), &speller));
  }
}

static void lint_settings(uses *u, const ng_node *node, ng_place place) {
  for (size_t i = 0; i < node->steps.count; i++) {
    const ng_step *step = &node->steps.items[i];
    if (step->kind == NG_COMPARING_STEP) lint_comparison(u, node->children[0], step, place);
    if (step->kind != NG_SET_STEP) continue;
    lint_unused_setting(u, node->children[0], step, place);
    if (step->variable) continue;
    if (ng_starts_with(step->text, NG_TEXT("\"")) && ng_ends_with(step->text, NG_TEXT("\""))) {
      ng_warn(u->diagnostics, NG_WARN_STEPS, place,
              "the step %q sets a text with its quotes; write it without them", step->spelling);
      continue;
    }
    if (!names_a_variable(u, step->text)) {
      lint_value(u, node->children[0], step, place);
      continue;
    }
    ng_warn(u->diagnostics, NG_WARN_STEPS, place,
            "the step %q sets the plain text %q; for the variable, write $%t", step->spelling,
            step->text, step->text);
  }
}

void ng_lint_variables(ng_linter *l) {
  const ng_placement *placement = l->placement;
  if (placement->definition->expressions.count == 0) return;
  namegen *ng = l->ng;
  uses u = {ng, l->diagnostics, .placement = placement};
  ng_generator generator = ng_nodes_of(ng, placement);
  ng_nodes roots = ng_roots_of(&generator);
  ng_nodes own = ng_reach(ng_scratch(ng), &ng->scope, roots, ng_own_nodes, NULL);
  note_uses(&u, roots, own);
  for (size_t i = 0; i < own.count; i++) {
    ng_place place;
    if (!ng_place_of_node(placement, own.items[i], &place)) continue;
    if (own.items[i]->kind == NG_VARIABLE_NODE) lint_variable(&u, own.items[i], place);
    if (own.items[i]->kind == NG_NARROW_NODE) lint_settings(&u, own.items[i], place);
  }
}
