// What a request asks of a name's text. A new filter of that kind is a field of ng_shape, and goes
// in each function here. Otherwise requests skip it, or what is cached for one shape serves
// another.
#ifndef NG_SHAPE_H
#define NG_SHAPE_H

#include "base/cache.h"

// Zeroed, any name has it.
typedef struct {
  uint32_t min_length, max_length;
  namegen_text start; // Folded.
} ng_shape;

static inline bool ng_is_any_shape(ng_shape shape) {
  return !(shape.min_length | shape.max_length | shape.start.length);
}

static inline void ng_add_shape_to_key(ng_key *key, ng_shape shape) {
  ng_add_number_to_key(key, (uint64_t)shape.min_length << 32 | shape.max_length);
  ng_add_text_to_key(key, shape.start);
}

// Its prefix is as the caller spelled it, and is yet to be folded.
static inline ng_shape ng_shape_asked_by(const namegen_request *request) {
  return (ng_shape){request->min_length, request->max_length, request->starts_with};
}

#endif
