// The warnings that only `check` gives, and the way that each offers to keep a correct file.
#include "game.h"

static void assert_doubts(const char *expected) {
  assert_report(check("a"), .loaded = "a", .warnings = expected);
}

static void assert_no_doubts(void) {
  assert_report(check("a"), .loaded = "a");
}

static void save_ids(void) {
  save("base/names/town.txt", "Ely\nRye");
  save("base/names/elf.txt", "Lia\nCyl");
  save("base/names/ending.txt", "ton\nby");
  assert_report(load("base"), .loaded = "base");
}

// Each mod is one file. Loading never warns of it.
static void one_file_is_in_doubt(void **state) {
  (void)state;
  static const char *const CASES[][3] = {
      {"gob.txt", "{elf}{town}", ":1: *before {town}*"},
      {"gob.txt", "Nib\nDreg of{town}", ":2: *before {town}*"},
      {"gob.txt", "{elf}the Bold", ":1: *after {elf}*"},
      {"gob.grammar", "main = King{elf}", ":1: *before {elf}*"},
      {"gob.txt", "Grub 9\nNib 1", ":1: *number and all*"},
      {"gob.txt", "Grub.\nNib.\nWart.", ":1: *full stop*"},
      {"gob.txt", "Nib\nKing/Queen {elf}", ":2: \"King/Queen\" *slash*"},
      {"gob.txt", "Grub\nNib\nWart, Scrag\nDreg", ":3: *one name*"},
      {"gob.txt", "Grub\nNib\nWart;Scrag\nDreg", ":3: *one name*"},
      {"gob.csv", "Goblins\nGrub\nNib", ":1: *title*"},
      {"gob.txt", "prefix\nBl-\nGr-\nsuffix\nub\nib", ":2: *\"Bl-ub\"*"},
      {"gob.txt", "prefix\nBl\nGr\nsuffix\n-ub\n-ib", ":5: *\"Bl-ub\"*"},
      {"gob.grammar", "main={a}{b}\na=Bl|Gr|\nb=ub|ib|", ":3: *empty alternative*"},
      {"gob.grammar", "main={a}\na=Grub|Nib\nb=Toe|Foot", ":3: *rule \"b\"*"},
      {"towns.txt", "Grubton", ": *replace \"town\"*"},
      {"twon.txt", "Grubton", ": *replace \"town\"*"},
      {"elves.txt", "Ael", ": *replace \"elf\"*"},
      {"gob - Sheet1.csv", "Grub", ": *ending*"},
      {"town (1).txt", "Grubton", ": *ending*"},
  };
  save_ids();
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    const char *mod = format("m%zu", i), *path = format("%s/names/%s", mod, CASES[i][0]);
    save(path, CASES[i][1]);
    assert_report(check(mod), .loaded = mod, .warnings = format("%s%s", path, CASES[i][2]));
    assert_report(load(mod), .loaded = mod);
    assert_ok(ng, namegen_unload(ng, namegen_string(mod), NULL));
  }
}

static void honest_files_pass(void **state) {
  (void)state;
  static const char *const CASES[][2] = {
      {"gob.txt", "{elf}{town | capitalize}\nMc{elf}\n{elf}{ending}\n{elf}son\n{elf}-{town}"},
      {"gob.txt", "Mr.\nMrs.\nProf.\nCapt.\nAcme Inc."},
      {"gob.txt", "We never yield.\nDeath before shame."},
      {"gob.txt", "AC/DC\nSmith, Jr.\nBlur\nOasis"},
      {"gob.txt", "Paris, Texas\nNew York\nEl Paso\nReno"},
      {"gob.csv", "Grub.\nNib.\nWart.\n\"Wart, Scrag\"\nBiel/Bienne"},
      {"gob.txt", "James\nGrub\nNib"},
      {"gob.txt", "Grub\nGoblins\nNib"},
      {"gob.txt", "prefix\nAl-\nBen-\nsuffix\nDin\nHur"},
      {"gob.grammar", "main={a}-{b}\na=Ji|Min\nb=ho|su"},
      {"gob.grammar", "main={a}{b}\na=|Bl|Gr\nb=ub|ib|"},
      {"gob.grammar", "main={$a}\na=Grub|Nib\nshort={$a}\nb=Toe|Foot\nparts = {b}"},
      {"town.txt", "Grubton"},
      {"elk.txt", "Antler"},
  };
  save_ids();
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    const char *mod = format("m%zu", i);
    save(format("%s/names/%s", mod, CASES[i][0]), CASES[i][1]);
    assert_report(check(mod), .loaded = mod);
  }
}

static void a_reference_shows_that_an_id_is_meant(void **state) {
  (void)state;
  save_ids();
  save("a/names/gob/team_names.txt", "Biters");
  save("a/names/gob/default.txt", "Grub");
  save("a/names/gob/crown.txt", "King Grub");
  save("a/names/gown.txt", "Silk");
  assert_doubts("a/names/gob/crown.txt: *hats.txt*\na/names/gown.txt: *\"town\"*");
  save("a/names/used.txt", "{gown}\n{gob.crown}");
  assert_no_doubts();
  save("a/names/used.txt", "Ada");
  save("a/names/gob/crown.txt", "# keep faction\nKing Grub");
  save("a/names/gown.txt", "# keep unused\nSilk");
  assert_no_doubts();
}

static void an_extension_may_use_a_rule(void **state) {
  (void)state;
  save("a/names/gob.grammar", "main=Grub\nb=Toe|Foot");
  save("a/extend/gob.grammar", "main=Nib {b}\nc=Ear");
  assert_doubts("a/extend/gob.grammar:2: *rule \"c\"*");
}

static void a_file_lies_beside_names(void **state) {
  (void)state;
  save_ids();
  save("a/names/gob.txt", "Grub");
  save("a/notes.txt", "Sleep");
  save("a/town.txt", "Grubton");
  assert_doubts("a/town.txt: *into names/*");
  assert_report(load("a"), .loaded = "a");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GAME_TEST(one_file_is_in_doubt),
      GAME_TEST(honest_files_pass),
      GAME_TEST(a_reference_shows_that_an_id_is_meant),
      GAME_TEST(an_extension_may_use_a_rule),
      GAME_TEST(a_file_lies_beside_names),
  };
  return RUN_TESTS(tests);
}
