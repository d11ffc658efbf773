// How much memory data takes, what limits it, and which call does the work. All is counted in
// bytes.
#include <stdio.h>

#include "base/pool.h"
#include "game.h"

enum { KIB = 1024, MIB = 1024 * KIB, FILE_BYTES = 512 * KIB };

// Under a sanitizer each small allocation is a block of its own, with a header.
#ifdef NG_SANITIZED
enum { MOST_TIMES_THE_FILE = 30, PACK_OVERHEAD = MIB / 2 };
#else
enum { MOST_TIMES_THE_FILE = 20, PACK_OVERHEAD = MIB / 4 };
#endif

// In a body, `@` stands for a random word, `^` for a random Chinese name and `~` for a serial
// number.
typedef struct {
  const char *name, *id, *head, *body, *tail;
} shape;

static const shape SHAPES[] = {
    {"x.txt", "x", "", "@\n", ""},
    {"x.txt", "x", "", "{generic} the @\n", ""},
    {"x.txt", "x", "", "@ of {generic|upper} {001-500}, the @ @\n", ""},
    {"x.txt", "x", "word\nprefix\n", "@\n", "suffix\nor\n"},
    {"x.csv", "x", "name,weight,home\n", "@,3,@\n", ""},
    {"x.cfg", "hat.x", "", "generic\n", ""},
    {"x.grammar", "x", "start=A|O\nend=n|r\n", "main={start}@{end}|@ {generic}|{start}{end}\n", ""},
    {"x.grammar", "x", "start=A|O\n", "main={$start}@{$start}|@ @ {generic}\n", ""},
    {"x.grammar", "x", "main={generic}\n", "rule~=@|@|@|@|@|@|@|@ {generic}\n", ""},
    {"x.markov", "x", "", "@\n", ""},
    {"x.markov", "x", "", "^\n", ""},
    {"x.cfg", "s0", "",
     "name \"s~\" {\n syllablesStart = \"@, @, @, @\"\n syllablesEnd = \"@, @, @, @\"\n"
     " rules = \"$s$e\"\n}\n",
     ""},
    {"types.txt", "f0.team_names", "", "[f~]\n@ @\n@ @\n@ @\n@ @\n@ @\n=====\n@\n@\n@\n@\n=====\n",
     "*END*\n"},
};

static char *write_word(char *to, uint64_t *state) {
  for (size_t left = 4 + random_below(state, 6); left > 0; left--)
    *to++ = (char)('a' + random_below(state, 26));
  return to;
}

static char *write_chinese(char *to, uint64_t *state) {
  for (size_t left = 2 + random_below(state, 3); left > 0; left--) {
    *to++ = '\xe5';
    *to++ = (char)(0x80 + random_below(state, 64));
    *to++ = (char)(0x80 + random_below(state, 64));
  }
  return to;
}

static char *text_of(shape s, size_t bytes) {
  char *text = temporary(bytes + KIB), *to = text + snprintf(text, KIB, "%s", s.head);
  uint64_t state = bytes;
  for (size_t serial = 0; to < text + bytes; serial++) {
    for (const char *c = s.body; *c; c++) {
      switch (*c) {
      case '@': to = write_word(to, &state); break;
      case '^': to = write_chinese(to, &state); break;
      case '~': to += snprintf(to, 24, "%zu", serial); break;
      default: *to++ = *c;
      }
    }
  }
  memcpy(to, s.tail, strlen(s.tail) + 1);
  return text;
}

static char *lines_of(const char *body, size_t bytes) {
  return text_of((shape){.head = "", .body = body, .tail = ""}, bytes);
}

// From now on, `memory.peak` less the result is how much was taken.
static size_t start_measuring(void) {
  return memory.peak = memory.bytes;
}

static void limit_packs_to(size_t bytes) {
  namegen_options options = game_options();
  options.max_pack_bytes = bytes;
  assert_ok(ng, namegen_configure(ng, &options));
}

static void ordinary_files_take_at_most_twenty_times_their_size(void **state) {
  (void)state;
  for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
    restart_game(FRESH_REVISIONS);
    define_list(ng, "generic", LIST("Ann"));
    save(SHAPES[i].name, text_of(SHAPES[i], FILE_BYTES));
    size_t before = start_measuring();
    load(SHAPES[i].name);
    generate(ng, SHAPES[i].id, NULL);
    double times = (double)(memory.peak - before) / FILE_BYTES;
    if (times > MOST_TIMES_THE_FILE) give_up("%s takes %.1f times its size", SHAPES[i].body, times);
  }
}

static void every_format_is_refused_early_and_without_a_trace(void **state) {
  (void)state;
  for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
    restart_game(FRESH_REVISIONS);
    limit_packs_to(256 * (size_t)KIB);
    define_list(ng, "generic", LIST("Ann"));
    const char *text = text_of(SHAPES[i], FILE_BYTES), *fingerprint = fingerprint_of(ng);
    size_t before = start_measuring();
    assert_error(try_load(ng, SHAPES[i].name, text), NAMEGEN_LIMIT,
                 "*: with this, the pack \"*\" would pass its limit of 262144 bytes of memory; the "
                 "option max_pack_bytes changes it");
    assert_true(memory.peak - before < FILE_BYTES);
    assert_string_equal(fingerprint_of(ng), fingerprint);
  }
}

// Each file is read within the limit. It is the nodes and the index that wouldn't fit.
static void what_a_request_would_derive_counts_at_the_load(void **state) {
  (void)state;
  limit_packs_to(MIB);
  define_list(ng, "a", LIST("Ann"));
  assert_error(try_load(ng, "x.txt", lines_of("{a}-{a}\n", 100 * (size_t)KIB)), NAMEGEN_LIMIT, "*");
  const char *table = format("name,home\n%s", lines_of("@,@\n", 100 * (size_t)KIB));
  assert_error(try_load(ng, "x.csv", table), NAMEGEN_LIMIT, "*");
}

static void a_mod_past_the_limit_costs_only_itself(void **state) {
  (void)state;
  limit_packs_to(MIB);
  save("mods/small/names/small.txt", "Ann");
  save("mods/big/names/a.txt", lines_of("@\n", 300 * (size_t)KIB));
  save("mods/big/names/b.csv", format("name\n%s", lines_of("@\n", 300 * (size_t)KIB)));
  assert_report(load_mods("mods"), .loaded = "small", .errors = "*b.csv: *\"big\"* 1 MiB *");
  assert_name("a", "<unknown>");
  save("mods/big/names/b.csv", "name\nBo");
  assert_report(reload(NULL), .loaded = "big");
  assert_name("b", "Bo");
}

static void calls_add_up_and_replaced_data_gives_its_room_back(void **state) {
  (void)state;
  limit_packs_to(MIB);
  for (size_t i = 0; i < 2000; i++) define_list(ng, "same", LIST("Ann"));
  for (size_t i = 0; i < 8; i++) load_text(ng, "x.txt", lines_of("@\n", 300 * (size_t)KIB + i));
  namegen_spec spec = {.entries = LIST("Bo")};
  size_t before = start_measuring();
  while (namegen_extend(ng, NULL, namegen_string("same"), &spec) == NAMEGEN_OK)
    assert_true(memory.bytes < before + MIB + PACK_OVERHEAD);
  check_match("the message", namegen_error(ng).bytes, "*the game's own pack*", __FILE__, __LINE__);
}

static void a_script_pays_for_the_data_that_it_adds(void **state) {
  (void)state;
  save("mod/big.txt", lines_of("{a}-{a}\n", MIB));
  save("mod/names.lua", format("define a Ann\n%s", repeat("load big.txt\n", 4)));
  assert_error(try_load_path("mod"), NAMEGEN_LIMIT, "*limit of 64 MiB of memory*");
}

static void assert_next_name_builds_nothing(const char *id) {
  size_t before = start_measuring();
  generate(ng, id, NULL);
  assert_true(memory.peak - before < 16 * (size_t)KIB);
}

static void a_chain_is_built_by_the_call_that_brings_its_samples(void **state) {
  (void)state;
  load_text(ng, "x.markov", lines_of("@\n", 64 * (size_t)KIB));
  assert_next_name_builds_nothing("x");
  save("mod/extend/x.markov", "Annika");
  load("mod");
  assert_next_name_builds_nothing("x");
  namegen_spec more = {.kind = NAMEGEN_MARKOV, .entries = LIST("Monika")};
  assert_ok(ng, namegen_extend(ng, NULL, namegen_string("x"), &more));
  assert_next_name_builds_nothing("x");
}

static void extensions_in_a_row_rebuild_a_chain_once(void **state) {
  (void)state;
  load_text(ng, "x.markov", lines_of("@\n", 64 * (size_t)KIB));
  namegen_spec more = {.kind = NAMEGEN_MARKOV, .entries = LIST("Monika")};
  assert_ok(ng, namegen_extend(ng, NULL, namegen_string("x"), &more));
  size_t before = start_measuring();
  for (size_t i = 0; i < 10; i++)
    assert_ok(ng, namegen_extend(ng, NULL, namegen_string("x"), &more));
  assert_true(memory.peak - before < 16 * (size_t)KIB);
}

// Returns the most memory that each call took, summed. A matcher's is in proportion to its work.
static uint64_t block_one_by_one(size_t first, size_t end) {
  uint64_t bytes = 0;
  for (size_t i = first; i < end; i++) {
    size_t before = start_measuring();
    assert_ok(ng, namegen_block(ng, NULL, LIST(format("<%zu>", i))));
    bytes += memory.peak - before;
  }
  return bytes;
}

static void blocking_builds_the_matcher_in_far_less_than_quadratic_work(void **state) {
  (void)state;
  define_list(ng, "x", LIST("a<0>", "b<1999>", "c<3990>", "d<3999>", "e<4000>"));
  uint64_t first_half = block_one_by_one(0, 2000);
  assert_true(block_one_by_one(2000, 4000) < 2 * first_half); // Quadratic work would take 3 times.
  assert_next_name_builds_nothing("x");
  assert_string_equal(join(every_name(ng, "x", NULL), " "), "e<4000>");
  save("mod/names.lua", "block Bo");
  load("mod");
  assert_next_name_builds_nothing("x");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(ordinary_files_take_at_most_twenty_times_their_size),
      GAME_TEST(every_format_is_refused_early_and_without_a_trace),
      GAME_TEST(what_a_request_would_derive_counts_at_the_load),
      GAME_TEST(a_mod_past_the_limit_costs_only_itself),
      GAME_TEST(calls_add_up_and_replaced_data_gives_its_room_back),
      GAME_TEST(a_script_pays_for_the_data_that_it_adds),
      GAME_TEST(a_chain_is_built_by_the_call_that_brings_its_samples),
      GAME_TEST(extensions_in_a_row_rebuild_a_chain_once),
      GAME_TEST(blocking_builds_the_matcher_in_far_less_than_quadratic_work),
  };
  return RUN_TESTS(tests);
}
