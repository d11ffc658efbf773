// A dictionary finds what comparing a word with every other would.
#include "base/dictionary.h"
#include "support.h"

// So few letters that most words have neighbours.
static namegen_text random_word(uint64_t *random) {
  static const char *const LETTERS[] = {"a", "b", "B", "c", "é", "É", "王"};
  const char *word = "";
  for (size_t length = random_below(random, 8); length > 0; length--)
    word = format("%s%s", word, LETTERS[random_below(random, COUNT_OF(LETTERS))]);
  return namegen_string(word);
}

static void it_agrees_with_a_comparison_of_every_word(void **state) {
  (void)state;
  enum { MOST_WORDS = 200, LOOK_UPS = 30 };
  ng_heap heap = {0};
  ng_pool pool;
  ng_pool_init(&pool, &heap);
  uint64_t random = 1;
  size_t at_distance[NG_MOST_DICTIONARY_DISTANCE + 2] = {0};
  for (size_t count = 0; count < MOST_WORDS; count += stride()) {
    namegen_text words[MOST_WORDS];
    for (size_t i = 0; i < count; i++) words[i] = random_word(&random);
    ng_dictionary *dictionary = ng_dictionary_new(&pool, (namegen_list){words, count});
    for (size_t n = 0; n < LOOK_UPS; n++) {
      size_t distance = n % (NG_MOST_DICTIONARY_DISTANCE + 1);
      namegen_text word = random_word(&random);
      ng_speller slow = ng_speller_within(word, distance), quick = ng_speller_for(word);
      for (size_t i = 0; i < count; i++) ng_consider(&slow, words[i]);
      ng_consider_near(&quick, dictionary, distance);
      assert_text(quick.nearest, string_of(slow.nearest));
      at_distance[slow.distance]++;
    }
  }
  for (size_t i = 0; i < COUNT_OF(at_distance); i++) assert_true(at_distance[i] > 0);
  ng_pool_clear(&pool);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(it_agrees_with_a_comparison_of_every_word)};
  return RUN_TESTS(tests);
}
