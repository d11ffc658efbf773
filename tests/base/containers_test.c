// The map, the name set and the matcher, each against the slow and obvious way.
#include "base/map.h"
#include "base/matcher.h"
#include "base/name_set.h"
#include "support.h"

enum { KEYS = 300, MOVES = 30000 };

static int open_pool(void **state) {
  ng_pool_init(*state = temporary(sizeof(ng_pool)), temporary(sizeof(ng_heap)));
  return 0;
}

static int close_pool(void **state) {
  ng_pool_clear(*state);
  return 0;
}

static namegen_text *distinct_keys(void) {
  namegen_text *keys = temporary(KEYS * sizeof *keys);
  for (size_t i = 0; i < KEYS; i++) keys[i] = namegen_string(format("%*zu", (int)(i % 20), i));
  return keys;
}

static void a_map_is_an_array_by_key(void **state) {
  namegen_text *keys = distinct_keys();
  keys[0] = NG_TEXT("");
  void *values[KEYS] = {0};
  ng_map map = {0};
  uint64_t dice = 1;
  for (size_t i = 0, count = 0; i < MOVES; i++) {
    size_t k = random_below(&dice, 1 + i * KEYS / MOVES);
    assert_ptr_equal(ng_map_get(&map, keys[k]), values[k]);
    count -= values[k] != NULL;
    values[k] = random_below(&dice, 3) ? &keys[random_below(&dice, KEYS)] : NULL;
    count += values[k] != NULL;
    if (values[k]) {
      *ng_map_at(*state, &map, keys[k]) = values[k];
    } else {
      ng_map_remove(&map, keys[k]);
    }
    assert_int_equal(map.count, count);
  }
}

static void a_memo_keeps_its_own_key_and_stays_put(void **state) {
  ng_map map = {0};
  size_t *records[KEYS];
  for (size_t round = 0; round < 2; round++) {
    for (size_t key = 0; key < KEYS; key++) {
      bool is_new;
      size_t *record = ng_memo(*state, &map, NG_BYTES_OF(key), sizeof *record, &is_new);
      assert_int_equal(is_new, round == 0);
      assert_int_equal((*record)++, round);
      if (round == 0) records[key] = record;
      assert_ptr_equal(record, records[key]);
    }
  }
}

typedef struct {
  ng_name_set set;
  struct {
    namegen_text name, partner; // The second is absent unless it is one of a pair.
  } held[KEYS];
  size_t count;
} twins;

static size_t index_of(const twins *t, namegen_text name) {
  size_t i = 0;
  while (i < t->count && t->held[i].name.bytes != name.bytes) i++;
  return i;
}

static void hold(twins *t, namegen_text name, namegen_text partner) {
  t->held[t->count].name = name;
  t->held[t->count++].partner = partner;
}

static void drop(twins *t, size_t i) {
  memmove(t->held + i, t->held + i + 1, (--t->count - i) * sizeof *t->held);
}

static void add_to_both(twins *t, namegen_text name) {
  bool is_new = index_of(t, name) == t->count;
  assert_int_equal(ng_name_set_has(&t->set, name), !is_new);
  assert_int_equal(ng_name_set_add(&t->set, name), is_new);
  if (is_new) hold(t, name, NG_NO_TEXT);
}

static void add_pair_to_both(twins *t, namegen_text first, namegen_text second) {
  if (first.bytes == second.bytes) return;
  bool is_new = index_of(t, first) == t->count && index_of(t, second) == t->count;
  assert_int_equal(ng_name_set_add_pair(&t->set, first, second), is_new);
  if (is_new) hold(t, first, second);
  if (is_new) hold(t, second, first);
}

static void remove_from_both(twins *t, namegen_text name) {
  size_t i = index_of(t, name);
  ng_name_set_remove(&t->set, name);
  if (i == t->count) return;
  namegen_text partner = t->held[i].partner;
  drop(t, i);
  if (partner.bytes) drop(t, index_of(t, partner));
}

static void assert_same_order(const twins *t) {
  size_t position = 0, i = 0;
  for (namegen_text name; ng_name_set_next(&t->set, &position, &name); i++) {
    assert_true(i < t->count && ng_equal(name, t->held[i].name));
    assert_true(ng_name_set_has(&t->set, name));
    bool starts_pair = i + 1 < t->count && t->held[i].partner.bytes == t->held[i + 1].name.bytes;
    assert_int_equal(ng_name_set_starts_pair(&t->set, name), starts_pair);
  }
  assert_int_equal(i, t->count);
  assert_int_equal(t->set.count, t->count);
}

static void play_with_names(ng_pool *pool, size_t most_pairs) {
  namegen_text *keys = distinct_keys();
  keys[0] = namegen_string(repeat("x", 3 * NAMEGEN_MAX_NAME_BYTES));
  twins t = {.set.pool = pool};
  uint64_t dice = 2;
  for (size_t i = 0; i < MOVES / 10; i++) {
    size_t position = t.set.log.count, count = t.count, bound = 1 + i * 10 * KEYS / MOVES;
    for (size_t n = random_below(&dice, 12); n > 0; n--)
      add_to_both(&t, keys[random_below(&dice, bound)]);
    for (size_t n = random_below(&dice, most_pairs + 1); n > 0; n--) {
      namegen_text first = keys[random_below(&dice, bound)];
      add_pair_to_both(&t, first, keys[random_below(&dice, bound)]);
    }
    if (random_below(&dice, 4) == 0) {
      ng_name_set_rewind(&t.set, position);
      t.count = count;
    }
    for (size_t n = random_below(&dice, 8); n > 0; n--)
      remove_from_both(&t, keys[random_below(&dice, bound)]);
    assert_same_order(&t);
  }
}

static void a_name_set_is_a_list_in_order_of_arrival(void **state) {
  play_with_names(*state, 0);
}

static void the_two_texts_of_a_pair_come_and_go_together(void **state) {
  play_with_names(*state, 12);
}

static char *random_string(uint64_t *dice, size_t length, size_t letters) {
  char *string = temporary(length + 1);
  for (size_t i = 0; i < length; i++) string[i] = (char)('0' + random_below(dice, letters));
  return string;
}

// Returns whether it matched.
static bool check_match(const ng_matcher *matcher, const ng_texts *strings, const char *text) {
  bool is_inside = false;
  for (size_t i = 0; i < strings->count && !is_inside; i++) {
    is_inside = strstr(text, strings->items[i].bytes) != NULL;
  }
  if (ng_matches(matcher, namegen_string(text)) != is_inside) give_up("wrong about %s", text);
  return is_inside;
}

static void a_matcher_finds_what_strstr_finds(void **state) {
  uint64_t dice = 3;
  for (size_t round = 0; round < 500; round++) {
    ng_texts strings = {0};
    for (size_t n = 1 + random_below(&dice, 6); n > 0; n--) {
      NG_PUSH(*state, strings, namegen_string(random_string(&dice, 1 + random_below(&dice, 6), 3)));
    }
    const ng_matcher *matcher = ng_matcher_new(*state, &strings);
    for (size_t i = 0; i < 40; i++) check_match(matcher, &strings, random_string(&dice, i / 2, 4));
  }
}

// A wide alphabet leaves room for only 4,096 full rows. Strings cut from one text overlap, so the
// states beyond those rows fall back on each other.
static void a_matcher_does_so_past_its_full_rows(void **state) {
  uint64_t dice = 4;
  const char *source = random_string(&dice, 3000, 2);
  ng_texts strings = {0};
  NG_PUSH(*state, strings, namegen_string(random_string(&dice, 1000, 190)));
  for (size_t i = 0; i < 600; i++) {
    char *string =
        string_of((namegen_text){source + random_below(&dice, 2900), 30 + random_below(&dice, 40)});
    string[strlen(string) - 1] ^= 1;
    NG_PUSH(*state, strings, namegen_string(string));
  }
  const ng_matcher *matcher = ng_matcher_new(*state, &strings);
  size_t matches = 0, texts = 1000;
  for (size_t i = 0; i < texts; i++) {
    char *text = string_of((namegen_text){source + random_below(&dice, 2900), 100});
    for (size_t n = 0; n < 3; n++) text[random_below(&dice, 100)] ^= 1;
    matches += check_match(matcher, &strings, text);
  }
  assert_in_range(matches, texts / 20, texts / 2);
}

#define WITH_POOL(test) cmocka_unit_test_setup_teardown(test, open_pool, close_pool)

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_POOL(a_map_is_an_array_by_key),
      WITH_POOL(a_memo_keeps_its_own_key_and_stays_put),
      WITH_POOL(a_name_set_is_a_list_in_order_of_arrival),
      WITH_POOL(the_two_texts_of_a_pair_come_and_go_together),
      WITH_POOL(a_matcher_finds_what_strstr_finds),
      WITH_POOL(a_matcher_does_so_past_its_full_rows),
  };
  return RUN_TESTS(tests);
}
