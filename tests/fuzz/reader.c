// Loads the input as a data file, or asks for it as a pattern. What loads is sampled, filtered and
// explained.
#include "targets.h"

enum { MOST_IDS = 3, DRAWS = 2, UNIQUE_NAMES = 4 };

static const namegen_pair SETTINGS[] = {
    {{"kind", 4}, {"red", 3}}, {{"orc", 3}, {"{Ag}", 4}}, {{"n", 1}, {"12", 2}}};
static const namegen_pairs WITH = {SETTINGS, sizeof SETTINGS / sizeof *SETTINGS};

// Gives references something to find.
static namegen *new_instance(void) {
  namegen *ng = namegen_new(&(namegen_options){.no_builtin = true});
  REQUIRE(ng);
  namegen_text entries[] = {namegen_string("Ann"), namegen_string("Åke")};
  namegen_spec spec = {.kind = NAMEGEN_LIST, .entries = {entries, 2}};
  REQUIRE(namegen_define(ng, NULL, namegen_string("generic"), &spec) == NAMEGEN_OK);
  REQUIRE(namegen_define(ng, NULL, namegen_string("orc"), &spec) == NAMEGEN_OK);
  namegen_text table =
      namegen_string("name,weight,kind,plural\nOx,9,big,Oxen\nAnt,1,\"small, red\",");
  REQUIRE(namegen_load_string(ng, NULL, table, namegen_string("beast.csv"), NULL) == NAMEGEN_OK);
  namegen_seed(ng, namegen_string("1"));
  return ng;
}

static uint32_t length_of(const namegen_name *name) {
  uint32_t length = 0;
  for (size_t i = 0; i < name->length; i++) length += (name->text[i] & 0xc0) != 0x80;
  return length;
}

static bool draw(namegen *ng, namegen_text id, const namegen_request *request, namegen_name *name) {
  if (!fuzz_succeeded(ng, namegen_generate(ng, id, request, name))) return false;
  REQUIRE(name->length <= NAMEGEN_MAX_NAME_BYTES);
  fuzz_require_printable((namegen_text){name->text, name->length}, false);
  return true;
}

static void explain(namegen *ng, namegen_text id, const namegen_name *name, namegen_pairs with) {
  const namegen_explanation *explanation;
  namegen_status status =
      namegen_explain_with(ng, id, (namegen_text){name->text, name->length}, with, &explanation);
  if (status == NAMEGEN_LIMIT) return;
  // Another choice may need an input that this name did without.
  if (status == NAMEGEN_UNKNOWN && strstr(namegen_error(ng).bytes, "input \"")) return;
  REQUIRE(status == NAMEGEN_OK);
  size_t at = 0;
  for (size_t i = 0; i < explanation->count; i++) {
    namegen_text part = explanation->parts[i].text;
    REQUIRE(part.length <= name->length - at);
    REQUIRE(fuzz_equal(part, (namegen_text){name->text + at, part.length}));
    at += part.length;
  }
  REQUIRE(at == name->length);
  namegen_free(explanation);
}

static void filter(namegen *ng, namegen_text id, const namegen_name *known) {
  namegen_request request = {.min_length = length_of(known), .max_length = length_of(known)};
  if (known->length == 0) return; // A length of 0 is no filter.
  if ((unsigned char)known->text[0] < 0x80) request.starts_with = (namegen_text){known->text, 1};
  namegen_name name;
  if (draw(ng, id, &request, &name)) REQUIRE(length_of(&name) == request.min_length);
}

static void avoid(namegen *ng, namegen_text id, const namegen_name *known) {
  namegen_pair whole = {id, {known->text, known->length}};
  namegen_name name;
  if (draw(ng, id, &(namegen_request){.avoid = {&whole, 1}}, &name))
    REQUIRE(strcmp(name.text, known->text) != 0);
}

static void draw_unique(namegen *ng, namegen_text id, uint32_t distance) {
  const namegen_list *names;
  namegen_request request = {.unique = true, .distance = distance};
  if (!fuzz_succeeded(ng, namegen_generate_many(ng, id, UNIQUE_NAMES, &request, &names))) return;
  for (size_t i = 0; i < UNIQUE_NAMES; i++) {
    for (size_t k = 0; k < i; k++) REQUIRE(!fuzz_equal(names->items[i], names->items[k]));
  }
  namegen_free(names);
}

// A key gives the same dice twice, to show that asking for parts changes nothing.
static bool draw_by_key(namegen *ng, namegen_text id, namegen_request request, namegen_name *name) {
  namegen_text rule = namegen_string("short");
  if (!draw(ng, id, &request, name)) return false;
  request.rules = (namegen_list){&rule, 1};
  namegen_name again;
  const namegen_pairs *parts;
  REQUIRE(namegen_generate_parts(ng, id, &request, &again, &parts) == NAMEGEN_OK);
  REQUIRE(strcmp(name->text, again.text) == 0);
  for (size_t i = 0; i < parts->count; i++) {
    fuzz_require_printable(parts->items[i].key, false);
    fuzz_require_printable(parts->items[i].text, false);
  }
  namegen_free(parts);
  return true;
}

// The first names come from the sampler, and by the second round a plan has grown.
static void draw_twice(namegen *ng, namegen_text id) {
  enum { KEYS = 64 };
  uint64_t hashes[KEYS];
  for (size_t i = 0; i < 2 * (size_t)KEYS; i++) {
    char key = (char)('0' + i % KEYS);
    namegen_name name;
    bool has_name = draw(ng, id, &(namegen_request){.key = {&key, 1}}, &name);
    REQUIRE(has_name || i < KEYS);
    if (!has_name) return;
    uint64_t hash = 0;
    for (size_t k = 0; k < name.length; k++) hash = hash * 257 + (unsigned char)name.text[k];
    REQUIRE(i < KEYS || hashes[i - KEYS] == hash);
    hashes[i % KEYS] = hash;
  }
}

static void use_generator(namegen *ng, namegen_text id) {
  const namegen_info *info;
  if (fuzz_succeeded(ng, namegen_get_info(ng, id, &info))) REQUIRE(info->count >= 0);
  namegen_free(info);
  namegen_name name;
  namegen_request keyed = {.key = namegen_string("1"), .with = WITH};
  if (draw_by_key(ng, id, keyed, &name)) explain(ng, id, &name, WITH);
  keyed.stable = true;
  if (draw_by_key(ng, id, keyed, &name)) explain(ng, id, &name, WITH);
  for (int i = 0; i < DRAWS; i++) {
    if (!draw(ng, id, NULL, &name)) return;
    explain(ng, id, &name, (namegen_pairs){0});
  }
  draw_twice(ng, id);
  filter(ng, id, &name);
  avoid(ng, id, &name);
  draw_unique(ng, id, (uint32_t)name.length % (NAMEGEN_MAX_DISTANCE + 1));
  draw_by_key(ng, id, (namegen_request){.key = namegen_string("3"), .unique = true}, &name);
}

static void use_pack(namegen *ng, const namegen_report *report) {
  for (size_t i = 0; i < report->ids.count && i < MOST_IDS; i++) {
    REQUIRE(namegen_has(ng, report->ids.items[i]));
    use_generator(ng, report->ids.items[i]);
  }
  namegen_name name; // The step is there if the input was a modifier.
  draw(ng, namegen_string("{generic | input} {beast | input | input} {1-99 | input}"), NULL, &name);
  draw(ng, namegen_string("{generic | upper | input}"), NULL, &name);
  const namegen_team *team;
  if (fuzz_succeeded(ng, namegen_generate_team(ng, &(namegen_team_request){.size = 3}, &team)))
    REQUIRE(team->size == 3);
  namegen_free(team);
}

static void respell(namegen *ng, namegen_text text) {
  namegen_name name;
  if (!fuzz_succeeded(ng, namegen_respell(ng, text, NULL, &name))) return;
  for (size_t i = 0; i < name.length; i++) REQUIRE((unsigned char)name.text[i] < 0x80);
}

void fuzz_reader(namegen_text input, const char *file) {
  namegen *ng = new_instance(), *untouched = new_instance();
  respell(ng, input);
  const namegen_report *report;
  if (fuzz_succeeded(ng, namegen_load_string(ng, NULL, input, namegen_string(file), &report))) {
    use_pack(ng, report);
    REQUIRE(namegen_unload(ng, namegen_string(file), NULL) == NAMEGEN_OK);
  }
  fuzz_take_report(report);
  REQUIRE(fuzz_have_same_data(ng, untouched));
  namegen_close(ng);
  namegen_close(untouched);
}

// The first line is an entry to remove from the file that follows.
void fuzz_removal(namegen_text input, const char *file) {
  const char *end = input.length ? memchr(input.bytes, '\n', input.length) : NULL;
  if (!end) return;
  namegen_text entry = {input.bytes, (size_t)(end - input.bytes)}, id = namegen_string("input");
  namegen_text text = {end + 1, input.length - entry.length - 1};
  namegen *ng = new_instance();
  if (fuzz_succeeded(ng, namegen_load_string(ng, NULL, text, namegen_string(file), NULL)) &&
      fuzz_succeeded(ng, namegen_remove(ng, NULL, id, (namegen_list){&entry, 1})))
    use_generator(ng, id);
  namegen_close(ng);
}

void fuzz_pattern(namegen_text input, const char *file) {
  (void)file;
  namegen *ng = new_instance(), *untouched = new_instance();
  namegen_name name;
  draw_by_key(ng, input, (namegen_request){.key = namegen_string("1"), .with = WITH}, &name);
  if (draw(ng, input, NULL, &name)) {
    filter(ng, input, &name);
    draw_unique(ng, input, (uint32_t)input.length % (NAMEGEN_MAX_DISTANCE + 1));
  }
  const namegen_list *names;
  namegen_request request = {.unique = true, .with = WITH, .overflow = input};
  fuzz_succeeded(
      ng, namegen_generate_many(ng, namegen_string("generic"), UNIQUE_NAMES, &request, &names));
  namegen_free(names);
  REQUIRE(fuzz_have_same_data(ng, untouched));
  namegen_close(ng);
  namegen_close(untouched);
}
