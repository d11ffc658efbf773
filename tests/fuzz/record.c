// Takes the input as a record: as it is, and sealed, which lets it further in. Then its first line
// is the name, and the rest is the body.
#include <stdlib.h>

#include "court.h"
#include "forgery.h"
#include "targets.h"

static const namegen_pair SETTINGS[] = {{{"gender", 6}, {"male", 4}}, {{"metal", 5}, {"Gold", 4}}};
static const namegen_pairs WITH = {SETTINGS, sizeof SETTINGS / sizeof *SETTINGS};

static void require_name(namegen_text name) {
  REQUIRE(name.length <= NAMEGEN_MAX_NAME_BYTES);
  fuzz_require_printable(name, false);
}

static namegen_text text_of(const namegen_name *name) {
  return (namegen_text){name->text, name->length};
}

static void recall(namegen *ng, namegen_text record, namegen_recall_options options) {
  namegen_text rule = namegen_string("seat");
  options.rules = (namegen_list){&rule, 1};
  namegen_name name;
  const namegen_pairs *parts;
  if (!fuzz_succeeded(ng, namegen_recall_parts(ng, record, &options, &name, &parts))) return;
  require_name(text_of(&name));
  for (size_t i = 0; i < parts->count; i++) {
    fuzz_require_printable(parts->items[i].key, false);
    require_name(parts->items[i].text);
  }
  namegen_free(parts);
}

static namegen_status explain(namegen *ng, namegen_text record) {
  const namegen_explanation *explanation;
  namegen_status status = namegen_explain_record(ng, record, &explanation);
  if (!fuzz_succeeded(ng, status)) return status;
  for (size_t i = 0; i < explanation->count; i++) require_name(explanation->parts[i].text);
  namegen_free(explanation);
  return status;
}

// Whatever it came from, a record that namegen has made is whole.
static void make_record(namegen *ng, namegen_text id, namegen_request request) {
  const namegen_recorded *made;
  if (!fuzz_succeeded(ng, namegen_record(ng, id, &request, &made))) return;
  require_name(made->name);
  REQUIRE(explain(ng, made->record) != NAMEGEN_SYNTAX);
  namegen_free(made);
}

static void hand_on(namegen *ng, namegen_text record, const char *key, const char *part) {
  namegen_heirloom heirloom = {namegen_string(key), record, namegen_string(part)};
  make_record(ng, namegen_string("ruler"), (namegen_request){.inherit = {&heirloom, 1}});
}

static void use_in(namegen *ng, namegen_text record, const char *tag) {
  REQUIRE(namegen_set_language(ng, namegen_string(tag)) == NAMEGEN_OK);
  recall(ng, record, (namegen_recall_options){.rule = namegen_string("full")});
  explain(ng, record);
  make_record(ng, record, (namegen_request){0});
  make_record(ng, record, (namegen_request){.with = WITH});
  hand_on(ng, record, "house", "house");
  hand_on(ng, record, "given", "forename");
  hand_on(ng, record, "parent", NULL);
}

static void use_with_data(namegen_text record, namegen_text own_name) {
  disk d = {0};
  write_court(&d);
  if (own_name.length % 2) patch_court(&d);
  bool has_errors;
  namegen *ng = fuzz_load_mods(&d, &has_errors);
  REQUIRE(!has_errors);
  namegen_seed(ng, namegen_string("1"));
  namegen_name name;
  const namegen_pairs *parts;
  if (fuzz_succeeded(ng, namegen_recall_parts(ng, record, NULL, &name, &parts)))
    REQUIRE(fuzz_equal(text_of(&name), own_name));
  namegen_free(parts);
  use_in(ng, record, "");
  use_in(ng, record, "de");
  recall(ng, record, (namegen_recall_options){.language = namegen_string("ru")});
  namegen_close(ng);
  disk_clear(&d);
}

static void use(namegen *bare, namegen_text record) {
  namegen_name name;
  if (!fuzz_succeeded(bare, namegen_recall(bare, record, NULL, &name))) return;
  require_name(text_of(&name));
  if (explain(bare, record) != NAMEGEN_SYNTAX) use_with_data(record, text_of(&name));
}

void fuzz_record(namegen_text input, const char *file) {
  (void)file;
  namegen *bare = namegen_new(&(namegen_options){.no_builtin = true});
  REQUIRE(bare);
  use(bare, input);
  const char *end = input.length ? memchr(input.bytes, '\n', input.length) : NULL;
  if (end) {
    namegen_text name = {input.bytes, (size_t)(end - input.bytes)};
    char *record = forge_record(name, (namegen_text){end + 1, input.length - name.length - 1});
    use(bare, namegen_string(record));
    free(record);
  }
  namegen_close(bare);
}
