// With any options, over random mods: a language changes how a name is written and never who it is,
// and asking for a record or for parts changes nothing.
#include "asking.h"
#include "reading.h"

enum { WORLDS = 30, REQUESTS = 40, RUN = 6, LONGEST_PREFIX = 7 };

static world *w;
// It is asked the same as the game's, but in another order, and for records in place of names.
static namegen *twin;
static const char *blocked_word;

typedef struct {
  list_id list;
  namegen_request request;
  const char *description;
  bool is_unique_stream, goes_by_shown_text;
} question;

static size_t roll(size_t bound) {
  return random_below(&w->dice, bound);
}

static _Noreturn void fail_for(const question *q, const char *what, const char *answer,
                               const char *fault) {
  print_world(w);
  give_up("%s%s: %s is \"%s\": %s", w->lists[q->list].name, q->description, what, answer, fault);
}

static void require_same(const question *q, const char *what, const char *answer,
                         const char *expected) {
  if (strcmp(answer, expected) != 0) fail_for(q, what, answer, format("expected \"%s\"", expected));
}

// ---- Questions ----

static void describe(question *q, const char *option) {
  q->description = format("%s, %s", q->description, option);
}

static void add_setting(question *q) {
  static const list_id LISTS[] = {HOUSE, PLACE, BEAST, NICKNAME, TITLE, SIGN};
  const list *l = &w->lists[LISTS[roll(COUNT_OF(LISTS))]];
  const char *key = roll(3) ? l->name : "kind";
  const char *text = key == l->name ? own_word_of(any_entry(w, l->entries[0]->list)) : "a";
  q->request.with = setting(key, text);
  describe(q, format("%s = %s", key, text));
}

// It is cut from a name that the language has, so that it is rare and yet can pass.
static void add_filter(question *q, language in) {
  speak(ng, TAGS[in]);
  namegen_request sample = {.key = namegen_string(format("%zu", roll(99))),
                            .with = q->request.with};
  const char *name = ask_name(ng, w->lists[q->list].name, sample);
  size_t length = strlen(name);
  // An overflow that no length suits takes a whole budget for each name.
  if (roll(2) || q->request.overflow.bytes) {
    q->request.starts_with = namegen_string(format("%.*s", (int)(1 + roll(LONGEST_PREFIX)), name));
    describe(q, format("starting with \"%s\"", q->request.starts_with.bytes));
  } else {
    q->request.min_length = q->request.max_length = (uint32_t)length;
    describe(q, format("of length %zu", length));
  }
  q->goes_by_shown_text = true;
}

static question random_question(language in) {
  static const list_id IDS[] = {RULER, RULER, PERSON, MOTTO, INN, ELF, RIVER, HOUSE, PLACE};
  question q = {IDS[roll(COUNT_OF(IDS))], .description = format(" in \"%s\"", TAGS[in])};
  size_t kind = roll(6);
  if (kind < 3) q.request.key = namegen_string(format("%zu", 1 + roll(40)));
  q.request.stable = kind == 1;
  q.request.unique = kind == 2;
  q.is_unique_stream = kind > 3;
  if (kind == 5) q.request.overflow = namegen_string("{$name} ~{$number}");
  static const char *const KINDS[] = {"key", "stable", "unique key", "step", "unique", "overflow"};
  describe(&q, format("%s %s", KINDS[kind], kind < 3 ? q.request.key.bytes : ""));
  if (!q.request.unique && roll(3) == 0) add_setting(&q);
  if (roll(4) == 0) add_filter(&q, in);
  return q;
}

// ---- What must hold ----

static bool is_blocked(const char *name) {
  const namegen_text *found;
  assert_ok(ng, namegen_find_blocked(ng, namegen_string(name), &found));
  namegen_free(found);
  return found != NULL;
}

// The model knows no overflow.
static const char *without_number(const char *name) {
  const char *number = strstr(name, " ~");
  return number ? format("%.*s", (int)(number - name), name) : name;
}

// A translation that is blocked leaves own text.
static void require_translation(const question *q, const char *own, language in,
                                const char *shown) {
  if (is_failure(own) || is_failure(shown)) {
    require_same(q, "the failure", shown, own);
    return;
  }
  if (is_blocked(own) || is_blocked(shown)) fail_for(q, "a blocked name", own, shown);
  if (blocked_word && strcmp(own, shown) == 0) return;
  require_same(q, "the number", shown + strlen(without_number(shown)),
               own + strlen(without_number(own)));
  reading original = {.w = w}, translated = {w, .in = in};
  const pick *picks = read_name(&original, new_pick(q->list), without_number(own));
  if (original.fault) fail_for(q, "own text", own, original.fault);
  read_name(&translated, picks, without_number(shown));
  if (translated.fault) fail_for(q, format("\"%s\"", own), shown, translated.fault);
}

static void require_filter(const question *q, const char *name) {
  const namegen_request *r = &q->request;
  bool has_start =
      !r->starts_with.bytes || strncmp(name, r->starts_with.bytes, r->starts_with.length) == 0;
  if (!has_start || (r->max_length && strlen(name) != r->max_length))
    fail_for(q, "the name", name, "it doesn't pass");
}

typedef enum { FOR_NAME, FOR_PARTS, FOR_RECORD, IN_OWN_TEXT, STREAM_COUNT } purpose;

static void ask_once(const question *q, language in, namegen_stream *const *streams) {
  const char *id = w->lists[q->list].name;
  namegen_request requests[STREAM_COUNT];
  for (size_t i = 0; i < STREAM_COUNT; i++) {
    requests[i] = q->request;
    requests[i].stream = streams[i];
  }
  speak(ng, "");
  const char *own = q->goes_by_shown_text ? NULL : ask_name(ng, id, requests[IN_OWN_TEXT]);
  speak(ng, TAGS[in]);
  speak(twin, TAGS[in]);
  const char *name = ask_name(ng, id, requests[FOR_NAME]);
  const char *parts = ask_parts(ng, id, requests[FOR_PARTS]);
  recorded made = ask_record(twin, id, requests[FOR_RECORD]);
  require_same(q, "the name with parts", format("%.*s", (int)strcspn(parts, "\n"), parts), name);
  require_same(q, "the recorded name", made.name, name);
  if (own) require_translation(q, own, in, name);
  if (is_failure(name)) return;
  require_filter(q, name);
  require_same(q, "the recalled name", recall(ng, made.record, (namegen_recall_options){0}), name);
  require_same(q, "the recalled parts", recall_parts(ng, made.record, (namegen_recall_options){0}),
               parts);
  require_same(q, "the explained name", explained_name(twin, made.record), name);
  const char *recalled = recall_in(ng, made.record, "", NULL);
  if (own) require_same(q, "the record's own text", recalled, own);
  require_translation(q, recalled, in, name);
}

static const char *saved_text(namegen *instance, const namegen_stream *stream) {
  const namegen_text *saved;
  assert_ok(instance, namegen_stream_save(instance, stream, &saved));
  const char *text = string_of(*saved);
  namegen_free(saved);
  return text;
}

static void ask(question q, language in) {
  namegen_stream *streams[STREAM_COUNT];
  const char *seed = format("%zu", roll(1000));
  describe(&q, format("seed %s", seed));
  for (purpose p = FOR_NAME; p < STREAM_COUNT; p++)
    streams[p] = new_stream(p == FOR_RECORD ? twin : ng, seed, q.is_unique_stream);
  // Two names may have one translation, and a list of its own has names of its own.
  q.goes_by_shown_text |= w->has_own_lists && (q.is_unique_stream || q.request.unique);
  bool is_small = q.list == HOUSE || q.list == PLACE || q.list == INN;
  size_t count = q.request.key.bytes ? 1 : is_small && q.is_unique_stream ? 4 * RUN : RUN;
  for (size_t i = 0; i < count; i++) ask_once(&q, in, streams);
  require_same(&q, "the stream", saved_text(twin, streams[FOR_RECORD]),
               saved_text(ng, streams[FOR_NAME]));
  for (purpose p = FOR_NAME; p < STREAM_COUNT; p++) namegen_stream_close(streams[p]);
}

static void ask_for_team(language in) {
  namegen_team_request request = {.size = 4, .key = namegen_string(format("%zu", roll(1000)))};
  const namegen_team *own, *shown;
  speak(ng, "");
  assert_ok(ng, namegen_generate_team(ng, &request, &own));
  speak(ng, TAGS[in]);
  request.parts = request.records = true;
  assert_ok(ng, namegen_generate_team(ng, &request, &shown));
  question q = {MOTTO, .description = format(" in the team %s", request.key.bytes)};
  require_translation(&q, own->name.bytes, in, shown->name.bytes);
  for (size_t i = 0; i < own->size && !w->has_own_lists; i++) {
    const namegen_member *member = &shown->members[i];
    require_same(&q, "a hat", member->hat.bytes, own->members[i].hat.bytes);
    q.list = member->slot.bytes[0] == 'c' ? RULER : member->slot.bytes[0] == 'm' ? PERSON : MOTTO;
    require_translation(&q, own->members[i].name.bytes, in, member->name.bytes);
    require_same(&q, "a member's record", recall_in(twin, member->record.bytes, "", NULL),
                 own->members[i].name.bytes);
  }
  namegen_free(own);
  namegen_free(shown);
}

// ---- The tests ----

// The last of a list, since the first two keep it from running out.
static void block_two_words(void) {
  const list *places = &w->lists[PLACE];
  blocked_word = word_in((language)(GERMAN + roll(2)), any_entry(w, BEAST)->word);
  namegen_list words = LIST(blocked_word, own_word_of(places->entries[places->count - 1]));
  assert_ok(ng, namegen_block(ng, NULL, words));
  assert_ok(twin, namegen_block(twin, NULL, words));
}

static void a_language_and_a_trace_change_nobody(void **state) {
  for (uint64_t seed = 0; seed < WORLDS; seed += stride()) {
    restart_game(FRESH_REVISIONS);
    w = random_world(seed);
    patch_world(w);
    assert_string_equal(load_mods("mods").errors, "");
    twin = new_instance();
    assert_ok(twin, namegen_load_mods(twin, NULL, namegen_string("mods"), NULL, NULL));
    blocked_word = NULL;
    if (seed % 3 == 0) block_two_words();
    for (size_t i = 0; i < REQUESTS; i++) {
      language in = (language)roll(LANGUAGE_COUNT);
      ask(random_question(in), in);
      if (i % 8 == 0) ask_for_team(in);
    }
    namegen_close(twin);
    free_temporaries(state);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {GAME_TEST(a_language_and_a_trace_change_nobody)};
  return RUN_TESTS(tests);
}
