// Refuses each allocation in turn, in loading and in asking for names.
#include "starve.h"

static const struct {
  const char *name, *text;
} FORMATS[] = {
    {"generic.txt", "Names:\nBj\xf6rn\nAnn"},
    {"chief.txt", "{orc} the {generic}\nA\xcc\x8ake"},
    {"orc.txt", "word\nprefix\nGr\nsyllable\na\nsuffix\nug\nak"},
    {"horns.cfg", "orc\nork"},
    {"types.txt", "[orcs]\nRed Fangs\n=====\nhorns\nhood\n*END*"},
    {"inn.grammar", "main=The {beast}|{main} II\nbeast=Boar|{orc}"},
    {"elf.markov", "order = 1\nlength = 4 to 7\nAnna, Hanna, Annika, Monika"},
    {"sets.cfg", "name \"river\" { syllablesStart = \"Av Der\" syllablesEnd = \"on went\"\n"
                 "illegal = \"vw\" rules = \"$s$50e, %25Old_$s$e\" }"},
};

static const char *const IDS[] = {"chief", "orc", "hat.horns", "inn", "elf", "river"};

// ---- What is there before the call ----

static void save_formats(void) {
  for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
    save(format("pack/%s", FORMATS[i].name), FORMATS[i].text);
  define_list(ng, "orc", LIST("Old"));
}

static void load_formats(void) {
  save_formats();
  load("pack");
  assert_ok(ng, namegen_block(ng, NULL, LIST("grak")));
}

static void start_a_stream(void) {
  load_formats();
  stream = new_stream(ng, "1", true);
  generate(ng, "inn", &(namegen_request){.stream = stream});
}

static void save_structure(void) {
  save("kin/names/given.csv", "name,sex,weight\nArn,m,9999\nUlf,m,1\nSif,f,4000\n{1-2},,1");
  save("kin/names/child.tsv", "name\tsex\tf\nson\tm\nkin\t\tdaughter");
  save("kin/names/viking.grammar", "main={$given} {$father | by}{child | sex = $given.sex}\n"
                                   "father={given | sex = m | not $given}\n"
                                   "short={$given | initial}{child | $given.sex} {$farm}");
  save("kin/names/by.modifier", "V: a \"e\"\nq > k / V _ #\n*[nf] = &s");
  save("kin/names/saga.json", "{\"origin\": [\"[h:#a#]#h.s# #[h:x]A.by.nope#\", \"#b# #\"], "
                              "\"a\": 1, \"a\": [\"\\u00eb\\n\"], \"A\": \"#h#\"}");
  save("kin/names/lay.json",
       "{\"origin\": \"[#set#][j:x]#k.replace(a,bb).firstS#[k:POP]#j# [II]\", "
       "\"set\": \"[k:a b,c]\"}");
  save("kin/names/fjord.json", "{\"from\": {}, \"all\": [\"Sogn #1\"]}");
  save("kin/names/ship.json", "[{\"name\": \"Ormr\", \"oars\": [16, 30], \"x\": {}}]");
  save("kin/names/isle.json", "{\"Hoy\": 2}");
  save("kin/names/game.json", "[1]");
  save("kin/extend/plural.modifier", "*f = *ves");
  save("kin/extend/given.csv", "name,home\nOdd,Hof\nGeir,Vik");
  save("kin/remove/given.txt", "GEIR\nUlv");
  save("kin/names/crew/default.txt", "{viking}");
  save("kin/names/crew/team_names.txt", "{$farm | plural}");
  save("kin/names/crew/hats.csv", "name,exactly\ncrown,1\ncap,");
}

static void save_slips(void) {
  save("kin/given.csv", "name,sex\nArn,m");
  save("kin/son.grammar", "main={given | sx = given | $given.sx}{$givem}");
}

static void load_structure(void) {
  save_structure();
  load("kin");
}

static void take_the_only_name(void) {
  load_structure();
  stream = new_stream(ng, "1", true);
  assert_ok(ng, namegen_stream_reserve(ng, stream, namegen_string("Hof")));
  assert_ok(ng, namegen_stream_reserve(ng, stream, namegen_string("Hof III")));
}

// Enough has been released for the next name to tidy it.
static void keep_a_distance(void) {
  load_structure();
  namegen_stream_options options = {namegen_string("1"), .unique = true, .distance = 3};
  assert_ok(ng, namegen_stream_new(ng, &options, &stream));
  load_text(ng, "lopsided.csv", "name,weight\nHof,99999\nAvoided,99999\nFirst,1\nSecond,1");
  assert_ok(ng, namegen_stream_reserve(ng, stream, namegen_string("Hog")));
  assert_ok(ng, namegen_stream_reserve(ng, stream, namegen_string("Gone again")));
  assert_ok(ng, namegen_stream_release(ng, stream, namegen_string("Gone again")));
}

static void begin_unique_keys(void) {
  load_structure();
  generate(ng, "viking", &(namegen_request){.key = namegen_string("2"), .unique = true});
}

static void edit_the_structure(void) {
  load_structure();
  generate(ng, "viking", NULL);
  save("kin/names/by.modifier", "* = &z");
  save("kin/names/child.tsv", "name\tsex\nling\t");
}

static void save_mods(void) {
  save("mods/a/names/orc.txt", "Ag");
  save("mods/b/extend/orc.txt", "Bog");
  save("mods/b/mod.conf", "depends = a");
  save("mods/b/names.lua", "faction orcs {orc}\nload own.txt\nrequire more.lua\nprint hello");
  save("mods/b/more.lua", "draw copy own\nblock x");
  save("mods/b/own.txt", "Own");
  save("mods/c/names/orc.txt", "{");
  // Each of these gets a warning.
  save("mods/a/names/elves/team_names.txt", "{orc}");
  save("mods/a/names/elves/men.txt", "Al,\nBo,");
  save("mods/a/names/inn.grammer", "");
  save("mods/b/extend/elves/team_names.txt", "Owls");
  save("mods/deep/deep/names/orc.txt", "Ag");
}

static void load_the_mods(void) {
  save_mods();
  load_mods("mods");
}

static void edit_the_mods(void) {
  load_the_mods();
  save("mods/a/mod.conf", "depends = d");
  save("mods/d/names/orc.txt", "Dag");
  save("mods/b/own.txt", "New");
  disk_remove(&files, "mods/c");
}

// The next poll lands them.
static void let_changes_settle(void) {
  files.now += SECOND;
  assert_ok(ng, namegen_poll(ng, NULL));
  files.now += SECOND;
}

static void edit_the_mods_and_wait(void) {
  edit_the_mods();
  let_changes_settle();
}

static void save_zip(const char *path, const char *seed) {
  disk_write_bytes(&files, path, read_file(source_path(format("tests/fuzz/seeds/zip/%s", seed))));
}

static void save_zips(void) {
  save_zip("mods/a.zip", "modpack");
  save_zip("mods/z.zip", "removal");
  save("mods/broken.zip", "PK");
  save("mods/b/mod.conf", "description = Boats\ndepends = north\noptional_depends = z");
  save("mods/b/extend/jarl.txt", "Bo");
}

static void replace_a_zip(void) {
  save_zips();
  assert_string_equal(load_mods("mods").loaded, "norse z b");
  save_zip("mods/z.zip", "stored");
  let_changes_settle();
}

static void save_translations(void) {
  save("mods/a/names/orc.txt", "Ag");
  save("mods/a/names/elf.markov", "Anna, Hanna, Annika, Monika");
  save("mods/a/languages/de/names/orc.txt", "{helper}");
  save("mods/a/languages/de/names/helper.txt", "Ach");
  save("mods/a/languages/de/extend/elf.markov", "Annette");
  save("mods/a/languages/fr/names/orc.txt", "{");
  save("mods/b/languages/de-AT/names/ork.txt", "Och");
}

static void load_translations(void) {
  save_translations();
  load_mods("mods");
}

static void edit_translations(void) {
  load_translations();
  assert_ok(ng, namegen_set_language(ng, namegen_string("de")));
  save("mods/a/languages/de/names/helper.txt", "Uch");
  disk_remove(&files, "mods/a/languages/fr");
  let_changes_settle();
}

// ---- The calls ----

static namegen_status call_language(void) {
  return namegen_set_language(ng, namegen_string("de"));
}

static namegen_status call_use(void) {
  return namegen_use(ng, NULL, namegen_string("scifi"), NULL);
}

static const namegen_report *report;

static namegen_status with_report(namegen_status status) {
  assert_int_equal(report != NULL, status == NAMEGEN_OK);
  report_text n = take_report(report);
  outcome = format("%s|%s|%s|%s|%s", n.loaded, n.removed, n.ids, n.errors, n.warnings);
  return status;
}

static namegen_status call_load(void) {
  return with_report(namegen_load(ng, NULL, namegen_string("pack"), NULL, &report));
}

static namegen_status call_load_string(void) {
  return with_report(namegen_load_string(ng, NULL, namegen_string("{orc}!"),
                                         namegen_string("chief.txt"), &report));
}

static namegen_status call_add_faction(void) {
  namegen_slot slots[] = {
      {namegen_string("default"), {NAMEGEN_ALIAS, .entries = LIST("orc")}},
      {namegen_string("chief"), {NAMEGEN_MARKOV, .entries = LIST("Anna", "Hanni")}}};
  return namegen_add_faction(ng, NULL, namegen_string("clan"), slots, COUNT_OF(slots));
}

static namegen_status call_remove(void) {
  return namegen_remove(ng, NULL, namegen_string("viking"), LIST("{ $given }", "none"));
}

static namegen_status call_open_pack(void) {
  return namegen_open_pack(ng, namegen_string("mine"), namegen_string("pack"));
}

static namegen_status call_load_mods(void) {
  return with_report(namegen_load_mods(ng, NULL, namegen_string("mods"), NULL, &report));
}

static namegen_status call_load_only(void) {
  namegen_list only = LIST("north", "b");
  namegen_load_options options = {.only = &only};
  return with_report(namegen_load_mods(ng, NULL, namegen_string("mods"), &options, &report));
}

static namegen_status call_list_mods(void) {
  const namegen_mods *mods;
  namegen_status status = namegen_list_mods(ng, NULL, namegen_string("mods"), &mods);
  assert_int_equal(mods != NULL, status == NAMEGEN_OK);
  for (size_t i = 0; mods && i < mods->count; i++) {
    const namegen_mod *mod = &mods->items[i];
    outcome = format("%s %s(%s)%d", outcome, mod->name.bytes, join(mod->depends, ","), mod->loaded);
  }
  namegen_free(mods);
  return status;
}

static namegen_status call_reload(void) {
  return with_report(namegen_reload(ng, namegen_string(NULL), &report, NULL));
}

static namegen_status call_poll(void) {
  return with_report(namegen_poll(ng, &report));
}

static namegen_status call_unload(void) {
  return with_report(namegen_unload(ng, namegen_string("a"), &report));
}

static namegen_status call_check(void) {
  return with_report(namegen_check(ng, namegen_string("mods"), &report));
}

static namegen_status call_team(void) {
  const namegen_team *team;
  namegen_team_request request = {.size = 2, .stream = stream};
  namegen_status status = namegen_generate_team(ng, &request, &team);
  if (team) outcome = format("%s %s", team->members[0].name.bytes, team->members[1].name.bytes);
  namegen_free(team);
  return status;
}

static const char *id;

static namegen_status call_generate_many(void) {
  const namegen_list *names;
  namegen_request request = {.stream = stream, .min_length = 3, .max_length = 30};
  namegen_status status = namegen_generate_many(ng, namegen_string(id), 2, &request, &names);
  if (names) outcome = join(*names, ",");
  namegen_free(names);
  return status;
}

static namegen_status call_explain(void) {
  const namegen_explanation *explanation;
  namegen_status status =
      namegen_explain(ng, namegen_string("inn"), namegen_string("The Graug II"), &explanation);
  if (explanation) outcome = format("%zu", explanation->count);
  namegen_free(explanation);
  return status;
}

static namegen_status call_reserve(void) {
  return namegen_stream_reserve(ng, stream, namegen_string(repeat("Long", 200)));
}

static const namegen_pair SETTINGS[] = {{{"farm", 4}, {"Hof", 3}}, {{"sex", 3}, {"m", 1}}};
static const namegen_pairs WITH = {SETTINGS, COUNT_OF(SETTINGS)};
static namegen_request asked;

static namegen_status call_load_structure(void) {
  return with_report(namegen_load(ng, NULL, namegen_string("kin"), NULL, &report));
}

static namegen_status call_check_structure(void) {
  return with_report(namegen_check(ng, namegen_string("kin"), &report));
}

static namegen_status call_define_rows(void) {
  namegen_pair cells[] = {{namegen_string("name"), namegen_string("{given | upper}")},
                          {namegen_string("weight"), namegen_string("0.5")},
                          {namegen_string("sex"), namegen_string("f")}};
  namegen_pairs rows[] = {{cells, 3}, {cells, 1}};
  namegen_spec spec = {.kind = NAMEGEN_LIST, .rows = rows, .row_count = COUNT_OF(rows)};
  return namegen_define(ng, NULL, namegen_string("orc"), &spec);
}

static namegen_status call_generate_parts(void) {
  namegen_name name;
  const namegen_pairs *parts;
  namegen_status status = namegen_generate_parts(ng, namegen_string(id), &asked, &name, &parts);
  if (parts) outcome = format("%s%s", name.text, spell_parts(*parts));
  namegen_free(parts);
  return status;
}

static namegen_status call_generate_many_parts(void) {
  const namegen_batch *batch;
  asked.stream = stream;
  namegen_status status = namegen_generate_many_parts(ng, namegen_string(id), 3, &asked, &batch);
  if (batch) outcome = format("%s%s", join(batch->names, ","), spell_parts(batch->parts[2]));
  namegen_free(batch);
  return status;
}

static namegen_status call_crew(void) {
  const namegen_team *team;
  namegen_team_request request = {.size = 2, .with = WITH, .parts = true, .rules = LIST("short")};
  namegen_status status = namegen_generate_team(ng, &request, &team);
  if (team) outcome = format("%s%s", team->name.bytes, spell_parts(team->members[1].parts));
  namegen_free(team);
  return status;
}

static namegen_status call_explain_with(void) {
  const namegen_explanation *explanation;
  namegen_status status = namegen_explain_with(ng, namegen_string("viking"),
                                               namegen_string("Arn Ulfsson"), WITH, &explanation);
  if (explanation) outcome = format("%zu", explanation->count);
  namegen_free(explanation);
  return status;
}

static namegen_status call_info(void) {
  const namegen_info *info;
  namegen_status status = namegen_get_info(ng, namegen_string(id), &info);
  if (info) outcome = format("%s|%s", join(info->inputs, ","), join(info->columns, ","));
  namegen_free(info);
  return status;
}

static namegen_status call_block_words(void) {
  return namegen_block_words(ng, NULL, LIST("Grug", "Süß\nold boar"));
}

static namegen_status call_allow(void) {
  return namegen_allow(ng, NULL, LIST("grak"));
}

static namegen_status call_find_blocked(void) {
  const namegen_text *blocked;
  namegen_status status = namegen_find_blocked(ng, namegen_string("Ögrak"), &blocked);
  if (blocked) outcome = string_of(*blocked);
  namegen_free(blocked);
  return status;
}

static namegen_status call_respell(void) {
  namegen_name name = {strlen("Ǽṣọ́ Łoś"), "Ǽṣọ́ Łoś"};
  namegen_font font = {NAMEGEN_ASCII, LIST("ó", "ś李")};
  namegen_status status = namegen_respell(ng, (namegen_text){name.text, name.length}, &font, &name);
  assert_string_equal(name.text, status == NAMEGEN_OK ? "Aesó Loś" : "");
  return status;
}

static namegen_status call_audit(void) {
  save("words", "gr\nboar\nzo\xeb");
  const namegen_audit_report *audit;
  namegen_audit_options options = {40, namegen_string("words")};
  namegen_status status = namegen_audit(ng, namegen_string("inn"), &options, &audit);
  if (audit) outcome = format("%zu %s", audit->different, audit->findings[0].example.bytes);
  namegen_free(audit);
  return status;
}

// ---- The tests ----

static void making_an_instance(void **state) {
  (void)state;
  namegen_options options = game_options();
  options.no_builtin = false;
  size_t before = memory.bytes, n = 0;
  namegen *made = NULL;
  while (!made) {
    assert_int_equal(memory.bytes, before);
    n++;
    memory = (memory_meter){.bytes = before, .first_refused = n, .last_refused = n};
    made = namegen_new(&options);
  }
  assert_true(memory.allocations < n);
  namegen_close(made);
}

static void loading_every_format(void **state) {
  (void)state;
  starve((trial){save_formats, call_load});
}

static void adding_data_by_calls(void **state) {
  (void)state;
  starve((trial){save_formats, call_load_string});
  starve((trial){save_formats, call_add_faction});
  starve((trial){save_formats, call_open_pack});
}

static void loading_mods_with_a_script(void **state) {
  (void)state;
  starve((trial){save_mods, call_load_mods});
}

static void listing_mods(void **state) {
  (void)state;
  starve((trial){load_the_mods, call_list_mods});
}

static void reading_zips(void **state) {
  (void)state;
#ifndef NAMEGEN_ZLIB
  skip();
#endif
  starve((trial){save_zips, call_load_mods});
  starve((trial){save_zips, call_load_only});
  starve((trial){save_zips, call_list_mods});
  starve((trial){replace_a_zip, call_poll});
}

static void reloading(void **state) {
  (void)state;
  starve((trial){edit_the_mods, call_reload});
}

static void polling(void **state) {
  (void)state;
  starve((trial){edit_the_mods_and_wait, call_poll});
}

static void unloading(void **state) {
  (void)state;
  starve((trial){load_the_mods, call_unload});
}

static void checking(void **state) {
  (void)state;
  starve((trial){save_mods, call_check});
}

static void translating(void **state) {
  (void)state;
  starve((trial){save_translations, call_load_mods});
  starve((trial){save_translations, call_check});
  starve((trial){load_translations, call_language});
  starve((trial){edit_translations, call_poll});
}

static void using_a_stock_pack(void **state) {
  (void)state;
  starve((trial){save_formats, call_use});
}

static void making_teams(void **state) {
  (void)state;
  starve((trial){load_formats, call_team});
  starve((trial){start_a_stream, call_team});
}

static void drawing_from_a_unique_stream(void **state) {
  (void)state;
  for (size_t i = 0; i < COUNT_OF(IDS); i++) {
    id = IDS[i];
    starve((trial){start_a_stream, call_generate_many});
  }
  starve((trial){start_a_stream, call_reserve});
}

static void explaining(void **state) {
  (void)state;
  starve((trial){load_formats, call_explain});
}

static void saving_and_restoring(void **state) {
  (void)state;
  starve((trial){start_a_stream, call_save_and_restore});
}

static void loading_tables_and_modifiers(void **state) {
  (void)state;
  starve((trial){save_structure, call_load_structure});
  starve((trial){save_slips, call_check_structure});
  starve((trial){load_structure, call_define_rows});
  starve((trial){load_structure, call_remove});
  starve((trial){edit_the_structure, call_reload});
}

static void asking_with_settings_for_parts(void **state) {
  (void)state;
  id = "viking";
  asked = (namegen_request){.with = WITH, .rules = LIST("short")};
  starve((trial){load_structure, call_generate_parts});
  starve((trial){load_structure, call_crew});
  id = "{$given}, {given | not $given | plural} of {$farm}";
  starve((trial){load_structure, call_generate_parts});
}

static void listing_names_with_structure(void **state) {
  (void)state;
  id = "{$given}{child | sex = $given.sex}";
  asked = (namegen_request){.with = WITH, .starts_with = namegen_string("Ulf")};
  starve((trial){load_structure, call_generate_parts});
  id = "viking";
  starve((trial){load_structure, call_explain_with});
  starve((trial){load_structure, call_info});
  id = "saga";
  asked = (namegen_request){.rules = LIST("a")};
  starve((trial){load_structure, call_generate_parts});
  id = "lay";
  asked = (namegen_request){.starts_with = namegen_string("bb")};
  starve((trial){load_structure, call_generate_parts});
  id = "fjord";
  asked = (namegen_request){0};
  starve((trial){load_structure, call_generate_parts});
}

static void overflowing(void **state) {
  (void)state;
  id = "{$farm}";
  asked = (namegen_request){.with = WITH, .overflow = namegen_string("{$name} {$number | roman}")};
  starve((trial){take_the_only_name, call_generate_many_parts});
}

static void keeping_names_safe(void **state) {
  (void)state;
  starve((trial){load_formats, call_block_words});
  starve((trial){load_formats, call_allow});
  starve((trial){load_formats, call_find_blocked});
  starve((trial){load_formats, call_audit});
  starve((trial){load_formats, call_respell});
}

static void asking_by_unique_and_stable_keys(void **state) {
  (void)state;
  for (size_t i = 0; i < COUNT_OF(IDS); i++) {
    id = IDS[i];
    asked = (namegen_request){.key = namegen_string("2"), .unique = true};
    starve((trial){load_formats, call_generate_parts});
    asked = (namegen_request){.key = namegen_string("2"), .stable = true};
    starve((trial){load_formats, call_generate_parts});
  }
  id = "viking";
  asked.with = WITH;
  starve((trial){load_structure, call_generate_parts});
  asked = (namegen_request){.key = namegen_string("6"), .unique = true};
  starve((trial){begin_unique_keys, call_generate_parts});
}

static namegen_status call_rare_names(void) {
  namegen_pair avoid = {namegen_string("lopsided"), namegen_string("avoided")};
  const namegen_list *names;
  namegen_status status = namegen_generate_many(
      ng, avoid.key, 2, &(namegen_request){.stream = stream, .avoid = {&avoid, 1}}, &names);
  if (names) outcome = join(*names, ",");
  namegen_free(names);
  return status;
}

static void asking_among_other_names(void **state) {
  (void)state;
  id = "viking";
  starve((trial){keep_a_distance, call_reserve});
  starve((trial){keep_a_distance, call_save_and_restore});
  starve((trial){keep_a_distance, call_rare_names});
  namegen_pair avoid = {namegen_string("farm.sex"), namegen_string("Hof")};
  asked = (namegen_request){.key = namegen_string("2"),
                            .unique = true,
                            .with = WITH,
                            .avoid = {&avoid, 1},
                            .distance = 1};
  starve((trial){load_structure, call_generate_parts});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(making_an_instance),
      GAME_TEST(loading_every_format),
      GAME_TEST(adding_data_by_calls),
      GAME_TEST(loading_mods_with_a_script),
      GAME_TEST(listing_mods),
      GAME_TEST(reading_zips),
      GAME_TEST(reloading),
      GAME_TEST(polling),
      GAME_TEST(unloading),
      GAME_TEST(checking),
      GAME_TEST(translating),
      GAME_TEST(using_a_stock_pack),
      GAME_TEST(making_teams),
      GAME_TEST(drawing_from_a_unique_stream),
      GAME_TEST(explaining),
      GAME_TEST(keeping_names_safe),
      GAME_TEST(saving_and_restoring),
      GAME_TEST(loading_tables_and_modifiers),
      GAME_TEST(asking_with_settings_for_parts),
      GAME_TEST(listing_names_with_structure),
      GAME_TEST(overflowing),
      GAME_TEST(asking_by_unique_and_stable_keys),
      GAME_TEST(asking_among_other_names),
  };
  return RUN_TESTS(tests);
}
