#include "request/unique_keys.h"

#include "catalog/cache.h"
#include "common/prices.h"
#include "common/units.h"
#include "generator/analysis/dependencies.h"
#include "generator/analysis/reach.h"
#include "request/failure.h"
#include "request/private.h"
#include "store/call.h"

typedef struct {
  ng_pool *pool;
  uint64_t version; // Of its generator and the blocked text.
  ng_dependencies dependencies;
  uint64_t epoch; // In which those two last held. 0 while a failure could leave it half extended.
  ng_table names;
  NG_ARRAY(uint32_t) attempts; // For each name, its roll's.
  ng_name_set taken;
  uint64_t taken_serial;
  ng_result end; // Why there is no next name. NG_FOUND until that is known.
} sequence;

// ---- The request ----

// 0 unless the key is a number in range, spelled as Lua's would be. "07" would be a second key with
// the name of "7".
static size_t number_of(namegen_text key) {
  size_t number = 0;
  for (size_t i = 0; i < key.length; i++) {
    unsigned digit = (unsigned)(key.bytes[i] - '0');
    number = number * 10 + digit;
    if (digit > 9 || number == 0 || number > NAMEGEN_MAX_UNIQUE_KEY) return 0;
  }
  return number;
}

static const char *unfit_option(const namegen_request *request) {
  if (request->overflow.bytes) return "overflow";
  return request->stable ? "stable" : NULL;
}

void ng_check_unique_key(namegen *ng, const namegen_request *request) {
  if (!request->key.bytes)
    ng_fail(ng, NAMEGEN_MISUSE, "unique is only with a key, for many names, or for a stream");
  const char *option = unfit_option(request);
  if (option) ng_fail(ng, NAMEGEN_MISUSE, "a unique key doesn't take the option %s", option);
  if (number_of(request->key) > 0) return;
  ng_fail(ng, NAMEGEN_MISUSE, "a unique key is a whole number from 1 to %z, not %q",
          (size_t)NAMEGEN_MAX_UNIQUE_KEY, request->key);
}

// Its texts are as the caller spelled them, which is quick. Another spelling only gets a sequence
// of its own.
static inline namegen_text key_for(ng_key *key, ng_pool *pool, const namegen_stream *stream,
                                   namegen_text id, const namegen_request *request) {
  ng_start_key(key, pool);
  ng_add_number_to_key(key, stream->key_seed);
  ng_add_number_to_key(key, (uint64_t)request->distance << 32 | request->word);
  ng_add_shape_to_key(key, ng_shape_asked_by(request));
  ng_add_text_to_key(key, id);
  ng_add_number_to_key(key, request->with.count);
  for (size_t i = 0; i < request->with.count && key->bytes; i++) {
    ng_add_text_to_key(key, request->with.items[i].key);
    ng_add_text_to_key(key, request->with.items[i].text);
  }
  return ng_key_text(key);
}

// These options have to be read first, so ng_known_unique_key can't answer for them.
static bool has_more_to_key(const namegen_request *request) {
  return request->avoid.count > 0 || request->inherit.count > 0;
}

static void add_more_to_key(ng_key *key, const namegen_request *request, const ng_filter *filter) {
  ng_add_number_to_key(key, filter->avoided ? filter->avoided->hash : 0);
  for (size_t i = 0; i < request->inherit.count; i++) {
    ng_add_text_to_key(key, request->inherit.items[i].key);
    ng_add_text_to_key(key, request->inherit.items[i].record);
    ng_add_text_to_key(key, request->inherit.items[i].part);
  }
}

// ---- Sequences ----

static sequence *new_sequence(namegen *ng, ng_pool *pool, const ng_node *node, uint64_t version) {
  ng_pool *scratch = ng_pool_new(pool);
  ng_nodes reached = ng_reach_with_forms(scratch, &ng->scope, node);
  sequence *s = NG_NEW(pool, sequence);
  *s = (sequence){pool, version, ng_dependencies_of(pool, scratch, &ng->scope, reached),
                  .taken.pool = pool, .taken_serial = ng_next_serial(ng)};
  ng_pool_free(scratch);
  return s;
}

static sequence *current_sequence(namegen *ng, namegen_text key, const namegen_request *request,
                                  const ng_prepared_node *prepared, const ng_filter *filter) {
  ng_cache *cache = ng_cache_of(&ng->scope);
  uint64_t version = ng_derive(filter->blocked_version, prepared->version);
  if (request->inherit.count > 0) version = ng_derive(version, ng->scope.epoch); // It may use any.
  sequence *s = ng_cache_find(cache, NG_CACHED_UNIQUE_KEYS, key);
  bool is_current =
      s && s->epoch && s->version == version &&
      (s->epoch == ng->scope.epoch || ng_dependencies_hold(&ng->scope, s->dependencies));
  if (!is_current) {
    ng_pool *pool = ng_cache_draft(cache);
    s = new_sequence(ng, pool, prepared->node, version);
    ng_name_set_keep_distance(&s->taken, request->distance);
    ng_cache_keep(cache, NG_CACHED_UNIQUE_KEYS, key, pool, s);
  }
  s->epoch = ng->scope.epoch;
  return s;
}

// ---- Names ----

static bool is_full(const sequence *s) {
  return s->names.text.count >= NAMEGEN_MAX_UNIQUE_KEY_BYTES;
}

static bool has_ended(const sequence *s) {
  return s->end.outcome != NG_FOUND || is_full(s);
}

static void add_name(namegen *ng, sequence *s, const namegen_stream *stream,
                     const ng_subject *subject, const ng_filter *filter) {
  ng_digit_space digits;
  namegen_text key = ng_write_number(s->names.count + 1, 1, &digits);
  ng_roll roll = {.dice = ng_key_dice(stream, subject->target->hash, key)};
  ng_searcher searcher = ng_searcher_of(ng);
  namegen_name name;
  ng_result result = ng_search(&searcher, subject->prepared, filter, &roll, &name);
  if (result.outcome == NG_FOUND) {
    ng_spend(ng, NG_PRICE_OF_A_UNIQUE_KEY + name.length);
    ng_table_add(s->pool, &s->names, (namegen_text){name.text, name.length}, 0);
    NG_PUSH(s->pool, s->attempts, roll.attempt);
  } else if (s->names.count > 0 && !ng_is_fault(result.outcome) && result.outcome != NG_TAKEN) {
    // Some names do pass, so this search only happened to meet none of them.
    s->end = (ng_result){NG_TAKEN, NG_LIMITED_SEARCH};
  } else {
    s->end = (ng_result){result.outcome, ng_copy(s->pool, result.detail)};
  }
}

static void extend(namegen *ng, sequence *s, const namegen_stream *stream,
                   const ng_subject *subject, ng_filter filter, size_t count) {
  filter.taken = &s->taken;
  filter.taken_serial = s->taken_serial;
  s->epoch = 0;
  while (s->names.count < count && !has_ended(s)) add_name(ng, s, stream, subject, &filter);
  s->epoch = ng->scope.epoch;
  ng_trim_cache(ng->scope.cache);
}

static bool has_name(const sequence *s, size_t number) {
  return number > 0 && number <= s->names.count;
}

static void copy_name(const sequence *s, size_t number, namegen_name *name) {
  namegen_text text = ng_entry(&s->names, number - 1);
  memcpy(name->text, text.bytes, text.length);
  name->text[name->length = text.length] = '\0';
}

bool ng_known_unique_key(namegen *ng, const namegen_stream *stream, namegen_text id,
                         const namegen_request *request, namegen_name *name) {
  ng_key key;
  const sequence *s = ng_cache_borrow(ng->scope.cache, NG_CACHED_UNIQUE_KEYS,
                                      key_for(&key, NULL, stream, id, request));
  size_t number = unfit_option(request) || has_more_to_key(request) ? 0 : number_of(request->key);
  if (!s || s->epoch != ng->scope.epoch || !has_name(s, number)) return false;
  copy_name(s, number, name);
  return true;
}

uint32_t ng_find_unique_key(namegen *ng, const namegen_stream *stream,
                            const namegen_request *request, const ng_subject *subject,
                            ng_filter filter, namegen_name *name) {
  namegen_text id = subject->target->spelling;
  ng_key key;
  key_for(&key, ng_scratch(ng), stream, id, request);
  if (has_more_to_key(request)) add_more_to_key(&key, request, &filter);
  sequence *s = current_sequence(ng, ng_key_text(&key), request, subject->prepared, &filter);
  size_t number = number_of(request->key);
  if (!has_name(s, number)) extend(ng, s, stream, subject, filter, number);
  if (!has_name(s, number)) {
    ng_fail_unless_found(ng, id, s->end);
    ng_fail(ng, NAMEGEN_LIMIT, "the unique keys of %q end at %z, at their limit of %z MiB of names",
            id, (size_t)s->names.count, (size_t)NAMEGEN_MAX_UNIQUE_KEY_BYTES / NG_MEBIBYTE);
  }
  copy_name(s, number, name);
  return s->attempts.items[number - 1];
}
