#include "request/stream.h"

#include "files/system.h"
#include "request/private.h"
#include "store/arguments.h"

static void set_seed(namegen_stream *stream, namegen_text seed) {
  stream->key_seed = ng_hash(0, seed.bytes ? seed : NG_TEXT("0"));
  stream->seed = seed.bytes ? stream->key_seed : ng_system_entropy();
  stream->step = 0;
}

namegen_stream *ng_sequence_new(ng_pool *pool, namegen_text seed) {
  namegen_stream *sequence = NG_NEW(pool, namegen_stream);
  set_seed(sequence, seed);
  return sequence;
}

namegen_stream *ng_stream_new(namegen *ng, bool is_unique, uint32_t distance) {
  namegen_stream *stream = NG_RESULT(ng, namegen_stream);
  stream->taken.pool = ng_result_pool(ng);
  ng_name_set_keep_distance(&stream->taken, distance);
  stream->owner = ng;
  stream->serial = is_unique ? ng_next_serial(ng) : 0;
  return stream;
}

static void check_owner(namegen *ng, const namegen_stream *stream) {
  if (stream->owner != ng) ng_fail(ng, NAMEGEN_MISUSE, "the stream belongs to another instance");
}

namegen_stream *ng_stream_for(namegen *ng, namegen_stream *stream, namegen_text key) {
  if (!stream) return ng->sequence;
  check_owner(ng, stream);
  if (stream->serial && key.bytes) {
    ng_fail(ng, NAMEGEN_MISUSE, "a unique stream takes no key, since a key always gives one name");
  }
  return stream;
}

void ng_check_distance(namegen *ng, uint32_t distance, bool is_unique) {
  if (distance > NAMEGEN_MAX_DISTANCE)
    ng_fail(ng, NAMEGEN_MISUSE, "distance is from 1 to %z", (size_t)NAMEGEN_MAX_DISTANCE);
  if (distance && !is_unique) ng_fail(ng, NAMEGEN_MISUSE, "distance needs unique = true");
}

void ng_require_unique(namegen *ng, namegen_stream *stream, uint32_t distance, ng_filter *filter) {
  if (stream->serial) {
    if (distance > stream->taken.distance)
      ng_fail(ng, NAMEGEN_MISUSE, "a unique stream gets its distance when it is made");
    filter->taken = &stream->taken;
    filter->taken_serial = stream->serial;
    ng_rewind_on_failure(ng, &stream->taken);
  } else {
    filter->taken = NG_NEW(ng_scratch(ng), ng_name_set);
    filter->taken->pool = ng_scratch(ng);
    ng_name_set_keep_distance(filter->taken, distance);
    filter->taken_serial = ng_next_serial(ng);
  }
}

void namegen_seed(namegen *ng, namegen_text seed) {
  if (ng && NG_IS_VALID(seed)) set_seed(ng->sequence, seed);
}

namegen_status namegen_stream_new(namegen *ng, const namegen_stream_options *options,
                                  namegen_stream **stream) {
  NG_ENTER_FOR(ng, stream);
  NG_CHECK_ARGUMENTS(ng, options);
  const namegen_stream_options given = options ? *options : (namegen_stream_options){0};
  ng_check_distance(ng, given.distance, given.unique);
  *stream = ng_stream_new(ng, given.unique, given.distance);
  set_seed(*stream, given.seed);
  return ng_leave(ng);
}

void namegen_stream_close(namegen_stream *stream) {
  namegen_free(stream);
}

static void check_is_unique(namegen *ng, const namegen_stream *stream) {
  if (!stream) ng_fail_for_null(ng, "the stream");
  check_owner(ng, stream);
  if (!stream->serial) ng_fail(ng, NAMEGEN_MISUSE, "only a unique stream keeps track of names");
}

static namegen_status set_taken(namegen *ng, namegen_stream *stream, namegen_text name,
                                bool is_taken) {
  NG_ENTER(ng);
  NG_CHECK_ARGUMENTS(ng, name);
  check_is_unique(ng, stream);
  // What no generator could give, such as a name beyond the limit, needs no record.
  ng_fold_space space;
  namegen_text folded = ng_fold(name, &space);
  if (folded.length > 0 && is_taken) ng_name_set_add(&stream->taken, folded);
  if (folded.length > 0 && !is_taken) ng_name_set_remove(&stream->taken, folded);
  return ng_leave(ng);
}

namegen_status namegen_stream_reserve(namegen *ng, namegen_stream *stream, namegen_text name) {
  return set_taken(ng, stream, name, true);
}

namegen_status namegen_stream_release(namegen *ng, namegen_stream *stream, namegen_text name) {
  return set_taken(ng, stream, name, false);
}

namegen_status namegen_stream_is_taken(namegen *ng, const namegen_stream *stream, namegen_text name,
                                       bool *is_taken) {
  if (is_taken) *is_taken = false;
  NG_ENTER(ng);
  NG_CHECK_ARGUMENTS(ng, name);
  if (!is_taken) ng_fail_for_null(ng, "the place for the answer");
  check_is_unique(ng, stream);
  const ng_name_set *taken = &stream->taken;
  ng_fold_space space;
  namegen_text folded = ng_fold(name, &space);
  *is_taken =
      folded.length > 0 && (taken->distance ? ng_name_set_has_near(taken, folded, &ng->scope.meter)
                                            : ng_name_set_has(taken, folded));
  return ng_leave(ng);
}
