// Calls to the host's file system.
#ifndef NG_FILES_H
#define NG_FILES_H

#include "files/path.h"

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
// A path as a caller gave it: relative to `base`, or to the working folder if that is NULL.
ng_path ng_path_from(const namegen_files *files, ng_pool *pool, const ng_path *base,
                     namegen_text given);

#endif
