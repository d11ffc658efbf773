// Makes nodes of a pattern that a request gives in place of an id.
#ifndef NG_CATALOG_PATTERN_H
#define NG_CATALOG_PATTERN_H

#include "format/document/document.h"

typedef enum {
  NG_SOUND_PATTERN,
  NG_LACKS_STEP, // It can be drawn, and that step does nothing.
  NG_LACKS_ID,
  NG_BROKEN_PATTERN, // It has no nodes.
} ng_pattern_flaw;

typedef struct {
  ng_generator generator;
  uint64_t version; // It changes when an expression in it becomes an id, or stops being one.
  ng_pattern_flaw flaw;
} ng_request_pattern;

// Its nodes live in `pool`. If it must be sound, a flaw fails the call.
ng_request_pattern ng_read_request_pattern(namegen *ng, ng_pool *pool, namegen_text pattern,
                                           bool must_be_sound);
// The set of the definition's expressions whose whole text is an id, which makes them plain
// references.
ng_map ng_find_plain_expressions(namegen *ng, const ng_definition *definition);

#endif
