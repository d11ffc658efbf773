// Random mods in three languages, which can be patched at random. Each entry is a word that no
// other has, and each pattern starts with one, so a name spells out its picks.
#ifndef TEST_WORLD_H
#define TEST_WORLD_H

#include "game.h"

typedef enum { OWN_TEXT, GERMAN, FRENCH, LANGUAGE_COUNT } language;

// Each file is followed by its rules or sections.
typedef enum {
  GIVEN, // It has namesakes, which only their cells tell apart.
  HOUSE,
  PLACE,
  BEAST,
  NUMBER,
  CHAIN,
  ELF,
  ELF_PREFIX,
  ELF_SYLLABLE,
  ELF_SUFFIX,
  RIVER,
  RIVER_START,
  RIVER_MIDDLE,
  RIVER_END,
  INN,
  SIGN,
  PERSON,
  NICKNAME,
  ORIGIN,
  PERSON_SHORT,
  PERSON_ALL,
  MOTTO,
  RULER,
  TITLE,
  REALM,
  RULER_SHORT,
  RULER_ALL,
  LIST_COUNT
} list_id;

typedef enum { WORDS, TABLE, PATTERNS, FORM, SYLLABLES, OPAQUE } list_shape;

typedef enum {
  NO_STEP,
  UPPER,
  TAG_AS_STEP, // The column `tag`, or else the modifier of that name.
  AND_TAG,     // The variable, and then that cell of it.
  SHORT_AS_STEP,
  SHORT_AS_CELL,
  OF_ONE_KIND, // These three narrow.
  OF_GIVENS_KIND,
  UNLIKE_VARIABLE,
} item_step;

typedef struct {
  list_id list;
  bool is_variable;
  item_step step;
} item;

enum { MOST_ITEMS = 6, MOST_ENTRIES = 16, OWN_LIST_SIZE = 20, WORD_LENGTH = 4, MOST_WORDS = 4096 };

typedef struct entry {
  list_id list;
  size_t word, tag;
  const struct entry *namesake; // Whose word it has in own text. NULL for most.
  size_t weight;
  const char *kind;
  bool is_fixed; // It stays, so that no list runs out.
  bool is_in_extension, is_removed, is_deleted, is_lone_reference;
  item items[LANGUAGE_COUNT][MOST_ITEMS];
  size_t item_count;
} entry;

typedef struct {
  bool exists, has_extension, has_weights, has_columns, is_behind_reference, is_own_list;
} translation;

typedef struct {
  const char *name;
  list_shape shape;
  list_id file;
  bool is_moved; // It is a rule that has become a file.
  bool has_one_pattern;
  entry *entries[MOST_ENTRIES], *own_list[OWN_LIST_SIZE];
  size_t count;
  translation in[LANGUAGE_COUNT];
} list;

typedef struct {
  uint64_t seed, dice;
  list lists[LIST_COUNT];
  const entry *by_word[MOST_WORDS];
  size_t word_count;
  bool has_own_lists, has_lost_pattern;
} world;

extern const char *const TAGS[LANGUAGE_COUNT];

// These two write the folder "mods" on the game's disk. Only odd seeds have lists of a language's
// own.
world *random_world(uint64_t seed);
void patch_world(world *w);

char *word_in(language in, size_t word);
// NULL if it is no entry's word or tag.
const entry *entry_of_word(const world *w, const char *word);
const char *own_word_of(const entry *e);
// The language that an entry is written in for these readers, as the files stand.
language language_of(const world *w, const entry *e, language reader);
// One that a name may still come to.
const entry *any_entry(world *w, list_id id);

// Prints the files, for a test that is about to fail.
void print_world(const world *w);

#endif
