#include "loader/rebuild.h"

#include "base/random.h"
#include "base/unicode.h"
#include "loader/expressions.h"
#include "loader/loops.h"
#include "loader/new_keys.h"
#include "loader/optional.h"
#include "loader/read_pack.h"
#include "loader/references.h"
#include "loader/script.h"
#include "loader/translations.h"
#include "store/answers.h"
#include "store/call.h"
#include "store/pack.h"
#include "store/symbol.h"

typedef struct {
  ng_change *change;
  ng_pack *pack;
  ng_rebuild_options options;
  ng_diagnostics diagnostics;
  ng_failure *failure; // The pack's, or the translation's if it builds one.
  NG_ARRAY(ng_build) builds;
  NG_ARRAY(ng_paths) translations; // That each build found.
  ng_placements from_files, placed;
  uint64_t signature;
  bool is_changed;
  bool may_have_stale_scan; // The mod has gone, or the last scan of its folder found fault with it.
} attempt;

static void add_placements(namegen *ng, ng_placements *to, const ng_placements *from) {
  for (size_t i = 0; i < from->count; i++) NG_PUSH(ng_scratch(ng), *to, from->items[i]);
}

// Other packs decide which optional files are left out, and which expressions are really ids.
static uint64_t hash_outcome(namegen *ng, uint64_t hash, const ng_source *source) {
  const ng_placements *placements = &source->version->placements;
  for (size_t i = 0; i < placements->count; i++) {
    ng_turn_ids_into_references(ng, placements->items[i]);
    const ng_definition *definition = placements->items[i]->definition;
    hash = ng_hash(ng_derive(hash, definition->expressions.count), definition->id);
  }
  return ng_hash(ng_hash(hash, source->pack->name), source->pack->stem);
}

// Files with errors are placed too, so that one reading finds their missing references as well.
static void build_source(attempt *a, ng_source *source) {
  namegen *ng = a->change->ng;
  ng_build build = {.ng = ng,
                    .source = source,
                    .watch = ng_watch_new(ng->journal.pending),
                    .questions = ng_start_asking(ng),
                    .trusts_stamps = a->options.occasion == NG_POLLING,
                    .loaded_files = ng_optional_files_of(ng, source->version),
                    .diagnostics = &a->diagnostics};
  NG_PUSH(ng_scratch(ng), a->builds, build);
  uint64_t old_signature = source->version->signature;
  ng_clear_source(ng, source);
  size_t first_warning = a->diagnostics.warnings.count;
  ng_pack_files files =
      (source->translation ? ng_read_translation : ng_read_pack)(&build, source->path);
  NG_PUSH(ng_scratch(ng), a->translations, files.translations);
  // A file that is passed over changes nothing else, yet a poll must tell of it.
  for (size_t i = first_warning; i < a->diagnostics.warnings.count; i++)
    source->version->signature =
        ng_hash_problem(source->version->signature, &a->diagnostics.warnings.items[i]);
  a->may_have_stale_scan |= !files.is_mod;
  for (size_t i = 0; i < files.documents.count; i++) {
    const ng_document *keys = ng_new_keys_of(ng, files.documents.items[i]);
    if (keys) ng_place_document(ng, source, keys);
    ng_place_document(ng, source, files.documents.items[i]);
  }

  bool has_script = files.script.shown.bytes && !source->no_scripts;
  // The files may refer to what the script would have defined, so without it they aren't checked.
  size_t file_count = source->version->placements.count;
  if (has_script && a->diagnostics.status == NAMEGEN_OK) ng_run_script(&build, files.script);
  // What the script added was checked with the dropped files in place, so it is checked again.
  if (ng_drop_broken_files(ng, source, 0, &files.on_trial, &a->diagnostics))
    file_count = source->version->placements.count;
  if (!has_script || a->diagnostics.status == NAMEGEN_OK) {
    add_placements(ng, &a->from_files,
                   &(ng_placements){source->version->placements.items, file_count, 0});
  }
  add_placements(ng, &a->placed, &source->version->placements);
  // The script's calls have already put what they added into the signature.
  uint64_t inputs = ng_hash_watched_files(source->version->signature, build.watch);
  source->version->signature = hash_outcome(ng, inputs, source);
  a->signature = ng_derive(a->signature, source->version->signature);
  a->is_changed |= source->version->signature != old_signature;
}

// An id that is missing may be that of another file, whose name was misread.
static void blame_encodings(ng_diagnostics *diagnostics) {
  const namegen_problem *assumed = ng_find_warning(diagnostics, NG_WARN_ENCODING);
  for (size_t i = 0; assumed && i < diagnostics->errors.count; i++) {
    namegen_problem *error = &diagnostics->errors.items[i];
    if (error->code != namegen_status_name(NAMEGEN_REFERENCE) || ng_is_ascii(error->text) ||
        ng_equal(error->file, assumed->file))
      continue;
    error->text =
        ng_format(diagnostics->pool, "%s (the cause may be that %t, or its name, isn't in UTF-8)",
                  error->text.bytes, assumed->file);
  }
}

static void build_all(attempt *a, ng_source *only) {
  namegen *ng = a->change->ng;
  ng_hide_packs_after(ng, a->pack);
  ng_show_language(ng, only ? ng_language_of(only) : NG_NO_TEXT);
  if (only) {
    build_source(a, only);
  } else {
    NG_EACH(ng_source, source, a->pack->watched) {
      if (!source->translation) build_source(a, source);
    }
  }
  if (a->is_changed) ng_check_references(ng, &a->from_files, 0, &a->diagnostics);
  if (a->is_changed && a->diagnostics.status == NAMEGEN_OK)
    ng_check_loops(ng, &a->placed, 0, &a->diagnostics);
  blame_encodings(&a->diagnostics);
  ng_stop_asking(ng);
  ng_hide_packs_after(ng, NULL);
  ng_show_language(ng, NG_NO_TEXT);
}

// A mod that has gone, or has a new mod.conf, waits for its folder of mods to see that.
static bool must_wait(const attempt *a) {
  namegen *ng = a->change->ng;
  int64_t now = ng_now(ng);
  ng_watch *folder = a->options.folder_watch;
  bool waits = false;
  for (size_t i = 0; i < a->builds.count; i++) {
    waits |= ng_is_mid_save(&ng->watcher, a->builds.items[i].source->watch,
                            a->builds.items[i].watch, now);
  }
  return waits || (a->may_have_stale_scan && folder && ng_watch_look(&ng->watcher, folder, now));
}

static void install_watches(const attempt *a) {
  for (size_t i = 0; i < a->builds.count; i++) {
    ng_source *source = a->builds.items[i].source;
    ng_set_watch(a->change->ng, source->pool, &source->watch, a->builds.items[i].watch);
    ng_keep_questions(a->change->ng, source, a->builds.items[i].questions,
                      a->diagnostics.errors.count > 0);
  }
}

uint64_t ng_hash_errors(uint64_t seed, const ng_diagnostics *diagnostics) {
  for (size_t i = 0; i < diagnostics->errors.count; i++)
    seed = ng_hash_problem(seed, &diagnostics->errors.items[i]);
  return diagnostics->errors.count ? seed | 1 : 0;
}

// A mod that loads later in this call may turn out to have them.
static void note_missing_ids(const attempt *a) {
  namegen *ng = a->change->ng;
  ng_pool *scratch = ng_scratch(ng);
  for (size_t p = 0; p < a->from_files.count; p++) {
    const ng_placement *placement = a->from_files.items[p];
    const ng_definition *definition = placement->definition;
    for (size_t i = 0; i < definition->references.count; i++) {
      const ng_reference *reference = &definition->references.items[i];
      if (reference->need != NG_NEEDED || ng_winner(ng, placement->targets[i])) continue;
      ng_place place = ng_place_in(placement->document, definition->id, reference->line);
      place.path = ng_copy(scratch, place.path);
      NG_PUSH(scratch, a->change->missing,
              (ng_missing_id){a->pack, place, ng_copy(scratch, reference->name)});
    }
  }
}

static void fail(const attempt *a) {
  namegen *ng = a->change->ng;
  // Any other failure is retried when a file or an answer changes.
  bool is_retriable = a->options.known && a->options.known->status != NAMEGEN_OK;
  bool is_new = ng_record_failure(ng, a->failure, ng_hash_errors(a->signature, &a->diagnostics),
                                  is_retriable);
  a->change->is_news |= is_new;
  ng_diagnostics reported = a->diagnostics;
  if (a->failure != &a->pack->failure) reported.status = NAMEGEN_OK;
  if (is_new || a->options.occasion != NG_POLLING)
    ng_add_diagnostics(&a->change->diagnostics, &reported);
}

// One good source of an opened pack says nothing about its others, so a poll tries those again.
static void succeed(const attempt *a) {
  namegen *ng = a->change->ng;
  if (!a->options.only || a->pack->kind != NG_OPENED_PACK) {
    ng_record_failure(ng, &a->pack->failure, 0, false);
  }
  if (a->pack->failure.hash) NG_SET(&ng->journal, a->pack->is_due, true);
  ng_allow_retries(ng);
  ng_set_pack_state(ng, a->pack, NG_LIVE);
  ng_note_loaded(a->change, a->pack, &a->placed, 0);
  ng_add_diagnostics(&a->change->diagnostics, &a->diagnostics);
}

// Keeps what it builds only if that is sound and new. Returns false if files are still being saved.
static bool try_building(attempt *a) {
  namegen *ng = a->change->ng;
  size_t mark = ng->journal.log.count;
  build_all(a, a->options.only);
  bool waits = a->options.occasion == NG_POLLING && must_wait(a);
  bool has_failed = a->diagnostics.status != NAMEGEN_OK;
  if (has_failed && a->pack->mod && a->options.occasion == NG_LOADING) note_missing_ids(a);
  if (waits || has_failed || !a->is_changed) ng_undo(ng, mark);
  if (waits) return false;
  install_watches(a);
  if (has_failed) fail(a);
  return true;
}

// It is checked again whenever its pack changes, since it refers to the pack's generators.
static bool rebuild_translation(const attempt *whole, ng_source *source) {
  namegen *ng = whole->change->ng;
  attempt a = {whole->change,
               whole->pack,
               {whole->options.occasion, .only = source},
               ng_diagnostics_for(ng),
               .failure = &source->translation->failure};
  a.is_changed = whole->is_changed || a.failure->hash;
  if (!try_building(&a)) return false;
  if (a.diagnostics.status != NAMEGEN_OK || !a.is_changed) return true;
  ng_record_failure(ng, a.failure, 0, false);
  ng_note_loaded(a.change, a.pack, &a.placed, 0);
  ng_add_diagnostics(&a.change->diagnostics, &a.diagnostics);
  return true;
}

static bool rebuild_translations(const attempt *a) {
  for (size_t b = 0; b < a->builds.count; b++) {
    ng_sources sources =
        ng_follow_translations(a->change, a->builds.items[b].source, a->translations.items[b]);
    for (size_t i = 0; i < sources.count; i++) {
      if (rebuild_translation(a, sources.items[i])) continue;
      NG_SET(&a->change->ng->journal, a->pack->is_due, true);
      return false;
    }
  }
  return true;
}

// They stay as they are with the pack's last good version, until the pack is mended.
static void freeze_translations(const attempt *a) {
  namegen *ng = a->change->ng;
  for (size_t b = 0; b < a->builds.count; b++) {
    ng_sources sources = ng_translations_of_source(ng, a->builds.items[b].source);
    for (size_t i = 0; i < sources.count; i++) {
      ng_forget_questions(ng, sources.items[i]);
      ng_set_watch(ng, sources.items[i]->pool, &sources.items[i]->watch, NULL);
    }
  }
}

bool ng_rebuild(ng_change *change, ng_pack *pack, ng_rebuild_options options) {
  namegen *ng = change->ng;
  attempt a = {change, pack, options, ng_diagnostics_for(ng), .failure = &pack->failure};
  a.is_changed = options.occasion == NG_LOADING || pack->state != NG_LIVE || pack->failure.hash;
  if (options.known) ng_add_diagnostics(&a.diagnostics, options.known);
  a.may_have_stale_scan = a.diagnostics.status != NAMEGEN_OK;
  if (!try_building(&a)) return false;
  if (!options.only || pack->kind != NG_OPENED_PACK) NG_SET(&ng->journal, pack->is_due, false);
  if (a.diagnostics.status != NAMEGEN_OK) {
    freeze_translations(&a);
    return true;
  }
  if (a.is_changed) succeed(&a);
  return rebuild_translations(&a);
}
