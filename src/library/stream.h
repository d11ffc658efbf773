// Sequences of requests, and the names that a unique one has given.
#ifndef NG_STREAM_H
#define NG_STREAM_H

#include "base/random.h"
#include "library/state.h"

// With an absent seed, the sequence starts anywhere, and keys are as for the seed 0.
void ng_stream_seed(namegen_stream *stream, namegen_text seed);
// A stream in the call's result pool, which the call hands over when it leaves.
namegen_stream *ng_stream_new(namegen *ng, bool is_unique);

// The stream that a request names, or the default. Fails if it can't serve the request.
namegen_stream *ng_stream_for(namegen *ng, namegen_stream *stream, namegen_text key);

static inline uint64_t ng_step_dice(const namegen_stream *stream, uint64_t steps_ahead) {
  return ng_derive(stream->seed, stream->step + steps_ahead);
}

static inline uint64_t ng_key_dice(const namegen_stream *stream, uint64_t id_hash,
                                   namegen_text key) {
  return ng_hash(ng_derive(stream->key_seed, id_hash), key);
}

// Makes the filter refuse and take names: the stream's if it is unique, which a failure of the call
// gives back, or else those of a set that lasts for this call.
void ng_require_unique(namegen *ng, namegen_stream *stream, ng_filter *filter);

#endif
