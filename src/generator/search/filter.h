// What a request asks of a name, beyond its generator's own rules.
#ifndef NG_FILTER_H
#define NG_FILTER_H

#include "base/matcher.h"
#include "base/name_set.h"
#include "base/unicode.h"
#include "generator/listing/shape.h"
#include "generator/node/outcome.h"

// Zeroed, it passes everything.
typedef struct {
  ng_shape shape;
  const ng_matcher *blocked;
  uint64_t blocked_version; // Changes with what is blocked. 0 if nothing is.
  ng_name_set *taken;
  uint64_t taken_serial; // Tells this set from any other, even one that had its address.
  bool only_tests;       // A name that passes doesn't become taken.
  bool ignores_distance; // That the taken names have.
  struct ng_avoided *avoided;
} ng_filter;

static inline bool ng_keeps_distance(const ng_filter *filter) {
  return filter->taken && filter->taken->distance && !filter->ignores_distance;
}

// Sets of taken names come and go without end, so they take turns at a few keys. What is cached
// under one must check the set's serial, and the version of the blocked text.
static inline void ng_add_filter_to_key(ng_key *key, const ng_filter *filter) {
  enum { TURNS = 8 };
  ng_add_shape_to_key(key, filter->shape);
  ng_add_number_to_key(key, filter->taken ? 1 + filter->taken_serial % TURNS : 0);
}

// Tests all but its parts, and whether it is taken. If it passes and there is a set of taken names,
// `*folded` is the name to look for there.
ng_outcome ng_filter_name(const ng_filter *filter, namegen_text name, ng_fold_space *space,
                          namegen_text *folded);

#endif
