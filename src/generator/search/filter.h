// What a request asks of a name, beyond its generator's own rules.
#ifndef NG_FILTER_H
#define NG_FILTER_H

#include "base/matcher.h"
#include "base/name_set.h"
#include "base/unicode.h"
#include "generator/node/outcome.h"

// Zeroed, it passes everything.
typedef struct {
  uint32_t min_length, max_length;
  namegen_text start; // Folded.
  const ng_matcher *blocked;
  ng_name_set *taken;
  uint64_t taken_serial; // Tells this set from any other, even one that had its address.
} ng_filter;

// Whether it asks for a length or a prefix, and whether two ask for the same ones.
static inline bool ng_has_shape(const ng_filter *filter) {
  return filter->min_length || filter->max_length || filter->start.length;
}

static inline bool ng_has_same_shape(const ng_filter *a, const ng_filter *b) {
  return a->min_length == b->min_length && a->max_length == b->max_length &&
         ng_equal(a->start, b->start);
}

// Tests all but whether the name is taken. If it passes and there is a set of taken names,
// `*folded` is the name to look for there.
ng_outcome ng_filter_name(const ng_filter *filter, namegen_text name, ng_fold_space *space,
                          namegen_text *folded);

#endif
