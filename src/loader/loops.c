#include "loader/loops.h"

#include "catalog/assembled.h"
#include "catalog/family.h"
#include "catalog/removals.h"
#include "format/formats.h"
#include "generator/analysis/endless.h"
#include "loader/expressions.h"
#include "store/call.h"
#include "store/extensions.h"
#include "store/symbol.h"

// A loop runs through a grammar's own rules, or through an id that something refers to, as every
// hat without a file does to `generic`. An extension can't start one unless it brings new rules.
static bool may_loop(namegen *ng, const ng_placement *placement) {
  const ng_definition *definition = placement->definition;
  const ng_placement *winner = ng_winner(ng, placement->symbol);
  if (!winner || (winner != placement && !placement->document->extends)) return false;
  if (placement->document->removes)
    return may_loop(ng, winner) && ng_may_take_a_way_out(ng, placement);
  if (ng_adds_only_text(placement)) return false;
  if (ng_traits_of(definition)->has_rules) return ng_traits_of(winner->definition)->has_rules;
  return winner == placement && definition->references.count > 0 &&
         (ng_is_referred_to(placement->symbol) || ng_equal(definition->key, NG_GENERIC));
}

typedef struct {
  const ng_placement *placement;
  const ng_definition *whole;
  const ng_table *section;
  ng_usage *usage; // Of a grammar's rules. NULL for another kind.
} suspect;

static void report_loop(ng_diagnostics *diagnostics, suspect s, bool is_used) {
  const ng_definition *definition = s.placement->definition;
  ng_origin origin = s.section->count ? ng_entry_origin(s.section, 0) : (ng_origin){0};
  ng_place place = ng_place_in(s.placement->document, definition->id, origin.line);
  if (origin.line && origin.author->file.bytes) place.path = origin.author->file;
  bool is_rule = ng_traits_of(definition)->has_named_rules;
  if (!is_used) {
    ng_warn(
        diagnostics, NG_WARN_UNUSED, place,
        "the rule %q is never used, and could never finish: each of its choices leads into a loop",
        s.section->name);
    return;
  }
  ng_error(diagnostics, NAMEGEN_REFERENCE, place,
           "the %s %q can never finish: each of its choices leads into a loop",
           is_rule ? "rule" : "generator", is_rule ? s.section->name : definition->id);
}

static void report_removed_exit(ng_diagnostics *diagnostics, suspect s, bool is_used) {
  if (!is_used) return;
  namegen_text id = s.placement->definition->id;
  ng_error(diagnostics, NAMEGEN_REFERENCE, ng_place_in(s.placement->document, id, 0),
           "without these entries %q can never finish: each choice that is left leads into a loop; "
           "remove those too, or keep a way out",
           ng_traits_of(s.whole)->has_named_rules ? s.section->name : s.whole->id);
}

typedef struct {
  ng_nodes roots;
  NG_ARRAY(suspect) all; // One for each root.
} suspects;

static void add_suspects(namegen *ng, suspects *to, const ng_placement *cause, ng_symbol *symbol) {
  ng_pool *scratch = ng_scratch(ng);
  const ng_assembled *whole = ng_assembled_of(ng, symbol);
  bool has_rules = ng_traits_of(whole->definition)->has_rules;
  ng_usage *usage = has_rules ? NG_NEW(scratch, ng_usage) : NULL;
  if (usage) usage->generator = &whole->generator;
  for (size_t i = 0; i < whole->definition->sections.count; i++) {
    const ng_node *root = has_rules ? whole->generator.parts.items[i] : whole->generator.root;
    NG_PUSH(scratch, to->roots, root);
    NG_PUSH(scratch, to->all,
            (suspect){cause, whole->definition, whole->definition->sections.items[i], usage});
  }
}

void ng_check_loops(namegen *ng, const ng_placements *placements, size_t first,
                    ng_diagnostics *diagnostics) {
  ng_pool *scratch = ng_scratch(ng);
  ng_check_steps(ng, placements, first, diagnostics);
  suspects found = {0};
  for (size_t p = first; p < placements->count; p++) {
    const ng_placement *placement = placements->items[p];
    if (!may_loop(ng, placement)) continue;
    add_suspects(ng, &found, placement, placement->symbol);
    if (!placement->document->removes) continue;
    ng_placements keys = ng_keys_of(ng, scratch, ng_winner(ng, placement->symbol));
    for (size_t i = 0; i < keys.count; i++)
      add_suspects(ng, &found, placement, keys.items[i]->symbol);
  }
  if (found.roots.count == 0) return;
  const bool *is_endless = ng_find_endless(scratch, &ng->scope, found.roots);
  for (size_t i = 0; i < found.all.count; i++) {
    suspect s = found.all.items[i];
    if (!is_endless[i]) continue;
    bool is_used = !s.usage || ng_is_used(ng, s.usage, found.roots.items[i]);
    (s.placement->document->removes ? report_removed_exit : report_loop)(diagnostics, s, is_used);
  }
}
