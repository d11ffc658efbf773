// Decides which packs to read again, and when. A reference only ever leads to an earlier pack, so
// one pass in pack order settles everything.
#include "base/system.h"
#include "library/call.h"
#include "library/mods.h"
#include "library/pack.h"

// A game may change something on every frame, and a failing script may be slow.
#define TIME_BETWEEN_RETRIES (500 * NG_MILLISECOND)

typedef struct {
  ng_change change;
  ng_watcher watcher;
  int64_t now, elapsed;
} poller;

static bool has_settled_change(poller *p, ng_watch *watch) {
  return watch && ng_watch_poll(&p->watcher, watch, p->now, p->elapsed);
}

static bool deserves_retry(poller *p, ng_pack *pack) {
  namegen *ng = p->change.ng;
  if (!pack->failure.hash || !pack->failure.may_pass || pack->failure.change == ng->last_change)
    return false;
  if (!p->change.is_news && p->now < pack->failure.retry_time) return false;
  NG_SET(&ng->journal, pack->failure.retry_time, p->now + TIME_BETWEEN_RETRIES);
  return true;
}

static void poll_pack(poller *p, ng_pack *pack) {
  if (pack->is_unloaded) return;
  if (pack->role == NG_MODS) {
    if (has_settled_change(p, pack->watch) || deserves_retry(p, pack))
      ng_rescan(&p->change, pack, NG_POLLING);
    return;
  }
  bool is_due = pack->is_due;
  NG_EACH(ng_part, part, pack->sources) is_due |= has_settled_change(p, part->watch);
  if (is_due || deserves_retry(p, pack)) ng_rebuild_pack(&p->change, pack, NG_POLLING);
}

namegen_status namegen_poll(namegen *ng, const namegen_report **report) {
  if (report) *report = NULL;
  NG_ENTER(ng);
  ng_refuse_in_script(ng, "poll");
  poller p = {ng_change_for(ng), ng_watcher_of(ng), .now = ng->host.clock(ng->host.user)};
  p.elapsed = p.now > ng->last_poll ? p.now - ng->last_poll : 0;
  ng->last_poll = p.now;
  NG_EACH(ng_pack, pack, ng->packs) poll_pack(&p, pack);
  if (!p.change.is_news) return ng_leave(ng);
  ng_review(&p.change);
  return ng_leave_with_report(&p.change, report);
}

static void reload_pack(ng_change *change, ng_pack *pack) {
  if (pack->role == NG_MODS) {
    ng_rescan(change, pack, NG_RELOADING);
  } else if (!pack->is_unloaded && pack->sources.next != &pack->sources) {
    ng_rebuild_pack(change, pack, NG_RELOADING);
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
    ng_pack *pack = ng_find_pack(ng, name);
    if (!pack || pack->is_unloaded) ng_fail_unknown_pack(ng, name);
    (pack->role == NG_MOD ? ng_reload_mod : reload_pack)(&change, pack);
  } else {
    NG_EACH(ng_pack, pack, ng->packs) reload_pack(&change, pack);
  }
  ng_review(&change);
  namegen_status status = ng_leave_with_report(&change, report);
  if (news) *news = change.is_news;
  return status;
}
