// Unique keys: which names they give, and what is kept of them.
#include "common/cached.h"
#include "game.h"

static namegen_request unique(size_t key, namegen_request request) {
  request.key = namegen_string(format("%zu", key));
  request.unique = true;
  return request;
}

#define KEY(number, ...) &(namegen_request[]){unique(number, (namegen_request){__VA_ARGS__})}[0]

static namegen_list first_keys(const char *id, size_t count, namegen_request request) {
  namegen_text *names = temporary(count * sizeof *names);
  for (size_t i = 0; i < count; i++) {
    request = unique(i + 1, request);
    names[i] = namegen_string(generate(ng, id, &request));
  }
  return (namegen_list){names, count};
}

static const char *sorted(namegen_list names) {
  namegen_text *copy = temporary(names.count * sizeof *copy);
  memcpy(copy, names.items, names.count * sizeof *copy);
  sort_texts(copy, names.count);
  return join((namegen_list){copy, names.count}, ",");
}

static void load_people(void) {
  load_text(ng, "given.csv", "name,weight,sex\nAnn,500,f\nBo,1,m\nCy,20,m\nDi,1,f\n");
  load_text(ng, "family.txt", "Ash\nBeck\nCole\nDale\nEames\n");
  load_text(ng, "person.txt", "{given} {family}\n");
  load_text(ng, "noble.grammar", "main={$given} {family} {1-3}\nshort={$given | initial}\n");
  load_text(ng, "words.txt", "prefix\nA\nB\nsuffix\nx\ny\nword\nprefix\nC\nD\nE\n");
  load_text(ng, "digit.txt", "0\n1\n2\n3\n4\n5\n6\n7\n8\n9\n");
  load_text(ng, "code.txt", "{digit}{digit}{digit}{digit}{digit}{digit}{digit} {family}\n");
}

static void restart_with_people(void) {
  restart_game(FRESH_REVISIONS);
  load_people();
}

static const struct {
  const char *id;
  size_t count;
  namegen_request request;
} POOLS[] = {
    {"person", 20, {0}},
    {"noble", 60, {0}},
    {"person", 5, {.starts_with = {"b", 1}}},
    {"person", 3, {.max_length = 6}},
    {"person", 6, {.min_length = 8, .max_length = 8}},
    {"words", 4, {.word = 1}},
    {"words", 3, {.word = 2}},
    {"{family}-{digit}", 50, {0}},
};

static void keys_share_out_every_name_and_are_then_exhausted(void **state) {
  (void)state;
  load_people();
  for (size_t i = 0; i < COUNT_OF(POOLS); i++) {
    namegen_list all = every_name(ng, POOLS[i].id, &POOLS[i].request);
    assert_int_equal(all.count, POOLS[i].count);
    assert_string_equal(sorted(first_keys(POOLS[i].id, all.count, POOLS[i].request)),
                        join(all, ","));
    namegen_request past = unique(all.count + 1, POOLS[i].request);
    assert_error(try_generate(ng, POOLS[i].id, &past), NAMEGEN_EXHAUSTED,
                 "every name of * is taken");
  }
  assert_fails(ng, try_generate(ng, "person", KEY(NAMEGEN_MAX_UNIQUE_KEY, 0)), NAMEGEN_EXHAUSTED,
               NULL);
  assert_fails(ng, try_generate(ng, "person", KEY(2, .min_length = 50)), NAMEGEN_NO_MATCH, NULL);
  assert_fails(ng, try_generate(ng, "{$nobody}", KEY(2, 0)), NAMEGEN_UNKNOWN, NULL);
}

static void the_order_of_asking_changes_nothing(void **state) {
  (void)state;
  namegen_list expected[COUNT_OF(POOLS)];
  for (size_t i = 0; i < COUNT_OF(POOLS); i++) {
    restart_with_people();
    expected[i] = first_keys(POOLS[i].id, POOLS[i].count, POOLS[i].request);
  }
  restart_with_people();
  uint64_t random = 1;
  for (size_t n = 0; n < 2000; n++) {
    size_t i = random_below(&random, COUNT_OF(POOLS)), key = random_below(&random, POOLS[i].count);
    namegen_request request = unique(key + 1, POOLS[i].request);
    assert_text(expected[i].items[key], generate(ng, POOLS[i].id, &request));
    generate(ng, POOLS[i].id, &POOLS[i].request);
    if (n % 100 == 0) define_list(ng, "other", LIST("Zed"));
  }
}

static void a_key_has_its_plain_name_unless_an_earlier_one_took_it(void **state) {
  (void)state;
  load_people();
  namegen_list names = first_keys("noble", 60, (namegen_request){0});
  size_t moved = 0;
  for (size_t i = 0; i < names.count; i++) {
    const char *plain =
        generate(ng, "noble", &(namegen_request){.key = unique(i + 1, (namegen_request){0}).key});
    size_t owner = 0;
    while (strcmp(names.items[owner].bytes, plain) != 0) owner++;
    assert_true(owner <= i);
    moved += owner < i;
  }
  assert_in_range(moved, 1, names.count - 1);
}

static void the_seed_is_the_streams_and_no_step_is_taken(void **state) {
  (void)state;
  load_people();
  namegen_stream *stream = new_stream(ng, "north", false);
  const char *north = generate(ng, "code", KEY(9, .stream = stream));
  assert_string_not_equal(generate(ng, "code", KEY(9, 0)), north);
  namegen_seed(ng, namegen_string("north"));
  assert_string_equal(generate(ng, "CODE", KEY(9, 0)), north);
  generate(ng, "code", KEY(20, 0));
  assert_string_equal(generate(ng, "code", NULL),
                      generate(ng, "code", &(namegen_request){.stream = stream}));
  namegen_stream_close(stream);
}

static void assert_parts_spell_names(const char *id, size_t count, namegen_request request) {
  namegen_list names = first_keys(id, count, request);
  define_list(ng, "other", LIST("Zed"));
  for (size_t i = 0; i < count; i++) {
    namegen_name name;
    const namegen_pairs *parts;
    request = unique(i + 1, request);
    assert_ok(ng, namegen_generate_parts(ng, namegen_string(id), &request, &name, &parts));
    assert_text(names.items[i], name.text);
    size_t found = 0;
    for (size_t k = 0; k < parts->count; k++) {
      namegen_pair part = parts->items[k];
      if (strcmp(part.key.bytes, "family") != 0 && strcmp(part.key.bytes, "given") != 0) continue;
      assert_non_null(strstr(name.text, part.text.bytes));
      found++;
    }
    assert_true(found > 0);
    namegen_free(parts);
  }
}

// These names come from draws, from both kinds of listing, and from the exact search.
static void parts_are_those_of_the_name(void **state) {
  (void)state;
  load_people();
  assert_parts_spell_names("person", 20, (namegen_request){0});
  assert_parts_spell_names("noble", 60, (namegen_request){0});
  assert_parts_spell_names("code", 8, (namegen_request){.starts_with = namegen_string("123456")});
}

// Working a sequence out allocates, and reading one that is kept doesn't.
static bool is_kept(const char *id, const namegen_request *request) {
  memory.allocations = 0;
  generate(ng, id, request);
  return memory.allocations == 0;
}

static void a_sequence_outlasts_changes_to_other_data(void **state) {
  (void)state;
  load_people();
  const char *far = generate(ng, "code", KEY(20000, 0));
  assert_true(is_kept("code", KEY(19999, 0)));
  define_list(ng, "other", LIST("Zed"));
  load_text(ng, "given.txt", "Eve\n");
  generate(ng, "code", KEY(1, 0));
  assert_true(is_kept("code", KEY(20000, 0)));
  assert_string_equal(generate(ng, "code", KEY(20000, 0)), far);
}

static void assert_keys_give(const char *id, size_t count, const char *expected) {
  assert_string_equal(sorted(first_keys(id, count, (namegen_request){0})), expected);
  assert_fails(ng, try_generate(ng, id, KEY(count + 1, 0)), NAMEGEN_EXHAUSTED, NULL);
}

static void a_sequence_follows_its_data_and_the_blocked_text(void **state) {
  (void)state;
  save("mod/names/beast.txt", "ox\nelk");
  save("mod/names/inn.txt", "{beast | big}");
  save("mod/names/big.modifier", "* = &en");
  load("mod");
  assert_keys_give("inn", 2, "elken,oxen");
  save("mod/names/beast.txt", "ox\nelk\nram");
  poll_for(2 * SECOND);
  assert_keys_give("inn", 3, "elken,oxen,ramen");
  save("mod/names/big.modifier", "* = &y");
  reload(NULL);
  assert_keys_give("inn", 3, "elky,oxy,ramy");
  assert_ok(ng, namegen_block(ng, NULL, LIST("xy")));
  assert_keys_give("inn", 2, "elky,ramy");
  assert_keys_give("{1-2}", 2, "1,2");
  define_list(ng, "1-2", LIST("one"));
  assert_keys_give("{1-2}", 1, "one");
  unload("mod");
  assert_fails(ng, try_generate(ng, "inn", KEY(1, 0)), NAMEGEN_UNKNOWN, NULL);
}

static void the_sequence_used_longest_ago_is_dropped(void **state) {
  (void)state;
  load_people();
  const char *first = generate(ng, "code", KEY(5, .max_length = 100));
  size_t full = 0;
  for (uint32_t i = 1; i < 6 * NG_SPARE_CACHE_ITEMS; i++) {
    generate(ng, "code", KEY(5, .max_length = 100 + i));
    if (i % 100 == 0) assert_true(is_kept("code", KEY(5, .max_length = 101)));
    if (i < 2 * NG_SPARE_CACHE_ITEMS && memory.bytes > full) full = memory.bytes;
  }
  assert_false(is_kept("code", KEY(5, .max_length = 100)));
  assert_true(memory.bytes < full + full / 10);
  assert_string_equal(generate(ng, "code", KEY(5, .max_length = 100)), first);
}

static void long_names_end_at_a_limit_and_push_older_sequences_out(void **state) {
  (void)state;
  load_text(ng, "long.txt",
            format("%s{100000000-999999999}", repeat("x", NAMEGEN_MAX_NAME_BYTES - 30)));
  size_t length = NAMEGEN_MAX_NAME_BYTES - 21, last = NAMEGEN_MAX_UNIQUE_KEY_BYTES / length + 1;
  assert_error(
      try_generate(ng, "long", KEY(NAMEGEN_MAX_UNIQUE_KEY, 0)), NAMEGEN_LIMIT,
      format("the unique keys of \"long\" end at %zu, at their limit of 64 MiB of names", last));
  assert_true(is_kept("long", KEY(last, 0)));
  generate(ng, "long", KEY(last, .min_length = 1));
  assert_true(memory.bytes < (size_t)256 * 1024 * 1024);
  assert_false(is_kept("long", KEY(1, 0)));
}

static void misuse_is_refused_even_once_the_name_is_known(void **state) {
  (void)state;
  static const char *const KEYS[] = {
      "", "0", "01", "-1", "+1", "1.0", " 1", "1e3", "a", "1000001", "18446744073709551617"};
  load_people();
  generate(ng, "person", KEY(20, 0));
  for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
    assert_fails(ng,
                 try_generate(ng, "person",
                              &(namegen_request){.key = namegen_string(KEYS[i]), .unique = true}),
                 NAMEGEN_MISUSE,
                 format("a unique key is a whole number from 1 to 1000000, not \"%s\"", KEYS[i]));
  }
  assert_fails(ng, try_generate(ng, "person", &(namegen_request){.unique = true}), NAMEGEN_MISUSE,
               "unique is only with a key, for many names, or for a stream");
  assert_error(try_generate(ng, "person", KEY(1, .overflow = {"digit", 5})), NAMEGEN_MISUSE,
               "*option overflow");
  assert_error(try_generate(ng, "person", KEY(1, .stable = true)), NAMEGEN_MISUSE,
               "*option stable");
  namegen_stream *stream = new_stream(ng, "0", true);
  assert_error(try_generate(ng, "person", KEY(1, .stream = stream)), NAMEGEN_MISUSE,
               "a unique stream takes no key*");
  namegen_stream_close(stream);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(keys_share_out_every_name_and_are_then_exhausted),
      GAME_TEST(the_order_of_asking_changes_nothing),
      GAME_TEST(a_key_has_its_plain_name_unless_an_earlier_one_took_it),
      GAME_TEST(the_seed_is_the_streams_and_no_step_is_taken),
      GAME_TEST(parts_are_those_of_the_name),
      GAME_TEST(a_sequence_outlasts_changes_to_other_data),
      GAME_TEST(a_sequence_follows_its_data_and_the_blocked_text),
      GAME_TEST(the_sequence_used_longest_ago_is_dropped),
      GAME_TEST(long_names_end_at_a_limit_and_push_older_sequences_out),
      GAME_TEST(misuse_is_refused_even_once_the_name_is_known),
  };
  return RUN_TESTS(tests);
}
