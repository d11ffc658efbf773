#include "game.h"

#include <stdio.h>
#include <stdlib.h>

namegen *ng;
disk files;
memory_meter memory;
size_t script_runs;

// ---- Memory ----

typedef union {
  size_t size;
  max_align_t alignment;
} block_header;

static void *reallocate(void *user, void *block, size_t old_size, size_t new_size) {
  memory_meter *m = user;
  block_header *old = block ? (block_header *)block - 1 : NULL;
  assert_int_equal(old_size, old ? old->size : 0);
  if (new_size == 0) {
    m->bytes -= old_size;
    free(old);
    return NULL;
  }
  m->allocations++;
  if (m->allocations >= m->first_refused && m->allocations <= m->last_refused) return NULL;
  block_header *moved = realloc(old, sizeof *moved + new_size);
  if (!moved) give_up("out of memory");
  moved->size = new_size;
  m->bytes += new_size - old_size;
  if (m->bytes > m->peak) m->peak = m->bytes;
  return moved + 1;
}

// ---- Scripts ----

static void run_lines(namegen *instance, const namegen_script *script);

static void require(namegen *instance, const namegen_caller *caller, namegen_text path) {
  const namegen_script *module;
  if (namegen_script_read(instance, path, &module) == NAMEGEN_OK) {
    run_lines(instance, module);
  } else {
    namegen_script_fail(instance, caller, NAMEGEN_SCRIPT, namegen_string("no such module"));
  }
  namegen_free(module);
}

static void define_count(namegen *instance, const namegen_caller *caller, namegen_text id) {
  const namegen_list *ids;
  if (namegen_list_ids(instance, &ids) != NAMEGEN_OK) return;
  namegen_define(instance, caller, id, &(namegen_spec){.entries = LIST(format("%zu", ids->count))});
  namegen_free(ids);
}

// It ignores results, as a careless script would.
static void run_line(namegen *instance, const namegen_caller *caller, const char *line) {
  char verb[16] = "", first[64] = "", rest[64] = "";
  sscanf(line, "%15[^ \n]%*[ ]%63[^ \n]%*[ ]%63[^\n]", verb, first, rest);
  namegen_text argument = namegen_string(first), entry = namegen_string(rest);
  namegen_slot slot = {namegen_string("default"), {.entries = {&entry, 1}}};
  namegen_name name;
  if (strcmp(verb, "draw") == 0 && namegen_generate(instance, entry, NULL, &name) == NAMEGEN_OK) {
    entry = namegen_string(name.text);
    namegen_define(instance, caller, argument, &slot.spec);
  }
  if (strcmp(verb, "define") == 0) namegen_define(instance, caller, argument, &slot.spec);
  if (strcmp(verb, "extend") == 0) namegen_extend(instance, caller, argument, &slot.spec);
  if (strcmp(verb, "faction") == 0) namegen_add_faction(instance, caller, argument, &slot, 1);
  if (strcmp(verb, "block") == 0) namegen_block(instance, caller, (namegen_list){&argument, 1});
  if (strcmp(verb, "load") == 0) namegen_load(instance, caller, argument, NULL, NULL);
  if (strcmp(verb, "require") == 0) require(instance, caller, argument);
  if (strcmp(verb, "spend") == 0) namegen_script_charge(instance, strtoull(first, NULL, 10));
  if (strcmp(verb, "print") == 0) namegen_script_warn(instance, caller, argument);
  if (strcmp(verb, "error") == 0) namegen_script_fail(instance, caller, NAMEGEN_SCRIPT, argument);
  if (strcmp(verb, "count") == 0) define_count(instance, caller, argument);
  if (strcmp(verb, "need") == 0 && !namegen_has(instance, argument))
    namegen_script_fail(instance, caller, NAMEGEN_SCRIPT, argument);
  if (strcmp(verb, "unload") == 0)
    assert_int_equal(namegen_unload(instance, argument, NULL), NAMEGEN_MISUSE);
}

static void run_lines(namegen *instance, const namegen_script *script) {
  namegen_caller caller = {.file = script->path};
  for (const char *line = script->source.bytes; *line;) {
    caller.line++;
    run_line(instance, &caller, line);
    line += strcspn(line, "\n");
    if (*line) line++;
  }
}

static void run_script(void *user, namegen *instance, const namegen_script *script) {
  (void)user;
  script_runs++;
  run_lines(instance, script);
}

// ---- The game ----

namegen_options game_options(void) {
  namegen_options options = disk_options(&files);
  options.allocator = (namegen_allocator){reallocate, &memory};
  options.run_script = run_script;
  return options;
}

namegen *new_instance(void) {
  namegen_options options = game_options();
  namegen *instance = namegen_new(&options);
  assert_non_null(instance);
  namegen_seed(instance, namegen_string("tests"));
  return instance;
}

int start_game(void **state) {
  (void)state;
  files = (disk){0};
  memory = (memory_meter){0};
  script_runs = 0;
  ng = new_instance();
  return 0;
}

int end_game(void **state) {
  (void)state;
  namegen_close(ng);
  disk_clear(&files);
  assert_int_equal(memory.bytes, 0);
  return 0;
}

void restart_game(stamp_style style) {
  end_game(NULL);
  start_game(NULL);
  files.style = style;
}

void save(const char *path, const char *text) {
  disk_write(&files, path, text);
}

report_text take_report(const namegen_report *report) {
  if (!report) return (report_text){"", "", "", "", ""};
  report_text taken = {join(report->loaded, " "), join(report->removed, " "),
                       join(report->ids, " "), join(report->errors, "\n"),
                       join(report->warnings, "\n")};
  namegen_free(report);
  return taken;
}

namegen_status try_load_path(const char *path) {
  return namegen_load(ng, NULL, namegen_string(path), NULL, NULL);
}

report_text load_with(const namegen_caller *caller, const char *path,
                      const namegen_load_options *options) {
  const namegen_report *report;
  assert_ok(ng, namegen_load(ng, caller, namegen_string(path), options, &report));
  return take_report(report);
}

report_text load(const char *path) {
  return load_with(NULL, path, NULL);
}

report_text load_mods_with(const char *folder, const namegen_load_options *options) {
  const namegen_report *report;
  assert_ok(ng, namegen_load_mods(ng, NULL, namegen_string(folder), options, &report));
  return take_report(report);
}

report_text load_mods(const char *folder) {
  return load_mods_with(folder, NULL);
}

report_text reload(const char *pack) {
  const namegen_report *report;
  assert_ok(ng, namegen_reload(ng, namegen_string(pack), &report, NULL));
  return take_report(report);
}

report_text unload(const char *pack) {
  const namegen_report *report;
  assert_ok(ng, namegen_unload(ng, namegen_string(pack), &report));
  return take_report(report);
}

report_text check(const char *path) {
  const namegen_report *report;
  assert_ok(ng, namegen_check(ng, namegen_string(path), &report));
  return take_report(report);
}

static const char *join_nonempty(const char *first, const char *between, const char *second) {
  return *first && *second ? format("%s%s%s", first, between, second) : *first ? first : second;
}

report_text poll_for(int64_t duration) {
  report_text all = take_report(NULL);
  for (; duration >= FRAME; duration -= FRAME) {
    files.now += FRAME;
    const namegen_report *report;
    assert_ok(ng, namegen_poll(ng, &report));
    if (report) assert_true(report->loaded.count + report->removed.count + report->errors.count);
    report_text one = take_report(report);
    all = (report_text){
        join_nonempty(all.loaded, " ", one.loaded), join_nonempty(all.removed, " ", one.removed),
        join_nonempty(all.ids, " ", one.ids), join_nonempty(all.errors, "\n", one.errors),
        join_nonempty(all.warnings, "\n", one.warnings)};
  }
  return all;
}

char *name_from(const char *id) {
  namegen_name name;
  namegen_status status = namegen_generate(ng, namegen_string(id), NULL, &name);
  return status == NAMEGEN_OK ? format("%s", name.text)
                              : format("<%s>", namegen_status_name(status));
}

char *packs_of(namegen *instance) {
  const namegen_list *packs;
  assert_ok(instance, namegen_list_packs(instance, &packs));
  char *joined = join(*packs, " ");
  namegen_free(packs);
  return joined;
}

// ---- Assertions ----

static bool matches(const char *text, const char *pattern) {
  while (*pattern && *pattern != '*' && *text == *pattern) text++, pattern++;
  if (*pattern != '*') return !*text && !*pattern;
  while (!matches(text, pattern + 1)) {
    if (!*text || *text++ == '\n') return false;
  }
  return true;
}

void check_match(const char *what, const char *text, const char *pattern, const char *file,
                 int line) {
  if (!pattern) pattern = "";
  if (matches(text, pattern)) return;
  give_up("%s:%d: %s:\nexpected: %s\n but got: %s", file, line, what, pattern, text);
}

void check_report(report_text actual, report_text expected, const char *file, int line) {
  check_match("errors", actual.errors, expected.errors, file, line);
  check_match("warnings", without_keep_lines(actual.warnings), expected.warnings, file, line);
  check_match("loaded", actual.loaded, expected.loaded, file, line);
  check_match("removed", actual.removed, expected.removed, file, line);
  if (expected.ids) check_match("ids", actual.ids, expected.ids, file, line);
}
