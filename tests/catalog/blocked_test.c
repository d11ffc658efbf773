// Blocked text, whole words and allowed words: by example, and against the slow and obvious way.
#include "game.h"

static const char *found_in(const char *text) {
  const namegen_text *blocked;
  assert_ok(ng, namegen_find_blocked(ng, namegen_string(text), &blocked));
  const char *copy = blocked ? string_of(*blocked) : "";
  namegen_free(blocked);
  return copy;
}

#define assert_found(text, expected) assert_string_equal(found_in(text), expected)

// ---- The model, whose texts are strings of these symbols' numbers ----

static const struct {
  const char *lower, *upper;
  bool joins;
} SYMBOLS[] = {
    {"a", "A", true},  {"b", "B", true},   {" ", " ", false},       {"ж", "Ж", true},
    {"-", "-", false}, {"7", "7", true},   {"鼠", "鼠", false},     {"🐀", "🐀", false},
    {"ि", "ि", true},  {"쥐", "쥐", true}, {"\xff", "\xff", false}, // The last is in no term.
};

enum { ANYWHERE, WHOLE, ALLOWED, KINDS, MOST_TERMS = 8, SPACE = '2' };

typedef struct {
  struct {
    const char *symbols;
    size_t kind;
  } terms[MOST_TERMS];
  size_t count;
} model;

static char *random_symbols(uint64_t *dice, size_t length, size_t kinds) {
  char *symbols = temporary(length + 1);
  for (size_t i = 0; i < length; i++)
    symbols[i] = (char)('0' + random_below(dice, random_below(dice, 3) ? 3 : kinds));
  return symbols;
}

static const char *spell(const char *symbols, bool is_upper) {
  const char *text = "";
  for (; *symbols; symbols++) {
    size_t i = (size_t)(*symbols - '0');
    text = format("%s%s", text, is_upper ? SYMBOLS[i].upper : SYMBOLS[i].lower);
  }
  return text;
}

static bool is_edge(const char *text, size_t at) {
  return at == 0 || !text[at] || !SYMBOLS[text[at - 1] - '0'].joins ||
         !SYMBOLS[text[at] - '0'].joins;
}

static bool is_at(const model *m, size_t term, const char *text, size_t at) {
  size_t length = strlen(m->terms[term].symbols);
  if (strncmp(text + at, m->terms[term].symbols, length) != 0) return false;
  return m->terms[term].kind == ANYWHERE || (is_edge(text, at) && is_edge(text, at + length));
}

static bool is_spared(const model *m, const char *text, size_t start, size_t end) {
  for (size_t term = 0; term < m->count; term++) {
    for (size_t at = 0; m->terms[term].kind == ALLOWED && at <= start; at++) {
      if (is_at(m, term, text, at) && at + strlen(m->terms[term].symbols) >= end) return true;
    }
  }
  return false;
}

static const char *expected_in(const model *m, const char *text, size_t *spared) {
  const char *longest = "";
  for (size_t at = 0; text[at] && !*longest; at++) {
    for (size_t term = 0; term < m->count; term++) {
      const char *symbols = m->terms[term].symbols;
      if (m->terms[term].kind == ALLOWED || !is_at(m, term, text, at)) continue;
      if (is_spared(m, text, at, at + strlen(symbols))) {
        ++*spared;
      } else if (strlen(symbols) > strlen(longest)) {
        longest = symbols;
      }
    }
  }
  return spell(longest, false);
}

// Each call brings padding of any size, so that the terms end up in layers of every kind.
static void add_random_term(model *m, uint64_t *dice) {
  static namegen_status (*const ADD[KINDS])(namegen *, const namegen_caller *, namegen_list) = {
      namegen_block, namegen_block_words, namegen_allow};
  size_t kind = random_below(dice, KINDS), length = 1 + random_below(dice, 3 + kind);
  char *symbols = random_symbols(dice, length, COUNT_OF(SYMBOLS) - 1);
  if (kind != ANYWHERE && symbols[0] == SPACE) symbols[0] = '0';
  if (kind != ANYWHERE && symbols[length - 1] == SPACE) symbols[length - 1] = '1';
  const char *padding = repeat("z", (size_t)1 << 5 * random_below(dice, 3));
  assert_ok(ng, ADD[kind](ng, NULL, LIST(spell(symbols, random_below(dice, 2)), padding)));
  m->terms[m->count].symbols = symbols;
  m->terms[m->count++].kind = kind;
}

// Dice are rolled in statements of their own, since C leaves the order of arguments open.
static const char *text_around_a_term(const model *m, uint64_t *dice) {
  const char *before = random_symbols(dice, random_below(dice, 4), COUNT_OF(SYMBOLS));
  const char *after = random_symbols(dice, random_below(dice, 4), COUNT_OF(SYMBOLS));
  return format("%s%s%s", before, m->terms[random_below(dice, m->count)].symbols, after);
}

static bool could_be_a_name(const char *text) {
  return !strchr(text, '\xff') && !strstr(format(" %s ", text), "  ");
}

static bool is_drawn(const char *text) {
  namegen_pair setting = {namegen_string("x"), namegen_string(text)};
  namegen_status status = try_generate(ng, "{$x}", &(namegen_request){.with = {&setting, 1}});
  if (status != NAMEGEN_OK) assert_fails(ng, status, NAMEGEN_NO_MATCH, NULL);
  return status == NAMEGEN_OK;
}

static void typed_and_drawn_names_agree_with_the_model(void **state) {
  (void)state;
  uint64_t dice = 1;
  size_t texts = 0, blocked = 0, spared = 0;
  for (size_t round = 0; round < 300; round++) {
    restart_game(FRESH_REVISIONS);
    model m = {0};
    for (size_t n = 1 + random_below(&dice, MOST_TERMS); n > 0; n--) add_random_term(&m, &dice);
    for (size_t n = 0; n < 40; n++, texts++) {
      const char *symbols = text_around_a_term(&m, &dice);
      const char *text = spell(symbols, n % 2), *expected = expected_in(&m, symbols, &spared);
      assert_found(text, expected);
      blocked += *expected != '\0';
      if (could_be_a_name(text)) assert_int_equal(is_drawn(text), !*expected);
    }
  }
  assert_in_range(blocked, texts / 4, texts * 3 / 4);
  assert_true(spared > texts / 50);
}

// ---- Examples ----

static void a_word_is_letters_marks_and_digits(void **state) {
  (void)state;
  assert_ok(ng, namegen_block_words(ng, NULL, LIST("rat", "cafe", "कम", "쥐")));
  const char *const blocked[] = {"Rat",   "Old Rat", "Rat-Catcher", "x_RAT_x",   "Rat’s",
                                 "老Rat", "Ratの",   "❤️rat",   "rat\u200d", "rat\x80"};
  for (size_t i = 0; i < COUNT_OF(blocked); i++) assert_found(blocked[i], "rat");
  const char *const clean[] = {"",     "Pratt",      "Rat2",      "Érat", "ratж",
                               "rat٣", "Cafe\u0301", "rat\u0301", "कमी",  "박쥐"};
  for (size_t i = 0; i < COUNT_OF(clean); i++) assert_found(clean[i], "");
}

static void in_a_script_without_spaces_it_is_any_text(void **state) {
  (void)state;
  const char *const words[] = {"鼠", "ねずみ", "ネズミ", "ﾈｽﾞﾐ", "หนู", "ໜູ", "កណ្តុរ", "ကြွက်", "𠀀"};
  for (size_t i = 0; i < COUNT_OF(words); i++) {
    assert_ok(ng, namegen_block_words(ng, NULL, LIST(words[i])));
    assert_found(format("a%s%sb", words[i], words[i]), words[i]);
  }
  assert_ok(ng, namegen_allow(ng, NULL, LIST("鼠标")));
  assert_found("大鼠标王", "");
  assert_found("鼠标鼠", "鼠");
}

static void the_answer_is_the_blocked_string_in_lower_case(void **state) {
  (void)state;
  assert_ok(ng, namegen_block_words(ng, NULL, LIST("Straße", "Zoe\u0308", "Λύκος")));
  assert_found("STRASSE", "straße");
  assert_found("ZOË", "zoë");
  assert_found("ΛΥ\u0301ΚΟΣ", "λύκος");
}

static void typed_text_may_have_any_length(void **state) {
  (void)state;
  assert_ok(ng, namegen_block_words(ng, NULL, LIST("zoë")));
  for (size_t length = 500; length < 520; length++) {
    assert_found(format("%s ZOE\u0308", repeat("x", length)), "zoë");
    assert_found(format("%sZOË", repeat("x", length)), "");
  }
  assert_found(format("%s Zoë", repeat("ΐ\u0301", 20000)), "zoë");
  const namegen_text *blocked;
  assert_ok(ng, namegen_find_blocked(ng, (namegen_text){NULL, 0}, &blocked));
  assert_null(blocked);
}

static void a_bad_word_fails_the_whole_call(void **state) {
  (void)state;
  assert_error(namegen_block_words(ng, NULL, LIST("rat", "a\tb")), NAMEGEN_SYNTAX, "*holds a tab*");
  assert_error(namegen_allow(ng, NULL, LIST("rat", "\xe9")), NAMEGEN_SYNTAX, "*isn't UTF-8");
  assert_error(namegen_block_words(ng, NULL, LIST("rat", repeat("a", 1025))), NAMEGEN_LIMIT,
               "*over the limit of 1024");
  assert_found("rat", "");
}

static void allow_in_a_script(void *user, namegen *instance, const namegen_script *script) {
  (void)user;
  (void)script;
  const namegen_audit_report *report;
  assert_fails(instance, namegen_allow(instance, NULL, LIST("rat")), NAMEGEN_MISUSE,
               "a mod's script can't call allow");
  assert_fails(instance, namegen_audit(instance, namegen_string("{1-2}"), NULL, &report),
               NAMEGEN_MISUSE, "a mod's script can't call audit");
}

static void a_script_may_neither_allow_nor_audit(void **state) {
  (void)state;
  namegen_options options = game_options();
  options.run_script = allow_in_a_script;
  assert_ok(ng, namegen_configure(ng, &options));
  save("mod/names.lua", "anything");
  assert_report(load("mod"), .loaded = "mod", .warnings = "*this script adds nothing*");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(typed_and_drawn_names_agree_with_the_model),
      GAME_TEST(a_word_is_letters_marks_and_digits),
      GAME_TEST(in_a_script_without_spaces_it_is_any_text),
      GAME_TEST(the_answer_is_the_blocked_string_in_lower_case),
      GAME_TEST(typed_text_may_have_any_length),
      GAME_TEST(a_bad_word_fails_the_whole_call),
      GAME_TEST(a_script_may_neither_allow_nor_audit),
  };
  return RUN_TESTS(tests);
}
