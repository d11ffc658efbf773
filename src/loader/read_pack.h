// Finds and reads the data files at a path: one file, a plain folder, a mod or a translation.
#ifndef NG_READ_PACK_H
#define NG_READ_PACK_H

#include "loader/private.h"

typedef struct {
  NG_ARRAY(const ng_document *) documents; // Those with errors too.
  ng_map on_trial;    // The paths of the optional ones that have yet to load, as a set.
  uint64_t footprint; // Of all that was read.
  bool is_too_large;  // For its pack. It then has no documents.
  bool is_mod;
  ng_path script; // Absent if there is none.
  ng_paths translations;
} ng_pack_files;

ng_pack_files ng_read_pack(const ng_build *build, ng_path path);
ng_pack_files ng_read_translation(const ng_build *build, ng_path folder);
// Reads a file whatever its name. If it can't, it reports why, and the result is absent.
namegen_text ng_read_bytes(const ng_build *build, ng_path path);
// Reads text that stands for a file, into a pool of its own.
const ng_document *ng_read_text(namegen *ng, const ng_pack *pack, namegen_text filename,
                                namegen_text text, ng_diagnostics *diagnostics);

#endif
