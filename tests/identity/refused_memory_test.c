// Refuses each allocation in turn, in records, forms and translated names.
#include "asking.h"
#include "court.h"
#include "starve.h"

static const char *const TAGS[] = {"", "de"};
static const char *tag, *id;
static namegen_request asked;
static namegen_recall_options options;
static const char *record;

// ---- What is there before the call ----

static void load_court(void) {
  write_court(&files);
  assert_string_equal(load_mods("mods").errors, "");
  speak(ng, tag);
}

static void load_patched_court(void) {
  write_court(&files);
  patch_court(&files);
  assert_string_equal(load_mods("mods").errors, "");
  speak(ng, tag);
}

static void load_nothing(void) {
  speak(ng, tag);
}

static void take_some_names(void) {
  load_court();
  stream = new_stream(ng, "1", true);
  // With one more pair, the set has to grow.
  for (size_t i = 0; i < 6; i++) generate(ng, "forename", &(namegen_request){.stream = stream});
}

static void take_both_titles(void) {
  load_court();
  stream = new_stream(ng, "1", true);
  for (size_t i = 0; i < 2; i++) generate(ng, "title", &(namegen_request){.stream = stream});
}

// It has hints, a setting, heirlooms of two generations, and an overflow.
static const char *record_of_an_heir(void) {
  restart_game(FRESH_REVISIONS);
  tag = "de";
  load_court();
  namegen_request request = {.with = setting("gender", "female")};
  for (size_t i = 0; i < 2; i++) {
    const char *parent = ask_record(ng, "ruler", request).record;
    request.inherit = heirloom("house", parent, "house");
  }
  request.stream = new_stream(ng, "1", true);
  request.overflow = namegen_string("{$name} ({$number})");
  ask_name(ng, "{$house}", request);
  recorded second = ask_record(ng, "{$house}", request);
  namegen_stream_close(request.stream);
  assert_non_null(strstr(second.name, "(2)"));
  request =
      (namegen_request){.with = request.with, .inherit = heirloom("house", second.record, NULL)};
  return ask_record(ng, "ruler", request).record;
}

// ---- The calls ----

static namegen_status call_record(void) {
  const namegen_recorded *made;
  asked.stream = stream;
  namegen_status status = namegen_record(ng, namegen_string(id), &asked, &made);
  assert_int_equal(made != NULL, status == NAMEGEN_OK);
  if (made) outcome = format("%s %s", made->name.bytes, made->record.bytes);
  namegen_free(made);
  return status;
}

static namegen_status call_recall(void) {
  namegen_name name;
  namegen_status status = namegen_recall(ng, namegen_string(record), &options, &name);
  outcome = format("%s", name.text);
  return status;
}

static namegen_status call_recall_parts(void) {
  namegen_name name;
  const namegen_pairs *parts;
  namegen_status status = namegen_recall_parts(ng, namegen_string(record), &options, &name, &parts);
  assert_int_equal(parts != NULL, status == NAMEGEN_OK);
  if (parts) outcome = format("%s%s", name.text, spell_parts(*parts));
  namegen_free(parts);
  return status;
}

static namegen_status call_explain(void) {
  const namegen_explanation *pieces;
  namegen_status status = namegen_explain_record(ng, namegen_string(record), &pieces);
  assert_int_equal(pieces != NULL, status == NAMEGEN_OK);
  for (size_t i = 0; pieces && i < pieces->count; i++)
    outcome = format("%s|%s", outcome, pieces->parts[i].text.bytes);
  namegen_free(pieces);
  return status;
}

static namegen_status call_team(void) {
  const namegen_team *team;
  namegen_team_request request = {.size = 2,
                                  .stream = stream,
                                  .parts = true,
                                  .inherit = heirloom("house", record, "house"),
                                  .records = true};
  namegen_status status = namegen_generate_team(ng, &request, &team);
  if (team) outcome = format("%s %s", team->record.bytes, team->members[1].record.bytes);
  namegen_free(team);
  return status;
}

static namegen_status call_generate_many(void) {
  const namegen_list *names;
  asked.stream = stream;
  namegen_status status = namegen_generate_many(ng, namegen_string(id), 2, &asked, &names);
  if (names) outcome = join(*names, ",");
  namegen_free(names);
  return status;
}

static namegen_status call_generate_parts(void) {
  namegen_name name;
  const namegen_pairs *parts;
  namegen_status status = namegen_generate_parts(ng, namegen_string(id), &asked, &name, &parts);
  if (parts) outcome = format("%s%s", name.text, spell_parts(*parts));
  namegen_free(parts);
  return status;
}

// ---- The tests ----

static void starve_in_each_language(void (*prepare)(void), namegen_status (*call)(void)) {
  for (size_t i = 0; i < COUNT_OF(TAGS); i++) {
    tag = TAGS[i];
    starve((trial){prepare, call});
  }
}

static void recording(void **state) {
  (void)state;
  id = "ruler";
  asked = (namegen_request){0};
  starve_in_each_language(load_court, call_record);
  asked = (namegen_request){.key = namegen_string("1"), .stable = true};
  starve_in_each_language(load_court, call_record);
}

static void load_court_with_conditions(void) {
  load_court();
  load_text(ng, "nick.csv", "name,age,rank,trait\nOld,>60,1,\nBold,9 to 99,2,\"brave, !child\"");
}

static void recording_with_conditions(void **state) {
  (void)state;
  static const namegen_pair WITH[] = {{{"age", 3}, {"70", 2}}, {{"trait[]", 7}, {"brave,sly", 9}}};
  id = "{$forename} {nick | rank >= 1} {forename | alliterates $forename}";
  asked = (namegen_request){.with = {WITH, COUNT_OF(WITH)}};
  starve_in_each_language(load_court_with_conditions, call_record);
}

static void recording_a_change(void **state) {
  (void)state;
  id = record_of_an_heir();
  asked = (namegen_request){.with = setting("gender", "male"),
                            .inherit = heirloom("parent", id, "given")};
  starve_in_each_language(load_patched_court, call_record);
}

static void recalling(void **state) {
  (void)state;
  record = record_of_an_heir();
  options = (namegen_recall_options){.language = namegen_string("de")};
  starve_in_each_language(load_court, call_recall);
  options = (namegen_recall_options){.rule = namegen_string("full")};
  starve_in_each_language(load_patched_court, call_recall);
  options = (namegen_recall_options){.with = setting("given", "Johann")};
  starve_in_each_language(load_court, call_recall);
  options = (namegen_recall_options){.rules = LIST("seat", "full")};
  starve_in_each_language(load_patched_court, call_recall_parts);
  starve_in_each_language(load_nothing, call_recall_parts);
}

// So it can't fail for lack of memory.
static void recalling_own_text_allocates_nothing(void **state) {
  (void)state;
  record = record_of_an_heir();
  speak(ng, "");
  memory.allocations = 0;
  assert_non_null(strstr(recall(ng, record, (namegen_recall_options){0}), "Queen"));
  assert_int_equal(memory.allocations, 0);
}

static void inheriting(void **state) {
  (void)state;
  static const char *const PARTS[] = {"given", "seat", "house", "given.gender", NULL};
  record = record_of_an_heir();
  id = "ruler";
  for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
    asked = (namegen_request){.inherit = heirloom("house", record, PARTS[i])};
    starve_in_each_language(load_court, call_record);
  }
}

static void explaining_a_record(void **state) {
  (void)state;
  record = record_of_an_heir();
  starve_in_each_language(load_court, call_explain);
  starve_in_each_language(load_patched_court, call_explain);
  starve_in_each_language(load_nothing, call_explain);
}

static void making_teams_with_records(void **state) {
  (void)state;
  record = record_of_an_heir();
  starve_in_each_language(take_some_names, call_team);
}

static void translating_names(void **state) {
  (void)state;
  const namegen_request requests[] = {{.with = setting("given", "Maria")},
                                      {.starts_with = namegen_string("Königin E")},
                                      {.key = namegen_string("3"), .unique = true},
                                      {.key = namegen_string("3"), .stable = true}};
  tag = "de";
  id = "ruler";
  for (size_t i = 0; i < COUNT_OF(requests); i++) {
    asked = requests[i];
    asked.rules = LIST("full");
    starve((trial){load_court, call_generate_parts});
  }
}

static void drawing_forms(void **state) {
  (void)state;
  id = "{ruler | full}; {$ruler.seat} of {$ruler}";
  asked = (namegen_request){0};
  starve_in_each_language(load_court, call_generate_many);
  starve_in_each_language(load_court, call_record);
}

static void taking_pairs_of_texts(void **state) {
  (void)state;
  tag = "de";
  id = "forename";
  asked = (namegen_request){0};
  starve((trial){take_some_names, call_generate_many});
  starve((trial){take_some_names, call_record});
  starve((trial){take_some_names, call_save_and_restore});
  id = "title";
  asked.overflow = namegen_string("{$name} {$number} of {river}");
  starve((trial){take_both_titles, call_generate_many});
  starve((trial){take_both_titles, call_record});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(recording),
      GAME_TEST(recording_with_conditions),
      GAME_TEST(recording_a_change),
      GAME_TEST(recalling),
      GAME_TEST(recalling_own_text_allocates_nothing),
      GAME_TEST(inheriting),
      GAME_TEST(explaining_a_record),
      GAME_TEST(making_teams_with_records),
      GAME_TEST(translating_names),
      GAME_TEST(drawing_forms),
      GAME_TEST(taking_pairs_of_texts),
  };
  return RUN_TESTS(tests);
}
