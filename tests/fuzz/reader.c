// Loads the input as a data file. What loads is sampled, filtered and explained.
#include "targets.h"

enum { MOST_IDS = 3, DRAWS = 2, UNIQUE_NAMES = 4 };

// Gives references something to find.
static namegen *new_instance(void) {
  namegen *ng = namegen_new(&(namegen_options){.no_builtin = true});
  REQUIRE(ng);
  namegen_text entries[] = {namegen_string("Ann"), namegen_string("Åke")};
  namegen_spec spec = {.kind = NAMEGEN_LIST, .entries = {entries, 2}};
  REQUIRE(namegen_define(ng, NULL, namegen_string("generic"), &spec) == NAMEGEN_OK);
  REQUIRE(namegen_define(ng, NULL, namegen_string("orc"), &spec) == NAMEGEN_OK);
  namegen_seed(ng, namegen_string("1"));
  return ng;
}

static bool succeeded(namegen *ng, namegen_status status) {
  REQUIRE(status != NAMEGEN_MISUSE && status != NAMEGEN_MEMORY && status != NAMEGEN_IO);
  if (status == NAMEGEN_OK) return true;
  REQUIRE(namegen_error(ng).length > 0);
  fuzz_require_printable(namegen_error(ng), true);
  return false;
}

static uint32_t length_of(const namegen_name *name) {
  uint32_t length = 0;
  for (size_t i = 0; i < name->length; i++) length += (name->text[i] & 0xc0) != 0x80;
  return length;
}

static bool draw(namegen *ng, namegen_text id, const namegen_request *request, namegen_name *name) {
  if (!succeeded(ng, namegen_generate(ng, id, request, name))) return false;
  REQUIRE(name->length > 0 && name->length <= NAMEGEN_MAX_NAME_BYTES);
  fuzz_require_printable((namegen_text){name->text, name->length}, false);
  return true;
}

static void explain(namegen *ng, namegen_text id, const namegen_name *name) {
  const namegen_explanation *explanation;
  namegen_status status =
      namegen_explain(ng, id, (namegen_text){name->text, name->length}, &explanation);
  if (status == NAMEGEN_LIMIT) return;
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
  if ((unsigned char)known->text[0] < 0x80) request.starts_with = (namegen_text){known->text, 1};
  namegen_name name;
  if (draw(ng, id, &request, &name)) REQUIRE(length_of(&name) == request.min_length);
}

static void draw_unique(namegen *ng, namegen_text id) {
  const namegen_list *names;
  namegen_request request = {.unique = true};
  if (!succeeded(ng, namegen_generate_many(ng, id, UNIQUE_NAMES, &request, &names))) return;
  for (size_t i = 0; i < UNIQUE_NAMES; i++) {
    for (size_t k = 0; k < i; k++) REQUIRE(!fuzz_equal(names->items[i], names->items[k]));
  }
  namegen_free(names);
}

static void use_generator(namegen *ng, namegen_text id) {
  const namegen_info *info;
  if (succeeded(ng, namegen_get_info(ng, id, &info))) REQUIRE(info->count >= 0);
  namegen_free(info);
  namegen_name name;
  for (int i = 0; i < DRAWS; i++) {
    if (!draw(ng, id, NULL, &name)) return;
    explain(ng, id, &name);
  }
  filter(ng, id, &name);
  draw_unique(ng, id);
}

static void use_pack(namegen *ng, const namegen_report *report) {
  for (size_t i = 0; i < report->ids.count && i < MOST_IDS; i++) {
    REQUIRE(namegen_has(ng, report->ids.items[i]));
    use_generator(ng, report->ids.items[i]);
  }
  const namegen_team *team;
  if (succeeded(ng, namegen_generate_team(ng, &(namegen_team_request){.size = 3}, &team)))
    REQUIRE(team->size == 3);
  namegen_free(team);
}

void fuzz_reader(namegen_text input, const char *file) {
  namegen *ng = new_instance(), *untouched = new_instance();
  const namegen_report *report;
  if (succeeded(ng, namegen_load_string(ng, NULL, input, namegen_string(file), &report))) {
    use_pack(ng, report);
    REQUIRE(namegen_unload(ng, namegen_string(file), NULL) == NAMEGEN_OK);
  }
  fuzz_take_report(report);
  REQUIRE(fuzz_have_same_data(ng, untouched));
  namegen_close(ng);
  namegen_close(untouched);
}
