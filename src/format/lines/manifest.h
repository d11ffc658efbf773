// A mod's mod.conf: `key = value` lines, as in Luanti.
#ifndef NG_MANIFEST_H
#define NG_MANIFEST_H

#include "base/diagnostics.h"

typedef struct {
  namegen_text name, key; // As spelled, and folded.
  uint32_t line;
  bool is_optional;
} ng_dependency;

typedef struct {
  namegen_text name; // Absent if it gives none.
  NG_ARRAY(ng_dependency) dependencies;
  ng_buffer description;
} ng_manifest;

ng_manifest ng_read_manifest(ng_pool *pool, ng_pool *scratch, namegen_text bytes, namegen_text path,
                             ng_diagnostics *diagnostics);

#endif
