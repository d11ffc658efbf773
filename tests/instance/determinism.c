// The names that seeds and keys give, frozen. Games keep seeds in their saves and send keys between
// machines, so every platform and every later release must agree with the values here.
//
// It needs no test library, so that it runs wherever the core builds. A mismatch prints the actual
// value. Add values for what is new, and never change one to make this pass.
#include <stdio.h>
#include <stdlib.h>

#include "namegen.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum { RUN = 500 };

static const char *const FILES[][2] = {
    {"generic.txt", "Ann\nBo\nAnn\nZoë\nЖанна\n太郎\nStraße\nA name that is longer than most"},
    {"words.txt", "word\nprefix\nBran\nTor\nÉl\nsyllable\nda\nri\no\nsuffix\nwick\nley\n"
                  "word\nprefix\nAsh\nOak\nsuffix\nford\nby"},
    {"pattern.txt", "{generic} of {words}\nCy\n{generic}-{generic}"},
    {"cap.cfg", "generic\nwords"},
    {"grammar.grammar",
     "main={start}{rest}| {generic} {rest}\nstart=Az|Ур|\nrest=|el|a{rest}{rest}"},
    {"markov.markov", "Maria, Marina, Dario, Karin, Arina, Ariadna, Nadia, Irina, Мария, Дарина"},
    {"set.cfg",
     "name \"set\" { syllablesStart = \"Av Der Bjö An\" syllablesMiddle = \"an lo n\"\n"
     "syllablesEnd = \"on went an\" phonemesVocals = \"a e\" phonemesConsonants = \"k\"\n"
     "illegal = \"vw\" rules = \"$s$50m$30m$e, %25Old_$s$?_, %3zzz\" }"},
    {"rare.txt", "{words}\n{markov}\n{set}\n{hat.cap}\n{generic}{words}"},
    {"types.txt", "[reds]\nRed {generic}\nEmbers\n=====\ncap\ncap\nfez\n=====\n"
                  "[blues]\nBlues\n=====\nchief\nfez\nfez\n*END*"},
    {"blues.chief.txt", "Old {generic}"},
    {"blues.male.txt", "{words}"},
    {"blues.female.txt", "{markov}"},
};

// For each id: a hash of a run of names, then of keyed ones, and the first name of each.
typedef struct {
  const char *id, *hash, *first, *first_keyed;
} frozen;

static const frozen KINDS[] = {
    {"generic", "57f4fc69bb86111a", "Straße", "Straße"},
    {"pattern", "00466daccaa57a2f", "Жанна-Ann", "Straße of Torridaoley Ashby"},
    {"words", "059f0047639c05d5", "Torrioowick Ashford", "Élriley Ashford"},
    {"hat.cap", "02bd4ab8a1f20f5a", "Branley Ashby", "Élwick Oakby"},
    {"alias", "3658ffbb1833dc59", "Torrioowick Ashford", "Tordaowick Ashford"},
    {"grammar", "a725b62686eac7da", "A name that is longer than most aelel", "el"},
    {"markov", "840f19749f96187f", "Karina", "Дария"},
    {"set", "cea615f66e8fc1c5", "Old Ana", "Bjöon"},
    {"blues", "e7b493c3ec7a41d9", "Дария", "Brandaley Oakford"},
};

static const frozen BUILTIN[] = {
    {"ash_raiders.default", "5b08fb5273abc649", "Krozusha Hornflinger", "Hrudakka Chainstomper"},
    {"ash_raiders.hats", "3a98d23e62d3c0fe", "stolen_pot", "boar_pelt"},
    {"ash_raiders.team_names", "2982d0c10c0dc3b6", "The Rusty Cleavers", "The Cracked Tusks"},
    {"deep_delvers.default", "5c1e29a3b1a34a0e", "Hodvor Garnetgauntlet", "Jodvar Nickelgauntlet"},
    {"deep_delvers.hats", "86583571be64ab1a", "rune_helm", "lamp_helm"},
    {"deep_delvers.team_names", "29ed8fb86c421cb9", "The Pick and Tankard", "The Ninth Gallery"},
    {"dwarf", "4f84c3a68c75aac8", "Hodvor Garnetgauntlet", "Audmar Brassbraid"},
    {"elf", "a7aca9b4261c94a2", "Lumyrin Laureldream", "Sythise Fawncourt"},
    {"field_kitchen.cook", "1a10b5e77ef8ea96", "Suet Woodruff", "Skillet Venables"},
    {"field_kitchen.hats", "ef948620d77dd9d5", "cooks_toque", "cooks_toque"},
    {"field_kitchen.team_names", "1e18a21a68098c7b", "The Upper Crust", "The Soup Militia"},
    {"generic", "2ea22ec2b5ebc7e0", "Sorrel", "Shrimp"},
    {"glade_wardens.default", "d0867e2100f4f284", "Lumyrin Laureldream", "Halvaune Mothcrown"},
    {"glade_wardens.hats", "aeae3c8401a89a8e", "moss_hood", "moss_hood"},
    {"glade_wardens.team_names", "e91abc66de3f750f", "The Quiet Arrows", "The Long Memory"},
    {"hat.cocked_hat", "80203db52eb1dcf3", "Purser Woodruff", "Pilot Hatherley"},
    {"hat.cooks_toque", "d1b377b64db02118", "Suet Woodruff", "Simmer Northcott"},
    {"hat.sailor_cap", "fa5708ae4375e442", "Low-Tide Eva", "Powder Bronwen"},
    {"hat.starry_hat", "de85152ff5b47e6e", "Idony the Inkstained", "Agatha the Singed"},
    {"hedge_college.epithet", "030de1f11cbb9e04", "Translucent", "Sleepless"},
    {"hedge_college.hats", "ab90c55d1f107eb6", "starry_hat", "starry_hat"},
    {"hedge_college.scholar", "72f392e8fd845f7b", "Idony the Inkstained", "Janet the Inscrutable"},
    {"hedge_college.team_names", "b94cc1c8440523c3", "The Thirteenth Chair",
     "The Faculty of Omens"},
    {"human", "29be7e09a0a8f588", "Idony Fewster", "Verity Maddock"},
    {"human.female", "4f03506a51bc073f", "Bronwen Acreman", "Gwen Catchpole"},
    {"human.female.given", "4763a4dcd87f2702", "Petra", "Rosalind"},
    {"human.male", "096628b8cf0a8d2d", "Bennet Acreman", "Bartram Danby"},
    {"human.male.given", "d9c033d10949dffc", "Quentin", "Osbert"},
    {"human.surname", "afc18f5e4079fb8d", "Sherrard", "Cowdrey"},
    {"orc", "047cc883bf04e582", "Krozusha Hornflinger", "Gorvusha Gatetrampler"},
    {"salt_rovers.hats", "76df33c00704b0e2", "sailor_cap", "cocked_hat"},
    {"salt_rovers.nickname", "153a97fc8f667343", "Squally", "Spyglass"},
    {"salt_rovers.officer", "2ba524ffbef2ca3e", "Purser Woodruff", "Bosun Allard"},
    {"salt_rovers.sailor", "9961be9eb5e6f312", "Low-Tide Eva", "Doubloon Cora"},
    {"salt_rovers.team_names", "911931f662aea35b", "The Second Mutiny", "The Ebb Tide Crew"},
    {"town", "1cb72fd4e6258de1", "Market Dapplemead", "Market Acornbourne"},
    {"town.after", "5f934c6f213ecc01", "Sands", "Common"},
    {"town.before", "a2e5ea21c4bcf778", "South", "Old"},
    {"town.plain", "a81741be39d30e11", "Chalkstow", "Chalkdon"},
    {"town_watch.default", "839cbd3e2073d959", "Idony Fewster", "Helena Inchbald"},
    {"town_watch.hats", "87e62eebee4ced15", "plumed_helm", "plumed_helm"},
    {"town_watch.team_names", "ba078d337556e5d0", "The Late Patrol", "The Curfew Bells"},
};

typedef struct {
  namegen *ng;
  uint64_t hash;
  int mismatches;
} run;

static void require(const run *r, namegen_status status) {
  if (status == NAMEGEN_OK) return;
  printf("%s\n", namegen_error(r->ng).bytes);
  exit(EXIT_FAILURE);
}

static void expect(run *r, const char *what, const char *actual, const char *expected) {
  if (strcmp(actual, expected) == 0) return;
  printf("%s: \"%s\", not \"%s\"\n", what, actual, expected);
  r->mismatches++;
}

// FNV-1a, which owes nothing to the code under test. Each text is followed by a zero.
static void note(run *r, namegen_text text) {
  for (size_t i = 0; i <= text.length; i++) {
    r->hash ^= i < text.length ? (unsigned char)text.bytes[i] : 0U;
    r->hash *= UINT64_C(0x100000001b3);
  }
}

static void restart(run *r) {
  namegen_seed(r->ng, namegen_string("42"));
  r->hash = UINT64_C(0xcbf29ce484222325);
}

static void expect_hash(run *r, const char *what, const char *expected) {
  char actual[17];
  snprintf(actual, sizeof actual, "%08lx%08lx", (unsigned long)(r->hash >> 32),
           (unsigned long)(r->hash & UINT32_MAX));
  expect(r, what, actual, expected);
  restart(r);
}

static namegen_name note_name(run *r, const char *id, namegen_request request) {
  namegen_name name;
  require(r, namegen_generate(r->ng, namegen_string(id), &request, &name));
  note(r, (namegen_text){name.text, name.length});
  return name;
}

static void note_names(run *r, const char *id, size_t count, namegen_request request) {
  for (size_t i = 0; i < count; i++) note_name(r, id, request);
}

static void note_teams(run *r, size_t count, namegen_team_request request) {
  for (size_t n = 0; n < count; n++) {
    const namegen_team *team;
    require(r, namegen_generate_team(r->ng, &request, &team));
    note(r, team->faction);
    note(r, team->name);
    for (size_t i = 0; i < team->size; i++) {
      note(r, team->members[i].name);
      note(r, team->members[i].hat);
      note(r, team->members[i].slot);
    }
    namegen_free(team);
  }
}

static void check_generators(run *r, const frozen *rows, size_t count) {
  for (const frozen *row = rows; row < rows + count; row++) {
    namegen_name first = note_name(r, row->id, (namegen_request){0});
    expect(r, row->id, first.text, row->first);
    note_names(r, row->id, RUN, (namegen_request){0});
    for (int i = 1; i <= RUN; i++) {
      char key[16];
      snprintf(key, sizeof key, i % 2 ? "%d" : "unit %07d", i);
      namegen_name keyed = note_name(r, row->id, (namegen_request){.key = namegen_string(key)});
      if (i == 1) expect(r, row->id, keyed.text, row->first_keyed);
    }
    expect_hash(r, row->id, row->hash);
  }
}

static void check_fingerprint(run *r, const char *what, const char *expected) {
  const namegen_text *fingerprint;
  require(r, namegen_fingerprint(r->ng, &fingerprint));
  expect(r, what, fingerprint->bytes, expected);
  namegen_free(fingerprint);
}

static void check_filters(run *r) {
  note_names(r, "words", RUN, (namegen_request){.word = 1});
  note_names(r, "words", RUN, (namegen_request){.word = 2});
  expect_hash(r, "single words", "9b7c5edb99af9110");
  note_names(r, "pattern", RUN, (namegen_request){.min_length = 5, .max_length = 20});
  note_names(r, "words", RUN, (namegen_request){.starts_with = namegen_string("é")});
  expect_hash(r, "filters", "89fe2e4f9d45f95e");
  // So few names pass that many come from the walk through all combinations.
  note_names(r, "rare", RUN / 5, (namegen_request){.min_length = 49});
  expect_hash(r, "the walk", "fedcf98097e52ef5");
  // These have no end of combinations, so they are redrawn for as long as it takes.
  note_names(r, "grammar", RUN / 5, (namegen_request){.min_length = 45});
  expect_hash(r, "long searches", "4966c2d3cc04dfea");
}

static void check_teams(run *r) {
  note_teams(r, RUN / 5, (namegen_team_request){0});
  note_teams(r, 2, (namegen_team_request){.faction = namegen_string("blues"), .size = 50});
  expect_hash(r, "teams", "972735a60a7e7737");
  note_teams(r, 1, (namegen_team_request){.key = namegen_string("1")});
  note_teams(r, 1,
             (namegen_team_request){.faction = namegen_string("Reds"), .key = namegen_string("1")});
  expect_hash(r, "keyed teams", "351cd23e9f163073");
}

static void check_unique_streams(run *r) {
  static const char *const DRAINED[] = {"generic", "words", "markov", "set"};
  namegen_request request = {0};
  namegen_stream_options options = {.seed = namegen_string("Ærø"), .unique = true};
  require(r, namegen_stream_new(r->ng, &options, &request.stream));
  require(r, namegen_stream_reserve(r->ng, request.stream, namegen_string("ZOË")));
  note_teams(r, 1,
             (namegen_team_request){.faction = namegen_string("blues"), .stream = request.stream});
  for (size_t i = 0; i < COUNT_OF(DRAINED); i++) {
    namegen_name name;
    while (namegen_generate(r->ng, namegen_string(DRAINED[i]), &request, &name) == NAMEGEN_OK) {
      note(r, (namegen_text){name.text, name.length});
    }
  }
  expect_hash(r, "a unique stream", "afaf22a04ef11bea");
  const namegen_text *saved;
  require(r, namegen_stream_save(r->ng, request.stream, &saved));
  note(r, *saved);
  expect_hash(r, "its saved text", "360df8b803629b48");
  namegen_free(saved);
  namegen_stream_close(request.stream);
}

static void note_keys(run *r, const char *id, int count, namegen_request request) {
  for (int i = 1; i <= count; i++) {
    char key[16];
    snprintf(key, sizeof key, "%d", i);
    request.key = namegen_string(key);
    note_name(r, id, request);
  }
}

static void check_unique_keys(run *r) {
  note_keys(r, "generic", 7, (namegen_request){.unique_key = true});
  note_keys(r, "words", 960, (namegen_request){.unique_key = true});
  note_keys(r, "grammar", RUN, (namegen_request){.unique_key = true, .min_length = 9});
  expect_hash(r, "unique keys", "96c331e621f02d01");
}

static void check_stable_keys(run *r) {
  static const char TABLE[] =
      "name,weight,sex\nArn,3,m\nSif,0.5,f\nKim,1,f\nKim,2,m\n{generic} II,1,";
  static const char TRACERY[] =
      "{\"origin\": [\"#a.s#\", \"[b:#a#]#b#-#b#\"], \"a\": [\"x\", \"y\"]}";
  require(r,
          namegen_load_string(r->ng, NULL, namegen_string(TABLE), namegen_string("kin.csv"), NULL));
  require(r, namegen_load_string(r->ng, NULL, namegen_string(TRACERY), namegen_string("saga.json"),
                                 NULL));
  const namegen_request stable = {.stable = true};
  for (size_t i = 0; i < COUNT_OF(KINDS); i++) note_keys(r, KINDS[i].id, RUN, stable);
  note_keys(r, "{$kin} {$kin.sex} {kin | sex = f} {1-9}", RUN, stable);
  note_keys(r, "saga", RUN, stable);
  expect_hash(r, "stable keys", "090779ecfbd6d51c");
}

static void check_blocking(run *r) {
  const namegen_text blocked[] = {namegen_string("SS"), namegen_string("rida")};
  require(r, namegen_block(r->ng, NULL, (namegen_list){blocked, COUNT_OF(blocked)}));
  note_names(r, "pattern", RUN, (namegen_request){0});
  expect_hash(r, "blocked text", "f044b79f55158b5f");
}

static void check_own_data(run *r) {
  for (size_t i = 0; i < COUNT_OF(FILES); i++) {
    require(r, namegen_load_string(r->ng, NULL, namegen_string(FILES[i][1]),
                                   namegen_string(FILES[i][0]), NULL));
  }
  const namegen_text words = namegen_string("words");
  const namegen_spec alias = {.kind = NAMEGEN_ALIAS, .entries = {&words, 1}};
  require(r, namegen_define(r->ng, NULL, namegen_string("alias"), &alias));
  check_generators(r, KINDS, COUNT_OF(KINDS));
  check_filters(r);
  check_teams(r);
  check_unique_streams(r);
  check_unique_keys(r);
  check_blocking(r);
  check_fingerprint(r, "the fingerprint", "7cea9f599bd4f6e0");
  check_stable_keys(r);
}

// The fingerprint covers the generators that the others are made of.
static void check_builtin_data(run *r) {
  check_generators(r, BUILTIN, COUNT_OF(BUILTIN));
  note_teams(r, RUN / 5, (namegen_team_request){0});
  expect_hash(r, "built-in teams", "202f4420e1aee0b1");
  check_fingerprint(r, "the built-in fingerprint", "a3dd0e89ccdb9ddb");
}

static int mismatches_of(void (*check)(run *r), bool no_builtin) {
  run r = {.ng = namegen_new(&(namegen_options){.no_builtin = no_builtin})};
  if (!r.ng) return 1;
  restart(&r);
  check(&r);
  namegen_close(r.ng);
  return r.mismatches;
}

int main(void) {
  int mismatches = mismatches_of(check_own_data, true) + mismatches_of(check_builtin_data, false);
  return mismatches == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
