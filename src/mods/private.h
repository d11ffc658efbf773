// Folders of mods, and their mods.
#ifndef NG_MODS_PRIVATE_H
#define NG_MODS_PRIVATE_H

#include "format/lines/manifest.h"
#include "store/records.h"
#include "watch/sweep.h"

// What a scan found out about one folder in a folder of mods.
typedef struct {
  namegen_text name, key; // As spelled, and folded.
  ng_path path;
  namegen_text real_path, manifest_path;
  ng_manifest manifest;
  bool has_names; // If not, it is never loaded, but other mods may depend on it.
  bool is_zipped;
  ng_map members; // The keys of a modpack's mods, at any depth.
  ng_diagnostics diagnostics;
} ng_mod_info;

// One reading of a folder of mods.
typedef struct {
  ng_pool *pool;
  ng_watch *watch;
  NG_ARRAY(ng_mod_info *) mods; // In load order.
  ng_map by_key;
  ng_diagnostics diagnostics;
} ng_scan;

typedef struct ng_mod_folder {
  ng_ring ring;
  ng_pack *marker; // An empty pack that holds its place. Its mods' packs follow that.
  ng_path path;
  namegen_text real_path;
  const ng_pack *opener; // The opened pack that loaded it, if any.
  ng_pool *options_pool; // Holds `only`.
  const namegen_list *only;
  bool no_scripts;
  const ng_scan *scan; // The last that could read the folder.
  ng_watch *watch;     // The last scan's, even if it couldn't.
  ng_failure failure;
} ng_mod_folder;

// What a pack has if it came from a folder of mods.
typedef struct ng_mod {
  ng_mod_folder *folder;
  const ng_mod_info *info;
  uint64_t faults; // A hash of what ng_check_manifest said when it was last read.
} ng_mod;

typedef struct ng_mods {
  ng_ring folders;
  int64_t last_poll; // When it returned.
  ng_sweep sweep;
  ng_watches watches;      // Valid during a poll, and kept so that an idle one allocates nothing.
  const namegen *original; // The instance that this one is a trial copy of, if any.
} ng_mods;

#endif
