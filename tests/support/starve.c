#include "starve.h"

const char *outcome = "";
namegen_stream *stream;

// It leaves the sequence as it was.
static const char *state_of_the_game(void) {
  const char *text = format("%s, %s", packs_of(ng), fingerprint_of(ng));
  namegen_name name;
  if (namegen_generate(ng, namegen_string("orc"), &(namegen_request){.key = namegen_string("1")},
                       &name) == NAMEGEN_OK)
    text = format("%s, %s", text, name.text);
  const namegen_text *saved = NULL;
  if (stream) assert_ok(ng, namegen_stream_save(ng, stream, &saved));
  if (saved) text = format("%s, %s", text, saved->bytes);
  namegen_free(saved);
  return text;
}

static void start(trial t) {
  restart_game(FRESH_REVISIONS);
  outcome = "";
  t.prepare();
}

static const char *finish(void) {
  const char *text = format("%s\n%s", outcome, state_of_the_game());
  namegen_stream_close(stream);
  stream = NULL;
  return text;
}

// Odd allocations fail alone, and even ones with all that follow.
void starve(trial t) {
  start(t);
  const char *before = state_of_the_game();
  finish();
  start(t);
  memory.allocations = 0;
  assert_ok(ng, t.call());
  size_t count = memory.allocations;
  const char *expected = finish();
  assert_true(count > 0);
  for (size_t n = 1; n <= count; n += stride()) {
    start(t);
    memory = (memory_meter){
        .bytes = memory.bytes, .first_refused = n, .last_refused = n % 2 ? n : SIZE_MAX};
    assert_fails(ng, t.call(), NAMEGEN_MEMORY, "not enough memory");
    memory.last_refused = 0;
    assert_string_equal(state_of_the_game(), before);
    assert_ok(ng, t.call());
    assert_string_equal(finish(), expected);
  }
}

const char *spell_parts(namegen_pairs parts) {
  const char *text = "";
  for (size_t i = 0; i < parts.count; i++)
    text = format("%s %s=%s", text, string_of(parts.items[i].key), string_of(parts.items[i].text));
  return text;
}

namegen_status call_save_and_restore(void) {
  const namegen_text *saved;
  namegen_stream *restored = NULL;
  namegen_status status = namegen_stream_save(ng, stream, &saved);
  if (saved) status = namegen_stream_restore(ng, *saved, &restored);
  namegen_free(saved);
  if (!restored) return status;
  namegen_stream_close(stream);
  stream = restored;
  return status;
}
