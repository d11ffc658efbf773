// A reference only ever leads to an earlier pack, so one pass in pack order settles everything.
#include "mods/reload.h"

#include "base/system.h"
#include "mods/folder.h"
#include "mods/review.h"
#include "store/call.h"
#include "store/pack.h"

// A game may change something on every frame, and a failing script may be slow.
#define TIME_BETWEEN_RETRIES (500 * NG_MILLISECOND)

typedef struct {
  ng_change change;
  int64_t now, elapsed;
} poller;

static bool has_settled_change(poller *p, ng_watch *watch) {
  return watch && ng_watch_poll(&p->change.ng->watcher, watch, p->now, p->elapsed);
}

static bool should_retry(poller *p, ng_failure *failure) {
  namegen *ng = p->change.ng;
  if (!ng_is_worth_retrying(ng, failure)) return false;
  if (!p->change.is_news && p->now < failure->retry_time) return false;
  NG_SET(&ng->journal, failure->retry_time, p->now + TIME_BETWEEN_RETRIES);
  return true;
}

static void poll_folder(poller *p, ng_mod_folder *folder) {
  if (has_settled_change(p, folder->watch) || should_retry(p, &folder->failure)) {
    ng_rescan(&p->change, folder, NG_POLLING);
  }
}

static void poll_pack(poller *p, ng_pack *pack) {
  if (pack->mod_folder) poll_folder(p, pack->mod_folder);
  if (pack->state == NG_UNLOADED) return;
  bool is_due = pack->mod && pack->mod->is_due;
  NG_EACH(ng_source, source, pack->watched) is_due |= has_settled_change(p, source->watch);
  if (is_due || should_retry(p, &pack->failure) || should_retry(p, &pack->left_out))
    ng_rebuild_pack(&p->change, pack, NG_POLLING);
}

void ng_restart_polling(namegen *ng) {
  ng->mods->last_poll = ng_now(ng);
}

namegen_status namegen_poll(namegen *ng, const namegen_report **report) {
  if (report) *report = NULL;
  NG_ENTER(ng);
  ng_refuse_in_script(ng, "poll");
  poller p = {ng_change_for(ng), .now = ng_now(ng)};
  p.elapsed = p.now > ng->mods->last_poll ? p.now - ng->mods->last_poll : 0;
  ng->mods->last_poll = p.now;
  NG_EACH(ng_pack, pack, *ng_all_packs(ng)) poll_pack(&p, pack);
  if (!p.change.is_news) return ng_leave(ng);
  ng_review(&p.change);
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
    if (pack == mod || (rescans && pack->mod->is_due)) reload_pack(change, pack);
  }
}

namegen_status namegen_reload(namegen *ng, namegen_text name, const namegen_report **report,
                              bool *news) {
  if (report) *report = NULL;
  if (news) *news = false;
  NG_ENTER(ng);
  ng_refuse_in_script(ng, "reload");
  ng_change change = ng_change_for(ng);
  if (name.bytes) {
    ng_pack *pack = ng_require_pack(ng, name);
    (pack->mod ? reload_mod : reload_pack)(&change, pack);
  } else {
    NG_EACH(ng_pack, pack, *ng_all_packs(ng)) reload_pack(&change, pack);
  }
  ng_review(&change);
  namegen_status status = ng_leave_with_report(&change, report);
  if (news) *news = change.is_news;
  return status;
}
