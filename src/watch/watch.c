#include "watch/watch.h"

#include "base/map.h"
#include "base/random.h"
#include "files/system.h"

#define SETTLING_TIME (100 * NG_MILLISECOND)
// A file that is rewritten without pause is taken as it stands after this long.
#define LONGEST_WAIT (300 * NG_MILLISECOND)
// Two writes this close may get one stamp. FAT counts time in steps of two seconds.
#define FINE_STAMP_RESOLUTION (50 * NG_MILLISECOND)
#define COARSE_STAMP_RESOLUTION (3 * NG_SECOND)

// For a path that changed between two reads by the same work. It equals no real state, so the work
// is always done again.
#define TWO_STATES UINT64_C(0)

// A path's state is a hash of what is there: a file's bytes, a folder's names, or why neither could
// be read. Its stamp is a hash of its `stat`, which is far cheaper to get.
typedef struct {
  ng_path path;
  namegen_stat stat;
  uint64_t used_state; // When the work read it.
  uint64_t state, stamp;
  int64_t state_since, stamp_since;
  bool is_zipped;  // It is a zip's top folder, or lies in one.
  bool is_trusted; // The state can't change unless the stamp does.
  bool had_bytes;  // The work saw a file that wasn't empty.
  const void *product;
  uint64_t inputs; // Of the product.
} watched_path;

struct ng_watch {
  ng_pool *pool;
  NG_ARRAY(watched_path *) paths;
  ng_map by_path;
  ng_watch *zipped; // The paths in zips, or NULL. Polls look only at the zips themselves.
  size_t next;      // To look at in this round.
  bool is_dirty;    // A change has been seen.
  int64_t dirty_since;
};

static uint64_t stamp_of(const namegen_stat *stat) {
  uint64_t stamp = ng_derive(stat->type, stat->size);
  return ng_derive(ng_derive(stamp, (uint64_t)stat->modified), stat->revision);
}

static bool is_older_than(const namegen_stat *stat, int64_t age) {
  return stat->modified > 0 && stat->modified < ng_system_time() - age;
}

// Whether any write from now on must change the stamp. The second test serves files dated in the
// future, which never look old.
static bool can_trust(const ng_watcher *watcher, const watched_path *seen) {
  const namegen_stat *stat = &seen->stat;
  if (stat->type == NAMEGEN_MISSING || stat->type == NAMEGEN_OTHER) return true;
  if (!stat->revision && (stat->type == NAMEGEN_FOLDER || stat->modified == 0)) return false;
  int64_t resolution = stat->revision ? FINE_STAMP_RESOLUTION : COARSE_STAMP_RESOLUTION;
  return is_older_than(stat, resolution) || ng_clock_of(watcher) - seen->stamp_since >= resolution;
}

static const namegen_files *files_of(const ng_watcher *watcher, const watched_path *seen) {
  return seen->is_zipped ? &watcher->zips->files : &watcher->host->files;
}

static uint64_t read_state(const ng_watcher *watcher, ng_pool *pool, const watched_path *seen,
                           ng_content *content) {
  const namegen_files *files = files_of(watcher, seen);
  if (content->io.status == NAMEGEN_OK && seen->stat.type == NAMEGEN_FILE) {
    content->io = ng_read(files, pool, seen->path, seen->stat.size, &content->bytes);
  } else if (content->io.status == NAMEGEN_OK && seen->stat.type == NAMEGEN_FOLDER) {
    content->io = ng_list(files, pool, seen->path, &content->names);
  }
  if (content->io.status != NAMEGEN_OK) return ng_mix(content->io.status);
  uint64_t state = ng_hash(seen->stat.type, content->bytes);
  for (size_t i = 0; i < content->names.count; i++) state = ng_hash(state, content->names.items[i]);
  return state;
}

static ng_content look(const ng_watcher *watcher, ng_pool *pool, watched_path *seen) {
  ng_content content = {.io = ng_stat(files_of(watcher, seen), pool, seen->path, &seen->stat)};
  content.type = seen->stat.type;
  if (seen->stamp != stamp_of(&seen->stat) || content.io.status != NAMEGEN_OK)
    seen->is_trusted = false;
  if (seen->is_trusted) return content;
  if (seen->stamp != stamp_of(&seen->stat)) seen->stamp_since = ng_clock_of(watcher);
  seen->stamp = stamp_of(&seen->stat);
  bool will_trust = can_trust(watcher, seen);
  uint64_t state = read_state(watcher, pool, seen, &content);
  if (state != seen->state) seen->state_since = ng_clock_of(watcher);
  seen->state = state;
  seen->is_trusted = will_trust && content.io.status == NAMEGEN_OK;
  return content;
}

ng_watch *ng_watch_new(ng_pool *parent) {
  ng_pool *pool = ng_pool_new(parent);
  ng_watch *watch = NG_NEW(pool, ng_watch);
  watch->pool = pool;
  return watch;
}

ng_pool *ng_watch_pool(const ng_watch *watch) {
  return watch->pool;
}

static watched_path *find_own(const ng_watch *watch, ng_path path) {
  return watch ? ng_map_get(&watch->by_path, path.access) : NULL;
}

static watched_path *find(const ng_watch *watch, ng_path path) {
  watched_path *zipped = watch ? find_own(watch->zipped, path) : NULL;
  return zipped ? zipped : find_own(watch, path);
}

// If `known` shows that a file hasn't changed, it isn't read.
static ng_content add_own_path(const ng_watcher *watcher, ng_watch *watch, ng_pool *pool,
                               ng_path path, const watched_path *known, bool is_zipped) {
  watched_path *seen = ng_map_get(&watch->by_path, path.access);
  if (seen) {
    seen->is_trusted = false;
    ng_content again = look(watcher, pool, seen);
    if (seen->state != seen->used_state) seen->used_state = TWO_STATES;
    return again;
  }
  seen = NG_NEW(watch->pool, watched_path);
  if (known && known->state == known->used_state && ng_equal(known->path.boundary, path.boundary))
    *seen = *known;
  seen->path = ng_path_copy(watch->pool, path);
  seen->product = NULL;
  seen->is_zipped = is_zipped;
  ng_content content = look(watcher, pool, seen);
  seen->used_state = seen->state;
  seen->had_bytes = seen->stat.type == NAMEGEN_FILE && content.io.status == NAMEGEN_OK &&
                    (content.bytes.bytes ? content.bytes.length > 0 : seen->had_bytes);
  NG_PUSH(watch->pool, watch->paths, seen);
  *ng_map_at(watch->pool, &watch->by_path, seen->path.access) = seen;
  return content;
}

// The zip may be replaced between the watch's read of it and the one that serves its entries.
static void add_zip(const ng_watcher *watcher, ng_watch *watch, ng_path zip) {
  if (!find_own(watch, zip)) {
    add_own_path(watcher, watch, watcher->scratch, zip, NULL, false);
    ng_pool_clear(watcher->scratch);
  }
  watched_path *seen = find_own(watch, zip);
  uint64_t served;
  if (ng_hash_zip(watcher->zips, zip, &served) && served != seen->used_state)
    seen->used_state = TWO_STATES;
}

static ng_content add_path(const ng_watcher *watcher, ng_watch *watch, ng_pool *pool, ng_path path,
                           const watched_path *known) {
  ng_path zip = ng_zip_around(watcher->zips, pool, path);
  if (!zip.access.bytes) return add_own_path(watcher, watch, pool, path, known, false);
  add_zip(watcher, watch, zip);
  if (!watch->zipped) watch->zipped = ng_watch_new(watch->pool);
  return add_own_path(watcher, watch->zipped, pool, path, NULL, true);
}

ng_content ng_watch_path(const ng_watcher *watcher, ng_watch *watch, ng_pool *pool, ng_path path) {
  return add_path(watcher, watch, pool, path, NULL);
}

ng_content ng_watch_reusing(const ng_watcher *watcher, ng_watch *watch, ng_pool *pool, ng_path path,
                            ng_reuse reuse, const void **product) {
  const watched_path *old = find(reuse.previous, path);
  if (old && (!old->product || old->inputs != reuse.inputs)) old = NULL;
  ng_content content = add_path(watcher, watch, pool, path, reuse.trusts_stamps ? old : NULL);
  *product = old && old->used_state == find(watch, path)->state ? old->product : NULL;
  return content;
}

void ng_keep_product(ng_watch *watch, ng_path path, uint64_t inputs, const void *product,
                     ng_pool *pool) {
  watched_path *seen = find(watch, path);
  ng_pool_share(watch->pool, pool);
  seen->product = seen->state == seen->used_state ? product : NULL;
  seen->inputs = inputs;
}

bool ng_watched_type(const ng_watch *watch, ng_path path, namegen_file_type *type) {
  const watched_path *seen = find(watch, path);
  if (seen) *type = seen->stat.type;
  return seen != NULL;
}

uint64_t ng_hash_watched_files(uint64_t seed, const ng_watch *watch) {
  for (size_t i = 0; i < watch->paths.count; i++) {
    const watched_path *seen = watch->paths.items[i];
    if (seen->stat.type != NAMEGEN_FILE) continue;
    seed = ng_derive(ng_hash(seed, seen->path.shown), seen->used_state);
  }
  return seed;
}

static bool has_changed(const ng_watcher *watcher, watched_path *seen) {
  look(watcher, watcher->scratch, seen);
  ng_pool_clear(watcher->scratch);
  return seen->state != seen->used_state;
}

static bool has_stood_still(const watched_path *seen, int64_t now) {
  return now - seen->state_since >= SETTLING_TIME && now - seen->stamp_since >= SETTLING_TIME;
}

static bool has_settled(const ng_watch *watch, const watched_path *seen, int64_t now) {
  if (has_stood_still(seen, now)) return true;
  if (seen->stat.type != NAMEGEN_FILE || seen->stat.size == 0) return false;
  return now - watch->dirty_since >= LONGEST_WAIT ||
         (seen->stat.revision && is_older_than(&seen->stat, SETTLING_TIME));
}

static void mark_dirty(ng_watch *watch, int64_t now) {
  if (!watch->is_dirty) watch->dirty_since = now;
  watch->is_dirty = true;
}

bool ng_watch_look(const ng_watcher *watcher, ng_watch *watch, int64_t now) {
  for (size_t i = 0; i < watch->paths.count && !watch->is_dirty; i++) {
    if (has_changed(watcher, watch->paths.items[i])) mark_dirty(watch, now);
  }
  return watch->is_dirty;
}

bool ng_watch_look_under(const ng_watcher *watcher, ng_watch *watch, ng_path folder) {
  for (size_t i = 0; i < watch->paths.count; i++) {
    watched_path *seen = watch->paths.items[i];
    bool is_its_zip =
        seen->stat.type == NAMEGEN_FILE && ng_is_within(folder.access, seen->path.access);
    if (!is_its_zip && !ng_is_within(seen->path.access, folder.access)) continue;
    seen->is_trusted = false;
    if (has_changed(watcher, seen)) return true;
  }
  return false;
}

size_t ng_watch_size(const ng_watch *watch) {
  return watch->paths.count;
}

void ng_watch_rewind(ng_watch *watch) {
  watch->next = 0;
}

bool ng_watch_is_swept(const ng_watch *watch) {
  return watch->next >= watch->paths.count;
}

void ng_watch_take_over(ng_watch *watch, const ng_watch *older) {
  watch->next = ng_watch_is_swept(older) ? watch->paths.count : older->next;
}

static bool differs_from_used(const ng_watch *watch) {
  for (size_t i = 0; i < watch->paths.count; i++) {
    if (watch->paths.items[i]->state != watch->paths.items[i]->used_state) return true;
  }
  return false;
}

bool ng_watch_step(const ng_watcher *watcher, ng_watch *watch, int64_t now) {
  watched_path *seen = watch->paths.items[watch->next];
  uint64_t last_state = seen->state;
  bool was_dirty = watch->is_dirty;
  if (has_changed(watcher, seen)) mark_dirty(watch, now);
  bool is_news = seen->state != last_state || watch->is_dirty != was_dirty;
  watch->next++;
  if (watch->is_dirty && ng_watch_is_swept(watch)) watch->is_dirty = differs_from_used(watch);
  return is_news;
}

bool ng_watch_is_dirty(const ng_watch *watch) {
  return watch->is_dirty;
}

bool ng_watch_has_settled(const ng_watch *watch, int64_t now) {
  if (!watch || !watch->is_dirty) return false;
  for (size_t i = 0; i < watch->paths.count; i++) {
    const watched_path *seen = watch->paths.items[i];
    if (seen->state != seen->used_state && !has_settled(watch, seen, now)) return false;
  }
  return true;
}

// A folder is listed before its entries are read, so one may have moved in between.
static bool changed_while_read(const ng_watcher *watcher, ng_watch *watch) {
  for (size_t i = 0; i < watch->paths.count; i++) {
    watched_path *seen = watch->paths.items[i];
    if (!seen->had_bytes && has_changed(watcher, seen)) return true;
  }
  return false;
}

// A file that has gone shows as a change in its folder's names, or as a missing path.
bool ng_is_mid_save(const ng_watcher *watcher, ng_watch *watch, ng_watch *newer, int64_t now) {
  bool is_mid_save = false;
  for (size_t i = 0; watch && i < watch->paths.count; i++) {
    watched_path *before = watch->paths.items[i];
    const watched_path *after = find_own(newer, before->path);
    if (!after || after->used_state == before->used_state || after->had_bytes) continue;
    if (after->used_state == before->state && has_stood_still(before, now)) continue;
    mark_dirty(watch, now);
    is_mid_save = true;
  }
  return is_mid_save || changed_while_read(watcher, newer);
}
