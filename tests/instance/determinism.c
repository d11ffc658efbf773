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

// A folder of mods. The files of each folder stand together.
static const char *const MODS[][2] = {
    {"mods/base/names/given.csv",
     "name,gender,weight,plural\nArn,male,3,\nKetil,male,0.25,\nUlf,male,,Ulfar\nHelga,female,4,\n"
     "Sif,female,1.5,\nÆsa,female,2,\nKim,\"male, female\",1,\nNobody,male,0,"},
    {"mods/base/names/child.csv", "name,gender\nsson,male\nsdottir,female"},
    {"mods/base/names/farm.txt", "Birkdal\nKaldvik\nSelnes\nØy"},
    {"mods/base/names/census.csv", "Surname;Count\nBerg;4 840 833\nDahl;1234567,5\nLie;2,5E+06"},
    {"mods/base/names/vast.tsv", "Sun\t1.9891e30\nMoon\t7e29\nMote\t1e-9\n{farm} Star\t3.3e29"},
    {"mods/base/names/herb.csv", "name,weight\nRue,2\nSage,5\nDill,1"},
    {"mods/base/names/tree.csv", "name,weight\nOak,1000\nElm,1\nYew,2"},
    {"mods/base/names/viking.grammar",
     "main = {$first} {$father}{child | gender = $first.gender} of {$farm}\nfirst = {given}\n"
     "father = {given | gender = male}\nshort = {$first} {$father | initial}."},
    {"mods/base/names/adjective.csv", "name,female\nвесёлый,весёлая\nзолотой,золотая"},
    {"mods/base/names/crew/hats.csv", "name,exactly,weight\njarl,1,\nskald,2,\noar,,3\naxe,,1"},
    {"mods/base/names/crew/team_names.txt", "Wolves of {farm}\nThe {1-9 | ordinal} Keel"},
    {"mods/base/names/crew/default.txt", "{viking}"},
    {"mods/base/names/folk.modifier", "Øy = Islander\n*[aeiou]l ~ *ling\n*vik = *ing\n* = &er"},
    {"mods/base/names/word.txt",
     "fox\ncity\nday\nwolf\nknife\nchild\nMan\nsheep\nhero\npiano\nchurch\nquiz\ncactus\nhour\n"
     "unicorn\nOwl\nheir\neuro\nMars\nstop\ntry\nplay\nbake\ngo\nsing\npanic\nvisit\nélan\n"
     "Straße\nёж\nhalf-elf lord\nman of war\nFBI\n8\n11\n112"},
    {"mods/base/names/letter.csv", "name,weight\na,50\nbe,20\nCho,9\ndré,3\nZ,0.1\nqu,0.1"},
    {"mods/base/names/long.txt", "{letter}{letter}{letter}{letter}{letter}{letter}{letter}\n"
                                 "{farm} {letter}{letter}{letter}{letter}{letter}{letter}"},
    {"mods/base/names/chant.grammar", "main={beat}|{beat}|{beat}-{main}\nbeat=ha|ho|Ум|{letter}"},
    {"mods/base/names/clan.cfg",
     "name \"clan\" { syllablesStart = \"Av Der Bjö An Or Ky Mu Te Is Wy\"\n"
     "syllablesMiddle = \"an lo ri ste mu dra e ith ov ky\" syllablesEnd = \"on went ax\"\n"
     "rules = \"$s$m$10m$10m$10m$10m$e\" }"},
    {"mods/base/names/strings.json", "[\"Ada\", \"Bo\", \"{Cy}\", \"\\u00c9mile\", \"Bo\"]"},
    {"mods/base/names/weights.json", "{\"Ada\": 3, \"Bo\": 0.5, \"Cy\": 1e1}"},
    {"mods/base/names/rows.json",
     "[{\"name\": \"Ada\", \"weight\": 3, \"land\": [\"fen\", \"moor\"]},"
     "{\"name\": \"Bo\", \"land\": \"fen\"}, {\"name\": \"Cy\"}]"},
    {"mods/base/names/inn.json",
     "{\"origin\": [\"[pet:#beast#]The #pet.capitalize# and Two #pet.s.capitalizeAll#\",\n"
     "\"#[pet:#beast#]tale#\", \"#mood.a# #beast.uppercase# No. \\\\#1\"],\n"
     "\"tale\": \"#pet.a# #verb.ed# the #mood# #pet#\", \"beast\": [\"fox\", \"owl\", \"sea "
     "wolf\"],\n"
     "\"mood\": [\"\", \"idle\", \"very #mood#\"], \"verb\": [\"try\", \"chase\"]}"},
    {"mods/base/languages/de/names/farm.txt", "Birkental\nKaltbucht\nRobbenkap\nInsel"},
    {"mods/base/languages/de/names/herb.csv", "name,weight\nRaute,2\nSalbei,5\nDill,1"},
    {"mods/base/languages/de/names/plural.modifier", "*e = &n\n* = &e"},
    {"mods/base/languages/de-AT/names/farm.txt", "Birkach\nKaltau\nSeeeck\nWörth"},
    {"mods/patch/extend/herb.csv", "name,weight\nWoad,0.75"},
    {"mods/patch/extend/inn.json", "{\"beast\": [\"yak\"]}"},
    {"mods/patch/remove/herb.txt", "dill"},
    {"mods/patch/languages/de/extend/herb.csv", "name,weight\nWaid,0.75"},
};

static const frozen TABLES[] = {
    {"given", "804d98ed56653a40", "Æsa", "Helga"},
    {"census", "38993534014db789", "Lie", "Berg"},
    {"vast", "b8616f6b7182b071", "Moon", "Sun"},
    {"herb", "b149ca67c74976f6", "Sage", "Sage"},
    {"large", "5f3a13ff01aea2aa", "Row 667", "Row 1"},
    {"{given} {large}", "c7424485fa463663", "Arn Row 1", "Kim Row 2"},
};

static const frozen VARIABLES[] = {
    {"{$farm}, {farm}, {$farm}", "b83fff2fe2f54784", "Øy, Birkdal, Øy", "Øy, Øy, Øy"},
    {"{$given} ({$given.gender})", "dc3360a104dce47a", "Kim (male, female)", "Helga (female)"},
    {"{1-6} {001-500} {0-999999999}", "0c5c45cbc3111ce5", "1 002 201075481", "6 118 269680917"},
    {"{viking} and {viking}", "70ea755828b4a688",
     "Arn Kimsson of Birkdal and Helga Arnsdottir of Birkdal",
     "Arn Kimsson of Øy and Sif Kimsdottir of Øy"},
};

static const frozen STEPS[] = {
    {"viking", "2d17c485ad06fc33", "Ulf Ulfsson of Øy", "Arn Arnsson of Selnes"},
    {"{given | gender = female}", "c2984f31e185047b", "Æsa", "Helga"},
    {"{large | kind = 3}", "ebf9490bf59dbd80", "Row 689", "Row 87"},
    {"{$farm} {farm | not $farm}", "02ded4d97dbacc0f", "Øy Birkdal", "Kaldvik Selnes"},
    {"{$tree} {tree | not $tree}", "8482dc205647e633", "Oak Yew", "Oak Yew"},
    {"{viking | farm = Hof}", "6937082266b1b9e9", "Ulf Ulfsson of Hof", "Ulf Ulfsson of Hof"},
    {"{adjective | $given.gender} {$given}", "b04b4d810117fd2f", "весёлый Kim", "золотой Arn"},
    {"{given | plural}", "33b3d68aae9fefff", "Æsas", "Helgas"},
};

static const frozen MODIFIERS[] = {
    {"{word | a}", "3f04ba471f3df67e", "a ёж", "an élan"},
    {"{word | plural}", "df89cd06686b9643", "ёжs", "panics"},
    {"{word | possessive}", "430ffc5eca2b046b", "ёж's", "euro's"},
    {"{word | past}", "61066d7b5111d7e7", "ёжed", "euroed"},
    {"{1-125 | ordinal}", "52b1dd02ba3f42ce", "103rd", "2nd"},
    {"{0-4100 | roman}", "9bcce182debc507b", "MMMCCCLXXVII", "CDXCVIII"},
    {"{word | capitalize} {word | capitalize_all}", "e56182d30bbaff3d", "Child Fox", "Play Child"},
    {"{word | upper} {word | lower} {word | initial}", "036966cfb2bc9b66", "CHILD fox s",
     "ÉLAN go c"},
    {"{viking | word 2} {viking | word -1}", "edfa6390da85f3e4", "Kimsson Birkdal",
     "Arnsdottir Birkdal"},
    {"{farm | folk | plural}", "f5a68708257a35e1", "Islanders", "Kaldings"},
};

static const frozen JSON[] = {
    {"strings", "84b555a42c628014", "Bo", "Bo"},
    {"weights", "e0fe04341c2c8011", "Cy", "Cy"},
    {"rows", "330b12bae0c9f12d", "Cy", "Ada"},
    {"{rows | land = moor}", "0afea11e7a217763", "Cy", "Ada"},
};

static const frozen TRACERY_KEYS[] = {
    {"inn", "589fa44c82cec3f2", "an idle OWL No. #1", "an owl chased the very idle owl"},
    {"inn.beast", "881c65718e32ef6e", "yak", "fox"},
    {"{inn.tale | pet = elk}", "9e9bd0adf2888dcf", "an elk tried the elk", "an elk chased the elk"},
};

// For each id: a hash of it and of every generator under it, and its first name.
static const struct {
  const char *id, *hash, *first;
} STOCK[] = {
    {"culture.arabic", "b06b1e234d57b228", "Salwa bint Rami Rizq"},
    {"culture.chinese", "3729bc4803bdd3bf", "Zou Yating"},
    {"culture.english", "33bc94a8126740b2", "Penelope Stevens"},
    {"culture.french", "866f94814c28b1ac", "Pauline Pelletier"},
    {"culture.gender", "e87876f92c0b046c", "female"},
    {"culture.german", "36ce2f56f7a503c6", "Rosemarie Schmelzer"},
    {"culture.greek", "79e8fa704433504d", "Pinelopi Psarra"},
    {"culture.indian", "7b8eea1fc8badfc8", "Rahul Soni"},
    {"culture.italian", "00b93bc733df8285", "Rosanna Pugliese"},
    {"culture.japanese", "17577802d26db310", "Imai Sumire"},
    {"culture.korean", "13fceae260c0716f", "Eom Sun-hui"},
    {"culture.norse", "ee63035b8d018fd4", "Védís Snorradóttir"},
    {"culture.polish", "e7531fdebd3eae74", "Renata Szczepańska"},
    {"culture.russian", "37344d61daa95c25", "Yana Valentinovna Sidorova"},
    {"culture.spanish", "e4d4edf7d1e4d3a2", "Remedios Ríos Benítez"},
    {"culture.turkish", "38302df756de0c10", "Sema Savaş"},
    {"culture.yoruba", "2bfffdecfa4a2455", "Oyíndàmọ́lá Ọládèjì"},
    {"fantasy.dragon", "9696097e3a541837", "Voranth, the Golden Tempest"},
    {"fantasy.dwarf", "bfab4fa9b0ae5d8a", "Dvorvar Zarnerdal"},
    {"fantasy.elf", "57b27b18f1db8edc", "Thivandel Wrencrest"},
    {"fantasy.goblin", "7a8ef21124cee160", "Old Tizak"},
    {"fantasy.halfling", "cb936b4f1d447bca", "Sabbam Tumblefold"},
    {"fantasy.kingdom", "a943db3a542c4b63", "Holy Realm of Cairdale"},
    {"fantasy.mountain", "434850bacd644398", "Saint's Ladder"},
    {"fantasy.orc", "a04592ac35925c80", "Zhugund ur-Yurgh, Vulture of the Breach"},
    {"fantasy.river", "d38c655dd589633f", "Kingfisher Burn"},
    {"fantasy.ship", "66705bc3ff341b73", "Draper's Delight"},
    {"fantasy.tavern", "cd52a12045247182", "Mudge's Inn"},
    {"fantasy.weapon", "e54035023ac2b622", "The Serpent Spear"},
    {"scifi.alien", "2adf0312b0c9ab7b", "Flilirr"},
    {"scifi.callsign", "25a8f5c99b93d796", "Loud Echo"},
    {"scifi.company", "7166874d503a7dd8", "Pale Jackal Solar"},
    {"scifi.planet", "631ebf93e73d13be", "Kelpwell"},
    {"scifi.robot", "47036b20ba901ed7", "Old Socket"},
    {"scifi.ship", "db8050ca0e79b27f", "Fortune of Capella"},
    {"scifi.star", "2f9f8c4d8299b92f", "BKS 6236"},
    {"scifi.surname", "4a4e413555c7c45b", "Takano"},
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

// Plain, stable and unique ones.
static void note_all_keys(run *r, const char *id, int count, namegen_request request) {
  note_keys(r, id, count, request);
  request.stable = true;
  note_keys(r, id, count, request);
  request.stable = false;
  request.unique = true;
  note_keys(r, id, count, request);
}

static void check_unique_keys(run *r) {
  note_keys(r, "generic", 7, (namegen_request){.unique = true});
  note_keys(r, "words", 960, (namegen_request){.unique = true});
  note_keys(r, "grammar", RUN, (namegen_request){.unique = true, .min_length = 9});
  expect_hash(r, "unique keys", "96c331e621f02d01");
}

// Drained, so that listings and second picks have their part.
static void check_among_others(run *r) {
  static const char *const IDS[] = {"words", "pattern", "markov", "set"};
  const namegen_pair avoid[] = {{namegen_string("generic"), namegen_string("ANN")},
                                {namegen_string("words"), namegen_string("Torley Oakby")},
                                {namegen_string("pattern"), namegen_string("Cy")}};
  for (uint32_t distance = 0; distance <= NAMEGEN_MAX_DISTANCE; distance++) {
    namegen_request request = {.avoid = {avoid, COUNT_OF(avoid)}};
    namegen_stream_options options = {namegen_string("1"), .unique = true, .distance = distance};
    require(r, namegen_stream_new(r->ng, &options, &request.stream));
    require(r, namegen_stream_reserve(r->ng, request.stream, namegen_string("El-wick Ashby")));
    for (size_t i = 0; i < COUNT_OF(IDS); i++) {
      namegen_name name;
      while (namegen_generate(r->ng, namegen_string(IDS[i]), &request, &name) == NAMEGEN_OK)
        note(r, (namegen_text){name.text, name.length});
    }
    const namegen_text *saved;
    require(r, namegen_stream_save(r->ng, request.stream, &saved));
    note(r, *saved);
    namegen_free(saved);
    namegen_stream_close(request.stream);
  }
  expect_hash(r, "avoided parts and distances", "e632451999174a25");
  note_keys(r, "pattern", RUN / 5,
            (namegen_request){.unique = true, .with = {avoid, 1}, .distance = 2});
  expect_hash(r, "unique keys with a setting", "a62bc63bcba15e07");
  note_all_keys(r, "pattern", RUN / 10, (namegen_request){.avoid = {avoid, COUNT_OF(avoid)}});
  expect_hash(r, "keys with avoided parts", "115fa6902324575b");
  for (uint32_t distance = 1; distance <= NAMEGEN_MAX_DISTANCE; distance++)
    note_keys(r, "words", RUN / 25, (namegen_request){.unique = true, .distance = distance});
  expect_hash(r, "keys at each distance", "845b3642726ae8d0");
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
  check_among_others(r);
}

// The fingerprint covers the generators that the others are made of.
static void check_builtin_data(run *r) {
  check_generators(r, BUILTIN, COUNT_OF(BUILTIN));
  note_teams(r, RUN / 5, (namegen_team_request){0});
  expect_hash(r, "built-in teams", "202f4420e1aee0b1");
  check_fingerprint(r, "the built-in fingerprint", "a3dd0e89ccdb9ddb");
}

// ---- Mods, read from a table ----

typedef struct {
  const char *const (*rows)[2];
  size_t count;
} mod_files;

// What follows `folder` and a slash in `path`, or NULL.
static const char *inside(const char *folder, const char *path) {
  size_t length = strlen(folder);
  return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

static const char *text_at(const mod_files *files, const char *path) {
  for (size_t i = 0; i < files->count; i++) {
    if (strcmp(files->rows[i][0], path) == 0) return files->rows[i][1];
  }
  return NULL;
}

static bool stat_path(void *user, const char *path, namegen_stat *stat, namegen_reply *reply) {
  (void)reply;
  const mod_files *files = user;
  const char *text = text_at(files, path);
  *stat = (namegen_stat){.type = text ? NAMEGEN_FILE : NAMEGEN_MISSING,
                         .size = text ? strlen(text) : 0};
  for (size_t i = 0; i < files->count; i++) {
    if (inside(path, files->rows[i][0])) stat->type = NAMEGEN_FOLDER;
  }
  return true;
}

static bool list_folder(void *user, const char *path, namegen_reply *reply) {
  const mod_files *files = user;
  const char *last = "";
  for (size_t i = 0; i < files->count; i++) {
    const char *rest = inside(path, files->rows[i][0]);
    if (!rest) continue;
    size_t length = strcspn(rest, "/");
    bool is_new = strncmp(rest, last, length + 1) != 0;
    if (is_new && !namegen_reply_add(reply, (namegen_text){rest, length})) break;
    last = rest;
  }
  return true;
}

static bool read_file(void *user, const char *path, namegen_reply *reply) {
  return namegen_reply_add(reply, namegen_string(text_at(user, path)));
}

// Large enough for whatever a table does to find a row quickly.
static void load_large_table(run *r) {
  enum { ROWS = 3000 };
  static char text[ROWS * 24];
  size_t length = (size_t)snprintf(text, sizeof text, "name,weight,kind");
  for (int i = 1; i <= ROWS; i++) {
    length += (size_t)snprintf(text + length, sizeof text - length, "\nRow %d,%d,%d", i,
                               1 + 90000 / i, i % 7);
  }
  require(r, namegen_load_string(r->ng, NULL, (namegen_text){text, length},
                                 namegen_string("large.csv"), NULL));
}

static void use_files(run *r, mod_files *files) {
  const namegen_options options = {
      .no_builtin = true, .files = {.stat = stat_path, list_folder, read_file, .user = files}};
  require(r, namegen_configure(r->ng, &options));
}

static void load_mods(run *r) {
  const namegen_report *report;
  require(r, namegen_load_mods(r->ng, NULL, namegen_string("mods"), NULL, &report));
  if (report->errors.count > 0) expect(r, "the mods", report->errors.items[0].bytes, "");
  namegen_free(report);
}

static void note_pairs(run *r, namegen_pairs pairs) {
  for (size_t i = 0; i < pairs.count; i++) {
    note(r, pairs.items[i].key);
    note(r, pairs.items[i].text);
  }
}

static void note_parts(run *r, const char *id, size_t count, namegen_request request) {
  const namegen_batch *batch;
  require(r, namegen_generate_many_parts(r->ng, namegen_string(id), count, &request, &batch));
  for (size_t i = 0; i < count; i++) {
    note(r, batch->names.items[i]);
    note_pairs(r, batch->parts[i]);
  }
  namegen_free(batch);
}

static namegen_pair pair(const char *key, const char *text) {
  return (namegen_pair){namegen_string(key), namegen_string(text)};
}

// The rows as they stand, and then with stable keys.
static void check_group(run *r, const char *what, const frozen *rows, size_t count,
                        const char *stable_hash) {
  check_generators(r, rows, count);
  for (size_t i = 0; i < count; i++) {
    note_keys(r, rows[i].id, RUN / 5, (namegen_request){.stable = true});
  }
  expect_hash(r, what, stable_hash);
}

static void check_settings(run *r) {
  const namegen_pair with[] = {pair("gender", "Female"), pair("father", "Ulf"), pair("kind", "5"),
                               pair("beast", "elk"), pair("river", "Wend")};
  static const char *const IDS[] = {"given", "viking", "large", "inn", "{farm} on the {$river}"};
  for (size_t count = 1; count <= COUNT_OF(with); count++) {
    note_names(r, "viking", RUN / 5, (namegen_request){.with = {with, count}});
  }
  const namegen_pairs all = {with, COUNT_OF(with)};
  for (size_t i = 0; i < COUNT_OF(IDS); i++) {
    note_names(r, IDS[i], RUN, (namegen_request){.with = all});
    note_keys(r, IDS[i], RUN / 5, (namegen_request){.with = all});
    note_keys(r, IDS[i], RUN / 5, (namegen_request){.with = all, .stable = true});
  }
  expect_hash(r, "settings", "07ff62018a3d06d8");
  const namegen_text rule = namegen_string("short");
  note_parts(r, "viking", RUN / 5, (namegen_request){.rules = {&rule, 1}});
  expect_hash(r, "parts", "b659c4b28f6b7a95");
  note_teams(r, RUN / 10, (namegen_team_request){0});
  note_teams(r, RUN / 10, (namegen_team_request){.with = all});
  note_teams(r, 1, (namegen_team_request){.key = namegen_string("1"), .with = all});
  expect_hash(r, "teams with numbered hats", "318ca8b2132dd2cf");
}

static void check_overflow(run *r) {
  static const char *const PATTERNS[] = {"{$name} {$number | roman}", "{$name} {letter}{1-99}"};
  for (size_t i = 0; i < COUNT_OF(PATTERNS); i++) {
    namegen_request request = {.unique = true, .overflow = namegen_string(PATTERNS[i])};
    note_parts(r, "given", RUN / 5, request);
  }
  // Each name overflows once, so the later ones have to look for a name that hasn't.
  note_parts(r, "word", 72,
             (namegen_request){.unique = true, .overflow = namegen_string("New {$name}")});
  expect_hash(r, "overflow", "50f1b9d753cde97b");
}

// So few names pass that drawing seldom finds one, and there are too many to list.
static void check_exact_search(run *r) {
  enum { FEW = 8 };
  note_names(r, "long", FEW, (namegen_request){.starts_with = namegen_string("zquz")});
  note_keys(r, "long", FEW, (namegen_request){.min_length = 26});
  expect_hash(r, "the exact search of a list", "a84e142879ec2fc2");
  note_names(r, "chant", FEW, (namegen_request){.min_length = 60, .max_length = 62});
  note_names(r, "chant", FEW, (namegen_request){.starts_with = namegen_string("ум-z-qu")});
  expect_hash(r, "the exact search of a grammar", "4c4ce0f38f352365");
  note_names(r, "clan", FEW, (namegen_request){.min_length = 19});
  expect_hash(r, "the exact search of a set", "6ee2c53b06c521af");
}

// To its last name, a generator with variables or steps is listed by exploring it.
static void check_structured_keys(run *r) {
  note_keys(r, "viking", 96, (namegen_request){.unique = true});
  note_keys(r, "large", 3000, (namegen_request){.unique = true});
  note_keys(r, "inn", RUN / 10, (namegen_request){.unique = true, .max_length = 40});
  expect_hash(r, "unique keys with structure", "e1d3090d8dbccee0");
}

static void check_languages(run *r) {
  static const struct {
    const char *tag, *plain, *stable;
  } LANGUAGES[] = {{"de", "2b192aadefc6645b", "c89a3095a274d4fa"},
                   {"de-AT", "8fc0f325e28db529", "65701c81fa2242d7"},
                   {"fr", "eac3e56e4e7d5c0d", "e6a463f1ccda9c1a"}};
  static const char PATTERN[] = "{herb | plural}, {viking}";
  for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++) {
    require(r, namegen_set_language(r->ng, namegen_string(LANGUAGES[i].tag)));
    note_names(r, PATTERN, RUN, (namegen_request){0});
    note_keys(r, PATTERN, RUN / 5, (namegen_request){0});
    note_keys(r, PATTERN, RUN / 5, (namegen_request){.unique = true});
    expect_hash(r, LANGUAGES[i].tag, LANGUAGES[i].plain);
    note_keys(r, PATTERN, RUN / 5, (namegen_request){.stable = true});
    expect_hash(r, "its stable keys", LANGUAGES[i].stable);
  }
}

// ---- Translated picks, forms and records ----

// German has all kinds of translation, and a list of its own for `byname`.
static const char *const COURT[][2] = {
    {"mods/court/names/ruler.grammar",
     "main = {title | gender = $given.gender} {$given} {1-20 | roman} {byname} of {$house}\n"
     "full = {$given} of {$house} at {$seat}, heir to {given | not $given}\n"
     "house = {metal}{place}\nmetal = Iron | Gold | Salt\nplace = hill | ford\n"
     "seat = {inn} on the {river} | {elf}'s {orc}"},
    {"mods/court/names/given.csv",
     "name,gender,weight\nMary,female,3\nAnne,female,\nJohn,male,2\n"
     "Kim,male,\nKim,female,\nHugh,male,0.5\nZoë,female,\nMiles,male,"},
    {"mods/court/names/title.csv", "name,gender\nKing,male\nQueen,female"},
    {"mods/court/names/byname.txt", "the Bold\nthe Fair\n{given}'s Bane"},
    {"mods/court/names/inn.json",
     "{\"origin\": [\"[pet:#beast#]#pet# and #pet.s#\"], \"beast\": [\"fox\", \"owl\"]}"},
    {"mods/court/names/river.cfg", "name \"river\" { syllablesStart = \"Av Der\"\n"
                                   "syllablesEnd = \"on went\" rules = \"$s$50e, %50Old_$s$e\" }"},
    {"mods/court/names/elf.markov", "Anna, Hanna, Annika, Monika"},
    {"mods/court/names/orc.txt", "word\nprefix\nGr\nZ\nsyllable\na\no\nsuffix\nug\nak"},
    {"mods/court/names/guard/team_names.txt", "Men of {river}"},
    {"mods/court/names/guard/default.txt", "{ruler}"},
    {"mods/court/languages/de/names/ruler.grammar",
     "main = {$given} {1-20}. {byname}, {title} von {$house}\n"
     "full = {$given} von {$house} zu {$seat}, nach {given}\n"
     "house = {metal}{place}\nmetal = Eisen | Gold | Salz\nplace = berg | furt\n"
     "seat = {inn} an der {river} | {orc} der {elf}"},
    {"mods/court/languages/de/names/given.txt",
     "Maria\nAnna\nJohann\nJoachim\nKimberly\nHugo\nZoe\nMilo"},
    {"mods/court/languages/de/names/title.txt", "König\nKönigin"},
    {"mods/court/languages/de/names/byname.txt", "Rotbart\nOhneland"},
    {"mods/court/languages/de/names/river.cfg",
     "name \"river\" { syllablesStart = \"Is Wes\"\n"
     "syllablesEnd = \"ar er\" rules = \"$s$50e, %50Alte_$s$e\" }"},
    {"mods/court/languages/de/names/elf.markov", "Alberich, Albrun, Alberta, Elberich"},
    {"mods/court/languages/de/names/orc.txt",
     "word\nprefix\nKr\nTs\nsyllable\nä\nö\nsuffix\nuch\nack"},
    {"mods/patch/extend/given.csv", "name,gender\nEdith,female"},
    {"mods/patch/remove/given.txt", "Anne"},
};

// Made in German, when the format was new. Every release must read it.
static const char FIRST_RECORD[] =
    "namegen-name:1:UXVlZW4gTWFyeSBJIHRoZSBCb2xkIG9mIFNhbHRmb3Jk:AADEg0QO0QI1hwEUaG91c2UgU2FsdGZv"
    "cmQBAgB4t47s8fplJACAAhRydWxlcgAAATkHBVlAuAIIFG1ldGFsAgQEAgAIFHBsYWNlEGZvcmQBAAEHsAILERb4aAOB"
    "ARRnaXZlbhBNYXJ5AAEBGGdlbmRlchhmZW1hbGUAiQQXFQAAGRBzZWF0MEhhbm5hJ3MgR3JhawEdBoQCAAxlbGYCAgUA"
    "AQMZAQEAAAxvcmMQR3JhawADAwQwCEdyAAAFBDEjBAAAAwQyCGFrAQAGB4ABFHRpdGxlAhkFAQEBHRsABwQrCRQAAIAQ"
    "GGJ5bmFtZSB0aGUgQm9sZAAAAQhkZYAgBRxSb3RiYXJ0AAAP:42730d7d1a563c96";

static void speak(run *r, const char *tag) {
  require(r, namegen_set_language(r->ng, namegen_string(tag)));
}

static void check_translated_picks(run *r) {
  const namegen_pair with[] = {pair("gender", "female"), pair("given", "Maria")};
  speak(r, "de");
  note_names(r, "ruler", RUN, (namegen_request){0});
  note_keys(r, "ruler", RUN / 5, (namegen_request){.stable = true});
  note_keys(r, "ruler", RUN / 5, (namegen_request){.unique = true});
  note_names(r, "ruler", RUN / 5, (namegen_request){.with = {with, 1}});
  note_parts(r, "ruler", RUN / 5, (namegen_request){.with = {with, 2}});
  note_names(r, "ruler", RUN / 25, (namegen_request){.starts_with = namegen_string("Hugo 17.")});
  note_teams(r, RUN / 50, (namegen_team_request){0});
  expect_hash(r, "translated picks", "15d0e971a4678cd4");
}

static void check_pairs_of_texts(run *r) {
  namegen_request request = {.overflow = namegen_string("{$name} {$number}")};
  namegen_stream_options options = {.seed = namegen_string("1"), .unique = true};
  require(r, namegen_stream_new(r->ng, &options, &request.stream));
  speak(r, "de");
  note_names(r, "given", RUN / 25, request);
  note_names(r, "ruler", RUN / 25, request);
  const namegen_text *saved;
  require(r, namegen_stream_save(r->ng, request.stream, &saved));
  note(r, *saved);
  expect_hash(r, "a stream with pairs of texts", "f481e2ac1b667432");
  namegen_free(saved);
  namegen_stream_close(request.stream);
}

static void check_forms(run *r) {
  for (int i = 0; i < 2; i++) {
    speak(r, i ? "de" : "");
    note_names(r, "{ruler | full}", RUN / 5, (namegen_request){0});
    note_names(r, "{$ruler.seat}: {$ruler}", RUN / 5, (namegen_request){0});
    note_keys(r, "{ruler | house | upper}", RUN / 5, (namegen_request){.stable = true});
  }
  expect_hash(r, "forms", "65ccd5d2d49eb1f2");
  for (int i = 0; i < 2; i++) {
    speak(r, i ? "de" : "");
    note_all_keys(r, "{$ruler}: {$ruler.full}", RUN / 10, (namegen_request){0});
  }
  expect_hash(r, "keyed forms", "b1ad88cdf89952fe");
}

static namegen_name note_recalled(run *r, namegen_text record, const char *tag, const char *rule) {
  namegen_recall_options options = {namegen_string(rule), .language = namegen_string(tag)};
  namegen_name name;
  const namegen_pairs *parts;
  require(r, namegen_recall_parts(r->ng, record, &options, &name, &parts));
  note(r, (namegen_text){name.text, name.length});
  note_pairs(r, *parts);
  namegen_free(parts);
  return name;
}

static const namegen_recorded *note_record(run *r, namegen_text id, namegen_request request) {
  const namegen_recorded *made;
  require(r, namegen_record(r->ng, id, &request, &made));
  note(r, made->record);
  note(r, made->name);
  return made;
}

// Each ruler inherits from the one before, and has married since.
static void note_dynasty(run *r, const char *id, const char *part, const char *tag,
                         const char *rule) {
  const namegen_pair male = pair("gender", "male");
  const namegen_recorded *last = note_record(r, namegen_string(id), (namegen_request){0});
  for (int i = 0; i < RUN / 10; i++) {
    namegen_heirloom heirloom = {namegen_string(part), last->record, namegen_string(part)};
    const namegen_recorded *heir =
        note_record(r, namegen_string(id), (namegen_request){.inherit = {&heirloom, i % 8 > 0}});
    namegen_free(last);
    last = note_record(r, heir->record, (namegen_request){.with = {&male, i % 2 > 0}});
    namegen_free(heir);
    note_recalled(r, last->record, "", rule);
    note_recalled(r, last->record, tag, rule);
  }
  namegen_free(last);
}

static void check_records(run *r) {
  for (int i = 0; i < 2; i++) {
    speak(r, i ? "de" : "");
    note_dynasty(r, "ruler", "house", "de", "full");
    const namegen_team *team;
    require(r, namegen_generate_team(r->ng, &(namegen_team_request){.records = true}, &team));
    note(r, team->record);
    for (size_t m = 0; m < team->size; m++) note(r, team->members[m].record);
    namegen_free(team);
  }
  expect_hash(r, "records", "08a4d933d74ff80a");
}

static void check_keyed_records(run *r) {
  for (int i = 1; i <= RUN / 5; i++) {
    char key[16];
    snprintf(key, sizeof key, "%d", i);
    speak(r, i % 2 ? "de" : "");
    namegen_request request = {
        .key = namegen_string(key), .stable = i % 3 == 1, .unique = i % 3 == 2};
    const namegen_recorded *made = note_record(r, namegen_string("ruler"), request);
    note_recalled(r, made->record, "de", "full");
    namegen_free(made);
  }
  expect_hash(r, "keyed records", "885cd3c2481b90b2");
}

static void check_first_record(run *r) {
  static const char *const TEXTS[][3] = {
      {"", NULL, "Queen Mary I the Bold of Saltford"},
      {"de", NULL, "Maria 1. Rotbart, Königin von Salzfurt"},
      {"", "full", "Mary of Saltford at Hanna's Grak, heir to Hugh"},
      {"de", "full", "Maria von Salzfurt zu Krack der Elbrun, nach Hugo"}};
  for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
    namegen_name name = note_recalled(r, namegen_string(FIRST_RECORD), TEXTS[i][0], TEXTS[i][1]);
    expect(r, "the first record", name.text, TEXTS[i][2]);
  }
  restart(r);
}

static void check_court(run *r) {
  mod_files files = {COURT, COUNT_OF(COURT)};
  use_files(r, &files);
  load_mods(r);
  restart(r);
  check_translated_picks(r);
  check_pairs_of_texts(r);
  check_forms(r);
  check_records(r);
  check_keyed_records(r);
  check_first_record(r);
}

static void check_mods(run *r) {
  mod_files files = {MODS, COUNT_OF(MODS)};
  use_files(r, &files);
  load_large_table(r);
  load_mods(r);
  restart(r);
  check_group(r, "stable tables", TABLES, COUNT_OF(TABLES), "1ce106c197933a47");
  check_group(r, "stable variables", VARIABLES, COUNT_OF(VARIABLES), "060c9fdc6041e2d8");
  check_group(r, "stable steps", STEPS, COUNT_OF(STEPS), "1ca9dcbe0aabc229");
  check_group(r, "stable modifiers", MODIFIERS, COUNT_OF(MODIFIERS), "4514279467cf75ae");
  check_group(r, "stable JSON", JSON, COUNT_OF(JSON), "5b74e549982311cb");
  check_group(r, "stable Tracery", TRACERY_KEYS, COUNT_OF(TRACERY_KEYS), "bf12e74a8705328c");
  check_settings(r);
  check_overflow(r);
  check_exact_search(r);
  check_structured_keys(r);
  check_languages(r);
  check_fingerprint(r, "the mods' fingerprint", "da0ec0c12fe51a4c");
}

// ---- Conditions ----

static void check_conditions(run *r) {
  static const char NICKNAMES[] = "name;age;trait;rank;weight\nYoung;0 to 15.5;any;1;2\n"
                                  "Old;>60;;2.5;1\nBold;;brave, !child;-3;3\nBitter;16+;cruel;;1\n"
                                  "Ólöf;*;!brave;10;0.5\nOdd;-5-70;;2;1";
  static const char *const AGES[] = {"-5", "15.5", "15.6", "60", "60.25", "old"};
  require(r, namegen_load_string(r->ng, NULL, namegen_string(NICKNAMES), namegen_string("nick.csv"),
                                 NULL));
  for (size_t i = 0; i < COUNT_OF(AGES); i++) {
    const namegen_pair with[] = {pair("age", AGES[i]),
                                 pair("trait[]", i % 2 ? "brave,cruel" : "brave,child")};
    note_names(r, "nick", RUN / 10, (namegen_request){.with = {with, 1}});
    note_keys(r, "nick", RUN / 10, (namegen_request){.with = {with, 2}});
    note_keys(r, "nick", RUN / 10, (namegen_request){.with = {with, 2}, .stable = true});
  }
  expect_hash(r, "conditions", "6e0adf0436b97fdd");
  note_names(r, "{nick | rank < 2.5} {nick | rank >= $nick.rank} {$nick}", RUN / 5,
             (namegen_request){0});
  note_names(r, "{$nick} {nick | alliterates $nick}", RUN / 5, (namegen_request){0});
  expect_hash(r, "comparisons and alliteration", "7dff31850e09da88");
  note_all_keys(r, "{$nick} {nick | rank >= $nick.rank} {nick | alliterates $nick}", RUN / 25,
                (namegen_request){0});
  expect_hash(r, "keyed comparisons and alliteration", "efacc78a352605ff");
}

// ---- Tracery's actions ----

static void check_actions(run *r) {
  static const char TALE[] =
      "{\"origin\": \"[#cast#]#hero# took #their# #pet# to #place#\",\n"
      "\"cast\": [\"[hero:#man#][their:his][pet:#beast#]\", "
      "\"[hero:#woman#][their:her][pet:#beast#]\"],\n"
      "\"lasting\": \"#meeting#, and #hero# left\", \"meeting\": \"[hero:#man#]#hero# came\",\n"
      "\"choice\": \"[pet:#beast#,#beast#,a\\\\, b]#pet#/#pet#/#pet#\",\n"
      "\"popped\": \"[pet:#beast#]#pet#/[pet:#man#]#pet#/[pet:POP]#pet#\",\n"
      "\"scoped\": \"[pet:#beast#]#[pet:#woman#]twice#/#pet#\", \"twice\": \"#pet# #pet#\",\n"
      "\"changed\": \"#place.firstS#/#beast.replace(o,ö)#\",\n"
      "\"man\": [\"Arn\", \"Ulf\", \"Иван\"], \"woman\": [\"Sif\", \"Zoë\"],\n"
      "\"beast\": [\"fox\", \"owl\", \"yak\", \"sea wolf\"],\n"
      "\"place\": [\"hall of #man#\", \"city gate\"]}";
  static const frozen ROWS[] = {
      {"tale", "b87f11a5c95685bc", "Sif took her sea wolf to hall of Иван",
       "Sif took her fox to hall of Arn"},
      {"tale.lasting", "d13ee344b58b007f", "Иван came, and Иван left", "Иван came, and Иван left"},
      {"tale.choice", "2b6ac8c3b1cfb735", "a, b/fox/fox", "a, b/sea wolf/sea wolf"},
      {"tale.popped", "f393803a695f12cc", "sea wolf/Ulf/sea wolf", "yak/Иван/yak"},
      {"tale.scoped", "25666739b78d11cf", "Sif Sif/sea wolf", "Sif Sif/owl"},
      {"tale.changed", "e173c3f3ec955c37", "halls of Arn/föx", "cities gate/föx"},
  };
  require(
      r, namegen_load_string(r->ng, NULL, namegen_string(TALE), namegen_string("tale.json"), NULL));
  check_generators(r, ROWS, COUNT_OF(ROWS));
  for (size_t i = 0; i < COUNT_OF(ROWS); i++)
    note_keys(r, ROWS[i].id, RUN / 5, (namegen_request){.stable = true});
  note_keys(r, "tale", 80, (namegen_request){.unique = true});
  expect_hash(r, "stable and unique keys with actions", "1c21588441093bda");
  check_fingerprint(r, "the fingerprint of actions", "329a9fc624680b53");
}

// ---- Rewrites, fonts and the lengths of chains ----

static void check_letters(run *r) {
  static const char *const OWN[][2] = {
      {"shift.modifier",
       "V: a e i o ai\nP: p t k\nB: b d g\nP > B / V _ V\n> e / # _ r\nм >\nia > я"},
      {"long.markov", "order = 1\nlength = 7 to 9\nMarina, Katia, Rita, Otakar, Мария"}};
  static const frozen ROWS[] = {{"long", "18cf6197293dcd70", "Ritinata", "Otatina"},
                                {"{long | shift}", "994375e392bd3120", "Eridinada", "Magagar"}};
  for (size_t i = 0; i < COUNT_OF(OWN); i++)
    require(r, namegen_load_string(r->ng, NULL, namegen_string(OWN[i][1]),
                                   namegen_string(OWN[i][0]), NULL));
  check_generators(r, ROWS, COUNT_OF(ROWS));
  note_all_keys(r, "{long | shift}", RUN / 10, (namegen_request){0});
  expect_hash(r, "keyed rewrites", "f7d27cbbc517d992");
  check_fingerprint(r, "the fingerprint of rewrites and lengths", "5fe50bd4b53f40dd");
  namegen_name name;
  require(r, namegen_respell(r->ng, namegen_string("ÞÓRR Łódź Nguyễn’s"), NULL, &name));
  expect(r, "a respelled name", name.text, "THORR Lodz Nguyen's");
}

// ---- The stock packs ----

static bool is_under(const char *id, const char *parent) {
  size_t length = strlen(parent);
  return strncmp(id, parent, length) == 0 && (id[length] == '\0' || id[length] == '.');
}

static void note_stock_generator(run *r, const char *id) {
  const namegen_text rules[] = {namegen_string("native"),  namegen_string("short"),
                                namegen_string("formal"),  namegen_string("full"),
                                namegen_string("citizen"), namegen_string("ruler"),
                                namegen_string("registry")};
  const namegen_pair female = pair("gender", "female");
  note_names(r, id, RUN / 5, (namegen_request){0});
  note_names(r, id, RUN / 25, (namegen_request){.with = {&female, 1}});
  note_keys(r, id, RUN / 25, (namegen_request){0});
  note_keys(r, id, RUN / 25, (namegen_request){.stable = true});
  note_parts(r, id, RUN / 25, (namegen_request){.rules = {rules, COUNT_OF(rules)}});
}

// The fingerprint covers the entries that no draw here picks, and any id that has no row.
static void check_stock_packs(run *r) {
  static const char *const PACKS[] = {"culture", "fantasy", "scifi"};
  for (size_t i = 0; i < COUNT_OF(PACKS); i++) {
    require(r, namegen_use(r->ng, NULL, namegen_string(PACKS[i]), NULL));
  }
  const namegen_list *ids;
  require(r, namegen_list_ids(r->ng, &ids));
  for (size_t row = 0; row < COUNT_OF(STOCK); row++) {
    const char *id = STOCK[row].id;
    namegen_name first = note_name(r, id, (namegen_request){0});
    expect(r, id, first.text, STOCK[row].first);
    for (size_t i = 0; i < ids->count; i++) {
      if (is_under(ids->items[i].bytes, id)) note_stock_generator(r, ids->items[i].bytes);
    }
    expect_hash(r, id, STOCK[row].hash);
  }
  namegen_free(ids);
  check_fingerprint(r, "the stock packs' fingerprint", "5d074fbd9002bb90");
}

static void check_stock_records(run *r) {
  static const char *const PEOPLES[][2] = {{"culture.arabic", "ar"}, {"culture.chinese", "zh"},
                                           {"culture.greek", "el"},  {"culture.japanese", "ja"},
                                           {"culture.korean", "ko"}, {"culture.russian", "ru"}};
  require(r, namegen_use(r->ng, NULL, namegen_string("culture"), NULL));
  for (size_t i = 0; i < COUNT_OF(PEOPLES); i++) {
    speak(r, PEOPLES[i][1]);
    note_names(r, PEOPLES[i][0], RUN / 5, (namegen_request){0});
  }
  expect_hash(r, "peoples in their own writing", "e6fcbfd5cf515ea0");
  speak(r, "");
  for (size_t i = 0; i < COUNT_OF(PEOPLES); i++)
    note_dynasty(r, PEOPLES[i][0], "surname", PEOPLES[i][1], "main");
  expect_hash(r, "their records", "e0d8bd22156e5276");
}

// ---- The step `for`, and invented tongues ----

static void check_pins(run *r) {
  static const char *const OWN[][2] = {
      {"sound.csv", "name,weight\nka,3\nlo,\nmi,2\nжу,\nten,0.5"},
      {"root.grammar", "main = {sound}{sound}{end}\nend = | n | r{1-9}"},
      {"house.txt", "York\nLANCASTER\nÉvreux\nThe Old House of Wessex"}};
  for (size_t i = 0; i < COUNT_OF(OWN); i++)
    require(r, namegen_load_string(r->ng, NULL, namegen_string(OWN[i][1]),
                                   namegen_string(OWN[i][0]), NULL));
  namegen_name first = note_name(r, "{root | for \"York\", \"iron\"}", (namegen_request){0});
  expect(r, "a pinned pick", first.text, "tenkar7");
  note_names(r, "{root | for $house, 1-5} of {$house}", RUN, (namegen_request){0});
  note_keys(r, "{1-999 | for house, sound}", RUN / 5, (namegen_request){.stable = true});
  expect_hash(r, "pinned picks", "2c3a5dc580ec71d5");
  note_all_keys(r, "{root | for $house, 1-5} of {$house}", RUN / 50, (namegen_request){0});
  expect_hash(r, "keyed pinned picks", "14160955b8d6b767");
}

static void check_tongues(run *r) {
  static const char *const IDS[] = {"tongues.name",     "tongues.town",  "tongues.river",
                                    "tongues.mountain", "tongues.realm", "tongues.god",
                                    "tongues.person"};
  const namegen_text meaning = namegen_string("meaning");
  const namegen_pair with[] = {pair("tongue", "world 7, people 3"), pair("meaning", "Iron Hall"),
                               pair("family", "north")};
  require(r, namegen_use(r->ng, NULL, namegen_string("tongues"), NULL));
  namegen_name first = note_name(r, "tongues.town", (namegen_request){.with = {with, 2}});
  expect(r, "a town in a tongue", first.text, "Brelkino");
  note_name(r, "tongues.word", (namegen_request){.with = {with, 3}});
  for (size_t i = 0; i < COUNT_OF(IDS); i++) {
    note_names(r, IDS[i], RUN / 5, (namegen_request){0});
    note_parts(r, IDS[i], RUN / 25, (namegen_request){.with = {with, 1}, .rules = {&meaning, 1}});
  }
  expect_hash(r, "invented tongues", "2e9c7638362a0f58");
  note_dynasty(r, "tongues.person", "tongue", "", "meaning");
  expect_hash(r, "their records", "69baf415cebfe237");
  for (size_t i = 0; i < COUNT_OF(IDS); i++) {
    note_all_keys(r, IDS[i], RUN / 50, (namegen_request){0});
    note_keys(r, IDS[i], RUN / 50, (namegen_request){.with = {with, 1}});
  }
  expect_hash(r, "keyed tongues", "911b9bcfd9260ea9");
  check_fingerprint(r, "the tongues' fingerprint", "afd90520cb524cd8");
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
  int mismatches = mismatches_of(check_own_data, true) + mismatches_of(check_builtin_data, false) +
                   mismatches_of(check_mods, true) + mismatches_of(check_stock_packs, true) +
                   mismatches_of(check_court, true) + mismatches_of(check_stock_records, true) +
                   mismatches_of(check_conditions, true) + mismatches_of(check_letters, true) +
                   mismatches_of(check_pins, true) + mismatches_of(check_tongues, true) +
                   mismatches_of(check_actions, true);
  return mismatches == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
