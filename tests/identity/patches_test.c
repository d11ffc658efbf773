// Random mods are patched, translated and reloaded, while old records must stay the same people.
#include "asking.h"
#include "reading.h"

enum { WORLDS = 40, PATCHES = 5, BORN_AT_ONCE = 6, MOST_PEOPLE = 128 };

typedef struct {
  const char *record, *name; // In own text.
  const pick *picks;
} person;

static world *w;
static person people[MOST_PEOPLE];
static size_t population;

static size_t roll(size_t bound) {
  return random_below(&w->dice, bound);
}

static _Noreturn void fail_for(const person *p, const char *what, const char *answer,
                               const char *fault) {
  print_world(w);
  print_error("%.1000s\n", p->record);
  give_up("\"%s\" %s is \"%s\": %s", p->name, what, answer, fault);
}

static void require_same(const person *p, const char *what, const char *answer,
                         const char *expected) {
  if (strcmp(answer, expected) != 0) fail_for(p, what, answer, format("expected \"%s\"", expected));
}

static bool has_forms(const person *p) {
  return p->picks->list == PERSON || p->picks->list == RULER;
}

// ---- What must hold ----

static const pick *check_name(const person *p, language in, const char *name) {
  reading r = {w, .in = in};
  const pick *picks = read_name(&r, p->picks, name);
  if (in && r.may_lack_pattern && strcmp(name, p->name) == 0) return p->picks;
  if (r.lacks_pattern) require_same(p, "without its pattern", name, p->name);
  if (r.fault && !r.lacks_pattern) fail_for(p, format("in \"%s\"", TAGS[in]), name, r.fault);
  return r.lacks_pattern ? p->picks : picks;
}

// A grammar's two forms are the last of its four rules.
static const pick *check_form(const person *p, language in, bool is_short) {
  reading r = {w, in, .is_form = true, .form = p->picks->list + (is_short ? 3 : 4)};
  const char *rule = w->lists[r.form].name, *form = recall_in(ng, p->record, TAGS[in], rule);
  const pick *picks = read_name(&r, p->picks, form);
  if (r.fault) fail_for(p, format("as %s in \"%s\"", rule, TAGS[in]), form, r.fault);
  return picks;
}

static void check_in(const person *p, language in) {
  const char *name = recall_in(ng, p->record, TAGS[in], NULL);
  if (in == OWN_TEXT) require_same(p, "in own text", name, p->name);
  check_name(p, in, name);
  speak(ng, TAGS[in]);
  require_same(p, "as explained", explained_name(ng, p->record), name);
  if (has_forms(p)) check_form(p, in, roll(2));
}

// The instance has been through every patch and language, and the other through none.
static void compare_with_fresh(const person *p, namegen *fresh) {
  namegen_recall_options options = {.language = namegen_string(TAGS[roll(LANGUAGE_COUNT)]),
                                    .rules = LIST("all")};
  require_same(p, "with its parts", recall_parts(ng, p->record, options),
               recall_parts(fresh, p->record, options));
}

// ---- New people ----

static person *add_person(const char *record, const pick *picks) {
  assert_true(population < MOST_PEOPLE);
  people[population] = (person){record, recall_in(ng, record, "", NULL), picks};
  return &people[population++];
}

static void learn(list_id id, recorded born, language in) {
  person *p = add_person(born.record, new_pick(id));
  p->picks = check_name(p, OWN_TEXT, p->name);
  if (has_forms(p)) p->picks = check_form(p, OWN_TEXT, false);
  require_same(p, "at once", recall_in(ng, p->record, TAGS[in], NULL), born.name);
  p->picks = check_name(p, in, born.name);
}

static void bear(language in) {
  static const list_id IDS[] = {RULER, RULER, RULER, PERSON, PERSON, MOTTO, INN, ELF, RIVER, HOUSE};
  list_id id = IDS[roll(COUNT_OF(IDS))];
  namegen_request request = {0};
  if (roll(4) == 0) request.with = setting("kind", "a");
  if (roll(4) == 0) request.with = setting("house", own_word_of(any_entry(w, HOUSE)));
  if (roll(4) == 0) request.key = namegen_string(format("%zu", roll(1000)));
  request.stable = request.key.bytes && roll(2);
  learn(id, ask_record(ng, w->lists[id].name, request), in);
}

static void muster(language in) {
  const namegen_team *team;
  assert_ok(ng,
            namegen_generate_team(ng, &(namegen_team_request){.size = 2, .records = true}, &team));
  learn(MOTTO, (recorded){string_of(team->record), string_of(team->name)}, in);
  for (const namegen_member *m = team->members; m < team->members + team->size; m++) {
    list_id id = m->slot.bytes[0] == 'c' ? RULER : m->slot.bytes[0] == 'm' ? PERSON : MOTTO;
    learn(id, (recorded){string_of(m->record), string_of(m->name)}, in);
  }
  namegen_free(team);
}

// A variable of the name's own pattern comes before any other part of that key.
static void hand_on(const person *p) {
  if (!has_forms(p)) return;
  const entry *pattern = p->picks->entry;
  item shown = pattern->items[OWN_TEXT][roll(pattern->item_count)];
  list_id id = shown.list;
  if (!shown.is_variable || id == GIVEN) return;
  const pick *part = variable_of(p->picks, id);
  namegen_request request = {.inherit = heirloom("part", p->record, w->lists[id].name)};
  person heir = {ask_record(ng, "{$part}", request).record, .picks = part};
  heir.name = recall_in(ng, heir.record, "", NULL);
  for (language in = OWN_TEXT; in < LANGUAGE_COUNT; in++)
    check_name(&heir, in, recall_in(ng, heir.record, TAGS[in], NULL));
}

// No pattern has a variable for the beasts, so the setting stands in for each use of them.
static void revise(const person *p) {
  reading r = {w, .setting = any_entry(w, BEAST)};
  namegen_request request = {.with = setting("beast", own_word_of(r.setting))};
  const char *record = ask_record(ng, p->record, request).record;
  const char *name = recall_in(ng, record, "", NULL);
  namegen_recall_options options = {.with = request.with, .language = namegen_string("")};
  require_same(p, "with a setting", recall(ng, p->record, options), name);
  read_name(&r, p->picks, name);
  if (r.fault && !r.lacks_pattern && !r.may_lack_pattern) fail_for(p, "revised", name, r.fault);
}

static void copy(person *p) {
  speak(ng, "");
  p->record = ask_record(ng, p->record, (namegen_request){0}).record;
}

// ---- The years ----

static void live_through_a_patch(void) {
  language in = (language)roll(LANGUAGE_COUNT);
  speak(ng, TAGS[in]);
  for (size_t i = 0; i < BORN_AT_ONCE; i++) bear(in);
  muster(in);
  patch_world(w);
  const char *errors = reload(NULL).errors;
  if (*errors) print_world(w);
  assert_string_equal(errors, "");
  namegen *fresh = new_instance();
  assert_ok(fresh, namegen_load_mods(fresh, NULL, namegen_string("mods"), NULL, NULL));
  for (person *p = people; p < people + population; p++) {
    for (size_t i = 0, first = roll(LANGUAGE_COUNT); i < LANGUAGE_COUNT; i++)
      check_in(p, (language)((first + i) % LANGUAGE_COUNT));
    compare_with_fresh(p, fresh);
    hand_on(p);
    revise(p);
    if (roll(4) == 0) copy(p);
  }
  namegen_close(fresh);
}

static void outlive_the_data(void) {
  restart_game(FRESH_REVISIONS);
  for (const person *p = people; p < people + population; p++) {
    require_same(p, "without data", recall_in(ng, p->record, "de", NULL), p->name);
    require_same(p, "explained without data", explained_name(ng, p->record), p->name);
  }
}

static void old_records_stay_the_same_people(void **state) {
  for (uint64_t seed = 0; seed < WORLDS; seed += stride()) {
    w = random_world(seed);
    population = 0;
    const char *errors = load_mods("mods").errors;
    if (*errors) print_world(w);
    assert_string_equal(errors, "");
    for (size_t i = 0; i < PATCHES; i++) live_through_a_patch();
    outlive_the_data();
    free_temporaries(state);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {GAME_TEST(old_records_stay_the_same_people)};
  return RUN_TESTS(tests);
}
