// The words are sorted, so those with one prefix lie together, as under a node of a trie. A look-up
// follows its word down, and branches only while it has edits left.
#include "base/dictionary.h"

#include <stdlib.h>

enum { END_OF_WORD = INT32_MIN }; // Sorts before every letter.

typedef struct {
  namegen_text text;
  const int32_t *letters; // Up to END_OF_WORD.
} entry;

struct ng_dictionary {
  ng_pool *pool;
  NG_ARRAY(entry) entries;
  ng_texts found;
};

// The entries that share their first `depth` letters.
typedef struct {
  const entry *first, *end;
  size_t depth;
} branch;

static int compare_letters(const int32_t *a, const int32_t *b) {
  size_t i = 0;
  while (a[i] == b[i] && a[i] != END_OF_WORD) i++;
  return (a[i] > b[i]) - (a[i] < b[i]);
}

static int compare_entries(const void *a, const void *b) {
  const entry *first = a, *second = b;
  int order = compare_letters(first->letters, second->letters);
  return order ? order : ng_compare(first->text, second->text);
}

static entry entry_for(ng_pool *pool, namegen_text word) {
  ng_speller speller = ng_speller_for(word);
  int32_t *letters = NG_NEW_MANY(pool, int32_t, speller.length + 1);
  memcpy(letters, speller.letters, speller.length * sizeof *letters);
  letters[speller.length] = END_OF_WORD;
  return (entry){word, letters};
}

ng_dictionary *ng_dictionary_new(ng_pool *pool, namegen_list words) {
  entry *entries = NG_NEW_MANY(pool, entry, words.count);
  for (size_t i = 0; i < words.count; i++) entries[i] = entry_for(pool, words.items[i]);
  if (words.count > 1) qsort(entries, words.count, sizeof *entries, compare_entries);
  size_t kept = 0;
  for (size_t i = 0; i < words.count; i++) {
    if (kept == 0 || compare_letters(entries[kept - 1].letters, entries[i].letters) != 0)
      entries[kept++] = entries[i];
  }
  ng_dictionary *dictionary = NG_NEW(pool, ng_dictionary);
  *dictionary = (ng_dictionary){pool, .entries = {entries, kept, words.count}};
  return dictionary;
}

// The first entry whose next letter comes after this one.
static const entry *first_after(branch b, int32_t letter) {
  while (b.first < b.end) {
    const entry *middle = b.first + (b.end - b.first) / 2;
    if (middle->letters[b.depth] > letter) {
      b.end = middle;
    } else {
      b.first = middle + 1;
    }
  }
  return b.first;
}

static branch follow(branch b, int32_t letter) {
  return (branch){first_after(b, letter - 1), first_after(b, letter), b.depth + 1};
}

// Finds the entries whose remaining letters are within `edits` of the `length` in `rest`.
static void search(ng_dictionary *d, branch b, const int32_t *rest, size_t length, size_t edits) {
  if (b.first == b.end) return;
  if (length > 0) {
    search(d, follow(b, rest[0]), rest + 1, length - 1, edits);
  } else if (b.first->letters[b.depth] == END_OF_WORD) {
    NG_PUSH(d->pool, d->found, b.first->text);
  }
  if (edits-- == 0) return;
  if (length > 0) search(d, b, rest + 1, length - 1, edits);
  if (length > 1) search(d, follow(follow(b, rest[1]), rest[0]), rest + 2, length - 2, edits);
  for (b.first = first_after(b, END_OF_WORD); b.first < b.end;) {
    int32_t letter = b.first->letters[b.depth];
    branch next = {b.first, first_after(b, letter), b.depth + 1};
    search(d, next, rest, length, edits);
    if (length > 0 && letter != rest[0]) search(d, next, rest + 1, length - 1, edits);
    b.first = next.end;
  }
}

namegen_list ng_words_near(ng_dictionary *dictionary, const ng_speller *speller, size_t distance) {
  dictionary->found.count = 0;
  if (dictionary->entries.count > 0) {
    const entry *first = dictionary->entries.items;
    search(dictionary, (branch){first, first + dictionary->entries.count, 0}, speller->letters,
           speller->length, distance);
  }
  return ng_as_list(&dictionary->found);
}

void ng_consider_near(ng_speller *speller, ng_dictionary *dictionary, size_t distance) {
  for (size_t edits = 0; edits <= distance && edits <= speller->distance; edits++) {
    namegen_list near = ng_words_near(dictionary, speller, edits);
    for (size_t i = 0; i < near.count; i++) ng_consider(speller, near.items[i]);
  }
}
