// Tries data in a trial instance, which borrows the real one's definitions and is then thrown away.
#include "library/call.h"
#include "library/layout.h"
#include "library/lint.h"
#include "library/load.h"
#include "library/mods.h"
#include "library/pack.h"
#include "library/roster.h"

// What is being checked may be loaded already, and its old version would hide what the new one
// lacks.
static bool is_being_checked(const ng_part *part, namegen_text key) {
  return part->symbol && part->path.shown.bytes &&
         ng_is_within(
             ng_slice(part->symbol->key, 0, 1 + ng_find(ng_skip(part->symbol->key, 1), '\1')), key);
}

static void borrow_pack(namegen *trial, const ng_pack *pack, namegen_text key) {
  ng_pack *copy = ng_pack_new(trial, NG_GAME, NULL);
  ng_placements placements = ng_placements_of(trial, pack);
  ng_part *part = NULL;
  for (size_t i = 0; i < placements.count; i++) {
    const ng_placement *placement = placements.items[i];
    if (!placement->is_linked || is_being_checked(placement->part, key)) continue;
    if (!part || part->serial != placement->part->serial) {
      part = ng_part_new(trial, copy, ng_pool_new(trial->journal.limbo), NG_NO_TEXT, NULL);
      part->serial = placement->part->serial;
    }
    ng_place_definition(trial, part, placement->document, placement->definition)->drops_missing =
        placement->drops_missing;
  }
}

static namegen_status check_in(namegen *trial, namegen_text given, const namegen_report **report) {
  NG_ENTER(trial);
  ng_path path = ng_path_of_caller(trial, NULL, given);
  namegen_text key = ng_path_key(trial, path);
  NG_EACH(const ng_pack, pack, trial->base->packs) borrow_pack(trial, pack, key);
  ng_change change = ng_change_for(trial);
  bool holds_mods = ng_holds_mods(trial, path);
  if (holds_mods) {
    ng_load_mods(&change, NULL, path, &(namegen_load_options){0});
  } else {
    const ng_mod *mod = ng_read_mod(trial, path);
    if (mod) ng_add_diagnostics(&change.diagnostics, &mod->diagnostics);
    ng_load_path(&change, NULL, path, &(namegen_load_options){0});
  }
  ng_review(&change);
  ng_lint(&change);
  ng_lint_layout(&change, path, holds_mods);
  return ng_leave_with_report(&change, report);
}

namegen_status namegen_check(namegen *ng, namegen_text path, const namegen_report **report) {
  if (report) *report = NULL;
  NG_ENTER(ng);
  ng_refuse_in_script(ng, "check");
  namegen_options options = ng->host;
  options.no_builtin = true;
  namegen *trial = namegen_new(&options);
  if (!trial) ng_out_of_memory(&ng->pool);
  trial->base = ng;
  namegen_status status = check_in(trial, path, report);
  namegen_close(trial);
  if (status == NAMEGEN_MEMORY) ng_out_of_memory(&ng->pool);
  if (status != NAMEGEN_OK) ng_fail(ng, status, "%t: this can't be read", path);
  return ng_leave(ng);
}
