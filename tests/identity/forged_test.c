// Records from strangers, with the right checksum. The meter stands in for a clock.
#include <stdlib.h>

// These come before the game's `ng`, which their parameters would shadow.
#include "identity/private.h"
#include "store/instance.h"

#include "asking.h"
#include "court.h"
#include "forgery.h"
#include "generator/draw/sampler.h"

enum {
  MOST_WORK = 20 * NG_MOST_WORK_OF_A_DRAW,
  MOST_MEMORY = 64 * 1024 * 1024,
  BODY_BYTES = (NAMEGEN_MAX_RECORD_BYTES - 64) / 4 * 3
};

// ---- Writing a body ----

static char body[2 * BODY_BYTES];
static size_t length;
static const char *texts[BODY_BYTES];
static size_t text_count;

static void number(size_t n) {
  assert_true(length < BODY_BYTES);
  for (; n >= 0x80; n >>= 7) body[length++] = (char)(unsigned char)(n | 0x80);
  body[length++] = (char)n;
}

static void bytes(const char *string) {
  for (; *string; string++) body[length++] = *string;
}

// How far back it was written, or 0. Texts are told apart by their addresses.
static size_t distance_to(const char *string) {
  for (size_t back = 1; back <= text_count; back++) {
    if (texts[text_count - back] == string) return back;
  }
  return 0;
}

static void text(const char *string) {
  size_t back = distance_to(string);
  number(back ? 2 * back - 1 : 4 * strlen(string));
  if (back) return;
  bytes(string);
  texts[text_count++] = string;
}

// One that has been written, and a number after it.
static void numbered_text(const char *start, size_t n) {
  const char *end = format("%zx", n);
  number(4 * strlen(end) + 2);
  number(distance_to(start));
  number(strlen(start));
  bytes(end);
  texts[text_count++] = end;
}

static const char NAME[] = "Ann", RULER[] = "ruler", FORENAME[] = "forename";

// Its settings follow, and then its root.
static void person(size_t settings) {
  number(0);
  number(0);
  bytes("its dice");
  number(settings);
}

// What is under it follows.
static void pick(unsigned flags, const char *id, const char *value) {
  number(flags | NG_IS_ONLY_ENTRY);
  text(id);
  text(value);
}

static void leaf(unsigned flags, const char *id, const char *value) {
  pick(flags, id, value);
  number(0);
}

static void mention(size_t variable) {
  number(variable << NG_KIND_BITS | NG_MENTION);
}

// Its root is a pattern, and says that it gave the pattern's only entry.
static void start_pattern(unsigned flags, const char *pattern, const char *value) {
  pick(flags | NG_IS_PATTERN, pattern, value);
  bytes("sum");
}

static const char *seal(const char *name) {
  char *record = forge_record(namegen_string(name), (namegen_text){body, length});
  const char *copy = format("%s", record);
  free(record);
  length = text_count = 0;
  return copy;
}

// ---- What a game may do with one ----

static const char *name_with_parts(const char *record) {
  namegen_name name;
  const namegen_pairs *parts;
  namegen_recall_options options = {.rules = LIST("seat")};
  namegen_status status = namegen_recall_parts(ng, namegen_string(record), &options, &name, &parts);
  namegen_free(parts);
  return status == NAMEGEN_OK ? format("%s", name.text)
                              : format("<%s>", namegen_status_name(status));
}

static const char *ask(size_t way, const char *record) {
  namegen_request request = {0};
  switch (way) {
  case 0: return recall(ng, record, (namegen_recall_options){0});
  case 1: return recall(ng, record, (namegen_recall_options){.rule = namegen_string("full")});
  case 2: return recall(ng, record, (namegen_recall_options){.with = setting("gender", "male")});
  case 3: return name_with_parts(record);
  case 4: return explained_name(ng, record);
  case 5: return ask_record(ng, record, request).name;
  case 6:
    request.inherit = heirloom("house", record, NULL);
    return ask_record(ng, RULER, request).name;
  case 7:
    request.inherit = heirloom("house", record, FORENAME);
    return ask_record(ng, RULER, request).name;
  default: return NULL;
  }
}

static void load_court(void) {
  write_court(&files);
  assert_string_equal(load_mods("mods").errors, "");
}

static void assert_bounded(const char *record) {
  assert_true(strlen(record) <= NAMEGEN_MAX_RECORD_BYTES);
  load_court();
  for (size_t i = 0; i < 2; i++) {
    speak(ng, i ? "de" : "");
    for (size_t way = 0;; way++) {
      uint64_t before = ng->scope.meter.work;
      size_t held = memory.peak = memory.bytes;
      const char *answer = ask(way, record);
      if (!answer) break;
      assert_string_not_equal(answer, "<syntax>");
      assert_string_not_equal(answer, "<misuse>");
      assert_in_range(ng->scope.meter.work - before, 0, MOST_WORK);
      assert_in_range(memory.peak - held, 0, MOST_MEMORY);
    }
  }
}

// ---- Records that are far larger than they look ----

static void one_long_id_again_and_again(void **state) {
  (void)state;
  enum { USES = 5000 };
  const char *id = repeat("É", 10000);
  person(0);
  pick(NG_PLAIN_PICK, RULER, NAME);
  number(USES);
  for (size_t i = 0; i < USES; i++) leaf(NG_PLAIN_PICK, id, NAME);
  assert_bounded(seal(NAME));
}

// Each has a pattern of its own, which starts with this one.
static void write_heirlooms(const char *start, size_t depth, size_t width) {
  static size_t serial;
  person(depth > 0 ? width : 0);
  for (size_t i = 0; depth > 0 && i < width; i++) {
    text(i == 0 ? start : format("%zu", i));
    text(NAME);
    number(1);
    write_heirlooms(start, depth - 1, width);
  }
  number(NG_IS_ONLY_ENTRY | NG_IS_PATTERN);
  numbered_text(start, serial++);
  text(NAME);
  bytes("sum");
  number(0);
}

static void many_heirlooms_with_long_patterns(void **state) {
  (void)state;
  write_heirlooms(repeat("{ruler}", 1000), 2, 32);
  assert_bounded(seal(NAME));
}

static void some_heirlooms_with_long_patterns(void **state) {
  (void)state;
  write_heirlooms(repeat("{ruler|full}", 80), 1, 13);
  assert_bounded(seal(NAME));
}

static void many_heirlooms_with_patterns_that_never_pass(void **state) {
  (void)state;
  write_heirlooms("{ruler | title = x | not $ruler | gender = none}", 1, 150);
  assert_bounded(seal(NAME));
}

static void many_heirlooms_with_costly_patterns(void **state) {
  (void)state;
  save("mods/more/names/slow.grammar",
       "main = {b | not $w}\nb = {c | not $w}\nc = {title | word 5}z\nw = z");
  write_heirlooms("{slow}", 2, 18);
  assert_bounded(seal(NAME));
}

static void many_heirlooms_with_slips(void **state) {
  (void)state;
  write_heirlooms("{rulr}{ruler | ful}{$forenme}", 1, 200);
  assert_bounded(seal(NAME));
}

static void variables_that_each_double_the_last(void **state) {
  (void)state;
  enum { VARIABLES = 200 };
  person(0);
  start_pattern(NG_HAS_VARIABLES, "{$forename}", NAME);
  number(VARIABLES);
  leaf(NG_VARIABLE_PICK, RULER, NAME);
  for (size_t i = 1; i < VARIABLES; i++) {
    pick(NG_VARIABLE_PICK | NG_IS_RULE, i + 1 < VARIABLES ? format("v%zu", i) : FORENAME, NAME);
    number(2);
    mention(i - 1);
    mention(i - 1);
  }
  number(1);
  mention(VARIABLES - 1);
  assert_bounded(seal(NAME));
}

static void uses_that_are_nearly_in_the_name(void **state) {
  (void)state;
  enum { USES = 45000 };
  person(0);
  pick(NG_HAS_VARIABLES, RULER, repeat("a", NAMEGEN_MAX_NAME_BYTES));
  number(1);
  leaf(NG_VARIABLE_PICK, FORENAME, format("%sb", repeat("a", NAMEGEN_MAX_NAME_BYTES / 2)));
  number(USES);
  for (size_t i = 0; i < USES; i++) mention(0);
  assert_bounded(seal(NAME));
}

static void the_last_of_many_variables_again_and_again(void **state) {
  (void)state;
  enum { VARIABLES = 2000, USES = 13000 };
  person(0);
  start_pattern(NG_HAS_VARIABLES, "{$forename}", NAME);
  number(VARIABLES);
  for (size_t i = 0; i < VARIABLES; i++) leaf(NG_VARIABLE_PICK, format("%04zu", i), NAME);
  number(USES);
  for (size_t i = 0; i < USES; i++) mention(VARIABLES - 1);
  assert_bounded(seal(NAME));
}

static void many_parts_with_the_cells_of_one(void **state) {
  (void)state;
  enum { USES = 3000 };
  const char *cell = repeat("c", 100);
  person(0);
  pick(NG_HAS_VARIABLES, RULER, NAME);
  number(1);
  pick(NG_VARIABLE_PICK | NG_HAS_CELLS, FORENAME, NAME);
  number(0);
  number(NG_MOST_RECORDED_CELLS);
  for (size_t i = 0; i < NG_MOST_RECORDED_CELLS; i++) {
    text(format("%zu", i));
    text(cell);
  }
  number(0);
  number(USES);
  for (size_t i = 0; i < USES; i++) {
    pick(NG_IS_RULE | NG_HAS_CELLS_OF_USE, format("%zx", i), NAME);
    number(1);
    mention(0);
    number(0);
  }
  assert_bounded(seal(NAME));
}

static void many_rows_of_many_cells(void **state) {
  (void)state;
  enum { USES = 3 };
  static const char *columns[NG_MOST_RECORDED_CELLS];
  for (size_t i = 0; i < COUNT_OF(columns); i++) columns[i] = format("%04zu", i);
  person(0);
  start_pattern(0, repeat("{forename}", USES), NAME);
  number(USES);
  for (size_t u = 0; u < USES; u++) {
    pick(NG_HAS_CELLS, FORENAME, NAME);
    number(0);
    number(COUNT_OF(columns));
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
      text(columns[i]);
      text(columns[COUNT_OF(columns) - 1]);
    }
    number(0);
  }
  assert_bounded(seal(NAME));
}

static void many_picks_that_are_gone_from_a_list_of_lists(void **state) {
  (void)state;
  enum { USES = 11000 };
  save("mods/more/names/any.txt", repeat("{forename}\n", 1000));
  person(0);
  start_pattern(0, "{any}", NAME);
  number(USES);
  for (size_t i = 0; i < USES; i++) leaf(NG_PLAIN_PICK, "any", NAME);
  assert_bounded(seal(NAME));
}

static void a_setting_that_is_looked_for_at_each_try(void **state) {
  (void)state;
  save("mods/more/names/any.txt", repeat("{forename}\n", 1000));
  save("mods/more/names/slow.grammar", "main = {any}!");
  save("mods/more/languages/de/names/slow.grammar",
       "main = {b | not $w}\nb = {c | not $w}\nc = {any | word 5}{title | word 5}z\nw = z");
  person(0);
  start_pattern(0, "{slow}{title}", NAME);
  number(1);
  start_pattern(0, "slow", NAME);
  number(1);
  leaf(NG_IS_SETTING, "any", NAME);
  assert_bounded(seal(NAME));
}

static void many_hints_for_other_languages(void **state) {
  (void)state;
  enum { HINTS = 8000 };
  person(0);
  start_pattern(NG_HAS_HINTS, repeat("{title | word 5}", 60), NAME);
  number(0);
  number(HINTS);
  for (size_t i = 0; i < HINTS; i++) {
    text("fr");
    leaf(NG_PLAIN_PICK, "title", NAME);
  }
  assert_bounded(seal(NAME));
}

// Each use repeats a long name for a few bytes, until that is too much.
static void no_record_is_made_that_is_too_large_to_open(void **state) {
  (void)state;
  const char *rule = repeat("r", 1000), *record = "";
  size_t uses = 240;
  for (; !is_failure(record); uses++) {
    assert_true(uses < 300);
    if (*record) assert_string_equal(explained_name(ng, record), repeat("x", uses - 1));
    load_text(ng, "long.grammar",
              format("main = %s\na = {%s}\n%s = x", repeat("{a}", uses), rule, rule));
    record = ask_record(ng, "long", (namegen_request){0}).record;
  }
  assert_true(uses > 241);
  assert_text(namegen_error(ng), "the record holds more picks and text than one name may have");
}

// ---- Records that don't fit together ----

static void nest_picks(size_t depth) {
  person(0);
  for (size_t i = 0; i < depth; i++) {
    pick(NG_PLAIN_PICK, RULER, NAME);
    number(1);
  }
  leaf(NG_PLAIN_PICK, RULER, NAME);
}

static void nesting_has_an_end(void **state) {
  (void)state;
  nest_picks(NG_MOST_RECORDED_HEIGHT);
  assert_bounded(seal(NAME));
  speak(ng, "");
  nest_picks(10000);
  assert_string_equal(explained_name(ng, seal(NAME)), "<syntax>");
  write_heirlooms("{ruler}", NG_MOST_NESTED_HEIRLOOMS, 1);
  assert_string_equal(explained_name(ng, seal(NAME)), NAME);
  write_heirlooms("{ruler}", NG_MOST_NESTED_HEIRLOOMS + 1, 1);
  assert_string_equal(explained_name(ng, seal(NAME)), "<syntax>");
}

static void one_over_the_limit_is_refused_unread(void **state) {
  (void)state;
  const char *record = format(NAMEGEN_RECORD_PREFIX "1:%s", repeat("A", NAMEGEN_MAX_RECORD_BYTES));
  uint64_t before = ng->scope.meter.work;
  for (size_t way = 0; ask(way, record); way++) assert_string_equal(ask(way, record), "<limit>");
  assert_in_range(ng->scope.meter.work - before, 0, NG_FREE_NODES);
}

static void damage_at_any_byte_is_refused(void **state) {
  (void)state;
  load_court();
  const char *good = ask_record(ng, "title", (namegen_request){0}).record;
  for (int at = 0; good[at]; at++) {
    assert_string_equal(ask(0, format("%.*s", at, good)), "<syntax>");
    assert_string_equal(ask(0, format("%.*s%s", at, good, good + at + 1)), "<syntax>");
    for (int bit = 0; bit < 8; bit++) {
      const char *changed = format("%.*s%c%s", at, good, good[at] ^ 1 << bit, good + at + 1);
      assert_string_equal(ask(0, changed), "<syntax>");
    }
  }
}

// ---- Text stays text ----

static const char *with_forename(const char *forename, const char *cell) {
  person(0);
  start_pattern(NG_HAS_VARIABLES, "{$forename} {$forename.motto} {title}", NAME);
  number(1);
  pick(NG_VARIABLE_PICK | NG_HAS_CELLS, FORENAME, forename);
  number(0);
  number(1);
  text("motto");
  text(cell);
  number(0);
  number(2);
  mention(0);
  leaf(NG_PLAIN_PICK, "title", "King");
  return seal(forename);
}

static void what_a_record_holds_stays_text(void **state) {
  (void)state;
  static const char *const TEXTS[] = {"{title}", "{$title | upper}", "#beast#", "$s$e", "{",
                                      "a | b",   "\\{title}",        "%s%n%q%t"};
  load_court();
  for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
    const char *t = TEXTS[i], *record = with_forename(t, t);
    assert_string_equal(recall_in(ng, record, "", NULL), t);
    assert_string_equal(recall_in(ng, record, "de", NULL), format("%s %s König", t, t));
    speak(ng, i % 2 ? "de" : "");
    namegen_request request = {.inherit = heirloom("x", record, FORENAME)};
    recorded heir = ask_record(ng, "{$x}, {$x.motto}", request);
    assert_string_equal(heir.name, format("%s, %s", t, t));
    assert_string_equal(recall_in(ng, heir.record, "de", NULL), heir.name);
    assert_string_equal(explained_name(ng, heir.record), heir.name);
  }
}

static void a_record_holds_nothing_but_printable_text(void **state) {
  (void)state;
  static const char *const BYTES[] = {"a\nb", "\x1b[2J", "\xff", "\xc0\x80", "\xed\xa0\x80"};
  for (size_t i = 0; i < COUNT_OF(BYTES); i++) {
    assert_string_equal(ask(0, with_forename(BYTES[i], "x")), "<syntax>");
    assert_string_equal(explained_name(ng, with_forename("x", BYTES[i])), "<syntax>");
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(one_long_id_again_and_again),
      GAME_TEST(many_heirlooms_with_long_patterns),
      GAME_TEST(some_heirlooms_with_long_patterns),
      GAME_TEST(many_heirlooms_with_patterns_that_never_pass),
      GAME_TEST(many_heirlooms_with_costly_patterns),
      GAME_TEST(many_heirlooms_with_slips),
      GAME_TEST(variables_that_each_double_the_last),
      GAME_TEST(uses_that_are_nearly_in_the_name),
      GAME_TEST(the_last_of_many_variables_again_and_again),
      GAME_TEST(many_parts_with_the_cells_of_one),
      GAME_TEST(many_rows_of_many_cells),
      GAME_TEST(many_picks_that_are_gone_from_a_list_of_lists),
      GAME_TEST(a_setting_that_is_looked_for_at_each_try),
      GAME_TEST(many_hints_for_other_languages),
      GAME_TEST(no_record_is_made_that_is_too_large_to_open),
      GAME_TEST(nesting_has_an_end),
      GAME_TEST(one_over_the_limit_is_refused_unread),
      GAME_TEST(damage_at_any_byte_is_refused),
      GAME_TEST(what_a_record_holds_stays_text),
      GAME_TEST(a_record_holds_nothing_but_printable_text),
  };
  return RUN_TESTS(tests);
}
