#include "loader/expressions.h"

#include "catalog/hats.h"
#include "catalog/modifiers.h"
#include "catalog/own_nodes.h"
#include "catalog/pattern.h"
#include "catalog/steps.h"
#include "catalog/suggest.h"
#include "format/formats.h"
#include "format/id_expressions.h"
#include "generator/analysis/circles.h"
#include "generator/analysis/reach.h"
#include "store/call.h"
#include "store/extensions.h"
#include "store/pack.h"

void ng_turn_ids_into_references(namegen *ng, ng_placement *placement) {
  ng_map plain = ng_find_plain_expressions(ng, placement->definition);
  if (plain.count == 0) return;
  ng_pool *pool = placement->source->version->pool;
  ng_replace_definition(ng, placement,
                        ng_with_ids_as_references(pool, placement->definition, &plain));
}

static bool has_rule(namegen *ng, const ng_placement *placement, namegen_text name) {
  ng->scope.meter.work++;
  return placement && ng_map_get(&placement->definition->rules, name);
}

bool ng_is_own_rule(namegen *ng, const ng_placement *placement, namegen_text name) {
  if (!name.bytes || !placement->document->extends ||
      !ng_traits_of(placement->definition)->has_rules)
    return false;
  if (has_rule(ng, ng_winner(ng, placement->symbol), name)) return true;
  ng_extensions all = ng_extensions_in_effect(ng, placement->symbol);
  NG_EACH_EXTENSION(extension, all) {
    if (has_rule(ng, extension, name)) return true;
  }
  return false;
}

static void report(ng_diagnostics *diagnostics, namegen_status status, bool is_used, ng_place place,
                   const char *fault) {
  if (is_used) {
    ng_error(diagnostics, status, place, "%s", fault);
  } else {
    ng_warn(diagnostics, NG_WARN_UNUSED, place, "this rule is never used, and %s", fault);
  }
}

static void check_exact_counts(const ng_placement *placement, ng_diagnostics *diagnostics) {
  const ng_definition *hats = placement->definition;
  if (!ng_traits_of(hats)->is_list || !ng_equal(ng_extension(hats->key), NG_HATS) ||
      hats->sections.count == 0)
    return;
  const ng_table *table = hats->sections.items[0];
  for (size_t i = 0, count; table->cells && i < table->cells->count; i++) {
    namegen_text cell = ng_cell((ng_row){table, i}, NG_EXACTLY);
    if (cell.length == 0 || ng_read_exact_count(cell, &count)) continue;
    ng_error(diagnostics, NAMEGEN_SYNTAX,
             ng_place_in(placement->document, hats->id, table->lines.items[i]), NG_BAD_EXACT_COUNT,
             cell);
  }
}

void ng_check_syntax(namegen *ng, const ng_placement *placement, ng_diagnostics *diagnostics) {
  const ng_definition *definition = placement->definition;
  check_exact_counts(placement, diagnostics);
  for (size_t i = 0; i < definition->expressions.count; i++) {
    const ng_reference *whole = &definition->expressions.items[i];
    const char *fault = ng_read_expression(ng_scratch(ng), whole->name).fault;
    if (!fault || ng_is_own_rule(ng, placement, whole->name)) continue;
    report(diagnostics, NAMEGEN_SYNTAX, whole->need != NG_UNREACHED,
           ng_place_in(placement->document, definition->id, whole->line),
           ng_format(ng_scratch(ng), "%q %s", whole->name, fault).bytes);
  }
}

static ng_map used_nodes(namegen *ng, const ng_generator *generator) {
  const ng_node *root = generator->root;
  ng_nodes nodes = ng_reach(ng_scratch(ng), &ng->scope, ng_one_node(&root), ng_own_nodes, NULL);
  ng_map used = {0};
  for (size_t i = 0; i < nodes.count; i++)
    ng_map_add(ng_scratch(ng), &used, NG_BYTES_OF(nodes.items[i]));
  return used;
}

bool ng_is_used(namegen *ng, ng_usage *usage, const ng_node *node) {
  if (usage->used.count == 0) usage->used = used_nodes(ng, usage->generator);
  return ng_map_get(&usage->used, NG_BYTES_OF(node));
}

// An extension can close a circle through a variable that another file wrote.
static void check_circles(namegen *ng, const ng_placement *placement, ng_nodes roots,
                          ng_usage *usage, ng_diagnostics *diagnostics) {
  ng_nodes circular = ng_find_circular_variables(ng_scratch(ng), &ng->scope, roots);
  for (size_t i = 0; i < circular.count; i++) {
    const ng_node *node = circular.items[i];
    ng_place place;
    if (!ng_place_of_node(placement, node, &place)) place = ng_line_of(placement, 0);
    namegen_text name = ng_reference_of(&ng->scope, node->variable)->link->name;
    report(diagnostics, NAMEGEN_REFERENCE, ng_is_used(ng, usage, node), place,
           ng_format(ng_scratch(ng),
                     "the variable %q needs itself: its rule leads back to $%t; for a fresh pick "
                     "there, write {%t}",
                     name, name, name)
               .bytes);
  }
}

static void check_optional_steps(namegen *ng, const ng_placement *placement,
                                 ng_diagnostics *diagnostics) {
  const ng_definition *definition = placement->definition;
  if (!ng_traits_of(definition)->is_in_family) return;
  for (size_t i = 0; i < definition->family->optional_steps.count; i++) {
    const ng_reference *step = &definition->family->optional_steps.items[i];
    if (ng_has_modifier(ng, step->key)) continue;
    ng_speller speller = ng_speller_for(step->name);
    if (step->name.length > 0) ng_suggest_modifier(ng, &speller);
    ng_warn(diagnostics, NG_WARN_STEPS,
            ng_place_in(placement->document, definition->id, step->line),
            "there is no modifier %q, so it is passed over%s", step->name,
            ng_suggestion(ng_scratch(ng), &speller));
  }
}

// The nodes of a placement that may have steps.
typedef struct {
  const ng_placement *placement;
  ng_generator generator; // Without a root if it has none.
  ng_nodes changes;       // Those with steps, from its own text.
} stepped;

static stepped find_steps(namegen *ng, const ng_placement *placement) {
  stepped found = {.placement = placement};
  bool has_rules = ng_traits_of(placement->definition)->has_rules;
  if (placement->definition->expressions.count > 0 ||
      (has_rules && placement->document->extends && !ng_adds_only_text(placement)))
    found.generator = ng_nodes_of(ng, placement);
  if (!found.generator.root) return found;
  ng_nodes own =
      ng_reach(ng_scratch(ng), &ng->scope, ng_roots_of(&found.generator), ng_own_nodes, NULL);
  for (size_t i = 0; i < own.count; i++) {
    ng_place place;
    if (own.items[i]->kind == NG_CHANGE_NODE && ng_place_of_node(placement, own.items[i], &place))
      NG_PUSH(ng_scratch(ng), found.changes, own.items[i]);
  }
  return found;
}

static void report_steps(namegen *ng, stepped *found, const ng_map *faults,
                         ng_diagnostics *diagnostics) {
  const ng_placement *placement = found->placement;
  check_optional_steps(ng, placement, diagnostics);
  if (!found->generator.root) return;
  ng_usage usage = {.generator = &found->generator};
  for (size_t i = 0; i < found->changes.count; i++) {
    const ng_node *node = found->changes.items[i];
    const ng_step *step = ng_map_get(faults, NG_BYTES_OF(node));
    if (!step) continue;
    ng_place place = ng_line_of(placement, ng_origin_of(node).line);
    const char *fault = ng_describe_unknown_step(ng, node, step);
    if (ng_is_used(ng, &usage, node)) {
      report(diagnostics, NAMEGEN_REFERENCE, true, place, fault);
    } else { // A form is drawn all the same, so `# keep unused` must not hide this.
      ng_warn(diagnostics, NG_WARN_STEPS, place, "as a form this rule would skip a step: %s",
              fault);
    }
  }
  if (ng_traits_of(placement->definition)->has_rules)
    check_circles(ng, placement, ng_roots_of(&found->generator), &usage, diagnostics);
}

void ng_check_steps(namegen *ng, const ng_placements *placements, size_t first,
                    ng_diagnostics *diagnostics) {
  NG_ARRAY(stepped) all = {0};
  ng_nodes changes = {0};
  for (size_t p = first; p < placements->count; p++) {
    stepped found = find_steps(ng, placements->items[p]);
    if (!found.generator.root && !ng_traits_of(found.placement->definition)->is_in_family) continue;
    NG_PUSH(ng_scratch(ng), all, found);
    for (size_t i = 0; i < found.changes.count; i++)
      NG_PUSH(ng_scratch(ng), changes, found.changes.items[i]);
  }
  ng_map faults = ng_find_unknown_steps(ng, changes);
  for (size_t i = 0; i < all.count; i++) report_steps(ng, &all.items[i], &faults, diagnostics);
}
