#include "request/generate.h"
#include "catalog/cache.h"
#include "catalog/language.h"
#include "catalog/settings.h"
#include "catalog/target.h"
#include "common/prices.h"
#include "common/units.h"
#include "request/avoid.h"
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
  ng_request_settings asked;
  ng_subject subject;
  ng_filter filter;
  ng_fold_space start;
  ng_overflow *overflow; // NULL without one.
} query;

static ng_overflow *overflow_for(namegen *ng, query *q) {
  if (!q->filter.taken)
    ng_fail(ng, NAMEGEN_MISUSE, "overflow needs a unique stream, or unique = true");
  q->asked.needs_edition |= q->subject.prepared->edition != NULL;
  uint64_t language = ng->scope.language.id;
  ng_overflow *overflow = NG_NEW(ng_scratch(ng), ng_overflow);
  overflow->names = q->subject.prepared;
  overflow->pattern = ng_subject_of(ng, q->request->overflow, 0, &q->asked);
  if (ng->scope.language.id != language) {
    ng->scope.language =
        NG_NO_LANGUAGE; // It needs what only the language has, and the names don't.
    ng_target_of(ng, q->request->overflow);
  }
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
  q->asked = ng_read_settings(ng, ng_language_of_requests(ng), request->with, request->inherit);
  q->subject = ng_subject_of(ng, id, request->word, &q->asked);
  q->filter = ng_unblocked_filter(ng);
  ng_shape *shape = &q->filter.shape;
  *shape = ng_shape_asked_by(request);
  if (shape->start.length > 0) {
    shape->start = ng_fold(shape->start, &q->start);
    if (!shape->start.bytes) ng_fail_unless_found(ng, id, (ng_result){NG_FILTERED, NG_NO_TEXT});
  }
  bool names_differ = q->stream->serial || (request->unique && !request->key.bytes);
  if (request->distance) ng_check_distance(ng, request->distance, request->unique || names_differ);
  if (names_differ) ng_require_unique(ng, q->stream, request->distance, &q->filter);
  q->filter.avoided = ng_read_avoided(ng, request->avoid);
  ng_avoid_for_id(q->filter.avoided, q->subject.target->spelling, NG_NO_TEXT);
  q->overflow = request->overflow.bytes ? overflow_for(ng, q) : NULL;
  ng_limit_rules(ng, request->rules);
}

// What a request wants besides the name. Each may be NULL.
typedef struct {
  namegen_pairs *parts;
  namegen_recorded *recorded;
  ng_pool *pool; // To work in, if not the call's scratch pool.
} extras;

static void add_extras(namegen *ng, const query *q, ng_roll roll, const namegen_name *name,
                       bool has_overflowed, extras wanted) {
  if (has_overflowed) name = &q->overflow->base;
  ng_drawing *drawing = ng_draw_again(ng, wanted.pool ? wanted.pool : ng_scratch(ng), &q->subject,
                                      roll, (namegen_text){name->text, name->length});
  if (has_overflowed) ng_add_overflow(ng, q->overflow, drawing);
  if (wanted.parts)
    *wanted.parts = ng_parts_of(ng, &drawing->person, drawing->shown, q->request->rules);
  if (wanted.recorded) {
    wanted.recorded->record = ng_record_of(ng, drawing);
    wanted.recorded->name = ng_copy(ng_result_pool(ng), drawing->shown.name);
  }
  if (wanted.pool) ng_pool_reuse(wanted.pool);
}

static void find_name(namegen *ng, query *q, uint64_t dice, namegen_name *name, extras wanted) {
  const ng_prepared_node *prepared = q->subject.prepared;
  ng_roll roll = {dice, .is_stable = q->request->stable};
  ng_result result = ng_search(&q->searcher, prepared, &q->filter, &roll, name);
  bool overflows = result.outcome == NG_TAKEN && q->overflow;
  if (result.outcome == NG_TAKEN) roll.dice = dice;
  if (overflows) {
    result = ng_find_overflow(ng, q->overflow, result, &roll, name);
  } else if (result.outcome == NG_TAKEN) {
    result = ng_search_leftovers(&q->searcher, prepared, &q->filter, result, &roll, name);
  }
  if (result.outcome != NG_FOUND) {
    bool blames_pattern = overflows && result.outcome < NG_FILTERED;
    ng_fail_unless_found(ng, blames_pattern ? q->request->overflow : q->subject.target->spelling,
                         result);
  }
  if (ng_is_in_script(ng)) ng_spend(ng, name->length);
  if (wanted.parts || wanted.recorded) add_extras(ng, q, roll, name, overflows, wanted);
}

static void find_unique_key(namegen *ng, const query *q, uint64_t dice, namegen_name *name,
                            extras wanted) {
  uint32_t attempt = ng_find_unique_key(ng, q->stream, q->request, &q->subject, q->filter, name);
  if (ng_is_in_script(ng)) ng_spend(ng, name->length);
  if (!wanted.parts && !wanted.recorded) return;
  ng_roll roll = ng_roll_again(&q->searcher, q->subject.prepared, &q->filter, dice, attempt);
  add_extras(ng, q, roll, name, false, wanted);
}

static uint64_t dice_for(const namegen_stream *stream, const ng_target *target, namegen_text key) {
  return key.bytes ? ng_key_dice(stream, target->hash, key) : ng_step_dice(stream, 0);
}

static void make_name(namegen *ng, namegen_text id, const namegen_request *request,
                      namegen_name *name, extras wanted) {
  NG_CHECK_ARGUMENTS(ng, id, request);
  if (!name) ng_fail_for_null(ng, "the place for the name");
  if (!request) request = &DEFAULT_REQUEST;
  if (request->unique) ng_check_unique_key(ng, request);
  query q;
  prepare(ng, &q, id, request);
  uint64_t dice = dice_for(q.stream, q.subject.target, request->key);
  if (request->unique) {
    find_unique_key(ng, &q, dice, name, wanted);
  } else {
    find_name(ng, &q, dice, name, wanted);
  }
  q.stream->step += !request->key.bytes;
}

void ng_record_new_name(namegen *ng, namegen_text id, const namegen_request *request,
                        namegen_recorded *recorded) {
  namegen_name name;
  make_name(ng, id, request, &name, (extras){.recorded = recorded});
}

static namegen_status try_name(namegen *ng, namegen_text id, const namegen_request *request,
                               namegen_name *name) {
  NG_ENTER(ng);
  make_name(ng, id, request, name, (extras){0});
  return ng_leave(ng);
}

static namegen_status try_name_and_parts(namegen *ng, namegen_text id,
                                         const namegen_request *request, namegen_name *name,
                                         const namegen_pairs **parts) {
  NG_ENTER_FOR(ng, parts);
  namegen_pairs *result = NG_RESULT(ng, namegen_pairs);
  make_name(ng, id, request, name, (extras){.parts = result});
  *parts = result;
  return ng_leave(ng);
}

static namegen_status generate_in_full(namegen *ng, namegen_text id, const namegen_request *request,
                                       namegen_name *name) {
  return ng_clear_on_failure(try_name(ng, id, request, name), name);
}

// The stream of a request that may be answered without NG_ENTER, or NULL.
static namegen_stream *quick_stream(namegen *ng, const namegen_request *request) {
  if (ng->depth > 0) return NULL;
  if (!request->stream) return ng->sequence;
  return request->stream->owner == ng && !request->stream->serial ? request->stream : NULL;
}

// Whether a plan's first draw is sure to be the answer.
static bool is_unfiltered(const namegen_request *request) {
  if (request->unique || request->stable || request->overflow.bytes || request->inherit.count)
    return false;
  return !(request->word | request->distance | request->avoid.count) &&
         ng_is_any_shape(ng_shape_asked_by(request));
}

static namegen_status generate_filtered(namegen *ng, namegen_text id,
                                        const namegen_request *request, namegen_name *name) {
  const namegen_stream *stream = request->unique ? quick_stream(ng, request) : NULL;
  if (stream && ng_known_unique_key(ng, stream, id, request, name)) return NAMEGEN_OK;
  return generate_in_full(ng, id, request, name);
}

static ng_plan *plan_for(const namegen *ng, const ng_target *target,
                         const namegen_request *request) {
  if (request->with.count == 0) return target->quick_plan;
  return target->is_plain ? ng_known_plan(ng, target->prepared, request->with) : NULL;
}

// A draw that is blocked or taken leaves no mark, not even on the meter.
static namegen_status try_first_draw(namegen *ng, const ng_target *target,
                                     const namegen_request *request, namegen_name *name,
                                     bool *is_found) {
  NG_ENTER(ng);
  namegen_stream *stream = ng_stream_for(ng, request->stream, request->key);
  ng_filter filter = ng_unblocked_filter(ng);
  if (stream->serial) ng_require_unique(ng, stream, 0, &filter);
  *is_found = !ng_keeps_distance(&filter) &&
              ng_run_plan(target->first_plan, dice_for(stream, target, request->key), name) &&
              ng_accept_name(&filter, name, NG_NO_TEXT) == NG_FOUND;
  if (!*is_found) return ng_leave(ng);
  ng_charge(&ng->scope.meter, NG_PRICE_OF_A_DRAW);
  stream->step += !request->key.bytes;
  return ng_leave(ng);
}

// Blocked text and a unique stream seldom refuse the first draw, which needs no query.
static namegen_status generate_checked(namegen *ng, namegen_text id, const ng_target *target,
                                       const namegen_request *request, namegen_name *name) {
  if (ng->depth == 0 && target && target->first_plan && request->with.count == 0) {
    bool is_found = false;
    namegen_status status = try_first_draw(ng, target, request, name, &is_found);
    if (status != NAMEGEN_OK || is_found) return ng_clear_on_failure(status, name);
  }
  return generate_in_full(ng, id, request, name);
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
  ng_plan *plan = stream && target ? plan_for(ng, target, request) : NULL;
  if (!plan) return generate_checked(ng, id, target, request, name);
  if (!ng_run_plan(plan, dice_for(stream, target, request->key), name))
    return generate_in_full(ng, id, request, name);
  name->text[name->length] = '\0';
  stream->step += !request->key.bytes;
  return NAMEGEN_OK;
}

namegen_status namegen_generate_parts(namegen *ng, namegen_text id, const namegen_request *request,
                                      namegen_name *name, const namegen_pairs **parts) {
  return ng_clear_on_failure(try_name_and_parts(ng, id, request, name, parts), name);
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
  ng_pool *drawings = has_parts ? ng_pool_new(ng_scratch(ng)) : NULL;
  for (size_t i = 0; i < count; i++) {
    namegen_name name;
    find_name(ng, &q, ng_step_dice(q.stream, i), &name,
              (extras){parts ? &parts[i] : NULL, .pool = drawings});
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
