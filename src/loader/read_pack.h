// Decides what a path holds, and reads that: one file, a plain folder, a mod or a translation.
#ifndef NG_READ_PACK_H
#define NG_READ_PACK_H

#include "loader/read_files.h"

ng_pack_files ng_read_pack(const ng_build *build, ng_path path);
ng_pack_files ng_read_translation(const ng_build *build, ng_path folder);

#endif
