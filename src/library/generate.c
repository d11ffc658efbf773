// Requests for names.
#include "library/call.h"
#include "library/catalog.h"
#include "library/stream.h"
#include "library/target.h"

static const namegen_request PLAIN_REQUEST;

typedef struct {
  ng_searcher searcher;
  namegen_stream *stream;
  const ng_target *target;
  ng_subject *subject;
  ng_filter filter;
  ng_fold_space start;
} order;

static void prepare(namegen *ng, order *o, namegen_text id, const namegen_request *request) {
  o->searcher = ng_searcher_of(ng);
  o->stream = ng_stream_for(ng, request->stream, request->key);
  o->target = ng_target_of(ng, id);
  o->subject = ng_subject_for_word(ng, o->target, request->word);
  o->filter = (ng_filter){.min_length = request->min_length,
                          .max_length = request->max_length,
                          .blocked = ng->cache.blocked};
  if (request->starts_with.length > 0) {
    o->filter.start = ng_fold(request->starts_with, &o->start);
    if (!o->filter.start.bytes) ng_require_name(ng, id, (ng_result){NG_FILTERED, NG_NO_TEXT});
  }
  if (o->stream->serial || request->unique) ng_require_unique(ng, o->stream, &o->filter);
}

static void find_name(namegen *ng, order *o, uint64_t dice, namegen_name *name) {
  ng_result result = ng_search(&o->searcher, o->subject, &o->filter, dice, name);
  if (result.outcome != NG_FOUND) {
    name->length = 0; // It holds the last name that was refused, which may be a blocked one.
    name->text[0] = '\0';
    ng_require_name(ng, o->target->spelling, result);
  }
  if (ng->script) ng_spend(ng, name->length);
}

static uint64_t dice_for(const namegen_stream *stream, const ng_target *target, namegen_text key) {
  return key.bytes ? ng_key_dice(stream, target->hash, key) : ng_step_dice(stream, 0);
}

static namegen_status generate_in_full(namegen *ng, namegen_text id, const namegen_request *request,
                                       namegen_name *name) {
  NG_ENTER(ng);
  order o;
  prepare(ng, &o, id, request);
  find_name(ng, &o, dice_for(o.stream, o.target, request->key), name);
  o.stream->step += !request->key.bytes;
  return ng_leave(ng);
}

// The stream of a request whose first draw is sure to be its answer, or NULL.
static namegen_stream *unfiltered_stream(namegen *ng, const namegen_request *request) {
  if (ng->depth > 0 || ng->cache.blocked) return NULL;
  if (request->word | request->min_length | request->max_length | request->starts_with.length)
    return NULL;
  if (!request->stream) return &ng->sequence;
  return request->stream->owner == ng && !request->stream->serial ? request->stream : NULL;
}

// Most requests need nothing that can fail, and so skip the cost of being ready to.
namegen_status namegen_generate(namegen *ng, namegen_text id, const namegen_request *request,
                                namegen_name *name) {
  if (!request) request = &PLAIN_REQUEST;
  namegen_stream *stream = unfiltered_stream(ng, request);
  const ng_target *target = ng_recent_target(ng, id);
  if (!stream || !target || !target->plan ||
      !ng_plan_run(target->plan, dice_for(stream, target, request->key), name)) {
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
    ng_fail(ng, NAMEGEN_LIMIT, "the limit is 10 million (10000000) names in one call");
  }
  order o;
  prepare(ng, &o, id, request ? request : &PLAIN_REQUEST);
  ng_spend(ng, count * sizeof(namegen_text));
  namegen_list *list = NG_RESULT(ng, namegen_list);
  namegen_text *items = NG_NEW_MANY(ng_result_pool(ng), namegen_text, count);
  for (size_t i = 0; i < count; i++) {
    namegen_name name;
    find_name(ng, &o, ng_step_dice(o.stream, i), &name);
    items[i] = ng_copy(ng_result_pool(ng), (namegen_text){name.text, name.length});
  }
  *list = (namegen_list){items, count};
  *names = list;
  o.stream->step += count;
  return ng_leave(ng);
}
