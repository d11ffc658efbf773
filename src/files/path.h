// Paths, by their spelling alone.
#ifndef NG_PATH_H
#define NG_PATH_H

#include "base/text.h"

// The texts end in a NUL. A path hands its rules on links down to its children.
typedef struct {
  namegen_text shown;  // As the caller gave it, for diagnostics.
  namegen_text access; // Absolute where it can be, so that the game may change its working folder.
  namegen_text boundary; // If present, the real folder outside which it isn't read or listed.
  bool follows_links;    // The game trusts its links, so it never gets a boundary.
} ng_path;

bool ng_is_absolute(namegen_text path);
// It leaves a lone one, which is the root.
namegen_text ng_without_last_separators(namegen_text path);
namegen_text ng_join_path(ng_pool *pool, namegen_text folder, namegen_text name);
// Drops `.`, repeated separators, and each `..` with the part before it.
namegen_text ng_simplify_path(ng_pool *pool, namegen_text path);
// Whether a real path is that real folder, or lies under it.
bool ng_is_within(namegen_text path, namegen_text folder);
// Whether the path stays under the folder that it is relative to.
bool ng_stays_inside(namegen_text path);

ng_path ng_path_child(ng_pool *pool, ng_path folder, namegen_text name);
ng_path ng_path_copy(ng_pool *pool, ng_path path);
bool ng_is_same_path(ng_path a, ng_path b);

namegen_text ng_base_name(namegen_text path);
namegen_text ng_stem(namegen_text name);
namegen_text ng_extension(namegen_text name); // Without its dot.

#endif
