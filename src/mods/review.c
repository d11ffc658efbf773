#include "mods/review.h"

#include "lint/lint.h"
#include "loader/extensions.h"
#include "loader/loops.h"
#include "loader/references.h"
#include "loader/removals.h"
#include "store/call.h"
#include "store/dependencies.h"
#include "store/pack.h"
#include "store/symbol.h"

static bool is_missing(const namegen *ng, const ng_symbol *symbol) {
  return !ng_winner(ng, symbol) && !ng_resolve(ng, ng_key_of(symbol));
}

static void report_dangling(ng_change *change, const ng_placement *placement,
                            bool (*is_gone)(const namegen *, const ng_symbol *)) {
  namegen *ng = change->ng;
  ng_show_language(ng, ng_language_of(placement->source));
  bool is_in_use = placement->document->extends || ng_winner(ng, placement->symbol) == placement;
  if (!placement->is_linked || !is_in_use || placement->serial >= change->first_serial) return;
  for (size_t i = 0; i < placement->definition->references.count; i++) {
    const ng_reference *reference = &placement->definition->references.items[i];
    if (reference->need == NG_UNREACHED || reference->need == NG_OPTIONAL ||
        !is_gone(ng, placement->targets[i]))
      continue;
    if (ng_names_a_rule(ng, placement, reference)) continue;
    ng_nonfatal_error(&change->diagnostics, NAMEGEN_REFERENCE,
                      ng_line_of(placement, reference->line),
                      "this needs the generator %q, which is gone", reference->name);
  }
}

// Finding who refers to an id takes a pass over everything, but only a broken reference costs that.
static void review_references(ng_change *change) {
  namegen *ng = change->ng;
  const ng_symbol *symbol = ng_next_touched(ng, NULL);
  while (symbol && !ng_has_vanished(ng, symbol)) symbol = ng_next_touched(ng, symbol);
  if (!symbol) return;
  NG_EACH(const ng_pack, pack, *ng_all_packs(ng)) {
    ng_placements placements = ng_placements_of(ng, pack);
    for (size_t i = 0; i < placements.count; i++)
      report_dangling(change, placements.items[i], ng_has_vanished);
  }
  ng_show_language(ng, NG_NO_TEXT);
}

// A definition that wins again may refer to a generator that went while it was replaced.
static void review_restored(ng_change *change) {
  for (const ng_symbol *symbol = ng_next_touched(change->ng, NULL); symbol;
       symbol = ng_next_touched(change->ng, symbol)) {
    const ng_placement *winner = ng_winner(change->ng, symbol);
    if (winner && !winner->drops_missing && ng_revision_of(symbol) >= change->first_serial)
      report_dangling(change, winner, is_missing);
  }
}

// A pack is checked with later ones hidden, so a loop through one of them only shows here. It
// doesn't fail the pack, since the later one may be about to change too.
static void review_loops(ng_change *change) {
  namegen *ng = change->ng;
  const ng_pack *last = ng_pack_before(ng, NULL);
  while (last && last->serial >= change->first_serial) last = ng_pack_before(ng, last);
  ng_placements earlier = {0};
  for (size_t i = 0; last && i < change->placed.count; i++) {
    ng_placement *placement = change->placed.items[i];
    if (placement->is_linked && placement->source->pack->rank < last->rank)
      NG_PUSH(ng_scratch(ng), earlier, placement);
  }
  ng_diagnostics loops = ng_diagnostics_for(ng);
  ng_check_loops(ng, &earlier, 0, &loops);
  loops.status = NAMEGEN_OK;
  ng_add_diagnostics(&change->diagnostics, &loops);
}

static void review_missing(ng_change *change, const ng_missing_id *missing) {
  const ng_placement *winner = ng_winner(change->ng, ng_find_symbol(change->ng, missing->id));
  const ng_pack *owner = winner ? winner->source->pack : NULL;
  if (!owner || owner->rank <= missing->mod->rank) return;
  ng_nonfatal_error(&change->diagnostics, NAMEGEN_REFERENCE, missing->place,
                    "the mod %q has %q, but loads later; add it to `depends` in mod.conf",
                    owner->name, missing->id);
}

static void review_clash(ng_change *change, const ng_placement *earlier,
                         const ng_placement *later) {
  if (!earlier || !later || earlier->definition->is_default || later->definition->is_default)
    return;
  const ng_pack *loser = earlier->source->pack, *winner = later->source->pack;
  if (loser == winner || !loser->mod || !winner->mod) return;
  if (ng_depends_on(change->ng, winner, loser)) return;
  ng_warn(&change->diagnostics, NG_WARN_DEPENDS, ng_line_of(later, later->definition->line),
          "the mod %q replaces %q of the mod %q without depending on it; if that is meant, add it "
          "to `depends` or `optional_depends` in mod.conf",
          winner->name, later->definition->id, loser->name);
}

static void review_placement(ng_change *change, const ng_placement *placement) {
  if (!placement->is_linked || placement->definition->key.length == 0) return;
  if (placement->document->removes) return;
  if (placement->document->extends) {
    const char *fault = ng_extension_fault(change->ng, placement->definition);
    if (fault)
      ng_warn(&change->diagnostics, NG_WARN_EXTENSION, ng_line_of(placement, 0), "%s", fault);
  } else {
    const ng_ring *stack = ng_definitions_of(placement->symbol);
    review_clash(change, ng_ring_before(stack, &placement->ring), placement);
    review_clash(change, placement, ng_ring_after(stack, &placement->ring));
  }
}

void ng_review_change(ng_change *change) {
  ng_linter *linter = ng_linter_new(change->ng, &change->diagnostics);
  for (size_t i = 0; i < change->translated.count; i++) {
    const ng_placement *translation = change->translated.items[i];
    if (!translation->is_linked) continue;
    ng_show_language(change->ng, ng_language_of(translation->source));
    if (translation->document->extends) review_placement(change, translation);
    ng_lint_placement(linter, NG_ON_LOAD, translation);
  }
  ng_review_removals(change->ng, &change->translated, &change->diagnostics);
  ng_show_language(change->ng, NG_NO_TEXT);
  for (size_t i = 0; i < change->missing.count; i++)
    review_missing(change, &change->missing.items[i]);
  review_references(change);
  review_restored(change);
  review_loops(change);
  ng_review_removals(change->ng, &change->placed, &change->diagnostics);
  for (size_t i = 0; i < change->placed.count; i++) {
    review_placement(change, change->placed.items[i]);
    ng_lint_placement(linter, NG_ON_LOAD, change->placed.items[i]);
  }
}
