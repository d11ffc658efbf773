// A reference only ever leads to an earlier pack, so one pass in pack order settles everything.
#include "mods/reload.h"

#include "files/system.h"
#include "mods/folder.h"
#include "mods/review.h"
#include "store/answers.h"
#include "store/arguments.h"
#include "store/pack.h"
#include "store/symbol.h"

// A game may change something on every frame, and a script may be slow.
#define TIME_BETWEEN_RETRIES (500 * NG_MILLISECOND)

typedef struct {
  ng_change change;
  int64_t now;
} poller;

static void add_watch(namegen *ng, ng_watch *watch) {
  if (watch) NG_PUSH(&ng->pool, ng->mods->watches, watch);
}

static ng_verdict look_for_changes(namegen *ng, int64_t now) {
  ng_mods *mods = ng->mods;
  mods->watches.count = 0;
  NG_EACH(const ng_pack, pack, *ng_all_packs(ng)) {
    if (pack->state == NG_UNLOADED) continue;
    if (pack->mod_folder) add_watch(ng, pack->mod_folder->watch);
    add_watch(ng, pack->name_watch);
    NG_EACH(const ng_source, source, pack->watched) add_watch(ng, source->watch);
  }
  int64_t pause = now > mods->last_poll ? now - mods->last_poll : 0;
  mods->last_poll = now; // In case the poll fails.
  return ng_sweep_watches(&ng->watcher, &mods->sweep, &mods->watches, now, pause);
}

static bool may_retry_now(poller *p, ng_failure *failure) {
  if (!p->change.is_news && p->now < failure->retry_time) return false;
  NG_SET(&p->change.ng->journal, failure->retry_time, p->now + TIME_BETWEEN_RETRIES);
  return true;
}

static bool is_folder_stale(poller *p, ng_mod_folder *folder) {
  return ng_watch_has_settled(folder->watch, p->now) ||
         (ng_is_worth_retrying(p->change.ng, &folder->failure) &&
          may_retry_now(p, &folder->failure));
}

static bool has_changed_files(const poller *p, const ng_pack *pack) {
  NG_EACH(const ng_source, source, pack->watched) {
    if (ng_watch_has_settled(source->watch, p->now)) return true;
  }
  return ng_watch_has_settled(pack->name_watch, p->now);
}

// Whether it would come out differently, because of what other packs have done.
static bool is_affected(poller *p, ng_pack *pack) {
  namegen *ng = p->change.ng;
  bool awaits_mods = ng_is_worth_retrying(ng, &pack->failure);
  if (!awaits_mods && !ng_may_have_new_answers(ng, pack)) return false;
  if (!may_retry_now(p, &pack->failure)) return false;
  if (awaits_mods && ng_have_faults_changed(ng, pack)) return true;
  if (awaits_mods) ng_record_failure(ng, &pack->failure, pack->failure.hash, true);
  return ng_has_new_answers(ng, pack);
}

// Returns false if it caught a save that is under way.
static bool update_pack(poller *p, ng_pack *pack) {
  ng_mod_folder *folder = pack->mod_folder;
  if (folder) return !is_folder_stale(p, folder) || ng_rescan(&p->change, folder, NG_POLLING);
  if (pack->state == NG_UNLOADED) return true;
  bool is_stale = pack->is_due || has_changed_files(p, pack) || is_affected(p, pack);
  return !is_stale || ng_rebuild_pack(&p->change, pack, NG_POLLING);
}

static void update_packs(poller *p, bool is_all_or_nothing) {
  namegen *ng = p->change.ng;
  size_t mark = ng->journal.log.count;
  NG_EACH(ng_pack, pack, *ng_all_packs(ng)) {
    if (update_pack(p, pack) || !is_all_or_nothing) continue;
    ng_undo(ng, mark);
    p->change = ng_change_for(ng);
    return;
  }
}

void ng_restart_polling(namegen *ng) {
  ng->mods->last_poll = ng_now(ng);
}

namegen_status namegen_poll(namegen *ng, const namegen_report **report) {
  if (report) *report = NULL;
  NG_ENTER(ng);
  ng_refuse_in_script(ng, "poll");
  poller p = {ng_change_for(ng), .now = ng_now(ng)};
  ng_verdict verdict = look_for_changes(ng, p.now);
  if (verdict != NG_STILL_CHANGING) update_packs(&p, verdict == NG_SETTLED);
  if (p.change.is_news) ng_review_change(&p.change);
  ng_restart_polling(ng);
  if (!p.change.is_news) return ng_leave(ng);
  return ng_leave_with_report(&p.change, report);
}

static void reload_pack(ng_change *change, ng_pack *pack) {
  if (pack->mod_folder) ng_rescan(change, pack->mod_folder, NG_RELOADING);
  if (pack->state != NG_UNLOADED && !ng_ring_is_empty(&pack->watched)) {
    ng_rebuild_pack(change, pack, NG_RELOADING);
  }
}

// Its folder of mods is scanned again too, if its mod.conf or its entries have changed.
static void reload_mod(ng_change *change, ng_pack *mod) {
  namegen *ng = change->ng;
  ng_mod_folder *folder = mod->mod->folder;
  bool rescans = ng_watch_look_under(&ng->watcher, folder->watch, mod->mod->info->path);
  if (rescans) ng_rescan(change, folder, NG_RELOADING);
  ng_mod_packs mods = ng_mods_of(ng, folder);
  for (size_t i = 0; i < mods.count; i++) {
    ng_pack *pack = mods.items[i];
    if (pack == mod || (rescans && pack->is_due)) reload_pack(change, pack);
  }
}

// Only packs that are serving follow, so that a reload of one pack loads no other.
static void reload_followers(ng_change *change) {
  namegen *ng = change->ng;
  if (!change->is_news) return;
  NG_EACH(ng_pack, pack, *ng_all_packs(ng)) {
    if (pack->state == NG_LIVE && ng_has_new_answers(ng, pack)) reload_pack(change, pack);
  }
}

namegen_status namegen_reload(namegen *ng, namegen_text name, const namegen_report **report,
                              bool *news) {
  if (report) *report = NULL;
  if (news) *news = false;
  NG_ENTER(ng);
  NG_CHECK_ARGUMENTS(ng, name);
  ng_refuse_in_script(ng, "reload");
  ng_change change = ng_change_for(ng);
  if (name.bytes) {
    ng_pack *pack = ng_require_pack(ng, name);
    (pack->mod ? reload_mod : reload_pack)(&change, pack);
  } else {
    NG_EACH(ng_pack, pack, *ng_all_packs(ng)) reload_pack(&change, pack);
  }
  reload_followers(&change); // Even after all packs, since a stock pack may have gone meanwhile.
  ng_review_change(&change);
  namegen_status status = ng_leave_with_report(&change, report);
  if (news) *news = change.is_news;
  return status;
}
