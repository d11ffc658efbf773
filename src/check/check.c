// Tries data in a trial instance, which borrows the real one's definitions and is then thrown away.
#include "base/language.h"
#include "instance/trial.h"
#include "lint/lint.h"
#include "loader/layout.h"
#include "loader/paths.h"
#include "mods/load.h"
#include "mods/review.h"
#include "request/language.h"
#include "store/arguments.h"
#include "store/pack.h"
#include "store/symbol.h"

// What is being checked may be loaded already, and its old version would hide what the new one
// lacks.
static bool is_being_checked(const ng_source *source, namegen_text real_path) {
  if (source->translation) source = source->translation->original;
  return source->real_path.bytes && ng_is_within(source->real_path, real_path);
}

static void borrow_pack(namegen *trial, const ng_pack *pack, namegen_text real_path) {
  ng_pack *copy =
      ng_pack_new(trial, pack->kind == NG_BUILTIN_PACK ? NG_BUILTIN_PACK : NG_GAME_PACK);
  ng_placements placements = ng_placements_of(trial, pack);
  const ng_source *original = NULL;
  ng_source *source = NULL;
  for (size_t i = 0; i < placements.count; i++) {
    const ng_placement *placement = placements.items[i];
    if (!placement->is_linked || is_being_checked(placement->source, real_path)) continue;
    if (placement->source != original) {
      original = placement->source;
      source = original->translation
                   ? ng_translation_new(trial, copy, original->translation->original,
                                        ng_language_of(original))
                   : ng_source_new(trial, copy, ng_pool_new(trial->journal.pending), NULL);
      source->serial = original->serial; // Keeps their order, which ng_placements_of doesn't.
    }
    ng_placement *borrowed =
        ng_place_definition(trial, source, placement->document, placement->definition);
    if (placement->drops_missing) ng_drop_missing_lines(trial, borrowed);
  }
}

static void try_generators(ng_change *change, const ng_placements *placements) {
  ng_linter *linter = ng_linter_new(change->ng, &change->diagnostics);
  for (size_t i = 0; i < placements->count; i++) {
    if (ng_is_visible(change->ng, placements->items[i]))
      ng_lint_placement(linter, NG_ON_CHECK, placements->items[i]);
  }
}

static void raise_doubts(ng_change *change) {
  ng_linter *linter = ng_linter_new(change->ng, &change->diagnostics);
  const ng_source *source = NULL;
  for (size_t i = 0; i < change->placed.count; i++) {
    const ng_placement *placement = change->placed.items[i];
    if (placement->source != source && placement->source->real_path.bytes) {
      source = placement->source;
      ng_review_files_beside_names(change->ng, &change->diagnostics, source->path);
    }
    ng_lint_placement(linter, NG_ON_DOUBT, placement);
  }
  for (size_t i = 0; i < change->translated.count; i++)
    ng_lint_placement(linter, NG_ON_DOUBT, change->translated.items[i]);
}

// Each look-up of an id passes all of its translations, so they are taken off their ids, and each
// language gets its own back in turn. The map leads from a language's key to its placements.
static ng_map take_translations(ng_change *change) {
  ng_pool *scratch = ng_scratch(change->ng);
  ng_map taken = {0};
  for (size_t i = 0; i < change->translated.count; i++) {
    ng_placement *placement = change->translated.items[i];
    if (!placement->is_linked) continue;
    namegen_text key = ng_language_key(scratch, ng_language_of(placement->source));
    bool is_new;
    ng_placements *language = ng_memo(scratch, &taken, key, sizeof *language, &is_new);
    NG_PUSH(scratch, *language, placement);
    ng_unlink_placement(change->ng, placement);
  }
  return taken;
}

// Those of "pt", and then those of "pt-BR".
static ng_placements translations_for(ng_pool *pool, const ng_map *taken, namegen_text tag) {
  namegen_text key = ng_language_key(pool, tag);
  ng_placements all = {0};
  for (size_t end = 1; end <= key.length; end++) {
    if (end < key.length && key.bytes[end] != '-') continue;
    const ng_placements *some = ng_map_get(taken, ng_slice(key, 0, end));
    for (size_t i = 0; some && i < some->count; i++) NG_PUSH(pool, all, some->items[i]);
  }
  return all;
}

static ng_problems warnings_in(const ng_change *change, const ng_map *taken, namegen_text tag) {
  namegen *ng = change->ng;
  ng_change quiet = ng_change_for(ng);
  ng_placements own = translations_for(ng_scratch(ng), taken, tag);
  ng_show_language(ng, tag);
  for (size_t i = 0; i < own.count; i++) ng_link_placement(ng, own.items[i]);
  try_generators(&quiet, &change->placed);
  try_generators(&quiet, &own);
  for (size_t i = 0; i < own.count; i++) ng_unlink_placement(ng, own.items[i]);
  return quiet.diagnostics.warnings;
}

// An untranslated pattern can go wrong with a translated table, so each language tries them all.
static void try_languages(ng_change *change) {
  namegen *ng = change->ng;
  ng_pool *scratch = ng_scratch(ng);
  ng_texts tags = ng_languages(ng);
  ng_problems *warnings = &change->diagnostics.warnings;
  size_t mark = ng->journal.log.count;
  ng_map taken = take_translations(change), known = {0};
  for (size_t i = 0; i < warnings->count; i++)
    ng_map_add(scratch, &known, ng_message_of(scratch, &warnings->items[i]));
  for (size_t t = 0; t < tags.count; t++) {
    ng_problems found = warnings_in(change, &taken, tags.items[t]);
    for (size_t i = 0; i < found.count; i++) {
      namegen_problem warning = found.items[i];
      if (!ng_map_add(scratch, &known, ng_message_of(scratch, &warning))) continue;
      warning.text = ng_with_aside(scratch, warning.text.bytes,
                                   ng_format(scratch, " (in the language %q)", tags.items[t]));
      NG_PUSH(scratch, *warnings, warning);
    }
  }
  ng_undo(ng, mark);
}

static namegen_status check_in(namegen *trial, const namegen *original, namegen_text given,
                               const namegen_load_options *options, const namegen_report **report) {
  NG_ENTER(trial);
  ng_path path = ng_path_to_load(trial, NULL, given, options);
  namegen_text real_path = ng_source_path(trial, path);
  NG_EACH(const ng_pack, pack, *ng_all_packs(original)) borrow_pack(trial, pack, real_path);
  ng_change change = ng_change_for(trial);
  if (ng_holds_mods(trial, path)) {
    ng_load_mods(&change, NULL, path, options);
  } else {
    const ng_diagnostics *manifest = ng_manifest_problems_at(trial, path);
    if (manifest) ng_add_diagnostics(&change.diagnostics, manifest);
    ng_load_path(&change, NULL, path, options);
  }
  ng_review_change(&change);
  try_generators(&change, &change.placed);
  raise_doubts(&change);
  try_languages(&change);
  return ng_leave_with_report(&change, report);
}

namegen_status namegen_check(namegen *ng, namegen_text path, const namegen_report **report) {
  return namegen_check_with(ng, path, NULL, report);
}

namegen_status namegen_check_with(namegen *ng, namegen_text path,
                                  const namegen_load_options *options,
                                  const namegen_report **report) {
  if (report) *report = NULL;
  NG_ENTER(ng);
  NG_CHECK_ARGUMENTS(ng, path, options);
  ng_refuse_in_script(ng, "check");
  namegen *trial = ng_trial_new(ng);
  if (!trial) ng_out_of_memory(&ng->pool);
  namegen_status status =
      check_in(trial, ng, path, options ? options : &(namegen_load_options){0}, report);
  namegen_close(trial);
  if (status == NAMEGEN_MEMORY) ng_out_of_memory(&ng->pool);
  if (status != NAMEGEN_OK) ng_fail(ng, status, "%t: this can't be read", path);
  return ng_leave(ng);
}
