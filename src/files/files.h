// Paths, and calls to the host's file system.
#ifndef NG_FILES_H
#define NG_FILES_H

#include "base/text.h"

// The texts end in a NUL. A path hands its rules on links down to its children.
typedef struct {
  namegen_text shown;  // As the caller gave it, for diagnostics.
  namegen_text access; // Absolute where it can be, so that the game may change its working folder.
  namegen_text boundary; // If present, the real folder outside which it isn't read or listed.
  bool follows_links;    // The game trusts its links, so it never gets a boundary.
} ng_path;

typedef struct {
  namegen_status status;
  namegen_text cause;
} ng_io;

// For our own file systems: answers with any status, and returns whether that is success.
bool ng_reply_with(namegen_reply *reply, ng_io io);
// Hidden files, editors' backup and lock files, and the folder that macOS adds to its zips.
bool ng_is_passed_over(namegen_text name);

ng_io ng_stat(const namegen_files *files, ng_pool *pool, ng_path path, namegen_stat *stat);
// In byte order, without the names that are passed over.
ng_io ng_list(const namegen_files *files, ng_pool *pool, ng_path path, ng_texts *names);
ng_io ng_read(const namegen_files *files, ng_pool *pool, ng_path path, uint64_t expected_size,
              namegen_text *bytes);

// The canonical path of the file that `path` leads to, even if there is no such file yet.
namegen_text ng_real_path(const namegen_files *files, ng_pool *pool, ng_path path);
// Drops `.`, repeated separators, and each `..` with the part before it.
namegen_text ng_simplify_path(ng_pool *pool, namegen_text path);
// Whether a real path is that real folder, or lies under it.
bool ng_is_within(namegen_text path, namegen_text folder);
// Whether the path, by its spelling alone, stays under the folder that it is relative to.
bool ng_stays_inside(namegen_text path);

// A path as a caller gave it: relative to `base`, or to the working folder if that is NULL.
ng_path ng_path_from(const namegen_files *files, ng_pool *pool, const ng_path *base,
                     namegen_text given);
ng_path ng_path_child(ng_pool *pool, ng_path folder, namegen_text name);
ng_path ng_path_copy(ng_pool *pool, ng_path path);
bool ng_is_same_path(ng_path a, ng_path b);

namegen_text ng_base_name(namegen_text path);
namegen_text ng_stem(namegen_text name);
namegen_text ng_extension(namegen_text name); // Without its dot.

#endif
