// Calls every public function with NULL in each pointer of its arguments in turn. None may crash,
// and a failure leaves no earlier result in place.
#include "game.h"

typedef enum { NO_FAULT, ALLOWED_FAULT, MISUSE } fault;

// One try of a call. Each helper below offers its faults, and the try takes the nth on offer.
static struct {
  size_t nth, offered;
  fault fault;
  const void *result;
  bool has_result, has_name;
  namegen_name name;
  namegen_stream *stream;
} attempt;

static bool takes(fault offer) {
  if (++attempt.offered != attempt.nth) return false;
  attempt.fault = offer;
  return true;
}

static void *needed(void *pointer) {
  return takes(MISUSE) ? NULL : pointer;
}

static void *optional(void *pointer) {
  return takes(ALLOWED_FAULT) ? NULL : pointer;
}

static namegen_text text(const char *string) {
  if (takes(MISUSE)) return (namegen_text){NULL, strlen(string)};
  return namegen_string(takes(ALLOWED_FAULT) ? NULL : string);
}

static namegen_list list(const char *string) {
  namegen_text *item = temporary(sizeof *item);
  *item = text(string);
  return (namegen_list){needed(item), 1};
}

static namegen_pairs pairs(const char *key, const char *string) {
  namegen_pair *item = temporary(sizeof *item);
  *item = (namegen_pair){text(key), text(string)};
  return (namegen_pairs){needed(item), 1};
}

// These two hold something stale.
static void *result(fault without) {
  if (takes(without)) return NULL;
  attempt.has_result = true;
  attempt.result = "stale";
  return (void *)&attempt.result;
}

static namegen_name *name(void) {
  attempt.name = (namegen_name){5, "stale"};
  attempt.has_name = !takes(MISUSE);
  return attempt.has_name ? &attempt.name : NULL;
}

#define NG needed(ng)
#define RESULT result(MISUSE)
#define REPORT result(ALLOWED_FAULT)
#define CALLER optional(&(namegen_caller){text("opened"), text("game.c"), 1})
#define SPEC(...) needed(&(namegen_spec){__VA_ARGS__})
#define REQUEST(...) optional(&(namegen_request){__VA_ARGS__})
#define ONLY(mod) optional(&(namegen_load_options){.only = optional((namegen_list[]){list(mod)})})
#define FILTERS                                                                                    \
  .starts_with = text("A"), .with = pairs("x", "y"), .rules = list("main"),                        \
  .stream = attempt.stream, .overflow = text("{$name} {$number}")

// A call without a fault comes first, and then one with each.
#define TRY(call)                                                                                  \
  for (size_t nth = 0; nth == 0 || nth <= offers; nth++) begin(nth), judge(#call, call)
// For a function that gives no status: whether it gave a true answer.
#define ANSWERS(answer) ((answer) ? NAMEGEN_OK : NAMEGEN_MISUSE)

static size_t offers;

static void begin(size_t nth) {
  restart_game(files.style);
  save("mods/m/names/orc.txt", "Ag");
  save("words.txt", "ada");
  load_text(ng, "elf.txt", "Ada");
  load_text(ng, "clan.team_names.txt", "Clan");
  load_text(ng, "clan.default.txt", "{elf}");
  assert_ok(ng, namegen_open_pack(ng, namegen_string("opened"), namegen_string(NULL)));
  attempt.stream = new_stream(ng, "1", true);
  assert_ok(ng, try_generate(ng, "elf", NULL)); // So that the next takes the quickest way.
  attempt.nth = nth;
  attempt.offered = 0;
  attempt.fault = NO_FAULT;
  attempt.has_result = attempt.has_name = false;
}

static void judge(const char *call, namegen_status status) {
  if (attempt.nth == 0) offers = attempt.offered;
  const void *given;
  memcpy((void *)&given, (const void *)&attempt.result, sizeof given);
  bool is_stale = (attempt.has_result && given) ||
                  (attempt.has_name && (attempt.name.length > 0 || attempt.name.text[0]));
  if ((attempt.fault == NO_FAULT && status != NAMEGEN_OK) ||
      (attempt.fault == MISUSE && status != NAMEGEN_MISUSE) || (status != NAMEGEN_OK && is_stale)) {
    give_up("%s, with fault %zu, gave %s%s: %s", call, attempt.nth, namegen_status_name(status),
            is_stale ? " and a result" : "", namegen_error(ng).bytes);
  }
  if (attempt.has_result) namegen_free(given);
  namegen_stream_close(attempt.stream);
}

static void names(void **state) {
  (void)state;
  TRY(namegen_generate(NG, text("elf"), REQUEST(.key = text("1")), name()));
  TRY(namegen_generate(NG, text("elf"), REQUEST(.key = text("1"), .unique = true), name()));
  TRY(namegen_generate(NG, text("elf"), REQUEST(.with = pairs("x", "y")), name()));
  TRY(namegen_generate(NG, text("elf"), REQUEST(FILTERS), name()));
  TRY(namegen_generate_parts(NG, text("elf"), REQUEST(FILTERS), name(), RESULT));
}

static void many_names(void **state) {
  (void)state;
  TRY(namegen_generate_many(NG, text("elf"), 2, REQUEST(FILTERS), RESULT));
  TRY(namegen_generate_many_parts(NG, text("elf"), 2, REQUEST(FILTERS), RESULT));
  TRY(namegen_generate_team(
      NG,
      optional(&(namegen_team_request){text("clan"), .key = text("1"), .with = pairs("x", "y"),
                                       .parts = true, .rules = list("main")}),
      RESULT));
}

static const char *elf_record(void) {
  const namegen_recorded *recorded;
  assert_ok(ng, namegen_record(ng, namegen_string("elf"), NULL, &recorded));
  const char *copy = string_of(recorded->record);
  namegen_free(recorded);
  return copy;
}

static namegen_heirlooms heirlooms(void) {
  namegen_heirloom *item = temporary(sizeof *item);
  *item = (namegen_heirloom){text("mother"), text(elf_record()), text("elf")};
  return (namegen_heirlooms){needed(item), 1};
}

#define CHANGES .with = pairs("x", "y"), .inherit = heirlooms()

static void records(void **state) {
  (void)state;
  TRY(namegen_record(NG, text("elf"), REQUEST(.key = text("1"), CHANGES), RESULT));
  TRY(namegen_record(NG, text(elf_record()), REQUEST(CHANGES), RESULT));
  TRY(namegen_recall(NG, text(elf_record()), NULL, name()));
  TRY(namegen_recall(NG, text(elf_record()),
                     optional(&(namegen_recall_options){.language = text("de"), CHANGES}), name()));
  TRY(namegen_recall_parts(NG, text(elf_record()),
                           optional(&(namegen_recall_options){.rules = list("main"), CHANGES}),
                           name(), RESULT));
  TRY(namegen_explain_record(NG, text(elf_record()), RESULT));
}

static void inherited_settings(void **state) {
  (void)state;
  TRY(namegen_generate(NG, text("elf"), REQUEST(.inherit = heirlooms()), name()));
  TRY(namegen_generate_many(NG, text("elf"), 2, REQUEST(.inherit = heirlooms()), RESULT));
  TRY(namegen_generate_team(NG, optional(&(namegen_team_request){CHANGES, .records = true}),
                            RESULT));
}

static const char *saved_stream(void) {
  const namegen_text *saved;
  assert_ok(ng, namegen_stream_save(ng, attempt.stream, &saved));
  const char *copy = string_of(*saved);
  namegen_free(saved);
  return copy;
}

static void streams(void **state) {
  (void)state;
  TRY(namegen_stream_new(NG, optional(&(namegen_stream_options){.seed = text("1")}), RESULT));
  TRY(namegen_stream_reserve(NG, needed(attempt.stream), text("Ada")));
  TRY(namegen_stream_release(NG, needed(attempt.stream), text("Ada")));
  TRY(namegen_stream_is_taken(NG, needed(attempt.stream), text("Ada"), needed(&(bool){false})));
  TRY(namegen_generate(NG, text("elf"), REQUEST(.avoid = pairs("x", "y")), name()));
  TRY(namegen_stream_save(NG, needed(attempt.stream), RESULT));
  TRY(namegen_stream_restore(NG, text(saved_stream()), RESULT));
}

static void definitions(void **state) {
  (void)state;
  TRY(namegen_define(NG, CALLER, text("x"), SPEC(.entries = list("Bo"))));
  TRY(namegen_define(NG, CALLER, text("x"), SPEC(NAMEGEN_ALIAS, .entries = list("elf"))));
  TRY(namegen_define(NG, CALLER, text("x"), SPEC(NAMEGEN_MARKOV, .entries = list("Bodil"))));
  TRY(namegen_define(NG, CALLER, text("x"),
                     SPEC(NAMEGEN_WORDS, .word_count = 1,
                          .words = needed(&(namegen_word){list("A"), list("d"), list("a")}))));
  TRY(namegen_define(NG, CALLER, text("x"),
                     SPEC(.rows = needed((namegen_pairs[]){pairs("name", "Bo")}), .row_count = 1)));
}

static void other_additions(void **state) {
  (void)state;
  TRY(namegen_extend(NG, CALLER, text("elf"), SPEC(.entries = list("Bo"))));
  TRY(namegen_remove(NG, CALLER, text("elf"), list("Ada")));
  TRY(namegen_add_faction(NG, CALLER, text("f"),
                          needed(&(namegen_slot){text("default"), {.entries = list("Bo")}}), 1));
  TRY(namegen_block(NG, CALLER, list("bo")));
  TRY(namegen_block_words(NG, CALLER, list("bo")));
  TRY(namegen_allow(NG, CALLER, list("bo")));
}

static void loading(void **state) {
  (void)state;
  TRY(namegen_load(NG, CALLER, text("mods/m"), NULL, REPORT));
  TRY(namegen_load(NG, NULL, text("mods/m"), optional(&(namegen_load_options){.name = text("n")}),
                   REPORT));
  TRY(namegen_load_string(NG, CALLER, text("Bo"), text("x.txt"), REPORT));
  TRY(namegen_load_mods(NG, CALLER, text("mods"), ONLY("m"), REPORT));
  TRY(namegen_use(NG, CALLER, text("scifi"), REPORT));
}

static void packs(void **state) {
  (void)state;
  TRY(namegen_open_pack(NG, text("p"), text("mods")));
  TRY(namegen_unload(NG, text("opened"), REPORT));
  TRY(namegen_set_language(NG, text("de")));
  TRY(namegen_poll(NG, REPORT));
  TRY(namegen_reload(NG, text("opened"), REPORT, optional(&(bool){true})));
  TRY(namegen_check(NG, text("mods"), REPORT));
  TRY(namegen_check_with(NG, text("mods"), ONLY("m"), REPORT));
}

static void listings(void **state) {
  (void)state;
  TRY(namegen_list_languages(NG, RESULT));
  TRY(namegen_list_mods(NG, CALLER, text("mods"), RESULT));
  TRY(namegen_list_mods_with(NG, CALLER, text("mods"), ONLY("m"), RESULT));
  TRY(namegen_list_ids(NG, RESULT));
  TRY(namegen_list_factions(NG, RESULT));
  TRY(namegen_list_packs(NG, RESULT));
  TRY(namegen_fingerprint(NG, RESULT));
}

static void questions(void **state) {
  (void)state;
  TRY(namegen_limit_work(NG, 0));
  TRY(namegen_get_info(NG, text("elf"), RESULT));
  TRY(namegen_get_faction(NG, text("clan"), RESULT));
  TRY(namegen_explain(NG, text("elf"), text("Ada"), RESULT));
  TRY(namegen_explain_with(NG, text("elf"), text("Ada"), pairs("x", "y"), RESULT));
  TRY(namegen_find_blocked(NG, text("Ada"), RESULT));
  TRY(namegen_respell(NG, text("Ada"), optional(&(namegen_font){NAMEGEN_ASCII, list("x")}),
                      name()));
  TRY(namegen_audit(NG, text("elf"), optional(&(namegen_audit_options){5, text("words.txt")}),
                    RESULT));
}

static void answers_without_a_status(void **state) {
  (void)state;
  char folded[8];
  TRY(ANSWERS(namegen_has(NG, text("elf"))));
  TRY(ANSWERS(namegen_short_path(NG, text("a/b.txt")).bytes));
  TRY(ANSWERS(namegen_is_close(text("elv"), text("elf"))));
  TRY(ANSWERS(namegen_language_serves(text("nb"), text("no"))));
  TRY(ANSWERS(namegen_fold(text("Elf"), needed(folded), sizeof folded)));
  TRY(ANSWERS(namegen_nearest(
      text("elv"), (namegen_list){needed((namegen_text[]){text("orc"), text("elf")}), 2})));
}

static void instances(void **state) {
  (void)state;
  namegen *fresh = namegen_new(NULL);
  assert_ok(fresh, namegen_configure(fresh, NULL));
  namegen_seed(fresh, namegen_string("1"));
  const char *first = generate(fresh, "elf", NULL);
  namegen_seed(fresh, namegen_string("1"));
  namegen_seed(fresh, (namegen_text){NULL, 1});
  assert_string_equal(generate(fresh, "elf", NULL), first);
  namegen_close(fresh);
  assert_fails(NULL, namegen_configure(NULL, NULL), NAMEGEN_MISUSE, "the instance is NULL");
  assert_null(namegen_language(NULL).bytes);
  namegen_seed(NULL, namegen_string("1"));
  namegen_close(NULL);
  namegen_stream_close(NULL);
  namegen_free(NULL);
}

static void run_script(void *user, namegen *instance, const namegen_script *script) {
  (void)script;
  const namegen_text broken = {NULL, 1}, absent = {NULL, 0};
  const namegen_script *file = script;
  assert_int_equal(namegen_script_read(NULL, script->path, &file), NAMEGEN_MISUSE);
  assert_null(file);
  assert_int_equal(namegen_script_read(instance, script->path, NULL), NAMEGEN_MISUSE);
  assert_int_equal(namegen_script_read(instance, broken, &file), NAMEGEN_MISUSE);
  assert_int_equal(namegen_script_read(instance, absent, &file), NAMEGEN_IO);
  assert_false(namegen_script_charge(NULL, 1));
  assert_int_equal(namegen_script_hold(NULL, 1), 0);
  namegen_script_warn(NULL, NULL, absent);
  namegen_script_warn(instance, &(namegen_caller){.file = broken}, absent);
  namegen_script_warn(instance, NULL, broken);
  namegen_script_warn(instance, NULL, absent);
  namegen_script_fail(NULL, NULL, NAMEGEN_SCRIPT, absent);
  namegen_script_fail(instance, NULL, NAMEGEN_SCRIPT, broken);
  *(bool *)user = true;
}

// A failure is never lost for want of a message.
static void scripts(void **state) {
  (void)state;
  bool has_run = false;
  namegen_options options = game_options();
  options.run_script = run_script;
  options.clock = NULL;
  options.user = &has_run;
  assert_ok(ng, namegen_configure(ng, &options));
  save("m/names.lua", "");
  assert_int_equal(try_load_path("m"), NAMEGEN_SCRIPT);
  assert_true(has_run);
}

static bool read_null(void *user, const char *path, namegen_reply *reply) {
  (void)user;
  assert_false(namegen_reply_add(NULL, namegen_string("Ada")));
  assert_false(namegen_reply_fail(NULL, namegen_string("no")));
  assert_false(namegen_reply_no_memory(NULL));
  assert_true(namegen_reply_add(reply, namegen_string("Ada")));
  assert_true(namegen_reply_add(reply, namegen_string(NULL)));
  if (strstr(path, "fails")) return namegen_reply_fail(reply, (namegen_text){NULL, 1});
  assert_false(namegen_reply_add(reply, (namegen_text){NULL, 1}));
  return true;
}

static void replies(void **state) {
  (void)state;
  namegen_options options = game_options();
  options.files.read = read_null;
  assert_ok(ng, namegen_configure(ng, &options));
  save("adds.txt", "Ada");
  save("fails.txt", "Ada");
  assert_error(try_load_path("adds.txt"), NAMEGEN_IO, "*NULL*");
  assert_error(try_load_path("fails.txt"), NAMEGEN_IO, "fails.txt: *");
}

static void a_request_may_point_into_the_name_that_it_fills(void **state) {
  (void)state;
  load_text(ng, "id.txt", "elf");
  load_text(ng, "elf.txt", "Ada");
  namegen_name filled;
  assert_ok(ng, namegen_generate(ng, namegen_string("id"), NULL, &filled));
  assert_ok(ng, namegen_generate(ng, namegen_string(filled.text), NULL, &filled));
  assert_string_equal(filled.text, "Ada");
  assert_int_equal(namegen_generate(ng, namegen_string("nobody"), NULL, &filled), NAMEGEN_UNKNOWN);
  assert_string_equal(filled.text, "");
  assert_int_equal(filled.length, 0);
}

static void no_function_is_left_out(void **state) {
  (void)state;
  const char *calls =
      format("%s%s%s", string_of(read_file(source_path("tests/instance/null_test.c"))),
             string_of(read_file(source_path("tests/lua/lua_null_test.c"))),
             "namegen_kind_name("); // It takes no pointer.
  char *symbols = string_of(read_file(source_path("tests/install/symbols.txt")));
  size_t count = 0;
  for (const char *line = strtok(symbols, "\n"); line; line = strtok(NULL, "\n"), count++) {
    if (line[0] != '#' && !strstr(calls, format("%s(", line))) give_up("%s isn't tried", line);
  }
  assert_true(count > 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(names),
      GAME_TEST(many_names),
      GAME_TEST(records),
      GAME_TEST(inherited_settings),
      GAME_TEST(streams),
      GAME_TEST(definitions),
      GAME_TEST(other_additions),
      GAME_TEST(loading),
      GAME_TEST(packs),
      GAME_TEST(listings),
      GAME_TEST(questions),
      GAME_TEST(answers_without_a_status),
      GAME_TEST(instances),
      GAME_TEST(scripts),
      GAME_TEST(replies),
      GAME_TEST(a_request_may_point_into_the_name_that_it_fills),
      GAME_TEST(no_function_is_left_out),
  };
  return RUN_TESTS(tests);
}
