#include "library/report.h"

#include "library/call.h"
#include "library/pack.h"
#include "library/symbol.h"
#include "library/validate.h"

ng_change ng_change_for(namegen *ng) {
  return (ng_change){
      .ng = ng, .diagnostics = ng_diagnostics_for(ng), .first_serial = ng->serial + 1};
}

static void note_id(ng_change *change, const ng_placement *placement) {
  namegen_text id = placement->definition->id;
  if (id.length > 0) NG_PUSH(ng_scratch(change->ng), change->ids, id);
}

void ng_note_loaded(ng_change *change, const ng_pack *pack, const ng_placements *placements,
                    size_t first) {
  ng_pool *scratch = ng_scratch(change->ng);
  NG_PUSH(scratch, change->loaded, pack->name);
  for (size_t i = first; i < placements->count; i++) {
    NG_PUSH(scratch, change->placed, placements->items[i]);
    note_id(change, placements->items[i]);
  }
  change->is_news = true;
}

void ng_note_removed(ng_change *change, const ng_pack *pack) {
  if (!pack->is_live) return;
  NG_PUSH(ng_scratch(change->ng), change->removed, pack->name);
  ng_placements placements = ng_placements_of(change->ng, pack);
  for (size_t i = 0; i < placements.count; i++) note_id(change, placements.items[i]);
  change->is_news = true;
}

static ng_place place_of(const ng_placement *placement, uint32_t line) {
  return ng_place_in(placement->document, placement->definition->id, line);
}

static bool has_vanished(const namegen *ng, const ng_symbol *symbol) {
  return symbol->is_touched && symbol->was_defined && symbol->references > 0 &&
         !ng_resolve(ng, symbol->key);
}

static bool is_missing(const namegen *ng, const ng_symbol *symbol) {
  return !ng_winner(ng, symbol) && !ng_resolve(ng, symbol->key);
}

static void report_dangling(ng_change *change, const ng_placement *placement,
                            bool (*is_gone)(const namegen *, const ng_symbol *)) {
  namegen *ng = change->ng;
  bool is_in_use = placement->document->extends || ng_winner(ng, placement->symbol) == placement;
  if (!placement->is_linked || !is_in_use || placement->serial >= change->first_serial) return;
  for (size_t i = 0; i < placement->definition->references.count; i++) {
    const ng_reference *reference = &placement->definition->references.items[i];
    if (reference->need == NG_UNREACHED || !is_gone(ng, placement->targets[i])) continue;
    if (ng_names_a_rule(ng, placement, reference)) continue;
    ng_error(&change->diagnostics, NAMEGEN_OK, place_of(placement, reference->line),
             "this needs the generator %q, which is gone", reference->name);
  }
}

// Finding who refers to an id takes a pass over everything, but only a broken reference costs that.
static void review_references(ng_change *change) {
  namegen *ng = change->ng;
  const ng_symbol *symbol = ng->touched;
  while (symbol && !has_vanished(ng, symbol)) symbol = symbol->next_touched;
  if (!symbol) return;
  NG_EACH(const ng_pack, pack, ng->packs) {
    ng_placements placements = ng_placements_of(ng, pack);
    for (size_t i = 0; i < placements.count; i++)
      report_dangling(change, placements.items[i], has_vanished);
  }
}

// A definition that comes back may have lost a target while it was replaced.
static void review_comebacks(ng_change *change) {
  for (const ng_symbol *symbol = change->ng->touched; symbol; symbol = symbol->next_touched) {
    const ng_placement *winner = ng_winner(change->ng, symbol);
    if (winner && !winner->drops_missing && symbol->revision >= change->first_serial)
      report_dangling(change, winner, is_missing);
  }
}

// A pack is checked with later ones out of sight, and can't be refused for their sake, since they
// may be about to change too. So a loop that it closes through one of them only shows here.
static void review_loops(ng_change *change) {
  namegen *ng = change->ng;
  const ng_pack *last = ng_ring_before(&ng->packs, &ng->packs);
  while (last && last->serial >= change->first_serial)
    last = ng_ring_before(&ng->packs, &last->ring);
  ng_placements earlier = {0};
  for (size_t i = 0; last && i < change->placed.count; i++) {
    ng_placement *placement = change->placed.items[i];
    if (placement->is_linked && placement->part->pack->rank < last->rank)
      NG_PUSH(ng_scratch(ng), earlier, placement);
  }
  ng_diagnostics loops = ng_diagnostics_for(ng);
  ng_check_loops(ng, &earlier, 0, &loops);
  loops.status = NAMEGEN_OK;
  ng_add_diagnostics(&change->diagnostics, &loops);
}

// Directly, or through other mods.
static bool depends_on(namegen *ng, const ng_pack *pack, const ng_pack *other) {
  ng_pool *pool = ng_pool_new(ng_scratch(ng));
  ng_map seen = {0};
  NG_ARRAY(const ng_mod *) mods = {0};
  NG_PUSH(pool, mods, pack->mod);
  bool is_found = false;
  for (size_t m = 0; m < mods.count && !is_found; m++) {
    for (size_t i = 0; i < mods.items[m]->manifest.dependencies.count; i++) {
      namegen_text key = mods.items[m]->manifest.dependencies.items[i].key;
      const ng_pack *needed = ng_find_pack(ng, key);
      const ng_mod *mod = needed ? needed->mod : ng_map_get(&pack->parent->roster->by_key, key);
      is_found |= needed == other;
      if (mod && ng_map_add(pool, &seen, key)) NG_PUSH(pool, mods, mod);
    }
  }
  ng_pool_free(pool);
  return is_found;
}

static void review_clash(ng_change *change, const ng_placement *earlier,
                         const ng_placement *later) {
  if (!earlier || !later || earlier->definition->is_default || later->definition->is_default)
    return;
  const ng_pack *loser = earlier->part->pack, *winner = later->part->pack;
  if (loser == winner || loser->role != NG_MOD || winner->role != NG_MOD) return;
  if (depends_on(change->ng, winner, loser)) return;
  ng_warn(&change->diagnostics, place_of(later, later->definition->line),
          "the mod %q replaces %q of the mod %q without depending on it; if that is meant, add it "
          "to `depends` or `optional_depends` in mod.conf",
          winner->name, later->definition->id, loser->name);
}

static void review_placement(ng_change *change, const ng_placement *placement) {
  if (!placement->is_linked || placement->definition->key.length == 0) return;
  if (placement->document->extends) {
    const char *fault = ng_extension_fault(change->ng, placement->definition);
    if (fault) ng_warn(&change->diagnostics, place_of(placement, 0), "%s", fault);
  } else {
    const ng_ring *stack = &placement->symbol->definitions;
    review_clash(change, ng_ring_before(stack, &placement->ring), placement);
    review_clash(change, placement, ng_ring_after(stack, &placement->ring));
  }
}

void ng_review(ng_change *change) {
  review_references(change);
  review_comebacks(change);
  review_loops(change);
  for (size_t i = 0; i < change->placed.count; i++)
    review_placement(change, change->placed.items[i]);
}

static namegen_list copy_without_repeats(namegen *ng, const ng_texts *texts) {
  ng_map seen = {0};
  ng_texts kept = {0};
  for (size_t i = 0; i < texts->count; i++) {
    if (ng_map_add(ng_scratch(ng), &seen, texts->items[i]))
      NG_PUSH(ng_scratch(ng), kept, texts->items[i]);
  }
  return ng_copy_list(ng_result_pool(ng), ng_as_list(&kept));
}

// Each id once, as the definition that wins it spells it.
static namegen_list copy_ids(ng_change *change) {
  namegen *ng = change->ng;
  for (size_t i = 0; i < change->ids.count; i++) {
    const ng_placement *winner = ng_winner(ng, ng_find_symbol(ng, change->ids.items[i]));
    if (winner) change->ids.items[i] = winner->definition->id;
  }
  ng_sort_distinct(&change->ids);
  return ng_copy_list(ng_result_pool(ng), ng_as_list(&change->ids));
}

namegen_status ng_leave_with_report(ng_change *change, const namegen_report **report) {
  namegen *ng = change->ng;
  if (!report) return ng_leave(ng);
  namegen_report *result = NG_RESULT(ng, namegen_report);
  result->loaded = copy_without_repeats(ng, &change->loaded);
  result->removed = copy_without_repeats(ng, &change->removed);
  result->ids = copy_ids(change);
  result->errors = copy_without_repeats(ng, &change->diagnostics.errors);
  result->warnings = copy_without_repeats(ng, &change->diagnostics.warnings);
  *report = result;
  return ng_leave(ng);
}
