// Remembers the files and folders that a piece of work read, and notices when they change.
#ifndef NG_WATCH_H
#define NG_WATCH_H

#include "base/files.h"
#include "base/map.h"

typedef struct {
  const namegen_options *host;
  ng_pool *scratch; // Cleared after each look.
} ng_watcher;

// A path's state is a hash of what is there: a file's bytes, a folder's names, or why neither.
typedef struct {
  ng_path path;
  namegen_stat stat;
  uint64_t built; // The state that the work saw.
  uint64_t state; // The latest.
  uint64_t stamp; // A hash of `stat`.
  int64_t state_since, stamp_since;
  bool is_trusted; // While the stamp stays, so does the state.
  bool had_bytes;  // The work saw a file that wasn't empty.
  const void
      *product; // What the work made of it, for the next time, and what else that depended on.
  uint64_t recipe;
} ng_sighting;

typedef struct {
  ng_pool *pool;
  NG_ARRAY(ng_sighting *) sightings;
  ng_map by_path;
  size_t next;    // To look at.
  int64_t credit; // Time that has passed and isn't yet spent on looking.
  bool is_stirred;
  int64_t stirred_since;
} ng_watch;

typedef struct {
  ng_sighting *sighting;
  ng_io io;
  namegen_text bytes;
  ng_texts names;
} ng_content;

// `serial` tells watches apart, so that they don't all do their looking on the same frame.
ng_watch *ng_watch_new(ng_pool *parent, uint64_t serial);
const ng_sighting *ng_find_sighting(const ng_watch *watch, ng_path path);

// Reads the file or lists the folder at `path`, into `pool`, and watches it from now on. If `known`
// shows that a file hasn't changed, it isn't read.
ng_content ng_watch_path(const ng_watcher *watcher, ng_watch *watch, ng_pool *pool, ng_path path,
                         const ng_sighting *known);

// Looks at every path now. True if any has changed, which the next polls will follow up.
bool ng_watch_look(const ng_watcher *watcher, ng_watch *watch, int64_t now);
// Reads all that is watched at or under `folder`, whatever its stamps say. True if any has changed.
bool ng_watch_look_under(const ng_watcher *watcher, ng_watch *watch, ng_path folder);
// Looks at as many paths as `elapsed` pays for. True when there is a change, and it has settled.
bool ng_watch_poll(const ng_watcher *watcher, ng_watch *watch, int64_t now, int64_t elapsed);
// Whether `newer` caught an editor in the middle of a save: it lacks something that hasn't been
// gone for long, or a folder changed while it was being read. If so, `watch` will poll true again
// once that has settled.
bool ng_is_premature(const ng_watcher *watcher, ng_watch *watch, ng_watch *newer, int64_t now);

#endif
