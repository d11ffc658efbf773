#include "library/watch.h"

#include "base/random.h"
#include "base/system.h"

#define SWEEP_TIME (500 * NG_MILLISECOND)
#define SETTLING_TIME (100 * NG_MILLISECOND)
// A file that is rewritten without pause is taken as it stands after this long.
#define PATIENCE (300 * NG_MILLISECOND)
// Two writes this close may get one stamp. FAT counts time in steps of two seconds.
#define FINE_STAMP_GRAIN (50 * NG_MILLISECOND)
#define COARSE_STAMP_GRAIN (3 * NG_SECOND)

// Work that saw a path in two states is out of date whichever of them lasts.
#define TWO_STATES UINT64_C(0)

static int64_t clock_of(const ng_watcher *watcher) {
  return watcher->host->clock(watcher->host->user);
}

static uint64_t stamp_of(const namegen_stat *stat) {
  uint64_t stamp = ng_derive(stat->type, stat->size);
  return ng_derive(ng_derive(stamp, (uint64_t)stat->modified), stat->revision);
}

static bool is_older_than(const namegen_stat *stat, int64_t age) {
  return stat->modified > 0 && stat->modified < ng_system_time() - age;
}

// Whether any write from now on must change the stamp. The second test serves files dated in the
// future, which never look old.
static bool can_trust(const ng_watcher *watcher, const ng_sighting *s) {
  const namegen_stat *stat = &s->stat;
  if (stat->type == NAMEGEN_MISSING || stat->type == NAMEGEN_OTHER) return true;
  if (!stat->revision && (stat->type == NAMEGEN_FOLDER || stat->modified == 0)) return false;
  int64_t grain = stat->revision ? FINE_STAMP_GRAIN : COARSE_STAMP_GRAIN;
  return is_older_than(stat, grain) || clock_of(watcher) - s->stamp_since >= grain;
}

static uint64_t read_state(const ng_watcher *watcher, ng_pool *pool, ng_content *content) {
  const namegen_files *files = &watcher->host->files;
  const ng_sighting *s = content->sighting;
  if (content->io.status == NAMEGEN_OK && s->stat.type == NAMEGEN_FILE) {
    content->io = ng_read(files, pool, s->path, s->stat.size, &content->bytes);
  } else if (content->io.status == NAMEGEN_OK && s->stat.type == NAMEGEN_FOLDER) {
    content->io = ng_list(files, pool, s->path, &content->names);
  }
  if (content->io.status != NAMEGEN_OK) return ng_mix(content->io.status);
  uint64_t state = ng_hash(s->stat.type, content->bytes);
  for (size_t i = 0; i < content->names.count; i++) state = ng_hash(state, content->names.items[i]);
  return state;
}

static ng_content look(const ng_watcher *watcher, ng_pool *pool, ng_sighting *s) {
  ng_content content = {.sighting = s,
                        .io = ng_stat(&watcher->host->files, pool, s->path, &s->stat)};
  if (s->stamp != stamp_of(&s->stat) || content.io.status != NAMEGEN_OK) s->is_trusted = false;
  if (s->is_trusted) return content;
  if (s->stamp != stamp_of(&s->stat)) s->stamp_since = clock_of(watcher);
  s->stamp = stamp_of(&s->stat);
  bool will_trust = can_trust(watcher, s);
  uint64_t state = read_state(watcher, pool, &content);
  if (state != s->state) s->state_since = clock_of(watcher);
  s->state = state;
  s->is_trusted = will_trust && content.io.status == NAMEGEN_OK;
  return content;
}

ng_watch *ng_watch_new(ng_pool *parent, uint64_t serial) {
  ng_pool *pool = ng_pool_new(parent);
  ng_watch *watch = NG_NEW(pool, ng_watch);
  watch->pool = pool;
  watch->credit = (int64_t)ng_below(ng_mix(serial), SWEEP_TIME);
  return watch;
}

const ng_sighting *ng_find_sighting(const ng_watch *watch, ng_path path) {
  return watch ? ng_map_get(&watch->by_path, path.access) : NULL;
}

ng_content ng_watch_path(const ng_watcher *watcher, ng_watch *watch, ng_pool *pool, ng_path path,
                         const ng_sighting *known) {
  ng_sighting *s = ng_map_get(&watch->by_path, path.access);
  if (s) {
    s->is_trusted = false;
    ng_content again = look(watcher, pool, s);
    if (s->state != s->built) s->built = TWO_STATES;
    return again;
  }
  s = NG_NEW(watch->pool, ng_sighting);
  if (known && known->state == known->built) *s = *known;
  s->path = ng_path_copy(watch->pool, path);
  s->product = NULL;
  ng_content content = look(watcher, pool, s);
  s->built = s->state;
  s->had_bytes = s->stat.type == NAMEGEN_FILE && content.io.status == NAMEGEN_OK &&
                 (content.bytes.bytes ? content.bytes.length > 0 : s->had_bytes);
  NG_PUSH(watch->pool, watch->sightings, s);
  *ng_map_at(watch->pool, &watch->by_path, s->path.access) = s;
  return content;
}

static bool has_changed(const ng_watcher *watcher, ng_sighting *s) {
  look(watcher, watcher->scratch, s);
  ng_pool_clear(watcher->scratch);
  return s->state != s->built;
}

static bool has_stood_still(const ng_sighting *s, int64_t now) {
  return now - s->state_since >= SETTLING_TIME && now - s->stamp_since >= SETTLING_TIME;
}

static bool has_settled(const ng_watch *watch, const ng_sighting *s, int64_t now) {
  if (has_stood_still(s, now)) return true;
  if (s->stat.type != NAMEGEN_FILE || s->stat.size == 0) return false;
  return now - watch->stirred_since >= PATIENCE ||
         (s->stat.revision && is_older_than(&s->stat, SETTLING_TIME));
}

static void stir(ng_watch *watch, int64_t now) {
  if (!watch->is_stirred) watch->stirred_since = now;
  watch->is_stirred = true;
}

bool ng_watch_look(const ng_watcher *watcher, ng_watch *watch, int64_t now) {
  for (size_t i = 0; i < watch->sightings.count && !watch->is_stirred; i++) {
    if (has_changed(watcher, watch->sightings.items[i])) stir(watch, now);
  }
  return watch->is_stirred;
}

bool ng_watch_look_under(const ng_watcher *watcher, ng_watch *watch, ng_path folder) {
  for (size_t i = 0; i < watch->sightings.count; i++) {
    ng_sighting *s = watch->sightings.items[i];
    if (!ng_is_within(s->path.access, folder.access)) continue;
    s->is_trusted = false;
    if (has_changed(watcher, s)) return true;
  }
  return false;
}

static void sweep(const ng_watcher *watcher, ng_watch *watch, int64_t now, int64_t elapsed) {
  watch->credit += (elapsed < SWEEP_TIME ? elapsed : SWEEP_TIME) * (int64_t)watch->sightings.count;
  for (; watch->credit >= SWEEP_TIME; watch->credit -= SWEEP_TIME) {
    if (has_changed(watcher, watch->sightings.items[watch->next])) stir(watch, now);
    watch->next = (watch->next + 1) % watch->sightings.count;
  }
}

bool ng_watch_poll(const ng_watcher *watcher, ng_watch *watch, int64_t now, int64_t elapsed) {
  if (!watch->is_stirred) sweep(watcher, watch, now, elapsed);
  if (!watch->is_stirred) return false;
  bool is_changed = false, is_settled = true;
  for (size_t i = 0; i < watch->sightings.count; i++) {
    if (!has_changed(watcher, watch->sightings.items[i])) continue;
    is_changed = true;
    is_settled &= has_settled(watch, watch->sightings.items[i], now);
  }
  watch->is_stirred = is_changed;
  return is_changed && is_settled;
}

// A folder is listed before its entries are read, so one may have moved in between.
static bool is_torn(const ng_watcher *watcher, ng_watch *watch) {
  for (size_t i = 0; i < watch->sightings.count; i++) {
    ng_sighting *s = watch->sightings.items[i];
    if (!s->had_bytes && has_changed(watcher, s)) return true;
  }
  return false;
}

// A file that has gone shows as a change in its folder's names, or as a missing path.
bool ng_is_premature(const ng_watcher *watcher, ng_watch *watch, ng_watch *newer, int64_t now) {
  bool is_premature = false;
  for (size_t i = 0; watch && i < watch->sightings.count; i++) {
    ng_sighting *before = watch->sightings.items[i];
    const ng_sighting *after = ng_find_sighting(newer, before->path);
    if (!after || after->built == before->built || after->had_bytes) continue;
    if (after->built == before->state && has_stood_still(before, now)) continue;
    stir(watch, now);
    is_premature = true;
  }
  return is_premature || is_torn(watcher, newer);
}
