#include "library/rebuild.h"

#include "base/random.h"
#include "library/call.h"
#include "library/pack.h"
#include "library/script.h"
#include "library/symbol.h"
#include "library/validate.h"

typedef struct {
  ng_change *change;
  ng_pack *pack;
  ng_occasion occasion;
  ng_diagnostics diagnostics;
  NG_ARRAY(ng_build) builds;
  ng_placements from_files, placed;
  uint64_t signature;
  bool is_changed;
  bool doubts_roster; // A mod has gone, or what its folder of mods last read keeps it out.
} attempt;

static void add_placements(namegen *ng, ng_placements *to, const ng_placements *from) {
  for (size_t i = 0; i < from->count; i++) NG_PUSH(ng_scratch(ng), *to, from->items[i]);
}

// A script's calls have already put what they added into the signature.
static void sign(const ng_build *build) {
  uint64_t *signature = &build->part->version->signature;
  for (size_t i = 0; i < build->watch->sightings.count; i++) {
    const ng_sighting *s = build->watch->sightings.items[i];
    if (s->stat.type == NAMEGEN_FILE)
      *signature = ng_derive(ng_hash(*signature, s->path.shown), s->built);
  }
}

// Files with errors are placed too, so that one reading finds their missing references as well.
static void build_part(attempt *a, ng_part *part) {
  namegen *ng = a->change->ng;
  ng_build build = {.ng = ng,
                    .part = part,
                    .watch = ng_watch_new(ng->journal.limbo, ++ng->serial),
                    .trusts_stamps = a->occasion == NG_POLLING,
                    .diagnostics = &a->diagnostics};
  NG_PUSH(ng_scratch(ng), a->builds, build);
  uint64_t old_signature = part->version->signature;
  ng_haul haul = ng_gather(&build, part->path);
  a->doubts_roster |= a->pack->role == NG_MOD && !haul.is_mod;
  ng_clear_part(ng, part);
  for (size_t i = 0; i < haul.documents.count; i++)
    ng_place_document(ng, part, haul.documents.items[i]);

  bool has_script = haul.script.shown.bytes && !part->no_scripts;
  // The files may refer to what the script would have defined, so without it they aren't checked.
  size_t file_count = part->version->placements.count;
  if (has_script && a->diagnostics.status == NAMEGEN_OK) ng_run_script(&build, haul.script);
  if (!has_script || a->diagnostics.status == NAMEGEN_OK) {
    add_placements(ng, &a->from_files,
                   &(ng_placements){part->version->placements.items, file_count, 0});
  }
  add_placements(ng, &a->placed, &part->version->placements);
  sign(&build);
  a->signature = ng_derive(a->signature, part->version->signature);
  a->is_changed |= part->version->signature != old_signature;
}

static void build_all(attempt *a, ng_part *only) {
  namegen *ng = a->change->ng;
  ng_set_horizon(ng, a->pack);
  if (only) {
    build_part(a, only);
  } else {
    NG_EACH(ng_part, part, a->pack->sources) build_part(a, part);
  }
  if (a->is_changed) ng_check_references(ng, &a->from_files, 0, &a->diagnostics);
  if (a->is_changed && a->diagnostics.status == NAMEGEN_OK)
    ng_check_loops(ng, &a->placed, 0, &a->diagnostics);
  ng_set_horizon(ng, NULL);
}

// A mod that has gone, or has a new mod.conf, waits for its folder of mods to see that.
static bool must_wait(const attempt *a) {
  namegen *ng = a->change->ng;
  int64_t now = ng->host.clock(ng->host.user);
  ng_watcher watcher = ng_watcher_of(ng);
  bool waits = false;
  for (size_t i = 0; i < a->builds.count; i++) {
    waits |=
        ng_is_premature(&watcher, a->builds.items[i].part->watch, a->builds.items[i].watch, now);
  }
  return waits || (a->doubts_roster && ng_watch_look(&watcher, a->pack->parent->watch, now));
}

static void install_watches(const attempt *a) {
  for (size_t i = 0; i < a->builds.count; i++) {
    ng_part *part = a->builds.items[i].part;
    ng_replace_watch(a->change->ng, part->pool, &part->watch, a->builds.items[i].watch);
  }
}

uint64_t ng_hash_errors(uint64_t seed, const ng_diagnostics *diagnostics) {
  for (size_t i = 0; i < diagnostics->errors.count; i++)
    seed = ng_hash(seed, diagnostics->errors.items[i]);
  return diagnostics->errors.count ? seed | 1 : 0;
}

bool ng_record_failure(namegen *ng, ng_pack *pack, uint64_t hash, bool may_pass) {
  bool is_new = hash != 0 && hash != pack->failure.hash;
  NG_SET(&ng->journal, pack->failure.hash, hash);
  NG_SET(&ng->journal, pack->failure.may_pass, may_pass);
  NG_SET(&ng->journal, pack->failure.change, ng->last_change);
  return is_new;
}

static void fail(const attempt *a) {
  namegen *ng = a->change->ng;
  namegen_status status = a->diagnostics.status;
  bool is_new = ng_record_failure(ng, a->pack, ng_hash_errors(a->signature, &a->diagnostics),
                                  status == NAMEGEN_REFERENCE || status == NAMEGEN_SCRIPT);
  a->change->is_news |= is_new;
  if (is_new || a->occasion != NG_POLLING)
    ng_add_diagnostics(&a->change->diagnostics, &a->diagnostics);
}

void ng_rebuild(ng_change *change, ng_pack *pack, ng_part *only, ng_occasion occasion,
                const ng_diagnostics *prelude) {
  namegen *ng = change->ng;
  attempt a = {
      .change = change, .pack = pack, .occasion = occasion, .diagnostics = ng_diagnostics_for(ng)};
  a.is_changed = occasion == NG_LOADING || !pack->is_live || pack->failure.hash;
  if (prelude) ng_add_diagnostics(&a.diagnostics, prelude);
  a.doubts_roster = a.diagnostics.status != NAMEGEN_OK;
  size_t mark = ng->journal.log.count;
  build_all(&a, only);
  bool waits = occasion == NG_POLLING && must_wait(&a),
       has_failed = a.diagnostics.status != NAMEGEN_OK;
  if (waits || has_failed || !a.is_changed) ng_undo(ng, mark);
  if (waits) return;

  install_watches(&a);
  NG_SET(&ng->journal, pack->is_due, false);
  if (has_failed) {
    fail(&a);
  } else if (a.is_changed) {
    if (!only || pack->role != NG_OPENED) ng_record_failure(ng, pack, 0, false);
    ng_invite_retries(ng);
    NG_SET(&ng->journal, pack->is_live, true);
    ng_note_loaded(change, pack, &a.placed, 0);
    ng_add_diagnostics(&change->diagnostics, &a.diagnostics);
  }
}
