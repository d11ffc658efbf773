// base/unicode takes short cuts. Here it is held to what utf8proc does with the whole string.
#include <utf8proc.h>

#include "base/unicode.h"
#include "support.h"

enum { CODE_POINTS = 0x110000, LONGEST = 8, SPACE = 256 };

static const utf8proc_option_t NFC = UTF8PROC_COMPOSE | UTF8PROC_STABLE;

typedef struct {
  int32_t items[SPACE];
} space;

static namegen_text mapped(namegen_text text, utf8proc_option_t options, space *out) {
  utf8proc_ssize_t size = utf8proc_decompose(
      (const uint8_t *)text.bytes, (utf8proc_ssize_t)text.length, out->items, SPACE - 1, options);
  assert_in_range(size, 0, SPACE - 1);
  size = utf8proc_reencode(out->items, size, options);
  return (namegen_text){(const char *)out->items, (size_t)size};
}

static void require(bool holds, const char *what, const int32_t *code_points, size_t count) {
  if (holds) return;
  for (size_t i = 0; i < count; i++) print_error("U+%04X ", (unsigned)code_points[i]);
  give_up("%s", what);
}

static void check(const int32_t *code_points, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (ng_is_recent_letter(code_points[i])) return; // Releases of utf8proc differ on those.
  }
  char bytes[4 * LONGEST], lower_bytes[4 * LONGEST];
  namegen_text text = {bytes, 0}, lower = {lower_bytes, 0};
  for (size_t i = 0; i < count; i++) {
    text.length += (size_t)utf8proc_encode_char(code_points[i], (uint8_t *)bytes + text.length);
    lower.length += (size_t)utf8proc_encode_char(utf8proc_tolower(code_points[i]),
                                                 (uint8_t *)lower_bytes + lower.length);
  }
  space first, second;
  namegen_text normal = mapped(text, NFC, &first);
  namegen_text folded = mapped(normal, NFC | UTF8PROC_CASEFOLD, &second);
  ng_heap heap = {0};
  ng_pool pool;
  ng_pool_init(&pool, &heap);
  ng_fold_space fold_space;
  require(ng_equal(ng_normalize(&pool, text), normal), "NFC differs", code_points, count);
  require(ng_equal(ng_fold(text, &fold_space), folded), "folding differs", code_points, count);
  require(folded.length <= 3 * text.length, "folding more than triples", code_points, count);
  require(ng_equal(ng_lower(text, &fold_space), lower), "lowering differs", code_points, count);
  require(lower.length <= 3 * text.length, "lowering more than triples", code_points, count);
  require(ng_count_code_points(text) == count, "miscounted", code_points, count);
  ng_pool_clear(&pool);
}

static bool is_assigned(int32_t c) {
  utf8proc_category_t category = utf8proc_category(c);
  return category != UTF8PROC_CATEGORY_CN && category != UTF8PROC_CATEGORY_CS &&
         category != UTF8PROC_CATEGORY_CO;
}

// The code points that normalisation or folding changes, with those that they change into.
static size_t lively_code_points(int32_t *lively) {
  bool *is_lively = temporary(CODE_POINTS);
  for (int32_t c = 0; c < CODE_POINTS; c++) {
    int32_t parts[LONGEST];
    utf8proc_ssize_t count =
        utf8proc_decompose_char(c, parts, LONGEST, UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD, NULL);
    is_lively[c] |= utf8proc_get_property(c)->combining_class != 0;
    if (count == 1 && parts[0] == c) continue;
    is_lively[c] |= c < 0xac20 || c > 0xd7a3; // A few Hangul syllables stand for all.
    for (utf8proc_ssize_t i = 0; i < count; i++) is_lively[parts[i]] = true;
  }
  size_t count = 0;
  for (int32_t c = 0; c < CODE_POINTS; c++) {
    if (is_lively[c]) lively[count++] = c;
  }
  return count;
}

static void every_code_point_alone_and_decomposed(void **state) {
  (void)state;
  for (int32_t c = 0; c < CODE_POINTS; c++) {
    if (!is_assigned(c)) continue;
    int32_t parts[LONGEST];
    check(&c, 1);
    size_t count = (size_t)utf8proc_decompose_char(c, parts, LONGEST, UTF8PROC_DECOMPOSE, NULL);
    if (count > 1) check(parts, count);
  }
}

static void random_strings(void **state) {
  (void)state;
  static const int32_t MARKS[] = {0x300, 0x301, 0x307, 0x308,  0x313,  0x323,  0x327, 0x342,
                                  0x344, 0x345, 0xf73, 0x1161, 0x11a8, 0x3099, 0x1100};
  int32_t *lively = temporary(CODE_POINTS * sizeof *lively);
  size_t lively_count = lively_code_points(lively);
  uint64_t dice = 1;
  for (size_t i = 0; i < 50000; i++) {
    int32_t text[LONGEST];
    size_t count = 2 + random_below(&dice, LONGEST - 1);
    for (size_t at = 0; at < count; at++) {
      text[at] = random_below(&dice, 3) ? lively[random_below(&dice, lively_count)]
                                        : MARKS[random_below(&dice, COUNT_OF(MARKS))];
    }
    check(text, count);
  }
}

static void ascii_of_every_length(void **state) {
  (void)state;
  uint64_t dice = 2;
  for (size_t i = 0; i < 4000; i++) {
    char text[40], lower[40];
    size_t length = i % sizeof text;
    for (size_t at = 0; at < length; at++) {
      text[at] = (char)random_below(&dice, 0x80);
      lower[at] = (char)utf8proc_tolower(text[at]);
    }
    ng_fold_space out;
    assert_true(
        ng_equal(ng_fold((namegen_text){text, length}, &out), (namegen_text){lower, length}));
  }
}

// Callers fold any name without looking to see whether it fitted.
static void the_longest_names_fold(void **state) {
  (void)state;
  int32_t *lively = temporary(CODE_POINTS * sizeof *lively);
  for (size_t i = 0, count = lively_code_points(lively); i < count; i++) {
    char name[NAMEGEN_MAX_NAME_BYTES];
    size_t size = (size_t)utf8proc_encode_char(lively[i], (uint8_t *)name), length = size;
    ng_fold_space out;
    if (ng_fold((namegen_text){name, size}, &out).length <= size) continue;
    for (; length + size <= sizeof name; length += size) memcpy(name + length, name, size);
    require(ng_fold((namegen_text){name, length}, &out).bytes, "doesn't fit", &lively[i], 1);
  }
}

static void invalid_bytes_are_found_and_kept(void **state) {
  (void)state;
  static const uint8_t EDGES[] = {'a',  0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0,
                                  0xc1, 0xc2, 0xdf, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xf5};
  uint64_t dice = 3;
  for (size_t i = 0; i < 100000; i++) {
    uint8_t bytes[4];
    size_t length = 1 + random_below(&dice, sizeof bytes);
    for (size_t at = 0; at < length; at++) bytes[at] = EDGES[random_below(&dice, COUNT_OF(EDGES))];
    bool is_valid = utf8proc_decompose(bytes, (utf8proc_ssize_t)length, NULL, 0, 0) >= 0;
    assert_int_equal(ng_is_utf8((namegen_text){(const char *)bytes, length}), is_valid);
  }
  ng_fold_space out;
  assert_text(ng_fold(NG_TEXT("É\xff\x80Z\xc3"), &out), "é\xff\x80z\xc3");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_code_point_alone_and_decomposed),
      cmocka_unit_test(random_strings),
      cmocka_unit_test(ascii_of_every_length),
      cmocka_unit_test(the_longest_names_fold),
      cmocka_unit_test(invalid_bytes_are_found_and_kept),
  };
  return RUN_TESTS(tests);
}
