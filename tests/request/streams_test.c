// Streams: their steps, their uniqueness, and their saved text.
#include "base/random.h"
#include "disk.h"
#include "support.h"

#define DAMAGED "the saved stream is damaged: "

static namegen *with_names(void) {
  namegen *ng = instance_with("few.txt", "Ann\nZoë\nO'Ka, 100% + more: yes\nStraße\nЖук\nBo");
  load_text(ng, "many.txt", "prefix\nAl\nBer\nCa\nsyllable\nda\nel\nfi\ngo\nsuffix\nn\nth\nx");
  return ng;
}

static char *many(namegen *ng, const char *id, size_t count, namegen_request request) {
  const namegen_list *names;
  assert_ok(ng, namegen_generate_many(ng, namegen_string(id), count, &request, &names));
  char *joined = join(*names, "|");
  namegen_free(names);
  return joined;
}

static char *saved(namegen *ng, const namegen_stream *stream) {
  const namegen_text *text;
  assert_ok(ng, namegen_stream_save(ng, stream, &text));
  char *copy = string_of(*text);
  namegen_free(text);
  return copy;
}

static namegen_stream *restore(namegen *ng, const char *text) {
  namegen_stream *stream;
  assert_ok(ng, namegen_stream_restore(ng, namegen_string(text), &stream));
  return stream;
}

static void assert_refused(namegen *ng, const char *text, const char *message) {
  namegen_stream *stream;
  assert_fails(ng, namegen_stream_restore(ng, namegen_string(text), &stream), NAMEGEN_SYNTAX,
               message);
  assert_null(stream);
}

static void a_batch_is_its_single_names(void **state) {
  (void)state;
  namegen *ng = with_names();
  const char *batch = many(ng, "many", 20, (namegen_request){0});
  const char *next = generate(ng, "many", NULL), *singles = "";
  namegen_seed(ng, namegen_string("tests"));
  for (size_t i = 0; i < 20; i++) {
    singles = format("%s%s%s", singles, i ? "|" : "", generate(ng, "many", NULL));
  }
  assert_string_equal(batch, singles);
  assert_string_equal(generate(ng, "many", NULL), next);
  namegen_close(ng);
}

static void a_request_is_one_step_and_a_failure_is_none(void **state) {
  (void)state;
  namegen *ng = with_names();
  load_text(ng, "generic.txt", "{many}");
  load_text(ng, "types.txt", "Reds\n=====\n*END*");
  many(ng, "few", 3, (namegen_request){0});
  const char *rest = many(ng, "many", 10, (namegen_request){0});

  namegen_seed(ng, namegen_string("tests"));
  const namegen_team *team;
  const namegen_list *names;
  generate(ng, "many", &(namegen_request){.min_length = 11});
  assert_ok(ng, namegen_generate_team(ng, NULL, &team));
  generate(ng, "few", NULL);
  assert_fails(ng, try_generate(ng, "few", &(namegen_request){.max_length = 1}), NAMEGEN_NO_MATCH,
               NULL);
  assert_fails(ng, try_generate(ng, "none", NULL), NAMEGEN_UNKNOWN, NULL);
  assert_fails(ng,
               namegen_generate_many(ng, namegen_string("few"), 7,
                                     &(namegen_request){.unique = true}, &names),
               NAMEGEN_EXHAUSTED, "every name of \"few\" that would do is taken");
  assert_string_equal(many(ng, "many", 10, (namegen_request){0}), rest);
  namegen_free(team);
  namegen_close(ng);
}

static void keys_start_from_seed_0_and_sequences_from_entropy(void **state) {
  (void)state;
  namegen *unseeded = namegen_new(NULL), *seeded = namegen_new(NULL), *other = namegen_new(NULL);
  namegen_seed(seeded, namegen_string("0"));
  namegen_request keyed = {.key = namegen_string("7")};
  assert_string_equal(generate(unseeded, "human", &keyed), generate(seeded, "HUMAN", &keyed));
  assert_string_not_equal(many(unseeded, "human", 10, (namegen_request){0}),
                          many(other, "human", 10, (namegen_request){0}));
  namegen_close(unseeded);
  namegen_close(seeded);
  namegen_close(other);
}

static void uniqueness_spans_generators_and_letter_case(void **state) {
  (void)state;
  namegen *ng = instance_with("a.txt", "Straße");
  load_text(ng, "b.txt", "STRASSE\nZoë");
  namegen_request request = {.stream = new_stream(ng, "1", true)};
  assert_string_equal(generate(ng, "a", &request), "Straße");
  assert_ok(ng, namegen_stream_reserve(ng, request.stream, namegen_string("ZOE\xcc\x88")));
  assert_fails(ng, try_generate(ng, "b", &request), NAMEGEN_EXHAUSTED, NULL);
  assert_ok(ng, namegen_stream_release(ng, request.stream, namegen_string("strasse")));
  assert_string_equal(generate(ng, "b", &request), "STRASSE");
  request.key = namegen_string("7");
  assert_fails(ng, try_generate(ng, "b", &request), NAMEGEN_MISUSE, NULL);
  namegen_stream_close(request.stream);
  namegen_close(ng);
}

static void a_failed_batch_leaves_a_stream_as_it_was(void **state) {
  (void)state;
  namegen *ng = with_names();
  namegen_request request = {.stream = new_stream(ng, "1", true)};
  generate(ng, "few", &request);
  const char *before = saved(ng, request.stream);
  const namegen_list *names;
  assert_fails(ng, namegen_generate_many(ng, namegen_string("few"), 6, &request, &names),
               NAMEGEN_EXHAUSTED, NULL);
  assert_string_equal(saved(ng, request.stream), before);
  many(ng, "few", 5, request);
  namegen_stream_close(request.stream);
  namegen_close(ng);
}

static void saved_text_is_printable_and_restores_in_any_instance(void **state) {
  (void)state;
  for (int is_unique = 0; is_unique < 2; is_unique++) {
    namegen *ng = with_names(), *later = with_names();
    namegen_request original = {.stream = new_stream(ng, NULL, is_unique)};
    many(ng, "few", 6, original);
    const char *text = saved(ng, original.stream);
    for (const char *c = text; *c; c++) assert_in_range(*c, '!', '~');
    namegen_request copy = {.stream = restore(later, format("%s\r\n", text))};
    assert_string_equal(saved(later, copy.stream), text);
    assert_string_equal(many(later, "many", 50, copy), many(ng, "many", 50, original));
    load_text(later, "few.txt", "ЖУК\nann");
    assert_int_equal(try_generate(later, "few", &copy), is_unique ? NAMEGEN_EXHAUSTED : NAMEGEN_OK);
    namegen_stream_close(original.stream);
    namegen_stream_close(copy.stream);
    namegen_close(ng);
    namegen_close(later);
  }
}

static char *first_release_save(void) {
  namegen_text text = read_file(source_path("tests/fixtures/saved_stream_v1.txt"));
  return string_of((namegen_text){text.bytes, strcspn(text.bytes, "\r\n")});
}

// It was seeded with "1.0.0", gave five names of `few` and five of `many`, and reserved "Player 1".
static void the_first_releases_save_restores(void **state) {
  (void)state;
  namegen *ng = with_names();
  namegen_request request = {.stream = restore(ng, first_release_save())};
  assert_string_equal(generate(ng, "few", &request), "Bo");
  assert_string_equal(many(ng, "many", 4, request), "Bern|Aleldan|Caelx|Alth");
  load_text(ng, "players.txt", "PLAYER 1\n{few}");
  assert_fails(ng, try_generate(ng, "players", &request), NAMEGEN_EXHAUSTED, NULL);
  namegen_stream_close(request.stream);
  namegen_close(ng);
}

static void assert_any_damage_is_refused(namegen *ng, const char *good) {
  for (int at = 0; good[at]; at++) {
    assert_refused(ng, format("%.*s", at, good), NULL);
    assert_refused(ng, format("%.*s%s", at, good, good + at + 1), NULL);
    assert_refused(ng, format("%.*s%s", at + 1, good, good + at), NULL);
    for (int bit = 0; bit < 8; bit++) {
      assert_refused(ng, format("%.*s%c%s", at, good, good[at] ^ 1 << bit, good + at + 1), NULL);
    }
  }
}

static void damage_at_any_byte_is_refused(void **state) {
  (void)state;
  namegen *ng = bare_instance();
  assert_any_damage_is_refused(ng, first_release_save());
  assert_refused(ng, NULL, "this text isn't a saved stream");
  assert_refused(ng, "Ann", "this text isn't a saved stream");
  assert_refused(ng, "namegen-stream:3:anything",
                 "the stream was saved by a newer namegen, in format version 3; this one reads up "
                 "to 2");
  namegen_close(ng);
}

static char *forged_as(int version, const char *fields) {
  const char *body =
      format("namegen-stream:%d:%s%s:", version, repeat("0000000000000000:", 3), fields);
  uint64_t sum = ng_hash(0, namegen_string(body));
  return format("%s%016llx", body, (unsigned long long)sum);
}

static char *forged(const char *fields) {
  return forged_as(1, fields);
}

static void a_right_checksum_earns_no_trust(void **state) {
  (void)state;
  namegen *ng = bare_instance();
  assert_refused(ng, forged("plain:ann"), DAMAGED "its fields don't fit together");
  assert_refused(ng, forged("other:"), DAMAGED "its fields don't fit together");
  assert_refused(ng, forged("unique:a:b"), DAMAGED "its fields don't fit together");
  assert_refused(ng, forged("unique"), DAMAGED "its fields don't fit together");
  assert_refused(ng, forged("unique:a%4"), DAMAGED "a name is cut short");
  assert_refused(ng, forged("unique:%zz"), DAMAGED "a number holds something other than a digit");
  assert_refused(ng, forged(format("unique:%s", repeat("a", 3073))), DAMAGED "a name is too long");
  namegen_stream *stream = restore(ng, forged("unique:ann,,%61nn,%00"));
  assert_string_equal(saved(ng, stream), forged("unique:ann,%00"));
  namegen_stream_close(stream);
  namegen_close(ng);
}

// ---- Pairs of texts ----

static int free_disk(void **state) {
  disk_clear(*state);
  return 0;
}

// Rome is the same in both languages.
static namegen *with_towns(void **state, const char *tag) {
  if (!*state) *state = temporary(sizeof(disk));
  disk_write(*state, "mods/a/names/town.txt", "Oakford\nA=B, 5%\nRome");
  disk_write(*state, "mods/a/languages/de/names/town.txt", "Eichenfurt\nÄ = Ö\nRome");
  namegen_options options = disk_options(*state);
  namegen *ng = namegen_new(&options);
  assert_ok(ng, namegen_load_mods(ng, NULL, namegen_string("mods"), NULL, NULL));
  assert_ok(ng, namegen_set_language(ng, namegen_string(tag)));
  return ng;
}

static char *town(namegen *ng, namegen_stream *stream, const char *start) {
  namegen_request request = {stream, .starts_with = namegen_string(start)};
  return generate(ng, "town", &request);
}

// Its version and its names.
static char *gist(namegen *ng, const namegen_stream *stream) {
  const char *text = saved(ng, stream), *names = strstr(text, "unique:") + strlen("unique:");
  return format("%c %.*s", text[strlen("namegen-stream:")], (int)strcspn(names, ":"), names);
}

static void only_a_stream_with_a_pair_saves_as_version_2(void **state) {
  namegen *ng = with_towns(state, "de");
  namegen_stream *stream = new_stream(ng, "1", true);
  town(ng, stream, "R");
  assert_string_equal(gist(ng, stream), "1 rome");
  town(ng, stream, "E");
  town(ng, stream, "Ä");
  assert_string_equal(gist(ng, stream),
                      "2 rome,oakford=eichenfurt,a%3db%2c+5%25=%c3%a4+%3d+%c3%b6");
  assert_any_damage_is_refused(ng, saved(ng, stream));
  assert_ok(ng, namegen_stream_release(ng, stream, namegen_string("OAKFORD")));
  assert_ok(ng, namegen_stream_release(ng, stream, namegen_string("ä = ö")));
  assert_string_equal(gist(ng, stream), "1 rome");
  namegen_stream_close(stream);
  namegen_close(ng);
}

static void a_pair_is_restored_as_one_name_in_any_language(void **state) {
  static const char *const TEXTS[][2] = {{"", "Oakford"}, {"de", "Eichenfurt"}};
  namegen *ng = with_towns(state, "de");
  namegen_request first = {.stream = new_stream(ng, "1", true)};
  many(ng, "town", 3, first);
  const char *text = saved(ng, first.stream);
  for (size_t i = 0; i < 4; i++) {
    namegen *later = with_towns(state, TEXTS[i / 2][0]);
    namegen_request request = {.stream = restore(later, text)};
    assert_string_equal(saved(later, request.stream), text);
    assert_fails(later, try_generate(later, "town", &request), NAMEGEN_EXHAUSTED, NULL);
    assert_ok(later,
              namegen_stream_release(later, request.stream, namegen_string(TEXTS[i % 2][1])));
    assert_string_equal(generate(later, "town", &request), TEXTS[i / 2][1]);
    namegen_stream_close(request.stream);
    namegen_close(later);
  }
  namegen_stream_close(first.stream);
  namegen_close(ng);
}

// It holds whichever text was shown.
static void a_version_1_stream_keeps_its_names_taken_in_a_language(void **state) {
  namegen *ng = with_towns(state, "de");
  namegen_request request = {.stream = restore(ng, forged("unique:eichenfurt,a%3db%2c+5%25"))};
  assert_string_equal(generate(ng, "town", &request), "Rome");
  assert_fails(ng, try_generate(ng, "town", &request), NAMEGEN_EXHAUSTED, NULL);
  namegen_stream_close(request.stream);
  namegen_close(ng);
}

static void a_failed_batch_takes_back_both_texts(void **state) {
  namegen *ng = with_towns(state, "de");
  namegen_request request = {.stream = new_stream(ng, "1", true)};
  town(ng, request.stream, "E");
  const namegen_list *names;
  assert_fails(ng, namegen_generate_many(ng, namegen_string("town"), 3, &request, &names),
               NAMEGEN_EXHAUSTED, NULL);
  assert_string_equal(gist(ng, request.stream), "2 oakford=eichenfurt");
  namegen_stream_close(request.stream);
  namegen_close(ng);
}

static void a_pair_that_no_stream_could_hold_is_refused(void **state) {
  (void)state;
  static const char *const WRONG[] = {"a=", "=a", "=", "a=%61", "a,a=b", "b,a=b", "a=b,b=c"};
  namegen *ng = bare_instance();
  for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
    assert_refused(ng, forged_as(2, format("unique:%s", WRONG[i])),
                   DAMAGED "a pair of names is wrong");
  }
  const char *longest = format("unique:%s=%s", repeat("a", 3072), repeat("b", 3072));
  assert_refused(ng, forged_as(2, format("%sb", longest)), DAMAGED "a name is too long");
  namegen_stream *stream = restore(ng, forged_as(2, longest));
  assert_string_equal(saved(ng, stream), forged_as(2, longest));
  namegen_stream_close(stream);
  namegen_close(ng);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_batch_is_its_single_names),
      cmocka_unit_test(a_request_is_one_step_and_a_failure_is_none),
      cmocka_unit_test(keys_start_from_seed_0_and_sequences_from_entropy),
      cmocka_unit_test(uniqueness_spans_generators_and_letter_case),
      cmocka_unit_test(a_failed_batch_leaves_a_stream_as_it_was),
      cmocka_unit_test(saved_text_is_printable_and_restores_in_any_instance),
      cmocka_unit_test(the_first_releases_save_restores),
      cmocka_unit_test(damage_at_any_byte_is_refused),
      cmocka_unit_test(a_right_checksum_earns_no_trust),
      cmocka_unit_test_teardown(only_a_stream_with_a_pair_saves_as_version_2, free_disk),
      cmocka_unit_test_teardown(a_pair_is_restored_as_one_name_in_any_language, free_disk),
      cmocka_unit_test_teardown(a_version_1_stream_keeps_its_names_taken_in_a_language, free_disk),
      cmocka_unit_test_teardown(a_failed_batch_takes_back_both_texts, free_disk),
      cmocka_unit_test(a_pair_that_no_stream_could_hold_is_refused),
  };
  return RUN_TESTS(tests);
}
