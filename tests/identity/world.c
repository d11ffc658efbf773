#include "world.h"

#include <ctype.h>

#include "world_files.h"

const char *const TAGS[LANGUAGE_COUNT] = {"", "de", "fr"};

static const struct {
  const char *name;
  list_shape shape;
  list_id file;
} SCHEMA[LIST_COUNT] = {
    {"given", TABLE, GIVEN},
    {"house", TABLE, HOUSE},
    {"place", WORDS, PLACE},
    {"beast", WORDS, BEAST},
    {"10-12", OPAQUE, NUMBER},
    {"chain", OPAQUE, CHAIN},
    {"elf", SYLLABLES, ELF},
    {"prefix", WORDS, ELF},
    {"syllable", WORDS, ELF},
    {"suffix", WORDS, ELF},
    {"river", SYLLABLES, RIVER},
    {"syllablesStart", WORDS, RIVER},
    {"syllablesMiddle", WORDS, RIVER},
    {"syllablesEnd", WORDS, RIVER},
    {"inn", PATTERNS, INN},
    {"sign", WORDS, INN},
    {"person", PATTERNS, PERSON},
    {"nickname", WORDS, PERSON},
    {"origin", PATTERNS, PERSON},
    {"short", FORM, PERSON},
    {"all", FORM, PERSON},
    {"motto", PATTERNS, MOTTO},
    {"ruler", PATTERNS, RULER},
    {"title", WORDS, RULER},
    {"realm", PATTERNS, RULER},
    {"short", FORM, RULER},
    {"all", FORM, RULER},
};

// ---- What patterns are made of ----

typedef struct {
  const item *items;
  size_t count;
} menu;

#define MENU(array) ((menu){array, COUNT_OF(array)})

static const item OF_PERSONS[] = {{GIVEN, true, AND_TAG}, {HOUSE, true, NO_STEP},
                                  {PLACE, true, NO_STEP}, {NICKNAME, true, NO_STEP},
                                  {CHAIN, true, NO_STEP}, {ELF, true, UPPER}};
static const item OF_RULERS[] = {{GIVEN, true, AND_TAG},
                                 {HOUSE, true, TAG_AS_STEP},
                                 {PLACE, true, UPPER},
                                 {TITLE, true, NO_STEP},
                                 {PERSON, true, NO_STEP}};
static const item OF_FILES[] = {
    {HOUSE, false, NO_STEP},  {HOUSE, false, TAG_AS_STEP}, {HOUSE, false, OF_ONE_KIND},
    {PLACE, false, NO_STEP},  {BEAST, false, NO_STEP},     {BEAST, false, UPPER},
    {NUMBER, false, NO_STEP}, {CHAIN, false, NO_STEP},     {ELF, false, NO_STEP},
    {RIVER, false, NO_STEP},  {INN, false, NO_STEP}};
static const item IN_PERSON[] = {{NICKNAME, false, NO_STEP},
                                 {ORIGIN, false, NO_STEP},
                                 {HOUSE, false, OF_GIVENS_KIND},
                                 {PLACE, false, UNLIKE_VARIABLE}};
static const item IN_RULER[] = {{TITLE, false, NO_STEP},        {REALM, false, UPPER},
                                {MOTTO, false, NO_STEP},        {PERSON, false, NO_STEP},
                                {PERSON, false, SHORT_AS_STEP}, {PERSON, true, SHORT_AS_STEP},
                                {PERSON, true, SHORT_AS_CELL}};
static const item IN_MOTTO[] = {
    {GIVEN, true, AND_TAG}, {PERSON, false, SHORT_AS_STEP}, {PERSON, true, SHORT_AS_CELL}};
static const item IN_INN[] = {{SIGN, false, NO_STEP}, {SIGN, false, UPPER}, {SIGN, true, NO_STEP}};

static size_t roll(world *w, size_t bound) {
  return random_below(&w->dice, bound);
}

static menu variables_of(list_id file) {
  return file == PERSON ? MENU(OF_PERSONS) : MENU(OF_RULERS);
}

static menu menu_for(world *w, list_id id) {
  list_id file = SCHEMA[id].file;
  if (SCHEMA[id].shape == FORM) return variables_of(file);
  if (id == INN) return MENU(IN_INN);
  if (id != file || roll(w, 3) == 0) return MENU(OF_FILES);
  if (id == MOTTO) return MENU(IN_MOTTO);
  return roll(w, 2) ? variables_of(file) : id == PERSON ? MENU(IN_PERSON) : MENU(IN_RULER);
}

// Uses pair up in order. So if a translation swapped two that narrow differently, it would rule
// both out.
static void add_item(world *w, entry *e, menu choices) {
  item new = choices.items[roll(w, choices.count)];
  for (const item *old = e->items[OWN_TEXT]; old < e->items[OWN_TEXT] + e->item_count; old++) {
    bool narrows = old->step >= OF_ONE_KIND || new.step >= OF_ONE_KIND;
    if (old->list == new.list && !old->is_variable && !new.is_variable && narrows) new = *old;
  }
  if (e->item_count < MOST_ITEMS) e->items[OWN_TEXT][e->item_count++] = new;
}

static void shuffle(world *w, void *items, size_t count, size_t size) {
  for (char *bytes = items; count > 1; count--) {
    char *last = bytes + (count - 1) * size, *other = bytes + roll(w, count) * size;
    for (size_t i = 0; i < size; i++) {
      char kept = last[i];
      last[i] = other[i];
      other[i] = kept;
    }
  }
}

// A translator moves references, and may leave the narrowing by columns to the original.
static void translate_items(world *w, entry *e) {
  for (language in = GERMAN; in < LANGUAGE_COUNT; in++) {
    memcpy(e->items[in], e->items[OWN_TEXT], sizeof e->items[in]);
    shuffle(w, e->items[in], e->item_count, sizeof(item));
    for (item *each = e->items[in]; each < e->items[in] + e->item_count; each++) {
      bool has_column = each->step == OF_ONE_KIND || each->step == OF_GIVENS_KIND;
      if (has_column && roll(w, 2)) each->step = NO_STEP;
    }
  }
}

// ---- Entries ----

static size_t new_word(world *w, const entry *e) {
  assert_true(w->word_count < MOST_WORDS);
  w->by_word[w->word_count] = e;
  return w->word_count++;
}

static entry *new_entry(world *w, list_id id) {
  static const char *const KINDS[] = {"", "a", "b"};
  entry *e = temporary(sizeof *e);
  e->list = id;
  e->word = new_word(w, e);
  e->tag = new_word(w, e);
  e->weight = 1 + roll(w, 5);
  e->kind = KINDS[roll(w, COUNT_OF(KINDS))];
  return e;
}

static entry *add_entry(world *w, list_id id) {
  list *l = &w->lists[id];
  entry *e = l->entries[l->count++] = new_entry(w, id);
  e->is_in_extension = id <= BEAST && l->count > 2 && roll(w, 4) == 0;
  if (id == PERSON_ALL || id == RULER_ALL) {
    menu all = variables_of(l->file);
    memcpy(e->items[OWN_TEXT], all.items, (e->item_count = all.count) * sizeof(item));
  } else if (l->shape == PATTERNS || l->shape == FORM) {
    for (size_t n = 1 + roll(w, 3); n > 0; n--) add_item(w, e, menu_for(w, id));
  }
  translate_items(w, e);
  return e;
}

static void add_lone_reference(world *w, list_id id, list_id to) {
  entry *e = add_entry(w, id);
  e->is_fixed = e->is_lone_reference = true;
  e->items[OWN_TEXT][0] = (item){to, false, NO_STEP};
  e->item_count = 1;
  translate_items(w, e);
}

static bool is_section(const list *l) {
  return SCHEMA[l->file].shape == SYLLABLES || l->file == INN;
}

static void fill_list(world *w, list_id id) {
  list *l = &w->lists[id];
  l->has_one_pattern = l->shape == FORM ||
                       (l->shape == PATTERNS && l->file != INN && l->file != MOTTO && roll(w, 2));
  for (size_t n = l->has_one_pattern ? 1 : 2; n > 0; n--) {
    entry *e = add_entry(w, id);
    e->is_fixed = true;
    e->kind = "";
  }
  for (size_t n = l->has_one_pattern ? 0 : roll(w, l->shape == PATTERNS ? 2 : 8); n > 0; n--)
    add_entry(w, id);
  if (id == MOTTO) add_lone_reference(w, id, PLACE);
  if (id == MOTTO) add_lone_reference(w, id, PERSON);
  if (id != GIVEN) return;
  const entry *first = add_entry(w, id);
  add_entry(w, id)->namesake = first;
}

// ---- Translations ----

// The given names always have one, so that every grammar has a translation in reach.
static void change_translation(world *w, list_id id, language in) {
  list *l = &w->lists[id];
  translation *t = &l->in[in];
  t->exists = id == GIVEN || t->is_own_list || (l->shape != OPAQUE && roll(w, 4) > 0);
  t->has_extension = roll(w, 2);
  t->has_weights = roll(w, 2);
  t->has_columns = roll(w, 2);
  t->is_behind_reference = l->shape == WORDS && !is_section(l) && roll(w, 4) == 0;
}

static void give_own_lists(world *w) {
  static const list_id CANDIDATES[] = {PLACE, BEAST, CHAIN, NICKNAME, TITLE};
  w->has_own_lists = true;
  for (size_t i = 0; i < COUNT_OF(CANDIDATES); i++) {
    list *l = &w->lists[CANDIDATES[i]];
    for (size_t n = 0; n < OWN_LIST_SIZE; n++) l->own_list[n] = new_entry(w, CANDIDATES[i]);
    for (language in = GERMAN; in < LANGUAGE_COUNT; in++) l->in[in].is_own_list = roll(w, 3) == 0;
  }
}

world *random_world(uint64_t seed) {
  world *w = temporary(sizeof *w);
  w->seed = w->dice = seed;
  for (list_id id = 0; id < LIST_COUNT; id++)
    w->lists[id] = (list){SCHEMA[id].name, SCHEMA[id].shape, .file = SCHEMA[id].file};
  if (seed % 2) give_own_lists(w);
  for (list_id id = 0; id < LIST_COUNT; id++) {
    if (id != NUMBER && SCHEMA[id].shape != SYLLABLES) fill_list(w, id);
    for (language in = GERMAN; in < LANGUAGE_COUNT; in++) change_translation(w, id, in);
  }
  write_world(w);
  return w;
}

// ---- Patches ----

// It may show one more of its grammar's variables, or lose a plain use.
static void edit_pattern(world *w, list *l, size_t index) {
  entry *old = l->entries[index], *e = l->entries[index] = temporary(sizeof *e);
  *e = *old;
  e->word = new_word(w, e);
  old->is_deleted = true;
  w->has_lost_pattern |= !l->has_one_pattern;
  shuffle(w, e->items[OWN_TEXT], e->item_count, sizeof(item));
  if (e->item_count > 1 && !e->items[OWN_TEXT][e->item_count - 1].is_variable && roll(w, 2))
    e->item_count--;
  menu variables = variables_of(l->file);
  // A record doesn't hold the variables of a person whom it hides. One that it lacks would take a
  // plain use, and the given name has none.
  if (e->list == PERSON) variables.count = 1;
  if ((e->list == PERSON || e->list == RULER || l->shape == FORM) && roll(w, 2))
    add_item(w, e, variables);
  translate_items(w, e);
}

static void delete_entry(world *w, list *l, size_t index) {
  l->entries[index]->is_deleted = true;
  w->has_lost_pattern |= l->shape == PATTERNS;
  l->entries[index] = l->entries[--l->count];
}

// A removal goes by the text, and so takes namesakes too.
static void set_removed(list *l, const entry *e, bool is_removed) {
  for (size_t i = 0; i < l->count; i++) {
    if (strcmp(own_word_of(l->entries[i]), own_word_of(e)) == 0)
      l->entries[i]->is_removed = is_removed;
  }
}

static void patch_list(world *w, list_id id) {
  list *l = &w->lists[id];
  if (l->count == 0) return;
  size_t index = roll(w, l->count);
  entry *e = l->entries[index];
  bool has_words = l->shape == WORDS || l->shape == TABLE;
  switch (roll(w, 8)) {
  case 0:
    shuffle(w, (void *)l->entries, l->count, sizeof(entry *));
    shuffle(w, (void *)l->own_list, OWN_LIST_SIZE, sizeof(entry *));
    break;
  case 1:
    if (!l->has_one_pattern && l->count < MOST_ENTRIES) add_entry(w, id);
    break;
  case 2:
    if (!e->is_fixed) delete_entry(w, l, index);
    break;
  case 3:
    if (!e->is_fixed && has_words) set_removed(l, e, !e->is_removed);
    break;
  case 4:
    e->weight = 1 + roll(w, 5);
    if (e->item_count > 0 && !e->is_lone_reference) edit_pattern(w, l, index);
    break;
  case 5: l->is_moved ^= id != l->file && l->shape != FORM && !is_section(l); break;
  case 6: e->is_in_extension ^= id <= BEAST && !e->is_fixed; break;
  default: change_translation(w, id, (language)(GERMAN + roll(w, 2))); break;
  }
}

void patch_world(world *w) {
  for (size_t n = 5 + roll(w, 40); n > 0; n--) patch_list(w, (list_id)roll(w, LIST_COUNT));
  write_world(w);
}

// ---- Words ----

// A word's first letter is its language's, which no other letter is.
static const char FIRST_LETTERS[] = "odf", DIGITS[] = "abceghijklmnprst";

char *word_in(language in, size_t word) {
  return format("%c%c%c%c", FIRST_LETTERS[in], DIGITS[word % 16], DIGITS[word / 16 % 16],
                DIGITS[word / 256]);
}

const entry *entry_of_word(const world *w, const char *word) {
  if (strlen(word) != WORD_LENGTH) return NULL;
  size_t number = 0;
  for (size_t i = WORD_LENGTH - 1; i > 0; i--) {
    const char *digit = strchr(DIGITS, tolower(word[i]));
    if (!digit) return NULL;
    number = number * 16 + (size_t)(digit - DIGITS);
  }
  return w->by_word[number];
}

const char *own_word_of(const entry *e) {
  return word_in(OWN_TEXT, (e->namesake ? e->namesake : e)->word);
}

language language_of(const world *w, const entry *e, language reader) {
  const translation *t = &w->lists[e->list].in[reader];
  bool is_translated = e->is_in_extension ? t->has_extension : t->exists;
  return is_translated && !e->is_deleted && !e->is_removed ? reader : OWN_TEXT;
}

const entry *any_entry(world *w, list_id id) {
  for (const list *l = &w->lists[id];;) {
    const entry *e = l->entries[roll(w, l->count)];
    if (!e->is_removed) return e;
  }
}

void print_world(const world *w) {
  for (size_t i = 0; i < files.count; i++) {
    const disk_entry *file = &files.entries[i];
    if (file->bytes) print_error("==> %s\n%s\n", file->path, file->bytes);
  }
  print_error("That is world %llu.\n", (unsigned long long)w->seed);
}
