// What a stream holds, and the dice that it gives.
#ifndef NG_REQUEST_PRIVATE_H
#define NG_REQUEST_PRIVATE_H

#include "base/name_set.h"
#include "base/random.h"

struct namegen_stream {
  const namegen *owner;
  uint64_t seed, key_seed; // They differ only while no seed has been given.
  uint64_t step;
  uint64_t serial; // 0 unless it is unique.
  ng_name_set taken;
};

static inline uint64_t ng_step_dice(const namegen_stream *stream, uint64_t steps_ahead) {
  return ng_derive(stream->seed, stream->step + steps_ahead);
}

static inline uint64_t ng_key_dice(const namegen_stream *stream, uint64_t id_hash,
                                   namegen_text key) {
  return ng_hash(ng_derive(stream->key_seed, id_hash), key);
}

#endif
