// After any series of edits that ends in files that load, a running game matches a fresh one.
#include "game.h"

enum { SEEDS = 100, ROUNDS = 12, MOST_EDITS = 6, MOST_REPAIRS = 100 };

static uint64_t dice;

#define PICK(...) pick(LIST(__VA_ARGS__))

static const char *pick(namegen_list choices) {
  return choices.items[random_below(&dice, choices.count)].bytes;
}

static const char *any_mod(void) {
  return PICK("a", "b", "c", "d");
}

static const char *any_id(void) {
  return PICK("orc", "elf", "imp", "clan.default", "clan.team_names");
}

static const char *any_entry(void) {
  if (random_below(&dice, 4) == 0) return format("{%s}", any_id());
  if (random_below(&dice, 5) == 0) {
    const char *id = any_id();
    return format("{%s | %s}", id, PICK("fancy", "plural", "plural", "size = big", "not $orc"));
  }
  if (random_below(&dice, 10) == 0) return PICK("{$orc}{$orc.size}", "{$imp}", "{1-9}");
  return format("N%zu", random_below(&dice, 90) + 10);
}

// Dice are rolled in statements of their own, since C leaves the order of arguments open.
static const char *any_lines(const char *(*any_line)(void)) {
  const char *text = "";
  for (size_t n = random_below(&dice, 3) + 1; n > 0; n--) text = format("%s%s\n", text, any_line());
  return text;
}

static const char *any_row(void) {
  const char *name = any_entry(), *weight = PICK("", "0", "3");
  return format("%s,%s,%s", name, weight, PICK("", "big", "small"));
}

static const char *any_modifier_line(void) {
  const char *left = PICK("*", "*[02468]", "n*");
  return format("%s = %s", left, PICK("&a", "&b", "c&"));
}

static const char *any_script_line(void) {
  if (random_below(&dice, 3) == 0)
    return PICK("faction clan Kin", "block n1", "load own.txt", "require more.lua", "error oops");
  const char *verb = PICK("define", "define", "extend", "draw", "draw"), *id = any_id();
  return format("%s %s %s", verb, id, strcmp(verb, "draw") == 0 ? any_id() : any_entry());
}

static const char *any_manifest_line(void) {
  const char *key = PICK("name", "depends", "optional_depends", "optional_depends");
  return format("%s = %s", key, PICK("a", "b", "c", "d", "e", "bad\1"));
}

static const char *any_text_for(const char *path) {
  if (random_below(&dice, 10) == 0) return PICK("", "{", "# Nothing.");
  if (strstr(path, "names.lua")) return any_lines(any_script_line);
  if (strstr(path, "more.lua")) return format("define imp %s", any_entry());
  if (strstr(path, ".conf")) return any_lines(any_manifest_line);
  if (strstr(path, ".modifier")) return any_lines(any_modifier_line);
  if (strstr(path, ".csv")) {
    const char *column = PICK("size", "size", "fancy");
    return format("name,weight,%s\n%s", column, any_lines(any_row));
  }
  if (strstr(path, ".cfg")) return any_lines(any_id);
  if (strstr(path, ".grammar")) return format("main={end}|Gr\nend=%s", any_entry());
  if (strstr(path, "types")) return "[clan]\nKin\n=====\nhorns\n*END*";
  return any_lines(any_entry);
}

static const char *any_file(void) {
  if (random_below(&dice, 8) == 0) return format("base/%s.txt", any_id());
  const char *mod = any_mod();
  if (random_below(&dice, 4) == 0) {
    const char *tag = PICK("pt", "pt", "pt-BR");
    return format("mods/%s/languages/%s/%s", mod, tag,
                  PICK("names/orc.txt", "names/elf.txt", "names/imp.grammar", "names/elf.csv",
                       "extend/orc.txt", "extend/imp.grammar", "names/fancy.modifier"));
  }
  if (random_below(&dice, 3) == 0) {
    const char *folder = PICK("names", "names", "extend");
    return format("mods/%s/%s/%s", mod, folder,
                  PICK("orc.csv", "elf.csv", "fancy.modifier", "plural.modifier"));
  }
  return format("mods/%s/%s", mod,
                PICK("names/orc.txt", "names/elf.txt", "names/imp.txt", "names/imp.grammar",
                     "names/clan/default.txt", "names/clan/team_names.txt", "names/horns.cfg",
                     "names/types.txt", "extend/orc.txt", "extend/imp.grammar", "extend/horns.cfg",
                     "names.lua", "names.lua", "more.lua", "own.txt", "mod.conf", "mod.conf"));
}

static void edit_at_random(void) {
  const char *path = any_file(), *mod = format("mods/%s", any_mod());
  switch (random_below(&dice, 20)) {
  case 0:
    disk_remove(&files, format("%s%s", mod, PICK("", "/names", "/names/clan", "/languages/pt")));
    break;
  case 1:
    // A file that moves keeps its date, so only a revision or its bytes tell it from the last one.
    if (files.style != WHOLE_SECONDS) disk_rename(&files, mod, format("mods/%s", any_mod()));
    break;
  case 2:
  case 3: disk_remove(&files, path); break;
  case 4:
    namegen_reload(ng, namegen_string(random_below(&dice, 2) ? any_mod() : NULL), NULL, NULL);
    break;
  case 5:
    namegen_unload(ng, namegen_string(any_mod()), NULL);
    save(path, any_text_for(path));
    poll_for((int64_t)random_below(&dice, 45) * FRAME);
    load_mods("mods");
    break;
  default: save(path, any_text_for(path));
  }
  if (random_below(&dice, 2)) poll_for((int64_t)random_below(&dice, 45) * FRAME);
}

// Gives the errors.
static const char *start_up(namegen *instance) {
  const namegen_report *report;
  if (namegen_load(instance, NULL, namegen_string("base"), NULL, NULL) != NAMEGEN_OK)
    return string_of(namegen_error(instance));
  assert_ok(instance, namegen_load_mods(instance, NULL, namegen_string("mods"), NULL, &report));
  define_list(instance, "own", LIST("Own"));
  return take_report(report).errors;
}

// Takes away whatever a fresh instance finds fault with, while the game goes on.
static namegen *repaired_instance(void) {
  for (int i = 0; i < MOST_REPAIRS; i++) {
    namegen *fresh = new_instance();
    const char *errors = start_up(fresh);
    if (!*errors) return fresh;
    namegen_close(fresh);
    const char *path = format("%.*s", (int)strcspn(errors, ":"), errors);
    if (disk_find(&files, path)) {
      disk_remove(&files, path);
    } else {
      save(path, "Found");
    }
    poll_for((int64_t)random_below(&dice, 20) * FRAME);
  }
  give_up("the files can't be repaired");
}

static const char *and_a_name(const char *text, namegen *instance, namegen_text id) {
  namegen_name name;
  namegen_status status = namegen_generate(instance, id, NULL, &name);
  return format("%s, %s", text, status == NAMEGEN_OK ? name.text : namegen_status_name(status));
}

static const char *describe_in(namegen *instance, const char *language) {
  assert_ok(instance, namegen_set_language(instance, namegen_string(language)));
  const char *text = format("%s, %s", packs_of(instance), fingerprint_of(instance));
  const namegen_list *ids;
  assert_ok(instance, namegen_list_ids(instance, &ids));
  namegen_seed(instance, namegen_string("model"));
  for (size_t i = 0; i < ids->count * 3; i++) text = and_a_name(text, instance, ids->items[i / 3]);
  namegen_free(ids);
  namegen_list patterns = LIST("{10-99 | fancy}", "{10-99 | plural}", "{orc | size = big}");
  for (size_t i = 0; i < patterns.count; i++) text = and_a_name(text, instance, patterns.items[i]);
  return text;
}

// The running game stays in the last of these languages.
static const char *describe(namegen *instance) {
  const char *text = describe_in(instance, NULL);
  return format("%s\n%s", text, describe_in(instance, "pt-BR"));
}

static void run_model(unsigned seed) {
  dice = seed;
  restart_game((stamp_style)(seed % STAMP_STYLES));
  save("base/generic.txt", "Gen");
  save("base/orc.txt", "Ag");
  assert_string_equal(start_up(ng), "");
  for (int round = 0; round < ROUNDS; round++) {
    for (size_t n = random_below(&dice, MOST_EDITS) + 1; n > 0; n--) edit_at_random();
    namegen *fresh = repaired_instance();
    const char *expected = describe(fresh);
    namegen_close(fresh);
    poll_for(SECOND);
    const char *actual = describe(ng);
    if (strcmp(actual, expected) != 0)
      give_up("seed %u, round %d:\n  fresh: %s\nrunning: %s", seed, round, expected, actual);
  }
  free_temporaries(NULL);
}

static void a_running_game_ends_up_as_a_fresh_one(void **state) {
  (void)state;
  for (size_t seed = 0; seed < SEEDS; seed += stride()) run_model((unsigned)seed);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(a_running_game_ends_up_as_a_fresh_one),
  };
  return RUN_TESTS(tests);
}
