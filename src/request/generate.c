// Requests for names.
#include "catalog/cache.h"
#include "catalog/settings.h"
#include "catalog/target.h"
#include "common/prices.h"
#include "common/units.h"
#include "request/failure.h"
#include "request/overflow.h"
#include "request/parts.h"
#include "request/private.h"
#include "request/stream.h"
#include "request/unique_keys.h"
#include "store/arguments.h"

static const namegen_request DEFAULT_REQUEST;

// A request, with its id and options worked out.
typedef struct {
  const namegen_request *request;
  ng_searcher searcher;
  namegen_stream *stream;
  const ng_target *target;
  const ng_prepared_node *prepared;
  ng_filter filter;
  ng_fold_space start;
  ng_overflow *overflow; // NULL without one.
} query;

static ng_overflow *overflow_for(namegen *ng, query *q) {
  if (!q->filter.taken)
    ng_fail(ng, NAMEGEN_MISUSE, "overflow needs a unique stream, or unique = true");
  const ng_target *target = ng_target_of(ng, q->request->overflow);
  ng_overflow *overflow = NG_NEW(ng_scratch(ng), ng_overflow);
  overflow->names = q->prepared;
  overflow->pattern = ng_with_settings(ng, target->prepared, q->request->with);
  overflow->filter = &q->filter;
  overflow->seed = q->stream->key_seed;
  return overflow;
}

static void prepare(namegen *ng, query *q, namegen_text id, const namegen_request *request) {
  if (request->stable && !request->key.bytes) ng_fail(ng, NAMEGEN_MISUSE, "stable needs a key");
  ng_limit_cache(ng);
  q->request = request;
  q->searcher = ng_searcher_of(ng);
  q->stream = ng_stream_for(ng, request->stream, request->key);
  q->target = ng_target_of(ng, id);
  q->prepared = ng_with_settings(ng, ng_node_for_word(ng, q->target, request->word), request->with);
  q->filter = ng_unblocked_filter(ng);
  ng_shape *shape = &q->filter.shape;
  *shape = ng_shape_asked_by(request);
  if (shape->start.length > 0) {
    shape->start = ng_fold(shape->start, &q->start);
    if (!shape->start.bytes) ng_fail_unless_found(ng, id, (ng_result){NG_FILTERED, NG_NO_TEXT});
  }
  bool names_differ = q->stream->serial || (request->unique && !request->key.bytes);
  if (names_differ) ng_require_unique(ng, q->stream, &q->filter);
  q->overflow = request->overflow.bytes ? overflow_for(ng, q) : NULL;
  ng_limit_rules(ng, request->rules);
}

// Those of a name that overflowed are its base's, and then the pattern's.
static namegen_pairs parts_of(namegen *ng, const query *q, ng_roll roll, const namegen_name *name,
                              bool has_overflowed) {
  if (has_overflowed) name = &q->overflow->base;
  ng_parts *parts = ng_find_parts(ng, (ng_drawing){q->target, q->prepared, roll},
                                  (namegen_text){name->text, name->length}, q->request->rules);
  if (has_overflowed) ng_trace_overflow(ng, q->overflow, ng_parts_trace(parts));
  return ng_finish_parts(parts);
}

// `parts` may be NULL.
static void find_name(namegen *ng, query *q, uint64_t dice, namegen_name *name,
                      namegen_pairs *parts) {
  ng_roll roll = {dice, .is_stable = q->request->stable};
  ng_result result = ng_search(&q->searcher, q->prepared, &q->filter, &roll, name);
  bool overflows = result.outcome == NG_TAKEN && q->overflow;
  if (overflows) {
    result = ng_find_overflow(ng, q->overflow, result, &roll, name);
  } else if (result.outcome == NG_TAKEN) {
    result = ng_search_leftovers(&q->searcher, q->prepared, &q->filter, result, &roll, name);
  }
  if (result.outcome != NG_FOUND) {
    ng_fail_unless_found(
        ng, overflows && result.outcome < NG_FILTERED ? q->request->overflow : q->target->spelling,
        result);
  }
  if (ng_is_in_script(ng)) ng_spend(ng, name->length);
  if (parts) *parts = parts_of(ng, q, roll, name, overflows);
}

static void find_unique_key(namegen *ng, const query *q, uint64_t dice, namegen_name *name,
                            namegen_pairs *parts) {
  ng_drawing drawing = {q->target, .prepared = q->prepared};
  uint32_t attempt = ng_find_unique_key(ng, q->stream, q->request, drawing, q->filter, name);
  if (ng_is_in_script(ng)) ng_spend(ng, name->length);
  if (!parts) return;
  ng_roll roll = ng_roll_again(&q->searcher, q->prepared, &q->filter, dice, attempt);
  *parts = parts_of(ng, q, roll, name, false);
}

static uint64_t dice_for(const namegen_stream *stream, const ng_target *target, namegen_text key) {
  return key.bytes ? ng_key_dice(stream, target->hash, key) : ng_step_dice(stream, 0);
}

// `parts` may be NULL.
static void make_name(namegen *ng, namegen_text id, const namegen_request *request,
                      namegen_name *name, const namegen_pairs **parts) {
  NG_CHECK_ARGUMENTS(ng, id, request);
  if (!name) ng_fail_for_null(ng, "the place for the name");
  if (!request) request = &DEFAULT_REQUEST;
  if (request->unique) ng_check_unique_key(ng, request);
  query q;
  prepare(ng, &q, id, request);
  namegen_pairs *result = parts ? NG_RESULT(ng, namegen_pairs) : NULL;
  uint64_t dice = dice_for(q.stream, q.target, request->key);
  if (request->unique) {
    find_unique_key(ng, &q, dice, name, result);
  } else {
    find_name(ng, &q, dice, name, result);
  }
  if (parts) *parts = result;
  q.stream->step += !request->key.bytes;
}

static namegen_status try_name(namegen *ng, namegen_text id, const namegen_request *request,
                               namegen_name *name) {
  NG_ENTER(ng);
  make_name(ng, id, request, name, NULL);
  return ng_leave(ng);
}

static namegen_status try_name_and_parts(namegen *ng, namegen_text id,
                                         const namegen_request *request, namegen_name *name,
                                         const namegen_pairs **parts) {
  NG_ENTER_FOR(ng, parts);
  make_name(ng, id, request, name, parts);
  return ng_leave(ng);
}

// After a failure, the name holds an earlier call's text, or a refused one that may be blocked. It
// can't be emptied beforehand, since the request may point into it.
static namegen_status clear_on_failure(namegen_status status, namegen_name *name) {
  if (status != NAMEGEN_OK && name) name->text[name->length = 0] = '\0';
  return status;
}

static namegen_status generate_in_full(namegen *ng, namegen_text id, const namegen_request *request,
                                       namegen_name *name) {
  return clear_on_failure(try_name(ng, id, request, name), name);
}

// The stream of a request that may be answered without NG_ENTER, or NULL.
static namegen_stream *quick_stream(namegen *ng, const namegen_request *request) {
  if (ng->depth > 0) return NULL;
  if (!request->stream) return ng->sequence;
  return request->stream->owner == ng && !request->stream->serial ? request->stream : NULL;
}

// Whether a plan's first draw is sure to be the answer.
static bool is_unfiltered(const namegen_request *request) {
  if (request->unique || request->stable || request->overflow.bytes) return false;
  return !request->word && ng_is_any_shape(ng_shape_asked_by(request));
}

static namegen_status generate_filtered(namegen *ng, namegen_text id,
                                        const namegen_request *request, namegen_name *name) {
  const namegen_stream *stream = request->unique ? quick_stream(ng, request) : NULL;
  if (stream && ng_known_unique_key(ng, stream, id, request, name)) return NAMEGEN_OK;
  return generate_in_full(ng, id, request, name);
}

static const ng_plan *plan_for(const namegen *ng, const ng_target *target,
                               const namegen_request *request) {
  if (request->with.count == 0) return target->quick_plan;
  return target->is_unblocked ? ng_known_plan(ng, target->prepared, request->with) : NULL;
}

// Most requests can't fail and allocate nothing, so they skip NG_ENTER and its setjmp.
namegen_status namegen_generate(namegen *ng, namegen_text id, const namegen_request *request,
                                namegen_name *name) {
  if (!ng || !name || !NG_IS_VALID(id) || !NG_IS_VALID(request))
    return generate_in_full(ng, id, request, name);
  if (request && !is_unfiltered(request)) return generate_filtered(ng, id, request, name);
  if (!request) request = &DEFAULT_REQUEST;
  namegen_stream *stream = quick_stream(ng, request);
  const ng_target *target = ng_recent_target(ng, id);
  const ng_plan *plan = stream && target ? plan_for(ng, target, request) : NULL;
  if (!plan || !ng_plan_run(plan, dice_for(stream, target, request->key), name)) {
    return generate_in_full(ng, id, request, name);
  }
  name->text[name->length] = '\0';
  stream->step += !request->key.bytes;
  return NAMEGEN_OK;
}

namegen_status namegen_generate_parts(namegen *ng, namegen_text id, const namegen_request *request,
                                      namegen_name *name, const namegen_pairs **parts) {
  return clear_on_failure(try_name_and_parts(ng, id, request, name, parts), name);
}

static namegen_batch *make_batch(namegen *ng, namegen_text id, size_t count,
                                 const namegen_request *request, bool has_parts) {
  NG_CHECK_ARGUMENTS(ng, id, request);
  if (request->key.bytes) ng_fail(ng, NAMEGEN_MISUSE, "a key gives one name, not many");
  if (count > NAMEGEN_MAX_NAMES) {
    ng_fail(ng, NAMEGEN_LIMIT, "the limit is %z million (%z) names in one call",
            (size_t)NAMEGEN_MAX_NAMES / NG_MILLION, (size_t)NAMEGEN_MAX_NAMES);
  }
  query q;
  prepare(ng, &q, id, request);
  ng_spend(ng, count * NG_PRICE_OF_A_RESULT);
  namegen_batch *batch = NG_RESULT(ng, namegen_batch);
  ng_pool *pool = ng_result_pool(ng);
  namegen_text *names = NG_NEW_MANY(pool, namegen_text, count);
  namegen_pairs *parts = has_parts ? NG_NEW_MANY(pool, namegen_pairs, count) : NULL;
  for (size_t i = 0; i < count; i++) {
    namegen_name name;
    find_name(ng, &q, ng_step_dice(q.stream, i), &name, parts ? &parts[i] : NULL);
    names[i] = ng_copy(pool, (namegen_text){name.text, name.length});
  }
  *batch = (namegen_batch){{names, count}, parts};
  q.stream->step += count;
  return batch;
}

// The list stands first in the batch, so freeing it frees that.
namegen_status namegen_generate_many(namegen *ng, namegen_text id, size_t count,
                                     const namegen_request *request, const namegen_list **names) {
  NG_ENTER_FOR(ng, names);
  *names = &make_batch(ng, id, count, request ? request : &DEFAULT_REQUEST, false)->names;
  return ng_leave(ng);
}

namegen_status namegen_generate_many_parts(namegen *ng, namegen_text id, size_t count,
                                           const namegen_request *request,
                                           const namegen_batch **batch) {
  NG_ENTER_FOR(ng, batch);
  *batch = make_batch(ng, id, count, request ? request : &DEFAULT_REQUEST, true);
  return ng_leave(ng);
}
