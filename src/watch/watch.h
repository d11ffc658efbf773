// Remembers the files and folders that a piece of work read, and notices when they change.
#ifndef NG_WATCH_H
#define NG_WATCH_H

#include "files/zip_files.h"

typedef struct ng_watch ng_watch;

// How watches reach the host's files and clock.
typedef struct {
  const namegen_options *host;
  ng_pool *scratch; // Cleared after each look at a path.
  ng_zip_files *zips;
} ng_watcher;

static inline int64_t ng_clock_of(const ng_watcher *watcher) {
  return watcher->host->clock(watcher->host->user);
}

typedef struct {
  ng_io io;
  namegen_file_type type;
  namegen_text bytes; // Of a file.
  ng_texts names;     // In a folder.
} ng_content;

// How to get what is made from a file, such as its document, without making it again.
typedef struct {
  const ng_watch *previous; // The last watch of the same work. May be NULL.
  uint64_t inputs;          // A hash of all that the product depends on, besides the file's bytes.
  bool trusts_stamps;       // A file whose stamp is as before isn't even read.
} ng_reuse;

ng_watch *ng_watch_new(ng_pool *parent);
ng_pool *ng_watch_pool(const ng_watch *watch);

// ---- While the work is done ----

// Reads the file or lists the folder at `path`, into `pool`, and watches it from now on.
ng_content ng_watch_path(const ng_watcher *watcher, ng_watch *watch, ng_pool *pool, ng_path path);
// The same, but `*product` is what was made of the file last time if that still holds, or NULL.
ng_content ng_watch_reusing(const ng_watcher *watcher, ng_watch *watch, ng_pool *pool, ng_path path,
                            ng_reuse reuse, const void **product);
// Keeps what was made of a watched file, and the pool that it lives in, for the next time.
void ng_keep_product(ng_watch *watch, ng_path path, uint64_t inputs, const void *product,
                     ng_pool *pool);

// ---- What the work saw ----

typedef NG_ARRAY(ng_path) ng_paths;

// Returns false if the path isn't watched.
bool ng_watched_type(const ng_watch *watch, ng_path path, namegen_file_type *type);
// Of each file's path and contents.
uint64_t ng_hash_watched_files(uint64_t seed, const ng_watch *watch);

// ---- Looking for changes ----

// Looks at every path now. True if any has changed, which the next polls will follow up.
bool ng_watch_look(const ng_watcher *watcher, ng_watch *watch, int64_t now);
// Reads all that is watched at or under `folder`, whatever its stamps say. True if any has changed.
bool ng_watch_look_under(const ng_watcher *watcher, ng_watch *watch, ng_path folder);
bool ng_watch_is_dirty(const ng_watch *watch);
// Whether it is dirty, and what has changed has stood still for a while. `watch` may be NULL.
bool ng_watch_has_settled(const ng_watch *watch, int64_t now);
// Whether `newer` caught an editor in the middle of a save: it lacks something that hasn't been
// gone for long, or a folder changed while it was being read. If so, `watch` stays dirty until the
// save is over.
bool ng_is_mid_save(const ng_watcher *watcher, ng_watch *watch, ng_watch *newer, int64_t now);

// ---- A round of the sweep: one look at each path ----

size_t ng_watch_size(const ng_watch *watch);
void ng_watch_rewind(ng_watch *watch);
bool ng_watch_is_swept(const ng_watch *watch);
// Looks at the next path. True if it isn't as it was last seen.
bool ng_watch_step(const ng_watcher *watcher, ng_watch *watch, int64_t now);
// Goes on where the watch that it replaces left off, so that reloads can't keep a round from
// ending.
void ng_watch_take_over(ng_watch *watch, const ng_watch *older);

#endif
