// Sequences of requests, and the names that a unique one has given.
#ifndef NG_STREAM_H
#define NG_STREAM_H

#include "generator/search/filter.h"

// The sequence that requests without a stream use. With an absent seed it starts anywhere, and keys
// are as for the seed 0.
namegen_stream *ng_sequence_new(ng_pool *pool, namegen_text seed);
// A stream in the call's result pool, which the call hands over when it leaves.
namegen_stream *ng_stream_new(namegen *ng, bool is_unique, uint32_t distance);

// The stream that a request names, or the default. Fails if it can't serve the request.
namegen_stream *ng_stream_for(namegen *ng, namegen_stream *stream, namegen_text key);

// Makes the filter refuse names that are taken, and take each that it passes. A unique stream keeps
// them unless the call fails. For any other they last for this call, and keep that distance.
void ng_require_unique(namegen *ng, namegen_stream *stream, uint32_t distance, ng_filter *filter);
// Fails if it is too great, or names needn't even differ.
void ng_check_distance(namegen *ng, uint32_t distance, bool is_unique);

#endif
