// Requests for names.
#include "catalog/cache.h"
#include "catalog/target.h"
#include "common/prices.h"
#include "common/units.h"
#include "request/failure.h"
#include "request/private.h"
#include "request/stream.h"
#include "store/call.h"

static const namegen_request PLAIN_REQUEST;

// A request, with its id and filters worked out.
typedef struct {
  ng_searcher searcher;
  namegen_stream *stream;
  const ng_target *target;
  ng_prepared_node *prepared;
  ng_filter filter;
  ng_fold_space start;
} query;

static void prepare(namegen *ng, query *q, namegen_text id, const namegen_request *request) {
  ng_limit_cache(ng);
  q->searcher = ng_searcher_of(ng);
  q->stream = ng_stream_for(ng, request->stream, request->key);
  q->target = ng_target_of(ng, id);
  q->prepared = ng_node_for_word(ng, q->target, request->word);
  q->filter = (ng_filter){.min_length = request->min_length,
                          .max_length = request->max_length,
                          .blocked = ng_blocked_text(ng)};
  if (request->starts_with.length > 0) {
    q->filter.start = ng_fold(request->starts_with, &q->start);
    if (!q->filter.start.bytes) ng_require_name(ng, id, (ng_result){NG_FILTERED, NG_NO_TEXT});
  }
  if (q->stream->serial || request->unique) ng_require_unique(ng, q->stream, &q->filter);
}

static void find_name(namegen *ng, query *q, uint64_t dice, namegen_name *name) {
  ng_result result = ng_search(&q->searcher, q->prepared, &q->filter, dice, name);
  if (result.outcome != NG_FOUND) {
    name->length = 0; // It holds the last name that was refused, which may be a blocked one.
    name->text[0] = '\0';
    ng_require_name(ng, q->target->spelling, result);
  }
  if (ng_is_in_script(ng)) ng_spend(ng, name->length);
}

static uint64_t dice_for(const namegen_stream *stream, const ng_target *target, namegen_text key) {
  return key.bytes ? ng_key_dice(stream, target->hash, key) : ng_step_dice(stream, 0);
}

static namegen_status generate_in_full(namegen *ng, namegen_text id, const namegen_request *request,
                                       namegen_name *name) {
  NG_ENTER(ng);
  query q;
  prepare(ng, &q, id, request);
  find_name(ng, &q, dice_for(q.stream, q.target, request->key), name);
  q.stream->step += !request->key.bytes;
  return ng_leave(ng);
}

// The stream of a request whose first draw is sure to be its answer, or NULL.
static namegen_stream *unfiltered_stream(namegen *ng, const namegen_request *request) {
  if (ng->depth > 0) return NULL;
  if (request->word | request->min_length | request->max_length | request->starts_with.length)
    return NULL;
  if (!request->stream) return ng->sequence;
  return request->stream->owner == ng && !request->stream->serial ? request->stream : NULL;
}

// Most requests can't fail and allocate nothing, so they skip NG_ENTER and its setjmp.
namegen_status namegen_generate(namegen *ng, namegen_text id, const namegen_request *request,
                                namegen_name *name) {
  if (!request) request = &PLAIN_REQUEST;
  namegen_stream *stream = unfiltered_stream(ng, request);
  const ng_target *target = ng_recent_target(ng, id);
  if (!stream || !target || !target->plain_plan ||
      !ng_plan_run(target->plain_plan, dice_for(stream, target, request->key), name)) {
    return generate_in_full(ng, id, request, name);
  }
  name->text[name->length] = '\0';
  stream->step += !request->key.bytes;
  return NAMEGEN_OK;
}

namegen_status namegen_generate_many(namegen *ng, namegen_text id, size_t count,
                                     const namegen_request *request, const namegen_list **names) {
  *names = NULL;
  NG_ENTER(ng);
  if (request && request->key.bytes) ng_fail(ng, NAMEGEN_MISUSE, "a key gives one name, not many");
  if (count > NAMEGEN_MAX_NAMES) {
    ng_fail(ng, NAMEGEN_LIMIT, "the limit is %z million (%z) names in one call",
            (size_t)NAMEGEN_MAX_NAMES / NG_MILLION, (size_t)NAMEGEN_MAX_NAMES);
  }
  query q;
  prepare(ng, &q, id, request ? request : &PLAIN_REQUEST);
  ng_spend(ng, count * NG_PRICE_OF_A_RESULT);
  namegen_list *list = NG_RESULT(ng, namegen_list);
  namegen_text *items = NG_NEW_MANY(ng_result_pool(ng), namegen_text, count);
  for (size_t i = 0; i < count; i++) {
    namegen_name name;
    find_name(ng, &q, ng_step_dice(q.stream, i), &name);
    items[i] = ng_copy(ng_result_pool(ng), (namegen_text){name.text, name.length});
  }
  *list = (namegen_list){items, count};
  *names = list;
  q.stream->step += count;
  return ng_leave(ng);
}
