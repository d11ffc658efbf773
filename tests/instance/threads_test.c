// Separate instances share nothing, so each may have a thread of its own. Under ThreadSanitizer,
// this also shows that they touch no memory in common.
#include <pthread.h>

#include "support.h"

enum { THREADS = 4, ROUNDS = 5 };

// cmocka's assertions aren't for threads, so a worker only records what it sees.
typedef struct {
  const char *mods;
  size_t failures, names;
  uint64_t hash;
} worker;

static bool passes(worker *w, namegen_status status) {
  w->failures += status != NAMEGEN_OK;
  return status == NAMEGEN_OK;
}

static void record(worker *w, namegen_text name) {
  for (size_t i = 0; i < name.length; i++) w->hash = w->hash * 31 + (unsigned char)name.bytes[i];
  w->names++;
}

static void use_generator(worker *w, namegen *ng, namegen_text id) {
  namegen_name name;
  if (!passes(w, namegen_generate(ng, id, NULL, &name))) return;
  record(w, namegen_string(name.text));
  const namegen_explanation *explanation;
  passes(w, namegen_explain(ng, id, namegen_string(name.text), &explanation));
  namegen_free(explanation);
}

static void use_stream(worker *w, namegen *ng) {
  namegen_stream *stream, *restored = NULL;
  namegen_stream_options options = {namegen_string("threads"), .unique = true};
  if (!passes(w, namegen_stream_new(ng, &options, &stream))) return;
  const namegen_team *team;
  if (passes(w, namegen_generate_team(ng, &(namegen_team_request){.stream = stream}, &team)))
    record(w, team->members[0].name);
  const namegen_text *saved;
  if (passes(w, namegen_stream_save(ng, stream, &saved)))
    passes(w, namegen_stream_restore(ng, *saved, &restored));
  namegen_free(team);
  namegen_free(saved);
  namegen_stream_close(stream);
  namegen_stream_close(restored);
}

static void use_instance(worker *w, namegen *ng) {
  namegen_seed(ng, namegen_string("threads"));
  passes(w, namegen_load_mods(ng, NULL, namegen_string(w->mods), NULL, NULL));
  passes(w, namegen_reload(ng, namegen_string(NULL), NULL, NULL));
  passes(w, namegen_poll(ng, NULL));
  passes(w, namegen_check(ng, namegen_string(w->mods), NULL));
  w->failures += namegen_unload(ng, namegen_string("absent"), NULL) != NAMEGEN_UNKNOWN;
  const namegen_list *ids;
  if (!passes(w, namegen_list_ids(ng, &ids))) return;
  for (size_t i = 0; i < ids->count; i++) use_generator(w, ng, ids->items[i]);
  namegen_free(ids);
  use_stream(w, ng);
}

static void *work(void *argument) {
  for (int round = 0; round < ROUNDS; round++) {
    namegen *ng = namegen_new(NULL);
    if (passes(argument, ng ? NAMEGEN_OK : NAMEGEN_MEMORY)) use_instance(argument, ng);
    namegen_close(ng);
  }
  return NULL;
}

static void instances_in_threads_give_what_one_gives_alone(void **state) {
  (void)state;
  worker alone = {.mods = source_path("mods")}, workers[THREADS];
  pthread_t threads[THREADS];
  for (size_t i = 0; i < THREADS; i++) {
    workers[i] = alone;
    assert_int_equal(pthread_create(&threads[i], NULL, work, &workers[i]), 0);
  }
  work(&alone);
  for (size_t i = 0; i < THREADS; i++) assert_int_equal(pthread_join(threads[i], NULL), 0);
  assert_true(alone.names > 0);
  for (size_t i = 0; i < THREADS; i++) {
    assert_int_equal(workers[i].failures, 0);
    assert_int_equal(workers[i].hash, alone.hash);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(instances_in_threads_give_what_one_gives_alone),
  };
  return RUN_TESTS(tests);
}
