#include "request/unique_keys.h"

#include "catalog/cache.h"
#include "common/prices.h"
#include "common/units.h"
#include "generator/analysis/premises.h"
#include "generator/analysis/reach.h"
#include "request/failure.h"
#include "request/private.h"
#include "store/call.h"

// Past either, those that were used longest ago are dropped. The latest always stays.
enum { MOST_SEQUENCES = 256, MOST_KEPT_BYTES = 256 * NG_MEBIBYTE };

// Which sequence a request means. Its texts are as the caller spelled them, which makes it quick to
// compare: another spelling only gets a copy of its own.
typedef struct {
  uint64_t seed;
  uint32_t word, min_length, max_length;
  namegen_text id, starts_with;
} identity;

typedef struct ng_key_sequence {
  ng_pool *pool;
  struct ng_key_sequence *older; // In order of use.
  identity identity;
  uint64_t version; // Of its generator and the blocked text.
  ng_premises premises;
  uint64_t epoch; // In which those two were last checked.
  size_t bytes;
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
  if (request->with.count > 0) return "with";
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

static identity identity_of(const namegen_stream *stream, namegen_text id,
                            const namegen_request *request) {
  return (identity){
      stream->key_seed,    request->word, request->min_length, request->max_length, id,
      request->starts_with};
}

// ---- The sequences that are kept ----

static inline bool is_same(const identity *a, const identity *b) {
  return a->seed == b->seed && a->word == b->word && a->min_length == b->min_length &&
         a->max_length == b->max_length && ng_equal(a->id, b->id) &&
         ng_equal(a->starts_with, b->starts_with);
}

// Makes it the latest. NULL if there is none.
static inline sequence *look_up(ng_key_sequences *kept, const identity *wanted) {
  sequence **link = &kept->latest;
  while (*link && !is_same(&(*link)->identity, wanted)) link = &(*link)->older;
  sequence *found = *link;
  if (!found || found == kept->latest) return found;
  *link = found->older;
  found->older = kept->latest;
  return kept->latest = found;
}

static void drop(sequence **link) {
  sequence *dropped = *link;
  *link = dropped->older;
  ng_pool_free(dropped->pool);
}

static void keep(ng_key_sequences *kept, sequence *s) {
  ng_pool_move(s->pool, kept->pool);
  s->bytes = ng_pool_bytes(s->pool);
  s->older = kept->latest;
  kept->latest = s;
  size_t count = 1, bytes = s->bytes;
  while (s->older && ++count <= MOST_SEQUENCES && (bytes += s->older->bytes) <= MOST_KEPT_BYTES)
    s = s->older;
  while (s->older) drop(&s->older);
}

static uint64_t version_of(namegen *ng, const ng_prepared_node *prepared) {
  return ng_derive(ng_blocked_version(ng), prepared->version);
}

static sequence *new_sequence(namegen *ng, const identity *wanted, ng_prepared_node *prepared) {
  ng_pool *pool = ng_pool_new(ng_scratch(ng)), *scratch = ng_pool_new(ng_scratch(ng));
  ng_nodes reached = ng_reach(scratch, &ng->scope, ng_one_node(&prepared->node), NULL, NULL);
  sequence *s = NG_NEW(pool, sequence);
  *s = (sequence){pool,
                  .identity = *wanted,
                  .version = version_of(ng, prepared),
                  .premises = ng_premises_of(pool, scratch, &ng->scope, reached),
                  .taken.pool = pool,
                  .taken_serial = ng_next_serial(ng)};
  s->identity.id = ng_copy(pool, wanted->id);
  s->identity.starts_with =
      wanted->starts_with.length ? ng_copy(pool, wanted->starts_with) : NG_NO_TEXT;
  ng_pool_free(scratch);
  return s;
}

static bool is_current(namegen *ng, const sequence *s, const ng_prepared_node *prepared) {
  if (s->epoch == ng->scope.epoch) return true;
  return s->version == version_of(ng, prepared) && ng_premises_hold(&ng->scope, s->premises);
}

// It is then the latest.
static sequence *current_sequence(namegen *ng, ng_key_sequences *kept, const identity *wanted,
                                  ng_prepared_node *prepared) {
  sequence *s = look_up(kept, wanted);
  if (!s || !is_current(ng, s, prepared)) {
    if (s) drop(&kept->latest);
    s = new_sequence(ng, wanted, prepared);
    keep(kept, s);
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

static void add_name(namegen *ng, sequence *s, const namegen_stream *stream, ng_drawing drawing,
                     const ng_filter *filter) {
  ng_digit_space digits;
  namegen_text key = ng_write_number(s->names.count + 1, 1, &digits);
  ng_roll roll = {.dice = ng_key_dice(stream, drawing.target->hash, key)};
  ng_searcher searcher = ng_searcher_of(ng);
  namegen_name name;
  ng_result result = ng_search(&searcher, drawing.prepared, filter, &roll, &name);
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

// Meanwhile the latest sequence belongs to the call, so that a failure leaves none half changed.
static void extend_latest(namegen *ng, ng_key_sequences *kept, const namegen_stream *stream,
                          ng_drawing drawing, ng_filter filter, size_t count) {
  sequence *s = kept->latest;
  kept->latest = s->older;
  ng_pool_move(s->pool, ng_scratch(ng));
  filter.taken = &s->taken;
  filter.taken_serial = s->taken_serial;
  while (s->names.count < count && !has_ended(s)) add_name(ng, s, stream, drawing, &filter);
  keep(kept, s);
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
  identity wanted = identity_of(stream, id, request);
  const sequence *s = look_up(&ng->sequence->key_sequences, &wanted);
  size_t number = unfit_option(request) ? 0 : number_of(request->key);
  if (!s || s->epoch != ng->scope.epoch || !has_name(s, number)) return false;
  copy_name(s, number, name);
  return true;
}

uint32_t ng_find_unique_key(namegen *ng, const namegen_stream *stream,
                            const namegen_request *request, ng_drawing drawing, ng_filter filter,
                            namegen_name *name) {
  ng_key_sequences *kept = &ng->sequence->key_sequences;
  identity wanted = identity_of(stream, drawing.target->spelling, request);
  const sequence *s = current_sequence(ng, kept, &wanted, drawing.prepared);
  size_t number = number_of(request->key);
  if (!has_name(s, number)) extend_latest(ng, kept, stream, drawing, filter, number);
  if (!has_name(s, number)) {
    ng_require_name(ng, wanted.id, s->end);
    ng_fail(ng, NAMEGEN_LIMIT, "the unique keys of %q end at %z, at their limit of %z MiB of names",
            wanted.id, (size_t)s->names.count, (size_t)NAMEGEN_MAX_UNIQUE_KEY_BYTES / NG_MEBIBYTE);
  }
  copy_name(s, number, name);
  return s->attempts.items[number - 1];
}
