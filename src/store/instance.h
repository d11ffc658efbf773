// An instance: what every room shares, and a pointer to each room's own state.
#ifndef NG_INSTANCE_H
#define NG_INSTANCE_H

#include "generator/node/node.h"
#include "store/journal.h"
#include "watch/watch.h"

struct namegen {
  ng_scope scope; // First, so that a scope leads back to its instance.
  size_t depth;   // Of calls in progress. A script's calls are inside the one that loads it.
  namegen_options host;
  ng_heap heap;
  ng_pool pool;
  ng_journal journal;
  ng_zip_files zips; // The host's files, with zips as folders.
  ng_watcher watcher;
  uint64_t serial;

  struct ng_calls *calls;         // store/
  struct ng_symbols *symbols;     // store/
  struct ng_packs *packs;         // store/
  struct ng_questions *questions; // store/. Those of the source that is being read, or NULL.
  struct ng_catalog *catalog;     // catalog/
  struct ng_targets *targets;     // catalog/
  namegen_stream *sequence;       // request/. The running script's, while there is one.
  const struct ng_build *build;   // loader/. What the running script adds to, or NULL.
  struct ng_mods *mods;           // mods/
};

// A number above all earlier ones, to order things and tell them apart.
static inline uint64_t ng_next_serial(namegen *ng) {
  return ++ng->serial;
}

static inline int64_t ng_now(const namegen *ng) {
  return ng_clock_of(&ng->watcher);
}

#endif
